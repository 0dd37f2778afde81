"""Runs a generated example, to find conditions that are true after it for its `then`."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from brickdsl.code import Code
from brickdsl.declarations import Declarations, Example, Ref
from brickdsl.diagnostics import RulesError
from brickdsl.values import Point
from brickrules._queries.examples import set_up_example, settings_of
from brickrules._ruleset.load import Ruleset, declarations_of, new_world
from brickrules._runtime.decisions import ScriptedDecisions, SeededDecisions
from brickrules._runtime.things import Thing, contents, holders
from brickrules._runtime.value_text import words
from brickrules._world.builder import WorldBuilder


class DryRun:
    """Sets the example up at once, or raises `RulesError`. Rolls any dice that it does not list."""

    def __init__(self, ruleset: Ruleset, example: Example) -> None:
        self.example = example
        self.decisions = ScriptedDecisions(example.dice, example.choose, SeededDecisions(0))
        settings = settings_of(example, declarations_of(ruleset))
        self.world = new_world(ruleset, self.decisions, settings)
        self.builder = WorldBuilder(self.world)
        set_up_example(self.builder, example)
        if example.given:
            self.builder.run(example.given)

    def perform(self) -> None:
        if self.example.do:
            self.builder.run(self.example.do, traced=True)

    def value(self, expression: str) -> Any:
        return self.builder.evaluate(self.builder.question(example_code(expression)))

    def holds(self, condition: str) -> bool:
        try:
            return self.value(condition) is True
        except RulesError:
            return False

    def true_conditions(self, conditions: Iterable[str]) -> tuple[Code, ...]:
        return tuple(example_code(text) for text in dict.fromkeys(conditions) if self.holds(text))

    def completed(self, conditions: Iterable[str]) -> Example:
        """The example with the dice that were rolled, and those conditions that are true."""
        then = self.true_conditions(conditions)
        return replace(self.example, then=then, dice=tuple(self.decisions.rolled))

    def assertion_for(self, expression: str) -> str:
        """A condition which asserts the expression's current value, such as `orc.pips == 2`."""
        value = self.value(expression)
        if isinstance(value, bool):
            return expression if value else f"not {expression}"
        if value is None:
            return f"{expression} is none"
        if self.holds(equal := f"{expression} == {expression_for(value, self.builder.names)}"):
            return equal
        if isinstance(value, tuple):
            return f"count({expression}) == {len(value)}"
        return f'"{{{expression}}}" == {expression_for(words(value), {})}'


def example_code(text: str) -> Code:
    return Code.typed(text, "the new example")


def rule_refs(ids: Iterable[str]) -> tuple[Ref, ...]:
    return tuple(Ref(id, example_code(id).span) for id in ids)


def new_example(decls: Declarations, id: str, **keys: Any) -> Example:
    return Example(id=id, span=example_code(id).span, layer=decls.layers[-1], title=id, **keys)


def unique_name(name: str, taken: Iterable[str]) -> str:
    """The name, with a number appended if it is taken."""
    known, found, number = set(taken), name, 1
    while found in known:
        number += 1
        found = f"{name}-{number}"
    return found


def expression_for(value: Any, names: dict[str, Any]) -> str:
    """Source code for a value. A thing is written in terms of the variables in `names`."""
    match value:
        case str():
            return json.dumps(value, ensure_ascii=False)
        case Point(x, y):
            return f"point({x}, {y})"
        case tuple():
            return f"[{', '.join(expression_for(member, names) for member in value)}]"
        case Thing():
            return _path_to(value, names)
    return words(value)


def _path_to(thing: Thing, names: dict[str, Any]) -> str:
    named = {held: name for name, held in reversed(names.items()) if isinstance(held, Thing)}
    if thing in named:
        return named[thing]
    if member := next((held for held in named if held.side is thing), None):
        return f"{named[member]}.side"
    if outer := next((holder for holder in holders(thing) if holder in named), None):
        x, entry = unique_name("x", names), thing.prototype.id
        alike = [held for held in contents(outer) if entry in held.prototype.traits.sure]
        listed = f"{x} for {x} in {named[outer]}.contents where {x} is {entry}"
        place = alike.index(thing) + 1
        return f"first({listed})" if place == 1 else f"last(take(({listed}), {place}))"
    return f"first(every {thing.prototype.id})"
