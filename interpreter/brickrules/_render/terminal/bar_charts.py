"""Draws chances as bar charts."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from brickrules._render.terminal.console import styled
from brickrules._render.text.chart_data import Bar
from brickrules._render.text.percentages import percent

_LONGEST_BAR = 30
_LONGEST_LABEL = 30


def fitted(words: str, width: int, style: str = "") -> Text:
    """Padded, or cut short with dots."""
    cell = styled(words, style)
    if cell.cell_len > width:
        cell.truncate(max(1, width - 2))
        cell.append("..")
    cell.pad_right(width - cell.cell_len)
    return cell


def print_bars(out: Console, bars: Sequence[Bar], full: Fraction | None = None) -> None:
    """`full` is the chance that fills the width; otherwise the likeliest does."""
    width = min(_LONGEST_LABEL, max(cell_len(bar.label) for bar in bars))
    room = max(5, min(_LONGEST_BAR, out.width - width - 12))
    full = full or max(bar.chance for bar in bars) or Fraction(1)
    for bar in bars:
        length = round(room * bar.chance / full)
        row = styled("  ") + fitted(bar.label, width) + styled(f" {percent(bar.chance):>6}")
        if length or bar.note:
            row += styled("  ") + styled("█" * length, bar.style)
        if bar.note:
            fits = row.cell_len + room - length + 2 + len(bar.note) <= out.width
            row += styled(" " * (room - length + 2) if fits else "")
            row += Text("" if fits else "\n" + " " * (width + 5)) + styled(bar.note, "dim")
        out.print(row, soft_wrap=True)
