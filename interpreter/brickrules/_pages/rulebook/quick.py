"""Picks what goes on the quick reference, most needed first, until its one page is full.

Lengths are in points, and match those in rulebook.css.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from brickdsl.checked import Checked
from brickdsl.model import Declaration, Rule, Stat
from brickrules._pages.facts import shown
from brickrules._pages.rulebook.articles import Chapter
from brickrules._pages.rulebook.catalog import Section
from brickrules._pages.rulebook.turns import Stage, Step
from brickrules._pages.typesetting import count_lines, width_of

# Two columns, on the narrower of A4 and Letter and the shorter, less room for uneven breaks.
_WIDTH, _ROOM = 247.0, 2 * 630.0
_SIZE, _LEADING, _INDENT, _HEADING = 7.5, 9.0, 8.0, 20.0
_COLUMNS, _COLUMN_WIDTH, _COLUMN_HEADINGS = 7, 25.0, 22.0


class Note(NamedTuple):
    lead: str
    text: str
    declared: Declaration | None = None
    depth: int = 0


@dataclass
class Panel:
    """Notes, or some columns of a section's table."""

    title: str
    notes: list[Note] = field(default_factory=list)
    section: Section | None = None
    columns: list[str] = field(default_factory=list)

    @property
    def height(self) -> float:
        height = _HEADING + sum(
            _LEADING
            * count_lines(f"{lead} {text}", _SIZE, _WIDTH - _INDENT * (depth + 1), len(lead))
            + 1
            for lead, text, _, depth in self.notes
        )
        if self.section:
            room = _WIDTH - _COLUMN_WIDTH * len(self.columns)
            lines = (count_lines(row.entry.title, _SIZE, room) for row in self.section.rows)
            height += _COLUMN_HEADINGS + _LEADING * sum(lines)
        return height


def quick_reference(
    checked: Checked, play: list[Stage], catalog: list[Section], chapters: list[Chapter]
) -> list[Panel]:
    """A panel goes on whole or not at all, since half a table would mislead."""
    chosen, room = [], _ROOM
    for panel in _panels(checked, play, catalog, chapters):
        if (panel.notes or panel.columns) and panel.height <= room:
            chosen.append(panel)
            room -= panel.height
    return chosen


def _panels(
    checked: Checked, play: list[Stage], catalog: list[Section], chapters: list[Chapter]
) -> Iterator[Panel]:
    book, told = checked.book, set()
    for stage in play:
        notes = [*_steps(stage.steps), *(Note("", stat.text) for stat in stage.stats)]
        told |= {note.declared for note in notes}
        yield Panel(stage.title, notes)
    for section in catalog:
        columns = [title for title in section.columns if _is_narrow(section, title)]
        yield Panel(section.title, section=section, columns=columns[:_COLUMNS])
    settings = book.settings.values()
    yield Panel("Settings", [Note(f"{s.title}: {shown(s.default)}.", s.text, s) for s in settings])
    keywords = [tag for tag in book.tags.values() if tag.text]
    for chapter in chapters:
        notes = [
            Note(f"{a.declared.title}{a.value and ':'} {a.value}".strip() + ".", a.text, a.declared)
            for a in chapter.articles
            if a.declared not in told
            and (a.text or a.value)
            and (not a.is_quiet or (a.value and a.declared.source))
            and (isinstance(a.declared, Rule | Stat) or a.declared.text)
        ]
        yield Panel(chapter.title, notes)
    yield Panel("Keywords", [Note(f"{tag.title}.", tag.text, tag) for tag in keywords])


def _is_narrow(section: Section, title: str) -> bool:
    values = (row.numbers.get(title, "") for row in section.rows)
    return all(width_of(value, _SIZE) <= _COLUMN_WIDTH for value in values)


def _steps(steps: list[Step], depth: int = 0) -> Iterator[Note]:
    for step in steps:
        if step.action:
            yield Note(f"{step.action.title}.", step.action.text, step.action, depth)
        elif step.is_menu and step.steps:
            yield Note("", "Choose one:", None, depth)
        yield from _steps(step.steps, depth + 1)
