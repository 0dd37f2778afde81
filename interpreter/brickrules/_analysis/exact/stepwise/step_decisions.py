"""Answers the rolls inside one step, with each possible result in turn."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any

from brickdsl.dice_pools import explodes
from brickdsl.values import Dice, Number, Pool
from brickrules._analysis.exact.branching import BranchingDecisions
from brickrules._analysis.exact.stepwise.list_uses import EVERYTHING, ListUse
from brickrules._analysis.exact.stepwise.step_rolls import (
    face_lists,
    open_totals,
    padded_face_lists,
)
from brickrules._analysis.exact_budget import Budget
from brickrules._analysis.lazy_values.intervals import Interval, Undecided
from brickrules._analysis.lazy_values.roll_outcomes import comparison_outcomes, totals_of
from brickrules._runtime.decisions import Comparison

_FEW_DICE = 5


@dataclass
class RollPrecision:
    """How finely rolls are told apart."""

    # How many explosions are followed before the rest becomes an open interval.
    explosions: int
    # Whether the rules may be given open intervals, and classes of faces.
    open_intervals: bool
    face_classes: bool
    # For each place that has `roll each`: the faces that start a class.
    cuts: dict[Hashable, frozenset[int]] = field(default_factory=dict)


class StepDecisions(BranchingDecisions):
    def __init__(self, budget: Budget, precision: RollPrecision) -> None:
        super().__init__(budget)
        self.lazy_totals, self._precision = False, precision
        # The step that is running, and what the rules ask of the faces that it rolls.
        self.place: Hashable = None
        self.faces_use: ListUse = EVERYTHING
        # Gives a key that is equal for members of a list that can stand for each other.
        self.twin_key: Callable[[Any], Hashable] | None = None

    def total(self, dice: Dice) -> Any:
        if not explodes(dice):
            return self.one_of(*totals_of(dice))
        return self._allowed(self.one_of(*open_totals(dice, self._precision.explosions)))

    def _allowed(self, value: Any) -> Any:
        if value.__class__ is Interval and not value.classes and not self._precision.open_intervals:
            raise Undecided
        return value

    def passes(self, dice: Dice, compare: Comparison, target: Number) -> bool:
        if target.__class__ is not int or explodes(dice):
            return compare(self._total_against(dice, target), target)
        verdict: bool = self.one_of(*comparison_outcomes(dice, compare, target))
        return verdict

    def _total_against(self, dice: Dice, target: Any) -> Any:
        """Follows enough explosions to decide the comparison, if any number is enough."""
        for explosions in (self._precision.explosions, 16, 64) if explodes(dice) else ():
            totals, out_of = open_totals(dice, explosions)
            open = [total for total, _ in totals if total.__class__ is Interval]
            if target.__class__ is int and all(
                one.low > target or one.high < target for one in open
            ):
                return self.one_of(totals, out_of)
        return self.total(dice)

    def face_list(self, dice: Dice) -> tuple[int, ...]:
        precision, use = self._precision, self.faces_use
        if use.sort == "sum":
            return (self.total(dice),)
        most = {"first": use.length, "max": 1}.get(use.sort)
        cuts = precision.cuts.get(self.place, frozenset()) if precision.face_classes else None
        if most == 0 and cuts is not None and dice.count > _FEW_DICE and not explodes(dice):
            # Only the highest are read, but how many is found out as the rules ask for them.
            most = max(precision.cuts.get((self.place, "length"), [1]))
            lists, out_of = padded_face_lists(dice, self.place, cuts, most)
        else:
            lists, out_of = face_lists(dice, self.place, cuts, precision.explosions, most or None)
        self.budget.expect_paths(len(lists))
        faces: tuple[int, ...] = self.one_of(lists, out_of)
        if faces:
            self._allowed(faces[0])
        return faces

    def each(self, pool: Pool) -> Sequence[int]:
        """For dice that `rolled` asks about. Each explosion is then a roll of its own."""
        if self.branches > 4 + self._precision.explosions:
            raise Undecided
        return super().each(pool)

    def draw(self, members: Sequence[Any]) -> Any:
        alike: dict[Hashable, list[Any]] = {}
        for member in members:
            alike.setdefault(self.twin_key(member) if self.twin_key else member, []).append(member)
        return self.one_of([(twins[0], len(twins)) for twins in alike.values()], len(members))
