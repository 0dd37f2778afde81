"""Starts or resumes a session, with people and computer players in their seats."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from brickrules._players.thinking import thinking_players
from brickrules._ruleset.load import Target
from brickrules._ruleset.requests import several
from brickrules._session.game_runner import GameRunner
from brickrules._session.saved_game import GameLog, new_log, open_log
from brickrules._session.session import Session


def start(
    ruleset: Target,
    scenario: str | None = None,
    *,
    seed: int | None = None,
    settings: Mapping[str, object] = {},
    armies: Mapping[str, str | Sequence[str]] = {},
    people: str | Sequence[str] = "all",
    real_dice: bool = False,
    think: str | Sequence[str] = (),
    effort: int | None = None,
) -> Session:
    """Starts a game. It asks for the sides in `people`, and the computer plays the others.

    For the sides in `think`, the computer looks ahead, with `effort` playouts for each decision.
    `armies` has each side's recipes. With no scenario, they meet on an open field.
    """
    log = new_log(ruleset, scenario, settings, seed, armies)
    log.seat(log.setup.find_sides(several(people)), real_dice)
    return _session(log, think, effort)


def resume(
    path: str | os.PathLike[str], *, think: str | Sequence[str] = (), effort: int | None = None
) -> Session:
    """Goes on with a saved game, under its own rules and players. Only `save` changes the file."""
    log = open_log(Path(path))
    log.is_read_only = True
    return _session(log, think, effort)


def _session(log: GameLog, think: str | Sequence[str], effort: int | None) -> Session:
    runner = GameRunner(log)
    runner.players = thinking_players(log.setup.find_sides(several(think)), effort)
    runner.advance()
    return Session(runner)
