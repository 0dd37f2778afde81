"""Patterns for a number that an editor sees as text, such as `"-2"` or `1/2`.

JSON Schema applies `minimum` and its like only to numbers, so the pattern has to hold the bounds.
"""

from __future__ import annotations

import math

from brickdsl.schema.schema_builders import Schema

_PLUS, _MINUS = r"\+? ?", "[-−–—‐‑] ?"
_WHOLE = r"[0-9]+(\.0*)?"
_UNSIGNED = r"([0-9]+ ?/ ?0*[1-9][0-9]*|([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,3})?)"


def number_pattern(schema: Schema) -> str:
    """A whole number is held to the bounds, and any other only to their sign."""
    lows = [math.ceil(schema["minimum"])] if "minimum" in schema else []
    lows += [math.floor(schema["exclusiveMinimum"]) + 1] if "exclusiveMinimum" in schema else []
    highs = [math.floor(schema["maximum"])] if "maximum" in schema else []
    highs += [math.ceil(schema["exclusiveMaximum"]) - 1] if "exclusiveMaximum" in schema else []
    low, high = max(lows, default=None), min(highs, default=None)
    forms = [
        *_whole(_PLUS, low, high),
        *_whole(_MINUS, None if high is None else -high, None if low is None else -low),
    ]
    if schema.get("type") != "integer":
        signs = []
        if all(schema.get(key, 1) > 0 for key in ("maximum", "exclusiveMaximum")):
            signs.append(_PLUS)
        if all(schema.get(key, -1) < 0 for key in ("minimum", "exclusiveMinimum")):
            signs.append(_MINUS)
        forms += [f"{sign}(?!{_WHOLE}$){_UNSIGNED}" for sign in signs]
    return f"^({'|'.join(forms) or '(?!)'})$"


def _whole(sign: str, low: int | None, high: int | None) -> list[str]:
    """The figures after the sign are from `low` to `high`."""
    if high is not None and high < 0:
        return []
    above = f"(?={_at_least(low)})" if low is not None and low > 0 else ""
    below = "" if high is None else f"(?!{_at_least(high + 1)})"
    return [f"{sign}{above}{below}{_WHOLE}"]


def _at_least(number: int) -> str:
    figures = str(number)
    forms = [figures, f"[1-9][0-9]{{{len(figures)},}}"]
    for at, figure in enumerate(figures):
        if figure != "9":
            forms.append(f"{figures[:at]}[{int(figure) + 1}-9][0-9]{{{len(figures) - at - 1}}}")
    return f"0*({'|'.join(forms)})(?![0-9])"
