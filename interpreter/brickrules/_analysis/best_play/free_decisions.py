"""A decision source that branches on every legal option, as well as on every roll."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from brickrules._analysis.best_play.game_graph import CHANCE
from brickrules._analysis.exact.branching import BranchingDecisions, PathTooLong
from brickrules._analysis.exact_budget import Budget
from brickrules._runtime.choices import Choice

# A longer path is cut, and goes on later from a node of its own.
_BRANCHES_AT_A_TIME = 10


@dataclass
class BranchPoint:
    """A roll, or a contestant's choice. `targets` has the node of each branch that is finished."""

    mover: int
    width: int
    weights: Sequence[int] = ()
    question: str = ""
    preferred: int = 0
    targets: dict[int, int] = field(default_factory=dict)


class FreeDecisions(BranchingDecisions):
    """Follows `script`. Past its end it takes each first branch, and adds it to `open`.

    Totals are never lazy: a player who chooses after a roll has seen it.
    """

    def __init__(self, budget: Budget, mover_of: Callable[[Choice], int]) -> None:
        super().__init__(budget)
        self.lazy_totals = False
        self.open: list[BranchPoint] = []
        # If set, it is given the first choice past the script, and must raise.
        self.inspect: Callable[[Choice], None] | None = None
        self._mover_of = mover_of

    def one_of(self, answers: Sequence[tuple[Any, int]], out_of: int) -> Any:
        if len(answers) == 1:
            return answers[0][0]
        if self.branches == len(self.script):
            self._open(BranchPoint(CHANCE, len(answers), [ways for _, ways in answers]))
        self.branches += 1
        return answers[self.script[self.branches - 1]][0]

    def choose(self, choice: Choice) -> int:
        if not (mover := self._mover_of(choice)):
            return choice.best()
        if self.branches == len(self.script):
            if self.inspect:
                self.inspect(choice)
            self._open(BranchPoint(mover, len(choice.options), (), choice.ask(), choice.best()))
        self.branches += 1
        return self.script[self.branches - 1]

    def _open(self, point: BranchPoint) -> None:
        if len(self.open) == _BRANCHES_AT_A_TIME:
            raise PathTooLong
        self.open.append(point)
        self.script.append(0)
