"""Prepares the one-page summary of a fork's changes for players, without technical detail."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from brickdsl.declarations import Declaration, Declarations, Entry, Kind, Rule, Stat
from brickrules._authoring.diff import Differences
from brickrules._authoring.ruleset_changes import Change, ChangedValue
from brickrules._queries.id_reference import declarations
from brickrules._render.html.printed_facts import is_bookkeeping, rule_name
from brickrules._render.html.text_metrics import count_lines
from brickrules._render.text.line_diff import compared_lines
from brickrules._ruleset.load import declarations_of

_HEADINGS = {"changed": "Changed", "added": "New", "removed": "Taken out"}
_TECHNICAL = ("means", "do", "roles", "base", "offered", "symbol", "with")
_TACTICS = ("prefer", "consider")
_BOOKKEEPING = ("roster", "contest", "scenario", "allows", "source", "quiet", "status", *_TACTICS)
_LONGEST_VALUE = 160
_MATCHUPS, _NEWCOMERS, _EXAMPLES = 6, 6, 6
# Type sizes with their number of columns, and the room below the masthead, in points.
_SIZES_AND_COLUMNS = ((10.5, 1), (9.5, 2), (8.5, 2), (7.5, 3), (7.0, 3), (6.5, 3))
_WIDTH, _HEIGHT, _GUTTER = 510.0, 570.0, 16.0


@dataclass
class Amendment:
    """One change, for players. `was` is the old text; `written` has line diffs of long values."""

    change: Change
    declared: Declaration | None
    title: str
    text: str
    was: str = ""
    values: list[ChangedValue] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)
    # The rules of a newly added entry, kind or tag.
    parts: list[Amendment] = field(default_factory=list)


def amendments_of(
    changes: Iterable[Change], before: Declarations, after: Declarations
) -> dict[str, list[Amendment]]:
    groups: dict[str, list[Amendment]] = {heading: [] for heading in _HEADINGS.values()}
    owners: dict[str, Amendment] = {}
    olds, news = declarations(before), declarations(after)
    for change in changes:
        decls = before if change.how == "removed" else after
        declared = (olds if change.how == "removed" else news).get(_id_of(change))
        is_quiet = isinstance(declared, Rule | Stat) and declared.quiet
        is_internal = is_quiet or (declared is not None and is_bookkeeping(declared, decls))
        if change.sort == "example" or (change.how == "added" and is_internal):
            continue
        if change.how == "changed" and not any(map(_is_for_players, change.details)):
            continue
        amendment = _amendment(change, declared)
        if isinstance(declared, Rule) and declared.owner in owners:
            amendment.title = declared.title
            owners[declared.owner].parts.append(amendment)
            continue
        groups[_HEADINGS[change.how]].append(amendment)
        if change.how == "added" and change.sort not in ("army", "scenario"):
            owners[change.id] = amendment
    return {heading: found for heading, found in groups.items() if found}


def _id_of(change: Change) -> str:
    """The change's key in `declarations`, where armies and scenarios have a prefix."""
    section = {"army": "armies.", "scenario": "scenarios."}.get(change.sort, "")
    return section + change.id


def _is_for_players(detail: ChangedValue) -> bool:
    return not (detail.what in _BOOKKEEPING or detail.what.endswith(" allows"))


def _amendment(change: Change, declared: Declaration | None) -> Amendment:
    title = rule_name(declared) if isinstance(declared, Rule) else change.title
    made = Amendment(change, declared, title, change.text)
    is_reworded = any(detail.what == "text" and detail.after for detail in change.details)
    for detail in filter(_is_for_players, change.details):
        before, after = detail.before or "", detail.after or ""
        is_long = "\n" in before + after or len(before + after) > _LONGEST_VALUE
        is_said = is_reworded if change.how == "changed" else bool(change.text)
        if detail.what == "text":
            made.was = before
        elif detail.what == "means" and not is_said:
            made.values.append(detail)
        elif is_long or (detail.what in _TECHNICAL and is_said and detail.what != "base"):
            lines = compared_lines(before.splitlines(), after.splitlines())
            if change.how == "changed" or not is_said:
                made.written[detail.what] = "\n".join(f"{sign} {line}" for sign, line in lines)
        elif not (detail.what == "base" and change.how == "added" and is_said and " " in after):
            made.values.append(detail)
    # Do not repeat an entry's description when only its numbers changed.
    if change.how == "changed" and not is_reworded and isinstance(declared, Entry | Kind):
        made.text = ""
    return made


def differences_page(found: Differences) -> dict[str, Any]:
    before, after = declarations_of(found._before), declarations_of(found._after)
    groups = amendments_of(found.changes, before, after)
    moved = found._moved
    means = [(recipe, mean, all(m.exact for m in own)) for recipe, mean, own in found._newcomers]
    changed = [example for example in found.examples if example.after != "left out"]
    effects = len(moved[:_MATCHUPS]) + len(means[:_NEWCOMERS]) + len(changed[:_EXAMPLES])
    size, columns = _font_size_and_columns(groups, effects)
    contests = before.contests | after.contests
    return {
        "title": "Our house rules",
        "ruleset": after.title,
        "base": before.title,
        "about": after.text if after.text != before.text else "",
        "differs": bool(found.changes),
        "groups": groups,
        "contest": contests[found.contest].title if found.contest and found.compared else "",
        "moved": moved[:_MATCHUPS],
        "moved_in_all": len(moved),
        "compared": found.compared - (len(found.matchups) - len(moved)),
        "newcomers": means[:_NEWCOMERS],
        "newcomers_in_all": len(means),
        "changed_examples": [before.examples[example.id] for example in changed[:_EXAMPLES]],
        "changed_in_all": len(changed),
        "size": size,
        "columns": columns,
    }


def _font_size_and_columns(groups: dict[str, list[Amendment]], effects: int) -> tuple[float, int]:
    """The largest font that fits on one page. A very large fork runs on to more pages."""
    told = [one for group in groups.values() for top in group for one in (top, *top.parts)]
    texts = [_all_words(one) for one in told]
    for size, columns in _SIZES_AND_COLUMNS:
        room = (_WIDTH - _GUTTER * (columns - 1)) / columns - size
        lines = sum(count_lines(text, size, room) + 0.4 for text in texts)
        lines += 3 * len(groups) + 10 + effects * (1.3 + 0.5 * columns)
        if lines * size * 1.25 <= _HEIGHT * columns:
            break
    return size, columns


def _all_words(amendment: Amendment) -> str:
    change = amendment.change
    values = (f"{d.what}: {d.before or ''} → {d.after}." for d in amendment.values)
    was = amendment.was and f"It was: {amendment.was}"
    parts = [amendment.title, change.sort, amendment.text, *values, was, *change.reaches[:12]]
    return "  ".join([*parts, *(f"Its {what} differs." for what in amendment.written)])
