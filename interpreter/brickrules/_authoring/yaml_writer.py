"""Writes YAML as an author would: a line at a time, with comments, and quotes only where needed."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Iterable
from typing import Any, TypeAlias

from brickdsl.declarations import Attribute
from brickdsl.diagnostics import listing
from brickdsl.values import Point
from brickrules._runtime.value_text import words

Lines: TypeAlias = list[str]

# What is left of 100 columns at the deepest indentation.
_ROOM = 84
_NEEDS_QUOTES = re.compile(r"""^$|^[\s!&*?|>%@`'"#,:=<\[\]{}]|^-(\s|$)|\s$|:(\s|$)|\s#""")
_NOT_TEXT = frozenset({"~", "null", "Null", "NULL"})


def scalar(text: str, bracketed: bool = False) -> str:
    special = _NEEDS_QUOTES.search(text) or (bracketed and re.search(r"[,?\[\]{}]", text))
    if not text.isprintable():
        quoted = json.dumps(text, ensure_ascii=False)
        return "".join(
            c if c.isprintable() else c.encode("unicode_escape").decode() for c in quoted
        )
    if not special and text not in _NOT_TEXT:
        return text
    if '"' in text or "\\" in text:
        return "'{}'".format(text.replace("'", "''"))
    return f'"{text}"'


def flow_value(value: Any, bracketed: bool = False) -> str:
    """A field, a setting or a piece of state."""
    if isinstance(value, tuple | list) and not isinstance(value, Point):
        return f"[{', '.join(flow_value(member, bracketed=True) for member in value)}]"
    return scalar(words(value), bracketed)


def indented(lines: Iterable[str], spaces: int = 2) -> Lines:
    return [line and " " * spaces + line for line in lines]


def under(key: str, lines: Iterable[str]) -> Lines:
    """A key with the lines indented under it, or nothing if there are no lines."""
    inner = indented(lines)
    return [f"{scalar(key)}:", *inner] if inner else []


def folded(key: str, text: str) -> Lines:
    """A key with text whose line breaks do not matter, folded if it is long."""
    line = " ".join(text.split())
    if len(key) + len(line) <= _ROOM or not line.isprintable():
        return [f"{key}: {scalar(line)}"] if line else []
    return [f"{key}: >-", *indented(_wrapped(line))]


def literal_block(key: str, text: str) -> Lines:
    """A key with text whose line breaks matter, such as steps or a map."""
    lines = textwrap.dedent(text).strip("\n").split("\n")
    if len(lines) == 1:
        return [f"{key}: {scalar(lines[0])}"] if lines[0] else []
    return [f"{key}: |", *indented(lines)]


def block_list(key: str, texts: Iterable[str]) -> Lines:
    return under(key, [f"- {scalar(' '.join(text.split()))}" for text in texts])


def flow_list(key: str, value: Iterable[Any]) -> Lines:
    listed = list(value)
    if len(line := f"{key}: {flow_value(listed)}") > _ROOM and isinstance(listed[0], str):
        return block_list(key, listed)
    return [line] if listed else []


def comment(text: str) -> Lines:
    printable = "".join(character if character.isprintable() else " " for character in text)
    return [f"# {line}" for line in _wrapped(" ".join(printable.split()))]


def with_comment(line: str, remark: str) -> Lines:
    """Puts the comment beside the line, or above it if there is no room."""
    above = comment(remark)
    if len(above) == 1 and len(beside := f"{line:14}  {above[0]}") <= _ROOM + 12:
        return [beside]
    return [*above, line]


def commented_out(lines: Iterable[str]) -> Lines:
    """Deleting the # alone leaves each line rightly indented."""
    return [line if line.startswith("#") else f"#{line}" for line in lines]


def help_for(attribute: Attribute) -> str:
    """What a field or setting means, and what it may be."""
    schema, wanted = attribute.schema, attribute.type
    allowed = ""
    if choices := schema.get("enum") or wanted.member.choices:
        allowed = f"Choose from {listing(map(words, choices), 'or', most=30)}."
    elif wanted.base == "dice":
        allowed = "A number, or dice such as 2d6."
    elif "minimum" in schema and "maximum" in schema:
        allowed = f"From {words(schema['minimum'])} to {words(schema['maximum'])}."
    return f"{attribute.text} {allowed}".strip()


def _wrapped(line: str) -> Lines:
    return textwrap.wrap(line, _ROOM, break_long_words=False, break_on_hyphens=False)
