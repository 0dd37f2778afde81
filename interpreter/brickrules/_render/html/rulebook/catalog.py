"""Makes a table of each section's entries, with their stats worked out."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from brickdsl.declarations import Entry, Kind, Recipe, Tag
from brickdsl.diagnostics import RulesError
from brickrules._queries.stat_block import stat_block_for
from brickrules._render.html import printed_facts as facts
from brickrules._ruleset.load import Ruleset, declarations_of
from brickrules._runtime.value_text import spaced


@dataclass
class CatalogRow:
    """`forked` has the columns whose value a fork wrote."""

    entry: Entry
    numbers: dict[str, str]
    forked: set[str]
    traits: list[Entry | Tag]
    remarks: list[str]
    holds: str


@dataclass
class CatalogSection:
    """`shared` has the numbers that are the same in every row, and so need no column."""

    title: str
    kind: Kind
    rows: list[CatalogRow]
    columns: list[str]
    shared: dict[str, str]


def catalog_of(ruleset: Ruleset) -> list[CatalogSection]:
    """The fullest sections come first."""
    decls = declarations_of(ruleset)
    rows: dict[str, list[CatalogRow]] = {}
    for entry in decls.entries.values():
        rows.setdefault(entry.kind, []).append(_row(ruleset, entry))
    sections = [_section(decls.kinds[kind], found) for kind, found in rows.items()]
    return sorted(sections, key=lambda section: (-len(section.rows), section.title))


def entries_by_trait(catalog: list[CatalogSection]) -> defaultdict[Entry | Tag, list[Entry]]:
    """The entries that have each tag."""
    members = defaultdict(list)
    for row in (row for section in catalog for row in section.rows):
        for trait in row.traits:
            members[trait].append(row.entry)
    return members


def _section(kind: Kind, rows: list[CatalogRow]) -> CatalogSection:
    titles = dict.fromkeys(title for row in rows for title in row.numbers)
    values = {title: {row.numbers.get(title, "") for row in rows} for title in titles}
    columns = [title for title in titles if len(values[title]) > 1]
    shared = {t: rows[0].numbers[t] for t in titles if t not in columns and values[t] != {"0"}}
    return CatalogSection(spaced(kind.section or kind.id), kind, rows, columns, shared)


def _row(ruleset: Ruleset, entry: Entry) -> CatalogRow:
    decls, traits = declarations_of(ruleset), ruleset._program.checked.traits[entry.id]
    names = sorted(traits.sure - {entry.id, *decls.kinds[entry.kind].lineage})
    what = [decls.entries.get(name) or decls.tags[name] for name in names]
    try:
        stat_block = stat_block_for(ruleset, Recipe(entry.id, entry.span))
    except RulesError:
        # It cannot be built by itself, so print the fields as written.
        fields = decls.kinds[entry.kind].fields
        written = {fields[name].title: facts.shown(value) for name, value in entry.fields.items()}
        return CatalogRow(entry, written, set(), what, [], "")
    stats = [computed for computed in stat_block.stats if not computed.stat.quiet]
    numbers = {computed.stat.title: facts.shown(computed.value) for computed in stats}
    titles = {computed.stat.id: computed.stat.title for computed in stats}
    forked = set()
    for field, value in facts.fields_of(stat_block.thing):
        title = titles.get(field.id, field.title)
        if facts.is_number(field):
            numbers.setdefault(title, facts.shown(value))
        origin = entry.origins.get(field.id)
        is_new_and_unused = field.layer.depth and not value
        if origin and origin.layer.depth and not entry.layer.depth and not is_new_and_unused:
            forked.add(title)
    numbers |= {title: str(count) for title, count in facts.counters_of(stat_block.thing).items()}
    return CatalogRow(
        entry,
        numbers,
        forked,
        what,
        facts.remarks_on(stat_block.thing),
        facts.build_of(stat_block.thing.items),
    )
