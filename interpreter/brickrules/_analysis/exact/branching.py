"""A door that gives every possible answer, one path at a time."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from brickdsl.values import Dice, Number, Pool
from brickrules._analysis.exact.budget import Budget, PastLimit
from brickrules._analysis.exact.lazy_roll import JointRoll, Rows, settled
from brickrules._analysis.exact.roll_outcomes import hands_of, totals_of, verdicts_of
from brickrules._runtime.decisions import Comparison, DecisionSource

_MOST_HANDS = 100_000


class TooLong(Exception):
    """A path has forked more often than it was allowed to."""


class BranchingDecisions(DecisionSource):
    """A path is a script of picks. It is run from the start, and takes the first of each new fork.

    Choices do not fork: `prefer` decides them.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        # Whether totals are left undecided. Otherwise each is a fork at once.
        self.defers = True
        # How many paths leaving them undecided has saved.
        self.saved = 0
        self.script: list[int] = []
        self.forks = 0
        self.throws: list[JointRoll] = []
        self._widths: list[int] = []
        self._fixed = self._longest = 0
        self._ways = self._out_of = 1
        self._no_rows = Rows()
        self._last_dice: Dice | None = None

    def begin(self, prefix: Sequence[int], longest: int) -> None:
        """Starts on the paths that begin with `prefix`, and fork at most `longest` times more."""
        self.script, self._widths = [*prefix], [0] * len(prefix)
        self._fixed, self._longest = len(prefix), len(prefix) + longest
        self.forks = 0
        self.count_from_here()

    def count_from_here(self) -> None:
        self._ways = self._out_of = 1
        self.throws = []

    def chance(self) -> tuple[int, int]:
        """Of the path that has just been run: its ways, and out of how many."""
        ways, out_of = self._ways, self._out_of
        for throw in self.throws:
            ways *= throw.rows.ways(throw.possible)
            out_of *= throw.rows.total
            self.saved += throw.possible.bit_count() - 1
        return ways, out_of

    def advance(self) -> bool:
        """Moves on to the next path, if there is one."""
        script, widths = self.script, self._widths
        while len(script) > self._fixed:
            if script[-1] + 1 < widths[-1]:
                script[-1] += 1
                self.forks, self._ways, self._out_of, self.throws = 0, 1, 1, []
                return True
            script.pop()
            widths.pop()
        return False

    def pick(self, width: int) -> int:
        at = self.forks
        self.forks = at + 1
        if at < len(self.script):
            return self.script[at]
        if at == self._longest:
            raise TooLong
        self.script.append(0)
        self._widths.append(width)
        return 0

    def _one_of(self, answers: Sequence[tuple[Any, int]], out_of: int) -> Any:
        answer, ways = answers[self.pick(len(answers)) if len(answers) > 1 else 0]
        self._ways *= ways
        self._out_of *= out_of
        return answer

    def total(self, dice: Dice) -> Any:
        if dice.__class__ is not Pool:
            dice = settled(dice)
        if not self.defers:
            if dice is not self._last_dice:
                self._last_dice, self._last_totals = dice, totals_of(dice)
            return self._one_of(*self._last_totals)
        # An undecided total must not be tested for truth, which would fork.
        if not self.throws or (total := self.throws[-1].roll(dice)) is None:
            self.throws.append(JointRoll(self._no_rows, self.pick))
            return self.throws[-1].roll(dice)
        return total

    def passes(self, dice: Dice, compare: Comparison, target: Number) -> bool:
        if target.__class__ is not int:
            return compare(self.total(dice), target)
        verdict: bool = self._one_of(*verdicts_of(settled(dice), compare, target))
        return verdict

    def each(self, pool: Pool) -> Sequence[int]:
        count = math.comb(pool.count + pool.sides - 1, pool.count)
        self.budget.expect_paths(count)
        if count > _MOST_HANDS:
            raise PastLimit(f"a roll, {pool}, that can fall in too many ways")
        faces: Sequence[int] = self._one_of(hands_of(pool), pool.sides**pool.count)
        return faces
