"""The grid: distances, lines and routes. What blocks is always said by the rules."""

from __future__ import annotations

import bisect
import functools
import itertools
import math
from collections.abc import Callable, Collection
from typing import Any, TypeAlias

from brickdsl.values import Number, Point
from brickrules._runtime.library import sized, whole
from brickrules._runtime.runtime_errors import Fault
from brickrules._runtime.things import Thing

NO_ROUTE = 9999
# Cache sizes: the longest line that is kept, and the total bits of the flood fills that are.
_LINE_KEPT = 64
_FLOOD_BITS_KEPT = 200_000_000
Place: TypeAlias = Point | Thing


def spot(place: Any) -> Point:
    """A thing that is carried is where its holder is."""
    if place.__class__ is Point:
        return place
    if place is None:
        raise Fault(
            "this needs a point where it has none",
            "test it first with is not none",
            code="value-is-none",
        )
    thing: Thing | None = place
    while thing is not None:
        if thing.at is not None:
            return thing.at
        thing = thing.holder
    raise Fault(
        f"{place.name} is not on the board",
        "give it a point: x.at = point(1, 1)",
        code="not-on-board",
    )


def point(x: Number, y: Number) -> Point:
    return Point(whole(sized(x), "point"), whole(sized(y), "point"))


# Distances are the most called functions in a game, so each finds its own points, with no call.
def grid_distance(a: Any, b: Any) -> int:
    ax, ay = a if a.__class__ is Point else (a and a.at) or spot(a)
    bx, by = b if b.__class__ is Point else (b and b.at) or spot(b)
    across, down = ax - bx if ax > bx else bx - ax, ay - by if ay > by else by - ay
    return across if across > down else down


def walk_distance(a: Any, b: Any) -> int:
    ax, ay = a if a.__class__ is Point else (a and a.at) or spot(a)
    bx, by = b if b.__class__ is Point else (b and b.at) or spot(b)
    return abs(ax - bx) + abs(ay - by)


def ruler_distance(a: Any, b: Any) -> int:
    ax, ay = a if a.__class__ is Point else (a and a.at) or spot(a)
    bx, by = b if b.__class__ is Point else (b and b.at) or spot(b)
    across, down = ax - bx, ay - by
    return math.isqrt(across * across + down * down - 1) + 1 if across or down else 0


