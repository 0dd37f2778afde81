"""How much work an exact answer may take. It is counted, never timed, so that it repeats."""

from __future__ import annotations

from dataclasses import dataclass

from brickdsl import limits


class PastLimit(Exception):
    """The exact answer is out of reach. Its text says why, to follow "it has"."""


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
            raise PastLimit(f"more than {self.most_states:,} states")

    def expect_paths(self, more: int) -> None:
        if self.paths + more > self.most_paths:
            raise PastLimit(f"more than {self.most_paths:,} paths")

    def expect_steps(self, more: int) -> None:
        if self.steps + more > self.most_steps:
            raise PastLimit(f"more than {self.most_steps:,} steps")

    def add_path(self, steps: int) -> None:
        self.paths += 1
        self.steps += steps
        if self.paths > self.most_paths or self.steps > self.most_steps:
            self.expect_paths(0)
            self.expect_steps(0)
