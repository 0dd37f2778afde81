"""Decides whether a key such as `lasts` on an entry is the format's, or the author's own field.

Format 1 rulesets may have fields with these names, and such a field wins.
"""

from __future__ import annotations

from brickdsl.diagnostics import Report, as_id
from brickdsl.schema.file_format import ENTRY, NEWER_ENTRY_KEYS
from brickdsl.schema.records import Record
from brickdsl.schema.schema_builders import Schema
from brickdsl.source.yaml_nodes import Mapping, Scalar, YamlNode

# Once decoded, the format's keys are kept under names that no field can have.
GIVEN, LASTS, SECOND_DOSE, PICTURE = "given:", "lasts:", "second-dose:", "picture:"


class NewerKeys:
    """Knows the fields of the rulesets that have been collected so far."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._fields: dict[str, set[str]] = {}
        self._likes: dict[str, str] = {}
        self._schemas: dict[frozenset[str], Schema] = {}

    def note_kinds(self, section: YamlNode) -> None:
        """Takes the raw `kinds` or `change` section, where patches may be grouped one deep."""
        for id, body in section.values.items() if isinstance(section, Mapping) else ():
            if not isinstance(body, Mapping):
                continue
            if isinstance(fields := body.values.get("fields"), Mapping):
                self._fields.setdefault(as_id(id), set()).update(fields.values)
            if isinstance(like := body.values.get("like"), Scalar):
                self._likes[as_id(id)] = as_id(like.text)
            if id == "kinds":
                self.note_kinds(body)

    def _own(self, kind: str) -> frozenset[str]:
        fields, seen = set[str](), set[str]()
        while kind not in seen:
            seen.add(kind)
            fields |= self._fields.get(kind, set())
            kind = self._likes.get(kind, kind)
        return frozenset(fields & NEWER_ENTRY_KEYS.keys())

    def schema(self, schema: Schema, kind: str) -> Schema:
        """The schema for a declaration, with the newer keys if it is an entry."""
        if schema is not ENTRY:
            return schema
        own = self._own(kind)
        if own not in self._schemas:
            newer = {key: part for key, part in NEWER_ENTRY_KEYS.items() if key not in own}
            self._schemas[own] = ENTRY | {"properties": ENTRY["properties"] | newer}
        return self._schemas[own]

    def move_newer_keys(self, body: Record, kind: str) -> None:
        """Moves abilities in with the rules, so that they are patched and removed as rules are."""
        if body.noun not in ("entry", "tag", "kind") or body.values.keys().isdisjoint(
            NEWER_ENTRY_KEYS
        ):
            return
        own = self._own(kind) if body.noun == "entry" else frozenset()
        for key in [key for key in body.values if key in NEWER_ENTRY_KEYS and key not in own]:
            node, span = body.values.pop(key), body.keys.pop(key)
            if key != "abilities":
                body.put(f"{key}:", span, node)
            elif isinstance(node, Record):
                rules = body.table("rules")
                body.put("rules", body.keys.get("rules", span), rules)
                for name, ability in node.values.items():
                    if name in rules.values:
                        message = f"there is already a rule called {name} here"
                        mend = "give one of them another name"
                        self._report.error(message, node.keys[name], mend, code="duplicate-id")
                    rules.put(name, node.keys[name], ability)
