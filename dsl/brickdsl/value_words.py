"""A field's or a setting's value, for a sentence."""

from __future__ import annotations

from decimal import Decimal
from fractions import Fraction
from typing import Any

from brickdsl.diagnostics import listing
from brickdsl.values import Point


def value_words(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, Fraction) and 1000 % value.denominator == 0:
        return str(Decimal(value.numerator) / value.denominator)
    if isinstance(value, tuple) and not isinstance(value, Point):
        return listing(map(value_words, value)) or "nothing"
    return str(value)
