"""The comment `# brickrules: allow CODE`, with which an author marks a warning as meant."""

from __future__ import annotations

import re
from collections.abc import Iterator

from brickdsl.diagnostics import Diagnostic, Span

_ALLOW = re.compile(r"#\s*brickrules:\s*allow\s+([a-z0-9, -]+)")


def or_allow(mend: str, code: str) -> str:
    """The mend, followed by how to mark the warning as meant."""
    return f"{mend}; if it is meant, end the line with  # brickrules: allow {code}"


def allows(text: str, code: str) -> bool:
    return any(code in codes.replace(",", " ").split() for codes in _ALLOW.findall(text))


def is_allowed(diagnostic: Diagnostic) -> bool:
    """Whether it is a warning that is marked as meant, at any of the places that it names."""
    if diagnostic.severity != "warning" or diagnostic.span is None:
        return False
    spans = [diagnostic.span, *(span for _, span in diagnostic.also)]
    marked = (span for span in spans if "brickrules:" in span.source.text)
    return any(allows(line, diagnostic.code) for span in marked for line in _lines_over(span))


def _lines_over(span: Span) -> Iterator[str]:
    """The span's line, the lines that it is indented under, and the comments just above those."""
    yield span.line_text
    depth, is_adjacent = _indent(span.line_text), True
    for line in reversed(span.source.text[: span.start].split("\n")[:-1]):
        if line.lstrip().startswith("#"):
            if is_adjacent:
                yield line
        elif is_adjacent := bool(line.strip()) and _indent(line) < depth:
            depth = _indent(line)
            yield line


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
