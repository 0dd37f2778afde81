"""Decides whether a loop would do the same if its members came in another order."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from brickdsl.checked import Checked
from brickdsl.syntax import tree as s
from brickrules._analysis.exact.stepwise.code_facts import STRUCTURE, fact_finder

# A variable, or the name of some state.
_Place = s.Variable | str


class _OrderMatters(Exception):
    pass


@dataclass
class _Pass:
    """What one pass of the loop does."""

    # State of the member itself.
    own_reads: set[str] = field(default_factory=set)
    own_writes: set[str] = field(default_factory=set)
    other_reads: set[_Place] = field(default_factory=set)
    # What all passes add to, or set to one constant, with the way that they change it.
    shared: dict[_Place, object] = field(default_factory=dict)
    # The variables that are defined inside it.
    inner: set[s.Variable | None] = field(default_factory=set)
    breaks_ties: bool = False


class LoopOrder:
    """Passes may roll, change their own member, and add to totals that no pass reads."""

    def __init__(self, checked: Checked, is_order_read: Callable[[s.Variable], bool]) -> None:
        self._checked, self._finder, self._is_order_read = (
            checked,
            fact_finder(checked),
            is_order_read,
        )

    def is_free(self, code: Iterable[s.Node], selection: s.Selection) -> bool:
        found = _Pass()
        try:
            for node in code:
                self._visit(node, {selection.variable}, found, ())
        except _OrderMatters:
            return False
        changed = found.own_writes | found.shared.keys()
        return not (
            changed & found.other_reads
            or found.shared.keys() & (found.own_reads | found.own_writes)
            or (found.breaks_ties and any(isinstance(place, str) for place in changed))
        )

    def _visit(
        self, node: s.Node, own: set[s.Variable | None], found: _Pass, calls: tuple[str, ...]
    ) -> None:
        """`own` are the names for the member, and `calls` the actions that this node is inside."""

        def is_own(part: s.Node) -> bool:
            return isinstance(part, s.Name) and part.meaning == "variable" and part.variable in own

        children = [c for c in node.children() if c is not getattr(node, "question", None)]
        match node:
            case s.Say():
                return
            case s.Leave() if not calls:
                raise _OrderMatters
            case s.Become() | s.Create() | s.MenuChoice() | s.Rolled():
                raise _OrderMatters
            case s.Let() | s.Selection():
                found.inner.add(node.variable)
            case s.Destroy(thing) | s.Put(thing):
                if not is_own(thing):
                    raise _OrderMatters
                found.own_writes.update([STRUCTURE, "at"])
            case s.Assign(target, _, value):
                children = [value, *target.children()]
                if isinstance(target, s.FieldAccess) and is_own(target.target):
                    found.own_writes.add(target.word.id)
                else:
                    self._share(node, found)
            case s.FieldAccess(target, s.Word(name)) if is_own(target):
                reads = self._finder.of(node).reads
                (found.other_reads if STRUCTURE in reads else found.own_reads).update(reads, [name])
                return
            case s.Is(subject) if is_own(subject) and not self._finder.of(node).calls:
                found.own_reads.add(node.word.id)
                return
            case s.Call(s.Word(name), meaning="action") if self._finder.of_procedure(
                name
            ).changes_state:
                action = self._checked.actions[name]
                if name in calls or self._checked.hooks_on.get(name):
                    raise _OrderMatters
                roles = dict(zip(action.signature.variables, node.filled, strict=True))
                inside = {role for role, value in roles.items() if value and is_own(value)}
                for part in (*action.signature.defaults.values(), *action.steps):
                    self._visit(part, {*inside}, found, (*calls, name))
            case s.Name(variable=variable) if variable and node.meaning == "variable":
                found.other_reads.add(variable)
        if isinstance(node, s.Typed | s.Selection | s.Choose) and not self._is_changing_call(node):
            facts = self._finder.of_one(node)
            found.other_reads.update(facts.reads)
            found.breaks_ties |= bool(facts.ties)
        for child in children:
            self._visit(child, own, found, calls)

    def _is_changing_call(self, node: s.Node) -> bool:
        is_action = isinstance(node, s.Call) and node.meaning == "action"
        return is_action and self._finder.of_one(node).changes_state

    def _share(self, node: s.Assign, found: _Pass) -> None:
        target, value = node.target, node.value
        assert isinstance(target, s.FieldAccess | s.Name)
        place: Any = target.word.id if isinstance(target, s.FieldAccess) else target.variable
        if place in found.inner:
            return
        how: object
        if node.operator in ("+=", "-=") and target.type.base == "number":
            how = "adds"
        elif node.operator == "=" and isinstance(value, s.Constant):
            how = value.value
        elif node.operator == "+=" and target.type.base == "list" and not isinstance(place, str):
            how = "joins"
        else:
            raise _OrderMatters
        if found.shared.setdefault(place, how) != how or (
            how == "joins" and self._is_order_read(place)
        ):
            raise _OrderMatters
