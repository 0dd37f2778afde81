"""Draws an explanation."""

from __future__ import annotations

from rich.console import Console

from brickrules._queries.explain import Explanation
from brickrules._render.terminal.console import echo, print_lines

_DICE_LISTED = 20


def print_explanation(out: Console, explanation: Explanation) -> None:
    print_lines(out, [*explanation._lines, *explanation._overrides.lines()])
    if explanation.seed is not None:
        again = f"--seed {explanation.seed}"
        if len(explanation.dice) <= _DICE_LISTED:
            again = f"--dice {','.join(map(str, explanation.dice))} or {again}"
        echo(out, f"To repeat this, add {again}", "dim")
