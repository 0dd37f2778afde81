"""A decision source that gives every possible result of each roll, one path at a time."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from brickdsl.values import Dice, Number, Pool
from brickrules._analysis.exact_budget import Budget, RollTooWide
from brickrules._analysis.lazy_values.lazy_roll import JointRoll, Rows, forced
from brickrules._analysis.lazy_values.roll_outcomes import (
    comparison_outcomes,
    face_multisets,
    totals_of,
)
from brickrules._runtime.decisions import Comparison, DecisionSource

# Tracking a roll lazily takes memory that grows as the square of its totals.
_MOST_LAZY_TOTALS = 2_000
_MOST_MULTISETS = 100_000


class PathTooLong(Exception):
    """A path has more branch points than it was allowed."""


class BranchingDecisions(DecisionSource):
    """Depth-first search by replay. `script` has the option taken at each branch point of a path.

    Past its end, a path takes each first option. Choices do not branch: `prefer` decides them.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        # Whether a roll gives a `LazyTotal`. Otherwise it branches on each total at once.
        self.lazy_totals = True
        # The most ways that the faces of one roll may fall in.
        self.most_results = _MOST_MULTISETS
        # How many paths lazy totals have saved.
        self.saved = 0
        self.script: list[int] = []
        self.branches = 0
        self.joint_rolls: list[JointRoll] = []
        self._widths: list[int] = []
        self._fixed = self._longest = 0
        self._ways = self._out_of = 1
        self._no_rows = Rows()
        self._last_dice: Dice | None = None

    def begin(self, prefix: Sequence[int], longest: int) -> None:
        """Starts on the paths that begin with `prefix` and branch at most `longest` more times."""
        self.script, self._widths = [*prefix], [0] * len(prefix)
        self._fixed, self._longest = len(prefix), len(prefix) + longest
        self.branches = 0
        self.count_from_here()

    def count_from_here(self) -> None:
        self._ways = self._out_of = 1
        self.joint_rolls = []

    def chance(self) -> tuple[int, int]:
        """The chance of the path that has just been run, as a numerator and a denominator."""
        ways, out_of = self._ways, self._out_of
        for joint in self.joint_rolls:
            ways *= joint.rows.ways(joint.possible)
            out_of *= joint.rows.total
            self.saved += joint.possible.bit_count() - 1
        return ways, out_of

    def advance(self) -> bool:
        """Moves on to the next path, if there is one."""
        script, widths = self.script, self._widths
        while len(script) > self._fixed:
            if script[-1] + 1 < widths[-1]:
                script[-1] += 1
                self.branches, self._ways, self._out_of, self.joint_rolls = 0, 1, 1, []
                return True
            script.pop()
            widths.pop()
        return False

    def pick(self, width: int) -> int:
        at = self.branches
        self.branches = at + 1
        if at < len(self.script):
            return self.script[at]
        if at == self._longest:
            raise PathTooLong
        self.script.append(0)
        self._widths.append(width)
        return 0

    def one_of(self, answers: Sequence[tuple[Any, int]], out_of: int) -> Any:
        answer, ways = answers[self.pick(len(answers)) if len(answers) > 1 else 0]
        self._ways *= ways
        self._out_of *= out_of
        return answer

    def total(self, dice: Dice) -> Any:
        if dice.__class__ is not Pool:
            dice = forced(dice)
        if not self.lazy_totals or _has_many_totals(dice):
            if dice is not self._last_dice:
                self._last_dice, self._last_totals = dice, totals_of(dice)
            return self.one_of(*self._last_totals)
        # Compare with None: testing a lazy total for truth would branch.
        if not self.joint_rolls or (total := self.joint_rolls[-1].roll(dice)) is None:
            self.joint_rolls.append(JointRoll(self._no_rows, self.pick))
            return self.joint_rolls[-1].roll(dice)
        return total

    def passes(self, dice: Dice, compare: Comparison, target: Number) -> bool:
        if target.__class__ is not int:
            return compare(self.total(dice), target)
        verdict: bool = self.one_of(*comparison_outcomes(forced(dice), compare, target))
        return verdict

    def draw(self, members: Sequence[Any]) -> Any:
        return self.one_of([*Counter(members).items()], len(members))

    def each(self, pool: Pool) -> Sequence[int]:
        count = math.comb(pool.count + pool.sides - 1, pool.count)
        if count > self.most_results:
            raise RollTooWide(pool)
        self.budget.expect_paths(count)
        faces: Sequence[int] = self.one_of(
            face_multisets(Pool(pool.count, pool.sides)), pool.sides**pool.count
        )
        return faces


def _has_many_totals(dice: Dice) -> bool:
    if isinstance(dice, Pool):
        return dice.count * dice.sides > _MOST_LAZY_TOTALS
    return len(totals_of(dice)[0]) > _MOST_LAZY_TOTALS
