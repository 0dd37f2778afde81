"""Reads a scenario's zones, and the recipes of its objectives."""

from __future__ import annotations

import re
from dataclasses import replace

from brickdsl.code import Code
from brickdsl.declarations import Map, Recipe, Ref, Zone
from brickdsl.diagnostics import RulesError, Span, as_id, listing, respelling
from brickdsl.resolve.list_edits import members
from brickdsl.resolve.recipe_parser import RecipeReader, read_objective
from brickdsl.resolve.valid_names import check_name
from brickdsl.schema.records import Record
from brickdsl.source.yaml_nodes import Scalar
from brickdsl.values import Point

_CORNER = r"([a-z]{1,2})([1-9][0-9]{0,2})"
_BLOCK = re.compile(rf"{_CORNER}(?:\s*(?:-|to|:|\.\.)\s*{_CORNER})?")
# For zones that are not drawn with a character of their own.
_SYMBOLS = ":;'\"`^"

# Every map has a zone for each, such as `north-edge`.
EDGES = ("north", "south", "west", "east")


class ObjectiveReader:
    """For one scenario or example. Read the `map` with `drawn`, then call `read`."""

    def __init__(self, recipes: RecipeReader, body: Record) -> None:
        self.context, self.decls, self._body = recipes.context, recipes.decls, body
        self._table = body.table("zones")
        self._areas = {
            name: members(self.context, node) for name, node in self._table.values.items()
        }
        # The map's characters that mark zones, and so need not be in its key.
        self.drawn = {a.text for areas in self._areas.values() for a in areas if len(a.text) == 1}
        self.zones: dict[str, Zone] = {}

    def read(self, board: Map | None) -> tuple[Recipe, ...]:
        """Fills `zones`, to which an objective may add an edge of the map."""
        if board is None and "map" in self._body.values:
            return ()
        errors = self.context.report.errors
        for name, areas in self._areas.items():
            span = self._table.keys[name]
            if not board or not areas:
                message = f"the zone {name} has no {'points' if board else 'map to lie on'}"
                mend = "draw it on the map with a character, and give that character here"
                self.context.report.error(message, span, mend, code="bad-zone")
            elif check_name(name, span, "zone", self.context.report):
                points = [at for area in areas for at in self._points(area, board)]
                own = [a.text for a in areas if a.text in self.drawn - {".", *board.key}]
                self._add(name, points, "".join(own[:1]))
        if errors != self.context.report.errors:
            return ()
        listed = _rejoined(members(self.context, self._body.values.get("objectives")))
        return tuple(recipe for node in listed if (recipe := self._objective(node, board)))

    def _add(self, name: str, points: list[Point], symbol: str = "") -> None:
        taken = self.drawn | {zone.symbol for zone in self.zones.values()}
        symbol = symbol or next((s for s in _SYMBOLS if s not in taken), _SYMBOLS[0])
        areas = tuple(area.text for area in self._areas.get(name, ()))
        self.zones[name] = Zone(symbol, tuple(sorted(set(points), key=lambda p: (p.y, p.x))), areas)

    def _points(self, area: Scalar, board: Map) -> list[Point]:
        cells = {Point(x, y): c for y, r in enumerate(board.rows, 1) for x, c in enumerate(r, 1)}
        message, mend = f"{area.text} is not on the map", "draw it, or take it out"
        if len(area.text) == 1:
            if found := [at for at, character in cells.items() if character == area.text]:
                return found
        elif block := _BLOCK.fullmatch(area.text.strip().lower()):
            a = Point.at(block[1], block[2])
            b = Point.at(block[3], block[4]) if block[3] else a
            if a in cells and b in cells:
                (left, right), (top, bottom) = sorted((a.x, b.x)), sorted((a.y, b.y))
                return [at for at in cells if left <= at.x <= right and top <= at.y <= bottom]
            mend = f"the map runs from a1 to {max(cells)}"
        else:
            message = f"{area.text or 'this'} is not a part of the map"
            mend = 'write one of its characters in quotes, such as "=", or points, such as c2-e4'
        self.context.report.error(message, area.span, mend, code="bad-zone")
        return []

    def _objective(self, node: Scalar, board: Map | None) -> Recipe | None:
        try:
            recipe = read_objective(Code(node.text, node.span), self.decls)
        except RulesError as error:
            if not self.context.is_broken(as_id(node.text.partition("(")[0])):
                self.context.refuse(error)
            return None
        entry = self.decls.entries.get(recipe.entry)
        if not entry or not self.decls.kinds[entry.kind].victory:
            known = [e.id for e in self.decls.entries.values() if self.decls.kinds[e.kind].victory]
            mend = f"choose {listing(known, 'or')}" if known else "write victory: in the scenario"
            message = f"{recipe.entry} is not an objective, since its kind has no victory"
            self.context.report.error(message, node.span, mend, code="wrong-sort-of-name")
            return None
        state, name = dict(recipe.state), " ".join((entry.text or recipe.text).split())
        for key, given in entry.parameters.items():
            value = state.get(key, given.default)
            if isinstance(value, Ref) and given.type.base == "list":
                if not (zone := self._zone(value, board)):
                    return None
                state[key], value = self.zones[zone].points, zone.replace("-", " ")
            shown = value.id if isinstance(value, Ref) else "any" if value is None else value
            if isinstance(value, Ref) and value.id in self.decls.entries:
                shown = self.decls.entries[value.id].title
            name = name.replace(f"{{{given.id}}}", str(shown))
        return replace(recipe, name=recipe.name or name.rstrip("."), state=tuple(state.items()))

    def _zone(self, ref: Ref, board: Map | None) -> str | None:
        edges, id = _edges(board) if board else {}, as_id(ref.id)
        for name in (id, f"{id}-edge"):
            if name not in self.zones and name in edges:
                self._add(name, edges[name])
            if name in self.zones:
                return name
        otherwise = f'draw it on the map, and name it with zones: {{{id}: "="}}'
        mend = self.context.suggest(id, [*self.zones, *edges], otherwise)
        fix = respelling(ref.id, ref.span, mend)
        message = f"this scenario has no zone called {ref.id}"
        self.context.report.error(message, ref.span, mend, code="unknown-name", fix=fix)
        return None


def _edges(board: Map) -> dict[str, list[Point]]:
    columns, rows = range(1, len(board.rows[0]) + 1), range(1, len(board.rows) + 1)
    north, south = [Point(x, 1) for x in columns], [Point(x, rows[-1]) for x in columns]
    west, east = [Point(1, y) for y in rows], [Point(columns[-1], y) for y in rows]
    return dict(zip((f"{name}-edge" for name in EDGES), (north, south, west, east), strict=True))


def _rejoined(listed: list[Scalar]) -> list[Scalar]:
    """YAML splits `[a(1, 2), b]` at every comma, even one inside the round brackets."""
    whole: list[Scalar] = []
    for node in listed:
        last = whole[-1] if whole else None
        is_open = last and last.text.count("(") > last.text.count(")")
        if last and is_open and last.span.source is node.span.source:
            span = Span(last.span.source, last.span.start, node.span.end)
            whole[-1] = Scalar(span, f"{last.text}, {node.text}")
        else:
            whole.append(node)
    return whole
