"""Turns PyYAML's syntax errors into messages that say what the author probably did wrong."""

from __future__ import annotations

import re
from typing import Any

from brickdsl import limits
from brickdsl.diagnostics import Diagnostic, Source, Span, TextEdit
from brickdsl.source.yaml_nodes import Scalar, YamlNode, is_empty

_ODD_SPACES = "\xa0\u2000-\u200a\u202f\u3000"
_ODD_INDENT = re.compile(f"^ *[{_ODD_SPACES}][ {_ODD_SPACES}]*", re.MULTILINE)
_ODD_GAP = re.compile(f"^( *(?:- )?[\\w.-]+:)[{_ODD_SPACES}]", re.MULTILINE)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_ESCAPED_PAIR = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_KEY = re.compile(r""" *(?:- +)?(?:[\w.-]+|"[^"]*"|'[^']*') *:(?: +|$)""")
_WEB_MARK = "this line marks code on a web page, and is no part of it"
_WRONG_COMMENT = "this is not how a comment is written"
_QUOTE_IT = "put the whole value in quotes"


def prepare(source: Source) -> tuple[str, list[Diagnostic]]:
    """Replaces characters that PyYAML would misread, keeping line numbers. Some are errors too."""
    text, faults = source.text, []
    if not text.isascii():
        if found := _ODD_INDENT.search(text):
            message = "this line is indented with a non-breaking space, as web pages often are"
            mend = "retype the indentation with the space bar, here and on lines pasted with it"
            faults.append(
                Diagnostic(
                    message,
                    Span(source, *found.span()),
                    mend,
                    code="non-breaking-space",
                    fix=TextEdit(Span(source, *found.span()), " " * len(found[0])),
                )
            )
            text = _ODD_INDENT.sub(lambda indent: " " * len(indent[0]), text)
        text = _ODD_GAP.sub(r"\1 ", text)
    if text.lstrip().startswith("{"):
        # JSON allows tabs, and YAML does not.
        text = text.replace("\t", " ")
    if "\\u" in text:
        # JSON writes an emoji as two escapes, and its strings get pasted into YAML.
        text = _ESCAPED_PAIR.sub(_one_escape, text)
    return text, faults


def _one_escape(pair: re.Match[str]) -> str:
    return f"\\U{ord(bytes.fromhex(pair[1] + pair[2]).decode('utf-16-be')):08x}"


def duplicate(key: Scalar, first: Span, value: YamlNode) -> Diagnostic:
    mend = "keep one of them, or move what is under this one up to the first"
    if isinstance(value, Scalar) and not is_empty(value):
        mend = "keep one of them, or rename one"
    also = (("the first is here", first),)
    return Diagnostic(
        f"{key.text} is written twice", key.span, mend, also=also, code="duplicate-key"
    )


def too_deep(span: Span) -> Diagnostic:
    message = f"this is nested more than {limits.YAML_DEPTH} deep, which is the limit"
    return Diagnostic(message, span, "look for brackets that are never closed", code="past-limit")


def describe_yaml_error(error: Any, source: Source, starts: list[int]) -> Diagnostic:
    def place(mark: Any) -> Span:
        at = min(starts[mark.line] + mark.column, len(source.text.rstrip("\n")))
        return Span(source, at, at + 1)

    if getattr(error, "problem_mark", None) is None:
        return _unprintable(source)
    here = place(error.problem_mark)
    if "exceeded" in error.problem:
        return too_deep(here)
    opened = place(error.context_mark) if error.context_mark else here
    message, span, mend = _diagnose(f"{error.context} {error.problem}", here, opened)
    return Diagnostic(message, span, mend, code="yaml-syntax", fix=_syntax_fix(message, span))


