"""Limits the work of an exact answer. Work is counted, not timed, so results are repeatable."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from brickdsl import limits
from brickdsl.diagnostics import Span, place_json

# Progress is reported after about this many steps.
_STEPS_BETWEEN_REPORTS = 200_000
# About how many steps it takes to merge one result of a statement with the others.
_MERGE_STEPS = 10


class Blame(NamedTuple):
    """What most of the work comes from. `sort` is rule or state, and `why` follows the id."""

    sort: str
    id: str
    why: str
    span: Span

    def __str__(self) -> str:
        place = place_json(self.span)
        return f"{self.id or 'the step'} ({place['file']}:{place['line']}) {self.why}"

    def to_json(self) -> dict[str, Any]:
        return {"type": self.sort, "id": self.id, "why": self.why, **place_json(self.span)}


class BudgetExceeded(Exception):
    """An exact answer would take too much work. The message completes "It has ..."."""

    blame: Blame | None = None


class RollTooWide(BudgetExceeded):
    def __init__(self, dice: object) -> None:
        super().__init__(f"a roll, {dice}, that can fall in too many ways")


@dataclass
class Budget:
    most_states: int = limits.ODDS_STATES
    most_paths: int = limits.ODDS_PATHS
    most_steps: int = limits.ODDS_STEPS
    # How many things may be added to those at the start, since each makes every state cost more.
    more_things: int = 40
    states: int = 0
    paths: int = 0
    steps: int = 0
    # Called now and then, to show progress.
    report: Callable[[], None] | None = None
    _next_check: int = 0

    def add_state(self) -> None:
        self.states += 1
        if self.states > self.most_states:
            raise BudgetExceeded(f"more than {self.most_states:,} states")

    def expect_paths(self, more: int) -> None:
        if self.paths + more > self.most_paths:
            raise BudgetExceeded(f"more than {self.most_paths:,} paths")

    def expect_steps(self, more: int) -> None:
        if self.steps + more > self.most_steps:
            raise BudgetExceeded(f"more than {self.most_steps:,} steps")

    def add_path(self, steps: int) -> None:
        self.paths += 1
        self.steps += steps
        if self.paths > self.most_paths or self.steps > self._next_check:
            self._check()

    def add_merges(self, results: int) -> None:
        self.steps += results * _MERGE_STEPS
        if self.steps > self._next_check:
            self._check()

    def _check(self) -> None:
        self.expect_paths(0)
        self.expect_steps(0)
        if self.report and self._next_check:
            self.report()
        self._next_check = min(self.steps + _STEPS_BETWEEN_REPORTS, self.most_steps)
