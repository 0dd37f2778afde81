"""Describes the odds of a move during play, from its action's `forecast`."""

from __future__ import annotations

from fractions import Fraction
from typing import Any, TypeAlias

from brickdsl.diagnostics import RulesError
from brickrules._analysis.forecast import forecast, sampled_forecast
from brickrules._analysis.tally import margin
from brickrules._render.text.percentages import whole_percent
from brickrules._runtime.choices import Move
from brickrules._runtime.value_text import words
from brickrules._trace.line_layout import Line
from brickrules._world.world import World

Chances: TypeAlias = dict[str, dict[Any, Fraction]]

# A menu must come up at once, but a player who asks can wait a moment.
_PATHS_IN_A_MENU, _PATHS_WHEN_ASKED = 300, 5_000
_SAMPLES = 1_000


def has_odds(world: World, option: Any) -> bool:
    return isinstance(option, Move) and bool(world.decls.actions[option.action].forecast)


def odds_in_brief(world: World, move: Move) -> str:
    return ", ".join(map(" ".join, brief_odds(world, move).items()))


def brief_odds(world: World, move: Move) -> dict[str, str]:
    """For a line of a menu, such as `{"you hit": "42%"}`. Empty if it would take long to find."""
    try:
        chances = forecast(world, *move, paths=_PATHS_IN_A_MENU) or {}
    except RulesError:
        return {}
    # Leave out what cannot happen.
    return {label: _summary(values) for label, values in chances.items() if any(values)}


def odds_in_full(world: World, move: Move, label: str) -> Line:
    exact = forecast(world, *move, paths=_PATHS_WHEN_ASKED)
    note = "" if exact else f"an estimate, to within {margin(_SAMPLES):.0%}"
    line = Line("action", label, note=note)
    for question, values in (exact or sampled_forecast(world, move, _SAMPLES)).items():
        if _is_yes_or_no(values):
            details = str(values.get(True, 0)) if exact and len(values) > 1 else ""
        else:
            details = ", ".join(
                f"{words(v)}: {whole_percent(chance)}" for v, chance in values.items()
            )
        line.children.append(Line("say", f"{question} {_summary(values)}", note=details))
    return line


def _is_yes_or_no(values: dict[Any, Fraction]) -> bool:
    return all(isinstance(value, bool) for value in values)


def _summary(values: dict[Any, Fraction]) -> str:
    if _is_yes_or_no(values):
        return whole_percent(values.get(True, Fraction(0)))
    if all(isinstance(value, int | Fraction) for value in values):
        mean = sum(value * chance for value, chance in values.items())
        return words(mean) if len(values) == 1 else f"about {words(round(Fraction(mean), 1))}"
    likeliest = max(values, key=values.__getitem__)
    return f"{words(likeliest)} {whole_percent(values[likeliest])}"
