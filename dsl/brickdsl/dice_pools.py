"""Dice that are more than a plain sum: rerolled, exploded, kept or counted, or with own faces."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from brickdsl import limits
from brickdsl.dice_faces import FaceTest, FaceTests, NamedPool, face_order, matches
from brickdsl.values import Amount, BadDice, Dice, Formula, Pool, TooBig


class DiceGroup(NamedTuple):
    """Dice that are alike. Each is rerolled at most once, and then explodes any number of times."""

    pool: Pool
    reroll: FaceTests = ()
    explode: FaceTests = ()

    @property
    def faces(self) -> list[int]:
        return [self.pool.face(side) for side in range(1, self.pool.sides + 1)]

    def highest(self) -> FaceTests:
        """What a bare `explode` means."""
        top = max(self.faces, key=face_order)
        if (number := getattr(top, "number", top)) is None:
            raise BadDice(f"{self.pool} has no highest number", "name the faces: explode on ...")
        return (FaceTest("==", int(number)),)

    def __str__(self) -> str:
        text = f"{self.pool} reroll {_either(self.reroll)}" if self.reroll else str(self.pool)
        if not self.explode:
            return text
        is_usual = self.explode == (FaceTest("==", int(max(self.faces))),)
        return f"{text} explode" if is_usual else f"{text} explode on {_either(self.explode)}"


@dataclass(frozen=True, slots=True)
class Handful(Dice):
    """Dice rolled together. Some are dropped, and the rest are added up or else `counted`."""

    groups: tuple[DiceGroup, ...]
    drop_lowest: int = 0
    drop_highest: int = 0
    counted: FaceTests = ()
    size: ClassVar[int] = 1  # type: ignore[misc]

    @property
    def count(self) -> int:  # type: ignore[override]
        return sum([group.pool.count for group in self.groups])

    @property
    def kept(self) -> int:
        return self.count - self.drop_lowest - self.drop_highest

    @property
    def explodes(self) -> bool:
        return any(group.explode for group in self.groups)

    def score(self, face: int) -> int:
        """What a face adds to the total."""
        return matches(self.counted, face) if self.counted else int(face)

    def __str__(self) -> str:
        text = " + ".join(map(str, self.groups))
        parts = [f"({text})" if len(self.groups) > 1 else text]
        if self.drop_lowest and self.drop_highest:
            parts += [f"drop lowest {self.drop_lowest}", f"drop highest {self.drop_highest}"]
        elif self.drop_lowest or self.drop_highest:
            end = "highest" if self.drop_lowest else "lowest"
            parts.append(f"keep {end}" if self.kept == 1 else f"keep {end} {self.kept}")
        if self.counted:
            parts.append(f"count {_either(self.counted)}")
        return " ".join(parts)


def _either(tests: FaceTests) -> str:
    return " or ".join(map(str, tests))


def named_die(name: str, faces: tuple[int, ...]) -> Handful:
    return Handful((DiceGroup(NamedPool(1, len(faces), name, faces)),))


def explodes(amount: object) -> bool:
    if isinstance(amount, Formula):
        return explodes(amount.left) or explodes(amount.right)
    return isinstance(amount, Handful) and amount.explodes


def apply_dice_word(verb: str, amount: Amount, number: int = 1, tests: FaceTests = ()) -> Amount:
    """`verb` is reroll, explode, count, times, or keep or drop with highest or lowest.

    A plain number, such as no dice at all, stays as it is.
    """
    if verb in ("reroll", "explode"):
        return _each_group(amount, lambda group: _with_tests(group, verb, tests))
    if not isinstance(amount, Dice):
        return amount * max(number, 0) if verb == "times" else amount
    if verb.startswith(("keep", "drop")) and (bonus := _bonus(amount)):
        return apply_dice_word(verb, bonus[0], number) + bonus[1]
    handful = as_handful(amount, verb)
    if verb == "times":
        return _times(handful, number)
    if verb == "count":
        if handful.counted:
            raise BadDice(f"{handful} is counted already", "count once: count 5 or 6")
        return replace(handful, counted=tests)
    number = min(max(number, 0), handful.kept)
    dropped = handful.kept - number if verb.startswith("keep") else number
    if verb in ("keep highest", "drop lowest"):
        return _simplest(replace(handful, drop_lowest=handful.drop_lowest + dropped))
    return _simplest(replace(handful, drop_highest=handful.drop_highest + dropped))


def _bonus(dice: Dice) -> tuple[Amount, Amount] | None:
    is_sum = isinstance(dice, Formula) and dice.operation == "+"
    if is_sum and isinstance(dice, Formula) and not isinstance(dice.right, Dice):
        return dice.left, dice.right
    return None


def as_handful(dice: Dice, verb: str) -> Handful:
    """Dice that are only added to each other become one handful."""
    if isinstance(dice, Handful):
        return dice
    groups = _groups(dice)
    if groups is None:
        mend = "use it on dice alone, such as (d8 + d6), and do the arithmetic afterwards"
        raise BadDice(f"{verb} needs single dice, and {dice} is a total", mend)
    return Handful(groups)


def _groups(amount: Amount) -> tuple[DiceGroup, ...] | None:
    if isinstance(amount, Pool):
        return (DiceGroup(amount),)
    if isinstance(amount, Handful):
        return amount.groups if amount == Handful(amount.groups) else None
    if isinstance(amount, Formula) and amount.operation == "+":
        left, right = _groups(amount.left), _groups(amount.right)
        return left and right and left + right
    return None


def _simplest(handful: Handful) -> Amount:
    """Plain dice become a `Pool` again, so that equal dice compare as equal."""
    pool = handful.groups[0].pool
    if not handful.kept:
        return 0
    return pool if type(pool) is Pool and handful == Handful((DiceGroup(pool),)) else handful


def _times(handful: Handful, number: int) -> Amount:
    if handful.kept < handful.count:
        mend = "say how many first, and keep some afterwards"
        raise BadDice(f"{handful} is not a die that there can be several of", mend)
    if handful.count * number > limits.DICE:
        raise TooBig(f"this roll is past the limit of {limits.DICE:,} dice", "roll fewer")
    groups = [g._replace(pool=g.pool.times(g.pool.count * max(number, 0))) for g in handful.groups]
    return _simplest(replace(handful, groups=tuple(groups)))


def _each_group(amount: Amount, change: Callable[[DiceGroup], DiceGroup]) -> Amount:
    if isinstance(amount, Formula):
        left, right = _each_group(amount.left, change), _each_group(amount.right, change)
        return Formula(amount.operation, left, right)
    if not isinstance(amount, Dice):
        return amount
    handful = as_handful(amount, "")
    return replace(handful, groups=tuple(map(change, handful.groups)))


def _with_tests(group: DiceGroup, verb: str, tests: FaceTests) -> DiceGroup:
    old = group.reroll if verb == "reroll" else group.explode
    tests = tuple(dict.fromkeys(old + (tests or group.highest())))
    if len(tests) > limits.DICE_OPERATIONS:
        message = f"these dice are past the limit of {limits.DICE_OPERATIONS} operations"
        raise TooBig(message, "name a range of faces, such as 5 or more")
    if verb == "reroll":
        return group._replace(reroll=tests)
    if all(matches(tests, face) for face in group.faces):
        mend = "leave at least one face that does not explode"
        raise BadDice(f"{group.pool} would explode for ever", mend)
    return group._replace(explode=tests)
