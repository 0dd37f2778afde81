"""The values that can be written down: exact numbers, dice and points."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple, TypeAlias

from brickdsl import limits

Number: TypeAlias = int | Fraction


def tidy(number: Number) -> Number:
    """Turns a whole `Fraction` into an `int`, which is many times quicker to work with."""
    return number.numerator if number.denominator == 1 else number


class TooBig(Exception):
    """A value that has grown past a limit. Its arguments are a message and a mend."""


class BadDice(TooBig):
    """Dice that cannot be rolled as they are written. Its arguments are a message and a mend."""


class Dice:
    """Dice that are not rolled yet, such as `2d6 + 1`. Arithmetic on them builds a `Formula`."""

    __slots__ = ()
    # How many dice it has, and how many operations on them.
    count: int
    size: int

    def __add__(self, other: Amount) -> Dice:
        if isinstance(other, Dice):
            return Formula("+", self, other)
        if isinstance(self, Formula) and self.operation == "+" and not isinstance(self.right, Dice):
            bonus = self.right + other
            if bonus.__class__ is Fraction and bonus.denominator >> limits.NUMBER_BITS:
                raise number_too_big()
            return self.left + bonus  # type: ignore[return-value]
        return Formula("+", self, other) if other else self

    __radd__ = __add__

    def __sub__(self, other: Amount) -> Dice:
        return Formula("-", self, other) if isinstance(other, Dice) else self + -other

    def __rsub__(self, other: Number) -> Dice:
        return Formula("-", other, self)

    def __neg__(self) -> Dice:
        return Formula("-", 0, self)


Amount: TypeAlias = Number | Dice


@dataclass(frozen=True, slots=True)
class Pool(Dice):
    """Some dice of one size, added up."""

    count: int
    sides: int
    size: ClassVar[int] = 0  # type: ignore[misc]

    def __str__(self) -> str:
        return f"d{self.sides}" if self.count == 1 else f"{self.count}d{self.sides}"

    def times(self, count: int) -> Pool:
        """Another number of the same dice."""
        return self if count == self.count else replace(self, count=count)

    def face(self, side: int) -> int:
        """What a side shows. Sides are numbered from 1."""
        return side

    def label(self, side: int) -> int | str:
        """A side as people type it, and as saved games have it."""
        return side

    def side_showing(self, label: object) -> int | None:
        if isinstance(label, str) and label.isascii() and label.isdigit() and len(label) < 10:
            label = int(label)
        return label if type(label) is int and 1 <= label <= self.sides else None

    def all_labels(self) -> str:
        return f"a number from 1 to {self.sides}"


@dataclass(slots=True, unsafe_hash=True, init=False)
class Formula(Dice):
    """One of `OPERATIONS` on two amounts, at least one of them dice. It never changes."""

    operation: str
    left: Amount
    right: Amount
    count: int = field(compare=False, repr=False)
    size: int = field(compare=False, repr=False)

    def __init__(self, operation: str, left: Amount, right: Amount) -> None:
        count, size = (left.count, left.size + 1) if isinstance(left, Dice) else (0, 1)
        if isinstance(right, Dice):
            count, size = count + right.count, size + right.size
            if count > limits.DICE:
                raise TooBig(f"this roll is past the limit of {limits.DICE:,} dice", "roll fewer")
        if size > limits.DICE_OPERATIONS:
            message = f"these dice are past the limit of {limits.DICE_OPERATIONS} operations"
            raise TooBig(message, "roll them sooner, and work with the number")
        self.operation, self.left, self.right = operation, left, right
        self.count, self.size = count, size

    def __str__(self) -> str:
        operation, left, right = self.operation, self.left, self.right
        if operation in ROUNDINGS:
            return str(left)
        if operation == "+" and not isinstance(right, Dice) and right < 0:
            operation, right = "-", -right
        plain_left = operation in "+-" or not isinstance(left, Formula)
        return " ".join(
            [
                str(left) if plain_left else f"({left})",
                operation,
                f"({right})" if isinstance(right, Formula) else str(right),
            ]
        )


ROUNDINGS: dict[str, Callable[[Number], int]] = {
    "down": math.floor,
    "up": math.ceil,
    "nearest": lambda number: (2 * number + 1) // 2,
}

OPERATIONS: dict[str, Callable[[Any, Any], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: tidy(Fraction(left, right)),
    "at least": max,
    "at most": min,
    "down": lambda left, _: ROUNDINGS["down"](left),
    "up": lambda left, _: ROUNDINGS["up"](left),
    "nearest": lambda left, _: ROUNDINGS["nearest"](left),
}


def number_too_big() -> TooBig:
    return TooBig(f"this number is past the limit of {limits.NUMBER_BITS} bits", "keep it smaller")


class Point(NamedTuple):
    """A place on the board. `Point(1, 1)` is the top left, shown as `a1`."""

    x: int
    y: int

    @classmethod
    def at(cls, letters: str, row: str) -> Point:
        """The point that is shown as these letters and digits, such as `aa` and `12`."""
        column = 0
        for letter in letters.lower():
            column = 26 * column + ord(letter) - ord("a") + 1
        return cls(column, int(row))

    def __str__(self) -> str:
        if self.x < 1 or self.y < 1:
            return f"({self.x}, {self.y})"
        letters, column = "", self.x
        while column:
            column, letter = divmod(column - 1, 26)
            letters = chr(ord("a") + letter) + letters
        return f"{letters}{self.y}"
