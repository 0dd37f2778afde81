"""Chooses between "a" and "an" by how a word sounds."""

from __future__ import annotations

import re

_VOWEL_SOUND = re.compile(
    r"""
      hour | heir | hono(u)?r | honest
    | 8 | 1[18](\d{3})*(?!\d)                      # eight, eleven, eighteen thousand
    | [fhlmnrsx](?![^\W\d_]) | (hp|xp|npc)\b       # the name of a letter: an x-wing
    | un(in|im|id|ir)                              # an uninvited guest, but a unit
    | (?! eu | ewe | onc?e\b | u\b | uni | unan | uk | ubi | u[flrstv][aeiou] )
      [aeiouàáâäåæèéêëìíîïòóôöøœùúûü]
    """,
    re.VERBOSE,
)


def with_article(words: str) -> str:
    return f"{'an' if _VOWEL_SOUND.match(words.lower()) else 'a'} {words}"
