"""The distribution of a trial's results, as both the solver and the sampler return it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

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

    @property
    def why_estimated(self) -> str | None:
        """The `reason` in JSON. None if it is exact."""
        if not self.samples:
            return None
        return f"it has {self.reason}" if self.reason else "samples were asked for"

    def outcome(self, name: str) -> Fraction:
        return sum((share for end, share in self.ends.items() if end.outcome == name), Fraction())

    def never_ending(self) -> Fraction:
        return 1 - sum(self.ends.values(), Fraction())

    def distribution(self, place: int) -> dict[Any, Fraction]:
        return sum_by_value((end.values[place], share) for end, share in self.ends.items())


def sum_by_value(chances: Iterable[tuple[Any, Fraction]]) -> dict[Any, Fraction]:
    """Adds up the chances of each value, lowest first."""
    found: defaultdict[Any, Fraction] = defaultdict(Fraction)
    for value, chance in chances:
        found[value] += chance
    return {value: found[value] for value in sorted(found, key=lambda v: likeness(v, str))}
