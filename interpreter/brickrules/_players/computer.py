"""Games that the computer plays alone, each fixed by a seed and its number in the batch."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass

from brickdsl.values import Pool
from brickrules._players.thinking import thinking_players
from brickrules._runtime.choices import Choice
from brickrules._runtime.decisions import DecisionSource, SeededDecisions
from brickrules._session.game_loop import Ending, GameLoop, Position
from brickrules._session.game_runner import GameRunner
from brickrules._session.game_setup import GameSetup
from brickrules._session.saved_game import GameLog


@dataclass(frozen=True)
class Batch:
    """The sides in `at_random` choose blindly. `strict` checks the invariants at each choice."""

    setup: GameSetup
    seed: int
    at_random: tuple[str, ...] = ()
    strict: bool = False
    thinking: tuple[str, ...] = ()
    effort: int | None = None


class ComputerDecisions(SeededDecisions):
    """Random choices have a generator of their own, so that they do not change the dice."""

    def __init__(self, game: GameLoop, batch: Batch, number: int) -> None:
        super().__init__(f"{batch.seed}/{number}")
        self._game, self._batch = game, batch
        self._random = random.Random(f"{batch.seed}/{number}/choices").random
        self.follows_prefer = not (batch.at_random or batch.strict)

    def choose(self, choice: Choice) -> int:
        game, batch = self._game, self._batch
        if batch.strict and game.sides:
            game.check_invariants()
        if batch.at_random and game.sides.get(choice.side) in batch.at_random:
            return int(self._random() * len(choice.options))
        return choice.best()


class _RollDetector(DecisionSource):
    """Notes whether any die is rolled."""

    def __init__(self, decisions: DecisionSource) -> None:
        self._decisions, self.rolled = decisions, False

    def faces(self, pool: Pool) -> Sequence[int]:
        self.rolled = True
        return self._decisions.faces(pool)


class BatchRunner:
    """Plays one game after another in one world, and builds the armies only once if it can."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self.game = GameLoop(batch.setup, DecisionSource())
        self._empty = self.game.position()
        self._deployed: Position | None = None

    def play(self, number: int) -> Ending:
        if self._batch.thinking:
            return self._play_with_a_log(number)
        game, decisions = self.game, ComputerDecisions(self.game, self._batch, number)
        game.go_back(self._deployed or self._empty)
        if not self._deployed:
            watched = game.world.decisions = _RollDetector(decisions)
            game.deploy()
            self._deployed = None if watched.rolled else game.position()
        game.world.decisions = decisions
        game.set_up()
        while side := game.next_side():
            game.take_turn(side)
            if self._batch.strict:
                self._check_invariants()
        assert game.ending
        return game.ending

    def _play_with_a_log(self, number: int) -> Ending:
        """The thinking player needs each turn's snapshot and answers, which a runner keeps."""
        self.game.go_back(self._empty)
        runner = runner_for(self._batch, number, game=self.game)
        if self._batch.strict:
            runner.after_turn = self._check_invariants
        runner.advance()
        assert self.game.ending
        return self.game.ending

    def _check_invariants(self) -> None:
        with self.game.world.running(undo=False):
            self.game.check_invariants()


def runner_for(
    batch: Batch, number: int, traced: bool = False, game: GameLoop | None = None
) -> GameRunner:
    """A runner that plays one game of the batch, with the same dice as `BatchRunner`."""
    runner = GameRunner(GameLog(batch.setup, batch.seed), traced, game)
    runner.computer = ComputerDecisions(runner.game, batch, number)
    runner.players = thinking_players(batch.thinking, batch.effort)
    return runner
