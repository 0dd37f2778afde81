"""Values as a player would read them."""

from __future__ import annotations

from decimal import Decimal
from fractions import Fraction
from typing import Any

from brickdsl.diagnostics import listing
from brickdsl.values import Dice, Point, tidy
from brickrules._runtime.things import Thing

_MEMBERS_SHOWN = 40


def words(value: Any) -> str:
    match value:
        case str():
            return value
        case Thing():
            return value.name
        case bool():
            return "true" if value else "false"
        case None:
            return "none"
        case Fraction() if value.denominator != 1 and 1000 % value.denominator == 0:
            return str(Decimal(value.numerator) / value.denominator)
        case tuple() if not isinstance(value, Point):
            shown = [words(member) for member in value[:_MEMBERS_SHOWN]]
            if len(value) > _MEMBERS_SHOWN:
                shown[-1] = f"{len(value) - _MEMBERS_SHOWN + 1} more"
            return listing(shown, most=_MEMBERS_SHOWN) or "nothing"
    return str(value)


def flat(text: str) -> str:
    """On one line, with single spaces."""
    return " ".join(text.split())


def spaced(name: str) -> str:
    return name.replace("-", " ")


def titled(title: str, roles: tuple[Any, ...]) -> str:
    """A title with the values of its roles, such as `pull (giants)`."""
    given = ", ".join(words(role) for role in roles if role is not None and role is not False)
    return f"{title} ({given})" if given else title


def as_json(value: Any) -> Any:
    """Whole numbers stay numbers. Fractions are text, `"7/2"`, so that they stay exact."""
    match value:
        case Fraction():
            return tidy(value) if value.denominator == 1 else str(value)
        case Thing() | Dice() | Point():
            return words(value)
        case tuple():
            return [as_json(member) for member in value]
    return value
