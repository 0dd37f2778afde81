"""Describes a scenario as the plain data that the app's scenario editor changes.

A point is written `"c4"`. A map's `cells` give each used point's place in its `marks`.
"""

from __future__ import annotations

from brickdsl.code import Code
from brickdsl.declarations import Army, Declarations, Map, Recipe, Ref, Scenario
from brickdsl.diagnostics import RulesError
from brickdsl.resolve.recipe_parser import read_objective
from brickdsl.values import Point
from brickrules._ruleset.requests import find_id
from brickrules._runtime.value_text import flat, words
from brickrules._service.entry_form import field_json
from brickrules._service.entry_text import find_written
from brickrules._service.positions import place_of
from brickrules._service.scenario_editor.recipe_trees import recipe_tree
from brickrules._service.workspace import Json, ServiceCall


def find_scenario(call: ServiceCall, id: str) -> tuple[Scenario, Declarations]:
    """A scenario with an error is not declared, so this raises the ruleset's errors for it."""
    analysis = call.workspace.analysis
    errors = [found for found in analysis.diagnostics if found.severity == "error"]
    if analysis.checked is None or (errors and id not in analysis.checked.decls.scenarios):
        raise RulesError(errors)
    decls = analysis.checked.decls
    return decls.scenarios[find_id(id, decls.scenarios, "scenario", decls)], decls


def scenario(call: ServiceCall) -> Json:
    found, decls = find_scenario(call, call.params["id"])
    written = find_written(call.workspace, ["scenarios", found.id])
    return {
        "place": place_of(written[0] if written else found.span),
        "hasOwnRules": any(kind.scenario == found.id for kind in decls.kinds.values()),
        "draft": draft_of(found, decls),
    }


def draft_of(found: Scenario, decls: Declarations) -> Json:
    return {
        "title": found.title,
        "text": flat(found.template or found.text),
        "rounds": found.rounds,
        "settings": {
            id: field_json(decls.settings[id], value, value)["value"]
            for id, value in found.settings.items()
        },
        "sides": [
            {
                "name": name,
                "army": named.id if (named := named_army(army, decls)) else "",
                "recruits": [recipe_tree(recruit, decls) for recruit in army.recruits],
            }
            for name, army in found.sides.items()
        ],
        "map": found.map and _map_json(found.map, decls),
        "zones": [
            {"name": name, "points": list(map(str, zone.points))}
            for name, zone in found.zones.items()
            if zone.areas
        ],
        "objectives": [objective_json(one, decls) for one in written_objectives(found)],
    }


def named_army(army: Army, decls: Declarations) -> Army | None:
    """The declared army that a side's list starts with."""
    named = decls.armies.get(army.id)
    return named if named and named.span == army.span else None


def written_objectives(found: Scenario) -> list[Recipe]:
    return [recipe for recipe in found.objectives if recipe.text]


def objective_json(recipe: Recipe, decls: Declarations) -> Json:
    """It is read again, since the declared recipe has a zone's points in place of its name."""
    written = read_objective(Code.typed(recipe.text, "objective"), decls)
    given = decls.entries[written.entry].parameters
    values = {
        given[key].id if key in given else key: value.id if isinstance(value, Ref) else words(value)
        for key, value in written.state
    }
    return {"entry": written.entry, "name": written.name, "values": values}


def _map_json(board: Map, decls: Declarations) -> Json:
    places = {symbol: place for place, symbol in enumerate(board.key)}
    return {
        "width": len(board.rows[0]),
        "height": len(board.rows),
        "marks": [
            {
                "symbol": symbol,
                "side": marker.side or "",
                "name": marker.name or "",
                "recipe": marker.recipe and recipe_tree(marker.recipe, decls),
            }
            for symbol, marker in board.key.items()
        ],
        "cells": {
            str(Point(x, y)): places[symbol]
            for y, row in enumerate(board.rows, 1)
            for x, symbol in enumerate(row, 1)
            if symbol in places
        },
    }
