"""Reads tables, and refuses a gap or an overlap in their rows."""

from __future__ import annotations

import itertools
import math
import re
from dataclasses import replace

from brickdsl.code import Code
from brickdsl.declarations import Declarations, Row, Table
from brickdsl.diagnostics import Report, RulesError, Span, TextEdit, listing, refusal
from brickdsl.resolve.context import RawDeclaration
from brickdsl.resolve.procedures import ProcedureResolver
from brickdsl.schema.literals import type_of
from brickdsl.schema.records import Record
from brickdsl.types import NUMBER, TEXT, Type, either

_N = r"(-?[0-9]{1,9})"
# These match other English too, only so that the error can offer the spelling that is taken.
_BETWEEN = re.compile(rf"{_N}(?: ?(?:-|–|—|to|\.\.) ?{_N})?")
_UPWARDS = re.compile(rf"{_N} ?(?:\+|(?:or|and) (?:more|higher|above|over|up))")
_DOWNWARDS = re.compile(rf"{_N} (?:or|and) (?:less|lower|below|under|fewer)|up to {_N}")
_ROW_LABEL = re.compile(rf"{_N}(?: ?[-–] ?{_N}|\+| or more| or less)?|else")
_WORD = re.compile(r"[^\W\d][\w -]*")
_PLAIN_DICE = re.compile(r"([0-9]{0,4})d([0-9]{1,7})(?: ?([-+]) ?([0-9]{1,9}))?")
_LIKE_A_STEP = re.compile(r"[a-z][\w-]*\(.*\)|(create|destroy) [a-z0-9][^.]*|\S+ [-+]?= .*")
_ELSE = ("else", "otherwise")


def read_tables(procedures: ProcedureResolver, decls: Declarations) -> None:
    context = procedures.context
    for id, raw in context.of_sort("table").items():
        try:
            if table := _table(procedures, raw):
                _check_cover(table)
                _warn_of_steps_as_text(table, context.report)
                decls.tables[id] = table
                continue
        except RulesError as error:
            context.report.add(error.diagnostics[0])
        context.broken.add(id)


def _table(procedures: ProcedureResolver, raw: RawDeclaration) -> Table | None:
    body = raw.body
    roles, rows = procedures.roles(body.table("given")), body.table("rows")
    if roles is None or body.faulty or rows.faulty or any(r.faulty for _, r in rows.records()):
        return None
    roll, look_up = body.code("roll"), body.code("look-up")
    if not (roll or look_up) and len(roles) == 1:
        look_up = Code(roles[0].id, roles[0].span)
    key = roll or look_up
    if key is None or (roll and look_up):
        mend = "write roll: d6, or look-up: and the value that picks a row"
        raise refusal(f"{raw.id} needs one of roll and look-up", raw.span, mend, code="missing-key")
    if not rows.records():
        mend = "add rows:, and under it lines such as 1-3: Nothing happens."
        raise refusal(f"{raw.id} has no rows", raw.span, mend, code="missing-key")
    read = [_row(label, rows.keys[label], row) for label, row in rows.records()]
    if all(row.value or (not row.do and type_of(row.text) != TEXT) for row in read):
        # In a table of values, a row may be a bare number or dice.
        read = [
            row if row.value else replace(row, text="", value=written.code("text"))
            for row, (_, written) in zip(read, rows.records(), strict=True)
        ]
    read.sort(key=lambda row: (row.is_else, sorted(row.ranges)))
    result = procedures.type(body.code("result")) or _result(read)
    if result and (bare := next((row for row in read if not row.value), None)):
        mend = f"write {bare.label}: {{value: ...}}"
        raise refusal("this row has no value, as others do", bare.span, mend, code="missing-key")
    return Table(
        **procedures.context.heading(raw.id, raw.span, body),
        roles=roles,
        key=key,
        is_rolled=roll is not None,
        rows=tuple(read),
        result=result,
    )


def _result(rows: list[Row]) -> Type | None:
    """The type of the rows' plain values. Any other expression is taken to be a number."""
    found = None
    for text in (row.value.text.strip() for row in rows if row.value):
        type = TEXT if text.startswith('"') else NUMBER if type_of(text) == TEXT else type_of(text)
        found = (either(found, type) or found) if found else type
    return found


