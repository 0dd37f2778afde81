"""Turns what is done in the scenario editor into the new text of a file.

Only a scenario of the ruleset's own is edited. A parent's is copied first.
"""

from __future__ import annotations

import uuid
from collections.abc import Iterator

from brickdsl.code import Code
from brickdsl.declarations import Army, Attribute, Declarations, Recipe, Scenario
from brickdsl.diagnostics import Report, as_id, refusal
from brickdsl.resolve.recipe_parser import read_objective
from brickdsl.resolve.valid_names import check_name
from brickrules._authoring import declarations_to_yaml as to_yaml
from brickrules._authoring import yaml_writer as y
from brickrules._queries.id_reference import declarations
from brickrules._ruleset.requests import find_id, read_settings
from brickrules._runtime.value_text import flat, spaced
from brickrules._service.entry_edits import free_id
from brickrules._service.entry_text import FileEdit, find_written
from brickrules._service.json_shapes import InvalidParams
from brickrules._service.scenario_editor.map_edits import point_of, write_map
from brickrules._service.scenario_editor.recipe_trees import name_prefix, read_tree
from brickrules._service.scenario_editor.scenario_draft import (
    draft_of,
    find_scenario,
    named_army,
    objective_json,
    written_objectives,
)
from brickrules._service.workspace import Json, ServiceCall, Workspace

# The most characters of sides that stay on one line, as in `sides: {red: [2 orc], blue: []}`.
_LINE_ROOM = 72


def new_scenario(call: ServiceCall) -> Json:
    """Adds a scenario with this `title`: a copy of the one that it is `like`, or an empty one."""
    decls, title = call.workspace.decls, flat(call.params["title"])
    taken = {*declarations(decls), *decls.scenarios, *decls.broken, *decls.removed}
    id = free_id(title, "scenario", taken)
    lines = y.folded("title", title) if title != spaced(id) else []
    if like := call.params.get("like"):
        lines += _copy_lines(*find_scenario(call, like))
    else:
        lines += _blank_lines(decls.default_scenario)
    edit, placeholder = FileEdit(call.workspace, ["scenarios", id]), uuid.uuid4().hex
    edit.set([], placeholder)
    before, _, after = edit.text.partition(f" {placeholder}")
    line = before.rpartition("\n")[2]
    if line.strip() != f"{id}:":
        mend = "write each scenario on lines of its own, without { }"
        raise refusal("scenarios is written in braces", mend=mend, code="cannot-edit")
    edit.text = "\n".join([before, *y.indented(lines, line.index(id) + 2)]) + after
    return edit.to_json() | {"id": id}


def edit_scenario(call: ServiceCall) -> Json:
    """`changes` has new values for some keys of the scenario's draft."""
    old, decls = _own_scenario(call)
    edit, was = FileEdit(call.workspace, ["scenarios", old.id]), draft_of(old, decls)
    draft = _tidied(was | call.params["changes"], old, decls)
    for key in ("title", "text"):
        if flat(draft[key]) == "" and was[key]:
            edit.remove(key)
        elif flat(draft[key]) != was[key]:
            edit.set([key], flat(draft[key]))
    if draft["rounds"] != was["rounds"]:
        if type(draft["rounds"]) is not int or draft["rounds"] < 1:
            raise refusal("the rounds must be a whole number, from 1 up", code="bad-value")
        edit.set(["rounds"], draft["rounds"])
    for id in was["settings"].keys() - draft["settings"].keys():
        edit.remove("settings", id)
    for id, value in draft["settings"].items():
        if value != was["settings"].get(id):
            edit.set(["settings", id], read_settings(decls, {id: value})[id])
    files = {}
    if draft["sides"] != was["sides"]:
        files = _write_sides(edit, old, draft["sides"], decls, call.workspace)
    if (draft["map"], draft["zones"]) != (was["map"], was["zones"]):
        write_map(edit, old, draft, decls)
    if draft["objectives"] != was["objectives"]:
        _write_objectives(edit, old, draft["objectives"], decls)
    return {"files": files | {edit.name: edit.text}}


def delete_scenario(call: ServiceCall) -> Json:
    edit = FileEdit(call.workspace, ["scenarios", call.params["id"]])
    edit.remove()
    return edit.to_json()


