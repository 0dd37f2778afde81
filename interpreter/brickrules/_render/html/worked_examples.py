"""Runs the examples and lays out the scenarios, to show the rules at work."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from brickdsl.declarations import Declarations, Example, Rule, Scenario
from brickdsl.diagnostics import RulesError
from brickrules._queries.examples import run_example
from brickrules._render.html.templating import rules_in
from brickrules._ruleset.load import Ruleset, declarations_of
from brickrules._runtime.decisions import SeededDecisions
from brickrules._runtime.things import Thing
from brickrules._session.game_loop import GameLoop
from brickrules._session.game_setup import GameSetup
from brickrules._session.views import View, ViewBuilder
from brickrules._trace.events import ActionEvent
from brickrules._trace.line_layout import Line, all_lines
from brickrules._trace.rule_to_text import read_back

_LONGEST_FEATURED = 16


@dataclass
class WorkedExample:
    """`rules` are the ids of the rules that it illustrates. A featured example starts unfolded."""

    example: Example
    status: str
    lines: list[Line]
    rules: list[str]
    is_featured: bool = False


@dataclass
class ScenarioLayout:
    """Where a scenario cannot be set out, `problem` says why."""

    scenario: Scenario
    view: View | None
    problem: str = ""
    # Its own rules, each in words, and what a side must have done to win by its own `victory`.
    rules: dict[Rule, str] = field(default_factory=dict)
    victories: list[str] = field(default_factory=list)
    # Each as it is set, with no word of how far it has got.
    objectives: list[str] = field(default_factory=list)

    @property
    def rounds(self) -> int | None:
        """None for the usual limit, which is there only to stop the computer's games."""
        return None if self.scenario.rounds == Scenario.rounds else self.scenario.rounds


def examples_of(ruleset: Ruleset) -> dict[str, list[WorkedExample]]:
    """Grouped by the `source` of the rules that they illustrate."""
    decls = declarations_of(ruleset)
    groups: dict[str, list[WorkedExample]] = {}
    for example in decls.examples.values():
        result = run_example(ruleset, example)
        lines = result.lines
        # A generated prohibition, such as `drake.breath.uses`, illustrates its ability.
        named = [".".join(r.id.split(".")[:2]) for r in (*example.applies, *example.refused)]
        worked = WorkedExample(
            example, result.status, lines, named if result.status == "passed" else []
        )
        done = [event.action.source for event in result.events if isinstance(event, ActionEvent)]
        sources = [example.source, *_sources(named, decls), *done]
        sources += (rule.source for rule in rules_in(lines))
        groups.setdefault(next(filter(None, sources), ""), []).append(worked)
    for group in groups.values():
        best = max(group, key=_feature_score)
        best.is_featured = best.status == "passed" and bool(best.lines)
    unfiled = "Other examples" if len(groups) > 1 else ""
    ordered = sorted(groups, key=lambda source: (not source, source.lower()))
    return {source or unfiled: groups[source] for source in ordered}


def _sources(rules: list[str], decls: Declarations) -> list[str]:
    return [decls.rules[name].source for name in rules if name in decls.rules]


def _feature_score(worked: WorkedExample) -> tuple[bool, bool, bool, bool, int]:
    """One with no `given` can be followed without reading any code."""
    size = sum(1 for _ in all_lines(worked.lines))
    fits = 0 < size <= _LONGEST_FEATURED
    return (
        worked.status == "passed",
        fits,
        not worked.example.given,
        bool(worked.example.text),
        size if fits else -size,
    )


def _objective(thing: Thing) -> str:
    """`Objective for red: Survive 8 rounds`."""
    given = map(thing.get, thing.prototype.entry.parameters if thing.prototype.entry else ())
    sides = [one for one in given if isinstance(one, Thing) and one.prototype.is_side]
    whose = f" for {sides[0].name}" if len(sides) == 1 else ""
    return f"Objective{whose}: {thing.name}"


def scenarios_of(ruleset: Ruleset, ids: Iterable[str]) -> list[ScenarioLayout]:
    """The default comes first."""
    decls = declarations_of(ruleset)
    layouts = []
    for name in sorted(ids, key=lambda name: (name != decls.game.scenario, name)):
        try:
            game = GameLoop(GameSetup(ruleset, name), SeededDecisions(0))
            game.deploy()
            view = replace(ViewBuilder(game).view(), objectives=())
            aims = [_objective(one) for one in game.objectives if not one.prototype.kind.scenario]
            layouts.append(ScenarioLayout(decls.scenarios[name], view, objectives=aims))
        except RulesError as error:
            layouts.append(
                ScenarioLayout(decls.scenarios[name], None, error.diagnostics[0].message)
            )
        for kind in (kind for kind in decls.as_written.kinds.values() if kind.scenario == name):
            layouts[-1].victories = list(kind.victory)
            for rule in (decls.rules[id] for id in kind.rules):
                hooks = ruleset._program.checked.hooks[rule.id]
                readings = "; ".join(read_back(hook, decls) for hook in hooks)
                layouts[-1].rules[rule] = rule.text or f"{readings}."
    return layouts
