"""The tables that all of a ruleset's generated code shares: numbered names, memos and hooks."""

from __future__ import annotations

import itertools
import sys
from collections.abc import Hashable
from typing import NamedTuple

from brickdsl.checked import Checked, Hook
from brickdsl.syntax.keywords import ATTRIBUTES


class HookPoint(NamedTuple):
    """A place where rules are consulted: one moment of a stat or action, for one of its roles."""

    hooks: dict[str, Hook]
    traced: bool


class SymbolTable:
    def __init__(self, checked: Checked) -> None:
        self.checked = checked
        self.slots: dict[str, str] = {}
        self.hook_points: dict[int, HookPoint] = {}
        self._numbers: dict[Hashable, int] = {}
        self._counter = itertools.count()
        self._hooks_at: dict[tuple[str | None, int], tuple[list[Hook], bool]] = {}
        self._stale: dict[str, tuple[int, ...]] = {}
        decls = checked.decls
        # The rules that have an owner but are always consulted, whichever roles it is in.
        self.auras = frozenset(
            hook.rule.id
            for hooks in checked.hooks_on.values()
            for hook in hooks
            if hook.me and not hook.roles
        )
        self.conditional_traits = frozenset(
            name for t in checked.traits.values() for name in t.conditional
        )
        # The names of true-or-false state, which `is` can test.
        self.flags = frozenset(
            name
            for kind in decls.kinds.values()
            for name, state in kind.state.items()
            if state.type.base == "boolean"
        )
        # Stats that read the same state share one table of remembered answers.
        tables: dict[tuple[frozenset[str], frozenset[str]], int] = {}
        self.memos = tables
        self.memo_of = {
            name: tables.setdefault((reads, checked.sure_reads[name]), len(tables))
            for name, reads in checked.reads.items()
        }

    def number(self, key: Hashable) -> int:
        number = self._numbers.get(key)
        return self._numbers.setdefault(key, next(self._counter)) if number is None else number

    def slot(self, name: str) -> str:
        """The Python attribute that holds a field or a piece of state, interned for speed."""
        if name in ATTRIBUTES or name in ("x", "y"):
            return name
        return self.slots.setdefault(name, sys.intern(f"a{self.number(name)}"))

    def stale_memos(self, state: str) -> tuple[int, ...]:
        """The memo tables that setting this state may make out of date."""
        if state not in self._stale:
            self._stale[state] = tuple(n for (reads, _), n in self.memos.items() if state in reads)
        return self._stale[state]

    def surely_stale_memos(self, state: str) -> tuple[int, ...]:
        """Those of `stale_memos` that go out of date whichever things are in play."""
        return tuple(n for (_, reads), n in self.memos.items() if state in reads)

    def hook_point(self, hooks: list[Hook], traced: bool, *place: Hashable) -> int:
        number = self.number((traced, *place))
        self.hook_points.setdefault(
            number, HookPoint({hook.rule.id: hook for hook in hooks}, traced)
        )
        return number

    def hooks_at(self, entry: str | None, hook_point: int) -> tuple[list[Hook], bool]:
        """An entry's hooks (for None, the free rules') at a hook point, and if it is traced."""
        if (entry, hook_point) not in self._hooks_at:
            hooks, traced = self.hook_points[hook_point]
            if entry:
                found = [hooks[rule] for rule in self.checked.traits[entry].rules if rule in hooks]
            else:
                found = [hook for hook in hooks.values() if hook.me is None]
            self._hooks_at[entry, hook_point] = found, traced
        return self._hooks_at[entry, hook_point]
