"""A roll's total as a lazy value, which branches only when the rules depend on it.

Think of a table with a row for each way that the dice can fall: 36 rows for two d6. Arithmetic
makes a new column, and a comparison splits the rows in two, so `a + 3 > b + 2` is two paths and not
36. A set of rows is a bit mask. To compiled rules, a `LazyTotal` behaves as a number.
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
from brickrules._analysis.lazy_values.roll_outcomes import totals_of
from brickrules._runtime.value_text import words

# Rolls are tracked together while they have no more rows than two d20.
MOST_ROWS = 400
_LARGEST = 1 << 64
_MOST_REMEMBERED = 2_000
_NUMERATOR, _DENOMINATOR = operator.attrgetter("numerator"), operator.attrgetter("denominator")

Operation = Callable[[Any, Any], Any]


class Column:
    """A value for each row. If later rolls add rows, the values repeat cyclically."""

    def __init__(self, values: Sequence[Number]) -> None:
        self.values = values
        self.cache: dict[tuple[Operation, Any], Any] = {}

    def _each(self, operation: Operation, other: Column | Number) -> list[Any]:
        ours, theirs = self.values, other.values if isinstance(other, Column) else [other]
        rows = max(len(ours), len(theirs))
        if len(self.cache) > _MOST_REMEMBERED:
            self.cache.clear()
        return list(
            map(operation, [*ours] * (rows // len(ours)), [*theirs] * (rows // len(theirs)))
        )

    def combined(self, operation: Operation, other: Column | Number) -> Column | None:
        """None if the numbers grow so large that the language's limit on size must check them."""
        values = self._each(operation, other)
        if max(*map(abs, map(_NUMERATOR, values)), *map(_DENOMINATOR, values)) > _LARGEST:
            return None
        column = self.cache[operation, other] = Column(values)
        return column

    def rows_where(self, comparison: Operation, other: Column | Number) -> int:
        rows = self.cache[comparison, other] = _row_mask(self._each(comparison, other))
        return rows

    @cached_property
    def rows_by_value(self) -> list[tuple[Number, int]]:
        found: dict[Number, int] = {}
        for row, value in enumerate(self.values):
            found[value] = found.get(value, 0) | 1 << row
        repeat = _repeater(len(self.values), MOST_ROWS // len(self.values) or 1)
        return [(value, rows * repeat) for value, rows in found.items()]


def _repeater(rows: int, times: int) -> int:
    """Multiplying a mask of `rows` bits by this repeats the mask `times` times."""
    return ((1 << rows * times) - 1) // ((1 << rows) - 1)


def _row_mask(marks: Sequence[bool]) -> int:
    once = sum([1 << row for row, mark in enumerate(marks) if mark])
    return once * _repeater(len(marks), MOST_ROWS // len(marks) or 1)


class Rows:
    """The joint outcomes of some rolls, one to a row, each weighted by its number of ways."""

    def __init__(self, ways: Sequence[int] = (1,)) -> None:
        self._ways, self.total = ways, sum(ways)
        self._is_even = self.total == len(ways)
        self._longer: dict[Hashable, tuple[Rows, Column, int]] = {}

    def with_roll(self, dice: Dice) -> tuple[Rows, Column, int] | None:
        """Adds a roll: the new rows, its column, and a `_repeater`. None if too many rows."""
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
    """Rolls that share a table on one path. `possible` masks the rows not yet ruled out."""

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
        column = self.column.cache.get((operation, other)) or self.column.combined(operation, other)
        if column is None:
            other = LazyTotal(self.joint, other) if isinstance(other, Column) else other
            return operation(self.force(), forced(other))
        return LazyTotal(self.joint, column)

    return method


_remainder = _arithmetic(operator.mod)


def _comparison(comparison: Operation) -> Callable[[LazyTotal, Any], Any]:
    def method(self: LazyTotal, other: Any) -> Any:
        if other.__class__ is not int and (other := self.operand(other)) is None:
            return NotImplemented
        rows = self.column.cache.get((comparison, other))
        joint = self.joint
        rows = (
            self.column.rows_where(comparison, other) if rows is None else rows
        ) & joint.possible
        if not rows or rows == joint.possible:
            return rows != 0
        holds = joint.pick(2) == 0
        joint.possible = rows if holds else joint.possible ^ rows
        return holds

    return method


def _after_forcing(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: function(*map(forced, values))


class LazyTotal:
    """A total not yet decided. It hashes by identity, so no cache confuses two paths' totals."""

    __slots__ = ("column", "joint")

    def __init__(self, joint: JointRoll, column: Column) -> None:
        self.joint, self.column = joint, column

    def force(self) -> Number:
        """Decides the total, by branching on each value that it may still have."""
        joint = self.joint
        possible = joint.possible
        left = [(value, rows) for value, rows in self.column.rows_by_value if rows & possible]
        value, rows = left[joint.pick(len(left)) if len(left) > 1 else 0]
        joint.possible &= rows
        return value

    def operand(self, other: Any) -> Column | Number | None:
        if isinstance(other, LazyTotal):
            return other.column if other.joint is self.joint else other.force()
        return other if isinstance(other, int | Fraction) else None

    __add__ = __radd__ = _arithmetic(operator.add)
    __mul__ = __rmul__ = _arithmetic(operator.mul)
    __sub__ = _arithmetic(operator.sub)
    __rsub__ = _arithmetic(lambda ours, theirs: theirs - ours)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)
    __hash__ = object.__hash__
    __floordiv__ = _after_forcing(operator.floordiv)
    __floor__, __ceil__ = _after_forcing(math.floor), _after_forcing(math.ceil)
    __int__, __str__ = _after_forcing(int), _after_forcing(words)
    numerator = property(lambda self: self.force().numerator)
    denominator = property(lambda self: self.force().denominator)

    def __mod__(self, divisor: Any) -> Any:
        return _remainder(self, forced(divisor))

    def __neg__(self) -> Any:
        return self * -1

    def __abs__(self) -> Any:
        return -self if self < 0 else self

    def __bool__(self) -> bool:
        return bool(self != 0)


# So that a Fraction can be made from one.
numbers.Rational.register(LazyTotal)


def is_lazy(value: Any) -> bool:
    if isinstance(value, Formula):
        return is_lazy(value.left) or is_lazy(value.right)
    return any(map(is_lazy, value)) if isinstance(value, tuple) else isinstance(value, LazyTotal)


def forced(value: Any) -> Any:
    """The same value, with each lazy total inside it decided."""
    if isinstance(value, LazyTotal):
        return value.force()
    if isinstance(value, Formula):
        return Formula(value.operation, forced(value.left), forced(value.right))
    if isinstance(value, tuple) and not isinstance(value, Point):
        return tuple([forced(member) for member in value])
    return value
