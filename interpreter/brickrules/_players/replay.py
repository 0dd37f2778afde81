"""A saved or simulated game, turn by turn."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from brickdsl.diagnostics import Diagnostic, RulesError
from brickdsl.values import Pool
from brickrules._players.computer import Batch, ComputerDecisions
from brickrules._ruleset.requests import read_settings
from brickrules._runtime.choices import Choice
from brickrules._runtime.decisions import DecisionSource
from brickrules._runtime.value_text import as_json
from brickrules._session.history import Detail, lines_of
from brickrules._session.saved_game import GameLog, LogError, open_log
from brickrules._session.session import Sitting
from brickrules._session.views import View, ViewBuilder
from brickrules._trace.lines import Line, plain_text


@dataclass(frozen=True)
class Turn:
    """The setup has round 0 and no side. `view` is the table as the turn leaves it."""

    round: int
    side: str | None
    heading: str
    lines: list[Line]
    view: View

    def to_json(self) -> dict[str, Any]:
        return {
            "round": self.round,
            "side": self.side,
            "trace": [line.to_json() for line in self.lines],
            "sides": [side.to_json() for side in self.view.sides],
        }


@dataclass(frozen=True)
class Replay:
    """`outcome` is win, draw, capped or unfinished. `str()` tells every turn as plain text."""

    outcome: str
    winner: str | None
    rounds: int
    _turns: list[Turn] = field(repr=False)
    _verdict: str = field(repr=False)
    _subtitle: str = field(repr=False)
    # What stopped the game, if its rules failed.
    _faults: tuple[Diagnostic, ...] = field(repr=False)
    _log: GameLog = field(repr=False, compare=False)

    @property
    def _title(self) -> str:
        return f"{self._log.setup.decls.title}: {self._log.setup.scenario.title}"

    def __str__(self) -> str:
        turns = [Line("action", turn.heading, children=turn.lines) for turn in self._turns]
        return plain_text([*turns, Line("say", self._verdict)])

    def to_json(self) -> dict[str, Any]:
        setup = self._log.setup
        settings = read_settings(setup.decls, setup.settings)
        return {
            "ruleset": setup.ruleset.name,
            "scenario": setup.scenario_id,
            "settings": {name: as_json(value) for name, value in settings.items()},
            "outcome": self.outcome,
            "winner": self.winner,
            "rounds": self.rounds,
            "turns": [turn.to_json() for turn in self._turns],
            "diagnostics": [fault.to_json() for fault in self._faults],
        }


class _EndOfLog(Exception):
    pass


class _Nobody(DecisionSource):
    def faces(self, pool: Pool) -> Sequence[int]:
        raise _EndOfLog

    def choose(self, choice: Choice) -> int:
        raise _EndOfLog


def replay(file: str | os.PathLike[str], *, detail: Detail = "trace") -> Replay:
    """Tells a saved game again, under the rules that it was played with. It changes no file.

    A `detail` of "brief" leaves out the workings, and "all" adds every rule that was consulted.
    """
    log = open_log(Path(file))
    sitting = Sitting(log)
    sitting.computer = _Nobody()
    about = str(file) + ", whose unfinished last line is left out" * log.was_cut_off
    return _watch(sitting, about, detail)


def replay_from_batch(batch: Batch, number: int, detail: Detail = "trace") -> Replay:
    sitting = Sitting(GameLog(batch.setup, batch.seed))
    sitting.computer = ComputerDecisions(sitting.game, batch, number)
    return _watch(sitting, f"game {number} of seed {batch.seed}", detail, batch.strict)


def _watch(sitting: Sitting, about: str, detail: Detail, strict: bool = False) -> Replay:
    game, viewer = sitting.game, ViewBuilder(sitting.game)
    turns: list[Turn] = []
    faults: tuple[Diagnostic, ...] = ()

    def note_turn() -> None:
        if len(turns) < len(sitting.turns):
            turn = sitting.turns[-1]
            lines = lines_of(sitting, turn, detail)
            turns.append(Turn(turn.round, turn.side, turn.heading, lines, viewer.view()))

    def after_turn() -> None:
        note_turn()
        if strict and game.round:
            with game.world.running(undo=False):
                game.check_invariants()

    try:
        sitting.run(after_turn)
    except _EndOfLog:
        note_turn()
    except RulesError as error:
        if isinstance(error, LogError) or not game.sides:
            raise
        faults, game.ending = error.diagnostics, None
        note_turn()
    stops = "The rules failed" if faults else "The game is unfinished, and stops"
    verdict = str(game.ending or f"{stops} in round {game.round}.")
    outcome, winner, rounds = game.ending or ("unfinished", None, game.round)
    return Replay(outcome, winner, rounds, turns, verdict, about, faults, sitting.log)
