"""What the name under a cursor means, and where it is declared."""

from __future__ import annotations

from brickdsl.builtin_functions import FUNCTIONS
from brickdsl.check.editor_queries import Symbol, symbol_at
from brickdsl.declarations import Declaration, Entry
from brickdsl.diagnostics import Span
from brickrules._queries.id_reference import declarations, usage_of
from brickrules._runtime.value_text import flat
from brickrules._service.key_paths import Cursor
from brickrules._service.workspace import Json

_PROSE = ("text", "title", "source", "credit")


def definition(cursor: Cursor) -> Span | None:
    symbol, declared = _meaning(cursor)
    return symbol.defined_at if symbol else declared.span if declared else None


def hover(cursor: Cursor) -> Json | None:
    """As plain text, so that nothing an author wrote is read as markup."""
    symbol, declared = _meaning(cursor)
    lines = []
    if symbol:
        usage = usage_of(declared) if declared else symbol.name
        usage = FUNCTIONS[symbol.name].usage if symbol.sort == "function" else usage
        lines = [f"{usage}: {symbol.sort}" + (f", {symbol.type}" if symbol.type else "")]
    elif declared:
        sort = declared.kind if isinstance(declared, Entry) else type(declared).__name__.lower()
        lines = [f"{usage_of(declared)}: {'setting' if sort == 'attribute' else sort}"]
    elif cursor.word and cursor.is_at_key:
        schemas = cursor.schemas([*cursor.path, cursor.word])
        about = next((s["description"] for s in schemas if s.get("description")), "")
        lines = [cursor.word, flat(about)] if about else []
    if declared:
        lines += [flat(declared.text), f"From {declared.layer.title}."]
    text = "\n".join(filter(None, lines))
    return {"contents": {"kind": "plaintext", "value": text}} if text else None


def _meaning(cursor: Cursor) -> tuple[Symbol | None, Declaration | None]:
    checked = cursor.workspace.analysis.checked
    if checked is None or not cursor.word or cursor.before.lstrip().startswith("#"):
        return None, None
    known = declarations(checked.decls)
    if symbol := symbol_at(checked, cursor.file, cursor.line, cursor.column):
        kinds = checked.decls.kinds.values()
        attributes = ((kind.fields | kind.state).get(symbol.name) for kind in kinds)
        candidates = (known.get(symbol.name), *attributes)
        return symbol, next((d for d in candidates if d and d.span == symbol.defined_at), None)
    if cursor.is_at_key:
        # Only a key directly under a section, or under `change`, is an id.
        return None, known.get(cursor.word) if len(cursor.path) == 1 else None
    return None, None if cursor.path and cursor.path[-1] in _PROSE else known.get(cursor.word)
