"""The stats that an entry's form offers as plain numbers, such as `combat-rating: 3`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from brickdsl.checked import Checked
from brickdsl.declarations import Attribute, Entry, Rule, Stat
from brickrules._queries.plain_numbers import plain_number_of
from brickrules._runtime.value_text import flat


def stat_fields(entry: Entry, checked: Checked) -> Iterator[tuple[Attribute, str]]:
    """Each as a field, with the number that the entry has or inherits, if it has one."""
    decls = checked.decls
    kind = decls.kinds[entry.kind]
    peers = [one for one in decls.entries.values() if one.kind == entry.kind]
    for id, stat in decls.as_written.stats.items():
        type = checked.stats[id].type if id in checked.stats else None
        if not type or type.base not in ("number", "dice") or id in kind.fields:
            continue
        if stat.plain == "never" or not stat.roles or not all(r.optional for r in stat.roles[1:]):
            continue
        is_user = entry.kind in stat.roles[0].type.kinds
        is_borne = bool(kind.bearer & stat.roles[0].type.kinds)
        fills = is_user or (is_borne and any(_numbers(one, stat, checked) for one in peers))
        if fills and (not stat.quiet or is_commonly_set(stat, checked)):
            numbers = _numbers(entry, stat, checked)
            # A plain number takes the place of inherited ones, but not of the entry's own rules.
            own = [r for r in numbers if r.owner == entry.id and not plain_number_of(r, decls)]
            about = flat(stat.text).partition(". ")[0].rstrip(".") if is_user else "For its bearer"
            about += "." * bool(about)
            about += "".join(f" Its rule “{rule.title}” gives {numbers[rule]} too." for rule in own)
            field = Attribute(
                id=id, span=stat.span, layer=stat.layer, title=stat.title, text=about, type=type
            )
            base = stat.base.text.strip() if is_user else "0"
            given = [number for rule, number in numbers.items() if rule not in own]
            yield field, given[0] if given else base if base.isdigit() else ""


def is_commonly_set(stat: Stat, checked: Checked) -> bool:
    """Whether several entries give it a number. Other quiet stats are the game's own business."""
    rules = {hook.rule for hook in checked.hooks_on.get(stat.id, ())}
    owners = {rule.owner for rule in rules if _number_in(rule, stat) and not rule.generated}
    return len(owners & checked.decls.entries.keys()) > 1


def _numbers(entry: Entry, stat: Stat, checked: Checked) -> dict[Rule, str]:
    """The entry's rules that only give the stat a number, each with that number."""
    written = checked.decls.as_written.rules
    rules = (written[id] for id in entry.rules if id in written)
    return {rule: number for rule in rules if (number := _number_in(rule, stat))}


def _number_in(rule: Rule, stat: Stat) -> str:
    condition = re.escape(flat(stat.plain).removeprefix("when "))
    pattern = rf"{stat.id} ?(-?)\+?= ?([-+0-9d. ]+?)(?: when {condition})?"
    found = rule.rule and re.fullmatch(pattern, flat(rule.rule.text))
    return found[1] + found[2] if found else ""
