"""A quick index of the names that one ruleset declares, read straight from its YAML.

The YAML has not been validated yet, so whatever has the wrong shape is skipped.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from brickdsl.declarations import GAME
from brickdsl.diagnostics import as_id
from brickdsl.lru import LruCache
from brickdsl.resolve.context import OWN_NAMESPACES
from brickdsl.schema.file_format import FILE, SECTIONS
from brickdsl.schema.literals import TRUTHS
from brickdsl.source.bundle import RulesetFiles
from brickdsl.source.yaml_nodes import Mapping, Scalar, YamlNode, is_empty, scalars

# No section can have a name that starts with $, so this key takes nothing from older rulesets.
RELEASED = "$released"
_CHOSEN_MENU = re.compile(r"chooses\s+from\s+([\w-]+)")
# A patch with none of these keys only makes sense for something that already exists.
_DEFINING_KEYS = {"rules": ("rule", "text"), "attributes": ("type", "default", "enum", "items")}


class DeclaredName(NamedTuple):
    """`space` is ids, sections, armies, scenarios, examples, menus, invariants, attributes
    (fields and state) or rules. A rule's `text` is `owner.name`."""

    space: str
    text: str


@dataclass
class NameIndex:
    # The short name that qualifies its names: its first alias, or else its own name.
    prefix: str
    # What it had when first released; None if it does not say.
    released: set[DeclaredName] | None = None
    # Each name, with the ids of the declarations that it is written under.
    names: dict[DeclaredName, list[str]] = field(default_factory=dict)
    # For each id: its sort ("stat", "entry", ...), what it is like, and its roles.
    sorts: dict[str, str] = field(default_factory=dict)
    likes: dict[str, str] = field(default_factory=dict)
    roles: dict[str, set[str]] = field(default_factory=dict)
    # The section that each entry is under.
    sections: dict[str, str] = field(default_factory=dict)
    # Settings, and stats that may be written with no brackets.
    bare_values: set[str] = field(default_factory=set)
    booleans: set[str] = field(default_factory=set)
    offered_menus: set[str] = field(default_factory=set)
    chosen_menus: set[str] = field(default_factory=set)
    changed: set[str] = field(default_factory=set)
    removed: set[str] = field(default_factory=set)
    # Whether it has a key such as `bnb.flying`, which asks for the parent's name.
    has_qualified_keys: bool = False

    def add(self, space: str, text: str, owner: str = "") -> None:
        self.names.setdefault(DeclaredName(space, text), []).append(owner)


def pairs(node: YamlNode | None) -> dict[str, YamlNode]:
    return node.values if isinstance(node, Mapping) else {}


def documents(part: RulesetFiles) -> Iterator[Mapping]:
    for file in part.files:
        yield from (top for top in file.tree().documents if isinstance(top, Mapping))


def is_entry_section(key: str) -> bool:
    return key not in FILE["properties"] and not key.startswith(("x-", "_", ".", "$"))


_INDEXES = LruCache[NameIndex](capacity=2_000_000)


def name_index(part: RulesetFiles) -> NameIndex:
    """The index is shared between loads, so it must not be changed."""
    if (index := _INDEXES.get(part)) is None:
        index = _build_index(part)
        _INDEXES.put(part, index, sum(100 + len(file.text) for file in part.files))
    return index


def _build_index(part: RulesetFiles) -> NameIndex:
    index = NameIndex(qualifier(part))
    for top in documents(part):
        for key, node in top.values.items():
            if key == RELEASED:
                index.released = {
                    DeclaredName(space, text)
                    for space, listed in pairs(node).items()
                    for text in _listed(listed)
                }
            elif key == "remove":
                index.removed.update(map(as_id, _listed(node)))
            elif key == "change":
                _add_patches(index, node)
            elif key == GAME:
                _add_members(index, GAME, node)
            elif key in SECTIONS or is_entry_section(key):
                _add_section(index, key, node, is_fork=bool(part.parents))
    for file in part.files:
        index.chosen_menus.update(_CHOSEN_MENU.findall(file.text))
    for menu in index.offered_menus | index.chosen_menus:
        index.add("menus", menu)
    return index


