"""A whole game: its setup, its rounds of turns, and its end."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from brickdsl import limits
from brickdsl.code import Code
from brickdsl.declarations import SIDE
from brickdsl.diagnostics import Diagnostic, RulesError, listing, refusal
from brickrules._ruleset.load import new_world
from brickrules._ruleset.requests import read_settings
from brickrules._runtime import release_1_behavior
from brickrules._runtime.decisions import DecisionSource
from brickrules._runtime.game_state import Snapshot
from brickrules._runtime.library import plural
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import words
from brickrules._session.game_setup import GameSetup
from brickrules._world.builder import WorldBuilder

_USUAL_THINGS = 100


class Ending(NamedTuple):
    outcome: Literal["win", "draw", "capped"]
    winner: str | None
    rounds: int
    # Why it ended. Empty if the rules do not say.
    reason: str = ""

    def __str__(self) -> str:
        if self.outcome == "capped":
            return f"Nobody has won after {plural(self.rounds, 'round')}, which is the cap."
        result = f"Victory for {self.winner}" if self.winner else "A draw"
        return f"{result} in round {self.rounds}{self.reason and ': '}{self.reason}."


class Position(NamedTuple):
    """A game between two turns."""

    snapshot: Snapshot
    round: int
    waiting: tuple[Thing, ...]
    turns_in_round: int


def _is_in_play(thing: Thing | None) -> bool:
    return thing is not None and not thing.gone


class GameLoop:
    """`deploy`, then `set_up`, then `take_turn` for each `next_side` until there is none."""

    def __init__(self, setup: GameSetup, decisions: DecisionSource) -> None:
        self.scenario, self._rules = setup.scenario, setup.decls.game
        settings = self.scenario.settings | read_settings(setup.decls, setup.settings)
        self.world = new_world(setup.ruleset, decisions, settings)
        if setup.engine == 1:
            self.world.linker.namespace |= release_1_behavior.OVERRIDES
        self.sides: dict[Thing, str] = {}
        self.objectives: tuple[Thing, ...] = ()
        self.round = self._deployed = self._turns_in_round = 0
        self.ending: Ending | None = None
        self._waiting: tuple[Thing, ...] = ()

    def position(self) -> Position:
        return Position(
            self.world.state.snapshot(), self.round, self._waiting, self._turns_in_round
        )

    def waiting_sides(self) -> tuple[int, ...]:
        """The numbers of the sides that have yet to take their turn in this round."""
        return tuple(side.serial for side in self._waiting if side is not None)

    def go_back(self, position: Position) -> None:
        self.world.state.restore(position.snapshot)
        self.round, self._waiting, self.ending = position.round, position.waiting, None
        self._turns_in_round = position.turns_in_round

    def deploy(self, keeps_limits: bool = True) -> None:
        """Until this is done there are no `sides`, so no player is asked anything."""
        self.sides = {}
        builder = WorldBuilder(self.world)
        builder.deploy(self.scenario, keeps_limits)
        builder.finish()
        self.sides = {side: name for name, side in builder.sides.items()}
        self.objectives = tuple(builder.objectives)
        # A turn's work grows as the square of the armies, since each figure looks at every other.
        self._deployed = len(self.world.state.things)
        scale = min(max(1, self._deployed // _USUAL_THINGS) ** 2, limits.LARGE_BATTLE_SCALE)
        self.world.budget.action_steps = limits.ACTION_STEPS * scale

    def set_up(self, traced: bool = False) -> None:
        self._run(self._rules.setup, traced=traced)

    def next_side(self) -> Thing | None:
        """Whose turn it is, in a new round if need be. None once the game has its `ending`."""
        world = self.world
        while not self.ending:
            while self._waiting:
                side, self._waiting = self._waiting[0], self._waiting[1:]
                if side is not None and not side.gone:
                    return side
            if self.round >= self.scenario.rounds:
                self.ending = Ending("capped", None, self.round, "the rounds ran out")
            else:
                self.round, self._turns_in_round = self.round + 1, 0
                world.state.set_up(world.game, "", {"round": self.round})
                order = self._rules.order
                self._waiting = self._run(order) if order else world.state.every(SIDE)
                if self._rules.ready:
                    # With nobody ready, the first side passes, so that the round still ends.
                    self._waiting = self._from_first_ready(self._waiting) or self._waiting[:1]
        return None

    def take_turn(self, side: Thing, traced: bool = False) -> None:
        rules = self._rules
        if not rules.ready or self._run(rules.ready, side):
            self._run(rules.turn, side, traced=traced)
            if rules.after_turn and not side.gone:
                self._run(rules.after_turn, side, traced=traced)
        if rules.ready:
            self._count_turn(rules.ready)
            self._waiting = self._from_first_ready((*self._waiting, side))
        is_last_turn = False
        has_round_end = rules.round_end or rules.after_round or rules.ends_after_round
        if has_round_end and not any(map(_is_in_play, self._waiting)):
            self._run(rules.round_end, traced=traced)
            self._run(rules.after_round, traced=traced)
            is_last_turn = bool(rules.ends_after_round) and self.round >= self._run(
                rules.ends_after_round
            )
        if self.objectives and (victories := self._victories()):
            winner = next(iter(victories)) if len(victories) == 1 else None
            self._end(winner, listing(victories.values()))
        elif is_last_turn or self._run(rules.over):
            winner = self._run(rules.winner)
            usual = "the last round is over" * is_last_turn
            self._end(winner, self._text(rules.reason, winner) or usual)

    def _end(self, winner: Thing | None, reason: str) -> None:
        name = None if winner is None else self.name_of(winner)
        self.ending = Ending("draw" if name is None else "win", name, self.round, reason)

    def _victories(self) -> dict[Thing, str]:
        """The sides that have met a `victory` of the scenario or its objectives, and how."""
        found: dict[Thing, str] = {}
        for objective in filter(_is_in_play, self.objectives):
            for name, (when, says) in objective.prototype.kind.victory.items():
                for side in filter(_is_in_play, self.sides):
                    if side not in found and self._run(when, objective, side):
                        found[side] = self._text(says, objective, side) or f"{side.name} {name}"
        return found

    def _text(self, template: Code | None, *values: Any) -> str:
        return " ".join(words(self._run(template, *values) or "").split()).rstrip(".")

    def _from_first_ready(self, sides: tuple[Thing, ...]) -> tuple[Thing, ...]:
        """The same circle of sides, starting at one that is ready. Empty if none is."""
        for place, side in enumerate(sides):
            if _is_in_play(side) and self._run(self._rules.ready, side):
                return sides[place:] + sides[:place]
        return ()

    def _count_turn(self, ready: Code) -> None:
        self._turns_in_round += 1
        if self._turns_in_round > limits.TURNS_IN_ROUND:
            message = f"round {self.round} passes the limit of {limits.TURNS_IN_ROUND:,} turns"
            mend = "each turn must use something up, so that in the end no side is ready"
            raise refusal(message, ready.span, mend, code="past-limit")

    def name_of(self, side: Thing) -> str:
        """Its name in the scenario, even if the rules have renamed it since."""
        return self.sides.get(side, side.name)

    def check_invariants(self) -> None:
        for name, condition in self._rules.invariants.items():
            if not self.world.linker.compiled(condition)():
                message = f'the invariant "{name}" does not hold in round {self.round}'
                raise refusal(
                    message, condition.span, "mend the rule that broke it", code="invariant-broken"
                )

    def _run(self, code: Code | None, *values: Any, traced: bool = False) -> Any:
        try:
            with self.world.running(undo=False):
                return self.world.linker.compiled(code, traced)(*values) if code else None
        except RulesError as error:
            if self._deployed < 2 * _USUAL_THINGS or " steps " not in error.diagnostics[0].message:
                raise
            size = f"the armies may be too large: they start with {self._deployed:,} things in play"
            mend = "split the battle into smaller ones"
            note = Diagnostic(size, self.scenario.span, mend, "note", code="large-battle")
            raise RulesError([*error.diagnostics, note]) from None
