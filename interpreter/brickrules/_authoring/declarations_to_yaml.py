"""Writes declarations back out as YAML, to be copied and changed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from brickdsl import declarations as d
from brickrules._authoring import yaml_writer as y
from brickrules._runtime.value_text import words


def recipe_text(recipe: d.Recipe, inner: bool = False) -> str:
    text = recipe.entry
    if recipe.state:
        text += f"({', '.join(_setting_text(*pair) for pair in recipe.state)})"
    text = " + ".join([text, *(recipe_text(part, inner=True) for part in recipe.parts)])
    name = f"{_in_a_recipe(recipe.name)} = " if recipe.name else ""
    count = f"{recipe.count} " if recipe.count != 1 else ""
    if inner and (recipe.parts or name):
        return f"{count}({name}{text})"
    return name + count + text


def _setting_text(state: str, held: Any) -> str:
    """A keyword's value `n` is kept in the state `tough_n`."""
    return f"{state.rpartition('_')[2]}={_in_a_recipe(held)}"


def _in_a_recipe(held: Any) -> str:
    if type(held) is tuple:
        return f"[{', '.join(map(words, held))}]"
    if isinstance(held, str) and (not held or set(held) & set("=+(),")):
        return f"'{held}'" if '"' in held else f'"{held}"'
    return words(held)


def fields_as_written(decls: d.Declarations, kind: d.Kind) -> dict[str, d.Attribute]:
    """In their author's order, the kind's own before those that it inherits."""

    def place(field: d.Attribute) -> tuple[int, int, int]:
        holders = sum(decls.kinds[name].fields.get(field.id) is field for name in kind.lineage)
        return holders, field.layer.depth, field.span.start

    return {field.id: field for field in sorted(kind.fields.values(), key=place)}


def mapping_lines(key: str, values: Mapping[str, Any]) -> y.Lines:
    return y.under(key, [f"{name}: {y.flow_value(held)}" for name, held in values.items()])


def rule_lines(rule: d.Rule) -> y.Lines:
    flags = {"stacks: false": not rule.stacks, "always: true": rule.always}
    return [
        *y.folded("text", rule.text),
        *(y.folded("as", ", ".join(role.id for role in rule.roles))),
        *y.flow_list("follows", [other.id for other in rule.follows]),
        *(line for line, holds in flags.items() if holds),
        *["quiet: true"] * rule.quiet,
        *(
            line
            for k, text in rule.keys_as_written.items()
            if k != "do"
            for line in y.folded(k, text)
        ),
        *y.literal_block("do", rule.keys_as_written.get("do", "")),
    ]


def side_lines(name: str, army: d.Army, decls: d.Declarations) -> y.Lines:
    """By its army's id where it has one, with any recruits that the scenario adds."""
    named = decls.armies.get(army.id)
    if named is army:
        return [f"{name}: {army.id}"]
    if named and named.span == army.span:
        extras = army.recruits[len(named.recruits) :]
        return y.block_list(name, [army.id, *map(recipe_text, extras)])
    return y.block_list(name, map(recipe_text, army.recruits)) or [f"{name}: []"]


def map_lines(board: d.Map | None) -> y.Lines:
    if board is None:
        return []
    key = [f"{y.scalar(sign)}: {_marker(marker)}" for sign, marker in board.key.items()]
    return ["map: |", *y.indented(board.rows), *y.under("key", key)]


def _marker(marker: d.Marker) -> str:
    if marker.recipe is None:
        return y.scalar(marker.name or marker.side or "")
    recipe = recipe_text(marker.recipe)
    return f"{{{marker.side}: {y.scalar(recipe, True)}}}" if marker.side else y.scalar(recipe)


def example_lines(example: d.Example) -> y.Lines:
    cast = [f"{name}: {y.scalar(recipe_text(recipe))}" for name, recipe in example.cast.items()]
    body = [
        *y.folded("text", example.text),
        *y.folded("scenario", example.scenario or ""),
        *mapping_lines("settings", example.settings),
        *y.under("cast", cast),
        *mapping_lines("sides", example.sides),
        *map_lines(example.map),
        *y.literal_block("given", example.given.text if example.given else ""),
        *y.literal_block("do", example.do.text if example.do else ""),
        *y.flow_list("dice", example.dice),
        *y.flow_list("choose", example.choose),
        *y.block_list("then", [condition.text for condition in example.then]),
        *y.flow_list("applies", [rule.id for rule in example.applies]),
        *y.flow_list("refused", [rule.id for rule in example.refused]),
    ]
    return y.under(example.id, body)