def _own_scenario(call: ServiceCall) -> tuple[Scenario, Declarations]:
    found, decls = find_scenario(call, call.params["id"])
    if not find_written(call.workspace, ["scenarios", found.id]):
        message = f"{found.title} belongs to {found.layer.title}"
        raise refusal(message, mend="make a copy of it, and change that", code="cannot-edit")
    return found, decls


def _blank_lines(model: Scenario | None) -> y.Lines:
    """The game's default scenario gives the sides' names, the rounds and the size of the map."""
    sides = list(model.sides) if model else ["red", "blue"]
    lines = [f"rounds: {model.rounds}"] if model and model.rounds != Scenario.rounds else []
    lines += y.under("sides", [f"{side}: []" for side in sides])
    if model and model.map:
        lines += ["map: |", *y.indented("." * len(row) for row in model.map.rows)]
    return lines


def _copy_lines(model: Scenario, decls: Declarations) -> y.Lines:
    sides = [to_yaml.side_lines(name, army, decls) for name, army in model.sides.items()]
    return [
        *y.folded("text", model.template or model.text),
        *y.folded("source", model.source),
        *[f"rounds: {model.rounds}"] * (model.rounds != Scenario.rounds),
        *to_yaml.mapping_lines("settings", model.settings),
        *y.under("sides", [line for side in sides for line in side]),
        *to_yaml.map_lines(model.map),
        *to_yaml.objective_lines(model, decls),
    ]


def _tidied(draft: Json, old: Scenario, decls: Declarations) -> Json:
    """Checks new names, and drops whatever names a side, recruit, point or zone that is gone."""
    sides, board = [side["name"] for side in draft["sides"]], draft["map"]
    if not sides:
        raise refusal("a scenario needs a side", code="missing-value")
    _check_names(sides, "side", set(decls.entries) - old.sides.keys())
    names = {flat(recruit["name"]) for side in draft["sides"] for recruit in side["recruits"]}

    def is_on_map(point: str) -> bool:
        x, y = point_of(point)
        return bool(board) and 1 <= x <= board["width"] and 1 <= y <= board["height"]

    def is_known(mark: Json) -> bool:
        return mark["side"] in ("", *sides) and flat(mark["name"]) in ("", *names)

    if board:
        if any(place >= len(board["marks"]) for place in board["cells"].values()):
            raise InvalidParams("a cell of the map has no mark")
        cells = {at: n for at, n in board["cells"].items() if is_known(board["marks"][n])}
        board = board | {"cells": {at: n for at, n in cells.items() if is_on_map(at)}}
        # In a key, a recruit's name would win over the entry that is meant.
        for mark in (board["marks"][place] for place in set(board["cells"].values())):
            entry = mark["recipe"]["entry"] if mark["recipe"] and not mark["side"] else ""
            if entry and entry in map(as_id, names):
                message = f"{entry} cannot be both a recruit's name and something on the map"
                raise refusal(message, mend="give the recruit another name", code="duplicate-name")
    zones = [
        zone | {"points": points}
        for zone in draft["zones"]
        if (points := list(filter(is_on_map, zone["points"])))
    ]
    _check_names([zone["name"] for zone in zones], "zone", set())
    gone = {name for name, zone in old.zones.items() if zone.areas or not board}
    gone -= {zone["name"] for zone in zones}
    objectives = [one for one in draft["objectives"] if gone.isdisjoint(_zones_in(one, decls))]
    return draft | {"map": board, "zones": zones, "objectives": objectives}


def _check_names(names: list[str], noun: str, taken: set[str]) -> None:
    report = Report()
    for name in names:
        check_name(name, Code.typed(name, noun).span, noun, report)
        if names.count(name) > 1 or name in taken:
            report.error(f"the name {name} is taken", None, "choose another", code="duplicate-name")
    report.raise_errors()


def _parameters_of(objective: Json, decls: Declarations) -> list[Attribute]:
    id = find_id(objective["entry"], decls.entries, "objective", decls)
    return list(decls.entries[id].parameters.values())


def _zones_in(objective: Json, decls: Declarations) -> Iterator[str]:
    for given in _parameters_of(objective, decls):
        if given.type.base == "list" and (name := as_id(objective["values"].get(given.id, ""))):
            yield from (name, f"{name}-edge")


