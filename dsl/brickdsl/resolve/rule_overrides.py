"""Lets `change` patch a rule that an entry only inherits, by giving the entry a copy of it."""

from __future__ import annotations

from collections.abc import Iterator

from brickdsl.diagnostics import Span
from brickdsl.resolve.context import RawDeclaration, ResolveContext
from brickdsl.resolve.list_edits import spelling, unwind
from brickdsl.schema.records import Edit, Record
from brickdsl.source.yaml_nodes import Scalar, scalars


class RuleOverrides:
    def __init__(self, context: ResolveContext) -> None:
        self.context = context
        # Each copy, with the values that it started with, and the rule that it is a copy of.
        self._copies: list[tuple[Record, Record, Record]] = []

    def copy_inherited(self, entry: RawDeclaration, name: str, span: Span) -> bool:
        """Whether the entry inherits a rule of this name, and so now has its own copy."""
        for owner in self._ancestors(entry):
            original = owner.body.table("rules").values.get(name)
            if isinstance(original, Record):
                break
        else:
            return False
        copy, rules = original.copy(), entry.body.table("rules")
        rules.put(name, span, copy)
        entry.body.put("rules", entry.body.keys.get("rules", span), rules)
        self._copies.append((copy, Record(span, dict(copy.values)), original))
        if owner.sort != "entry":
            # An entry's rule replaces its parent's namesake, but not its tag's or its kind's.
            dropped = Scalar(span, f"{owner.id}.{name}")
            edit = Edit(span, [dropped], [], True, entry.body.values.get("without"))
            entry.body.put("without", span, edit)
        return True

    def refresh(self) -> None:
        """Later patches to an original reach the keys of its copy that were not patched."""
        for copy, start, original in self._copies:
            for key in start.values | original.values:
                if copy.values.get(key) is start.values.get(key):
                    if key in original.values:
                        copy.put(key, original.keys[key], original.values[key])
                    else:
                        del copy.values[key]

    def _ancestors(self, entry: RawDeclaration) -> Iterator[RawDeclaration]:
        """The entries that it is like, nearest first; then its tags and kinds."""
        by_id = self.context.by_id
        lineage = self._lineage(entry)
        yield from lineage[1:]
        tagged = list(lineage)
        for raw in tagged:
            base, edits = unwind(raw.body.values.get("tags"))
            for name in (*scalars(base), *(added for edit in edits for added in edit.add)):
                tag = by_id.get(spelling(name)) if isinstance(name, Scalar) else None
                if tag and tag not in tagged:
                    tagged.append(tag)
                    yield tag
        if entry.kind in by_id:
            yield from self._lineage(by_id[entry.kind])

    def _lineage(self, raw: RawDeclaration) -> list[RawDeclaration]:
        found = [raw]
        for one in found:
            parent = self.context.by_id.get(one.body.text("like"))
            if parent and parent not in found:
                found.append(parent)
        return found
