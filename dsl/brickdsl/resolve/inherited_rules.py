"""The tags and rules that an entry carries, less those that it does `without`."""

from __future__ import annotations

from collections.abc import Iterable

from brickdsl.declarations import Entry, Ref
from brickdsl.diagnostics import as_id, respelling
from brickdsl.resolve.kinds import KindResolver, find_tags
from brickdsl.resolve.list_edits import additive, refs, spelling, unwind
from brickdsl.schema.records import Record
from brickdsl.source.yaml_nodes import Scalar
from brickdsl.warning_suppression import or_allow


class InheritedRules:
    def __init__(self, kinds: KindResolver) -> None:
        self.context, self.decls, self.owned = kinds.context, kinds.decls, kinds.owned
        # For each entry so far: its rules by name, and its tags where they were written.
        self._rules: dict[str, dict[str, str]] = {}
        self._tags: dict[str, list[Scalar]] = {}
        self._implied: dict[tuple[str, ...], list[str]] = {}

    def fill(self, entry: Entry, body: Record, parent: Entry | None) -> None:
        context, written = self.context, body.values.get("tags")
        named = additive(context, written, self._tags[parent.id] if parent else [])
        found = find_tags(context, [Ref(tag.text, tag.span) for tag in named], self.decls.tags)
        tags = {ref.id: ref.span for ref in found}
        without = set(parent.without - tags.keys()) if parent else set()
        for edit in unwind(written)[1]:
            dropped = {spelling(tag) for tag in edit.remove if isinstance(tag, Scalar)}
            without |= {tag for tag in dropped if tag in self.decls.tags and tag not in tags}
        inherited = self._rules[parent.id] if parent else {}
        for ref in refs(context, body.values.get("without")):
            ids = self._dropped(entry, ref, tuple(tags), inherited.values())
            without.update(ids)
            self._warn_of_needless_drop(entry, ref, ids, inherited)
        if context.removed:
            # Removing a rule that replaced an inherited one does not bring that one back.
            without.update(
                id for n, id in inherited.items() if f"{entry.id}.{n}" in context.removed
            )
        kept = {name: id for name, id in inherited.items() if id not in without}
        self._warn_of_text_override(kept, self.owned[entry.id])
        self._rules[entry.id] = kept | self.owned[entry.id]
        self._tags[entry.id] = [Scalar(span, id) for id, span in tags.items() if id not in without]
        entry.tags = tuple(sorted(tags.keys() - without))
        entry.rules = tuple(sorted(self._rules[entry.id].values()))
        entry.without = frozenset(without)

    def _warn_of_needless_drop(
        self, entry: Entry, ref: Ref, dropped: list[str], inherited: dict[str, str]
    ) -> None:
        name = as_id(ref.id).rpartition(".")[2]
        own = self.decls.rules.get(self.owned[entry.id].get(name, ""))
        if own and own.rule and dropped == [inherited.get(name)]:
            mend = f"take {name} out of without; to have no such rule, delete {own.id} instead"
            self.context.report.warning(
                f"this drops nothing: {entry.id} has its own {name}, which replaces "
                f"{dropped[0]} anyway and still applies",
                ref.span,
                or_allow(mend, "needless-without"),
                ("its own is here", own.span),
                code="needless-without",
            )

    def _warn_of_text_override(self, inherited: dict[str, str], own: dict[str, str]) -> None:
        for name in own.keys() & inherited.keys():
            old, new = self.decls.rules[inherited[name]], self.decls.rules[own[name]]
            if (old.rule or old.do) and not (new.rule or new.do):
                message = (
                    f"{new.id} has only a text, yet replaces {old.id}, which no longer applies"
                )
                mend = f"repeat the rule here; or, if that is meant, write without: {name} too"
                self.context.report.warning(
                    message,
                    new.span,
                    mend,
                    ("it replaces this", old.span),
                    code="rule-replaced-by-text",
                )

    def _dropped(
        self, entry: Entry, ref: Ref, tags: tuple[str, ...], inherited: Iterable[str]
    ) -> list[str]:
        """The full ids that one member of `without` means."""
        context, decls, id = self.context, self.decls, as_id(ref.id)
        kind, implied = decls.kinds[entry.kind], self.with_implied(tags)
        rules = [
            *inherited,
            *kind.rules,
            *(rule for tag in implied for rule in decls.tags[tag].rules),
        ]
        context.count_copies(len(implied) + len(rules), ref.span)
        owner, _, name = id.rpartition(".")
        namesakes = [rule for rule in rules if rule.endswith(f".{name}")]
        if id in decls.rules and decls.rules[id].owner not in (None, entry.id):
            return [id]
        if id in implied or (id in decls.tags and not namesakes):
            return [id]
        if namesakes and (not owner or owner in entry.lineage):
            if context.builds_on(ref.span, entry.span) and name not in self.owned[entry.id]:
                context.removed.setdefault(f"{entry.id}.{name}", ref.span)
            return namesakes
        meant = [id, *(f"{owner}.{id}" for owner in (*entry.lineage, *kind.lineage, *implied))]
        if not any(context.is_broken(other) or context.removal(other) for other in meant):
            known = [*implied, *(rule if owner else rule.partition(".")[2] for rule in rules)]
            self._nothing_to_drop(entry, ref, known)
        return []

    def _nothing_to_drop(self, entry: Entry, ref: Ref, known: list[str]) -> None:
        name, own = ref.id.rpartition(".")[2], self.owned[entry.id]
        message = f"{entry.id} has no rule or tag called {ref.id} to drop"
        mend = self.context.suggest(ref.id, [*known, *own])
        if name in own:
            message = f"{name} is not inherited: it is a rule of {entry.id} itself"
            mend = f"delete it, or in a fork write remove: {own[name]}"
        also = [(f"{entry.id} is declared here", entry.span)]
        is_patch = self.context.builds_on(ref.span, entry.span)
        self.context.report.error(
            message,
            ref.span,
            mend,
            *(also if is_patch else []),
            code="nothing-to-drop",
            fix=respelling(ref.id, ref.span, mend),
        )

    def with_implied(self, tags: tuple[str, ...]) -> list[str]:
        if tags not in self._implied:
            found, seen = list(tags), set(tags)
            for tag in found:
                found += [more for more in self.decls.tags[tag].tags if more not in seen]
                seen.update(self.decls.tags[tag].tags)
            self._implied[tags] = found
        return self._implied[tags]
