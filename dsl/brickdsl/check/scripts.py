"""Checks code that is not part of the rules: an example's, or what a user types."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from brickdsl.check import code_blocks
from brickdsl.check.offered_actions import check_choices_from_menus
from brickdsl.check.scope import Scope
from brickdsl.checked import Checked, CheckedCode
from brickdsl.code import Code
from brickdsl.code_summary import Summary
from brickdsl.declarations import SIDE, Example, Recipe, Ref
from brickdsl.diagnostics import Report, as_id, listing, suggest
from brickdsl.syntax.tree import Variable
from brickdsl.types import BOOLEAN, UNKNOWN, Type, thing_of


def check_steps(checked: Checked, code: Code, names: Mapping[str, Type]) -> CheckedCode:
    """Raises `RulesError`. The result keeps `names`, and the code's own `let` names."""
    scope = _scope(checked, names, Report())
    result = _statements(code, scope)
    scope.report.raise_errors()
    return result


def check_expression(checked: Checked, code: Code, names: Mapping[str, Type]) -> CheckedCode:
    """Raises `RulesError`."""
    scope = _scope(checked, names, Report()).inner(pure="this question")
    result = code_blocks.expression(code, scope)
    scope.report.raise_errors()
    return result


@dataclass
class CheckedExample:
    declared: Example
    given: CheckedCode | None
    do: CheckedCode | None
    then: list[CheckedCode]


def check_example(checked: Checked, example: Example, report: Report) -> CheckedExample:
    scope = _scope(checked, dict(_cast_types(checked, example)), report)
    given = _statements(example.given, scope) if example.given else None
    do = _statements(example.do, scope) if example.do else None
    names = scope.variables.values()
    then = [
        code_blocks.expression(code, scope.apart(names, "then"), BOOLEAN, "then")
        for code in example.then
    ]
    for ref in (*example.applies, *example.refused):
        _check_generated_name(checked, ref, report)
    return CheckedExample(example, given, do, then)


def _check_generated_name(checked: Checked, ref: Ref, report: Report) -> None:
    """Of the rules that `lower` makes, an example may name the prohibitions."""
    if ref.id.count(".") != 2:
        return
    source = ref.id.rpartition(".")[0]
    known = [
        id
        for id, hooks in checked.hooks.items()
        if id.startswith(f"{source}.") and hooks and hooks[0].form == "forbid"
    ]
    if ref.id not in known:
        usual = f"write {listing(known, 'or')}" if known else "name a rule or an ability"
        mend = suggest(ref.id, known, usual)
        report.error(f"there is no rule called {ref.id}", ref.span, mend, code="unknown-name")


def _statements(code: Code, scope: Scope) -> CheckedCode:
    scope.summary = Summary()
    result = code_blocks.statements(code, scope, keep_names=True)
    check_choices_from_menus(result.summary.menus, scope)
    return result


def _scope(checked: Checked, names: Mapping[str, Type], report: Report) -> Scope:
    return Scope(checked, report, {name: Variable(name, type) for name, type in names.items()})


def _cast_types(checked: Checked, example: Example) -> Iterator[tuple[str, Type]]:
    scenario = checked.decls.scenarios.get(example.scenario or "")
    armies = scenario.sides if scenario else {}
    for name in (*armies, *example.sides):
        yield as_id(name), thing_of(frozenset({SIDE}))
    for army in armies.values():
        yield from _named_parts(checked, army.recruits)
    for board in (scenario and scenario.map, example.map):
        markers = board.key.values() if board else ()
        yield from _named_parts(checked, [marker.recipe for marker in markers if marker.recipe])
    yield from _named_parts(checked, example.cast.values())
    for name, recipe in example.cast.items():
        yield name, _type_of(checked, recipe)


def _named_parts(checked: Checked, recipes: Iterable[Recipe]) -> Iterator[tuple[str, Type]]:
    parts = (part for recipe in recipes for part in recipe.walk())
    return ((as_id(part.name), _type_of(checked, part)) for part in parts if part.name)


def _type_of(checked: Checked, recipe: Recipe) -> Type:
    traits = checked.traits.get(recipe.entry)
    return thing_of(frozenset({traits.kind})) if traits else UNKNOWN
