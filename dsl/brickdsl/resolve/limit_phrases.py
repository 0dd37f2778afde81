"""Reads the phrases after `uses` and `lasts`, such as `once per game` and `2 turns`.

Each limit has one spelling. The patterns match other English too, only to offer that spelling.
"""

from __future__ import annotations

import re

from brickdsl.code import Code
from brickdsl.declarations import GAME, Limit
from brickdsl.diagnostics import Report, TextEdit

_NUMBERS = {"once": 1, "twice": 2, "thrice": 3, "a": 1, "an": 1}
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
_NO_LIMIT = re.compile(rf"unlimited|forever|(?:.* )?(?:the|of) {GAME}|{GAME}")
# Whether these mean this turn or the next depends on whose turn it is.
_MOMENT = re.compile(r"(?<![\w-])(?:until|rest|next|this|the)(?![\w-])")


def read_uses(code: Code | None, owner: str, report: Report) -> Limit | None:
    if code is None:
        return None
    text = _plain(code)
    if text == "unlimited":
        _refuse(code, report, "with no uses, there is no limit", "take this line out")
        return None
    found = _USES.fullmatch(text)
    if not (found and found["count"].strip("0")):
        _refuse_count(code, report, "uses: 3, uses: 1 per turn, or uses: once every 3 turns")
        return None
    count, period = _number(found["count"]), found["period"] or ""
    every = int(_number((found["every"] or "1").replace("other", "2")))
    right = "once" if found["count"] == "once" else str(count)
    if period:
        right += f" per {period}" if every == 1 else f" every {every} {_plural(period, found)}"
    _require_spelling("uses", right, code, report)
    return Limit(count, period.replace(" ", "-"), owner, code.span, every)


def read_lasts(code: Code, owner: str, report: Report, usual_period: str) -> Limit | None:
    text = _plain(code)
    if _NO_LIMIT.fullmatch(text):
        _refuse(code, report, "with no lasts, it stays for the whole game", "take this line out")
        return None
    if _MOMENT.search(text):
        period = usual_period
        mend = (
            f"write lasts: 1 {period} to end it when its bearer's {period} next ends, which may be"
            f" this {period}; or lasts: 2 {period}s to cover one more"
        )
        _refuse(code, report, "lasts needs a number and a period", mend)
        return None
    found = _LASTS.fullmatch(text)
    if not (found and (found["dice"] or found["count"].strip("0"))):
        _refuse_count(code, report, "lasts: 2 turns")
        return None
    count = found["dice"] or _number(found["count"])
    period = found["period"] or usual_period + "s" * (count != 1)
    _require_spelling("lasts", f"{count} {period}", code, report)
    return Limit(count, period.replace(" ", "-"), owner, code.span, is_rolled=bool(found["dice"]))


def _plain(code: Code) -> str:
    return " ".join(code.text.lower().split())


def _number(word: str) -> int | str:
    return int(word) if word.isdigit() else _NUMBERS.get(word, word)


def _plural(period: str, found: re.Match[str]) -> str:
    """`every other turn` is `every 2 turns`."""
    return period + "s" * (found["every"] == "other")


def _require_spelling(key: str, right: str, code: Code, report: Report) -> None:
    if _plain(code) != right:
        message, fix = f"{key} is not written this way", TextEdit(code.span, right)
        report.error(message, code.span, f"write {key}: {right}", code="bad-limit", fix=fix)


def _refuse_count(code: Code, report: Report, usual: str) -> None:
    message = "this needs a whole number above 0, and perhaps a period"
    _refuse(code, report, message, f"write it like {usual}")


def _refuse(code: Code, report: Report, message: str, mend: str) -> None:
    report.error(message, code.span, mend, code="bad-limit")