def _write_sides(
    edit: FileEdit, old: Scenario, sides: list[Json], decls: Declarations, workspace: Workspace
) -> dict[str, str]:
    """Gives the text of any other file that changes with it."""
    names, armies, files = [side["name"] for side in sides], dict(old.sides), dict[str, str]()
    # A new name in the place of one that is gone is the same side, renamed.
    for before, after in zip(old.sides, names, strict=False):
        if before not in names and after not in old.sides:
            edit.rename(["sides", before], after)
            armies[after] = armies.pop(before)
    for side in sides:
        army = armies.get(side["name"])
        was_named = army and named_army(army, decls)
        known = army.recruits if army else ()
        recruits = [read_tree(tree, decls, known) for tree in side["recruits"]]
        named, texts = decls.armies.get(side["army"]), [recruit.text for recruit in recruits]
        if army and named is was_named and texts == [recruit.text for recruit in known]:
            continue
        if named and _starts_with(recruits, named):
            texts = [named.id, *texts[len(named.recruits) :]]
        elif named and named is was_named and _is_private(named, decls, workspace):
            inner = FileEdit(workspace, ["armies", named.id])
            files[edit.name] = edit.text
            inner.text = files.get(inner.name, inner.text)
            inner.set_members(["recruits"], texts)
            files[inner.name] = inner.text
            edit.text, texts = files[edit.name], [named.id]
        elif named and named.state:
            # Only an army can give its side state, so the side gets an army of its own.
            id = free_id(f"{old.id} {side['name']}", "army", {*declarations(decls), *decls.armies})
            inner = FileEdit(workspace, ["armies", id])
            inner.name, inner.text = edit.name, edit.text
            inner.set([], {"state": named.state, "recruits": texts})
            edit.text, texts = inner.text, [id]
        else:
            named = None
        _write_side(edit, side["name"], texts, is_army=bool(named) and len(texts) == 1)
    for name in armies.keys() - set(names):
        edit.remove("sides", name)
    return files


def _starts_with(recruits: list[Recipe], army: Army) -> bool:
    first = recruits[: len(army.recruits)]
    return list(map(to_yaml.recipe_text, first)) == list(map(to_yaml.recipe_text, army.recruits))


def _is_private(army: Army, decls: Declarations, workspace: Workspace) -> bool:
    """Whether it is the ruleset's own, and only one side of one scenario fields it."""
    sides = [side for one in decls.scenarios.values() for side in one.sides.values()]
    users = sum(named_army(side, decls) is army for side in sides)
    return users == 1 and find_written(workspace, ["armies", army.id]) is not None


def _write_side(edit: FileEdit, name: str, texts: list[str], is_army: bool) -> None:
    if is_army:
        edit.set(["sides", name], texts[0])
        return
    before = edit.text
    edit.set_members(["sides", name], texts)
    added = set(edit.text.splitlines()) - set(before.splitlines())
    if any(line.lstrip().startswith("sides: {") and len(line) > _LINE_ROOM for line in added):
        # A value in braces is replaced by one in braces, so it is cleared first.
        sides = edit.get("sides")
        edit.set(["sides"], None)
        edit.set(["sides"], sides)


def _write_objectives(
    edit: FileEdit, old: Scenario, objectives: list[Json], decls: Declarations
) -> None:
    known = [(objective_json(one, decls), one.text) for one in written_objectives(old)]
    texts = [
        next((text for same, text in known if same == one), "") or _objective_text(one, decls)
        for one in objectives
    ]
    if not texts:
        edit.remove("objectives")
    elif len(texts) == 1 and not isinstance(edit.get("objectives"), list):
        edit.set(["objectives"], texts[0])
    else:
        edit.set_members(["objectives"], texts)


def _objective_text(objective: Json, decls: Declarations) -> str:
    """Values go in order and unnamed, up to the first that is left out. Raises `RulesError`."""
    values = {key: flat(value) for key, value in objective["values"].items() if value.strip()}
    values = {key: f'"{v}"' if set(v) & set("=+(),") else v for key, v in values.items()}
    listed = []
    for given in _parameters_of(objective, decls):
        if given.id not in values:
            break
        listed.append(values.pop(given.id))
    listed += [f"{key}={value}" for key, value in values.items()]
    text: str = name_prefix(objective["name"]) + objective["entry"]
    text += f"({', '.join(listed)})" * bool(listed)
    read_objective(Code.typed(text, "objective"), decls)
    return text