def _syntax_fix(message: str, span: Span) -> TextEdit | None:
    """An edit for the few mistakes that have only one likely correction."""
    line, start = span.line_text, span.start - span.column + 1
    if message == _WEB_MARK:
        return TextEdit(Span(span.source, start, start + len(line)), "")
    if message == _WRONG_COMMENT and line.lstrip().startswith("//"):
        at = start + line.index("//")
        return TextEdit(Span(span.source, at, at + 2), "#")
    if message.endswith("space after it") and (found := re.match(r" *[\w.-]+(:| *= *)", line)):
        return TextEdit(Span(span.source, start + found.start(1), start + found.end(1)), ": ")
    return None


def _unprintable(source: Source) -> Diagnostic:
    found = _UNPRINTABLE.search(source.text)
    span = Span(source, *(found.span() if found else (0, 1)))
    mend = "retype this line; if the file came from a word processor, save it as plain text"
    return Diagnostic(
        "there is an invisible character here that is not text",
        span,
        mend,
        code="invisible-character",
    )


def _diagnose(problem: str, here: Span, opened: Span) -> tuple[str, Span, str]:
    line, column = here.line_text, here.column - 1
    before, character = line[:column], line[column : column + 1]
    key = _KEY.match(line)
    value = line[key.end() :] if key else line.lstrip(" -")
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "this line is indented with a tab", here, "indent with spaces, two for each level"
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return "this line is left over from a merge", here, "keep one version and delete the marks"
    if line.lstrip().startswith("```"):
        return _WEB_MARK, here, "delete the line"
    for span in (here, opened, _line_above(here)):
        if span and span.line_text.lstrip().startswith(("//", "/*")):
            return _WRONG_COMMENT, span, "start it with #"
    if "escape" in problem or "hexdecimal" in problem or "hexadecimal" in problem:
        return "\\ has a special meaning inside double quotes", here, "use 'single quotes' or /"
    if "quoted scalar" in problem:
        return "this quote is never closed", opened, "add the closing quote"
    if "simple key" in problem:
        return _no_colon(opened)
    if "flow" in problem:
        return _in_brackets(here, opened)
    if "block scalar" in problem and "indentation" not in problem:
        mend = f"start the text on the next line, indented; or {_QUOTE_IT}"
        return f"nothing may follow {opened.line_text[opened.column - 1]} on its line", opened, mend
    if (
        ("alias" in problem or "anchor" in problem)
        and (
            name := re.match(r"[&*]\w[\w-]*(?=\s|$|[,}\]])", opened.line_text[opened.column - 1 :])
        )
        and not name[0].isascii()
    ):
        mend = f"rename it wherever it is used; or if {name[0]} is text, {_QUOTE_IT}"
        return "an anchor's name can have only the letters a to z, figures, - and _", opened, mend
    if "alias" in problem or "anchor" in problem or "tag" in problem:
        return f"a value cannot start with {opened.line_text[opened.column - 1]}", opened, _QUOTE_IT
    if "cannot start any token" in problem:
        if character == "\t":
            return "a tab cannot stand here", here, "use a space"
        return f"a value cannot start with {character}", here, _QUOTE_IT
    if "mapping values" in problem:
        return _stray_colon(here, key, value)
    if before.strip():
        return _after_a_value(here, value)
    if (quote := _open_quote_above(here)) is not None:
        return "this quote is not closed on its line", quote, "add the closing quote"
    if not key and not line.lstrip().startswith("- "):
        return _no_colon(here)
    mend = "indent it exactly as far as the lines that it belongs with"
    return "this line does not line up with those above it", here, mend


def _no_colon(span: Span) -> tuple[str, Span, str]:
    line = span.line_text.strip()
    if found := re.match(r"([\w.-]+)(?::(?=\S)| *= *)(.*)", line):
        mend = f"write {found[1]}: {found[2][:40]}"
        return f"{found[1]} needs a colon and then a space after it", span, mend
    mend = "write name: value; if it goes on from the line above, indent it further"
    return "this line has no colon", span, mend


