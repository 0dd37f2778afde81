"""Limits the work of an exact answer. Work is counted, not timed, so results are repeatable."""

from __future__ import annotations

from dataclasses import dataclass

from brickdsl import limits


class BudgetExceeded(Exception):
    """An exact answer would take too much work. The message completes "It has ..."."""


@dataclass
class Budget:
    most_states: int = limits.ODDS_STATES
    most_paths: int = limits.ODDS_PATHS
    most_steps: int = limits.ODDS_STEPS
    states: int = 0
    paths: int = 0
    steps: int = 0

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
        if self.paths > self.most_paths or self.steps > self.most_steps:
            self.expect_paths(0)
            self.expect_steps(0)
