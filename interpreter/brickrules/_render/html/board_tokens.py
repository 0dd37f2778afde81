"""Places a token for everything on a board, even where several things share a point."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from brickrules._session.views import ThingView, View


class BoardToken(NamedTuple):
    """`x` and `y` are its middle, in cells from the board's top left corner."""

    figure: ThingView
    x: float
    y: float
    scale: float = 1


def board_tokens(view: View) -> Iterator[BoardToken]:
    """Things that share a point, such as the fallen and whoever stands over them, are smaller."""
    stacks = {at: [top] for at, top in view.cells.items()}
    for figure in _everything((*view.sides, *view.others)):
        if figure.at in stacks and figure.name != stacks[figure.at][0].name:
            stacks[figure.at] += [figure] * figure.count
    for at, stack in stacks.items():
        scale = 1 if len(stack) == 1 else max(0.35, round(0.8 - 0.08 * len(stack), 2))
        spread = (1 - scale) * 0.7
        for place, figure in reversed(list(enumerate(stack))):
            angle = math.tau * (place / len(stack) - 3 / 8)
            x, y = at.x - 0.5 + spread * math.cos(angle), at.y - 0.5 + spread * math.sin(angle)
            yield BoardToken(figure, round(x, 2), round(y, 2), scale)


def _everything(figures: Iterable[ThingView]) -> Iterator[ThingView]:
    for figure in figures:
        yield figure
        yield from _everything(figure.items)
