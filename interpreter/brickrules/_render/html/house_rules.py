"""Lays out the sheet of a fork's house rules."""

from __future__ import annotations

from typing import Any

from brickdsl.declarations import Passage
from brickrules._authoring.diff import Differences
from brickrules._render.html.amendments import Amendment, amendments_of
from brickrules._render.html.text_metrics import count_lines
from brickrules._render.html.worked_examples import scenarios_of
from brickrules._ruleset.load import declarations_of

_MATCHUPS, _NEWCOMERS, _EXAMPLES = 6, 6, 6
# Type sizes with their number of columns, and the room below the masthead, in points.
_SIZES_AND_COLUMNS = ((10.5, 1), (9.5, 2), (9.0, 2), (8.5, 2))
_WIDTH, _HEIGHT, _GUTTER = 510.0, 570.0, 16.0


def differences_page(found: Differences) -> dict[str, Any]:
    before, after = declarations_of(found._before), declarations_of(found._after)
    groups = amendments_of(found.changes, found._before._program.checked, found._after)
    scenarios = {c.id for c in found.changes if c.sort == "scenario" and c.how != "removed"}
    groups = {
        heading: kept
        for heading, group in groups.items()
        if (
            kept := [
                one
                for one in group
                if not (one.change.sort == "scenario" and one.change.how == "added")
            ]
        )
    }
    passages = [
        *_reworded(before.game.how_to_play, after.game.how_to_play),
        *_reworded(before.game.terms, after.game.terms),
    ]
    moved = found._moved
    means = [(recipe, mean, all(m.exact for m in own)) for recipe, mean, own in found._newcomers]
    changed = [example for example in found.examples if example.after != "left out"]
    effects = len(moved[:_MATCHUPS]) + len(means[:_NEWCOMERS]) + len(changed[:_EXAMPLES])
    size, columns = _font_size_and_columns(groups, effects + 3 * len(passages))
    contests = before.contests | after.contests
    return {
        "title": "Our house rules",
        "ruleset": after.title,
        "base": before.title,
        "about": after.text if after.text != before.text else "",
        "differs": bool(found.changes or passages),
        "passages": passages,
        "scenarios": scenarios_of(found._after, scenarios),
        "settings": after.settings,
        "groups": groups,
        "contest": contests[found.contest].title if found.contest and found.compared else "",
        "moved": moved[:_MATCHUPS],
        "moved_in_all": len(moved),
        "compared": found.compared - (len(found.matchups) - len(moved)),
        "margin": max((one._margin for one in found.matchups if not one.exact), default=0),
        "newcomers": means[:_NEWCOMERS],
        "newcomers_in_all": len(means),
        "changed_examples": [before.examples[example.id] for example in changed[:_EXAMPLES]],
        "changed_in_all": len(changed),
        "size": size,
        "columns": columns,
    }


def _reworded(old: dict[str, Passage], new: dict[str, Passage]) -> list[Passage]:
    return [one for id, one in new.items() if id not in old or old[id].text != one.text]


def _font_size_and_columns(groups: dict[str, list[Amendment]], effects: int) -> tuple[float, int]:
    """The largest font that fits on one page. A larger fork runs on to more pages."""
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
    parts = [
        *amendment.notes,
        amendment.title,
        change.sort,
        amendment.text,
        *values,
        was,
        *change.reaches[:12],
    ]
    return "  ".join([*parts, *(f"Its {what} differs." for what in amendment.written)])
