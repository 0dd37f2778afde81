"""The `cost` command: what each recipe is worth in whole battles, beside one whose price is set."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any

from brickdsl.declarations import Declarations, Recipe
from brickdsl.diagnostics import Diagnostic, RulesError, refusal
from brickrules._analysis.balance import MOST_ON_A_ROSTER, display_names, recipe_key
from brickrules._analysis.lost_workers import summarize
from brickrules._analysis.pricing import price_model as m
from brickrules._analysis.pricing.army_format import ArmyFormat, find_format
from brickrules._analysis.pricing.battles import BattleTerms, Pairing, play_pairings
from brickrules._analysis.pricing.matchmaker import Matchmaker, counts_of
from brickrules._analysis.workers import Progress, Workers, kept_workers, run_tasks
from brickrules._queries.listed_price import listed_price
from brickrules._queries.overrides import Overrides, read_overrides
from brickrules._ruleset.load import Ruleset, Target, declarations_of, load, new_world
from brickrules._ruleset.requests import read_one, read_settings
from brickrules._runtime.decisions import SeededDecisions
from brickrules._runtime.value_text import flat
from brickrules._session.game_setup import require_whole_game
from brickrules._world.builder import WorldBuilder

_DEFAULT_WORTH = 10
# The default number of games is the first of these, and the second again for each recipe.
_GAMES_AT_LEAST, _GAMES_FOR_A_RECIPE = 250, 150
_FEWEST_FOR_A_RECIPE = 10
# The prices are fitted again after these parts of the games, to pick closer battles for the rest.
_STAGES = (0.08, 0.2, 0.5, 1.0)
_PAIRINGS_IN_A_TASK = 4


@dataclass(frozen=True)
class Cost:
    """The price lies from `low` to `high`, 19 times in 20. `price` is the game's own, if any."""

    name: str
    recipe: str
    cost: float
    low: float
    high: float
    price: float | None


@dataclass(frozen=True)
class Costs:
    """`costs` are in the order that was asked. If `interrupted` early on, there may be none."""

    costs: tuple[Cost, ...]
    against: str
    worth: float
    # What carried the gear, or the army that everything was added to.
    on: str | None
    # False if the game's limits on a whole army had to be left out.
    kept_limits: bool
    games: int
    # The games that nobody won.
    undecided: int
    seed: int
    interrupted: bool
    _ruleset: Ruleset = field(repr=False, compare=False)
    _overrides: Overrides = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "ruleset": self._ruleset.name,
            **self._overrides.to_json(),
            **{name: value for name, value in vars(self).items() if not name.startswith("_")},
            "costs": [asdict(one) for one in self.costs],
        }


def cost(
    ruleset: Target,
    *recipes: str,
    against: str | None = None,
    worth: float | None = None,
    on: str | None = None,
    games: int | None = None,
    settings: Mapping[str, object] = {},
    seed: int = 1,
    workers: Workers = None,
    progress: Progress | None = None,
) -> Costs:
    """Prices each recipe, or the game's roster, so that armies of equal price are evenly matched.

    `against` costs `worth`. They default to the first of the roster, and its own price or 10.
    Gear is tried `on` a recipe. One seed gives one result, whatever the `workers`.
    """
    rules = load(ruleset)
    decls = declarations_of(rules)
    require_whole_game(decls)
    read_settings(decls, settings)
    asked = _asked(decls, recipes)
    scale = read_one(against, decls) if against is not None else (decls.game.roster or asked)[0]
    distinct: dict[Any, Recipe] = {}
    for recipe in (scale, *asked):
        distinct.setdefault(recipe_key(recipe), recipe)
    terms = BattleTerms(rules, dict(settings), seed)
    format = find_format(terms, list(distinct.values()), read_one(on, decls) if on else None)
    if worth is None:
        worth = _listed_price(terms, scale) or _DEFAULT_WORTH
    if isinstance(worth, bool) or not isinstance(worth, int | float) or not 0 < worth < math.inf:
        message = f"the worth must be a number above 0, not {worth}"
        raise refusal(message, mend="write --worth 10", code="bad-option")
    study = _Study(replace(terms, keeps_limits=not format.host), format, len(distinct), games)
    by_text = {flat(recipe.text): recipe for recipe in asked}
    names = display_names(by_text, decls)

    def result(_: object) -> Costs:
        is_cut, found = study.played < study.games, []
        for text, recipe in by_text.items():
            if ratios := study.ratios(list(distinct).index(recipe_key(recipe))):
                price, low, high = (float(f"{ratio * worth:.4g}") for ratio in ratios)
                if ratios[1] == ratios[2]:
                    price = low = high = worth
                found.append(
                    Cost(names[text], text, price, low, high, _listed_price(terms, recipe))
                )
            elif not is_cut:
                raise _no_scale(format.texts[0], study)
        carrier = ", ".join(format.host) or (format.texts[format.carrier] if format.gear else None)
        return Costs(
            costs=tuple(found),
            against=flat(scale.text),
            worth=worth,
            on=carrier,
            kept_limits=not format.host,
            games=study.played,
            undecided=study.undecided,
            seed=seed,
            interrupted=is_cut,
            _ruleset=rules,
            _overrides=read_overrides(rules, settings),
        )

    return summarize(partial(study.run, workers, progress), result)


