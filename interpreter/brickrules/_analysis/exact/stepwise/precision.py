"""How far numbers that have no bound are followed, before they become "so much or more"."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

from brickrules._analysis.exact_budget import BudgetExceeded
from brickrules._analysis.lazy_values.intervals import Interval, interval

_MOST_TOPS = 20_000
_MOST_PASSES = 300


class TooCoarse(Exception):
    """The answer needs more than this precision gives."""


class EndlessLoop(BudgetExceeded):
    """A loop keeps reaching new values."""


@dataclass(frozen=True)
class Precision:
    explosions: int
    # A number that a long loop takes past this becomes an open interval. None never does so.
    cap: int | None
    # Whether to give up at the first path that needs more, rather than leave that path out.
    is_strict: bool = False

    def check_loop(self, passes: int, tops: int) -> None:
        if tops > _MOST_TOPS or passes > max(_MOST_PASSES, 2 * (self.cap or 0)):
            raise EndlessLoop("rolls that can lead to more rolls without end")

    def widened(self, values: tuple[Any, ...], at_first: tuple[Any, ...]) -> tuple[Any, ...]:
        cap = self.cap
        if cap is None:
            return values
        return tuple(
            [
                value if value is first else _widened(value, cap)
                for value, first in zip(values, at_first, strict=True)
            ]
        )


def _widened(value: Any, cap: int) -> Any:
    if value.__class__ not in (int, Interval):
        return value
    low, high = (value.low, value.high) if value.__class__ is Interval else (value, value)
    is_whole = isinstance(value, int) or value.is_whole
    if low >= cap:
        return interval(cap, math.inf, is_whole=is_whole)
    return interval(-math.inf, -cap, is_whole=is_whole) if high <= -cap else value


# Tried in turn. The first is quick, and settles any question that has only low thresholds.
COARSE = Precision(explosions=2, cap=24, is_strict=True)
UNCAPPED = Precision(explosions=12, cap=None)
FINE = Precision(explosions=12, cap=100)
FINEST = Precision(explosions=40, cap=1_000)
