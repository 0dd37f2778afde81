"""Values as people type them: `+1`, `1/2`, `yes`, `D6`, `c4`."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any

from brickdsl import limits
from brickdsl.diagnostics import RulesError, Span, as_id, refusal, respelling, suggest
from brickdsl.types import BOOLEAN, DICE, NUMBER, TEXT, Type
from brickdsl.values import Amount, Number, Point, Pool, tidy

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_MINUS = str.maketrans(dict.fromkeys("−–—‐‑", "-"))
_NUMBER = re.compile(
    r"([+-]?) ?([0-9]+ ?/ ?[0-9]+|(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[+-]?[0-9]{1,3})?)"
)
_TERM = r"(?:[0-9]*d)?[0-9]+"
_DICE = re.compile(rf"[+-]?{_TERM}(?: ?[+-] ?{_TERM})*")
_POINT = re.compile(r"([a-z]{1,2}) ?([0-9]{1,3})")
_PAIR = re.compile(r"(?:point ?)?\(?([0-9]{1,3}) ?, ?([0-9]{1,3})\)?")
_LONGEST = 200
_EXAMPLES = {
    "number": "write it in figures, such as 3, -1, 1.5 or 1/2",
    "boolean": "write true or false",
    "dice": "write it like d6, 2d6 + 1 or 3",
    "point": "write its column and row, such as c4",
    "thing": "it starts as none; set it in a step",
}


def _plain(text: str) -> str:
    return " ".join((text if text.isascii() else text.translate(_MINUS)).lower().split())


def type_of(text: str) -> Type:
    """The type of a value that was written with none declared."""
    plain = _plain(text)
    if plain in TRUTHS:
        return BOOLEAN
    if _NUMBER.fullmatch(plain):
        return NUMBER
    return DICE if "d" in plain and _DICE.fullmatch(plain) else TEXT


def read_literal(text: str, wanted: Type, span: Span, what: str) -> Any:
    """One value that is not a list. `what` names it in a refusal."""
    if wanted.base in ("text", "unknown"):
        return _text(text, wanted, span, what)
    plain = _plain(text)
    found: Any = None
    if wanted.base == "boolean":
        found = TRUTHS.get(plain)
    elif wanted.base in ("number", "dice"):
        found = _number(plain, span)
        if found is None and wanted.base == "dice":
            found = _dice(plain, span)
    elif plain == "none":
        return None
    elif wanted.base == "point":
        found = _point(plain, span)
    if found is not None:
        return found
    mend = _EXAMPLES.get(wanted.base, "")
    if wanted.base == "number" and re.fullmatch(r"[+-]?[0-9.]+,[0-9,.]+", plain):
        mend = "write a point for decimals, as in 1.5, and nothing between thousands"
    raise refusal(f"{what} must be {wanted}, not {quoted(text)}", span, mend, code="wrong-type")


def quoted(text: str) -> str:
    shown = " ".join(text.split())
    return f'"{shown[:40]}..."' if len(shown) > 43 else f'"{shown}"'


def _text(text: str, wanted: Type, span: Span, what: str) -> str:
    if len(text) > limits.TEXT_LENGTH:
        raise refusal(
            f"{what} is longer than the limit of {limits.TEXT_LENGTH:,} characters",
            span,
            code="past-limit",
        )
    if not wanted.choices or text in wanted.choices:
        return text
    for choice in wanted.choices:
        if as_id(choice) == as_id(text):
            return choice
    mend = suggest(text, wanted.choices)
    raise refusal(
        f"{what} cannot be {quoted(text)}",
        span,
        mend,
        code="unknown-choice",
        fix=respelling(text, span, mend),
    )


def _number(plain: str, span: Span) -> Number | None:
    found = _NUMBER.fullmatch(plain)
    if not found:
        return None
    if len(plain) > _LONGEST:
        raise _too_large(span)
    figures = found[1] + found[2].replace(" ", "")
    try:
        number = int(figures) if found[2].isdigit() else tidy(Fraction(figures))
    except ZeroDivisionError:
        raise refusal("a number cannot be divided by 0", span, code="division-by-zero") from None
    if max(abs(number.numerator), number.denominator).bit_length() > limits.NUMBER_BITS:
        raise _too_large(span)
    return number


def _too_large(span: Span) -> RulesError:
    message = f"this number has too many figures: the limit is {limits.NUMBER_BITS} bits"
    return refusal(message, span, "use one of fewer than 77 figures", code="past-limit")


def _dice(plain: str, span: Span) -> Amount | None:
    if len(plain) > _LONGEST or not _DICE.fullmatch(plain):
        return None
    total: Any = 0
    rolled = 0
    for sign, term in re.findall(rf"([+-]?) ?({_TERM})", plain):
        count, is_dice, sides = term.partition("d")
        amount: Amount | None = (
            Pool(int(count or 1), int(sides)) if is_dice else _number(term, span)
        )
        if isinstance(amount, Pool):
            rolled += amount.count
            if rolled > limits.DICE:
                raise refusal(
                    f"one roll can have at most {limits.DICE:,} dice", span, code="past-limit"
                )
            if not 1 <= amount.sides <= limits.SIDES:
                raise refusal(
                    f"a die must have from 1 to {limits.SIDES:,} sides", span, code="past-limit"
                )
        total = total - amount if sign == "-" else total + amount
    result: Amount = total
    return result


def _point(plain: str, span: Span) -> Point | None:
    if found := _POINT.fullmatch(plain):
        point = Point.at(found[1], found[2])
    elif found := _PAIR.fullmatch(plain):
        point = Point(int(found[1]), int(found[2]))
    else:
        return None
    if not 1 <= min(point) <= max(point) <= limits.BOARD_SIDE:
        side = limits.BOARD_SIDE
        raise refusal(
            f"{plain} is off the largest board, which is {side} by {side}", span, code="past-limit"
        )
    return point
