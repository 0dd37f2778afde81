"""Writes declarations back out as YAML, to be copied and changed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from brickdsl.declarations import (
    Army,
    Attribute,
    Declarations,
    Example,
    Kind,
    Map,
    Marker,
    Recipe,
    Rule,
)
from brickrules._authoring import yaml_writer as y
from brickrules._runtime.value_text import words


def recipe_text(recipe: Recipe, inner: bool = False) -> str:
    text = recipe.entry
    if recipe.state:
        text += f"({', '.join(f'{name}={_in_a_recipe(held)}' for name, held in recipe.state)})"
    text = " + ".join([text, *(recipe_text(part, inner=True) for part in recipe.parts)])
    name = f"{_in_a_recipe(recipe.name)} = " if recipe.name else ""
    count = f"{recipe.count} " if recipe.count != 1 else ""
    if inner and (recipe.parts or name):
        return f"{count}({name}{text})"
    return name + count + text


def _in_a_recipe(held: Any) -> str:
    if type(held) is tuple:
        return f"[{', '.join(map(words, held))}]"
    if isinstance(held, str) and (not held or set(held) & set("=+(),")):
        return f"'{held}'" if '"' in held else f'"{held}"'
    return words(held)


def fields_as_written(decls: Declarations, kind: Kind) -> dict[str, Attribute]:
    """In their author's order, the kind's own before those that it inherits."""

    def place(field: Attribute) -> tuple[int, int, int]:
        holders = sum(decls.kinds[name].fields.get(field.id) is field for name in kind.lineage)
        return holders, field.layer.depth, field.span.start

    return {field.id: field for field in sorted(kind.fields.values(), key=place)}


def table(key: str, values: Mapping[str, Any]) -> y.Lines:
    return y.under(key, [f"{name}: {y.value(held)}" for name, held in values.items()])


def rule_lines(rule: Rule) -> y.Lines:
    flags = {"stacks: false": not rule.stacks, "always: true": rule.always}
    return [
        *y.prose("text", rule.text),
        *(y.prose("as", ", ".join(role.id for role in rule.roles))),
        *y.short_list("follows", [other.id for other in rule.follows]),
        *(line for line, holds in flags.items() if holds),
        *["quiet: true"] * rule.quiet,
        *y.prose("rule", rule.rule.text if rule.rule else ""),
        *y.steps("do", rule.do.text if rule.do else ""),
    ]


def side_lines(name: str, army: Army, decls: Declarations) -> y.Lines:
    """By its army's id where it has one, with any recruits that the scenario adds."""
    named = decls.armies.get(army.id)
    if named is army:
        return [f"{name}: {army.id}"]
    if named and named.span == army.span:
        extras = army.recruits[len(named.recruits) :]
        return y.members(name, [army.id, *map(recipe_text, extras)])
    return y.members(name, map(recipe_text, army.recruits)) or [f"{name}: []"]


def map_lines(board: Map | None) -> y.Lines:
    if board is None:
        return []
    key = [f"{y.scalar(sign)}: {_marker(marker)}" for sign, marker in board.key.items()]
    return ["map: |", *y.indented(board.rows), *y.under("key", key)]


def _marker(marker: Marker) -> str:
    if marker.recipe is None:
        return y.scalar(marker.name or marker.side or "")
    recipe = recipe_text(marker.recipe)
    return f"{{{marker.side}: {y.scalar(recipe, True)}}}" if marker.side else y.scalar(recipe)


def example_lines(example: Example) -> y.Lines:
    cast = [f"{name}: {y.scalar(recipe_text(recipe))}" for name, recipe in example.cast.items()]
    body = [
        *y.prose("text", example.text),
        *y.prose("scenario", example.scenario or ""),
        *table("settings", example.settings),
        *y.under("cast", cast),
        *table("sides", example.sides),
        *map_lines(example.map),
        *y.steps("given", example.given.text if example.given else ""),
        *y.steps("do", example.do.text if example.do else ""),
        *y.short_list("dice", example.dice),
        *y.short_list("choose", example.choose),
        *y.members("then", [condition.text for condition in example.then]),
        *y.short_list("applies", [rule.id for rule in example.applies]),
        *y.short_list("refused", [rule.id for rule in example.refused]),
    ]
    return y.under(example.id, body)