def _row(label: str, span: Span, body: Record) -> Row:
    ranges: list[tuple[float, float]] = []
    words: list[str] = []
    for part in (" ".join(part.split()) for part in label.split(",")):
        if found := _BETWEEN.fullmatch(part):
            low, high = int(found[1]), int(found[2] or found[1])
            ranges.append((min(low, high), max(low, high)))
        elif found := _UPWARDS.fullmatch(part):
            ranges.append((int(found[1]), math.inf))
        elif found := _DOWNWARDS.fullmatch(part):
            ranges.append((-math.inf, int(found[1] or found[2])))
        elif not _WORD.fullmatch(part):
            mend = "write it like 3, 2-5, 6 or more, 1 or less, or else"
            raise refusal(f"{part} cannot label a row", span, mend, code="bad-row")
        elif part not in _ELSE:
            words.append(part)
            continue
        if not _ROW_LABEL.fullmatch(part):
            right = "else" if part in _ELSE else _worded(*ranges[-1])
            fix = TextEdit(span, right) if span.text == part else None
            message = "a row is not labelled this way"
            raise refusal(message, span, f"write {right}", code="bad-row", fix=fix)
    text, do, value = body.text("text"), body.code("do"), body.code("value")
    return Row(label, span, tuple(ranges), tuple(words), text, do, value)


def _check_cover(table: Table) -> None:
    ranges = sorted(((*r, row) for row in table.rows for r in row.ranges), key=lambda r: r[:2])
    words = [(word, row) for row in table.rows for word in row.words]
    others = [row for row in table.rows if row.is_else]
    if words and (ranges or table.is_rolled):
        message = f"{words[0][0]} is a word, and this table goes by numbers"
        raise refusal(message, words[0][1].span, "write a number or a range", code="bad-row")
    labels = words + [("else", row) for row in others]
    for at, (word, row) in enumerate(labels):
        if any(word == earlier for earlier, _ in labels[:at]):
            raise _overlap(word, row)
    for (_, high, _), (low, next_high, row) in itertools.pairwise(ranges):
        if low <= high:
            raise _overlap(_worded(low, min(high, next_high)), row)
        if low > high + 1 and not others:
            raise _gap(table, _worded(high + 1, low - 1), row.span)
    if others:
        return
    if words:
        role = next((role for role in table.roles if role.id == table.key.text.strip()), None)
        choices = role.type.choices if role else ()
        missing = [choice for choice in choices if choice not in dict(words)]
        if missing or not choices:
            raise _gap(table, listing(missing, "or") or "else", table.span)
    elif table.is_rolled and (dice := _PLAIN_DICE.fullmatch(table.key.text.strip().lower())):
        count, bonus = int(dice[1] or 1), int(f"{dice[3] or ''}{dice[4] or 0}")
        least, most = count + bonus, count * int(dice[2]) + bonus
        if ranges[0][0] > least:
            raise _gap(table, _worded(least, ranges[0][0] - 1), ranges[0][2].span)
        if ranges[-1][1] < most:
            raise _gap(table, _worded(ranges[-1][1] + 1, most), ranges[-1][2].span)


def _warn_of_steps_as_text(table: Table, report: Report) -> None:
    for row in table.rows:
        if not row.do and _LIKE_A_STEP.fullmatch(row.text):
            message = "this looks like a step, but a bare row is only printed, so it does nothing"
            mend = f'write {row.label}: {{do: "{row.text}"}}'
            report.warning(message, row.span, mend, code="rule-given-as-text")


def _worded(low: float, high: float) -> str:
    if math.isinf(low) or math.isinf(high):
        return f"{high} or less" if math.isinf(low) else f"{low} or more"
    return f"{low}" if low == high else f"{low}-{high}"


def _overlap(what: str, row: Row) -> RulesError:
    mend = "change one of them, so that each result has one row"
    return refusal(f"two rows cover {what}", row.span, mend, code="table-overlap")


def _gap(table: Table, what: str, span: Span) -> RulesError:
    message = f"{table.id} has no row for {'anything else' if what == 'else' else what}"
    mend = f"add one, such as {what.split(' or ')[0].split(',')[0]}: Nothing happens."
    return refusal(message, span, mend, code="table-gap")