def _asked(decls: Declarations, recipes: Sequence[str]) -> list[Recipe]:
    asked = [read_one(text, decls) for text in recipes] or list(decls.game.roster)
    if not asked:
        mend = "list recipes after the ruleset, or add a roster under game"
        raise refusal("there is nothing to price", mend=mend, code="roster-too-short")
    if len(asked) > MOST_ON_A_ROSTER:
        message = f"{len(asked):,} is past the limit of {MOST_ON_A_ROSTER} on a roster"
        raise refusal(message, mend="price fewer at a time", code="past-limit")
    return asked


def _listed_price(terms: BattleTerms, recipe: Recipe) -> float | None:
    decls = declarations_of(terms.ruleset)
    if not any(kind.price for kind in decls.kinds.values()):
        return None
    settings = read_settings(decls, terms.settings)
    world = new_world(terms.ruleset, SeededDecisions(terms.seed), settings)
    price = listed_price(world, WorldBuilder(world).cast(recipe))
    return None if price is None else float(price)


def _no_scale(against: str, study: _Study) -> RulesError:
    mend = "play more with --games, or price against something stronger"
    if 2 * study.undecided > study.played:
        mend = f"nobody won {study.undecided:,} of them; see why with simulate --army"
    message = f"in {study.played:,} games, {against} made no clear difference, so it sets no scale"
    return refusal(message, mend=mend, code="cannot-price")


class _Study:
    """Plays in stages. Each stage is planned from those before it, so the workers do not matter."""

    def __init__(self, terms: BattleTerms, format: ArmyFormat, count: int, games: int | None):
        self._terms, self._format, self._focuses = terms, format, range(1, count)
        if games is None:
            games = _GAMES_AT_LEAST + _GAMES_FOR_A_RECIPE * (count - 1)
        if games < (fewest := _FEWEST_FOR_A_RECIPE * count):
            message = f"{games} games are too few to price these"
            raise refusal(message, mend=f"give {fewest} or more", code="bad-count")
        self.games = games // 2 * 2 if self._focuses else 0
        self._results: list[m.BattleResult] = []
        self._fitted = 0
        places, unit = range(len(format.texts)), format.carrier if 0 in format.gear else 0
        priors = [m.GEAR_PRIOR if place in format.gear else m.FIGURE_PRIOR for place in places]
        priors[unit] = m.UNIT_PRIOR
        self._model = m.PriceModel(priors, unit)
        if format.host:
            self._model = m.PriceModel([m.EXTRA_PRIOR] * len(places), None)

    @property
    def played(self) -> int:
        return 2 * len(self._results)

    @property
    def undecided(self) -> int:
        return sum(result.scores.count(0.5) for result in self._results)

    def ratios(self, place: int) -> tuple[float, float, float] | None:
        """A recipe's price over the first's, with its interval."""
        if not place:
            return 1, 1, 1
        self._fit()
        return self._model.ratio(place, 0) if self.undecided < self.played else None

    def _fit(self) -> None:
        if self._fitted < len(self._results):
            self._model.fit(self._results)
            self._fitted = len(self._results)

    def run(self, workers: Workers, progress: Progress | None) -> None:
        matchmaker = Matchmaker(self._terms, self._format, self._model)
        if progress:
            progress(0, self.games)
        with kept_workers(workers) as kept:
            for stage in _STAGES:
                numbers = range(len(self._results), math.ceil(stage * self.games / 2))
                if not self._play(numbers, matchmaker, kept, progress):
                    return

    def _play(
        self, numbers: range, matchmaker: Matchmaker, workers: Workers, progress: Progress | None
    ) -> bool:
        self._fit()
        planned = {}

        def pairing(number: int) -> Pairing:
            first, second = matchmaker.pair(self._focuses[number % len(self._focuses)])
            planned[number] = counts_of(first), counts_of(second)
            return Pairing(number, (self._format.army(first), self._format.army(second)))

        def collect(found: list[tuple[float, ...]] | tuple[Diagnostic, ...]) -> None:
            if isinstance(found, tuple):
                raise RulesError(found)
            for scores in found:
                self._results.append(m.BattleResult(*planned[len(self._results)], scores))
            if progress:
                progress(self.played, self.games)

        starts = range(0, len(numbers), _PAIRINGS_IN_A_TASK)
        tasks = ([*map(pairing, numbers[at : at + _PAIRINGS_IN_A_TASK])] for at in starts)
        return run_tasks(partial(play_pairings, self._terms), tasks, collect, workers)
