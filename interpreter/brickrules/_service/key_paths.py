"""Finds the YAML keys above a cursor, and what the format's schema says of that place.

It goes by indentation and brackets, since text that is being typed often does not parse.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from brickrules._service.positions import split_line
from brickrules._service.workspace import Json, Workspace

_KEY = re.compile(r"( *)(?:- +)?([\w.$-]+):(?=\s|$)")
_FLOW_PART = re.compile(r"([\w.-]+):(?=\s)|[{}\[\],]")
_WORD_END = re.compile(r"[\w-]*$")
_WORD_START = re.compile(r"[\w-]*")


class Cursor:
    def __init__(self, workspace: Workspace, file: str, position: Json) -> None:
        self.workspace, self.file, self.position = workspace, file, position
        parts = workspace.analysis.bundle.parts if workspace.analysis.bundle else ()
        stored = (one.text for part in parts for one in part.files if one.shown == file)
        self.text = workspace.drafts[file] if file in workspace.drafts else next(stored, "")
        self.before, self.after = split_line(self.text, position)
        # Counted from 1, as in diagnostics.
        self.line, self.column = position["line"] + 1, len(self.before) + 1
        self.typed = _WORD_END.findall(self.before)[0]
        self.word = self.typed + _WORD_START.findall(self.after)[0]

    @cached_property
    def path(self) -> list[str]:
        """The keys whose value the cursor is in, outermost first."""
        indent, keys = len(self.before) - len(self.before.lstrip(" ")), list[str]()
        # A list's members may be level with its key.
        indent += self.before.lstrip().startswith("- ")
        for line in reversed(self.text.split("\n")[: self.line - 1]):
            if (found := _KEY.match(line)) and len(found[1]) < indent:
                indent = len(found[1])
                keys.insert(0, found[2])
        return keys + [key for key in self._open_keys if key]

    @property
    def is_at_key(self) -> bool:
        return self._open_keys[-1] == "" and not self.before.lstrip().startswith("- ")

    @cached_property
    def _open_keys(self) -> list[str | None]:
        """For the line and each open bracket: its key, "" before one, or None in a list."""
        keys: list[str | None] = [""]
        for part in _FLOW_PART.finditer(self.before + " " * self.before.endswith(":")):
            if part[0] in "{[":
                keys.append("" if part[0] == "{" else None)
            elif part[0] in "}]":
                keys = keys[:-1] or [""]
            elif part[0] == ",":
                keys[-1] = "" if len(keys) > 1 and keys[-1] else keys[-1]
            elif keys[-1] == "":
                keys[-1] = part[1]
        return keys

    def schemas(self, path: list[str]) -> list[Json]:
        """Every schema that describes the value at the path."""
        root = self.workspace.analysis.schema
        found = list(_alternatives(root, root))
        for key in path:
            inner = (s.get("properties", {}).get(key, s.get("additionalProperties")) for s in found)
            found = [one for s in inner if isinstance(s, dict) for one in _alternatives(s, root)]
        return found


def _alternatives(schema: Json, root: Json) -> Iterator[Json]:
    yield schema
    inner = [*schema.get("allOf", ()), *schema.get("anyOf", ())]
    if "$ref" in schema:
        inner.append(root["definitions"][schema["$ref"].rpartition("/")[2]])
    if isinstance(schema.get("items"), dict):
        inner.append(schema["items"])
    for part in inner:
        yield from _alternatives(part, root)
