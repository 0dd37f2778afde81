"""Reads the bytes of a CSV, XLSX or ODS file into rows of text, within the limits."""

from __future__ import annotations

import csv
import datetime
import io
import itertools
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias
from xml.etree import ElementTree

from brickdsl import limits
from brickdsl.diagnostics import Diagnostic, RulesError, Source, as_id, refusal
from brickdsl.source.decoding import decode, encoding_warning

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f\u200b]")
# Excel writes a control character as `_x000D_`, and openpyxl leaves it so.
_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-F]_")
# An empty result is a real one if the cell's type is text.
_FORMULA_WITHOUT_RESULT = re.compile(
    rb'<c (?![^<>]*t="str")[^<>]*><f\b[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)

_Rows: TypeAlias = Iterable[tuple[int, Iterable[str]]]


class DateText(str):
    """The text of a cell that the spreadsheet holds as a date or a time."""


class Sheet(NamedTuple):
    """`rows` has those that are not blank, by their numbers from 1."""

    rows: dict[int, list[str]]
    warnings: tuple[Diagnostic, ...] = ()


def read_sheet(data: bytes, name: str, tab: str, header_score: Callable[[list[str]], int]) -> Sheet:
    """`tab` names the preferred tab. `header_score` says how much like the header a row is."""
    if len(data) > limits.SHEET_BYTES:
        raise _too_large(f"{name} is larger than {limits.SHEET_BYTES // 10**6} MB")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        message = f"{name} is an old .xls workbook, or has a password"
        raise refusal(message, mend="save it as .xlsx, with no password", code="unreadable-sheet")
    if not data.startswith(b"PK\x03\x04"):
        return _read_csv(data, name, header_score)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.SHEET_BYTES:
                raise _too_large(f"{name} unpacks to more than {limits.SHEET_BYTES // 10**6} MB")
            is_ods = "content.xml" in archive.namelist()
            tabs = _ods_tabs(archive.read("content.xml")) if is_ods else _xlsx_tabs(data)
            # The other tabs are then not read, so they may be of any size.
            named = [rows for title, rows in tabs.items() if as_id(title) == tab]
            with warnings.catch_warnings(action="ignore"):
                read = [_kept(rows) for rows in named or tabs.values()]
            notes = tuple(_formula_warnings(archive, name))
    except RulesError:
        raise
    except Exception:
        # A damaged workbook can make these libraries raise nearly anything.
        mend = "open it in your spreadsheet, and save it again as .xlsx, .ods or .csv"
        message = f"{name} is damaged, or has a password"
        raise refusal(message, mend=mend, code="unreadable-sheet") from None
    return Sheet(max(read, key=lambda rows: _best(rows, header_score), default={}), notes)


def _formula_warnings(archive: zipfile.ZipFile, name: str) -> Iterator[Diagnostic]:
    """A workbook that a script wrote has formulas without the results that we read."""
    tabs = (part for part in archive.namelist() if part.startswith("xl/worksheets/"))
    if any(_FORMULA_WITHOUT_RESULT.search(archive.read(part)) for part in tabs):
        message = f"{name} has formulas that were never worked out, and they were read as blank"
        mend = "open it in your spreadsheet, and save it again"
        yield Diagnostic(message, None, mend, "warning", code="formula-without-result")


def _best(rows: dict[int, list[str]], header_score: Callable[[list[str]], int]) -> int:
    return max(map(header_score, itertools.islice(rows.values(), 30)), default=0)


def _read_csv(data: bytes, name: str, header_score: Callable[[list[str]], int]) -> Sheet:
    text = decode(data)
    # Excel may start a file with a line that names its separator. A web page adds ``` marks.
    text = re.sub(r"(?m)^```\w*$", "", text)
    text = re.sub(r'\A"?sep=.?"?(?=\n)', "", text)

    def parsed(separator: str, most: int | None = None) -> dict[int, list[str]]:
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        )
        try:
            return _kept(enumerate(itertools.islice(reader, most), 1))
        except csv.Error:
            if most:
                return {}
            message = f"line {reader.line_num} of {name} cannot be read"
            mend = "look for a quote that is never closed, or that has text straight after it"
            raise refusal(message, mend=mend, code="unreadable-sheet") from None

    scores = {one: max(_best(parsed(one, n), header_score) for n in (1, 5, 40)) for one in ",;\t|"}
    warning = encoding_warning(data, Source(name, text))
    if warning:
        warning = Diagnostic(
            warning.message,
            None,
            "if that is wrong, save it as CSV UTF-8",
            "warning",
            code=warning.code,
        )
    return Sheet(parsed(max(scores, key=scores.__getitem__)), (warning,) if warning else ())


