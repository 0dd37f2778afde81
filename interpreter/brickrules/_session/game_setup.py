"""What is to be played: a ruleset, a scenario, settings and armies."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from brickdsl.declarations import Declarations, Scenario
from brickdsl.diagnostics import as_id, listing, refusal, suggest
from brickrules._queries.overrides import Overrides, read_overrides
from brickrules._ruleset.load import Ruleset, Target, declarations_of, load
from brickrules._ruleset.requests import find_id, read_settings
from brickrules._session.typed_armies import army_texts, on_open_field, with_armies

# Goes up with each release that runs the same rules and answers to a different result.
ENGINE = 2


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
    require_whole_game(decls)
    read_settings(decls, settings)
    texts, target = army_texts(armies), rules.name if ruleset is rules else str(ruleset)
    name = "" if texts and not scenario else _find_scenario(decls, scenario)
    return GameSetup(rules, name, dict(settings), target, armies=texts)


def require_whole_game(decls: Declarations) -> None:
    if not decls.game.turn:
        message = f"{decls.title} does not say how a whole game runs"
        mend = "add a game section with a turn, and a scenario"
        raise refusal(message, mend=mend, code="no-game-section")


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
