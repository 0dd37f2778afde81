"""A ruleset's compiled functions and numbered names, shared by all of its worlds."""

from __future__ import annotations

import itertools
import sys
from collections.abc import Hashable
from typing import NamedTuple

from brickdsl.checked import Checked, Hook
from brickdsl.syntax import tree as s
from brickdsl.syntax.keywords import ATTRIBUTES
from brickrules._codegen.function_writer import WRITERS
from brickrules._codegen.unit import Key, Unit


class HookPoint(NamedTuple):
    """A place where rules plug in: one moment of a stat or action, for one of its roles."""

    hooks: dict[str, Hook]
    traced: bool


class Program:
    def __init__(self, checked: Checked) -> None:
        self.checked = checked
        self.slots: dict[str, str] = {}
        self.hook_points: dict[int, HookPoint] = {}
        self._numbers: dict[Hashable, int] = {}
        self._counter = itertools.count()
        self._units: dict[Key, Unit] = {}
        self._files: dict[str, Unit] = {}
        self._plugged: dict[tuple[str | None, int], tuple[list[Hook], bool]] = {}
        self._stale: dict[str, tuple[int, ...]] = {}
        decls = checked.decls
        self.auras = frozenset(
            hook.rule.id
            for hooks in checked.hooks_on.values()
            for hook in hooks
            if hook.me and not hook.roles
        )
        self.doubtful = frozenset(name for t in checked.traits.values() for name in t.conditional)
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
        if state not in self._stale:
            self._stale[state] = tuple(n for (reads, _), n in self.memos.items() if state in reads)
        return self._stale[state]

    def surely_stale_memos(self, state: str) -> tuple[int, ...]:
        """The rest go stale only in a world with a thing whose rules read the state."""
        return tuple(n for (_, reads), n in self.memos.items() if state in reads)

    def hook_point(self, hooks: list[Hook], traced: bool, *place: Hashable) -> int:
        number = self.number((traced, *place))
        self.hook_points.setdefault(
            number, HookPoint({hook.rule.id: hook for hook in hooks}, traced)
        )
        return number

    def plugged(self, entry: str | None, hook_point: int) -> tuple[list[Hook], bool]:
        """The hooks that an entry's things, or else the free rules, have for a socket."""
        if (entry, hook_point) not in self._plugged:
            plugs, traced = self.hook_points[hook_point]
            if entry:
                found = [plugs[rule] for rule in self.checked.traits[entry].rules if rule in plugs]
            else:
                found = [hook for hook in plugs.values() if hook.me is None]
            self._plugged[entry, hook_point] = found, traced
        return self._plugged[entry, hook_point]

    def unit(self, key: Key) -> Unit:
        if key not in self._units:
            unit = Unit(self, f"f{self.number(key)}")
            WRITERS[key[0]](unit, *key[1:])
            unit.lines += unit.helpers
            file = f"<rules {id(self)} {unit.name}>"
            unit.code = compile("\n".join(source for source, _ in unit.lines), file, "exec")
            self._units[key] = self._files[file] = unit
        return self._units[key]

    def place(self, file: str, line: int) -> tuple[str, s.Node | None] | None:
        """The id and the piece of a rule that a line of compiled code came from."""
        unit = self._files.get(file)
        return (unit.about, unit.lines[line - 1][1]) if unit else None
