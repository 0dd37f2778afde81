"""Reads the phrases after `uses` and `lasts`, such as `once per game` and `2 turns`."""

from __future__ import annotations

import re

from brickdsl.code import Code
from brickdsl.declarations import GAME, Limit
from brickdsl.diagnostics import Report

_NUMBERS = {"once": 1, "twice": 2, "thrice": 3, "a": 1, "an": 1, "this": 1, "the": 1}
_NUMBERS |= {w: n for n, w in enumerate(("one", "two", "three", "four", "five", "six"), 1)}
_COUNT = r"(?P<count>[0-9]{1,6}|(?!d[0-9])[a-z][\w-]*)"
_DICE = r"(?P<dice>(?:[1-9][0-9]?)?d[1-9][0-9]{0,2}(?: ?\+ ?[0-9]{1,3})?)"
_EVERY = r"[1-9][0-9]{0,2}|other|two|three|four|five|six"
_PERIOD = r"(?P<period>[a-z][\w -]*)"
_USES = re.compile(
    rf"{_COUNT}(?: ?x| times?| uses?| charges?)?"
    rf"(?:(?: (?:per|an?|each|every|in an?|in) | ?/ ?)(?:(?P<every>{_EVERY}) )?{_PERIOD})?"
)
_LASTS = re.compile(rf"(?:for )?(?:{_DICE}|{_COUNT})(?: (?:of its own |of its )?{_PERIOD})?")
_UNTIL = re.compile(r"(?:until (?:the )?end|(?:for )?(?:the )?rest) of (?:the |its |this )?")
_USUAL_USES = "uses: 3, uses: 1 per turn, or uses: once every 3 turns"


def read_uses(code: Code | None, owner: str, report: Report) -> Limit | None:
    if code is None or code.text.strip().lower() == "unlimited":
        return None
    return _read(_USES, _plain(code), code, owner, report, _USUAL_USES)


def read_lasts(code: Code, owner: str, report: Report) -> Limit | None:
    text = _UNTIL.sub("1 ", _plain(code)).replace("next ", "")
    text = f"1 {GAME}" if text in (GAME, "forever") else text
    return _read(_LASTS, text, code, owner, report, "lasts: 2 turns")


def _plain(code: Code) -> str:
    return " ".join(code.text.lower().split())


def _read(
    pattern: re.Pattern[str], text: str, code: Code, owner: str, report: Report, usual: str
) -> Limit | None:
    found = pattern.fullmatch(text)
    parts = found.groupdict("") if found else {}
    period = parts.get("period", "").replace(" ", "-")
    if parts.get("dice"):
        return Limit(parts["dice"], period, owner, code.span, is_rolled=True)
    if not parts.get("count", "").strip("0"):
        message = "this needs a whole number above 0, and perhaps a period"
        report.error(message, code.span, f"write it like {usual}", code="bad-limit")
        return None
    every = (parts.get("every") or "1").replace("other", "2")
    return Limit(_number(parts["count"]), period, owner, code.span, int(_number(every)))


def _number(word: str) -> int | str:
    return int(word) if word.isdigit() else _NUMBERS.get(word, word)
