"""The `diff` command: compares two rulesets' declarations, odds and examples."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from fractions import Fraction
from functools import partial
from statistics import mean
from typing import Any, Literal

from brickdsl.declarations import Example
from brickrules._analysis.lost_workers import summarize
from brickrules._analysis.workers import Progress, Workers
from brickrules._authoring.change_impact import ChangeImpact
from brickrules._authoring.odds_diff import OddsChange, odds_changes
from brickrules._authoring.recipe_search import contest_of
from brickrules._authoring.ruleset_changes import Change, changes_between
from brickrules._queries.examples import run_example
from brickrules._ruleset.load import Ruleset, Target, comparable, declarations_of, load
from brickrules._runtime.value_text import flat

Status = Literal["passed", "failed", "left out"]


@dataclass(frozen=True)
class ChangedExample:
    """An example of the first ruleset that comes out differently under the second."""

    id: str
    text: str
    before: Status
    after: Status
    why: str


@dataclass(frozen=True)
class Differences:
    """Of the `compared` pairs of recipes, `matchups` has those that moved, are new or are gone."""

    before: str
    after: str
    changes: tuple[Change, ...]
    contest: str | None
    compared: int
    matchups: tuple[OddsChange, ...]
    examples: tuple[ChangedExample, ...]
    _before: Ruleset = field(repr=False)
    _after: Ruleset = field(repr=False)

    @property
    def _moved(self) -> list[OddsChange]:
        return [one for one in self.matchups if one.before is not None and one.after is not None]

    @property
    def _newcomers(self) -> list[tuple[str, Fraction, list[OddsChange]]]:
        """Each recipe that is new, with its mean chance and its matchups, worst first."""
        groups: dict[str, list[OddsChange]] = {}
        for one in (one for one in self.matchups if one.before is None):
            insort(groups.setdefault(one.first, []), one, key=lambda one: one.after or 0)
        return [(k, mean(one.after or Fraction() for one in v), v) for k, v in groups.items()]

    def to_json(self) -> dict[str, Any]:
        return {
            "before": self.before,
            "after": self.after,
            "changes": [
                {**vars(c), "details": [*map(asdict, c.details)], "reaches": [*c.reaches]}
                for c in self.changes
            ],
            "contest": self.contest,
            "compared": self.compared,
            "matchups": [matchup.to_json() for matchup in self.matchups],
            "examples": [asdict(example) for example in self.examples],
        }


def diff(
    before: Target,
    after: Target,
    *,
    workers: Workers = None,
    progress: Progress | None = None,
    odds: bool = True,
) -> Differences:
    """What differs, the matchups of the game's contest that moved, and the examples that did.

    `workers` is a number of processes, a Dask scheduler's address, or any `Executor`. With
    `odds=False` no matchup is compared, so the answer comes at once.
    """
    old, new = load(before), load(after)
    old = comparable(old, new)
    changes = changes_between(old._program.checked, new._program.checked)
    contest = contest_of(new) or contest_of(old)

    def result(moved: tuple[list[OddsChange], int]) -> Differences:
        matchups, compared = moved
        examples = tuple(_changed_examples(old, new, changes)) if changes else ()
        found = tuple(changes), contest.id if contest else None, compared, tuple(matchups), examples
        return Differences(old.name, new.name, *found, old, new)

    if not odds:
        contest = None
        return result(([], 0))
    return summarize(partial(odds_changes, old, new, changes, workers, progress), result)


def _changed_examples(
    old: Ruleset, new: Ruleset, changes: list[Change]
) -> Iterator[ChangedExample]:
    kept = declarations_of(new).examples
    impact = ChangeImpact(old._program.checked, new._program.checked, changes)
    for id, example in declarations_of(old).examples.items():
        if id in kept and not impact.may_upset(example):
            continue
        text = flat(example.text)
        was = _problem(old, example)
        before: Status = "failed" if was else "passed"
        if id not in kept:
            yield ChangedExample(id, text, before, "left out", "")
        elif bool(now := _problem(new, kept[id])) != bool(was):
            yield ChangedExample(id, text, before, "failed" if now else "passed", now)


def _problem(ruleset: Ruleset, example: Example) -> str:
    problems = run_example(ruleset, example).problems
    return problems[0].message if problems else ""
