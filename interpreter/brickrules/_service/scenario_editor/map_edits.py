"""Writes a painted map as a scenario's `map`, `key` and `zones`, changing as little as it can."""

from __future__ import annotations

import itertools
import string
from collections.abc import Collection, Iterable
from typing import Any, TypeAlias

from brickdsl import limits
from brickdsl.declarations import Declarations, Scenario
from brickdsl.diagnostics import RulesError, refusal
from brickdsl.values import Point
from brickrules._authoring.yaml_edit import set_value, value_at
from brickrules._service.entry_text import FileEdit
from brickrules._service.scenario_editor.recipe_trees import read_tree
from brickrules._service.workspace import Json

Grid: TypeAlias = dict[Point, str]

_OPEN = "."
_ZONE_SYMBOLS = "=^:+;_*/"
_SPARE_SYMBOLS = string.ascii_letters + "@$&!?<>" + string.digits


def point_of(text: str) -> Point:
    letters = text.rstrip(string.digits)
    return Point.at(letters, text[len(letters) :])


def write_map(edit: FileEdit, old: Scenario, draft: Json, decls: Declarations) -> None:
    board = draft["map"]
    if board is None:
        for name in ("map", "key", "zones"):
            edit.remove(name)
        return
    width, height = board["width"], board["height"]
    if not (1 <= width <= limits.BOARD_SIDE and 1 <= height <= limits.BOARD_SIDE):
        message = f"a map's width and height must be from 1 to {limits.BOARD_SIDE}"
        raise refusal(message, code="past-limit")
    zones = {zone["name"]: set(map(point_of, zone["points"])) for zone in draft["zones"]}
    before, old_key = _grid(old), old.map.key if old.map else {}
    # The characters that stand for open ground in a zone, each with the zones that list it.
    zone_symbols: dict[str, list[str]] = {}
    for name, zone in old.zones.items():
        for area in zone.areas:
            if len(area) == 1 and area != _OPEN and area not in old_key and name in zones:
                zone_symbols.setdefault(area, []).append(name)

    key, symbols = _key(board, old, set(zone_symbols), decls)
    grid = {Point(x, y): _OPEN for y in range(1, height + 1) for x in range(1, width + 1)}
    for at in grid:
        owners = zone_symbols.get(before.get(at, _OPEN))
        if owners and all(at in zones[name] for name in owners):
            grid[at] = before[at]
    grid |= {point_of(at): symbols[place] for at, place in board["cells"].items()}
    areas = _draw_zones(grid, zones, old, zone_symbols, set(key))

    if grid != before:
        rows = ["".join(row) for row in _rows(grid.values(), width)]
        _write_rows(edit, rows)
    _write_table(edit, "key", key)
    was = {name: list(zone.areas) for name, zone in old.zones.items()}
    for name, listed in areas.items():
        if listed != was.get(name):
            edit.set(["zones", name], listed[0] if len(listed) == 1 else listed)
    for name in was.keys() - areas.keys():
        edit.remove("zones", name)


def _grid(scenario: Scenario) -> Grid:
    rows = scenario.map.rows if scenario.map else ()
    return {Point(x, y): c for y, row in enumerate(rows, 1) for x, c in enumerate(row, 1)}


def _rows(symbols: Iterable[str], width: int) -> list[list[str]]:
    listed = list(symbols)
    return [listed[start : start + width] for start in range(0, len(listed), width)]