def _in_brackets(here: Span, opened: Span) -> tuple[str, Span, str]:
    bracket = opened.source.text[opened.start : opened.start + 1]
    closer = {"[": "]", "{": "}"}.get(bracket)
    if closer is None:
        return "a value is missing here, inside brackets", here, "look for a stray comma or bracket"
    if closer not in opened.source.text[opened.start : here.start + len(here.line_text)]:
        return (
            f"this {bracket} is never closed",
            opened,
            f"add {closer} at the end of what it holds",
        )
    mend = "put commas between items, and quotes round any that holds one of , : ? [ ] { }"
    return f"this cannot be read inside {bracket} {closer}", here, mend


def _stray_colon(here: Span, key: re.Match[str] | None, value: str) -> tuple[str, Span, str]:
    if key and key.end() <= here.column - 1:
        mend = f"{_QUOTE_IT}, or write | and start it on the next line"
        if value.startswith(("“", "‘", "„")):
            mend = 'curly quotes do not count as quotes: use straight ones, "like these"'
        return "a colon inside a value is read as the start of another", here, mend
    above = _line_above(here)
    if not key:
        mend = "for steps, put | after the colon of the key that they are under"
        return "a colon inside a value is read as the start of another", here, mend
    if above is not None and not _KEY.match(above.line_text):
        return _no_colon(above)
    start = here.start - here.column + 1 + _indent(here.line_text)
    mend = "line it up with the line above, or take the value off that line"
    span = Span(here.source, start, here.start)
    return "this line is indented under one that already has a value", span, mend


def _after_a_value(here: Span, value: str) -> tuple[str, Span, str]:
    if (quote := _open_quote_above(here)) is not None:
        return "this quote is not closed on its line", quote, "add the closing quote"
    if value.startswith(("{", "[")):
        return f"a value that starts with {value[0]} ends at its closing bracket", here, _QUOTE_IT
    if value.startswith(("'", '"')):
        mend = "put the other sort of quotes round the whole value, or write it under a |"
        return "a value that starts with a quote ends at the next one", here, mend
    if value.startswith("-"):
        return "a list cannot start on the line of its name", here, f"write [a, b], or {_QUOTE_IT}"
    return "this cannot be read as a name and a value", here, _QUOTE_IT


def _open_quote_above(span: Span) -> Span | None:
    above: Span | None = span
    for _ in range(40):
        if above is None or (above := _line_above(above)) is None:
            break
        line = above.line_text
        if (key := _KEY.match(line)) and line[key.end() : key.end() + 1] in ("'", '"'):
            at = above.start - above.column + 1 + key.end()
            closed = line[key.end()] in line[key.end() + 1 :]
            return None if closed else Span(span.source, at, at + 1)
    return None


def _line_above(span: Span) -> Span | None:
    text = span.source.text[: span.start - span.column + 1].rstrip()
    start = text.rfind("\n") + 1
    return Span(span.source, start + _indent(text[start:]), len(text)) if text else None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def leave_out(text: str, fault: Diagnostic) -> tuple[str, int] | None:
    """The text with the faulty entry emptied, and that entry's line; None if none is to blame."""
    if fault.span is None or "tab" in fault.message.split():
        return None
    lines, at = text.split("\n"), fault.span.line - 1
    filled = [n for n, line in enumerate(lines) if line.strip()[:1] not in ("", "#")]
    section = max((n for n in filled if n <= at and not _indent(lines[n])), default=at)
    inside = [n for n in filled if n > section]
    if section == at or not inside:
        return None
    depth = _indent(lines[inside[0]])
    first = max((n for n in inside if n <= at and _indent(lines[n]) == depth), default=at)
    key = _KEY.match(lines[first])
    if not key or "- " in key[0]:
        return None
    end = next((n for n in inside if n > at and _indent(lines[n]) in (0, depth)), len(lines))
    lines[first:end] = [key[0].rstrip()] + [""] * (end - first - 1)
    return "\n".join(lines), first
