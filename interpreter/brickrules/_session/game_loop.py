"""A whole game: its setup, its rounds of turns, and its end."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from brickdsl import limits
from brickdsl.code import Code
from brickdsl.declarations import SIDE, Declarations, Scenario
from brickdsl.diagnostics import Diagnostic, RulesError, as_id, listing, refusal, suggest
from brickrules._queries.overrides import Overrides, read_overrides
from brickrules._ruleset.load import Ruleset, Target, declarations_of, load, new_world
from brickrules._ruleset.requests import find_id, read_settings
from brickrules._runtime import engine_1
from brickrules._runtime.decisions import DecisionSource
from brickrules._runtime.game_state import Snapshot
from brickrules._runtime.library import plural
from brickrules._runtime.things import Thing
from brickrules._session.typed_armies import army_texts, on_open_field, with_armies
from brickrules._world.builder import WorldBuilder

# Goes up with each release that runs the same rules and answers to a different result.
ENGINE = 2
_USUAL_THINGS = 100


@dataclass(frozen=True)
class GameSetup:
    """What is to be played. `settings` are as typed, and go on top of the scenario's own."""

    ruleset: Ruleset
    # Empty for a battle between `armies` on an open field.
    scenario_id: str
    settings: Mapping[str, object] = field(default_factory=dict)
    # The ruleset's name or path as it was typed, for the commands that we suggest.
    target: str = ""
    # An older saved game is run as the engine of its release ran it.
    engine: int = ENGINE
    # The recipes that were typed for each side, which replace the scenario's own.
    armies: Mapping[str, str] = field(default_factory=dict)

    @property
    def decls(self) -> Declarations:
        return declarations_of(self.ruleset)

    @cached_property
    def scenario(self) -> Scenario:
        if not self.scenario_id:
            return on_open_field(self.decls, self.armies)
        return with_armies(self.decls, self.decls.scenarios[self.scenario_id], self.armies)

    @property
    def name(self) -> str:
        return self.scenario_id or "battle"

    @property
    def overrides(self) -> Overrides:
        return read_overrides(self.ruleset, self.settings)._replace(armies=self.armies)

    def find_sides(self, names: Iterable[str]) -> tuple[str, ...]:
        """The sides that were meant, in the scenario's order. `all` and `none` will do too."""
        sides, found = self.scenario.sides, set[str]()
        known = {"all": list(sides), "none": []} | {as_id(side): [side] for side in sides}
        for name in names:
            if as_id(name) not in known:
                mend = suggest(name, sides, f"choose {listing([*sides, 'all', 'none'], 'or')}")
                raise refusal(f"{self.name} has no side {name}", mend=mend, code="unknown-name")
            found.update(known[as_id(name)])
        return tuple(side for side in sides if side in found)


def find_setup(
    ruleset: Target,
    scenario: str | None,
    settings: Mapping[str, object],
    armies: Mapping[str, object] = {},
) -> GameSetup:
    """`armies` has a recipe, or a list of them, for each side. With no scenario, they meet on an
    open field; with one, they replace its own.
    """
    rules = load(ruleset)
    decls = declarations_of(rules)
    if not decls.game.turn:
        mend = "add a game section with a turn, and a scenario"
        raise refusal(
            f"{decls.title} does not say how a whole game runs", mend=mend, code="no-game-section"
        )
    read_settings(decls, settings)
    texts, target = army_texts(armies), rules.name if ruleset is rules else str(ruleset)
    name = "" if texts and not scenario else _find_scenario(decls, scenario)
    return GameSetup(rules, name, dict(settings), target, armies=texts)


def _find_scenario(decls: Declarations, scenario: str | None) -> str:
    if not decls.scenarios:
        mend = "add a scenarios section that says who plays"
        raise refusal(f"{decls.title} has no scenario to play", mend=mend, code="no-scenario")
    name = scenario or decls.game.scenario
    if name is None and len(decls.scenarios) > 1:
        mend = f"name one: {listing(decls.scenarios, 'or')}"
        raise refusal(
            f"{decls.title} has no default scenario", mend=mend, code="no-default-scenario"
        )
    return find_id(name or next(iter(decls.scenarios)), decls.scenarios, "scenario", decls)


class Ending(NamedTuple):
    outcome: Literal["win", "draw", "capped"]
    winner: str | None
    rounds: int

    def __str__(self) -> str:
        if self.outcome == "capped":
            return f"Nobody has won after {plural(self.rounds, 'round')}, which is the cap."
        result = f"Victory for {self.winner}" if self.winner else "A draw"
        return f"{result} in round {self.rounds}."


class Position(NamedTuple):
    """A game between two turns."""

    snapshot: Snapshot
    round: int
    waiting: tuple[Thing, ...]


class GameLoop:
    """`deploy`, then `set_up`, then `take_turn` for each `next_side` until there is none."""

    def __init__(self, setup: GameSetup, decisions: DecisionSource) -> None:
        self.scenario, self._rules = setup.scenario, setup.decls.game
        settings = self.scenario.settings | read_settings(setup.decls, setup.settings)
        self.world = new_world(setup.ruleset, decisions, settings)
        if setup.engine == 1:
            self.world.linker.namespace |= engine_1.OVERRIDES
        self.sides: dict[Thing, str] = {}
        self.round = self._deployed = 0
        self.ending: Ending | None = None
        self._waiting: tuple[Thing, ...] = ()

    def position(self) -> Position:
        return Position(self.world.state.snapshot(), self.round, self._waiting)

    def waiting_sides(self) -> tuple[int, ...]:
        """The numbers of the sides that have yet to take their turn in this round."""
        return tuple(side.serial for side in self._waiting if side is not None)

    def go_back(self, position: Position) -> None:
        self.world.state.restore(position.snapshot)
        self.round, self._waiting, self.ending = position.round, position.waiting, None

    def deploy(self) -> None:
        """Until this is done there are no `sides`, so no player is asked anything."""
        self.sides = {}
        builder = WorldBuilder(self.world)
        builder.deploy(self.scenario)
        builder.finish()
        self.sides = {side: name for name, side in builder.sides.items()}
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
                self.ending = Ending("capped", None, self.round)
            else:
                self.round += 1
                world.state.set_up(world.game, "", {"round": self.round})
                order = self._rules.order
                self._waiting = self._run(order) if order else world.state.every(SIDE)
        return None

    def take_turn(self, side: Thing, traced: bool = False) -> None:
        self._run(self._rules.turn, side, traced=traced)
        if self._run(self._rules.over):
            winner = self._run(self._rules.winner)
            name = None if winner is None else self.name_of(winner)
            self.ending = Ending("draw" if name is None else "win", name, self.round)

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
