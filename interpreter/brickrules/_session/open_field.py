"""Lays out open ground for armies that come with no map, to the scale of the game's own."""

from __future__ import annotations

import itertools
import math
from collections.abc import Mapping

from brickdsl import limits
from brickdsl.declarations import Map, Marker
from brickdsl.diagnostics import refusal
from brickdsl.values import Point
from brickrules._runtime.board import grid_distance

# Open ground behind each army.
_MARGIN = 1


def open_field(model: Map, sizes: Mapping[str, int]) -> Map:
    """A map with room for so many of each side, who start as far apart as those on `model`."""
    gap, counts, most = _starting_gap(model), list(sizes.values()), limits.BOARD_SIDE
    width = height = most + 1
    if sum(counts) <= most**2:
        in_two_lines = len(counts) <= 2
        armies = _lines(counts, gap, len(model.rows)) if in_two_lines else _ring(counts, gap)
        points = [point for army in armies for point in army] or [Point(1, 1)]
        width = max(at.x for at in points) + _MARGIN
        tallest = max(at.y for at in points)
        height = max(tallest, len(model.rows)) if in_two_lines else tallest + _MARGIN
    if max(width, height) > most:
        message = f"these armies need a field larger than the limit of {most} by {most}"
        raise refusal(message, mend="use fewer or smaller armies", code="past-limit")
    rows, key = [["."] * width for _ in range(height)], {}
    for number, (side, army) in enumerate(zip(sizes, armies, strict=True)):
        key[mark := chr(ord("a") + number)] = Marker(model.span, side=side)
        for x, y in army:
            rows[y - 1][x - 1] = mark
    return Map(tuple(map("".join, rows)), key, model.span)


def _starting_gap(model: Map) -> int:
    starts = [
        (marker.side, Point(x, y))
        for y, row in enumerate(model.rows, 1)
        for x, character in enumerate(row, 1)
        if (marker := model.key.get(character)) and marker.side
    ]
    pairs = itertools.combinations(starts, 2)
    gaps = (grid_distance(a, b) for (one, a), (other, b) in pairs if one != other)
    return min(gaps, default=max(1, len(model.rows[0]) - 1))


def _lines(counts: list[int], gap: int, height: int) -> list[list[Point]]:
    """Two armies face each other in ranks, as mirror images, with elbow room if there is any."""
    largest = max(1, *counts)
    height = max(height, min(limits.BOARD_SIDE, math.ceil(math.sqrt(4 * largest))))
    spacing = 2 if 2 * largest - 1 <= height else 1
    front = _MARGIN + math.ceil(largest / height)
    armies = []
    for count, (first, backwards) in zip(counts, [(front, -1), (front + gap, 1)], strict=False):
        army = []
        for rank, placed in enumerate(range(0, count, height)):
            abreast = min(height, count - placed)
            top = 1 + (height - (abreast - 1) * spacing - 1) // 2
            army += [Point(first + backwards * rank, top + n * spacing) for n in range(abreast)]
        armies.append(army)
    return armies


def _ring(counts: list[int], gap: int) -> list[list[Point]]:
    """Three or more armies stand in square blocks, evenly spaced round a circle."""
    block = math.ceil(math.sqrt(max(1, *counts)))
    angles = [2 * math.pi * n / len(counts) for n in range(len(counts))]
    for radius in itertools.count(gap // 2):
        corners = [
            Point(round(-radius * math.cos(a)), round(-radius * math.sin(a))) for a in angles
        ]
        neighbors = zip(corners, corners[1:] + corners[:1], strict=True)
        if radius > limits.BOARD_SIDE or all(
            grid_distance(*n) >= gap + block - 1 for n in neighbors
        ):
            break
    left = 1 + _MARGIN - min(corner.x for corner in corners)
    top = 1 + _MARGIN - min(corner.y for corner in corners)
    return [
        [Point(left + x + n % block, top + y + n // block) for n in range(count)]
        for count, (x, y) in zip(counts, corners, strict=True)
    ]
