"""The total of a roll, left open until the rules do something that depends on it.

Two opposed d6 have 36 rows. Sums of them are worked out for every row at once, and a comparison
splits the rows in two, so `a + 3 > b + 2` is two paths and not 36. A set of rows is the bits of
an integer. Compiled rules see only something that behaves as a number.
"""

from __future__ import annotations

import math
import numbers
import operator
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from brickdsl.values import Dice, Formula, Number, Point, Pool
from brickrules._analysis.exact.roll_outcomes import totals_of
from brickrules._runtime.value_text import words

# Rolls are tracked together while they have no more rows than two d20.
MOST_ROWS = 400
_LARGEST = 1 << 64
_MOST_REMEMBERED = 2_000
_TOP, _BOTTOM = operator.attrgetter("numerator"), operator.attrgetter("denominator")

Operation = Callable[[Any, Any], Any]


class Column:
    """A value for each row. With more rows than it has values, it repeats."""

    def __init__(self, values: Sequence[Number]) -> None:
        self.values = values
        self.known: dict[tuple[Operation, Any], Any] = {}

    def _each(self, operation: Operation, other: Column | Number) -> list[Any]:
        ours, theirs = self.values, other.values if isinstance(other, Column) else [other]
        rows = max(len(ours), len(theirs))
        if len(self.known) > _MOST_REMEMBERED:
            self.known.clear()
        return list(
            map(operation, [*ours] * (rows // len(ours)), [*theirs] * (rows // len(theirs)))
        )

    def combined(self, operation: Operation, other: Column | Number) -> Column | None:
        """None if the numbers grow so large that the rules' own limit must see them."""
        values = self._each(operation, other)
        if max(map(abs, map(_TOP, values))) > _LARGEST or max(map(_BOTTOM, values)) > _LARGEST:
            return None
        column = self.known[operation, other] = Column(values)
        return column

    def rows_where(self, comparison: Operation, other: Column | Number) -> int:
        rows = self.known[comparison, other] = _rows(self._each(comparison, other))
        return rows

    @cached_property
    def rows_by_value(self) -> list[tuple[Number, int]]:
        found: dict[Number, int] = {}
        for row, value in enumerate(self.values):
            found[value] = found.get(value, 0) | 1 << row
        repeat = _repeater(len(self.values), MOST_ROWS // len(self.values) or 1)
        return [(value, rows * repeat) for value, rows in found.items()]


def _repeater(rows: int, times: int) -> int:
    """Multiplying a set of rows by this lays copies of it end to end."""
    return ((1 << rows * times) - 1) // ((1 << rows) - 1)


def _rows(marks: Sequence[bool]) -> int:
    once = sum([1 << row for row, mark in enumerate(marks) if mark])
    return once * _repeater(len(marks), MOST_ROWS // len(marks) or 1)


class Rows:
    """Every way that some rolls can fall together, and in how many ways each does."""

    def __init__(self, ways: Sequence[int] = (1,)) -> None:
        self._ways, self.total = ways, sum(ways)
        self._is_even = self.total == len(ways)
        self._longer: dict[Hashable, tuple[Rows, Column, int]] = {}

    def with_roll(self, dice: Dice) -> tuple[Rows, Column, int] | None:
        """The rows with one more roll, its column, and the repeater. None if there is no room."""
        key = (dice.count, dice.sides) if type(dice) is Pool else dice
        if longer := self._longer.get(key):
            return longer
        (chances, _), size = totals_of(dice), len(self._ways)
        if size > 1 and size * len(chances) > MOST_ROWS:
            return None
        longer = self._longer[key] = (
            Rows([old * new for _, new in chances for old in self._ways]),
            Column([total for total, _ in chances for _ in range(size)]),
            _repeater(size, len(chances)),
        )
        return longer

    def ways(self, rows: int) -> int:
        if self._is_even:
            return rows.bit_count()
        return sum([ways for row, ways in enumerate(self._ways) if rows >> row & 1])


class JointRoll:
    """Some rolls of one path, and the rows that the path has not yet ruled out."""

    __slots__ = ("pick", "possible", "rows")

    def __init__(self, rows: Rows, pick: Callable[[int], int]) -> None:
        self.rows, self.pick, self.possible = rows, pick, 1

    def roll(self, dice: Dice) -> LazyTotal | None:
        longer = self.rows.with_roll(dice)
        if longer is None:
            return None
        self.rows, column, repeater = longer
        self.possible *= repeater
        return LazyTotal(self, column)


def _arithmetic(operation: Operation) -> Callable[[LazyTotal, Any], Any]:
    def method(self: LazyTotal, other: Any) -> Any:
        if other.__class__ is not int and (other := self.operand(other)) is None:
            return NotImplemented
        column = self.column.known.get((operation, other)) or self.column.combined(operation, other)
        if column is None:
            other = LazyTotal(self.throw, other) if isinstance(other, Column) else other
            return operation(self.settle(), settled(other))
        return LazyTotal(self.throw, column)

    return method


def _comparison(comparison: Operation) -> Callable[[LazyTotal, Any], Any]:
    def method(self: LazyTotal, other: Any) -> Any:
        if other.__class__ is not int and (other := self.operand(other)) is None:
            return NotImplemented
        rows = self.column.known.get((comparison, other))
        throw = self.throw
        rows = (
            self.column.rows_where(comparison, other) if rows is None else rows
        ) & throw.possible
        if not rows or rows == throw.possible:
            return rows != 0
        holds = throw.pick(2) == 0
        throw.possible = rows if holds else throw.possible ^ rows
        return holds

    return method


def _once_settled(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: function(*map(settled, values))


class LazyTotal:
    """Hashed by identity, so an answer remembered for one is never given on another path."""

    __slots__ = ("column", "throw")

    def __init__(self, throw: JointRoll, column: Column) -> None:
        self.throw, self.column = throw, column

    def settle(self) -> Number:
        """Branches on each value that it may still have."""
        throw = self.throw
        possible = throw.possible
        left = [(value, rows) for value, rows in self.column.rows_by_value if rows & possible]
        value, rows = left[throw.pick(len(left)) if len(left) > 1 else 0]
        throw.possible &= rows
        return value

    def operand(self, other: Any) -> Column | Number | None:
        if isinstance(other, LazyTotal):
            return other.column if other.throw is self.throw else other.settle()
        return other if isinstance(other, int | Fraction) else None

    __add__ = __radd__ = _arithmetic(operator.add)
    __mul__ = __rmul__ = _arithmetic(operator.mul)
    __sub__ = _arithmetic(operator.sub)
    __rsub__ = _arithmetic(lambda ours, theirs: theirs - ours)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)
    __hash__ = object.__hash__
    __mod__, __floordiv__ = _once_settled(operator.mod), _once_settled(operator.floordiv)
    __floor__, __ceil__ = _once_settled(math.floor), _once_settled(math.ceil)
    __int__, __str__ = _once_settled(int), _once_settled(words)
    numerator = property(lambda self: self.settle().numerator)
    denominator = property(lambda self: self.settle().denominator)

    def __neg__(self) -> Any:
        return self * -1

    def __abs__(self) -> Any:
        return -self if self < 0 else self

    def __bool__(self) -> bool:
        return bool(self != 0)


# So that a Fraction can be made from one.
numbers.Rational.register(LazyTotal)


def is_open(value: Any) -> bool:
    if isinstance(value, Formula):
        return is_open(value.left) or is_open(value.right)
    return any(map(is_open, value)) if isinstance(value, tuple) else isinstance(value, LazyTotal)


def settled(value: Any) -> Any:
    """The same value, with nothing left open anywhere inside it."""
    if isinstance(value, LazyTotal):
        return value.settle()
    if isinstance(value, Formula):
        return Formula(value.operation, settled(value.left), settled(value.right))
    if isinstance(value, tuple) and not isinstance(value, Point):
        return tuple([settled(member) for member in value])
    return value
