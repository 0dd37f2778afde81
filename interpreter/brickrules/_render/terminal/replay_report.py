"""Draws a whole game, turn by turn."""

from __future__ import annotations

from rich.console import Console

from brickrules._players.replay import Replay
from brickrules._render.terminal.board_drawing import draw_view
from brickrules._render.terminal.console import echo, print_lines, styled
from brickrules._trace.line_layout import Line


def print_replay(out: Console, replay: Replay) -> None:
    out.print(styled(replay._title, "bold") + styled(f", {replay._subtitle}", "not bold"))
    print_lines(out, replay._log.setup.overrides.lines())
    drawn = None
    for turn in replay._turns:
        if turn.lines:
            out.print()
            print_lines(out, [Line("action", turn.heading, children=turn.lines)])
        if turn.view != drawn:
            out.print()
            out.print(draw_view(turn.view, out.width), soft_wrap=True)
            drawn = turn.view
    echo(out, f"\n{replay._verdict}", "bold")
