"""Adds generated stats, actions, rules and state to a copy of a ruleset's declarations."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from brickdsl.code import Code
from brickdsl.declarations import (
    GAME,
    Action,
    Attribute,
    Declaration,
    Declarations,
    Role,
    Rule,
    Stat,
)
from brickdsl.diagnostics import Report, Span
from brickdsl.types import Type


def generated(text: str, span: Span) -> Code:
    """Code that stands for what the author wrote at `span`."""
    return Code(text, span, generated=True)


def hidden_name(*parts: str) -> str:
    return "_".join(parts).replace(".", "_")


def call(name: str, roles: Iterable[Role]) -> str:
    return f"{name}({', '.join(role.id for role in roles)})"


def quoted(text: str) -> str:
    """Prose as a text in the language, with nothing in it that could be read as code."""
    return '"' + " ".join(text.split()).translate(str.maketrans('"{}', "'()")) + '"'


class CoreBuilder:
    def __init__(self, written: Declarations, report: Report) -> None:
        self.written, self.report = written, report
        self.decls = replace(
            written,
            kinds=dict(written.kinds),
            entries=dict(written.entries),
            tags=dict(written.tags),
            rules=dict(written.rules),
            stats=dict(written.stats),
            actions=dict(written.actions),
            action_tags=dict(written.action_tags),
            game=replace(written.game),
            counters={},
            written=written,
        )
        # For a rule or an owner: the generated rules that go wherever it goes.
        self._companions: dict[str, list[str]] = {}

    def finish(self) -> Declarations:
        decls, written = self.decls, self.written
        sections = ("kinds", "entries", "rules", "stats", "actions", "broken")
        is_same = all(getattr(decls, name) == getattr(written, name) for name in sections)
        if is_same and decls.game.abilities is written.game.abilities:
            return written
        for id, entry in decls.entries.items():
            more = self._following(*entry.rules, *entry.lineage)
            dropped = self._following(*(name for name in entry.without if "." in name))
            if more or dropped:
                without = entry.without.union(dropped)
                decls.entries[id] = replace(entry, rules=entry.rules + more, without=without)
        for id, tag in decls.tags.items():
            if more := self._following(id, *tag.rules):
                decls.tags[id] = replace(tag, rules=tag.rules + more)
        for id, kind in decls.kinds.items():
            if more := self._following(*kind.rules, *kind.lineage):
                decls.kinds[id] = replace(kind, rules=kind.rules + more)
        for id, kind in decls.kinds.items():
            decls.kinds[id] = replace(kind, state=dict(sorted(kind.state.items())))
        decls.stats, decls.actions = (
            dict(sorted(decls.stats.items())),
            dict(sorted(decls.actions.items())),
        )
        decls.rules = dict(sorted(decls.rules.items()))
        return decls

    def _following(self, *names: str) -> tuple[str, ...]:
        return tuple(rule for name in names for rule in self._companions.get(name, ()))

    def kinds_of(self, owner: str) -> frozenset[str]:
        """The kinds whose things may carry the rules of an entry, a kind or a tag."""
        kinds, entry = self.written.kinds, self.written.entries.get(owner)
        if not entry and owner not in kinds:
            return frozenset(kinds) - {GAME}
        root = entry.kind if entry else owner
        return frozenset(id for id, kind in kinds.items() if root in kind.lineage)

    def fills(self, owner: str, role: Role) -> bool:
        """Whether every thing with the owner's rules, or else its bearer, can be in the role."""
        kinds = self.written.kinds
        return all(
            id in role.type.kinds or kinds[id].bearer & role.type.kinds
            for id in self.kinds_of(owner)
        )

    def _heading(self, id: str, like: Declaration, given: dict[str, Any]) -> dict[str, Any]:
        heading = {"span": like.span, "layer": like.layer, "changed_by": like.changed_by}
        return heading | {"id": id, "title": like.title, "generated": True} | given

    def stat(self, id: str, like: Declaration, **keys: Any) -> None:
        self.decls.stats[id] = Stat(**self._heading(id, like, keys), quiet=True)

    def action(self, id: str, like: Declaration, **keys: Any) -> None:
        self.decls.actions[id] = Action(**self._heading(id, like, keys))

    def rule(self, id: str, like: Declaration, rule: str, do: str = "", **keys: Any) -> None:
        """A free rule, unless `owner` is among the keys."""
        heading = self._heading(id, like, {"owner": None, "quiet": True} | keys)
        steps = generated(do, heading["span"]) if do else None
        self.decls.rules[id] = Rule(**heading, rule=generated(rule, heading["span"]), do=steps)

    def accompany(self, leader: str, rule: str) -> None:
        """Whatever has `leader`, which is a rule or an owner, gets the rule too."""
        self._companions.setdefault(leader, []).append(rule)

    def state(
        self, id: str, owner: str, like: Declaration, type: Type, default: Any, **keys: Any
    ) -> None:
        state = Attribute(**self._heading(id, like, keys), type=type, default=default, quiet=True)
        for name in self.kinds_of(owner):
            kind = self.decls.kinds[name]
            self.decls.kinds[name] = replace(kind, state=kind.state | {id: state})

    def start(self, entry: str, state: dict[str, Any]) -> None:
        old = self.decls.entries[entry]
        self.decls.entries[entry] = replace(old, state=old.state | state)