def _key(
    board: Json, old: Scenario, reserved: set[str], decls: Declarations
) -> tuple[dict[str, Any], dict[int, str]]:
    """The key to write, and the character of each mark that is on the map."""
    old_key = old.map.key if old.map else {}
    known = [marker.recipe for marker in old_key.values() if marker.recipe]
    marks = {place: board["marks"][place] for place in sorted(set(board["cells"].values()))}
    key: dict[str, Any] = {}
    taken, symbols = reserved | {_OPEN}, dict[int, str]()
    for place, mark in sorted(marks.items(), key=lambda pair: not pair[1]["symbol"]):
        meaning: Any = mark["name"] or mark["side"]
        wanted = meaning[:1] + meaning[:1].swapcase()
        if mark["recipe"]:
            recipe = read_tree(mark["recipe"], decls, known)
            meaning = {mark["side"]: recipe.text} if mark["side"] else recipe.text
            own = decls.entries[recipe.entry].symbol if recipe.entry in decls.entries else ""
            wanted = recipe.name[:1] + own + recipe.entry[:1].upper() + recipe.entry[:1]
        if mark["symbol"] in old_key and mark["symbol"] not in key:
            symbols[place] = mark["symbol"]
        else:
            same = (symbol for symbol, other in key.items() if other == meaning)
            symbols[place] = next(same, "") or _free(wanted, taken | key.keys())
        key[symbols[place]] = meaning
    return key, symbols


def _free(wanted: str, taken: Collection[str]) -> str:
    accented = filter(str.isalpha, map(chr, itertools.count(0xC0)))
    offered = itertools.chain(wanted, _SPARE_SYMBOLS, accented)
    return next(c for c in offered if c not in taken and c.isprintable() and c.strip())


def _draw_zones(
    grid: Grid,
    zones: dict[str, set[Point]],
    old: Scenario,
    zone_symbols: dict[str, list[str]],
    keyed: set[str],
) -> dict[str, list[str]]:
    """Draws each zone on the open ground in it. The rest of it is listed as blocks of points."""
    areas, before = dict[str, list[str]](), _grid(old)
    for name, points in zones.items():
        written = old.zones[name].areas if name in old.zones else ()
        own = [area for area in written if zone_symbols.get(area) == [name]]
        if not written:
            own = [_free(_ZONE_SYMBOLS, {*keyed, *zone_symbols, *grid.values()})]
        for at in points if own else ():
            grid[at] = own[0] if grid[at] == _OPEN else grid[at]
        areas[name] = list(written or own)
    for name, points in zones.items():
        drawn = {c: {at for at in grid if grid[at] == c} for c in areas[name] if len(c) == 1}
        kept = [c for c, where in drawn.items() if where and where <= points]
        is_same = name in old.zones and points == set(old.zones[name].points)
        if not is_same or any(
            where != {at for at in before if before[at] == c} for c, where in drawn.items()
        ):
            areas[name] = kept + _blocks(points.difference(*(drawn[c] for c in kept)))
    return areas


def _blocks(points: set[Point]) -> list[str]:
    """The points as a few rectangles, such as `c2-e4`."""
    blocks, left = [], set(points)
    for first in sorted(points, key=lambda at: (at.y, at.x)):
        if first not in left:
            continue
        right, bottom = first
        while Point(right + 1, first.y) in left:
            right += 1
        columns = range(first.x, right + 1)
        while all(Point(x, bottom + 1) in left for x in columns):
            bottom += 1
        left -= {Point(x, y) for x in columns for y in range(first.y, bottom + 1)}
        last = Point(right, bottom)
        blocks.append(f"{first}-{last}" if last != first else str(first))
    return blocks


def _write_rows(edit: FileEdit, rows: list[str]) -> None:
    written = edit.get("map")
    lines = written if isinstance(written, list) else (written or "").splitlines()
    if lines and all(len(line) > 1 and not line[1::2].strip() for line in lines):
        rows = [" ".join(row) for row in rows]
    if isinstance(written, list):
        edit.set_members(["map"], rows)
        return
    try:
        edit.set(["map"], "\n".join(rows))
    except RulesError:
        # Other scenarios share this map through an anchor, so each now gets its own copy.
        for id, other in value_at(edit.text, ["scenarios"]).items():
            if id != edit.path[-1] and isinstance(other, dict) and other.get("map") == written:
                path = ["scenarios", id, "map"]
                edit.text = set_value(edit.text, path, written, edit.name).applied()
        edit.set(["map"], "\n".join(rows))


def _write_table(edit: FileEdit, name: str, table: dict[str, Any]) -> None:
    written = edit.get(name) or {}
    for key, value in table.items():
        if value != written.get(key):
            edit.set([name, key], value)
    for key in written.keys() - table.keys():
        edit.remove(name, key)
