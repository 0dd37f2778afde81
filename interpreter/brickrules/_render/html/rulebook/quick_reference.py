"""Picks what goes on the quick reference, most needed first, until its one page is full.

Lengths are in points, and match those in rulebook.css.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from brickdsl.checked import Checked
from brickdsl.declarations import Declaration, Tag
from brickdsl.diagnostics import listing
from brickrules._render.html.printed_facts import rule_name, shown
from brickrules._render.html.rulebook.articles import ArticleWriter, Chapter
from brickrules._render.html.rulebook.catalog import CatalogSection, entries_by_trait
from brickrules._render.html.rulebook.order_of_play import PlayPhase, PlayStep
from brickrules._render.html.text_metrics import count_lines, width_of
from brickrules._trace.rule_to_text import with_terms

# Two columns that fit both A4 and Letter, less some room for uneven column breaks.
_WIDTH, _ROOM = 247.0, 2 * 655.0
_SIZE, _LEADING, _INDENT, _HEADING = 7.0, 8.25, 7.5, 19.0
_COLUMNS, _COLUMN_WIDTH, _COLUMN_HEADINGS = 7, 25.0, 20.0
_MEMBERS_NAMED = 20


class Note(NamedTuple):
    lead: str
    text: str
    declared: Declaration | None = None
    depth: int = 0


@dataclass(eq=False)
class Panel:
    """Notes, or some columns of a section's table."""

    title: str
    notes: list[Note] = field(default_factory=list)
    section: CatalogSection | None = None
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
    checked: Checked,
    play: list[PlayPhase],
    catalog: list[CatalogSection],
    chapters: list[Chapter],
    writer: ArticleWriter,
) -> list[Panel]:
    """A panel goes on whole or not at all, since half a table would mislead."""
    phases = [
        Panel(
            phase.title, [*_step_notes(phase.steps), *(Note("", stat.text) for stat in phase.stats)]
        )
        for phase in play
    ]
    told = {note.declared for panel in phases for note in panel.notes}
    weighty = sorted((c for c in chapters if not c.is_quiet), key=lambda chapter: -chapter.weight)
    rules = [Panel(chapter.title, list(_rule_notes(chapter, told))) for chapter in weighty]
    keywords = Panel("Keywords", list(_keywords(catalog)))
    tables = [Panel(s.title, section=s, columns=_narrow_columns(s)) for s in catalog]
    values = checked.decls.settings.values()
    settings = Panel(
        "Settings", [Note(f"{s.title}: {shown(s.default)}.", s.text, s) for s in values]
    )
    rich = [table for table in tables if len(table.columns) > 1]
    chosen, room, extras = set(), _ROOM, list(_extras(checked, writer))
    for panel in (*phases, *rules[:1], *rich, keywords, *rules[1:], settings, *extras):
        if (panel.notes or panel.columns) and panel.height <= room:
            chosen.add(panel)
            room -= panel.height
    in_order = (*phases, *rules, *extras, keywords, *rich, settings)
    return [panel for panel in in_order if panel in chosen]


def _extras(checked: Checked, writer: ArticleWriter) -> Iterator[Panel]:
    """What only a small game has room for."""
    decls = checked.decls
    passages = decls.game.how_to_play.values()
    yield Panel("How to play", [Note(f"{one.title}.", one.text) for one in passages])
    abilities = [rule for rule in decls.rules.values() if rule.ability]
    yield Panel(
        "Abilities",
        [Note(f"{rule_name(r)}.", with_terms(r.text, r).strip(), r) for r in abilities],
    )
    for table in decls.tables.values():
        rows = [Note(f"{label}:", result) for label, result in writer.rows_of(table)]
        yield Panel(f"{table.title} ({table.key.text})", rows)


def _rule_notes(chapter: Chapter, told: set[Declaration | None]) -> Iterator[Note]:
    for article in chapter.articles:
        declared, value = article.declared, article.value
        if declared not in told and (value or (article.text and not article.is_quiet)):
            lead = f"{declared.title}: {value}." if value else f"{declared.title}."
            yield Note(lead, article.text, declared)


def _keywords(catalog: list[CatalogSection]) -> Iterator[Note]:
    """The tags that have a text and no rules."""
    for tag, members in sorted(entries_by_trait(catalog).items(), key=lambda pair: pair[0].id):
        if isinstance(tag, Tag) and tag.text and not (tag.rules or tag.quiet):
            names = listing((entry.title for entry in members), most=_MEMBERS_NAMED)
            yield Note(f"{tag.title}.", f"{tag.text} ({names})", tag)


def _narrow_columns(section: CatalogSection) -> list[str]:
    return [title for title in section.columns if _is_narrow(section, title)][:_COLUMNS]


def _is_narrow(section: CatalogSection, title: str) -> bool:
    values = (row.numbers.get(title, "") for row in section.rows)
    return all(width_of(value, _SIZE) <= _COLUMN_WIDTH for value in values)


def _step_notes(steps: list[PlayStep], depth: int = 0) -> Iterator[Note]:
    for step in steps:
        if step.action:
            yield Note(f"{step.action.title}.", step.action.text, step.action, depth)
        elif step.is_menu and step.steps:
            yield Note("", f"Choose one{step.note and ', '}{step.note}:", None, depth)
        yield from _step_notes(step.steps, depth + 1)
        if step.has_abilities:
            yield Note("", "Use an ability, if it has one.", None, depth + bool(step.steps))
