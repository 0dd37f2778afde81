"""Reads a sheet's rows as entries, and names each bad cell by its row and column."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from brickdsl.code import Code
from brickdsl.declarations import Attribute
from brickdsl.diagnostics import Diagnostic, RulesError, as_id, listing, refusal, suggest
from brickdsl.english import with_article
from brickdsl.resolve.recipe_parser import read_recipe
from brickdsl.resolve.typed_values import read_value
from brickdsl.resolve.valid_names import plain_name
from brickdsl.schema.literals import TRUTHS
from brickdsl.syntax.keywords import RESERVED
from brickdsl.types import DICE, Type
from brickdsl.values import Point
from brickrules._queries.id_reference import declarations
from brickrules._ruleset.requests import split_outside_brackets
from brickrules._runtime.value_text import flat, spaced
from brickrules._spreadsheets.entry_cells import EntryCells
from brickrules._spreadsheets.sheet_columns import WORKED_OUT, Headings, SheetColumn
from brickrules._spreadsheets.sheet_reader import DateText, Sheet

_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}\b.*|\d{1,2}[-. /]+[^\W\d]{3,}.*|[^\W\d]{3,}[-. /]+\d\d"
)
_BROKEN_FORMULA = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!)|Err:\d+")
_EMPTY = ("-", "–", "—", "none")
_TRUTHS = TRUTHS | {"x": True, "y": True, "✓": True, "1": True, "n": False, "0": False, "-": False}
_MOST_ERRORS = 30


@dataclass
class SheetRow:
    """Only what its cells say. A blank cell says nothing."""

    number: int
    name: str
    id: str = ""
    # like, text, symbol and source; the fields, read; and stats, as typed and as worked out.
    keys: dict[str, str] = field(default_factory=dict)
    fields: dict[str, Any] = field(default_factory=dict)
    stats: dict[str, Any] = field(default_factory=dict)
    worked_out: dict[str, str] = field(default_factory=dict)
    # Tags and held things as YAML spells them, the ids that it says no to, and the whole lists.
    tags: list[str] = field(default_factory=list)
    held: list[str] = field(default_factory=list)
    lacks: set[str] = field(default_factory=set)
    complete: set[str] = field(default_factory=set)
    # For messages: the cell that gives each key of the YAML. The name's is under "".
    places: dict[str, str] = field(default_factory=dict)


class SheetRowReader:
    def __init__(self, cells: EntryCells, headings: Headings, file: str) -> None:
        self._cells, self._decls, self._headings, self._file = cells, cells.decls, headings, file
        # For each column, message and mend: the rows that have that error.
        self._errors: dict[tuple[int, str, str], list[int]] = {}
        self._bad_rows: set[int] = set()
        # The tags that the sheet is the first to use.
        self.new_tags: list[str] = []
        self.warnings: list[Diagnostic] = []
        self._columns: dict[int, SheetColumn] = {}
        self._header: list[str] = []
        self._ids = {entry.title.casefold(): id for id, entry in cells.entries.items()}
        self._taken = declarations(self._decls)

    def read(self, sheet: Sheet) -> list[SheetRow]:
        """Raises `RulesError` with every bad cell."""
        top = max(
            list(sheet.rows)[:30], key=lambda n: self._headings.score(sheet.rows[n]), default=0
        )
        if not top or not self._headings.score(sheet.rows[top]):
            headings = listing(["name", "like", *self._cells.kind.fields], most=5)
            mend = f"give it a row of headings, such as {headings}"
            raise refusal(f"{self._file} has no header row", mend=mend, code="no-header")
        self._header = sheet.rows[top]
        body = {n: cells for n, cells in sheet.rows.items() if n > top and cells != self._header}
        self._read_header(top, body.values())
        self._has_commas = any(
            re.fullmatch(r"-?\d+,\d+", c) for cells in body.values() for c in cells
        )
        rows = self._named_rows(body)
        for row in rows:
            for place, text in enumerate(body[row.number]):
                try:
                    if text and place in self._columns:
                        row.places[_key_of(self._columns[place])] = self._cell(row.number, place)
                        self._read_cell(row, self._columns[place], text)
                except RulesError as error:
                    self._error(
                        row.number, place, error.diagnostics[0].message, error.diagnostics[0].mend
                    )
            # A field whose cell or heading is bad would be reported again as missing.
            if self._bad_rows.isdisjoint((top, row.number)):
                self._check_required(row)
        if self._errors:
            raise RulesError(list(self._diagnostics())[:_MOST_ERRORS])
        return rows

    def _cell(self, number: int, place: int) -> str:
        heading = f" ({self._header[place]})" if any(self._header[place : place + 1]) else ""
        letters = str(Point(place + 1, 1))[:-1].upper()
        return f"{self._file}, row {number}, column {letters}{heading}"

    def _error(self, number: int, place: int, message: str, mend: str) -> None:
        self._errors.setdefault((place, message, mend), []).append(number)
        self._bad_rows.add(number)

    def _diagnostics(self) -> Iterator[Diagnostic]:
        for (place, message, mend), (first, *others) in self._errors.items():
            also = f" (also in row{'s' * (len(others) > 1)} {listing(map(str, others))})"
            told = f"{self._cell(first, place)}: {message}{also * bool(others)}"
            yield Diagnostic(told, None, mend, code="bad-cell")

    def _read_header(self, top: int, body: Iterable[list[str]]) -> None:
        filled = {place for cells in body for place, text in enumerate(cells) if text}
        found = {
            place: self._headings.match(text) for place, text in enumerate(self._header) if text
        }
        if not {SheetColumn("name"), SheetColumn("key", "id")} & {*found.values()}:
            # Whatever the first column is called, it has the names.
            first = min(filled | found.keys())
            found[first] = found.get(first) or SheetColumn("name")
        for place in sorted(filled | found.keys()):
            if (column := found.get(place)) is None:
                heading = self._header[place] if place in found else ""
                mend = self._headings.mend_for(heading) if heading else "give it one."
                message = (
                    f"{with_article(self._cells.kind.id)} has no {heading}"
                    if heading
                    else "it has no heading"
                )
                self._error(top, place, message, f"{mend} To skip it, start its heading with #")
            elif column.sort == "stat" and not self._can_be_set(column.id):
                message = f"{self._decls.stats[column.id].title} is worked out, and cannot be set"
                self._error(top, place, message, "to skip it, start its heading with #")
            elif column in self._columns.values() and column.sort not in ("ignored", "list"):
                self._error(top, place, "an earlier column means the same", "delete one of the two")
            else:
                self._columns[place] = column

    def _can_be_set(self, stat: str) -> bool:
        return self._cells.stats[stat].plain != "never" or bool(self._cells.input_for(stat))

    def _named_rows(self, body: dict[int, list[str]]) -> list[SheetRow]:
        places = {column: place for place, column in self._columns.items()}
        name_at, id_at = places.get(SheetColumn("name")), places.get(SheetColumn("key", "id"))
        rows: dict[str, SheetRow] = {}
        for number, cells in body.items():
            name, typed = (
                "".join(cells[at : at + 1]) if at is not None else "" for at in (name_at, id_at)
            )
            row, place = SheetRow(number, flat(name)), name_at or id_at or 0
            row.id = plain_name(typed) or self._id_for(row.name, rows)
            if number == max(body) and row.id in ("total", "totals") and row.id not in self._taken:
                message = f"{self._file}, row {number}: this looks like a total, so it is skipped"
                self.warnings.append(Diagnostic(message, severity="note", code="skipped-row"))
            elif not (name or typed):
                self._error(number, place, "this row has no name", "give it one, or delete the row")
            elif row.id in rows:
                message = f"row {rows[row.id].number} is also for {row.id}"
                self._error(number, place, message, "rename one of them")
            elif row.id not in self._cells.entries and (
                row.id in self._taken or row.id in RESERVED
            ):
                message = f"{row.id} already names something that is not in {self._cells.section}"
                self._error(
                    number, place, message, "rename it, or give it another id in a column id"
                )
            else:
                rows[row.id] = row
        self._ids |= {row.name.casefold(): id for id, row in rows.items()}
        self._in_sheet = rows
        return list(rows.values())

    def _id_for(self, name: str, rows: dict[str, SheetRow]) -> str:
        plain = plain_name(name)[:60].strip("-")
        if plain not in self._cells.entries and name.casefold() in self._ids:
            return self._ids[name.casefold()]
        if plain[:1].isalpha():
            return plain
        stem = f"{self._cells.kind.id}-{plain}".strip("-")
        numbered = (f"{stem}-{n}" for n in range(1, len(rows) + len(self._taken) + 2))
        return (
            stem
            if plain
            else next(id for id in numbered if id not in rows and id not in self._taken)
        )

    def _check_required(self, row: SheetRow) -> None:
        if row.id not in self._cells.entries and "like" not in row.keys:
            for name, declared in self._cells.kind.fields.items():
                if declared.default is None and name not in row.fields:
                    mend = f"give it a value in a column {name}, or a column like"
                    self._error(row.number, 0, f"{row.id} has no {name}", mend)

    def _read_cell(self, row: SheetRow, column: SheetColumn, text: str) -> None:
        if column.sort == "worked out":
            row.worked_out[column.id] = text
        elif column.sort == "ignored":
            return
        elif isinstance(text, DateText):
            raise _date(text)
        elif _BROKEN_FORMULA.fullmatch(text):
            raise refusal(f"its formula gives {text}", mend="mend the formula", code="bad-cell")
        elif column.sort == "field":
            if text not in _EMPTY[:3] or self._cells.kind.fields[column.id].type.base in (
                "list",
                "boolean",
            ):
                row.fields[column.id] = self._value(text, self._cells.kind.fields[column.id])
        elif column.sort == "stat" and text not in _EMPTY:
            row.stats[column.id] = self._read(self._number(text), DICE, {}, column.id)
        elif column.sort == "keyword":
            if (truth := _TRUTHS.get(text.lower())) is False:
                row.lacks.add(column.id)
            else:
                takes_value = not truth or (text == "1" and self._has_parameters(column.id))
                self._add_keyword(
                    row, f"{column.id}({self._number(text)})" if takes_value else column.id
                )
        elif column.sort == "list":
            row.complete.add(column.id)
            listed = "" if text.lower() in _EMPTY else re.sub("[;\n]", ",", text)
            for word in split_outside_brackets(listed):
                if word.strip():
                    self._add_keyword(row, flat(word), column.id)
        elif column.id == "like":
            if text.lower() not in _EMPTY:
                row.keys["like"] = self._parent(text)
        elif column.sort == "key" and column.id != "id":
            row.keys[column.id] = flat(text)

    def _has_parameters(self, id: str) -> bool:
        return bool((self._decls.tags.get(id) or self._decls.entries[id]).parameters)

    def _parent(self, text: str) -> str:
        lineage = self._cells.kind.lineage
        known = {
            *self._in_sheet,
            *(id for id, e in self._decls.entries.items() if e.kind in lineage),
        }
        id = plain_name(text) if plain_name(text) in known else self._ids.get(flat(text).casefold())
        if id is None:
            message = f"there is no {self._cells.kind.id} called {text}"
            raise refusal(message, mend=suggest(text, known), code="bad-cell")
        return id

    def _add_keyword(self, row: SheetRow, word: str, column: str = "") -> None:
        """`Tough 3`, `Tough: 3` and `Tough (3)` are all `tough(3)`."""
        found = re.fullmatch(r"(.*?)\s*(?:\((.*)\)|[:\s]\s*([-+]?\d[\w./+]*))?", word)
        assert found
        is_whole = as_id(word) in self._decls.entries or as_id(word) in self._decls.tags
        name, value = (word, None) if is_whole else (found[1], found[2] or found[3])
        values = f"({value})" if value else ""
        tags = {tag.title.casefold(): id for id, tag in self._decls.tags.items()}
        if tag := (as_id(name) if as_id(name) in self._decls.tags else tags.get(name.casefold())):
            row.tags.append(tag + values)
            return
        spelt = as_id(name) + values if as_id(name) in self._decls.entries else word
        if not re.search(r"[+=(]|^\d", spelt) and as_id(name) not in self._decls.entries:
            titles = {entry.title.casefold(): id for id, entry in self._decls.entries.items()}
            if (spelt := titles.get(word.casefold(), "")) == "":
                if column == "tags" and not value and self._is_new_tag(as_id(name)):
                    row.tags.append(as_id(name))
                    self.new_tags += {as_id(name)} - {*self.new_tags}
                    return
                raise self._unknown_keyword(name, column)
        read_recipe(Code.typed(spelt, "cell"), self._decls)
        row.held.append(spelt)

    def _is_new_tag(self, id: str) -> bool:
        """Not if it is probably a misspelling of one that is there."""
        is_free = not (id in self._taken or id in RESERVED or id in self._in_sheet)
        is_close = difflib.get_close_matches(id, self._decls.as_written.tags, cutoff=0.8)
        return is_free and id == plain_name(id)[:60] and id[:1].isalpha() and not is_close

    def _unknown_keyword(self, name: str, column: str) -> RulesError:
        decls = self._decls.as_written
        kind = next((kind for kind in decls.kinds.values() if kind.section == column), None)
        if kind:
            known = [e.id for e in decls.entries.values() if kind.id in decls.kinds[e.kind].lineage]
            choices = f"choose from {listing(sorted(known), 'or', most=40)}." * bool(known)
            mend = f"{suggest(name, known, choices)} Or declare it under {column}: first"
            message = f"there is no {kind.title} called {name}"
            return refusal(message, mend=mend.strip(), code="bad-cell")
        declare = f"If it is a new tag, first write tags: [{plain_name(name)}] in your YAML"
        if as_id(name) in self._taken or as_id(name) in self._in_sheet:
            mend = f"{spaced(as_id(name))} names something else, so choose another word"
        else:
            near = suggest(name, [*decls.tags, *decls.entries], "check its spelling.")
            mend = f"{near} {declare}"
        return refusal(f"there is no tag or keyword {name}", mend=mend, code="bad-cell")

    def _value(self, text: str, declared: Attribute) -> Any:
        base = declared.type.base
        if base == "boolean":
            text = str(_TRUTHS.get(text.lower(), text))
        elif base == "list":
            text = "" if text.lower() in _EMPTY else text.replace(";", ",")
        elif base != "text":
            text = self._number(text)
        return self._read(text, declared.type, declared.schema, declared.id)

    def _read(self, text: str, type: Type, schema: dict[str, Any], what: str) -> Any:
        return read_value(
            Code.typed(text, "cell"), type, schema, what, dice=self._decls.dice_by_name
        )

    def _number(self, text: str) -> str:
        """With a decimal point, and no inch mark. `1,000` is refused: is it one or a thousand?"""
        if _DATE.fullmatch(text):
            raise _date(text)
        if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}{'[,.]' if self._has_commas else ','}\d{{3}}", text):
            mend = "write a whole number with no separator, or a decimal with fewer figures"
            raise refusal(f"{text} could be read in two ways", mend=mend, code="bad-cell")
        text = re.sub(r'(?<=\d) ?["”″]$', "", text)
        return re.sub(r"^([-+−]?\d*),(\d+)$", r"\1.\2", text)


def _key_of(column: SheetColumn) -> str:
    if column.sort in ("list", "keyword"):
        return "tags" if column.id == "tags" else "with"
    return column.id + WORKED_OUT * (column.sort == "worked out")


def _date(text: str) -> RulesError:
    mend = "set the column's format to Text and type the value again, or write 0.5 for 1/2"
    return refusal(
        f"the spreadsheet has turned this into a date: {text}", mend=mend, code="bad-cell"
    )
