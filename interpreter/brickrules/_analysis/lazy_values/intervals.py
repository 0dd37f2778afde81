"""A number of which only the bounds are known, such as "a 3, 4 or 5" or "24 or more".

To compiled rules an `Interval` behaves as a number, as long as every number in it would give the
same answer. Otherwise it raises `Undecided`, so it can never lead to a wrong answer.
"""

from __future__ import annotations

import math
import numbers
import operator
import weakref
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from typing import Any, NamedTuple, NoReturn

from brickdsl.values import Dice, Number, tidy
from brickrules._runtime import library


class FaceClass(NamedTuple):
    """The faces from `low` to `high` of the dice that are rolled at one place in the rules."""

    place: Hashable
    low: int
    high: int


class Undecided(Exception):
    """The rules need more than bounds. `cuts` are the faces that must each start a new class."""

    def __init__(self, cuts: Iterable[tuple[Hashable, int]] = ()) -> None:
        self.cuts = set(cuts)


class Interval:
    """Both bounds are included, and either may be infinite. Equal intervals are one object."""

    __slots__ = ("__weakref__", "classes", "high", "is_whole", "low", "mean", "shift")
    low: Any
    high: Any
    # The classes of faces that it was worked out from.
    classes: frozenset[FaceClass]
    # If it is one face plus a number: that number.
    shift: Number | None
    # Its exact mean, if that is known.
    mean: Number | None
    is_whole: bool

    def __add__(self, other: Any) -> Any:
        if isinstance(other, Interval):
            mean = None if self.mean is None or other.mean is None else self.mean + other.mean
            low, high = self.low + other.low, self.high + other.high
            return interval(
                low, high, self.classes | other.classes, None, mean, _are_whole(self, other)
            )
        if not isinstance(other, int | Fraction):
            return NotImplemented
        shift, mean = (None if n is None else n + other for n in (self.shift, self.mean))
        return interval(
            self.low + other, self.high + other, self.classes, shift, mean, _are_whole(self, other)
        )

    def __mul__(self, other: Any) -> Any:
        if not isinstance(other, int | Fraction):
            self.undecided(other)
        if not other:
            return 0
        low, high = sorted([self.low * other, self.high * other])
        mean = self.mean and self.mean * other
        return interval(low, high, self.classes, None, mean, _are_whole(self, other))

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Any:
        return self * -1

    def __pos__(self) -> Any:
        return self

    def __sub__(self, other: Any) -> Any:
        return NotImplemented if isinstance(other, Dice) else self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __abs__(self) -> Any:
        return self if self >= 0 else -self

    def _rounded(self, rounding: Callable[[Any], int]) -> Any:
        low, high = (n if isinstance(n, float) else rounding(n) for n in (self.low, self.high))
        return interval(low, high, self.classes)

    def __floor__(self) -> Any:
        return self._rounded(math.floor)

    def __ceil__(self) -> Any:
        return self._rounded(math.ceil)

    def __ge__(self, other: Any) -> bool:
        low, high = _bounds(other)
        if self.low >= high or self.high < low:
            return bool(self.low >= high)
        raise self._split_at(other, math.ceil)

    def __gt__(self, other: Any) -> bool:
        low, high = _bounds(other)
        if self.low > high or self.high <= low:
            return bool(self.low > high)
        raise self._split_at(other, _next_above)

    def __lt__(self, other: Any) -> bool:
        return not self >= other

    def __le__(self, other: Any) -> bool:
        return not self > other

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, int | float | Fraction | Interval):
            return NotImplemented
        low, high = _bounds(other)
        if self.high < low or self.low > high:
            return False
        raise self._split_at(other, math.ceil, _next_above)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __bool__(self) -> bool:
        return self != 0

    __hash__ = object.__hash__

    def __repr__(self) -> str:
        return f"Interval({self.low}, {self.high})"

    def _split_at(self, other: Any, *roundings: Callable[[Any], int]) -> Undecided:
        if self.shift is None or isinstance(other, Interval):
            self.undecided(other)
        [faces] = self.classes
        cuts = [rounding(other - self.shift) for rounding in roundings]
        return Undecided((faces.place, cut) for cut in cuts if faces.low < cut <= faces.high)

    def undecided(self, *others: Any) -> NoReturn:
        """Asks for each face that it came from to be a class of its own."""
        classes = self.classes.union(*[one.classes for one in others if isinstance(one, Interval)])
        raise Undecided((c.place, cut) for c in classes for cut in range(c.low + 1, c.high + 1))

    def __mod__(self, other: Any) -> Any:
        """The language's test for a whole number is `% 1`."""
        if not (self.is_whole and other.__class__ is int and other == 1):
            self.undecided(other)
        return 0

    __rmod__ = __floordiv__ = __rfloordiv__ = __truediv__ = __rtruediv__ = undecided
    __int__ = __index__ = __str__ = __format__ = undecided
    numerator = denominator = property(undecided)


