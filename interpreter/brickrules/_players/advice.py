"""What a search found about the options of one choice."""

from __future__ import annotations

from typing import NamedTuple


class OptionResult(NamedTuple):
    """`place` is among the choice's options. `wins` and `losses` count playouts that ended so."""

    place: int
    playouts: int
    wins: int
    losses: int
    # The mean change in the game's evaluation, if it has one.
    gain: float | None = None
    # 1, 0 or -1 if it certainly wins, draws or loses against best play.
    proven: int | None = None


class Advice(NamedTuple):
    """`findings` are best first, and the first is the pick."""

    findings: list[OptionResult]
    # How many turns each playout ran, or None if they ran to the end.
    turns: int | None = None
