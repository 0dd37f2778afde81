"""A set of paths with their chances, as the stepwise solver passes it from step to step."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

from brickrules._analysis.exact.stepwise import steps as p
from brickrules._analysis.exact.stepwise.flat_states import FlatState

Values = tuple[Any, ...]
# How a path goes on, its variables and its state.
Path = tuple[int, Values, FlatState]
# Each path has a whole-number weight. Its chance is its weight over the sum of the weights.
Paths = dict[Path, int]


def first_path(plan: p.Plan, inputs: Sequence[Any], held: Any, state: FlatState) -> Path:
    values: list[Any] = [None] * len(plan.places)
    values[1] = held if plan.uses_symmetry else None
    for variable, value in zip(plan.site.inputs, inputs, strict=True):
        values[plan.places[variable]] = value
    return p.GO_ON, tuple(values), state


def replaced(values: Values, place: int, value: Any) -> Values:
    return (*values[:place], value, *values[place + 1 :])


def each_followed(paths: Paths, follow: Callable[[Path], Paths]) -> Paths:
    rows = [({path: 1} if path[0] else follow(path), weight) for path, weight in paths.items()]
    if len(rows) == 1:
        return rows[0][0]
    totals = [sum(more.values()) for more, _ in rows]
    found: Paths = {}
    scale = math.lcm(*totals)
    for (more, weight), total in zip(rows, totals, strict=True):
        for path, ways in more.items():
            found[path] = found.get(path, 0) + ways * weight * (scale // total)
    return found


def stopped(paths: Paths) -> Paths:
    """After a loop, the paths that it stopped go on."""
    found: Paths = {}
    for (signal, values, state), weight in paths.items():
        path = p.GO_ON if signal == p.STOP else signal, values, state
        found[path] = found.get(path, 0) + weight
    return found


def reduced(paths: Paths) -> Paths:
    common = math.gcd(*paths.values())
    return {path: weight // common for path, weight in paths.items()} if common > 1 else paths
