"""Words the thinking player's advice for a person."""

from __future__ import annotations

from brickrules._players.advice import Advice, OptionResult
from brickrules._runtime.choices import Choice
from brickrules._runtime.library import plural
from brickrules._trace.line_layout import Line

_RIVALS_SHOWN = 4
_PROVEN = {1: "wins by force", 0: "draws against best play", -1: "loses against best play"}


def hint_lines(choice: Choice, advice: Advice) -> list[Line]:
    best = advice.findings[0]
    reasons = [
        Line("say", choice.label(choice.options[finding.place]), note=_reason(finding))
        for finding in advice.findings[: 1 + _RIVALS_SHOWN]
        if finding.playouts
    ]
    if advice.turns and reasons:
        how = f"Each was played on for {plural(advice.turns, 'turn')} with trial dice."
        reasons.append(Line("miss", f"{how} Above 0, your side came out ahead."))
    heading = f"Try: {choice.label(choice.options[best.place])}"
    return [Line("action", heading, children=reasons)]


def _reason(finding: OptionResult) -> str:
    if finding.proven is not None:
        return _PROVEN[finding.proven]
    tries = plural(finding.playouts, "try")
    if finding.gain is None:
        return f"won {finding.wins} and lost {finding.losses} of {tries}"
    ends = [f"won {finding.wins}"] * bool(finding.wins) + [f"lost {finding.losses}"] * bool(
        finding.losses
    )
    return ", ".join([f"{finding.gain:+.1f} on average in {tries}", *ends])
