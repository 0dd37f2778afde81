"""Writes one section's entries as a CSV or XLSX file."""

from __future__ import annotations

import csv
import io
import re
from fractions import Fraction
from typing import Any

from brickdsl.diagnostics import refusal
from brickrules._atomic_write import writing
from brickrules._authoring.declarations_to_yaml import fields_as_written
from brickrules._ruleset.load import Ruleset
from brickrules._runtime.value_text import flat, words
from brickrules._spreadsheets.entry_cells import EntryCells
from brickrules._spreadsheets.sheet_columns import WORKED_OUT, stats_for

Cell = str | int | float
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def export_sheet(ruleset: Ruleset, section: str, suffix: str) -> tuple[bytes, int]:
    """The file's content, and the number of entries in it."""
    if suffix.lower() not in (".csv", ".xlsx"):
        mend = "end its name with .csv or .xlsx"
        raise refusal(f"cannot export as {suffix or 'that'}", mend=mend, code="unknown-suffix")
    cells = EntryCells(ruleset, section)
    rows = _rows(cells)
    return _csv(rows) if suffix.lower() == ".csv" else _xlsx(rows, cells.section), len(rows) - 1


def _rows(cells: EntryCells) -> list[list[Cell]]:
    decls, entries = cells.decls.as_written, list(cells.entries.values())
    fields = fields_as_written(decls, decls.kinds[cells.kind.id])
    usual: dict[str, list[Any]] = {
        "name": [entry.title for entry in entries],
        "id": [entry.id for entry in entries],
        "like": [entry.like for entry in entries],
    }
    # A field may be called name or id, and the other heading for each then stands in.
    columns = {
        "title" if name == "name" and name in fields else name: c for name, c in usual.items()
    }
    columns |= {name: [entry.fields[name] for entry in entries] for name in fields}
    worked_out = [cells.worked_out(entry) for entry in entries]
    for stat in stats_for(decls, cells.kind):
        given = [cells.plain_number(entry, stat.id) for entry in entries]
        if stat.id not in fields and any(given):
            columns[stat.id] = [int(n) if re.fullmatch(r"-?[0-9]+", n) else n for n in given]
        if any(stat.id in values for values in worked_out):
            columns[stat.title + WORKED_OUT] = [values.get(stat.id, "") for values in worked_out]
    columns["tags"] = [tuple(cells.own_tags(entry)) for entry in entries]
    columns["with"] = [tuple(cells.holding(entry)) for entry in entries]
    columns["text"] = [flat(entry.text) for entry in entries]
    return [[*columns], *([*map(_cell, row)] for row in zip(*columns.values(), strict=True))]


def _cell(value: Any) -> Cell:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int) and abs(value) < 10**15:
        return value
    if isinstance(value, Fraction) and Fraction(f"{float(value):.15g}") == value:
        return float(value)
    text = ", ".join(str(_cell(one)) for one in value) if type(value) is tuple else words(value)
    return _UNWRITABLE.sub("", text)


def _csv(rows: list[list[Cell]]) -> bytes:
    """The byte order mark tells Excel that it is UTF-8, and the apostrophe that text is text."""
    file = io.StringIO()
    csv.writer(file).writerows(
        [
            re.sub(r"^(?=\s*[-+=@]|'[-+=@'])", "'", cell) if isinstance(cell, str) else cell
            for cell in row
        ]
        for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def _xlsx(rows: list[list[Cell]], title: str) -> bytes:
    import openpyxl
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    tab = book.worksheets[0]
    tab.title, tab.freeze_panes = title[:31], "B2"
    for place, column in enumerate(zip(*rows, strict=True), 1):
        color = "777777" if str(column[0]).endswith(WORKED_OUT) else None
        for number, value in enumerate(column, 1):
            cell = tab.cell(number, place, None if value == "" else value)
            cell.font = Font(bold=number == 1, color=color)
            if value and isinstance(value, str):
                # So that it is no formula, and so that a retyped 1/2 does not become a date.
                cell.data_type, cell.number_format = "s", "@"
        width = max(len(str(value)) for value in column)
        tab.column_dimensions[get_column_letter(place)].width = min(60, width + 2)
    file = io.BytesIO()
    # openpyxl writes each tab to a temporary file first.
    with writing("a temporary file"):
        book.save(file)
    return file.getvalue()
