"""The format's schema, filled in with one ruleset's sections, fields and ids."""

from __future__ import annotations

from typing import Any

from brickdsl.model import Book


def editor_schema(book: Book | None = None) -> dict[str, Any]:
    from brickdsl.schema.format import FILE

    return FILE