def qualifier(part: RulesetFiles) -> str:
    aliases = (alias for top in documents(part) for alias in _listed(top.values.get("aliases")))
    return as_id(next(aliases, part.name))


def _listed(node: YamlNode | None) -> list[str]:
    members = scalars(node) or scalars(pairs(node).get("add"))
    return [word.strip() for member in members for word in member.text.split(",")]


def _add_section(index: NameIndex, section: str, node: YamlNode, is_fork: bool) -> None:
    bodies = pairs(node) or dict.fromkeys(_listed(node) if section == "tags" else (), node)
    for id, body in bodies.items():
        if section in OWN_NAMESPACES:
            index.add(section, id)
            continue
        if section == "settings" and is_fork and pairs(body).keys() <= {"add", "remove"}:
            # This gives an inherited setting a new value.
            continue
        index.add("ids", id)
        if section in SECTIONS:
            index.sorts[id] = SECTIONS[section]["additionalProperties"]["title"]
        else:
            index.sorts[id], index.sections[id] = "entry", section
        roles = pairs(pairs(body).get("given")).values()
        if section == "settings" or (section == "stats" and all(map(_is_optional, roles))):
            index.bare_values.add(id)
        _add_members(index, id, body)


def _is_optional(role: YamlNode) -> bool:
    types = scalars(pairs(role).get("type", role))
    is_marked = not pairs(role).keys().isdisjoint(("optional", "default"))
    return is_marked or any(type.text.startswith("optional ") for type in types)


def _add_patches(index: NameIndex, patches: YamlNode) -> None:
    for key, body in pairs(patches).items():
        index.changed.add(as_id(key))
        _add_members(index, as_id(key), body, is_patch=True)
        # Patches may be grouped under their section's name.
        for id, inner in pairs(body).items():
            if (
                id not in ("rules", "state", "fields", "given", "abilities")
                and key not in OWN_NAMESPACES
            ):
                _add_members(index, as_id(id), inner, is_patch=True)


def _add_members(index: NameIndex, owner: str, body: YamlNode, is_patch: bool = False) -> None:
    for key, node in pairs(body).items():
        if key == "like" and isinstance(node, Scalar):
            index.likes[owner] = as_id(node.text)
        elif key == "section" and isinstance(node, Scalar):
            index.add("sections", node.text.strip(), owner)
        elif key == "given":
            index.roles.setdefault(owner, set()).update(pairs(node))
        elif key == "offered":
            index.offered_menus.update(_listed(node))
        elif key == "invariants":
            for name in pairs(node):
                index.add("invariants", name)
        elif key == "abilities" and owner == GAME:
            _add_members(index, owner, node)
        elif key == "abilities" and isinstance(node, Mapping):
            for name in () if is_patch else node.values:
                index.add("rules", f"{owner}.{name}", owner)
        elif key in ("rules", "fields", "state"):
            _add_table(index, owner, "rules" if key == "rules" else "attributes", node, is_patch)


def _add_table(index: NameIndex, owner: str, space: str, table: YamlNode, is_patch: bool) -> None:
    for name, body in pairs(table).items():
        if "." in name:
            index.has_qualified_keys = True
            continue
        only_edits = isinstance(body, Mapping) and body.values.keys().isdisjoint(
            _DEFINING_KEYS[space]
        )
        if is_patch and (only_edits or is_empty(body) or name == "remove"):
            continue
        index.add(space, f"{owner}.{name}" if space == "rules" else name, owner)
        sample = pairs(body).get("type") or pairs(body).get("default") or body
        if isinstance(sample, Scalar) and sample.text.lower() in (*TRUTHS, "boolean"):
            index.booleans.add(name)
