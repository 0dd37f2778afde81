"""Fits prices to the results of battles, by logistic regression.

The log-odds that one army beats another is the difference of their total strengths, over their mean
size. So a lead counts as a ratio, and equal totals are an even battle at any size. A price is a
strength over that of the recipe that sets the scale.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

# The normal distribution's cut for 95% confidence.
_Z = 1.959964
_NEWTON_STEPS, _LONGEST_STEP = 50, 2.0
# What is assumed before any battle, as a mean and a deviation: of the figure that sizes are
# measured in, of any other figure, of gear, and of an extra beside a host.
UNIT_PRIOR, FIGURE_PRIOR, GEAR_PRIOR, EXTRA_PRIOR = (4.0, 2.0), (4.0, 15.0), (1.0, 8.0), (0.2, 1.0)
# However weak a recipe is, it adds this much to an army's size.
_LEAST_SIZE = 0.05

Matrix = list[list[float]]
# How many of each recipe an army has, by the recipe's place.
Counts = Mapping[int, int]


class BattleResult(NamedTuple):
    first: Counts
    second: Counts
    scores: tuple[float, ...]


class PriceModel:
    """`unit` is the figure that sizes are measured in. With None, all armies are of one size."""

    def __init__(self, priors: Sequence[tuple[float, float]], unit: int | None) -> None:
        self._priors, self._unit = priors, unit
        self.strengths = [mean for mean, _ in priors]
        self._covariances: list[Matrix] = []

    def log_odds(self, first: Counts, second: Counts) -> float:
        return self._dot(self._lead(first, second))

    def _dot(self, lead: Mapping[int, float]) -> float:
        return math.fsum([self.strengths[place] * value for place, value in lead.items()])

    def _lead(self, first: Counts, second: Counts) -> dict[int, float]:
        size = 1.0
        if self._unit is not None:
            unit = max(self.strengths[self._unit], _LEAST_SIZE)
            counts = [*first.items(), *second.items()]
            size = (
                math.fsum([n * max(self.strengths[p] / unit, _LEAST_SIZE) for p, n in counts]) / 2
            )
        return {p: (first.get(p, 0) - second.get(p, 0)) / size for p in sorted({*first, *second})}

    def fit(self, results: Sequence[BattleResult]) -> None:
        """By Newton's method. The sizes are worked out again from the strengths at each step."""
        places = range(len(self._priors))
        for _ in range(_NEWTON_STEPS):
            slope = [(m - self.strengths[p]) / d**2 for p, (m, d) in enumerate(self._priors)]
            curve = [[(p == q) / self._priors[p][1] ** 2 for q in places] for p in places]
            scatter = [row[:] for row in curve]
            for first, second, scores in results:
                lead = self._lead(first, second)
                chance = (1 + math.tanh(self._dot(lead) / 2)) / 2
                miss, weight = sum(scores) - len(scores) * chance, chance * (1 - chance)
                for p, x in lead.items():
                    slope[p] += miss * x
                    for q, y in lead.items():
                        curve[p][q] += len(scores) * weight * x * y
                        scatter[p][q] += miss * miss * x * y
            inverse = _inverse(curve)
            step = [math.fsum(map(float.__mul__, row, slope)) for row in inverse]
            longest = max(map(abs, step))
            for p in places:
                self.strengths[p] += step[p] / max(1.0, longest / _LONGEST_STEP)
            if longest < 1e-5:
                break
        # The second allows for armies that are more or less than the sum of their parts.
        self._covariances = [inverse, _product(_product(inverse, scatter), inverse)]

    def ratio(self, place: int, scale: int) -> tuple[float, float, float] | None:
        """One strength over another, and Fieller's 95% interval. None if it has no bounds."""
        top, bottom, ends = self.strengths[place], self.strengths[scale], list[float]()
        for covariance in self._covariances:
            a = bottom**2 - _Z**2 * covariance[scale][scale]
            b = top * bottom - _Z**2 * covariance[place][scale]
            c = top**2 - _Z**2 * covariance[place][place]
            if a <= 0 or bottom <= 0:
                return None
            root = math.sqrt(max(b * b - a * c, 0))
            ends += [(b - root) / a, (b + root) / a]
        return (top / bottom, min(ends), max(ends)) if ends else None


def _product(left: Matrix, right: Matrix) -> Matrix:
    columns = list(zip(*right, strict=True))
    return [[math.fsum(map(float.__mul__, row, column)) for column in columns] for row in left]


def _inverse(matrix: Matrix) -> Matrix:
    """By Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting."""
    size = len(matrix)
    rows = [[*row, *(float(p == q) for q in range(size))] for p, row in enumerate(matrix)]
    for p in range(size):
        pivot = rows[p] = [value / rows[p][p] for value in rows[p]]
        for q in range(size):
            if q != p and (factor := rows[q][p]):
                rows[q] = [own - factor * other for own, other in zip(rows[q], pivot, strict=True)]
    return [row[size:] for row in rows]
