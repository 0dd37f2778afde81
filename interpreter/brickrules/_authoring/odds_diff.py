"""The matchups whose odds differ between two rulesets."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import Any, TypeAlias

from brickdsl.declarations import Recipe
from brickdsl.diagnostics import RulesError
from brickrules._analysis.balance import MOST_ON_A_ROSTER, fraction_json, roster_of
from brickrules._analysis.lost_workers import summarize
from brickrules._analysis.matchups import Matchup, MatchupRunner, find_contest, solve_matchups
from brickrules._analysis.workers import Progress, Workers
from brickrules._authoring import recipe_search
from brickrules._authoring.change_impact import ChangeImpact
from brickrules._authoring.declarations_to_yaml import recipe_text
from brickrules._authoring.recipe_search import contest_of
from brickrules._authoring.ruleset_changes import Change
from brickrules._ruleset.load import Ruleset, declarations_of
from brickrules._ruleset.requests import read_one

Pair: TypeAlias = tuple[str, str]


@dataclass(frozen=True)
class OddsChange:
    """The chance that `first` wins when it goes first. None where one of them is not legal."""

    first: str
    second: str
    before: Fraction | None
    after: Fraction | None
    exact: bool
    # Why it is an estimate, if it is one.
    _reason: str | None = field(default=None, repr=False)
    # How far out either chance may be, 19 times in 20.
    _margin: float = field(default=0.0, repr=False)

    def to_json(self) -> dict[str, Any]:
        chances = {"before": fraction_json(self.before), "after": fraction_json(self.after)}
        return {name.lstrip("_"): value for name, value in vars(self).items()} | chances

    @property
    def _size(self) -> Fraction:
        if self.before is None or self.after is None:
            return Fraction(0)
        return abs(self.after - self.before)


def odds_changes(
    before: Ruleset,
    after: Ruleset,
    changes: list[Change],
    workers: Workers,
    progress: Progress | None,
) -> tuple[list[OddsChange], int]:
    """The changed matchups, largest change first, and the number of pairs that were compared."""
    impact = ChangeImpact(before._program.checked, after._program.checked, changes)
    roster = _by_text(r for rules in (after, before) for r in _roster(rules))
    if len(roster) > MOST_ON_A_ROSTER:
        return [], 0
    extras = _by_text(_off_roster(after, impact, roster.values()))
    recipes = roster | extras
    legal = [{text for text in recipes if _can_compete(rules, text)} for rules in (before, after)]
    # Recipes that are new, removed or affected by the changes come first.
    order = sorted(
        recipes, key=lambda text: (text in legal[0] & legal[1], not impact.has(recipes[text]))
    )
    pairs = [
        pair
        for pair in itertools.combinations(order, 2)
        if not {*pair} <= extras.keys() - roster.keys() and any({*pair} <= texts for texts in legal)
    ]
    asked: list[list[Pair]] = [[], []]
    for pair in pairs:
        sides = [{*pair} <= texts for texts in legal]
        if not all(sides):
            asked[sides.index(True)].append(pair)
        elif impact.is_everywhere or any(impact.has(recipes[text]) for text in pair):
            for wanted in asked:
                wanted += [pair, pair[::-1]]
    solved: tuple[dict[Pair, Matchup], dict[Pair, Matchup]] = {}, {}

    def result(_: None) -> tuple[list[OddsChange], int]:
        # Some are unsolved only if the workers were lost.
        unsolved = {frozenset(p) for at in (0, 1) for p in asked[at] if p not in solved[at]}
        done = [pair for pair in pairs if frozenset(pair) not in unsolved]
        found = [change for pair in done if (change := _odds_change(pair, *solved))]
        return sorted(found, key=lambda change: -change._size), len(done)

    return summarize(
        partial(_solve_pairs, (before, after), asked, solved, workers, progress), result
    )


def _roster(ruleset: Ruleset) -> list[Recipe]:
    contest = contest_of(ruleset)
    return roster_of(declarations_of(ruleset), contest) if contest else []


def _by_text(recipes: Iterable[Recipe]) -> dict[str, Recipe]:
    return {recipe_text(replace(recipe, count=1)): recipe for recipe in recipes}


def _off_roster(
    ruleset: Ruleset, impact: ChangeImpact, roster: Iterable[Recipe]
) -> Iterator[Recipe]:
    """A recipe for each change to something that nobody on the roster is or holds."""
    decls = declarations_of(ruleset)
    present = {name for recipe in roster for name in impact.traits_in(recipe)}
    for name in sorted(impact.subjects, key=lambda id: (id not in decls.entries, id)):
        if name in present:
            continue
        having = [
            id
            for id in decls.entries
            if name in impact.traits_in(Recipe(id, decls.entries[id].span))
        ]
        for id in sorted(having, key=lambda id: id != name):
            recipe = recipe_search.contestant(ruleset, decls.entries[id])
            if recipe and (id not in impact.made or _works(ruleset, recipe)):
                present |= impact.traits_in(recipe)
                yield recipe
                break


def _works(ruleset: Ruleset, recipe: Recipe) -> bool:
    """Whether it can fight. An entry that rules create may need state that only they set."""
    text = recipe_text(recipe)
    try:
        MatchupRunner(ruleset, find_contest(declarations_of(ruleset)).id).matchup(text, text)
    except RulesError:
        return False
    return True


def _can_compete(ruleset: Ruleset, text: str) -> bool:
    decls, contest = declarations_of(ruleset), contest_of(ruleset)
    try:
        recipe = read_one(text, decls)
    except RulesError:
        return False
    kind = recipe_search.kind_of(decls, recipe).id
    fits = contest is not None and all(kind in role.type.kinds for role in contest.roles[:2])
    return fits and recipe_search.is_legal(ruleset, recipe)


def _solve_pairs(
    rulesets: tuple[Ruleset, Ruleset],
    asked: list[list[Pair]],
    solved: tuple[dict[Pair, Matchup], dict[Pair, Matchup]],
    workers: Workers,
    progress: Progress | None,
) -> None:
    """Fills in `solved` for each ruleset, with the pairs that are `asked` of it."""

    def report(earlier: int, done: int, _: int) -> None:
        if progress:
            progress(earlier + done, sum(map(len, asked)))

    def record(found: dict[Pair, Matchup], played: list[Matchup]) -> None:
        found.update({(one.first, one.second): one for one in played})

    for ruleset, pairs, found in zip(rulesets, asked, solved, strict=True):
        if pairs and (contest := contest_of(ruleset)):
            tell = partial(report, len(solved[0]))
            solve = partial(solve_matchups, ruleset, contest, pairs, workers=workers, progress=tell)
            summarize(solve, partial(record, found))
        if len(found) < len(pairs):
            raise KeyboardInterrupt


def _odds_change(
    pair: Pair, old: dict[Pair, Matchup], new: dict[Pair, Matchup]
) -> OddsChange | None:
    """The change in whichever order moved more. An estimate must move by more than its margin."""
    found = []
    for order in (pair, pair[::-1]):
        was, now = old.get(order), new.get(order)
        reason = next((one._reason for one in (was, now) if one and not one.exact), None)
        wins = was.wins if was else None, now.wins if now else None
        margin = max((one.margin for one in (was, now) if one), default=0.0)
        change = OddsChange(*order, *wins, reason is None, reason, margin)
        if change._size > was.margin + now.margin if was and now else was or now:
            found.append(change)
    return max(found, key=lambda change: change._size, default=None)
