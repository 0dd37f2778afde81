"""Finds what a thing counts as, and which rules it brings to each stat and action."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from brickdsl.checked import Hook
from brickrules._codegen.unit import Key
from brickrules._runtime.hook_dispatch import (
    PASS,
    Arguments,
    BoundRule,
    Candidates,
    HookTable,
    Test,
)
from brickrules._runtime.linker import Linker
from brickrules._runtime.step_budget import SHORT_LIST, StepBudget
from brickrules._runtime.things import Prototype, Thing, contents

_TABLES_KEPT = 4096


class RuleIndex:
    """`traced_rule` makes the form of a rule that records what it does."""

    def __init__(
        self, linker: Linker, budget: StepBudget, traced_rule: Callable[[Hook, Test], BoundRule]
    ) -> None:
        self.linker, self._budget, self._traced_rule = linker, budget, traced_rule
        self._program, self._checked = linker.program, linker.checked
        self._rules: dict[Key, BoundRule] = {}
        self._by_hook_point: dict[tuple[Prototype | None, int], tuple[BoundRule, ...]] = {}
        self._counts_as: dict[tuple[Prototype, str], BoundRule] = {}
        self._tables: dict[tuple[object, ...], HookTable] = {}
        # True once any thing has become another entry, and so has other rules than before.
        self.entries_change = False

    def is_a(self, thing: Thing | None, name: str) -> bool:
        if thing is None:
            return False
        fixed = thing.prototype.fixed_traits
        if name in fixed:
            return fixed[name]
        number, slot = self._program.number(name), thing.prototype.slots.get(name)
        if number in thing.isa or (number not in thing.may and slot is None):
            return fixed.setdefault(name, number in thing.isa)
        if number in thing.may and self.decide(thing, name):
            return True
        return slot is not None and thing.__dict__[slot] is True

    def has(self, thing: Thing | None, name: str) -> bool:
        if thing is not None:
            for item in self._budget.counted(contents(thing)):
                if self.is_a(item, name):
                    return True
        return False

    def has_surely(self, thing: Thing | None, number: int) -> bool:
        """A quicker `has`, for a name that depends on no condition."""
        if thing is not None:
            inside = thing.inside or contents(thing)
            if len(inside) > SHORT_LIST:
                self._budget.burn(len(inside) // 4)
            for item in inside:
                if number in item.isa:
                    return True
        return False

    def decide(self, thing: Thing, name: str) -> bool:
        """`is_a`, for a name that depends on the condition of a `counts as` rule."""
        self._budget.burn(8)
        trait = thing.prototype.traits.conditional[name]
        granted = trait.given
        for other in trait.implied_by:
            granted = granted or self.is_a(thing, other)
        for rule in trait.granted_by:
            granted = granted or self._counts(thing, rule)
        for rule in trait.denied_by:
            granted = granted and not self._counts(thing, rule)
        return granted

    def _counts(self, thing: Thing, name: str) -> bool:
        rule = self._counts_as.get((thing.prototype, name))
        if rule is None:
            rule = self._bind(self._checked.hooks[name][0], thing, traced=False)
            self._counts_as[thing.prototype, name] = rule
        if rule.test(thing, ()) is PASS:
            return False
        rule.applied = True
        return True

    def hooks_of(self, thing: Thing) -> HookTable:
        """Its own rules, and those of everything that it bears."""
        sources = (thing, *[item for item in contents(thing) if item.bearer is thing])
        table = thing.hooks = self.table_for(sources)
        return table

    def table_for(self, sources: tuple[Thing | None, ...]) -> HookTable:
        """The rules of some things. None among them stands for the free rules."""
        key: tuple[object, ...] = sources
        if self.entries_change:
            key += tuple([source and source.prototype for source in sources])
        found = self._tables.get(key)
        if found is None:
            if len(self._tables) > _TABLES_KEPT:
                self._tables.clear()
            found = self._tables[key] = HookTable(sources, self._rules_at)
        return found

    def _rules_at(self, source: Thing | None, hook_point: int) -> tuple[BoundRule, ...]:
        prototype = source.prototype if source else None
        rules = self._by_hook_point.get((prototype, hook_point))
        if rules is None:
            found, traced = self._program.hooks_at(prototype.id if prototype else None, hook_point)
            rules = tuple([self._bind(hook, source, traced) for hook in found])
            self._by_hook_point[prototype, hook_point] = rules
        return rules

    def _bind(self, hook: Hook, source: Thing | None, traced: bool) -> BoundRule:
        needs_live = hook.target and not hook.rule.always
        live = source.prototype.kind.live if source and needs_live else None
        conditional = source is not None and hook.rule.owner in source.prototype.traits.conditional
        key = (
            "hook_test",
            hook,
            self._checked.other_code[live] if live else None,
            conditional,
            traced,
        )
        if key not in self._rules:
            link = self.linker.function
            test = link(*key)
            made = self._traced_rule(hook, test) if traced else BoundRule(hook, test, link)
            self._rules[key] = made
        return self._rules[key]

    def unignored(
        self, candidates: Candidates, exceptions: Candidates, arguments: Arguments
    ) -> Candidates:
        """The candidates that no `ignore` rule takes out."""
        for exception in exceptions:
            test, source, rule = exception
            if test(source, arguments) is PASS:
                self._budget.burn(1)
                continue
            self._budget.burn(1 + len(candidates) * 4)
            kept = []
            for candidate in candidates:
                _, carrier, other = candidate
                for name in rule.hook.names:
                    if (
                        carrier is source
                        if name == "self"
                        else name == other.hook.rule.id or self.is_a(carrier, name)
                    ):
                        rule.applied = True
                        other.ignored(carrier, arguments, exception)
                        break
                else:
                    kept.append(candidate)
            candidates = kept
        return candidates

    def applied(self) -> set[str]:
        return {rule.hook.rule.id for rule in self._rules.values() if rule.applied}

    @contextmanager
    def unmarked(self) -> Iterator[None]:
        """Rules that apply only inside this are not counted as having applied."""
        applied = {rule for rule in self._rules.values() if rule.applied}
        try:
            yield
        finally:
            for rule in self._rules.values():
                rule.applied = rule in applied
