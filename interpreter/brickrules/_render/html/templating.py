"""Fills in a template. Whatever an author wrote is escaped, in the way that the format needs."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable
from typing import Any

import jinja2
from markupsafe import Markup

from brickdsl.declarations import Army, Declaration, Example, Rule, Scenario
from brickdsl.diagnostics import listing
from brickdsl.values import Point
from brickrules._render.html.board_tokens import board_tokens
from brickrules._render.html.printed_facts import rule_name, shown
from brickrules._render.text.bidi import direction, isolate_phrases, isolate_prose, isolate_sentence
from brickrules._render.text.percentages import percent
from brickrules._runtime.library import plural
from brickrules._trace.line_layout import Line, all_lines, plain_text, printable

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>&|~#$]|^[-+=](?=\s|[-=]|$)")
_MARKDOWN_NUMBERING = re.compile(r"^(\d+)([.)])(?=\s|$)")
_NOT_XML = re.compile("[\ufffe\uffff]")


class TraceSentence(str):
    """A line of a trace, which may join right-to-left names with left-to-right words."""


def render(template: str, **context: Any) -> str:
    return compile_template(template).render(context)


def compile_template(template: str) -> jinja2.Template:
    """Each is compiled only once."""
    return _environment(template.endswith(".md")).get_template(template)


@functools.cache
def _environment(markdown: bool) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("brickrules._render.html"),
        autoescape=not markdown,
        finalize=_as_markdown if markdown else _as_markup,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters.update(
        anchor=anchor,
        board_tokens=board_tokens,
        column=lambda x: str(Point(x, 1)).removesuffix("1"),
        direction=direction,
        fenced=fenced,
        listing=listing,
        percent=percent,
        plain_text=plain_text,
        plural=plural,
        rule_name=rule_name,
        rules_in=rules_in,
        sentence=TraceSentence,
        shown=shown,
    )
    return environment


def _as_markup(value: object) -> object:
    if isinstance(value, Markup):
        return value
    return _NOT_XML.sub("\ufffd", _isolated(value, printable(str(value))))


def _as_markdown(value: object) -> str:
    if isinstance(value, Markup):
        return str(value)
    text = _MARKDOWN_SIGNS.sub(r"\\\g<0>", " ".join(printable(str(value)).split()))
    return _isolated(value, _MARKDOWN_NUMBERING.sub(r"\1\\\2", text))


def _isolated(value: object, text: str) -> str:
    return isolate_sentence(text) if isinstance(value, TraceSentence) else isolate_prose(text)


def fenced(text: str) -> Markup:
    """A Markdown code block, whose fence is longer than any run of backticks inside it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return Markup(f"{fence}text\n{isolate_phrases(printable(text))}\n{fence}")


def anchor(declared: Declaration) -> str:
    """A declaration's HTML id. Armies, scenarios and examples each have their own namespace."""
    is_apart = isinstance(declared, Army | Scenario | Example)
    return f"{type(declared).__name__.lower() if is_apart else 'is'}-{declared.id}"


def rules_in(lines: Iterable[Line]) -> list[Rule]:
    """Each rule that a trace names, once, in the order that they came up."""
    return list(dict.fromkeys(line.rule for line in all_lines(lines) if line.rule))
