"""Turns odds into the bars of a chart, or the cells of a sweep's table."""

import math
import re
from fractions import Fraction
from typing import Any, NamedTuple

from brickrules._analysis.odds import ROUNDS, Distribution, Odds
from brickrules._analysis.tally import ROUNDS_TAIL, sum_by_value
from brickrules._render.text.percentages import percent
from brickrules._runtime.library import plural
from brickrules._runtime.value_text import words

_MOST_BARS = 16
_NAMED = re.compile(r"([^=+(]+)=")


class Bar(NamedTuple):
    label: str
    chance: Fraction
    note: str = ""
    style: str = "cyan"


def outcome_label(odds: Odds, outcome: str) -> str:
    """`first: viking + axe`. The outcomes `first` and `second` are wins for those two roles."""
    if not (recipe := odds._winners.get(outcome)):
        return outcome
    named = _NAMED.match(recipe)
    return f"{outcome}: {named[1].strip() if named else recipe}"


def bars_of(distribution: Distribution, is_rounds: bool) -> list[Bar]:
    chances, beyond = distribution.chances, distribution.beyond
    if beyond and not is_rounds:
        chances, beyond = _without_long_tail(chances, beyond)
    values = list(chances)
    are_whole = all(type(value) is int for value in values)
    if len(values) <= _MOST_BARS:
        bars = [Bar(words(value), chance) for value, chance in chances.items()]
    elif are_whole:
        bars = _binned(chances)
    else:
        likeliest = set(sorted(values, key=chances.__getitem__, reverse=True)[: _MOST_BARS - 1])
        bars = [Bar(words(value), chances[value]) for value in values if value in likeliest]
        rest = sum((chances[value] for value in values if value not in likeliest), Fraction())
        bars.append(Bar(plural(len(values) - len(likeliest), "other"), rest, style="dim"))
    label = f"{values[-1] + 1}+" if are_whole else "more"
    return [*bars, Bar(label, beyond, style="dim")] if beyond else bars


def _without_long_tail(
    chances: dict[Any, Fraction], beyond: Fraction
) -> tuple[dict[Any, Fraction], Fraction]:
    """Moves the highest totals of exploding dice into the remainder, while that stays small."""
    chances = dict(chances)
    while len(chances) > 1 and beyond + chances[last := next(reversed(chances))] < ROUNDS_TAIL:
        beyond += chances.pop(last)
    return chances, beyond


def _binned(chances: dict[Any, Fraction]) -> list[Bar]:
    least, most = min(chances), max(chances)
    step = math.ceil((most - least + 1) / _MOST_BARS)
    bins = sum_by_value(
        (value - (value - least) % step, chance) for value, chance in chances.items()
    )
    return [
        Bar(f"{low} to {high}" if low < (high := min(low + step - 1, most)) else str(low), chance)
        for low, chance in bins.items()
    ]


def sweep_cells(odds: Odds) -> dict[str, str]:
    cells = {name: percent(chance) for name, chance in odds.outcomes.items()}
    if odds.never_ending:
        cells["never ending"] = percent(odds.never_ending)
    for label, distribution in odds.distributions.items():
        chances = distribution.chances
        if distribution.mean is not None:
            cells[f"mean {label}"] = f"{float(distribution.mean):,.2f}"
        elif chances and all(isinstance(value, bool) for value in chances):
            cells[label] = percent(chances.get(True, Fraction()))
        elif chances and label != ROUNDS:
            likeliest = max(chances, key=chances.__getitem__)
            cells[f"likeliest {label}"] = f"{words(likeliest)} ({percent(chances[likeliest])})"
    return cells if odds.exact else {column: f"~{cell}" for column, cell in cells.items()}
