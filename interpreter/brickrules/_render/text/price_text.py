"""Puts prices into words and chart rows, for the terminal and for pages."""

from __future__ import annotations

from typing import NamedTuple

from brickrules._analysis.pricing.cost import Cost, Costs


class PriceRow(NamedTuple):
    """`low`, `middle` and `high` are parts of the chart's width."""

    name: str
    cost: str
    interval: str
    listed: str
    verdict: str
    low: float
    middle: float
    high: float


def price_rows(costs: Costs) -> list[PriceRow]:
    """The dearest first."""
    widest = max([costs.worth, *(one.high for one in costs.costs)])
    places = 0 if costs.worth >= 100 else 1 if costs.worth >= 2 else 2
    return [
        PriceRow(
            one.name,
            f"{one.cost:,.{places}f}",
            f"{one.low:,.{places}f} to {one.high:,.{places}f}" if one.low < one.high else "as set",
            "" if one.price is None else f"{one.price:g}",
            _verdict(one),
            *(max(0.0, value / widest) for value in (one.low, one.cost, one.high)),
        )
        for one in sorted(costs.costs, key=lambda one: -one.cost)
    ]


def _verdict(one: Cost) -> str:
    if one.price is None or one.low == one.high or one.low <= one.price <= one.high:
        return ""
    return "too cheap" if one.price < one.low else "too dear"


def price_method(costs: Costs) -> list[str]:
    lines = [
        f"With {costs.against} at {costs.worth:g}, from {costs.games:,} games between mixed "
        f"armies, with seed {costs.seed}. Each price is within its range 19 times in 20."
    ]
    if not costs.kept_limits:
        lines.append(f"Each was added to {costs.on}, without the game's limits on an army.")
    elif costs.on:
        lines.append(f"Gear was carried by {costs.on}.")
    if 4 * costs.undecided > costs.games:
        lines.append(f"Nobody won {costs.undecided:,} of the games, and each counts as half.")
    if costs.interrupted:
        lines.append("It was interrupted, so these are the prices so far.")
    return lines
