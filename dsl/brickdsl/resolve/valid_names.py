"""Which names an author may give."""

from __future__ import annotations

import functools
import re
import unicodedata

from brickdsl import limits
from brickdsl.builtin_functions import RESERVED_FUNCTION_NAMES
from brickdsl.diagnostics import Report, Span, TextEdit
from brickdsl.english import with_article
from brickdsl.schema.file_format import ENTRY, FILE
from brickdsl.syntax.keywords import ATTRIBUTES, KEYWORDS, RESERVED

TYPE_WORDS = frozenset({"number", "integer", "boolean", "text", "dice", "point", "thing"})

_NAME = re.compile(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*")
_LABEL = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
_DICE = re.compile(r"d[0-9]+")
_KEPT = {
    "stat": RESERVED | RESERVED_FUNCTION_NAMES,
    "action": RESERVED | RESERVED_FUNCTION_NAMES,
    "table": RESERVED | RESERVED_FUNCTION_NAMES,
    "kind": RESERVED | TYPE_WORDS,
    "field": ATTRIBUTES | KEYWORDS | set(ENTRY["properties"]),
    "state": ATTRIBUTES | KEYWORDS,
    "section": frozenset(FILE["properties"]),
    "army": frozenset(),
    "scenario": frozenset(),
}


@functools.lru_cache(maxsize=4096)
def _is_ordinary(name: str, noun: str) -> bool:
    is_taken = name in _KEPT.get(noun, RESERVED) or _DICE.fullmatch(name)
    return len(name) <= limits.NAME_LENGTH and not is_taken and bool(_NAME.fullmatch(name))


def check_name(name: str, span: Span, noun: str, report: Report) -> bool:
    """Whether `name` will do for a `noun`. If not, that is reported."""
    if _is_ordinary(name, noun):
        return True
    # Rules never mention an army or a scenario, so their names may start with a digit.
    label = noun in ("army", "scenario")
    if noun == "example" and name.strip():
        return True
    if len(name) > limits.NAME_LENGTH:
        report.error(
            f"a name can have at most {limits.NAME_LENGTH} characters",
            span,
            "shorten it",
            code="past-limit",
        )
    elif not (_LABEL if label else _NAME).fullmatch(name):
        why, mend = (
            "names start with a letter from a to z",
            "give it a title, which can be any text",
        )
        fix = None
        if _NAME.fullmatch(plain := plain_name(name)):
            fix = TextEdit(span, plain) if span.text == name else None
            why, mend = "names are lower-case, with hyphens between words", f"write {plain}"
        report.error(
            f"{name or 'this'} cannot be a name: {why}", span, mend, code="invalid-name", fix=fix
        )
    elif name in _KEPT.get(noun, RESERVED):
        message = f"{name} already has a meaning, so it cannot name {with_article(noun)}"
        mend = "choose another name"
        if name in ("holder", "bearer") and noun == "role":
            mend = f"in a rule, {name} means self.{name}; call this role owner or user instead"
        report.error(message, span, mend, code="reserved-name")
    elif not label and _DICE.fullmatch(name):
        message = f"{name} is read as dice, so it cannot name {with_article(noun)}"
        report.error(message, span, "choose another name", code="reserved-name")
    else:
        return True
    return False


def plain_name(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.lower().replace("'", ""))
    return "-".join(re.findall(r"[a-z0-9]+", re.sub("[\u0300-\u036f]", "", letters)))
