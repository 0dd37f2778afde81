"""Finds where something is written in the ruleset's own files, and edits it there."""

from __future__ import annotations

from typing import Any

from brickdsl.declarations import Declaration, Declarations, Entry
from brickdsl.diagnostics import Span
from brickdsl.source.yaml_nodes import Mapping, YamlNode
from brickrules._authoring.yaml_edit import (
    KeyPath,
    entry_paths,
    plain_data,
    remove_value,
    rename_key,
    set_members,
    set_value,
    value_at,
)
from brickrules._service.workspace import Json, Workspace

MAIN_FILE = "ruleset.yaml"


def origin_of(declared: Declaration, decls: Declarations) -> str:
    own = decls.layers[-1]
    return "own" if declared.layer == own else "changed" if own in declared.changed_by else "parent"


def find_written(workspace: Workspace, path: KeyPath) -> tuple[Span, YamlNode] | None:
    """The last key of the path and its value, in whichever own file has them."""
    bundle = workspace.analysis.bundle
    for file in bundle.parts[-1].files if bundle else ():
        for node in file.tree().documents:
            for key in path:
                if not isinstance(node, Mapping) or key not in node.values:
                    break
                span, node = node.keys[key], node.values[key]
            else:
                return span, node
    return None


def written_at(workspace: Workspace, path: KeyPath) -> Any:
    found = find_written(workspace, path)
    return plain_data(found[1]) if found else None


def entry_path(workspace: Workspace, entry: Entry, decls: Declarations) -> list[str]:
    """Where the entry is declared if it is the ruleset's own, or else where it is changed."""
    section = decls.kinds[entry.kind].section or entry.kind
    paths = entry_paths(section, entry.id)
    return next((path for path in paths if find_written(workspace, path)), paths[-1])


class FileEdit:
    """Edits under one key path, in the own file that has the most of that path."""

    def __init__(self, workspace: Workspace, path: KeyPath) -> None:
        self.path = list(path)
        found = (find_written(workspace, path[:length]) for length in range(len(path), 0, -1))
        names = [place[0].source.name for place in found if place]
        drafts = workspace.drafts
        self.name = next(
            (n for n in (*names, MAIN_FILE, *sorted(drafts)) if n in drafts), MAIN_FILE
        )
        self.text = drafts.get(self.name, "")

    def get(self, *keys: str) -> Any:
        return value_at(self.text, [*self.path, *keys])

    def set(self, keys: KeyPath, value: Any) -> None:
        self.text = set_value(self.text, [*self.path, *keys], value, self.name).applied()

    def set_members(self, keys: KeyPath, members: list[str]) -> None:
        self.text = set_members(self.text, [*self.path, *keys], members, self.name).applied()

    def rename(self, keys: KeyPath, new: str) -> None:
        self.text = rename_key(self.text, [*self.path, *keys], new, self.name).applied()

    def remove(self, *keys: str) -> None:
        # An entry with nothing left is still declared, but an empty change means nothing.
        keep = 0 if self.path[0] == "change" or not keys else len(self.path)
        if edit := remove_value(self.text, [*self.path, *keys], keep, self.name):
            self.text = edit.applied()

    def to_json(self) -> Json:
        return {"files": {self.name: self.text}}
