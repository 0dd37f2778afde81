"""Predicts where a browser will break lines, so that printed text fits without a script.

The pages ask for Arial, Helvetica or Liberation Sans, whose letters have the same widths. Every
estimate errs on the wide side.
"""

from __future__ import annotations

import functools
import re
import unicodedata

from brickrules._runtime.value_text import flat

# In hundredths of the type size, rounded up.
_REGULAR = {
    23: "'ijl",
    28: "| !,./:;I[\\]ft",
    34: "()-`r{}",
    39: '"*',
    50: "^Jcksvxyz",
    56: "#$0123456789?L_abdeghnopqu",
    62: "+<=>~FTZ",
    67: "&ABEKPSVXY",
    73: "CDHNRUw",
    78: "GOQ",
    84: "Mm",
}
_BOLD = {
    28: "' ,./I\\ijl|",
    34: "!()-:;[]`ft",
    39: "*r{}",
    56: '"z#$0123456789J_aceksvxy',
    62: "+<=>^~?FLTZbdghnopqu",
    67: "EPSVXY",
    73: "&ABCDHKNRU",
    78: "GOQw",
    89: "M%m",
}
_WIDTHS = [
    {character: width for width, group in table.items() for character in group}
    for table in (_REGULAR, _BOLD)
]
_SLACK = 1.015


@functools.lru_cache(maxsize=4096)
def _advance(character: str, bold: bool) -> float:
    """A character's width in ems. Accents have none; other scripts get a generous guess."""
    plain = unicodedata.normalize("NFD", character)[0]
    if plain in _WIDTHS[bold]:
        return _WIDTHS[bold][plain] / 100 * _SLACK
    if unicodedata.combining(character):
        return 0
    category = unicodedata.category(character)
    return {"Ll": 0.75, "So": 1.4}.get(category, 1.05)


def width_of(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_advance(character, bold) for character in text)


def line_starts(text: str, size: float, room: float, bold: int = 0) -> list[int]:
    """Where each line starts, in a text with single spaces whose first `bold` letters are bold."""
    starts, used = [0], 0.0
    for word in re.finditer("[^ ]+", text):
        widths = [size * _advance(text[at], at < bold) for at in range(*word.span())]
        if used:
            used += size * _advance(" ", False)
            if used + sum(widths) > room:
                starts.append(word.start())
                used = 0
        for at, width in enumerate(widths, word.start()):
            if used and used + width > room:
                starts.append(at)
                used = 0
            used += width
    return starts


def count_lines(text: str, size: float, room: float, bold: int = 0) -> int:
    return len(line_starts(flat(text), size, room, bold))
