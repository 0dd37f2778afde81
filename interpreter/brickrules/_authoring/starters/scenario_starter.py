"""Starters for a scenario, and for an army with a scenario that fields it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from brickdsl.declarations import SIDE, Army, Example, Map, Marker, Recipe, Scenario
from brickdsl.diagnostics import RulesError, as_id, refusal
from brickrules._authoring import recipe_search
from brickrules._authoring import yaml_writer as y
from brickrules._authoring.append_declarations import Sections
from brickrules._authoring.declarations_to_yaml import (
    map_lines,
    mapping_lines,
    objective_lines,
    recipe_text,
    side_lines,
)
from brickrules._authoring.dry_run import DryRun, example_code, new_example, unique_name
from brickrules._authoring.starters.starter import Starter, SuggestedCommand
from brickrules._ruleset.load import Ruleset, declarations_of, new_world
from brickrules._runtime.decisions import SeededDecisions
from brickrules._world.builder import WorldBuilder

_RECRUITS = "One recipe a line. NAME = in front names a recruit, and a number repeats it."


class ScenarioStarter(Starter):
    def __init__(self, ruleset: Ruleset, id: str, copy: Scenario | None) -> None:
        super().__init__(ruleset, id)
        self.scenario = copy or _legal_scenarios(ruleset)[0]
        self.scenario_id = id
        self.text = (copy and copy.text) or "Say here who meets, and why."

    def sections(self) -> Sections:
        return {"scenarios": self._scenario_lines(self.text, {})}

    def _scenario_lines(self, text: str, armies: dict[str, str]) -> y.Lines:
        scenario, sides = self.scenario, []
        for name, army in scenario.sides.items():
            own = armies.get(name)
            sides += [f"{name}: {own}"] if own else side_lines(name, army, self.decls)
        about_map = "A dot is open ground. A side's recruits fill its letter in reading order."
        body = [
            *y.folded("text", text),
            *y.comment("The game stops after this many rounds."),
            f"rounds: {scenario.rounds}",
            *mapping_lines("settings", scenario.settings),
            *y.comment("Each side has the name of an army, or a list of recipes."),
            *y.under("sides", sides),
            *(y.comment(about_map) if scenario.map else []),
            *map_lines(scenario.map),
            *objective_lines(scenario, self.decls),
        ]
        return y.under(self.scenario_id, body)

    def example(self, extended: Ruleset) -> Example:
        example = new_example(declarations_of(extended), self.example_id, scenario=self.scenario_id)
        dry_run = DryRun(extended, example)
        counts = [f"count({as_id(side)}.items)" for side in self.scenario.sides]
        return dry_run.completed([*map(dry_run.assertion_for, counts)])

    def commands(self, extended: Ruleset) -> list[SuggestedCommand]:
        return [("play", self.scenario_id), ("simulate", self.scenario_id, "--games", "20")]


class ArmyStarter(ScenarioStarter):
    def __init__(self, ruleset: Ruleset, id: str, copy: Army | None) -> None:
        super().__init__(ruleset, id, None)
        self.text = (copy and copy.text) or "Say here who they are."
        self.scenario_id = unique_name(f"{id}-battle", self.decls.scenarios)
        self.side = next(iter(self.scenario.sides))
        self.army = copy or self.scenario.sides[self.side]
        if copy:
            self.scenario, self.side = self._battle_for(copy)

    def _battle_for(self, army: Army) -> tuple[Scenario, str]:
        places = [(model, side) for model in _legal_scenarios(self.ruleset) for side in model.sides]
        places.sort(key=lambda place: place[0].sides[place[1]].span != army.span)
        battles = [(replace(s, sides=s.sides | {side: army}), side) for s, side in places]
        battles += [(_face_to_face(self.ruleset, army), "red")]
        return next((b for b in battles if _deploys(self.ruleset, b[0])), battles[0])

    def sections(self) -> Sections:
        army = [
            *y.folded("text", self.text),
            *mapping_lines("state", self.army.state),
            *y.comment(_RECRUITS),
            *y.block_list("recruits", map(recipe_text, self.army.recruits)),
        ]
        battle = self._scenario_lines("A battle to try the army in.", {self.side: self.id})
        return {"armies": y.under(self.id, army), "scenarios": battle}


def _legal_scenarios(ruleset: Ruleset) -> list[Scenario]:
    """Scenarios that are legal under these rules, the default first."""
    decls = declarations_of(ruleset)
    if SIDE not in decls.kinds:
        mend = "add a game section first, which says how a turn goes"
        raise refusal(
            f"{decls.title} has no sides, and so no armies or scenarios", mend=mend, code="no-sides"
        )
    known = sorted(decls.scenarios.values(), key=lambda found: found.id != decls.game.scenario)
    if legal := [scenario for scenario in known if _deploys(ruleset, scenario)]:
        return legal
    for scenario in _generated_scenarios(ruleset):
        if _deploys(ruleset, scenario):
            return [scenario]
    mend = "write the first one by hand, under scenarios:"
    raise refusal(f"{decls.title} has no legal army to start from", mend=mend, code="no-legal-army")


def _generated_scenarios(ruleset: Ruleset) -> Iterator[Scenario]:
    decls = declarations_of(ruleset)
    yield from (_face_to_face(ruleset, army) for army in decls.armies.values())
    holds = decls.kinds[SIDE].holds
    entries = sorted(decls.entries.values(), key=lambda entry: entry.kind not in holds)
    bare = [Recipe(e.id, e.span) for e in entries if not decls.kinds[e.kind].bearer]
    for recipe in (*decls.game.roster, *bare):
        if recipe_search.is_legal(ruleset, recipe):
            army = Army(id="", span=recipe.span, layer=decls.layers[-1], title="")
            yield _face_to_face(ruleset, replace(army, recruits=(replace(recipe, name=""),)))


def _face_to_face(ruleset: Ruleset, army: Army) -> Scenario:
    """A scenario of the army against a copy of itself, on an empty map."""
    span = example_code("").span
    rows = ("r......b",) * max(1, sum(recipe.count for recipe in army.recruits))
    board = Map(rows, {"r": Marker(span, "red"), "b": Marker(span, "blue")}, span)
    rival = replace(army, id="", recruits=tuple(replace(r, name="") for r in army.recruits))
    sides, layer = {"red": army, "blue": rival}, declarations_of(ruleset).layers[-1]
    return Scenario(id="", span=span, layer=layer, title="", sides=sides, map=board)


def _deploys(ruleset: Ruleset, scenario: Scenario) -> bool:
    names = [as_id(r.name) for army in scenario.sides.values() for r in army.recruits if r.name]
    builder = WorldBuilder(new_world(ruleset, SeededDecisions(0), scenario.settings))
    try:
        builder.deploy(scenario)
        builder.finish()
    except RulesError:
        return False
    return len(names) == len(set(names))
