"""Works out the edits to a fork's YAML that make it agree with a sheet. It writes no file."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from brickdsl.declarations import Entry
from brickdsl.diagnostics import Diagnostic, RulesError, Span, as_id, listing, refusal
from brickdsl.source.bundle import File
from brickdsl.source.yaml_nodes import Mapping
from brickrules._authoring.yaml_edit import entry_paths, set_value, value_at
from brickrules._ruleset.load import Ruleset, declarations_of
from brickrules._runtime.value_text import flat, spaced, words
from brickrules._spreadsheets.differing_numbers import differing_numbers, edits_of_worked_out
from brickrules._spreadsheets.entry_cells import EntryCells, overrides_of
from brickrules._spreadsheets.sheet_columns import Headings
from brickrules._spreadsheets.sheet_reader import read_sheet
from brickrules._spreadsheets.sheet_rows import SheetRow, SheetRowReader

# Changing a parent can change its children, which the sheet may then disagree with.
_MOST_PASSES = 8
# Other rules may add to a number, so the first guess at it can miss.
_MOST_TRIES = 3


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


def section_for(ruleset: Ruleset, data: bytes, name: str) -> str:
    """The one section that the sheet's headings fit best."""
    decls = declarations_of(ruleset)
    headings = {
        kind.section: Headings(decls, kind) for kind in decls.kinds.values() if kind.section
    }

    def best_score(row: list[str]) -> int:
        return max((one.score(row) for one in headings.values()), default=0)

    rows = list(read_sheet(data, name, "", best_score).rows.values())[:30]
    header = max(rows, key=best_score, default=[])
    most = best_score(header)
    fitting = sorted(section for section, one in headings.items() if one.score(header) == most)
    if len(fitting) != 1:
        mend = f"add --section and one of {listing(fitting, 'or', most=30)}"
        message = f"the headings of {name} do not show what its rows are"
        raise refusal(message, mend=mend if fitting else "declare a kind first", code="no-section")
    return fitting[0]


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
    _declare_tags(plan, reader.new_tags, files)
    for _ in range(_MOST_PASSES):
        before = len(plan.changes), len(plan.added)
        for row in rows:
            _update(plan, row, cells, files)
        if before == (len(plan.changes), len(plan.added)):
            break
        try:
            cells = EntryCells(files.load(plan.texts), section)
        except RulesError as error:
            raise _in_the_sheet(error, rows, plan, name) from None
    written: dict[tuple[str, str], CellChange] = {}
    for change in plan.changes:
        earliest = written.get((change.entry, change.key), change)
        written[change.entry, change.key] = earliest._replace(after=change.after)
    plan.changes = list(written.values())
    for row in rows:
        keys = (*row.fields, *row.stats, "with", "like")
        replaced = {key: one.before for key in keys if (one := written.get((row.id, key)))}
        plan.warnings += differing_numbers(row, cells, replaced)
        plan.warnings += edits_of_worked_out(row, first, cells)
    return plan


def _declare_tags(plan: SheetImport, tags: list[str], files: ForkFiles) -> None:
    if not tags:
        return
    file = files.new_file(plan.section)
    text = files.texts.get(file, "")
    if isinstance(there := value_at(text, ["tags"]) or [], dict):
        for tag in tags:
            text = set_value(text, ["tags", tag], {}, file).applied()
    else:
        listed = there if isinstance(there, list) else [there]
        text = set_value(text, ["tags"], [*listed, *tags], file).applied()
    plan.texts[file] = text
    message = f"{listing(tags)} {'are new tags' if len(tags) > 1 else 'is a new tag'}"
    mend = "a tag does nothing until a rule asks about it"
    plan.warnings.append(Diagnostic(message, None, mend, "note", code="new-tag"))


def _in_the_sheet(
    error: RulesError, rows: list[SheetRow], plan: SheetImport, name: str
) -> RulesError:
    """Moves each fault from the YAML, which was never written, to the cell that it came from."""
    by_id, told = {row.id: row for row in rows}, []
    for fault in error.diagnostics:
        id, key = _key_at(fault.span, plan)
        if row := by_id.get(id):
            place = row.places.get(key) or f"{name}, row {row.number}"
            fault = Diagnostic(
                f"{place}: {fault.message}", None, fault.mend, fault.severity, code=fault.code
            )
        told.append(fault)
    message = f"the rules would not load with {name}, so nothing is changed"
    return RulesError([*told, Diagnostic(message, severity="note", code="import-refused")])


def _key_at(span: Span | None, plan: SheetImport) -> tuple[str, str]:
    """The entry and its key that are at a place in the new YAML. Either may be empty."""
    if span is None or (name := span.source.name) not in plan.texts:
        return "", ""
    for node in File(name, plan.texts[name], name).tree().documents:
        path = []
        while isinstance(node, Mapping) and node.span.start <= span.start <= node.span.end:
            earlier = [key for key, at in node.keys.items() if at.start <= span.start]
            if not earlier:
                break
            path.append(earlier[-1])
            node = node.values[path[-1]]
        if len(path) > 1 and path[0] in (plan.section, "change"):
            return path[1], "".join(path[2:3])
    return "", ""


def _update(plan: SheetImport, row: SheetRow, cells: EntryCells, files: ForkFiles) -> None:
    entry = cells.entries.get(row.id)
    differences = list(_differences(row, entry, cells))
    if entry and not differences:
        tried = [change.key for change in plan.changes if change.entry == row.id]
        differences = list(_inputs_to_change(row, entry, cells, tried))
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
    is_new = row.id in plan.added
    for key, old, new in differences:
        plan.changes.append(CellChange(row.id, key, None if is_new else _shown(old), _shown(new)))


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
        if cells.stats[key].plain == "never":
            continue
        written = cells.plain_number(entry, key) if entry else ""
        now = cells.worked_out(entry).get(key) if entry and not written else written
        if value != now and words(value) != written.removeprefix("+"):
            yield key, now, value
    yield from _list_differences(row, entry, cells)


def _inputs_to_change(
    row: SheetRow, entry: Entry, cells: EntryCells, tried: list[str]
) -> Iterator[tuple[str, Any, Any]]:
    """A stat that takes no plain number is reached by moving one that it is worked out from."""
    for id, wanted in row.stats.items():
        input = cells.input_for(id) if cells.stats[id].plain == "never" else None
        if not input or input.id in row.stats or input.id in row.fields:
            continue
        event, given = cells.stat_event(entry, id), cells.stat_event(entry, input.id)
        if not (event and given) or overrides_of(event) or overrides_of(given):
            continue
        if not all(type(number) is int for number in (wanted, event.value, given.value)):
            continue
        if step := max(wanted - event.value, -max(0, given.value)):
            if tried.count(input.id) >= _MOST_TRIES:
                message = f"{row.places[id]}: {event.stat.title} is worked out, and cannot be set"
                mend = f"use a column {spaced(input.id)} in its place"
                raise refusal(message, mend=mend, code="bad-cell")
            written = cells.plain_number(entry, input.id)
            now = int(written) if re.fullmatch(r"[-+]?[0-9]+", written) else given.value
            yield input.id, now, now + step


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
