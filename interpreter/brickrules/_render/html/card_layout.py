"""Fits text on poker cards: shrinks the font down to a minimum, then continues on another card.

Lengths are in points, and match those in cards.css.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar, TypeAlias

from brickrules._render.html.text_metrics import count_lines, line_starts, width_of
from brickrules._runtime.value_text import flat

# A card is 63 by 88 mm, less its margins and its foot.
_WIDTH, _HEIGHT = 158.0, 219.0
_SIZES = (8.5, 8.0, 7.5, 7.0, 6.75, 6.5, 6.25, 6.0)
_LEADING, _GAP = 1.12, 1.5
_TITLE_SIZES, _TITLE_LINES, _UNDER_TITLE = (13.0, 11.0, 9.0), 4, 6.0
_TILES_ACROSS, _VALUE_SIZE, _LABEL_SIZE, _LABEL_LINES = 6, 13.0, 6.0, 3
_BOX, _BOXES_ACROSS, _MOST_BOXES = 12.0, 8, 64
_BOX_LABEL_SIZE, _BOX_LABEL_WIDTH = 7.0, 58.0


@dataclass
class Paragraph:
    """Its first `bold` letters are bold."""

    sort: ClassVar[str] = "paragraph"
    text: str
    bold: int = 0
    style: str = ""


@dataclass
class Tiles:
    """One row of big numbers, each over its label."""

    sort: ClassVar[str] = "tiles"
    numbers: list[tuple[str, str]]

    @property
    def height(self) -> float:
        room = _WIDTH / len(self.numbers) - 3
        lines = max(count_lines(label, _LABEL_SIZE, room) for label, _ in self.numbers)
        return _VALUE_SIZE + 2 + lines * _LABEL_SIZE * 1.1 + 4


@dataclass
class Boxes:
    sort: ClassVar[str] = "boxes"
    label: str
    count: int

    @property
    def height(self) -> float:
        lines = count_lines(self.label, _BOX_LABEL_SIZE, _BOX_LABEL_WIDTH, len(self.label))
        rows = math.ceil(self.count / _BOXES_ACROSS)
        return max(lines * _BOX_LABEL_SIZE * _LEADING, rows * _BOX)


@dataclass
class Portrait:
    """`style` is the CSS class that has the picture."""

    sort: ClassVar[str] = "picture"
    style: str
    height: ClassVar[float] = 60.0


CardBlock: TypeAlias = Paragraph | Tiles | Boxes | Portrait


@dataclass
class CardFace:
    """One printed card: number `part` of the `parts` that its thing needs."""

    title: str
    title_size: float
    size: float
    blocks: list[CardBlock] = field(default_factory=list)
    part: int = 1
    parts: int = 1


def paragraph(lead: str, text: str = "", style: str = "") -> Paragraph:
    return Paragraph(flat(f"{lead} {text}"), len(flat(lead)), style)


def tiles(numbers: dict[str, str]) -> Iterator[CardBlock]:
    """Lays numbers out in even rows of tiles. One too long for a tile becomes a paragraph."""
    small = [pair for pair in numbers.items() if _fits_tile(*pair, across=3)]
    if small:
        widest = next(
            n for n in range(_TILES_ACROSS, 2, -1) if all(_fits_tile(*p, n) for p in small)
        )
        across = math.ceil(len(small) / math.ceil(len(small) / widest))
        yield from (Tiles(small[at : at + across]) for at in range(0, len(small), across))
    for label, value in numbers.items():
        if (label, value) not in small:
            yield paragraph(f"{label}:", value)


def _fits_tile(label: str, value: str, across: int) -> bool:
    room = _WIDTH / across - 3
    return (
        width_of(value, _VALUE_SIZE, bold=True) <= room
        and all(width_of(word, _LABEL_SIZE) <= room for word in label.split())
        and count_lines(label, _LABEL_SIZE, room) <= _LABEL_LINES
    )


def boxes(label: str, count: int) -> Iterator[CardBlock]:
    if count > _MOST_BOXES:
        yield paragraph(f"{label}:", f"________ of {count}")
    elif count_lines(label, _BOX_LABEL_SIZE, _BOX_LABEL_WIDTH, len(label)) > _LABEL_LINES:
        yield from (paragraph(label), Boxes("", count))
    else:
        yield Boxes(label, count)


def fit_on_cards(title: str, blocks: list[CardBlock]) -> list[CardFace]:
    """Uses as few cards as possible, and the largest font that fits on that many."""
    title = flat(title)
    if _title_lines(title, _TITLE_SIZES[-1]) > _TITLE_LINES:
        blocks = [paragraph(title), *blocks]
        title = title[: line_starts(title, _TITLE_SIZES[-1], _WIDTH, len(title))[1]] + "…"
    title_size = next((s for s in _TITLE_SIZES if _title_lines(title, s) == 1), _TITLE_SIZES[-1])
    fewest = len(_paginate(title, title_size, blocks, _SIZES[-1]))
    tries = (_paginate(title, title_size, blocks, size) for size in _SIZES)
    faces = next(tried for tried in tries if len(tried) <= fewest)
    for part, face in enumerate(faces, 1):
        face.part, face.parts = part, len(faces)
    return faces


def _title_lines(title: str, size: float) -> int:
    # The first letter is printed as a capital.
    return count_lines(title[:1].upper() + title[1:], size, _WIDTH, len(title) + 1)


def _is_heading(block: CardBlock) -> bool:
    return isinstance(block, Paragraph) and block.style == "heading"


def _paginate(
    title: str, title_size: float, blocks: list[CardBlock], size: float
) -> list[CardFace]:
    room = _HEIGHT - _title_lines(title, title_size) * title_size * _LEADING - _UNDER_TITLE
    faces, left, leading = [CardFace(title, title_size, size)], room, size * _LEADING

    def place(block: CardBlock, height: float) -> None:
        nonlocal left
        if height + _GAP > left:
            # The heading in force goes on to the next card, and never ends one.
            last = faces[-1].blocks
            carried = [one for one in last if _is_heading(one)][-1:] * (not _is_heading(block))
            faces.append(CardFace(title, title_size, size, carried))
            left = room - (leading + _GAP) * len(carried)
            if last and _is_heading(last[-1]):
                last.pop()
        faces[-1].blocks.append(block)
        left -= height + _GAP

    for block in blocks:
        if not isinstance(block, Paragraph):
            place(block, block.height)
            continue
        text = block.text
        starts = [*line_starts(text, size, _WIDTH, block.bold), len(text)]
        # A short rule moves to the next card whole. A long one is cut between its lines.
        is_short = (len(starts) - 1) * leading < room / 3
        while len(starts) > 1:
            free = left if left - _GAP >= 2 * leading and not is_short else room - leading - _GAP
            lines = min(len(starts) - 1, int((free - _GAP) / leading))
            start, end = starts[0], starts[lines]
            piece = Paragraph(text[start:end].strip(), max(0, block.bold - start), block.style)
            place(piece, lines * leading)
            starts = starts[lines:]
    return faces