def _xlsx_tabs(data: bytes) -> dict[str, _Rows]:
    import openpyxl

    # It warns of styles and extensions, which do not matter here.
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    return {tab.title: _xlsx_rows(tab) for tab in book.worksheets}


def _xlsx_rows(tab: Any) -> _Rows:
    # The size that a file declares is often wrong.
    tab.reset_dimensions()
    rows = itertools.islice(tab.iter_rows(values_only=True), 2**20)
    yield from ((n, map(_cell_text, row)) for n, row in enumerate(rows, 1) if row)


def _cell_text(value: Any) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return DateText(str(value).removesuffix(" 00:00:00"))
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else _ESCAPED_CONTROL.sub("", str(value))


def _ods_tabs(content: bytes) -> dict[str, _Rows]:
    tables = ElementTree.fromstring(content).iter(f"{_TABLE}table")
    return {table.get(f"{_TABLE}name", ""): _ods_rows(table) for table in tables}


def _ods_rows(table: ElementTree.Element) -> Iterator[tuple[int, list[str]]]:
    """Runs of equal rows and cells are stored once, with a count that may be in the millions."""
    number = 1
    for row in table.iter(f"{_TABLE}table-row"):
        cells: list[str] = []
        for cell in row:
            count = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            cells += [_ods_text(cell)] * min(count, limits.SHEET_COLUMNS + 1 - len(cells))
        count = int(row.get(f"{_TABLE}number-rows-repeated", 1))
        if any(map(_trimmed, cells)):
            yield from ((number + n, cells) for n in range(count))
        number += count


def _ods_text(cell: ElementTree.Element) -> str:
    sort, lines = cell.get(f"{_OFFICE}value-type"), cell.findall(f"{_TEXT}p")
    for space in (gap for line in lines for gap in line.iter() if gap.tag in _ODS_SPACES):
        space.text = " "
    shown = "\n".join("".join(line.itertext()) for line in lines)
    if sort in ("float", "percentage", "currency"):
        return _cell_text(float(cell.get(f"{_OFFICE}value", "")))
    return (
        DateText(shown) if sort in ("date", "time") else cell.get(f"{_OFFICE}boolean-value", shown)
    )


_ODS_SPACES = {f"{_TEXT}{name}" for name in ("s", "tab", "line-break")}


def _kept(rows: _Rows) -> dict[int, list[str]]:
    """The rows that are not blank, with their cells trimmed."""
    kept = {}
    for number, row in rows:
        cells = [cell if isinstance(cell, DateText) else _trimmed(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > limits.SHEET_COLUMNS:
            raise _too_large(f"row {number} has more than {limits.SHEET_COLUMNS} columns")
        if cells:
            kept[number] = cells
        if len(kept) > limits.SHEET_ROWS:
            raise _too_large(f"the sheet has more than {limits.SHEET_ROWS:,} rows")
    return kept


def _trimmed(cell: str) -> str:
    """Without the apostrophe that keeps text from being taken for a formula."""
    return re.sub(r"^'(?=[-+=@'])", "", _INVISIBLE.sub("", cell).strip())


def _too_large(message: str) -> RulesError:
    mend = "copy just the table into a new sheet, or split it"
    return refusal(f"{message}, which is the limit", mend=mend, code="past-limit")
