"""The `balance` command: plays a roster round-robin, ranks it, and finds the outliers."""

from __future__ import annotations

import csv
import io
import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from statistics import mean
from typing import Any, Literal

from brickdsl.declarations import Contest, Declarations, Recipe
from brickdsl.diagnostics import Diagnostic, RulesError, as_id, refusal
from brickrules._analysis.lost_workers import summarize
from brickrules._analysis.matchups import Matchup, find_contest, solve_matchups
from brickrules._analysis.question_effects import effects_of
from brickrules._analysis.trial import NoDice
from brickrules._analysis.unused_rules import abilities_left_out
from brickrules._analysis.workers import Progress, Workers
from brickrules._queries.overrides import Overrides, read_overrides
from brickrules._ruleset.load import Ruleset, Target, declarations_of, load, new_world
from brickrules._ruleset.requests import read_one, read_settings, several
from brickrules._runtime.value_text import flat
from brickrules._trace.line_layout import printable
from brickrules._world.builder import WorldBuilder

STRONG, WEAK = Fraction(4, 5), Fraction(1, 5)
MOST_ON_A_ROSTER = 200


@dataclass(frozen=True)
class Standing:
    """`score` is the mean of its row of the matrix. Equal scores share a `rank`."""

    rank: int
    name: str
    recipe: str
    score: Fraction
    outlier: Literal["strong", "weak"] | None

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "score": str(self.score)}


@dataclass(frozen=True)
class Balance:
    contest: str
    exact: bool
    # Best first.
    ranking: tuple[Standing, ...]
    # In the ranking's order, the row's share against the column: the mean of going first and going
    # second, with a draw as half. None against itself, or where Ctrl-C left it undone.
    matrix: tuple[tuple[Fraction | None, ...], ...]
    # Every pair in both orders, by recipe.
    matchups: tuple[Matchup, ...]
    # The share of whoever goes first, over all of those.
    first_mover: Fraction | None
    # The recipes that were asked to be placed among the rest.
    newcomers: tuple[str, ...]
    # The seed of the matchups that are estimates, if any is.
    seed: int | None
    interrupted: bool
    _ruleset: Ruleset = field(repr=False)
    _overrides: Overrides = field(repr=False)

    @property
    def _left_out(self) -> list[str]:
        """The ids of the roster's abilities that the contest never offers."""
        checked = self._ruleset._program.checked
        decls = checked.decls
        if not any(rule.ability for rule in decls.rules.values()):
            return []
        recipes = (read_one(standing.recipe, decls) for standing in self.ranking)
        entries = effects_of(checked, [], {p.entry for r in recipes for p in r.walk()}).entries
        rules = (decls.rules[id] for entry in entries for id in checked.traits[entry].rules)
        return abilities_left_out(checked, decls.contests[self.contest], rules)

    def to_json(self) -> dict[str, Any]:
        return {
            "ruleset": self._ruleset.name,
            **({"abilities_left_out": self._left_out} if self._left_out else {}),
            **self._overrides.to_json(),
            "contest": self.contest,
            "exact": self.exact,
            "ranking": [standing.to_json() for standing in self.ranking],
            "matrix": [[fraction_json(share) for share in row] for row in self.matrix],
            "matchups": [matchup.to_json() for matchup in self.matchups],
            "first_mover": fraction_json(self.first_mover),
            "newcomers": list(self.newcomers),
            "seed": self.seed,
            "interrupted": self.interrupted,
        }

    def to_csv(self) -> str:
        """The ranking and the matrix as one table, with shares from 0 to 1.

        If any setting was changed, a last column says which.
        """
        file, names = io.StringIO(), [_csv_cell(standing.name) for standing in self.ranking]
        table = csv.writer(file, lineterminator="\n")
        changed = "; ".join(text for _, text in self._overrides.rows())
        settings = [_csv_cell(changed)] if changed else []
        table.writerow(["rank", "name", "score", "outlier", *names, *["settings"] * len(settings)])
        for standing, name, row in zip(self.ranking, names, self.matrix, strict=True):
            score, *shares = [
                "" if n is None else f"{float(n):.4f}" for n in (standing.score, *row)
            ]
            table.writerow([standing.rank, name, score, standing.outlier or "", *shares, *settings])
        return file.getvalue()


