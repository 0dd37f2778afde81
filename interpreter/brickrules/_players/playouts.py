"""Plays a game on from its current choice, again and again, with dice of its own."""

from __future__ import annotations

import contextlib
import copy
import functools
import random
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from brickdsl.declarations import GAME
from brickdsl.diagnostics import RulesError
from brickdsl.values import Pool
from brickrules._runtime.choices import Choice
from brickrules._runtime.decisions import AskAgain, DecisionSource, SeededDecisions
from brickrules._runtime.things import Thing
from brickrules._session.game_runner import GameRunner
from brickrules._session.typed_steps import builder_for, typed_step

Policy = Callable[[Choice], int]

# A playout to the end is cut off after so many turns, and counts as a draw.
_MOST_TURNS = 300


class Outcome(NamedTuple):
    """`result` is 1, 0 or -1 for the searching side, and 0 too if the game is not over.

    If the rules fail, it is -1 with no `winner`: `compare_options` then avoids the option, and
    `TreeSearch`, which scores every side's choices, counts it as nobody's win.
    """

    result: int
    evaluation: float
    winner: Thing | None
    is_over: bool


class Playouts(DecisionSource):
    """Each playout restores the turn's snapshot, and gives the turn's answers so far again.

    Its dice depend on its number and the turn, so playouts of one number meet the same luck.
    """

    def __init__(self, runner: GameRunner, side: Thing) -> None:
        self.game, self.side = copy.copy(runner.game), side
        self._turn, self._answers = runner.turns[-1], tuple(runner.turn_answers)
        # The game's dice come from the seed and a number alone, so these never repeat them.
        self._salt = f"trial/{runner.log.seed}/{len(runner.log.answers)}"
        evaluation = self.game.world.decls.game.evaluation
        self._evaluate = evaluation and self.game.world.linker.compiled(evaluation)
        self.has_evaluation = evaluation is not None
        # A count of the work done so far, which is the same on every machine.
        self.work = 0
        # Whether the current playout has rolled any dice, and its choices in its current turn.
        self.has_rolled = False
        self._choices: list[int] = []
        self._start_key: Hashable = None

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """Playouts run inside this, which leaves the real game as it was."""
        world = self.game.world
        made = world.effects.made.copy()
        try:
            with world.recorder.aside(), world.supposing(self):
                yield
        finally:
            world.effects.made = made

    def evaluate(self) -> float:
        return float(self._evaluate(self.side)) if self._evaluate else 0.0

    def play(self, number: int, policy: Policy, turns: int | None = None) -> Outcome:
        """`policy` answers every choice from the current one on. `turns` includes this one."""
        game, self._policy = self.game, policy
        self._next, self.has_rolled = 0, False
        # Until the current choice, menus must ask exactly where they did in the real game.
        self.follows_prefer = False
        self.random = random.Random(f"{self._salt}/{number}/choices")
        game.go_back(self._turn.start)
        try:
            for turn in range(turns or _MOST_TURNS):
                self._dice, self._choices = SeededDecisions(f"{self._salt}/{number}/{turn}"), []
                self._start_key = None if turn else "first"
                self.work += len(game.world.state.things)
                if not turn and self._turn.side is None:
                    game.set_up()
                elif side := game.next_side():
                    game.take_turn(side)
                if game.ending:
                    break
            evaluation = self.evaluate()
        except RulesError:
            # The real game reports it, if it ever gets there.
            return Outcome(-1, 0.0, None, is_over=False)
        name = game.ending and game.ending.winner
        winner = next((side for side in game.sides if game.name_of(side) == name), None)
        result = 0 if winner is None else 1 if winner is self.side else -1
        is_over = game.ending is not None and game.ending.outcome != "capped"
        return Outcome(result, evaluation, winner, is_over)

    @functools.cached_property
    def _round_matters(self) -> bool:
        summaries = self.game.world.checked.summaries()
        return any(("state", "round") in summary.uses for _, summary in summaries)

    def position_key(self) -> Hashable:
        """Equal for two choices that the game goes on from in the same way."""
        if self._start_key is None:
            # The state at a turn's first choice stands for all that came before it.
            world = self.game.world
            self.work += 3 * len(world.state.things)
            things = [_state_of(thing) for thing in world.state.things]
            self._start_key = (
                self.game.waiting_sides(),
                self._round_matters and self.game.round,
                *things,
            )
        return self._start_key, *self._choices

    def faces(self, pool: Pool) -> Sequence[int]:
        if (given := self._given(None)) is not None:
            return given  # type: ignore[no-any-return]
        self.has_rolled = True
        self.work += 2
        return self._dice.faces(pool)

    def choose(self, choice: Choice) -> int:
        self.work += 10 + len(choice.shortlist) + len(self.game.world.state.things) // 2
        if (given := self._given(choice)) is not None:
            return int(given)
        self.follows_prefer = True
        self._choices.append(place := self._policy(choice))
        return place

    def _given(self, choice: Choice | None) -> Any:
        """The real game's answer, until they run out. The game master's steps are done again."""
        while self._next < len(self._answers):
            answer = self._answers[self._next]
            self._next += 1
            if not isinstance(answer, str):
                return answer
            with contextlib.suppress(RulesError):
                builder_for(self.game.world).run(typed_step(answer))
                if choice and choice.offer:
                    raise AskAgain
        return None


def _state_of(thing: Thing) -> Hashable:
    values, prototype = thing.__dict__, thing.prototype
    count = prototype.slots["round"] if prototype.id == GAME else None
    slots = ("at", "holder", *prototype.state_slots)
    return prototype, thing.serial, *[_plain(values[slot]) for slot in slots if slot != count]


def _plain(value: Any) -> Hashable:
    if value.__class__ is tuple:
        return tuple(map(_plain, value))
    return (Thing, value.serial) if value.__class__ is Thing else value
