"""The distribution of a trial's results, as both the solver and the sampler return it."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from brickdsl.dice_faces import SymbolFace
from brickrules._analysis.exact_budget import Blame
from brickrules._analysis.lazy_values.intervals import Interval
from brickrules._analysis.trial import End
from brickrules._runtime.choices import likeness

# Rounds are listed until less than this chance is left, or until there are this many.
ROUNDS_TAIL = Fraction(1, 200)
MOST_ROUNDS_LISTED = 100


@dataclass
class Tally:
    # If these add up to less than 1, the rest is the chance of never ending.
    ends: dict[End, Fraction]
    rounds: dict[int, Fraction] = field(default_factory=dict)
    mean_rounds: Fraction | None = None
    # The number of runs behind an estimate, and why it is one.
    samples: int = 0
    reason: str = ""
    blame: Blame | None = None
    # The chance of the paths that the solver left out as too rare, or lost by rounding.
    left_out: Fraction = Fraction()
    # For best play that is not exact: how far out a side's share may be.
    bound: float = 0.0

    @property
    def remainder(self) -> Fraction:
        """The chance of those paths, and of ending on "so much or more" with an unknown mean."""
        unsure = [
            share
            for end, share in self.ends.items()
            if any(isinstance(value, Interval) and value.mean is None for value in end.values)
        ]
        return self.left_out + sum(unsure)

    @property
    def is_exact(self) -> bool:
        return not (self.samples or self.remainder or self.bound)

    @property
    def margin(self) -> float:
        return margin(self.samples) if self.samples else self.bound or float(self.remainder)

    @property
    def why_estimated(self) -> str | None:
        """The `reason` in JSON. None if it is exact."""
        if self.is_exact:
            return None
        return f"it has {self.reason}" if self.reason else "samples were asked for"

    def outcome(self, name: str) -> Fraction:
        return sum((share for end, share in self.ends.items() if end.outcome == name), Fraction())

    def never_ending(self) -> Fraction:
        return 1 - sum(self.ends.values(), self.left_out)

    def distribution(self, place: int) -> dict[Any, Fraction]:
        """Without the values that are, or are among, those known only as "so much or more"."""
        chances = [(end.values[place], share) for end, share in self.ends.items()]
        if lows := [value.low for value, _ in chances if isinstance(value, Interval)]:
            plain = [one for one in chances if not isinstance(one[0], Interval)]
            chances = [one for one in plain if one[0] is None or one[0] < min(lows)]
        return sum_by_value(chances)

    def mean(self, place: int) -> Fraction | None:
        """Over the runs that end. None unless every value is a number."""
        chances = defaultdict[Any, Fraction](Fraction)
        for end, share in self.ends.items():
            value = end.values[place]
            if isinstance(value, Interval):
                value = value.low if value.mean is None else value.mean
            if type(value) not in (int, Fraction, SymbolFace):
                return None
            chances[value] += share
        weighted = sum((value * share for value, share in chances.items()), Fraction())
        return weighted / sum(chances.values()) if chances else None


def margin(samples: int) -> float:
    """The 95% margin of error of a share, at its widest, which is for a share of a half."""
    return round(0.98 / math.sqrt(samples), 4) if samples else 0.0


def sum_by_value(chances: Iterable[tuple[Any, Fraction]]) -> dict[Any, Fraction]:
    """Adds up the chances of each value, lowest first."""
    found: defaultdict[Any, Fraction] = defaultdict(Fraction)
    for value, chance in chances:
        found[value] += chance
    return {value: found[value] for value in sorted(found, key=lambda v: likeness(v, str))}
