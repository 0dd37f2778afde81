"""Converts places and diagnostics to the protocol's form: lines from 0, and UTF-16 columns."""

from __future__ import annotations

import re

from brickdsl.diagnostics import Diagnostic, Span
from brickdsl.source.decoding import INVISIBLE
from brickrules._service.workspace import Json

# We take these for the end of a line, and editors do not.
_OTHER_LINE_ENDS = re.compile("[\x85\u2028\u2029]")


def utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def position_of(text: str, at: int) -> Json:
    start = text.rfind("\n", 0, at) + 1
    return {"line": text.count("\n", 0, at), "character": utf16_length(text[start:at])}


def range_of(span: Span) -> Json:
    text = span.source.text
    return {"start": position_of(text, span.start), "end": position_of(text, span.end)}


def position_in_draft(draft: str, position: Json) -> Json:
    """Where an editor has a position, which was found in its text after `decoding.clean`."""
    if draft.isascii():
        return position
    lines_left = position["line"]
    for number, line in enumerate(draft.split("\n")):
        start = 0
        for piece in _OTHER_LINE_ENDS.split(line):
            if not lines_left:
                start += len(piece) - len(piece.lstrip(INVISIBLE))
                return {"line": number, "character": start + position["character"]}
            lines_left, start = lines_left - 1, start + utf16_length(piece) + 1
    return position


def split_line(text: str, position: Json) -> tuple[str, str]:
    """The text of the position's line, before and after it."""
    lines = text.split("\n")
    line = lines[position["line"]].rstrip("\r") if position["line"] < len(lines) else ""
    units = line.encode("utf-16-le", "surrogatepass")[: 2 * position["character"]]
    at = len(units.decode("utf-16-le", "surrogatepass"))
    return line[:at], line[at:]


def place_of(span: Span | None) -> Json | None:
    return {"file": span.source.name, "range": range_of(span)} if span else None


def problem_json(diagnostic: Diagnostic) -> Json:
    """A diagnostic as the workbench shows it."""
    fix = diagnostic.fix
    return {
        "severity": diagnostic.severity,
        "message": diagnostic.message,
        "mend": diagnostic.mend,
        "code": diagnostic.code,
        "place": place_of(diagnostic.span),
        "fix": fix
        and {"title": fix_title(diagnostic), "text": fix.text, "place": place_of(fix.span)},
    }


def fix_title(diagnostic: Diagnostic) -> str:
    assert diagnostic.fix
    old, new = diagnostic.fix.span.text.strip(), diagnostic.fix.text.strip()
    if "\n" in old + new or len(new) > 40 or not (old or new):
        return "Fix it"
    return f"Change to {new}" if old and new else f"Add {new}" if new else f"Remove {old[:40]}"