def _along(a: Point, b: Point, step: int, steps: int) -> Point:
    """Halves round up on the board's own axes, so a line is the same from either end."""
    x = a.x + (2 * (b.x - a.x) * step + steps) // (2 * steps)
    return Point(x, a.y + (2 * (b.y - a.y) * step + steps) // (2 * steps))


@functools.lru_cache(maxsize=4096)
def _between(a: Point, b: Point) -> tuple[Point, ...]:
    steps = grid_distance(a, b)
    return tuple([_along(a, b, step, steps) for step in range(1, steps)])


class Board:
    """Sets of points are the bits of an integer, so a flood fill takes one step for each ring."""

    def __init__(
        self, width: int, height: int, things: Collection[Thing], burn: Callable[[int], None]
    ) -> None:
        self._things, self._burn = things, burn
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        # A spare column keeps one row's end from touching the next row's start.
        self._stride = width + 1
        self._whole_row = (1 << width) - 1
        self._whole = sum(self._whole_row << (row * self._stride) for row in range(height))
        self._floods: dict[tuple[int, Point], list[int]] = {}
        self._flood_bits = 0
        self._ring_steps = 2 + width * height // 1024
        self.clear_cache()

    def clear_cache(self) -> None:
        """Called whenever something moves."""
        self._placed: dict[Point, tuple[Thing, ...]] | None = None
        self._blockers: tuple[Place, ...] | None = None

    def on_board(self, place: Place | None) -> bool:
        found = place.at if isinstance(place, Thing) else place
        return found is not None and 0 < found.x <= self.width and 0 < found.y <= self.height

    def around(self, centre: Place, reach: Number) -> tuple[Point, ...]:
        (x, y), n = spot(centre), math.floor(reach)
        columns = range(max(1, x - n), min(self.width, x + n) + 1)
        rows = range(max(1, y - n), min(self.height, y + n) + 1)
        self._burn(len(rows) * len(columns))
        found: list[Point] = []
        for row in rows if columns else ():
            found += _points_in_row(self._whole_row, row)[columns[0] - 1 : columns[-1]]
        return tuple(found)

    def _line(self, a: Place, b: Place) -> tuple[Point, ...]:
        start, end = spot(a), spot(b)
        length = grid_distance(start, end)
        if length <= _LINE_KEPT:
            self._burn(length)
            return _between(start, end)
        self._burn(length * 4)
        return _between.__wrapped__(start, end)

    def ray(self, a: Place, b: Place, length: Number) -> tuple[Point, ...]:
        start, through = spot(a), spot(b)
        steps, found = grid_distance(start, through), list[Point]()
        while steps and len(found) + 1 <= length:
            ahead = _along(start, through, len(found) + 1, steps)
            if not self.on_board(ahead):
                break
            found.append(ahead)
        self._burn(len(found))
        return tuple(found)

    def cone(self, a: Place, b: Place, length: Number) -> tuple[Point, ...]:
        """A quarter turn wide: the points at most 45 degrees off the line from `a` through `b`."""
        (x, y), through = spot(a), spot(b)
        ahead_x, ahead_y = through.x - x, through.y - y
        return tuple(
            [
                at
                for at in self.around(a, length)
                if (along := (at.x - x) * ahead_x + (at.y - y) * ahead_y) > 0
                and along >= abs((at.x - x) * ahead_y - (at.y - y) * ahead_x)
            ]
        )

    def free_point_near(self, place: Place) -> Point | None:
        """The nearest point with nothing on it. Straight neighbors come before diagonal ones."""
        centre, placed = spot(place), self._placed_for_a_rule()
        for reach in range(1, max(self.width, self.height)):
            if free := [
                at for at in self.around(centre, reach) if at not in placed and at != centre
            ]:
                return min(free, key=lambda at: walk_distance(at, centre))
        return None

    def placed(self) -> dict[Point, tuple[Thing, ...]]:
        if self._placed is None:
            placed = self._placed = {}
            for thing in self._things:
                if thing.at is not None:
                    placed[thing.at] = (
                        (*placed[thing.at], thing) if thing.at in placed else (thing,)
                    )
        return self._placed

    def _placed_for_a_rule(self) -> dict[Point, tuple[Thing, ...]]:
        if self._placed is None:
            self._burn(
                len(self._things) // 4
                + sum([n * n // 64 for n in map(len, self.placed().values())])
            )
        return self.placed()

    def things_at(self, place: Place) -> tuple[Thing, ...]:
        return (self._placed or self._placed_for_a_rule()).get(spot(place), ())

    def things_in(self, points: tuple[Point, ...]) -> tuple[Thing, ...]:
        placed = self._placed or self._placed_for_a_rule()
        self._burn(len(points))
        return tuple([thing for at in dict.fromkeys(points) for thing in placed.get(at, ())])

    def corner_pairs(self, a: Place, b: Place) -> tuple[tuple[Thing, Thing], ...]:
        """Each two things that touch at a corner, where the line passes diagonally between them."""
        placed, start, end = self._placed or self._placed_for_a_rule(), spot(a), spot(b)
        if start.x == end.x or start.y == end.y:
            return ()
        return tuple(
            [
                (one, other)
                for (x, y), (next_x, next_y) in itertools.pairwise((start, *self._line(a, b), end))
                if (x, next_y) in placed and x != next_x and y != next_y
                for one in placed[Point(x, next_y)]
                for other in placed.get(Point(next_x, y), ())
            ]
        )

    def things_between(self, a: Place, b: Place) -> tuple[Thing, ...]:
        placed = self._placed or self._placed_for_a_rule()
        found: list[Thing] = []
        for at in self._line(a, b):
            if at in placed:
                found += placed[at]
        return tuple(found)

    def reachable(self, a: Place, steps: Number, blockers: tuple[Place, ...]) -> tuple[Point, ...]:
        free, reached = self._free(blockers), self._bit(spot(a))
        ring = 0
        for ring in range(math.floor(steps)):  # noqa: B007
            wider = self._spread(reached) & free | reached
            if wider == reached:
                break
            reached = wider
        self._burn(reached.bit_count() + (ring + 4) * self._ring_steps)
        found: list[Point] = []
        row = max(0, (reached & -reached).bit_length() - 1) // self._stride
        reached >>= row * self._stride
        while reached:
            row += 1
            found += _points_in_row(reached & self._whole_row, row)
            reached >>= self._stride
        return tuple(found)

    def route_length(self, a: Place, b: Place, blockers: tuple[Place, ...]) -> int:
        start, end, free = self._bit(spot(a)), spot(b), self._free(blockers)
        rings = self._floods.get((free, end))
        if rings is None:
            if len(self._floods) > 256 or self._flood_bits > _FLOOD_BITS_KEPT:
                self._floods.clear()
                self._flood_bits = 0
            rings = self._floods[free, end] = [self._bit(end)]
        # `rings[n]` has every point from which the end is at most `n` steps away.
        while not rings[-1] & start:
            wider = self._spread(rings[-1] & free | rings[0])
            if wider == rings[-1] or len(rings) == NO_ROUTE:
                return NO_ROUTE
            rings.append(wider)
            self._flood_bits += wider.bit_length()
            self._burn(self._ring_steps)
        return bisect.bisect_left(rings, start, key=start.__and__)

    def _bit(self, at: Point) -> int:
        x, y = at
        inside = 0 < x <= self.width and 0 < y <= self.height
        return 1 << ((y - 1) * self._stride + x - 1) if inside else 0

    def _spread(self, points: int) -> int:
        sideways = points | points << 1 | points >> 1
        return (sideways | points << self._stride | points >> self._stride) & self._whole

    def _free(self, blockers: tuple[Place, ...]) -> int:
        if blockers is not self._blockers:
            self._burn(len(blockers))
            blocked = 0
            for blocker in blockers:
                if at := blocker.at if isinstance(blocker, Thing) else blocker:
                    blocked |= self._bit(at)
            self._blockers, self._open = blockers, self._whole & ~blocked
        return self._open


@functools.lru_cache(maxsize=4096)
def _points_in_row(bits: int, row: int) -> tuple[Point, ...]:
    """The points whose bits are set. The lowest bit is the first column."""
    digits = enumerate(reversed(bin(bits)), 1)
    return tuple([Point(column, row) for column, digit in digits if digit == "1"])
