"""Works out the edits to a fork's YAML that make it agree with a sheet. It writes no file."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from brickdsl.declarations import Entry
from brickdsl.diagnostics import Diagnostic, RulesError, as_id
from brickrules._authoring.yaml_edit import entry_paths, set_value, value_at
from brickrules._ruleset.load import Ruleset
from brickrules._runtime.value_text import flat, spaced, words
from brickrules._spreadsheets.entry_cells import EntryCells
from brickrules._spreadsheets.sheet_columns import WORKED_OUT, Headings
from brickrules._spreadsheets.sheet_reader import read_sheet
from brickrules._spreadsheets.sheet_rows import SheetRow, SheetRowReader

# Changing a parent can change its children, which the sheet may then disagree with.
_MOST_PASSES = 8


class CellChange(NamedTuple):
    """`before` is None for an entry that is new."""

    entry: str
    key: str
    before: str | None
    after: str


@dataclass
class SheetImport:
    """`texts` has the whole new text of each file that changes, by its name."""

    section: str
    rows: int
    texts: dict[str, str] = field(default_factory=dict)
    added: list[str] = field(default_factory=list)
    changes: list[CellChange] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        return {
            "section": self.section,
            "rows": self.rows,
            "added": self.added,
            "changes": [change._asdict() for change in self.changes],
            "files": list(self.texts),
            "diagnostics": [warning.to_json() for warning in self.warnings],
        }


class ForkFiles(NamedTuple):
    """The fork's own files by name, the one for new entries, and a way to load changed ones."""

    texts: dict[str, str]
    new_file: Callable[[str], str]
    load: Callable[[dict[str, str]], Ruleset]


def plan_import(
    ruleset: Ruleset, files: ForkFiles, section: str, data: bytes, name: str
) -> SheetImport:
    """Raises `RulesError` if any cell is bad, or if the fork would not load afterwards."""
    first = cells = EntryCells(ruleset, section)
    headings = Headings(cells.decls, cells.kind)
    sheet = read_sheet(data, name, cells.section, headings.score)
    reader = SheetRowReader(cells, headings, name)
    rows = reader.read(sheet)
    plan = SheetImport(cells.section, len(rows), warnings=[*sheet.warnings, *reader.warnings])
    for _ in range(_MOST_PASSES):
        before = len(plan.changes), len(plan.added)
        for row in rows:
            _update(plan, row, cells, files)
        if before == (len(plan.changes), len(plan.added)):
            break
        try:
            cells = EntryCells(files.load(plan.texts), section)
        except RulesError as error:
            message = f"that is in the YAML that {name} would give, so nothing is changed"
            note = Diagnostic(message, severity="note", code="import-refused")
            raise RulesError([*error.diagnostics, note]) from None
    plan.warnings += [
        warning for row in rows for warning in _stat_warnings(row, first, cells, name)
    ]
    return plan


def _update(plan: SheetImport, row: SheetRow, cells: EntryCells, files: ForkFiles) -> None:
    entry = cells.entries.get(row.id)
    differences = list(_differences(row, entry, cells))
    done = {
        (change.entry, change.key, change.after)
        for change in plan.changes
        if change.entry == row.id
    }
    differences = [one for one in differences if (row.id, one[0], _shown(one[2])) not in done]
    texts = files.texts | plan.texts
    if entry is None:
        file = files.new_file(cells.section)
        body = {key: value for key, _, value in differences}
        plan.texts[file] = set_value(
            texts.get(file, ""), [cells.section, row.id], body, file
        ).applied()
        plan.added.append(row.id)
    elif differences:
        is_own = entry.layer == cells.decls.layers[-1]
        paths = entry_paths(cells.section, row.id)
        written = [
            (file, path)
            for path in (paths[:1] if is_own else paths[1:])
            for file, text in texts.items()
            if row.id in text and value_at(text, path) is not None
        ]
        declared_in = [file for file in texts if is_own and entry.span.source.name == file]
        if written:
            file, path = written[0]
        else:
            file = declared_in[0] if declared_in else files.new_file(cells.section)
            path = paths[0] if is_own else paths[-1]
        for key, _, value in differences:
            text = plan.texts.get(file, texts.get(file, ""))
            plan.texts[file] = set_value(text, [*path, key], value, file).applied()
    for key, old, new in differences:
        plan.changes.append(CellChange(row.id, key, _shown(old) if entry else None, _shown(new)))


