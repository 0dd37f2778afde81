"""A saved or simulated game, turn by turn."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from brickdsl.diagnostics import Diagnostic, RulesError
from brickrules._players.computer import Batch, runner_for
from brickrules._session.game_runner import GameRunner
from brickrules._session.history import Detail, lines_of
from brickrules._session.saved_game import GameLog, LogError, open_log
from brickrules._session.views import View, ViewBuilder
from brickrules._trace.line_layout import Line, plain_text


@dataclass(frozen=True)
class Turn:
    """The setup has round 0 and no side. `view` is the position after the turn."""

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
            "objectives": self.view.to_json()["objectives"],
        }


@dataclass(frozen=True)
class Replay:
    """`outcome` is win, draw, capped or unfinished. `str()` tells every turn as plain text."""

    outcome: str
    winner: str | None
    rounds: int
    # Why it ended. None if it has not, or if the rules do not say.
    reason: str | None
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
        return plain_text([*self._log.setup.overrides.lines(), *turns, Line("say", self._verdict)])

    def to_json(self) -> dict[str, Any]:
        setup = self._log.setup
        return {
            "ruleset": setup.ruleset.name,
            "scenario": setup.scenario_id or None,
            **setup.overrides.to_json(),
            "outcome": self.outcome,
            "winner": self.winner,
            "rounds": self.rounds,
            "reason": self.reason,
            "turns": [turn.to_json() for turn in self._turns],
            "diagnostics": [fault.to_json() for fault in self._faults],
        }


def replay(file: str | os.PathLike[str], *, detail: Detail = "trace") -> Replay:
    """Tells a saved game again, under the rules that it was played with. It changes no file.

    A `detail` of "brief" leaves out the workings, and "all" adds every rule that was consulted.
    """
    log = open_log(Path(file))
    runner = GameRunner(log, traced=True)
    runner.pauses_at = lambda _: True
    about = str(file) + ", whose unfinished last line is left out" * log.was_cut_off
    return _run_through(runner, about, detail)


def replay_from_batch(batch: Batch, number: int, detail: Detail = "trace") -> Replay:
    runner = runner_for(batch, number, traced=True)
    return _run_through(runner, f"game {number} of seed {batch.seed}", detail, batch.strict)


def _run_through(runner: GameRunner, about: str, detail: Detail, strict: bool = False) -> Replay:
    game, viewer = runner.game, ViewBuilder(runner.game)
    turns: list[Turn] = []
    faults: tuple[Diagnostic, ...] = ()

    def note_turn() -> None:
        if len(turns) < len(runner.turns):
            turn = runner.turns[-1]
            lines = lines_of(runner, turn, detail)
            turns.append(Turn(turn.round, turn.side, turn.heading, lines, viewer.view()))

    def after_turn() -> None:
        note_turn()
        if strict and game.round:
            with game.world.running(undo=False):
                game.check_invariants()

    runner.after_turn = after_turn
    try:
        runner.advance()
        note_turn()
    except RulesError as error:
        if isinstance(error, LogError) or not game.sides:
            raise
        faults, game.ending = error.diagnostics, None
        note_turn()
    stops = "The rules failed" if faults else "The game is unfinished, and stops"
    verdict = str(game.ending or f"{stops} in round {game.round}.")
    outcome, winner, rounds, reason = game.ending or ("unfinished", None, game.round, "")
    return Replay(
        outcome, winner, rounds, reason or None, turns, verdict, about, faults, runner.log
    )
