"""Refuses other English for the words of a target, and offers the words that are taken."""

from __future__ import annotations

import re

from brickdsl.code import Code
from brickdsl.declarations import AbilityRules, Declarations
from brickdsl.diagnostics import TextEdit, refusal

_MEANT = {
    **dict.fromkeys(("foe", "opponent"), "enemy"),
    **dict.fromkeys(("foes", "opponents"), "enemies"),
    **dict.fromkeys(("ally", "friendly"), "friend"),
    **dict.fromkeys(("neighboring", "neighbouring", "touching"), "adjacent"),
    **dict.fromkeys(("itself", "bearer", "user"), "self"),
    **dict.fromkeys(("each", "every"), "all"),
    "allies": "friends",
    "empty": "free",
    "any": "",
}
# The words before `within` or `where`; what stands for `within`; a distance and any unit; and what
# stands for `where`. An `if` that has an `else` is part of the distance.
_PHRASE = re.compile(
    r"(?P<who>.*?)(?:(?:^| )(?P<within>within|in range) "
    r'(?:(?P<number>[0-9]+)(?P<unit>"| ?[a-z]+)(?= where | when | if |$)|(?P<range>.+?)))?'
    r"(?: (?P<where>where|when|if(?!.* else )) (?P<condition>.+))?"
)


def check_spelling(code: Code, rules: AbilityRules, decls: Declarations) -> None:
    """Raises `RulesError`. A word that the ruleset itself declares is left alone."""
    text = " ".join(code.text.split())
    found = _PHRASE.fullmatch(text)
    assert found, "every part of the pattern may be empty"
    distance = found["number"] or found["range"]
    parts = [
        _respelt(found["who"], rules, decls),
        distance and f"within {distance}",
        found["condition"] and f"where {found['condition']}",
    ]
    right = " ".join(filter(None, parts))
    if right != text:
        message = "a target is not written this way"
        if found["unit"]:
            message = "a distance is a number alone, in the game's own unit"
        is_plain = code.span.text == code.text
        fix = TextEdit(code.span, right) if is_plain else None
        raise refusal(message, code.span, f"write target: {right}", code="bad-target", fix=fix)


def _respelt(who: str, rules: AbilityRules, decls: Declarations) -> str:
    meant = dict(_MEANT)
    if (user := rules.roles[0].id) in rules.targets:
        meant |= {"anyone": user, "everyone": f"all {user}s", "everybody": f"all {user}s"}
    own = {part for name in (*rules.targets, *rules.ranges) for part in name.split("-")}
    kinds = [decls.kinds[id] for id in rules.roles[0].type.kinds]
    own |= {name for kind in kinds for name in (*kind.fields, *kind.state)}
    own |= {*decls.entries, *decls.tags, *decls.kinds}
    words = [word if word.lower() in own else meant.get(word.lower(), word) for word in who.split()]
    if words and words[0] == "all" != who.split()[0].lower() and not words[-1].endswith("s"):
        words[-1] = re.sub("(?<![aeiou])y$", "ie", words[-1]) + "s"
    return " ".join(filter(None, words))
