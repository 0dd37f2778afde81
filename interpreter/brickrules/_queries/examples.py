"""Runs a ruleset's examples, and finds the rules that none of them exercises."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field
from typing import Any, Literal

from brickdsl.check import CheckedExample, check_example
from brickdsl.checked import CheckedCode
from brickdsl.declarations import Declaration, Declarations, Example
from brickdsl.diagnostics import Diagnostic, Report, RulesError, listing, refusal, suggest
from brickdsl.syntax import tree as s
from brickrules._queries.side_advice import stranger_in
from brickrules._queries.why_not_applied import why_not_applied
from brickrules._ruleset.load import Ruleset, Target, declarations_of, load, new_world
from brickrules._ruleset.requests import several
from brickrules._runtime.decisions import ScriptedDecisions
from brickrules._runtime.value_text import words
from brickrules._trace.event_wording import render_trace
from brickrules._trace.events import ActionEvent, Event, abridged, walk
from brickrules._trace.line_layout import Line
from brickrules._trace.reasons import Facts
from brickrules._world.builder import IllegalBuild, WorldBuilder


@dataclass(frozen=True)
class ExampleResult:
    """`changed` is an inherited example that comes out differently in a fork."""

    example: Example
    status: Literal["passed", "failed", "changed"]
    problems: list[Diagnostic]
    events: list[Event]
    applied: set[str]

    @property
    def lines(self) -> list[Line]:
        return render_trace(self.events)

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.example.id,
            "status": self.status,
            "problems": [problem.to_json() for problem in self.problems],
            "trace": [line.to_json() for line in self.lines] if self.problems else [],
        }


@dataclass(frozen=True)
class Examples:
    """The ids of the examples that passed, failed, or were changed by a fork."""

    passed: tuple[str, ...]
    failed: tuple[str, ...]
    changed: tuple[str, ...]
    # The ruleset's own rules that no passing example made apply.
    unexercised: tuple[str, ...]
    _results: list[ExampleResult] = field(repr=False)
    _rules: int = field(repr=False)
    _ruleset: Ruleset = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "passed": len(self.passed),
            "failed": len(self.failed),
            "changed": len(self.changed),
            "examples": [result.to_json() for result in self._results],
            "coverage": {"rules": self._rules, "unexercised": list(self.unexercised)},
        }


def run_examples(ruleset: Target, only: str | Sequence[str] = ()) -> Examples:
    """Runs every example, or those in `only`, each a whole id or else a part of some."""
    rules = load(ruleset)
    decls, wanted = declarations_of(rules), several(only)
    for part in wanted:
        if not any(part in name for name in decls.examples):
            raise refusal(
                f"no example has {part} in its id",
                mend=suggest(part, decls.examples),
                code="unknown-name",
            )
    results = [
        run_example(rules, example)
        for example in decls.examples.values()
        if not wanted
        or any(
            part == example.id if part in decls.examples else part in example.id for part in wanted
        )
    ]
    applied = {rule for result in results if not result.problems for rule in result.applied}
    own = [
        rule.id
        for rule in decls.rules.values()
        if rule.rule and is_own(rule, decls) and not rule.generated
    ]

    def ids(status: str) -> tuple[str, ...]:
        return tuple(result.example.id for result in results if result.status == status)

    unexercised = tuple(rule for rule in own if rule not in applied)
    statuses = ids("passed"), ids("failed"), ids("changed")
    return Examples(*statuses, unexercised, results, len(own), rules)


def is_own(declared: Declaration, decls: Declarations) -> bool:
    """Whether the loaded ruleset itself, not just a parent, wrote or changed the declaration."""
    return decls.layers[-1] in (declared.layer, *declared.changed_by)


def run_example(ruleset: Ruleset, example: Example) -> ExampleResult:
    decls, decisions = declarations_of(ruleset), ScriptedDecisions(example.dice, example.choose)
    world = new_world(ruleset, decisions, settings_of(example, decls))
    decisions.context = world.recorder.context
    events: list[Event] = []
    problems: list[Diagnostic] = []
    try:
        report = Report()
        checked = check_example(world.checked, example, report)
        report.raise_errors()
        for problem in _problems(WorldBuilder(world), checked, decisions, events):
            problems.append(problem)
    except RulesError as error:
        problems += error.diagnostics
        events += abridged(world.recorder.take())
    problems += world.recorder.errors
    problems = [_with_span(problem, example) for problem in problems]
    status = "passed" if not problems else "failed" if is_own(example, decls) else "changed"
    return ExampleResult(example, status, problems, events, world.applied())  # type: ignore[arg-type]


def settings_of(example: Example, decls: Declarations) -> dict[str, Any]:
    scenario = decls.scenarios.get(example.scenario or "")
    return (scenario.settings if scenario else {}) | example.settings


def set_up_example(builder: WorldBuilder, example: Example) -> None:
    if example.scenario:
        builder.deploy(builder.world.decls.scenarios[example.scenario])
    cast = {name: builder.cast(recipe, name) for name, recipe in example.cast.items()}
    sides = {side: [cast[name] for name in names] for side, names in example.sides.items()}
    for side in sides:
        builder.side(side, span=example.span)
    builder.draw(example.map, sides)
    for side, members in sides.items():
        builder.side(side, members, example.span)
    builder.set_objectives(example.objectives)
    builder.finish()


def _problems(
    builder: WorldBuilder,
    checked: CheckedExample,
    decisions: ScriptedDecisions,
    events: list[Event],
) -> Iterator[Diagnostic]:
    example, world = checked.declared, builder.world
    try:
        set_up_example(builder, example)
    except IllegalBuild as illegal:
        if not example.refused or not illegal.rules:
            raise
        yield from _missing_refusals(example, world.decls, illegal.rules)
        return
    if checked.given:
        builder.run(checked.given)
    if checked.do:
        builder.run(checked.do, traced=True)
    done = world.recorder.take()
    events += done
    for event in () if example.refused else done:
        if isinstance(event, ActionEvent) and event.refusals and not event.asked:
            rules = listing(refusal.hook.rule.id for refusal in event.refusals)
            mend = _refusal_mend(builder, event)
            yield Diagnostic(
                f"{event.action.id} was refused by {rules}", None, mend, code="action-refused"
            )
    for condition in checked.then:
        holds = builder.evaluate(condition, traced=True)
        asked = world.recorder.take()
        done += asked
        if not holds:
            events += asked
            yield _failed_expectation(builder, condition)
    actions = [event for event in walk(done) if isinstance(event, ActionEvent)]
    refusers = {r.hook.rule.id for event in actions for r in event.refusals}
    yield from _missing_refusals(example, world.decls, refusers)
    applied = world.applied() | refusers
    for rule in example.applies:
        if rule.id not in applied:
            reason, mend = why_not_applied(world, world.decls.rules[rule.id], done)
            message = f"expected {rule.id} to apply, but {reason}"
            yield Diagnostic(message, rule.span, mend, code="rule-not-applied")
    with world.running(undo=False):
        decisions.finish()


def _refusal_mend(builder: WorldBuilder, event: ActionEvent) -> str:
    mend = "if that is meant, list the rule under refused:"
    if stranger := stranger_in(builder.world, event):
        pair = stranger.actor, stranger.thing
        names = ", ".join(name for name, thing in builder.names.items() if thing in pair)
        return f"they are on different sides: add sides: {{team: [{names}]}}; or {mend}"
    return mend


def _missing_refusals(
    example: Example, decls: Declarations, refusers: Set[str]
) -> Iterator[Diagnostic]:
    actual = f"only {listing(sorted(refusers))} did" if refusers else "nothing was refused"
    for rule in example.refused:
        if refusers.isdisjoint(decls.rules_named(rule.id)):
            yield Diagnostic(
                f"expected {rule.id} to refuse, but {actual}", rule.span, code="rule-did-not-refuse"
            )


def _failed_expectation(builder: WorldBuilder, condition: CheckedCode) -> Diagnostic:
    expected = condition.expression
    facts = Facts(builder.world.rules, lambda part: builder.evaluate(condition, part))
    match expected:
        case s.Binary(left, operator, s.Constant()) if operator not in ("and", "or"):
            actual = f"it is {words(facts.value(left))}"
        case s.Name():
            actual = "it is false"
        case _:
            actual = facts.behind(expected)
    return Diagnostic(
        f"expected {expected.written}, but {actual}", expected.span, code="expectation-failed"
    )


def _with_span(problem: Diagnostic, example: Example) -> Diagnostic:
    return (
        problem
        if problem.span
        else Diagnostic(problem.message, example.span, problem.mend, code=problem.code)
    )
