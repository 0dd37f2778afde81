"""Works out which entries, tags and kinds a thing is, through `like`, tags and `counts as`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container

from brickdsl.checked import Checked, ConditionalTrait, Traits
from brickdsl.declarations import Declarations
from brickdsl.syntax.tree import Head


def find_traits(checked: Checked, counts_as: dict[str, Head]) -> None:
    decls = checked.decls
    kinds_of: defaultdict[str, set[str]] = defaultdict(set)
    for name in (*decls.kinds, *decls.entries):
        traits = checked.traits[name] = _TraitSearch(decls, counts_as, name).traits()
        for trait in (*traits.sure, *traits.conditional):
            kinds_of[trait].add(traits.kind)
    for name in (*decls.kinds, *decls.entries, *decls.tags):
        checked.kinds_of[name] = frozenset(kinds_of.get(name) or decls.kinds)


class _TraitSearch:
    """Finds the traits of one entry, by following everything that implies or grants one."""

    def __init__(self, decls: Declarations, counts_as: dict[str, Head], name: str) -> None:
        self.decls, self.counts_as = decls, counts_as
        entry = decls.entries.get(name)
        self.kind = decls.kinds[entry.kind if entry else name]
        self.roots = (name, *self.kind.lineage)
        self.banned = set(entry.without if entry else ())

    def traits(self) -> Traits:
        settled: list[str] = []
        while True:
            self._spread()
            sure = self._sure(unless_denied=False)
            undenied = sure - set(self.denials)
            always = {
                name: rule
                for name, rules in self.denials.items()
                for rule in rules
                if name not in self.banned and self._is_settled(rule, undenied)
            }
            if not always:
                break
            self.banned.update(always)
            settled += always.values()
        sure = self._sure(unless_denied=True)
        settled += [r for rs in self.grants.values() for r in rs if self._is_settled(r, sure)]
        conditional = {
            name: ConditionalTrait(
                name in self.roots,
                tuple(self.implied_by[name]),
                tuple(self.grants.get(name, ())),
                tuple(self.denials.get(name, ())),
            )
            for name in self.implied_by
            if name not in sure
        }
        return Traits(self.kind.id, sure, conditional, tuple(sorted(self.rules)), tuple(settled))

    def _spread(self) -> None:
        """Finds every trait that the entry could have, and the rules that come with them."""
        self.implied_by: dict[str, list[str]] = {name: [] for name in self.roots}
        self.grants: dict[str, list[str]] = {}
        self.denials: dict[str, list[str]] = {}
        self.rules: set[str] = set()
        # An entry's rules include those that it inherits, so a parent brings none of its own.
        waiting = [(name, True) for name in dict.fromkeys((self.roots[0], self.kind.id))]
        seen = set(waiting)
        while waiting:
            name, with_rules = waiting.pop()
            found = []
            for implied in self._implied(name):
                if implied not in self.banned:
                    self.implied_by.setdefault(implied, []).append(name)
                    found.append((implied, implied in self.decls.tags))
            for rule in self._rules_of(name) if with_rules else ():
                if rule in self.rules or rule in self.banned or rule not in self.decls.rules:
                    continue
                self.rules.add(rule)
                if head := self.counts_as.get(rule):
                    target = head.names[0].id
                    if head.form != "counts as":
                        self.denials.setdefault(target, []).append(rule)
                    elif target not in self.banned:
                        self.grants.setdefault(target, []).append(rule)
                        self.implied_by.setdefault(target, [])
                        found.append((target, True))
            waiting += [item for item in found if item not in seen]
            seen.update(found)
        self.rules = {
            rule for rule in self.rules if self.decls.rules[rule].owner in self.implied_by
        }

    def _implied(self, name: str) -> tuple[str, ...]:
        if tag := self.decls.tags.get(name):
            return tag.tags
        entry = self.decls.entries.get(name)
        if entry is None:
            return ()
        parent = self.decls.entries.get(entry.like)
        if parent is None:
            return entry.tags
        return (parent.id, *(tag for tag in entry.tags if tag not in parent.tags))

    def _rules_of(self, name: str) -> tuple[str, ...]:
        owner = (
            self.decls.entries.get(name) or self.decls.tags.get(name) or self.decls.kinds.get(name)
        )
        return owner.rules if owner else ()

    def _is_settled(self, rule: str, sure: Container[str]) -> bool:
        """Whether a `counts as` rule always applies, given the traits that are certain."""
        return not self.counts_as[rule].condition and self.decls.rules[rule].owner in sure

    def _sure(self, unless_denied: bool) -> frozenset[str]:
        sure: set[str] = set()
        found = -1
        while found < (found := len(sure)):
            for name, implied_by in self.implied_by.items():
                if not (unless_denied and name in self.denials) and (
                    name in self.roots
                    or not sure.isdisjoint(implied_by)
                    or any(self._is_settled(rule, sure) for rule in self.grants.get(name, ()))
                ):
                    sure.add(name)
        return frozenset(sure)
