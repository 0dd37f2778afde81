"""What can be typed at a cursor: a key, a value, an id in a recipe, or a name in code."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from brickdsl.check.editor_queries import names_at, symbol_at
from brickdsl.checked import Checked
from brickdsl.syntax.keywords import ATTRIBUTES, KEYWORDS
from brickrules._queries.id_reference import declarations
from brickrules._runtime.value_text import flat, words
from brickrules._service.key_paths import Cursor
from brickrules._service.positions import utf16_length
from brickrules._service.workspace import Json

# The protocol's numbers for each sort of completion.
_KINDS = {"stat": 3, "action": 2, "function": 3, "field": 5, "state": 5, "variable": 6, "role": 6}
_KINDS |= {"entry": 7, "kind": 7, "tag": 20, "key": 10, "value": 12, "keyword": 14, "setting": 21}


class Suggestion(NamedTuple):
    label: str
    sort: str
    about: str = ""


def complete(cursor: Cursor) -> list[Json]:
    checked = cursor.workspace.analysis.checked
    found = list(_in_code(cursor, checked)) if checked else []
    known = declarations(checked.decls) if checked else {}
    # A position past the end of its line stands for the end.
    line, end = cursor.position["line"], utf16_length(cursor.before)
    start = end - utf16_length(cursor.typed)
    replaced = {
        "start": {"line": line, "character": start},
        "end": {"line": line, "character": end},
    }
    items: dict[str, Json] = {}
    for label, sort, about in found or _in_yaml(cursor):
        if not about and sort not in ("variable", "role", "keyword", "key") and label in known:
            about = known[label].text
        ending = ": " if sort == "key" and ":" not in cursor.after else ""
        item = {
            "label": label,
            "kind": _KINDS.get(sort, 1),
            "detail": "" if sort in ("key", "value") else sort,
            "documentation": flat(about),
            "textEdit": {"range": replaced, "newText": label + ending},
        }
        items.setdefault(label, item)
    return list(items.values())


def _in_code(cursor: Cursor, checked: Checked) -> Iterator[Suggestion]:
    names = names_at(checked, cursor.file, cursor.line, cursor.column)
    if not names or _is_past_code(cursor):
        return
    lead = cursor.before.removesuffix(cursor.typed)
    if lead.endswith("."):
        owner = symbol_at(checked, cursor.file, cursor.line, len(lead) - 1)
        kinds = (owner and owner.type and owner.type.kinds) or checked.decls.kinds
        for kind in (checked.decls.kinds[id] for id in sorted(kinds)):
            yield from (Suggestion(id, "field", one.text) for id, one in kind.fields.items())
            yield from (Suggestion(id, "state", one.text) for id, one in kind.state.items())
        yield from (Suggestion(name, "field") for name in sorted(ATTRIBUTES))
        return
    yield from (Suggestion(symbol.name, symbol.sort) for symbol in names)
    yield from (Suggestion(word, "keyword") for word in sorted(KEYWORDS))


def _is_past_code(cursor: Cursor) -> bool:
    """A block of code reaches up to the next key, so a new key may seem to be in it."""
    return cursor.is_at_key and cursor.path[-1:] != ["do"] and bool(_keys(cursor))


def _keys(cursor: Cursor) -> list[Suggestion]:
    # A record's short form is code, but then it is on the line of its key.
    return [
        Suggestion(key, "key", inner.get("description", ""))
        for schema in cursor.schemas(cursor.path)
        for key, inner in schema.get("properties", {}).items()
        if not key.startswith("$")
    ]


def _in_yaml(cursor: Cursor) -> list[Suggestion]:
    if cursor.is_at_key:
        return _keys(cursor)
    schemas = cursor.schemas(cursor.path)
    values = [words(value) for schema in schemas for value in schema.get("enum", ())]
    if any("boolean" in schema.get("type", ()) for schema in schemas) and not values:
        is_flag = not any("number" in schema.get("type", ()) for schema in schemas)
        values = ["true", "false"] * is_flag
    return [Suggestion(value, "value") for value in values if value != "none"]
