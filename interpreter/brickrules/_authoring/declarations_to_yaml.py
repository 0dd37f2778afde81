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


def _zones_and_objectives(scene: d.Scenario | d.Example) -> y.Lines:
    zones = {name: zone.areas for name, zone in scene.zones.items() if zone.areas}
    listed = [recipe.text for recipe in scene.objectives if recipe.text]
    return [*mapping_lines("zones", zones), *y.block_list("objectives", listed)]


def objective_lines(scenario: d.Scenario, decls: d.Declarations) -> y.Lines:
    """A scenario's zones and objectives, and its own state, rules and victory."""
    lines, written = _zones_and_objectives(scenario), decls.as_written
    for kind in (k for k in written.kinds.values() if k.scenario and k.scenario == scenario.id):
        periods = {state.id: ref.id for owner, state, ref in written.resets if owner == kind.id}
        own = [state for id, state in kind.state.items() if id not in scenario.zones]
        lines += y.under("state", [_state_line(state, periods.get(state.id)) for state in own])
        rules = {id.rpartition(".")[2]: rule_lines(written.rules[id]) for id in kind.rules}
        lines += y.under("rules", [line for pair in rules.items() for line in y.under(*pair)])
        ways = []
        for name, (when, says) in kind.victory.items():
            body = [*y.folded("when", when.text), *y.folded("says", says.text if says else "")]
            ways += y.under(y.scalar(name), body)
        lines += y.under("victory", ways)
    return lines


def type_text(declared: d.Attribute) -> str:
    if declared.schema.get("type") == "integer":
        return "integer"
    member = declared.type.innermost
    return "list of " * declared.type.depth + (" or ".join(sorted(member.kinds)) or member.base)


def _state_line(state: d.Attribute, period: str | None) -> str:
    keys = {key: held for key, held in state.schema.items() if key not in ("type", "items")}
    keys |= {"type": type_text(state)}
    keys |= {"default": state.default, "resets": period, "quiet": state.quiet or None}
    given = (f"{key}: {y.flow_value(held)}" for key, held in keys.items() if held is not None)
    return f"{state.id}: {{{', '.join(given)}}}"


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
        *_zones_and_objectives(example),
        *y.literal_block("given", example.given.text if example.given else ""),
        *y.literal_block("do", example.do.text if example.do else ""),
        *y.flow_list("dice", example.dice),
        *y.flow_list("choose", example.choose),
        *y.block_list("then", [condition.text for condition in example.then]),
        *y.flow_list("applies", [rule.id for rule in example.applies]),
        *y.flow_list("refused", [rule.id for rule in example.refused]),
    ]
    return y.under(example.id, body)
