"""Warns of each number that does not come out as a sheet has it, and says what to write."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from brickdsl.declarations import Entry
from brickdsl.diagnostics import Diagnostic, listing
from brickrules._queries.plain_numbers import inputs_of, plain_number_of
from brickrules._runtime.value_text import flat, spaced, words
from brickrules._spreadsheets.entry_cells import EntryCells, modifiers_of, overrides_of
from brickrules._spreadsheets.sheet_columns import WORKED_OUT
from brickrules._spreadsheets.sheet_rows import SheetRow
from brickrules._trace.event_wording import amount_of, rule_label
from brickrules._trace.events import RuleEvent, StatEvent


def differing_numbers(
    row: SheetRow, cells: EntryCells, replaced: Mapping[str, str | None]
) -> list[Diagnostic]:
    """`replaced` has the old value of each of the row's keys that this import changes.

    A cell is warned of once: not while it stays as it is, nor when the advice has been taken.
    """
    if cells.kind.bearer:
        return []
    entry, is_refitted = cells.entries[row.id], "with" in replaced or "like" in replaced
    fields = cells.kind.fields
    numbers = {id: v for id, v in row.fields.items() if fields[id].type.base in ("number", "dice")}
    warnings = []
    for id, value in (numbers | row.stats).items():
        is_total = id in row.stats and cells.stats[id].plain == "never"
        if id in row.worked_out or not (is_refitted or is_total or id in replaced):
            continue
        event = cells.stat_event(entry, id)
        if not event or (words(event.value) == replaced.get(id) and not overrides_of(event)):
            continue
        found = (
            _without_effect(entry, event, cells)
            if words(event.value) == words(value)
            else _difference(entry, event, value, cells)
        )
        if found:
            warnings.append(_warning(f"{row.places[id]}: {found[0]}", found[1]))
    return warnings


def _difference(entry: Entry, event: StatEvent, wanted: Any, cells: EntryCells) -> tuple[str, str]:
    stat, field = event.stat, cells.kind.fields.get(event.stat.id)
    message = f"{entry.id} has {stat.title} {words(event.value)}, not {words(wanted)}"
    if overrides := overrides_of(event):
        return f"{message}, {_because(overrides)}", _dropping(entry, overrides)
    if field and words(event.base) != words(wanted):
        held = listing(cells.holding(entry))
        meaning = f"this column means “{flat(field.text)}”" if field.text else ""
        others = [
            one.title
            for one in cells.shown_stats
            if one is not stat and stat.title in one.title.split()
        ]
        mend = f"if you meant {listing(others, 'or')}, make that the heading" if others else ""
        mends = filter(None, (meaning, mend or "leave the cell blank if that does not apply"))
        return message + f", while it holds {held}" * bool(held), "; ".join(mends)
    if stat.plain == "never":
        input = cells.input_for(stat.id)
        given = cells.stat_event(entry, input.id) if input else None
        if given and (overrides := overrides_of(given)):
            return f"{message}, {_because(overrides)}", _dropping(entry, overrides)
        inputs = listing((one.title for one in inputs_of(stat, cells.decls)), "or")
        return message, f"change what it is worked out from{f': {inputs}' * bool(inputs)}"
    others = [
        f"{rule_label(one)} {amount_of(one.hook.form, one.value)}"
        for one in modifiers_of(event)
        if not (one.hook.rule.owner == entry.id and plain_number_of(one.hook.rule, cells.decls))
    ]
    message += f", with {listing(others)}" * bool(others)
    if type(wanted) is type(event.value) is int:
        return message, f"if {wanted} is to include that, write {2 * wanted - event.value}"
    return message, "the cell gives its number before other rules change it"


def _without_effect(entry: Entry, event: StatEvent, cells: EntryCells) -> tuple[str, str] | None:
    """A quiet stat is seen only through those that are worked out from it."""
    for stat in cells.shown_stats if event.stat.quiet else ():
        is_input = event.stat in inputs_of(stat, cells.decls)
        shown = cells.stat_event(entry, stat.id) if is_input else None
        if shown and (overrides := overrides_of(shown)) and shown.value != shown.base:
            has = f"{entry.id} has {stat.title} {words(shown.value)} whatever this says"
            return f"{has}, {_because(overrides)}", _dropping(entry, overrides)
    return None


def _because(overrides: list[RuleEvent]) -> str:
    return f"because of the rule {listing(one.hook.rule.id for one in overrides)}"


def _dropping(entry: Entry, overrides: list[RuleEvent]) -> str:
    rules = [one.hook.rule for one in overrides]
    if any(rule.owner in (None, entry.id) for rule in rules):
        return "change that rule in the YAML, or leave the cell blank"
    without = f"without: [{', '.join(rule.id for rule in rules)}]"
    return f"leave the cell blank; or write {without} under {entry.id} in the YAML"


def edits_of_worked_out(
    row: SheetRow, before: EntryCells, after: EntryCells
) -> Iterator[Diagnostic]:
    if not (row.worked_out and (old := before.entries.get(row.id))):
        return
    now, was = after.worked_out(after.entries[row.id]), before.worked_out(old)
    for stat, text in row.worked_out.items():
        is_edited = text.replace(",", ".") not in (words(now.get(stat)), words(was.get(stat)))
        if is_edited and stat in now and not isinstance(now[stat], bool | tuple):
            has = f"it is {words(now[stat])}, and that column is never imported"
            mend = f"to set it, use a column called just {spaced(after.decls.stats[stat].title)}"
            yield _warning(f"{row.places[stat + WORKED_OUT]}: {has}", mend)


def _warning(message: str, mend: str) -> Diagnostic:
    return Diagnostic(message, None, mend, "warning", code="stat-differs")
