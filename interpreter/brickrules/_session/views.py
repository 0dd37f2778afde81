"""The position, ready to be drawn: the board, and what each side has."""

from __future__ import annotations

import string
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from brickdsl.code import Code
from brickdsl.declarations import SIDE
from brickdsl.diagnostics import RulesError
from brickdsl.values import Point
from brickrules._runtime.limits_left import remainders
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import words
from brickrules._session.game_loop import GameLoop

# Open ground round the things on a board that has no map.
_MARGIN = 2


@dataclass(frozen=True)
class ThingView:
    """A thing, or `count` that look alike. `side` is a place in the order of the sides."""

    name: str
    symbol: str = ""
    side: int | None = None
    at: Point | None = None
    status: str = ""
    items: tuple[ThingView, ...] = ()
    count: int = 1
    down: bool = False
    # The title of its entry.
    title: str = ""
    # The part of `status` that says what is left of its uses and duration.
    left: str = ""
    # The number of each thing that it stands for.
    serials: tuple[int, ...] = field(default=(), compare=False)

    @property
    def counted(self) -> str:
        return f"{self.count} {self.name}" if self.count > 1 else self.name

    @property
    def recipe(self) -> str:
        """As it would be written inside another: `2 (brick + laser)`."""
        if not self.items:
            return self.counted
        inside = " + ".join([self.name, *(item.recipe for item in self.items)])
        return f"{self.count} ({inside})" if self.count > 1 else f"({inside})"

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "count": self.count,
            "at": self.at and str(self.at),
            "status": self.status,
            "down": self.down,
            "items": [item.to_json() for item in self.items],
        }


@dataclass(frozen=True)
class ZoneView:
    """`occupants` are the names of the sides' things that are in it, and not down."""

    name: str
    symbol: str
    points: tuple[Point, ...]
    occupants: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        points, occupants = [str(at) for at in self.points], list(self.occupants)
        return {"name": self.name, "symbol": self.symbol, "points": points, "occupants": occupants}


@dataclass(frozen=True)
class View:
    """With no board, `width` and `height` are 0. `cells` has the thing on top at each point."""

    width: int
    height: int
    cells: dict[Point, ThingView] = field(hash=False)
    sides: tuple[ThingView, ...]
    others: tuple[ThingView, ...]
    # The status line of `game` itself.
    status: str = ""
    # The points that a player may pick just now, which a drawing marks.
    marked: frozenset[Point] = frozenset()
    zones: tuple[ZoneView, ...] = ()
    # The scenario's objectives and its own state. Each `status` tells the progress.
    objectives: tuple[ThingView, ...] = ()
    # All that is on the board, even where several share a point. What is on top comes first.
    placed: tuple[ThingView, ...] = field(default=(), compare=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "width": self.width,
            "height": self.height,
            "board": {str(at): thing.name for at, thing in self.cells.items()},
            "sides": [side.to_json() for side in self.sides],
            "others": [other.to_json() for other in self.others],
            "status": self.status,
            "zones": [zone.to_json() for zone in self.zones],
            "objectives": [{"name": one.name, "status": one.status} for one in self.objectives],
        }


