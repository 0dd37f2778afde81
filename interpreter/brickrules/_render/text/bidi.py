"""Keeps right-to-left text, such as Hebrew or Arabic, in reading order on a left-to-right page.

Left alone, "2d6" after a Hebrew word is split in two, and a full stop lands at the wrong end.
Unicode's isolates fix both. Unlike markup, they work in attributes, SVG, Markdown and plain text.
"""

from __future__ import annotations

import re
from typing import Literal

_OPEN, _CLOSE = "\u2067", "\u2069"
_RANGES = r"\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_RIGHT_TO_LEFT = re.compile(f"[{_RANGES}]+")
# The d of 2d6 is not a word.
_LEFT_TO_RIGHT = re.compile(rf"(?![dD][0-9])[^\W\d_{_RANGES}]+")
_PHRASE = re.compile(
    rf"""
    [{_RANGES}]
    # More words, past single spaces, numbers, dice and punctuation.
    (?: (?: [dD](?=[0-9]) | [ ](?![ ]) | [-+0-9,.:;!?'"%/×–\u200c\u200d] )*+ [{_RANGES}] )*+
    # Numbers and dice at its end, but not the first half of a change such as 2 → 1.
    (?: [ ] [-+]? (?:[0-9]*[dD])? [0-9]++ (?!\w|[ ]→) )*+
    (?: [.!?] (?=$|[ ]) )?
    """,
    re.VERBOSE,
)
# These point one way, so a line that has them is never reversed as a whole.
_DRAWN = re.compile("[→├└│█]")


def direction(text: str) -> Literal["ltr", "rtl"]:
    """Right to left if it starts so, and at least half of its words are."""
    first = _RIGHT_TO_LEFT.search(text)
    if not first or _LEFT_TO_RIGHT.search(text, 0, first.start()) or _DRAWN.search(text):
        return "ltr"
    is_mostly = len(_RIGHT_TO_LEFT.findall(text)) >= len(_LEFT_TO_RIGHT.findall(text))
    return "rtl" if is_mostly else "ltr"


def isolate_prose(text: str) -> str:
    """For what an author wrote: a right-to-left sentence may have left-to-right words in it."""
    if direction(text) == "ltr":
        return isolate_phrases(text)
    return re.sub(r"\S(?:.*\S)?", rf"{_OPEN}\g<0>{_CLOSE}", text)


def isolate_phrases(text: str) -> str:
    """For left-to-right text, such as a line of a trace, with right-to-left names or quotations."""
    return text if text.isascii() else _PHRASE.sub(rf"{_OPEN}\g<0>{_CLOSE}", text)


def isolate_sentence(text: str) -> str:
    """For a line of a trace. Names at both ends of an English verb must not change places."""
    return isolate_phrases(text) if _LEFT_TO_RIGHT.search(text) else isolate_prose(text)
