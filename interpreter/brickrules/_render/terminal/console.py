"""Creates the console, and makes an author's text safe to print on it."""

from __future__ import annotations

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from brickrules._trace.line_layout import Line, lay_out, printable

STYLES = {
    "action": "bold",
    "stat": "cyan",
    "rule": "green",
    "miss": "dim",
    "refusal": "red",
    "roll": "yellow",
    "choice": "blue",
    "change": "magenta",
    "branch": "dim",
    "note": "dim",
    "fork": "bold magenta",
}
# Traces stay readable in a wide window.
_WIDEST = 100


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Lets the command line handle it, which treats a closed pipe as success."""
        raise BrokenPipeError


def console(stderr: bool = False) -> Console:
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def styled(words: object, style: str = "") -> Text:
    """Styled text in which rich markup and control characters have no effect."""
    return Text(printable(str(words)), style=style)


def tree(lines: Iterable[Line], width: int) -> Text:
    drawn = Text()
    for row in lay_out(lines, width):
        if drawn:
            drawn.append("\n")
        for piece, style in row:
            drawn.append(piece, STYLES.get(style))
    return drawn


def print_lines(out: Console, lines: Iterable[Line]) -> None:
    if drawn := tree(lines, min(out.width, _WIDEST)):
        out.print(drawn, soft_wrap=True)


def echo(out: Console, words: object, style: str = "") -> None:
    out.print(styled(words, style))