def _shown(value: Any) -> str:
    return words(tuple(value) if isinstance(value, list) else value)


def _differences(
    row: SheetRow, entry: Entry | None, cells: EntryCells
) -> Iterator[tuple[str, Any, Any]]:
    """Each key that must be written, with its value now and the value that the row gives."""
    if entry is None and row.name and row.name != spaced(row.id) and not row.name.isupper():
        yield "title", None, row.name
    elif as_id(row.name) not in ("", row.id, as_id(entry.title) if entry else ""):
        yield "title", entry and entry.title, row.name
    for key, text in row.keys.items():
        now = entry and (flat(getattr(entry, key)))
        if text != now:
            yield key, now, text
    for key, value in row.fields.items():
        if entry is None or value != entry.fields[key]:
            yield key, entry and entry.fields[key], list(value) if type(value) is tuple else value
    for key, value in row.stats.items():
        written = cells.plain_number(entry, key) if entry else ""
        now = cells.worked_out(entry).get(key) if entry and not written else written
        if value != now and words(value) != written.removeprefix("+"):
            yield key, now, value
    yield from _list_differences(row, entry, cells)


def _list_differences(
    row: SheetRow, entry: Entry | None, cells: EntryCells
) -> Iterator[tuple[str, Any, Any]]:
    """A list adds to what is inherited. A column for one keyword leaves the others alone."""
    parent = cells.decls.entries.get(row.keys.get("like", "")) or (entry and cells.parent(entry))
    now = cells.own_tags(entry) if entry else []
    tags = _merged([] if "tags" in row.complete else now, row.tags, row.lacks)
    tags = [tag for tag in tags if tag in now or not (parent and tag in parent.tags)]
    if sorted(tags) != sorted(now):
        yield "tags", now, tags
    now = cells.holding(entry or parent)
    if _spellings(row.held) != _spellings(now):
        held = _merged(
            cells.holding(parent) if "with" in row.complete else now, row.held, row.lacks
        )
        if _spellings(held) != _spellings(now):
            yield "with", now, held


def _merged(kept: list[str], listed: list[str], lacks: set[str]) -> list[str]:
    replaced = lacks | {as_id(word.partition("(")[0]) for word in listed}
    return [word for word in kept if as_id(word.partition("(")[0]) not in replaced] + listed


def _spellings(recipes: list[str]) -> list[str]:
    return sorted("".join(as_id(recipe).split("-")) for recipe in recipes)


def _stat_warnings(
    row: SheetRow, before: EntryCells, after: EntryCells, file: str
) -> Iterator[Diagnostic]:
    """Warns where a stat does not come out as the sheet has it."""
    if not (row.stats or row.worked_out):
        return
    now, where = after.worked_out(after.entries[row.id]), f"{file}, row {row.number}"
    for stat, value in row.stats.items():
        if stat in now and now[stat] != value and not after.kind.bearer:
            has = f"{spaced(stat)} {words(now[stat])}, not {words(value)}"
            message = f"{where}: with its other rules, {row.id} has {has}"
            mend = f"see why with: brickrules show RULESET {row.id}"
            yield Diagnostic(message, None, mend, "warning", code="stat-differs")
    old = before.entries.get(row.id)
    was = now if before is after or not old else before.worked_out(old)
    for stat, text in row.worked_out.items():
        if (
            old
            and text.replace(",", ".") not in (words(now.get(stat)), words(was.get(stat)))
            and stat in now
            and not isinstance(now[stat], bool | tuple)
        ):
            column = spaced(stat) + WORKED_OUT
            message = f"{where}: {column} is {words(now[stat])}, and that column is never imported"
            mend = f"to set it, use a column called just {spaced(stat)}"
            yield Diagnostic(message, None, mend, "warning", code="stat-differs")
