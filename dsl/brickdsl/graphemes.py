"""Tells whether text is one character as a reader sees it, which may be several code points."""

from __future__ import annotations

import re
import unicodedata

_JOINER = "\u200d"
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
# Skin tones, and the tags that spell a region's flag.
_MODIFIER = re.compile("[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_VIRAMA = 9


def is_one_grapheme(text: str) -> bool:
    text = unicodedata.normalize("NFC", text)
    if _FLAG.fullmatch(text):
        return True
    return bool(text) and all(map(_continues, text, text[1:]))


def _continues(before: str, character: str) -> bool:
    return (
        _JOINER in (before, character)
        or unicodedata.category(character).startswith("M")
        or unicodedata.combining(before) == _VIRAMA
        or bool(_MODIFIER.match(character))
    )
