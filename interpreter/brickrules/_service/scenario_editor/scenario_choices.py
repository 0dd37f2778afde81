"""Lists what a game's scenarios can be made of: recruits, gear, terrain, objectives, settings."""

from __future__ import annotations

from brickdsl import limits
from brickdsl.declarations import SIDE, Attribute, Declarations, Entry, Kind
from brickdsl.resolve.objectives import EDGES
from brickrules._authoring.declarations_to_yaml import fields_as_written
from brickrules._runtime.value_text import flat, words
from brickrules._service.entry_form import field_json, keyword_values
from brickrules._service.scenario_editor.recipe_trees import recipe_tree
from brickrules._service.workspace import Json, ServiceCall


def scenario_choices(call: ServiceCall) -> Json:
    decls = call.workspace.decls
    kinds = [kind for kind in decls.kinds.values() if kind.section]
    recruits, usual = _recruit_kinds(decls), decls.default_scenario
    return {
        "entries": {id: _entry_json(entry, decls) for id, entry in decls.entries.items()},
        "sections": {kind.id: kind.section for kind in kinds},
        "takes": {kind.id: sorted(kinds_taken(kind, decls)) for kind in kinds},
        "recruitKinds": sorted(recruits),
        "terrainKinds": sorted(_terrain_kinds(decls, recruits)),
        "mostDrawn": _most_drawn(decls),
        "readyMade": [
            recipe_tree(recipe, decls)
            for recipe in decls.game.roster
            if _kind_of(recipe.entry, decls) in recruits and recipe.parts
        ],
        "armies": [
            {
                "id": army.id,
                "title": army.title,
                "text": flat(army.text),
                "recruits": [recipe_tree(recruit, decls) for recruit in army.recruits],
            }
            for army in decls.armies.values()
        ],
        "objectives": [
            {"id": id, "values": [_value_json(one) for one in entry.parameters.values()]}
            for id, entry in decls.entries.items()
            if decls.kinds[entry.kind].victory
        ],
        "edges": list(EDGES),
        "settings": [field_json(one, one.default, None) for one in decls.settings.values()],
        "needsRecruits": bool(usual and all(army.recruits for army in usual.sides.values())),
        "usesMaps": not decls.scenarios or any(one.map for one in decls.scenarios.values()),
        "longestSide": limits.BOARD_SIDE,
    }


def kinds_taken(kind: Kind, decls: Declarations) -> frozenset[str]:
    """The kinds that a recipe may add to a thing of this kind."""
    if kind.equip and kind.equip.id in decls.actions:
        equipped = decls.actions[kind.equip.id].roles[1].type.kinds
        # What else a side holds, such as a discard pile, is for the game to set out.
        return equipped if kind.id == SIDE else kind.holds
    return kind.holds


def _kind_of(id: str, decls: Declarations) -> str:
    return decls.entries[id].kind if id in decls.entries else id


def _recruit_kinds(decls: Declarations) -> frozenset[str]:
    """A side may hold anything, so if the game does not say, its own armies show what is meant."""
    if SIDE in decls.kinds and (taken := kinds_taken(decls.kinds[SIDE], decls)):
        return taken
    armies = [army for one in decls.scenarios.values() for army in one.sides.values()]
    used = frozenset(_kind_of(recipe.entry, decls) for army in armies for recipe in army.recruits)
    return used or frozenset(_free_standing(decls))


def _terrain_kinds(decls: Declarations, recruits: frozenset[str]) -> set[str]:
    held = {id for kind in decls.kinds.values() for id in kind.holds}
    return _free_standing(decls) - held - recruits


def _free_standing(decls: Declarations) -> set[str]:
    kinds = decls.kinds.values()
    return {kind.id for kind in kinds if kind.section and not (kind.bearer or kind.victory)}


def field_numbers(entry: Entry, decls: Declarations) -> list[list[str]]:
    return [
        [field.title, words(entry.fields[field.id])]
        for field in fields_as_written(decls, decls.kinds[entry.kind]).values()
        if field.type.base in ("number", "dice") and not field.quiet and entry.fields.get(field.id)
    ]


def _entry_json(entry: Entry, decls: Declarations) -> Json:
    return {
        "title": entry.title,
        "text": flat(entry.text),
        "kind": entry.kind,
        "symbol": entry.symbol,
        "values": keyword_values(entry, {}),
        "numbers": field_numbers(entry, decls),
    }


def _most_drawn(decls: Declarations) -> dict[str, int]:
    """For each entry on the game's maps, the most of it that any one map has."""
    most: dict[str, int] = {}
    for board in (one.map for one in decls.scenarios.values() if one.map):
        for symbol, marker in board.key.items():
            if marker.recipe:
                count = sum(row.count(symbol) for row in board.rows)
                most[marker.recipe.entry] = max(count, most.get(marker.recipe.entry, 0))
    return most


def _value_json(value: Attribute) -> Json:
    """An objective's value is a `zone`, a `side`, some other `thing`, or else a plain `field`."""
    sort = {"list": "zone" if value.type.member.base == "point" else "field", "thing": "thing"}
    return {
        "sort": "side" if SIDE in value.type.kinds else sort.get(value.type.base, "field"),
        "kinds": sorted(value.type.kinds),
        "isRequired": value.is_required,
        "field": field_json(value, value.default, None),
    }
