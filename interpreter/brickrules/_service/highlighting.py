"""Semantic tokens for the code inside a YAML file."""

from __future__ import annotations

import re

from brickdsl.builtin_functions import FUNCTIONS
from brickdsl.check.editor_queries import code_spans
from brickdsl.checked import Checked
from brickdsl.syntax.keywords import RESERVED
from brickrules._service.positions import utf16_length

TOKEN_TYPES = ["comment", "string", "number", "keyword", "function", "type"]

_TOKEN = re.compile(
    r'(?P<comment>#.*)|(?P<string>"[^"\n]*")|(?P<number>\b(?:\d*d)?\d+(?:\.\d+)?\b)'
    r"|(?P<keyword>\b(?:instead of|(?:never )?counts as|at least|at most)\b)"
    r"|(?<![.\w-])(?P<name>[a-z][a-z0-9]*(?:-[a-z0-9]+)*)"
)


def tokens(checked: Checked, file: str) -> list[int]:
    """Five numbers for each token, its place relative to the one before, as the protocol has it."""
    decls = checked.decls
    sorts = dict.fromkeys([*decls.entries, *decls.tags, *decls.kinds], "type")
    sorts |= dict.fromkeys([*decls.stats, *decls.actions, *FUNCTIONS], "function")
    sorts |= dict.fromkeys(RESERVED, "keyword")
    data: list[int] = []
    previous = previous_column = end = 0
    for span in code_spans(checked, file):
        text = span.source.text
        for token in _TOKEN.finditer(text, max(span.start, end), span.end):
            sort = sorts.get(token[0]) if token.lastgroup == "name" else token.lastgroup
            if sort is None:
                continue
            start, end = token.span()
            lines = text.count("\n", previous, start)
            column = utf16_length(text[text.rfind("\n", 0, start) + 1 : start])
            offset = column if lines else column - previous_column
            data += [lines, offset, utf16_length(token[0]), TOKEN_TYPES.index(sort), 0]
            previous, previous_column = start, column
    return data