class ViewBuilder:
    """Gives each of a side's things on the board a symbol of its own, and keeps to it."""

    def __init__(self, game: GameLoop) -> None:
        self._game, self._world = game, game.world
        self._symbols: dict[tuple[int, str], str] = {}

    def view(self) -> View:
        world = self._world
        sides = world.state.every(SIDE)
        placed = [
            thing for thing in world.state.things if thing.at and world.state.board.on_board(thing)
        ]
        self._give_symbols(placed)
        places = {side: place for place, side in enumerate(sides)}
        seen: dict[Thing, ThingView] = {}
        loose = [
            t
            for t in world.state.things
            if not (
                t.holder or t.prototype.is_side or t is world.game or t in self._game.objectives
            )
        ]
        trees = tuple(self._figure(side, places, seen) for side in sides)
        others = [self._figure(thing, places, seen) for thing in (*world.game.items, *loose)]
        objectives = [self._figure(t, places, seen) for t in self._game.objectives if not t.gone]
        figures = [seen[thing] for thing in placed]
        figures.sort(key=lambda figure: (figure.down, figure.side is None))
        cells = {figure.at: figure for figure in reversed(figures) if figure.at}
        # Scenery needs one line of the legend, however much there is.
        others = [replace(one, at=None) if not one.status else one for one in others]
        return View(
            *self._size(cells),
            cells,
            trees,
            _merged(others),
            self._status(world.game),
            zones=self._zones([one for one in figures if one.side is not None and not one.down]),
            objectives=tuple(one for one in objectives if one.status),
            placed=tuple(figures),
        )

    def _zones(self, figures: list[ThingView]) -> tuple[ZoneView, ...]:
        return tuple(
            ZoneView(
                name.replace("-", " "),
                symbol,
                points,
                tuple(f.name for f in figures if f.at in points),
            )
            for name, (symbol, points, _) in self._game.scenario.zones.items()
        )

    def figure(self, thing: Thing) -> ThingView:
        return self._figure(thing, {}, {})

    def _figure(
        self, thing: Thing, places: dict[Thing, int], seen: dict[Thing, ThingView]
    ) -> ThingView:
        symbol = (
            self._symbols.get(_identity(thing)) or _symbol_choices(thing)[0] if thing.at else ""
        )
        seen[thing] = ThingView(
            thing.name,
            symbol,
            places.get(thing.side) if thing.side else None,
            thing.at,
            self._status(thing),
            _merged([self._figure(item, places, seen) for item in thing.items]),
            down=bool(self._ask(thing.prototype.kind.down, thing)),
            title=thing.prototype.title,
            left=", ".join(map(str, remainders(thing, self._world.decls))),
            serials=(thing.serial,),
        )
        return seen[thing]

    def _status(self, thing: Thing) -> str:
        left = map(str, remainders(thing, self._world.decls))
        return ", ".join(filter(None, (self._own_status(thing), *left)))

    def _own_status(self, thing: Thing) -> str:
        """Its kind's `status`, or else the state that is not quiet."""
        kind = thing.prototype.kind
        if kind.status:
            return " ".join(words(self._ask(kind.status, thing) or "").split())
        is_held = thing.holder is not None and not thing.holder.prototype.is_side
        told = []
        for name, state in kind.state.items():
            value = thing.get(name)
            is_plain = value is False or value in (None, (), "")
            is_news = not (
                is_held and value == thing.prototype.template[thing.prototype.slots[name]]
            )
            if not (state.quiet or is_plain or name == "round") and is_news:
                told.append(state.title if value is True else f"{state.title} {words(value)}")
        return ", ".join(told)

    def _ask(self, code: Code | None, thing: Thing) -> Any:
        """A fault in how a thing is shown must not stop the game."""
        try:
            with self._world.running(undo=False):
                return self._world.linker.compiled(code)(thing) if code else None
        except RulesError:
            return None

    def _size(self, points: Iterable[Point]) -> tuple[int, int]:
        board, points = self._world.state.board, list(points)
        if self._game.scenario.map:
            return board.width, board.height
        if not points:
            return 0, 0
        width, height = max(at.x for at in points), max(at.y for at in points)
        return min(width + _MARGIN, board.width), min(height + _MARGIN, board.height)

    def _give_symbols(self, placed: list[Thing]) -> None:
        """Gives out every thing's preferred symbol first, and only then the fallbacks."""
        waiting = [t for t in placed if t.side and _identity(t) not in self._symbols]
        taken = {*self._symbols.values(), *(_symbol_choices(t)[0] for t in placed if not t.side)}
        for most in (1, None):
            for thing in waiting:
                symbols = (_symbol_choices(thing) + string.ascii_letters + string.digits)[:most]
                free = next((symbol for symbol in symbols if symbol not in taken), None)
                if free and _identity(thing) not in self._symbols:
                    self._symbols[_identity(thing)] = free
                    taken.add(free)


def _identity(thing: Thing) -> tuple[int, str]:
    """A key that survives running a turn again, which makes new `Thing` objects."""
    return thing.serial, thing.prototype.id


def _symbol_choices(thing: Thing) -> str:
    """Symbols for it, best first: its own initial or its entry's symbol, then others."""
    letters = "".join(filter(str.isalnum, thing.name))
    symbol = thing.prototype.entry.symbol if thing.prototype.entry else ""
    is_named = not thing.name.startswith(thing.prototype.title)
    first = (letters[:1] if is_named else symbol) or symbol or letters[:1] or "?"
    number = letters[-1:] if letters[-1:].isdigit() else ""
    return first + first.swapcase()[:1] + number + letters


def _merged(figures: list[ThingView]) -> tuple[ThingView, ...]:
    """Merges identical things into one with a count. The order of what they hold is ignored."""
    firsts: dict[object, ThingView] = {}
    counts = Counter[object]()
    for figure in figures:
        key = _merge_key(figure)
        firsts[key] = _with_serials(firsts[key], figure) if key in firsts else figure
        counts[key] += 1
    return tuple(replace(figure, count=counts[key]) for key, figure in firsts.items())


def _with_serials(figure: ThingView, twin: ThingView) -> ThingView:
    twins = {_merge_key(item): item for item in twin.items}
    items = tuple(_with_serials(item, twins[_merge_key(item)]) for item in figure.items)
    return replace(figure, serials=figure.serials + twin.serials, items=items)


def _merge_key(figure: ThingView) -> object:
    return replace(figure, items=()), frozenset(map(_merge_key, figure.items))
