"""The tree of text lines that every trace is rendered from, and its layout in columns."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from brickdsl.declarations import Rule
from brickdsl.diagnostics import place_json

Sort = Literal["action", "say", "stat", "rule", "miss", "refusal", "roll", "choice", "change"]


@dataclass
class Line:
    """`amount` is a modifier's, such as `+1`. `note` is shown dimmed, after the text."""

    sort: Sort
    text: str
    amount: str = ""
    note: str = ""
    rule: Rule | None = None
    children: list[Line] = field(default_factory=list)

    @property
    def fork(self) -> str:
        """The name of the fork that added or changed this line's rule."""
        return self.rule.fork.name if self.rule and self.rule.fork else ""

    def to_json(self) -> dict[str, Any]:
        rule = self.rule and {
            "id": self.rule.id,
            "text": self.rule.text,
            "source": self.rule.source,
            "fork": self.fork or None,
            **place_json(self.rule.span),
        }
        return {
            "type": self.sort,
            "text": self.text,
            "amount": self.amount,
            "note": self.note,
            "rule": rule,
            "children": [child.to_json() for child in self.children],
        }


# One row of output: (text, style) pairs. A style is a `Sort`, `branch`, `note` or `fork`.
TextRow: TypeAlias = list[tuple[str, str]]

_NOTE_COLUMN = 34
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def all_lines(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        yield line
        yield from all_lines(line.children)


def printable(text: str) -> str:
    """Replaces control characters, such as terminal escapes, in text that an author wrote."""
    return _UNPRINTABLE.sub("\ufffd", text)


def plain_text(lines: Iterable[Line], width: int = 80) -> str:
    return "\n".join("".join(text for text, _ in row) for row in lay_out(lines, width))


def lay_out(lines: Iterable[Line], width: int) -> Iterator[TextRow]:
    for line in lines:
        yield from _wrapped_rows(line, "", "", width)


def _wrapped_rows(line: Line, branch: str, trunk: str, width: int) -> Iterator[TextRow]:
    amount = f"{line.amount:>2}  " if line.amount else ""
    hanging = trunk + ("│  " if line.children else "   ") + " " * (len(amount) - 3)
    row: TextRow = [(branch, "branch"), (amount, line.sort)]
    column = len(branch) + len(amount)
    fork = f"[{line.fork}]" if line.fork else ""
    for text, style in ((line.text, line.sort), (line.note, "note"), (fork, "fork")):
        gap = 0
        if text and style == "note":
            aligned = max(2, _NOTE_COLUMN - column if branch else width - column - cells(text))
            gap = aligned if column + aligned + cells(f"{text} {fork}".strip()) <= width else 2
        elif style == "fork":
            gap = 1
        for word in printable(text).split():
            if column + gap + cells(word) > width and column > len(hanging):
                yield row
                row, column, gap = [(hanging, "branch")], len(hanging), 0
            row.append((" " * gap + word, style))
            column, gap = column + gap + cells(word), 1
    yield row
    for child in line.children:
        is_last = child is line.children[-1]
        twig, stem = ("└─ ", "   ") if is_last else ("├─ ", "│  ")
        yield from _wrapped_rows(child, trunk + twig, trunk + stem, width)


def cells(text: str) -> int:
    """How many columns the text takes in a terminal, just as rich measures it."""
    if text.isascii():
        return len(text)
    # Imported late, since most traces never need it.
    from rich.cells import cell_len

    return cell_len(text)
