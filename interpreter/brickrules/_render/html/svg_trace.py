"""Positions a trace's text and branches for an SVG, so that any monospace font lines up."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from brickrules._trace.line_layout import Line, cells, lay_out

# Narrow enough to be read when a phone shrinks it to fit.
_COLUMNS, _CELL, _ROW, _MARGIN = 46, 9, 22, 12
# Relative moves from the top middle of a cell.
_STROKES = {
    "│": f"v{_ROW}",
    "├": f"v{_ROW}m0 -{_ROW // 2}h{_CELL + 4}",
    "└": f"v{_ROW // 2}h{_CELL + 4}",
}


class TextRun(NamedTuple):
    text: str
    style: str
    x: int
    y: int
    width: int


class SvgLayout(NamedTuple):
    width: int
    height: int
    runs: list[TextRun]
    branches: str


def lay_out_svg(lines: Iterable[Line]) -> SvgLayout:
    runs, strokes, top, widest = [], [], _MARGIN, _COLUMNS
    for row in lay_out(lines, _COLUMNS):
        column = 0
        for style, pieces in groupby(row, key=lambda piece: piece[1]):
            text = "".join(piece for piece, _ in pieces)
            left = _MARGIN + _CELL * (column + len(text) - len(text.lstrip()))
            if style == "branch":
                strokes += [
                    f"M{_MARGIN + _CELL * (column + at) + _CELL / 2} {top}{_STROKES[character]}"
                    for at, character in enumerate(text)
                    if character in _STROKES
                ]
            elif shown := text.strip():
                runs.append(TextRun(shown, style, left, top + 16, _CELL * cells(shown)))
            column += cells(text)
        top, widest = top + _ROW, max(widest, column)
    return SvgLayout(2 * _MARGIN + _CELL * widest, top + _MARGIN, runs, "".join(strokes))
