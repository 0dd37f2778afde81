"""Recognizes the rules that an entry's plain numbers, such as `combat-rating: 3`, became."""

from __future__ import annotations

import re

from brickdsl.declarations import Declarations, Rule, Stat


def plain_number_of(rule: Rule, decls: Declarations) -> tuple[Stat, str] | None:
    """The stat and the number, if the rule was written as a plain number."""
    stat = decls.stats.get(rule.id.partition(".")[2])
    if stat and rule.rule and "=" in rule.rule.text and "=" not in rule.rule.span.text:
        number = re.match(rf"{stat.id} \+?= (.+?)(?: when |$)", rule.rule.text)
        return number and (stat, number[1])
    return None


def inputs_of(stat: Stat, decls: Declarations) -> list[Stat]:
    """The other stats that its base names, in order."""
    names = dict.fromkeys(re.findall(r"(?<![.\w-])[a-z][\w-]*", stat.base.text))
    return [decls.stats[name] for name in names if name in decls.stats and name != stat.id]
