"""Draws what `prefer` gives away, and the best answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.console import Console
from rich.padding import Padding

from brickrules._render.terminal.console import echo, styled
from brickrules._render.text.best_play_text import best_play_sections

if TYPE_CHECKING:
    from brickrules._analysis.best_play.best_play import BestPlay


def print_best_play(out: Console, best: BestPlay) -> None:
    for section in best_play_sections(best):
        echo(out, f"\n{section.title}", "bold")
        for point in section.points:
            out.print(Padding(styled(point.text), (0, 0, 0, 2), expand=False))
            for detail in point.details:
                out.print(Padding(styled(detail, "dim"), (0, 0, 0, 6), expand=False))