# So that making a Fraction from one raises `Undecided`.
numbers.Rational.register(Interval)

_MADE: weakref.WeakValueDictionary[Hashable, Interval] = weakref.WeakValueDictionary()


def interval(
    low: Any,
    high: Any,
    classes: frozenset[FaceClass] = frozenset(),
    shift: Number | None = None,
    mean: Number | None = None,
    is_whole: bool = True,
) -> Any:
    """A plain number if the bounds are equal."""
    if low == high:
        return tidy(low)
    key = low, high, classes, shift, mean, is_whole
    found = _MADE.get(key)
    if found is None:
        found = Interval()
        found.low, found.high = (n if isinstance(n, float) else library.sized(n) for n in key[:2])
        found.classes, found.shift, found.mean, found.is_whole = key[2:]
        found = _MADE.setdefault(key, found)
    return found


def face_class(place: Hashable, low: int, high: int) -> Any:
    return interval(low, high, frozenset([FaceClass(place, low, high)]), shift=0)


def _are_whole(*values: Any) -> bool:
    return all(v.is_whole if isinstance(v, Interval) else v.denominator == 1 for v in values)


def _bounds(value: Any) -> tuple[Any, Any]:
    return (value.low, value.high) if isinstance(value, Interval) else (value, value)


def _next_above(number: Number) -> int:
    return math.floor(number) + 1


def intervals_in(value: Any) -> list[Interval]:
    if isinstance(value, tuple):
        return [found for member in value for found in intervals_in(member)]
    return [value] if isinstance(value, Interval) else []


def _extreme(pick: Callable[..., Any]) -> Callable[[Iterable[Any]], Any]:
    """Python's own `max` would compare two intervals, though their maximum has known bounds."""

    def of(values: Iterable[Any]) -> Any:
        values = list(values)
        unknown = [value for value in values if value.__class__ is Interval]
        if not unknown:
            return pick(values)
        lows, highs = zip(*map(_bounds, values), strict=True)
        for at, value in enumerate(values):
            rivals = [n for place, n in enumerate(highs if pick is max else lows) if place != at]
            worst = lows[at] if pick is max else highs[at]
            if pick([worst, *rivals]) == worst:
                return value
        classes = frozenset[FaceClass]().union(*[one.classes for one in unknown])
        return interval(pick(lows), pick(highs), classes, is_whole=_are_whole(*values))

    of.__name__ = pick.__name__
    return of


greatest, least = _extreme(max), _extreme(min)
_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: left * Fraction(1, right),
    "at least": lambda left, right: greatest([left, right]),
    "at most": lambda left, right: least([left, right]),
    "down": lambda left, _: math.floor(left),
    "up": lambda left, _: math.ceil(left),
    "nearest": lambda left, _: math.floor(left + Fraction(1, 2)),
}


def combine(operation: str, left: Any, right: Any) -> Any:
    """`library.combine`, for intervals too."""
    is_dice = isinstance(left, Dice) or isinstance(right, Dice)
    if is_dice or Interval not in (left.__class__, right.__class__):
        return library.combine(operation, left, right)
    return _OPERATIONS[operation](left, right)