def _csv_cell(text: str) -> str:
    """Replaces control characters, and puts an apostrophe before what would run as a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def fraction_json(share: Fraction | None) -> str | None:
    return None if share is None else str(share)


def balance(
    ruleset: Target,
    *roster: str,
    newcomers: str | Sequence[str] = (),
    contest: str | None = None,
    settings: Mapping[str, object] = {},
    seed: int = 1,
    workers: Workers = None,
    progress: Progress | None = None,
) -> Balance:
    """Sets each recipe against each other, in both orders. With none, it takes the game's roster.

    `workers` is a number of processes, a Dask scheduler's address, or any `Executor`.
    """
    rules = load(ruleset)
    asked, pairs, result = plan_balance(rules, roster, newcomers, contest, settings, seed)
    return summarize(
        partial(solve_matchups, rules, asked, pairs, settings, seed, workers, progress), result
    )


def plan_balance(
    rules: Ruleset,
    roster: Sequence[str] = (),
    newcomers: str | Sequence[str] = (),
    contest: str | None = None,
    settings: Mapping[str, object] = {},
    seed: int = 1,
) -> tuple[Contest, list[tuple[str, str]], Callable[[list[Matchup]], Balance]]:
    """The contest, the pairs to work out, and the function that ranks their results."""
    decls = declarations_of(rules)
    asked = find_contest(decls, contest)
    new = [read_one(text, decls) for text in several(newcomers)]
    old = [read_one(text, decls) for text in roster] or roster_of(decls, asked)
    recipes = _legal_recipes(rules, asked, [*new, *old], settings)
    pairs = [order for pair in itertools.combinations(recipes, 2) for order in (pair, pair[::-1])]

    def result(played: list[Matchup]) -> Balance:
        ranking, matrix = _ranked(display_names(recipes, decls), played)
        exact = all(matchup.exact for matchup in played)
        return Balance(
            *(asked.id, exact, ranking, matrix, tuple(played)),
            first_mover=mean([_share(matchup) for matchup in played]) if played else None,
            newcomers=tuple(text for text, recipe in recipes.items() if recipe in new),
            seed=None if exact else seed,
            interrupted=len(played) < len(pairs),
            _ruleset=rules,
            _overrides=read_overrides(rules, settings),
        )

    return asked, pairs, result


def roster_of(decls: Declarations, contest: Contest) -> list[Recipe]:
    """The game's own, or else every entry that could take both roles."""
    kinds = contest.roles[0].type.kinds & contest.roles[1].type.kinds
    return list(decls.game.roster) or [
        Recipe(entry.id, entry.span, text=entry.id)
        for entry in decls.entries.values()
        if entry.kind in kinds
    ]


def _legal_recipes(
    rules: Ruleset, contest: Contest, recipes: list[Recipe], settings: Mapping[str, object]
) -> dict[str, Recipe]:
    """The distinct recipes, by their text. Refuses the illegal ones before any work is done."""
    decls, faults = declarations_of(rules), list[Diagnostic]()
    distinct: dict[Any, Recipe] = {}
    for recipe in recipes:
        distinct.setdefault((as_id(recipe.name), recipe_key(recipe)), recipe)
    if len(distinct) < 2:
        mend = "list recipes after the ruleset, or add a roster under game"
        raise refusal("there must be at least two to compare", mend=mend, code="roster-too-short")
    if len(distinct) > MOST_ON_A_ROSTER:
        message = f"{len(distinct):,} is past the limit of {MOST_ON_A_ROSTER} on a roster"
        raise refusal(
            message, mend="list the recipes that matter after the ruleset", code="past-limit"
        )
    values = read_settings(decls, settings)
    for recipe in distinct.values():
        kind = decls.entries[recipe.entry].kind if recipe.entry in decls.entries else recipe.entry
        for role in contest.roles[:2]:
            if kind not in role.type.kinds:
                message = f"{contest.id} needs {role.type}, and this is of the kind {kind}"
                faults.append(
                    Diagnostic(
                        message, recipe.span, "start the recipe with one", code="role-mismatch"
                    )
                )
        try:
            builder = WorldBuilder(new_world(rules, NoDice(), values))
            builder.cast(recipe)
            builder.finish()
        except RulesError as error:
            faults += error.diagnostics
    if faults:
        raise RulesError(dict.fromkeys(faults))
    return {flat(recipe.text): recipe for recipe in distinct.values()}


def recipe_key(recipe: Recipe) -> tuple[Any, ...]:
    parts = [recipe_key(part) for part in recipe.parts for _ in range(part.count)]
    return recipe.entry, recipe.state, *parts


def display_names(recipes: dict[str, Recipe], decls: Declarations) -> dict[str, str]:
    """A recipe's own name, or a bare entry's own title, where no other has the same."""

    def name_of(recipe: Recipe) -> str:
        entry = None if recipe.parts or recipe.state else decls.entries.get(recipe.entry)
        return recipe.name or (entry.title if entry and as_id(entry.title) != entry.id else "")

    names = {text: name_of(recipe) for text, recipe in recipes.items()}
    given = list(names.values())
    return {text: name if name and given.count(name) == 1 else text for text, name in names.items()}


def _share(matchup: Matchup) -> Fraction:
    return matchup.wins + matchup.draws / 2


def _ranked(
    names: dict[str, str], played: list[Matchup]
) -> tuple[tuple[Standing, ...], tuple[tuple[Fraction | None, ...], ...]]:
    going_first = {(matchup.first, matchup.second): _share(matchup) for matchup in played}
    rows: dict[str, dict[str, Fraction]] = {}
    for (one, other), share in going_first.items():
        if (other, one) in going_first:
            rows.setdefault(one, {})[other] = (share + 1 - going_first[other, one]) / 2
    scores = {recipe: mean([*row.values()]) for recipe, row in rows.items()}
    order = sorted(scores, key=lambda recipe: (-scores[recipe], recipe))
    best_first = [scores[recipe] for recipe in order]
    ranking = tuple(
        Standing(
            *(best_first.index(score) + 1, names[recipe], recipe, score),
            outlier="strong" if score >= STRONG else "weak" if score <= WEAK else None,
        )
        for recipe, score in zip(order, best_first, strict=True)
    )
    return ranking, tuple(tuple(rows[one].get(other) for other in order) for one in order)
