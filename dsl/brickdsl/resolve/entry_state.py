"""The state that entries start with, and the new state that they declare."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from brickdsl.declarations import Attribute, Entry, Kind
from brickdsl.diagnostics import Span, nearest
from brickdsl.english import with_article
from brickdsl.resolve.context import RawDeclaration
from brickdsl.resolve.kinds import KindResolver
from brickdsl.resolve.typed_values import empty_value, value_of
from brickdsl.resolve.valid_names import check_name
from brickdsl.schema.records import Record


class EntryState:
    def __init__(self, kinds: KindResolver) -> None:
        self.kinds = kinds
        self.context, self.decls = kinds.context, kinds.decls
        self._of_kind = {id: frozenset(kind.state) for id, kind in self.decls.kinds.items()}
        # What entries declared, each with its own starting value.
        self._declared: dict[Record, Attribute | None] = {}

    def declare(self, raw_decls: Iterable[RawDeclaration]) -> None:
        """State that its kind lacks is added to the kind, and starts empty for other entries."""
        written = [(d, *member) for d in raw_decls for member in d.body.table("state").records()]
        # Full declarations come first, so that bare values are read by their type.
        for raw, name, body in sorted(written, key=lambda found: _is_bare(found[2])):
            kind, span = self.decls.kinds[raw.kind], raw.body.table("state").keys[name]
            if not (name in kind.state and _is_bare(body)) or self._may_redeclare(kind, name, body):
                self._declared[body] = self._declare(raw, kind, name, span, body)

    def _may_redeclare(self, kind: Kind, name: str, body: Record) -> bool:
        """Whether to read a bare value as a declaration, whose type must match other entries'."""
        usual = kind.state[name]
        is_ours = name in self._of_kind[kind.id] or usual.schema or usual.type.base == "dice"
        names_type = self.kinds.attributes.names_a_type(body.values.get("default"))
        return not is_ours or (names_type and usual.type.base != "text")

    def _declare(
        self, raw: RawDeclaration, kind: Kind, name: str, span: Span, body: Record
    ) -> Attribute | None:
        if not check_name(name, span, "state", self.context.report):
            return None
        if name in kind.fields:
            mend = f"write it directly under {raw.id}, not under state"
            self.context.report.error(
                f"{name} is a field, not state", span, mend, code="field-given-as-state"
            )
            return None
        usual = kind.state.get(name)
        if usual is None and _is_bare(body):
            self._warn_of_typo(kind, name, span)
        state = self.kinds.attributes.declare(name, span, body, None if _is_bare(body) else usual)
        if usual:
            return state if self.kinds.agree(state, usual) else None
        shared = replace(state, default=empty_value(state.type), on_entry=True)
        for relative in sorted(self.kinds.attributes.families[kind.id]):
            self.kinds.add_state(self.decls.kinds[relative], shared)
        return state

    def _warn_of_typo(self, kind: Kind, name: str, span: Span) -> None:
        alike = [
            other
            for other in self._of_kind[kind.id]
            if other.startswith(name[0]) and abs(len(other) - len(name)) < 2
        ]
        if match := nearest(name, alike):
            message = f"{name} is new state, but {with_article(kind.id)} already has {match}"
            mend = f"did you mean {match}? If not, write {name}: {{type: ..., default: ...}}"
            self.context.report.warning(message, span, mend, code="similar-state")

    def starting(self, raw: RawDeclaration, inherited: dict[str, Any]) -> dict[str, Any]:
        kind, values = self.decls.kinds[raw.kind], dict(inherited)
        for name, body in raw.body.table("state").records():
            if body in self._declared:
                if (declared := self._declared[body]) and "default" in body.values:
                    values[name] = declared.default
            elif node := body.values.get("default"):
                state = kind.state[name]
                values[name] = value_of(self.context, node, state, values.get(name, state.default))
            elif not body.faulty:
                mend = f"write {kind.state[name].type} after the colon"
                self.context.report.error(
                    f"{name} needs a value", body.span, mend, code="missing-value"
                )
        return dict(sorted(values.items()))

    def follow_tags(self, entry: Entry, tags: Iterable[str]) -> None:
        """Gives the entry its tags' starting values, where they differ from its kind's."""
        kind = self.decls.kinds[entry.kind]
        starts: dict[str, Attribute] = {}
        for tag in tags:
            for name, state in self.kinds.tag_state[tag].items():
                first = starts.setdefault(name, state)
                if first.default != state.default and name not in entry.state:
                    message = f"two tags of {entry.id} start {name} at different values"
                    places = (("one is here", first.span), ("the other is here", state.span))
                    mend = f"give {entry.id} its own, under state"
                    self.context.report.error(
                        message, entry.span, mend, *places, code="conflicting-tags"
                    )
        for name, state in starts.items():
            if kind.state.get(name, state).default != state.default:
                entry.state = dict(sorted(({name: state.default} | entry.state).items()))


def _is_bare(body: Record) -> bool:
    return body.values.keys() <= {"default"}
