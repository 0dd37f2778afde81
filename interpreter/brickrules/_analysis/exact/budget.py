"""How much work an exact answer may take. It is counted, never timed, so that it repeats."""

from __future__ import annotations

from dataclasses import dataclass

from brickdsl import limits

# A path or a sampled round counts once more for each so many steps that it takes.
STEPS_IN_A_PATH = 1_000


class PastLimit(Exception):
    """The exact answer is out of reach. Its text says why, to follow "it has"."""


@dataclass
class Budget:
    most_states: int = limits.ODDS_STATES
    most_paths: int = limits.ODDS_PATHS
    states: int = 0
    paths: int = 0

    def add_state(self) -> None:
        self.states += 1
        if self.states > self.most_states:
            raise PastLimit(f"more than {self.most_states:,} states")

    def expect_paths(self, more: int) -> None:
        if self.paths + more > self.most_paths:
            raise PastLimit(f"more than {self.most_paths:,} paths")
