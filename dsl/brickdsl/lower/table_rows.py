"""Lowers a table: to a stat if it only looks up a value, and otherwise to an action."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from brickdsl.declarations import Role, Row, Table
from brickdsl.lower.core_builder import CoreBuilder, call, generated, hidden_name, quoted
from brickdsl.types import DICE, NUMBER, TEXT

# What a row's steps call the number that was rolled.
_TOTAL = "total"


def lower_table(core: CoreBuilder, table: Table) -> None:
    by_words = any(row.words for row in table.rows)
    key = hidden_name(table.id, "key")
    type = DICE if table.is_rolled else None if by_words else NUMBER
    # Only the table itself refuses a role, so the copies name no traits.
    roles = tuple(replace(role, traits=()) for role in table.roles)
    title = "roll" if table.is_rolled else "look-up"
    core.stat(key, table, title=title, roles=roles, base=table.key, type=type)
    found = call(key, roles)
    heading = {"text": table.text, "source": table.source}
    values = [_value(core, table, roles, number) for number in range(len(table.rows))]
    if not table.is_rolled and not any(row.do for row in table.rows):
        said = [v or quoted(row.text) for v, row in zip(values, table.rows, strict=True)]
        arms = [(test, said[number]) for test, number in _tests(core, table, found)]
        base = generated(_first_true(arms), table.span)
        core.stat(table.id, table, roles=roles, base=base, type=table.result or TEXT, **heading)
        return
    if table.is_rolled and all(role.id != _TOTAL for role in roles):
        seen = (*roles, Role(id=_TOTAL, span=table.span, type=NUMBER))
        name = _TOTAL
    else:
        seen, name = roles, "found_"
    lines = [f"let {name} = {'roll ' * table.is_rolled}{found}"]
    for number, row in enumerate(table.rows):
        if row.do:
            steps = hidden_name(table.id, "row", str(number + 1))
            core.action(steps, table, roles=seen, do=row.do, span=row.span)
    for test, number in _tests(core, table, name):
        row = table.rows[number]
        lines += [f"if {test}:", f"  say {_announcement(row, name, roles)}"]
        lines += [f"  {call(hidden_name(table.id, 'row', str(number + 1)), seen)}"] * bool(row.do)
        lines.append(f"  return {values[number]}")
    verb = "rolls on" if table.is_rolled else "consults"
    who = f"{{{roles[0].id}}} {verb} " if roles and roles[0].type.base == "thing" else ""
    core.action(
        table.id,
        table,
        roles=table.roles,
        do=generated("\n".join(lines), table.span),
        result=table.result,
        says=generated(who + quoted(table.title)[1:-1], table.span),
        **heading,
    )


def _value(core: CoreBuilder, table: Table, roles: tuple[Role, ...], number: int) -> str:
    """A call of the row's value, or nothing."""
    if not (value := table.rows[number].value):
        return ""
    id = hidden_name(table.id, "value", str(number + 1))
    core.stat(id, table, title="value", roles=roles, base=value, type=table.result)
    return call(id, roles)


def _announcement(row: Row, found: str, roles: Sequence[Role]) -> str:
    """A role's name in braces is filled in."""
    text = quoted(row.text or (row.value.text if row.value else ""))[1:-1]
    for name in (*(role.id for role in roles), found):
        if f"{{{name}}}" in row.text:
            text = text.replace(f"({name})", f"{{{name}}}")
    return f'"{{{found}}}: {text}"' if text else f'"{{{found}}}"'


def _tests(core: CoreBuilder, table: Table, found: str) -> list[tuple[str, int]]:
    """Conditions to try in order, each with its row. The last always holds.

    With no `else` row, a number past either end of the table gets the row at that end.
    """
    rows, decls = table.rows, core.written
    other = next((number for number, row in enumerate(rows) if row.is_else), None)
    role = next((role for role in table.roles if role.id == table.key.text.strip()), None)
    is_thing = role is not None and role.type.base == "thing"
    tests = []
    for number, row in enumerate(rows):
        for word in row.words:
            is_trait = is_thing and any(word in s for s in (decls.entries, decls.tags, decls.kinds))
            tests.append(
                (f"{found} is {word}" if is_trait else f"{found} == {quoted(word)}", number)
            )
    ranges = sorted((low, high, n) for n, row in enumerate(rows) for low, high in row.ranges)
    for low, high, number in ranges:
        bounds = [f"{found} < {high + 1:.0f}"] if high != float("inf") else []
        if other is not None and low != float("-inf"):
            bounds.insert(0, f"{found} >= {low:.0f}")
        tests.append((" and ".join(bounds) or "true", number))
    return [*tests, ("true", other)] if other is not None else [*tests[:-1], ("true", tests[-1][1])]


def _first_true(arms: Sequence[tuple[str, str]]) -> str:
    """An expression for the value of the first arm whose test holds, nested only shallowly."""
    if len(arms) <= 8:
        return "".join(f"{value} if {test} else " for test, value in arms[:-1]) + arms[-1][1]
    first, rest = arms[: len(arms) // 2], arms[len(arms) // 2 :]
    tests = ", ".join(test for test, _ in first)
    return f"({_first_true(first)}) if any([{tests}]) else ({_first_true(rest)})"
