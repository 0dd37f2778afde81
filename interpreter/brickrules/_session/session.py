"""The public way to play: a game that is asked for its options, and is given an answer."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from brickdsl.diagnostics import refusal
from brickrules._atomic_write import write_file
from brickrules._session.game_runner import GameRunner
from brickrules._session.questions import Option, Question, describe_question, read_reply
from brickrules._session.saved_game import SUFFIX, is_log
from brickrules._session.views import ViewBuilder
from brickrules._user_paths import user_path


class Session:
    """A game that stands at one decision. Its methods return at once, and start no thread."""

    def __init__(self, runner: GameRunner, lock: AbstractContextManager[Any] | None = None) -> None:
        self._runner = runner
        # Copies share one world, so they take turns with it.
        self._lock = lock or threading.RLock()
        self._pending: Question | None = None

    @contextmanager
    def _in_world(self) -> Iterator[GameRunner]:
        with self._lock:
            if not self._runner.owns_world:
                self._runner.advance()
            yield self._runner

    @property
    def pending(self) -> Question | None:
        """The question that is waiting, or None once the game is over."""
        if self._pending is None and self._runner.question:
            with self._in_world() as runner:
                self._pending = describe_question(runner)
        return self._pending

    @property
    def outcome(self) -> str:
        """win, draw, capped or unfinished."""
        ending = self._runner.game.ending
        return ending.outcome if ending else "unfinished"

    @property
    def winner(self) -> str | None:
        ending = self._runner.game.ending
        return ending.winner if ending else None

    @property
    def reason(self) -> str | None:
        """Why the game ended. None if it has not, or if the rules do not say."""
        ending = self._runner.game.ending
        return (ending.reason or None) if ending else None

    def answer(self, option: Option | int | str | Sequence[int | str] | None) -> None:
        """Takes one of the pending options, its number or its label; for a roll, the faces.

        With None, the computer chooses or rolls. Raises `RulesError` if the answer does not fit,
        or if the rules then fail, after which `undo` still works.
        """
        with self._in_world() as runner:
            if runner.question is None:
                raise refusal(
                    "no question is waiting",
                    mend="the game is over; undo() goes back",
                    code="no-question",
                )
            reply = read_reply(option, runner.question, lambda: self.pending)
            self._pending = None
            runner.answer(reply)

    def undo(self) -> bool:
        """Takes back the last answer that was not the computer's. False if there is none."""
        with self._lock:
            self._pending = None
            return self._runner.undo()

    def copy(self) -> Session:
        """A game at the same point, with the same dice to come, which goes its own way."""
        with self._lock:
            return Session(self._runner.copy(), self._lock)

    def view(self, side: str | None = None) -> dict[str, Any]:
        """The game as JSON data, for a side or an onlooker. Nothing is hidden from either."""
        sides = self._runner.log.setup.find_sides([side] if side else [])
        with self._in_world() as runner:
            seen = ViewBuilder(runner.game).view().to_json()
            now = {"round": runner.game.round, "turn": runner.turns[-1].side, "reason": self.reason}
            return {"side": sides[0] if len(sides) == 1 else None, **now, **seen}

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the game so far, for `resume`, `play` and `replay`."""
        file = user_path(path)
        if file.is_file() and not is_log(file):
            message = f"{file} is there already, and is not a saved game"
            raise refusal(
                message, mend=f"choose another name, such as game{SUFFIX}", code="file-exists"
            )
        write_file(file, self._runner.log.to_bytes())
