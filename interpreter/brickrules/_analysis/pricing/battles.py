"""Plays pairs of armies against each other on the open field, once from each end."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from brickdsl.declarations import Recipe
from brickdsl.diagnostics import Diagnostic, RulesError
from brickrules._players.computer import Batch, ComputerDecisions
from brickrules._ruleset.load import Ruleset
from brickrules._runtime.decisions import DecisionSource, SeededDecisions
from brickrules._session.game_loop import GameLoop
from brickrules._session.game_setup import GameSetup
from brickrules._world.builder import WorldBuilder

SIDES = ("red", "blue")


@dataclass(frozen=True)
class BattleTerms:
    """Without `keeps_limits`, the game's limits on a whole army are not applied."""

    ruleset: Ruleset
    settings: Mapping[str, object]
    seed: int
    keeps_limits: bool = True

    def setup(self, armies: Sequence[str]) -> GameSetup:
        return GameSetup(
            self.ruleset, "", self.settings, armies=dict(zip(SIDES, armies, strict=True))
        )


class Pairing(NamedTuple):
    """Two armies, each typed as for `--army`. The number picks the dice."""

    number: int
    armies: tuple[str, str]


class BattleRunner:
    """Plays every battle in one world, so that each rule is linked only once."""

    def __init__(self, terms: BattleTerms, any_army: str) -> None:
        self._terms = terms
        self._game = GameLoop(terms.setup((any_army, any_army)), DecisionSource())
        self._empty = self._game.position()

    def require_legal(self, recipe: Recipe) -> None:
        """Builds it alone, so that an error points at the recipe as it was typed."""
        self._game.go_back(self._empty)
        self._game.world.decisions = SeededDecisions(self._terms.seed)
        builder = WorldBuilder(self._game.world)
        builder.cast(recipe)
        builder.finish()

    def faults(self, armies: Sequence[str], keeps_limits: bool) -> Sequence[Diagnostic]:
        """Why these armies cannot take the field, if they cannot."""
        try:
            setup = self._terms.setup(armies)
            self._deploy(setup, SeededDecisions(self._terms.seed), keeps_limits)
        except RulesError as error:
            return error.diagnostics
        return ()

    def _deploy(self, setup: GameSetup, decisions: DecisionSource, keeps_limits: bool) -> None:
        game = self._game
        game.go_back(self._empty)
        game.scenario, game.world.decisions = setup.scenario, decisions
        game.deploy(keeps_limits)

    def scores(self, pairing: Pairing) -> tuple[float, ...]:
        """The first army's score from each end: 1 for a win, and a half if nobody wins."""
        first, second = pairing.armies
        as_red = self._play((first, second), pairing.number)
        return as_red, 1 - self._play((second, first), pairing.number)

    def _play(self, armies: Sequence[str], number: int) -> float:
        game, terms = self._game, self._terms
        setup = terms.setup(armies)
        try:
            decisions = ComputerDecisions(game, Batch(setup, terms.seed), number)
            self._deploy(setup, decisions, terms.keeps_limits)
            game.set_up()
            while side := game.next_side():
                game.take_turn(side)
        except RulesError as error:
            where = f"this happened in a battle of {armies[0]} against {armies[1]}"
            note = Diagnostic(where, severity="note", code="in-game")
            raise RulesError([*error.diagnostics, note]) from None
        assert game.ending
        return {SIDES[0]: 1.0, SIDES[1]: 0.0}.get(game.ending.winner or "", 0.5)


def play_pairings(
    terms: BattleTerms, pairings: Sequence[Pairing]
) -> list[tuple[float, ...]] | tuple[Diagnostic, ...]:
    """One task for a worker. Gives each pairing's scores, or the errors of the first to fail."""
    runner = BattleRunner(terms, pairings[0].armies[0])
    try:
        return [runner.scores(pairing) for pairing in pairings]
    except RulesError as error:
        return tuple(error.diagnostics)
