"""Works out how much of each list the rules can see: perhaps only its length, or its sum."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from brickdsl.checked import Checked
from brickdsl.dice_faces import SymbolFace, face_order
from brickdsl.syntax import tree as s
from brickrules._analysis.exact.stepwise.code_facts import fact_finder, uniform_draw, variables_read
from brickrules._analysis.exact.stepwise.loop_order import LoopOrder
from brickrules._analysis.lazy_values.intervals import Interval, greatest, least
from brickrules._runtime.library import total
from brickrules._runtime.things import Thing


class ListUse(NamedTuple):
    """`sort` is a function such as `count` or `max`, or else one of the constants below."""

    sort: str
    # For `first`: how many members are read, from the start. 0 if that is not a constant.
    length: int = 0

    @property
    def sees_order(self) -> bool:
        return self.sort in ("first", "everything")

    def join(self, other: ListUse | None) -> ListUse:
        """The least that serves both uses."""
        if other is None or other == self:
            return self
        if self.sort == other.sort:
            return max(self, other) if self.length and other.length else ListUse("first")
        return EVERYTHING if self.sees_order or other.sees_order else ANY_ORDER


COUNT, ANY_ORDER, EVERYTHING = ListUse("count"), ListUse("any order"), ListUse("everything")
_SUMMARIES = {name: ListUse(name) for name in ("count", "sum", "any", "all", "max", "min")}


def shortener(use: ListUse) -> Callable[[Any], Any] | None:
    """Replaces a list with one that is the same to this use, even if more is joined to it."""
    if use.sort == "first" and use.length:
        return lambda members: members and members[: use.length]
    if use == COUNT:
        return lambda members: members and (0,) * len(members)
    if use == ANY_ORDER:
        return lambda members: members and _in_any_order(members)
    summary = {"sum": total, "any": any, "all": all, "max": greatest, "min": least}.get(use.sort)
    return summary and (lambda members: members and (summary(members),))


def _in_any_order(members: tuple[Any, ...]) -> tuple[Any, ...]:
    sorts = set(map(type, members))
    if sorts <= {int, Interval}:
        return tuple(sorted(members, key=lambda n: n if n.__class__ is int else n.low))
    if sorts == {Thing}:
        return tuple(sorted(members, key=operator.attrgetter("serial")))
    if sorts <= {int, bool, SymbolFace}:
        return tuple(sorted(members, key=face_order))
    return tuple(sorted(members)) if sorts == {str} else members


class ListUses:
    """The use of every list in some code, and in the stats and actions that it `calls`."""

    def __init__(
        self,
        checked: Checked,
        roots: Iterable[s.Node],
        calls: set[str],
        kept: set[s.Variable | str],
    ) -> None:
        """`kept` are variables and stats that are read by something other than this code."""
        self._checked, roots = checked, list(roots)
        # By expression, by variable, and by the id of a stat.
        self.uses: dict[s.Node | s.Variable | str, ListUse] = dict.fromkeys(kept, EVERYTHING)
        self._order = LoopOrder(checked, lambda variable: self.of(variable).sees_order)
        finder = fact_finder(checked)
        self._stat_of = {stat.base: name for name, stat in checked.stats.items()}
        for name, hooks in checked.hooks_on.items():
            self._stat_of |= {
                hook.amount: name for hook in hooks if hook.form == "+=" and hook.amount
            }
        for name in calls:
            roots += finder.code_of(name)
            for hook in checked.hooks_on.get(name, ()):
                self.uses |= dict.fromkeys(filter(None, [hook.result]), EVERYTHING)
        before = None
        while before != self.uses:
            before = self.uses.copy()
            for root in roots:
                stat = self._stat_of.get(root)  # type: ignore[call-overload]
                self._visit(root, self._use_of_stat(stat) if stat else EVERYTHING)

    def of(self, what: s.Node | s.Variable | str | None) -> ListUse:
        """A list that nothing reads is taken to be counted."""
        return self.uses.get(what, COUNT) if what else EVERYTHING

    def _use_of_stat(self, name: str) -> ListUse | None:
        return self.uses.get(name)

    def _record(self, what: s.Node | s.Variable | str, use: ListUse | None) -> None:
        if use:
            self.uses[what] = use.join(self.uses.get(what))

    def _visit(self, node: s.Node | None, use: ListUse | None = EVERYTHING) -> None:
        """`use` is None while nothing is known to read the value."""
        if node is None or isinstance(node, s.Say):
            return
        if isinstance(node, s.Typed) and node.type.base == "list":
            self._record(node, use)
        else:
            use = EVERYTHING
        match node:
            case s.Name(id, meaning=meaning, variable=variable):
                self._record(variable if variable and meaning == "variable" else id, use)
            case s.Call():
                self._visit_call(node, use)
            case s.Binary(left, "+", right):
                self._visit(left, use)
                self._visit(right, use)
            case s.Binary(left, "-" | "in" | "not in" as sign, right):
                self._visit(left, _members_of(use) if sign == "-" else EVERYTHING)
                self._visit(right, ANY_ORDER)
            case s.Conditional(value, condition, otherwise):
                self._visit(condition)
                self._visit(value, use)
                self._visit(otherwise, use)
            case s.Each(value, selection):
                self._visit(value)
                self._visit_loop(selection, [value], use is not None and use.sees_order)
            case s.For(selection, body):
                for statement in body:
                    self._visit(statement)
                self._visit_loop(selection, body, False)
            case s.Choose(chooser, selection, _, _, count):
                for part in (chooser, selection.where, selection.prefer, count):
                    self._visit(part)
                is_all_taken = count and self.of(node.chosen).sees_order
                self._visit(selection.source, EVERYTHING if is_all_taken else ANY_ORDER)
            case s.Roll(dice):
                self._visit(dice, ANY_ORDER)
            case s.Let(_, value):
                self._visit(value, self.uses.get(node.variable) if node.variable else EVERYTHING)
            case s.Assign(s.Name(variable=variable), sign, value) if variable:
                if sign == "-=":
                    self._record(variable, ANY_ORDER)
                self._visit(value, ANY_ORDER if sign == "-=" else self.uses.get(variable))
            case _:
                for child in node.children():
                    if child is not getattr(node, "question", None):
                        self._visit(child)

    def _visit_loop(self, selection: s.Selection, body: Iterable[s.Node], is_kept: bool) -> None:
        self._visit(selection.where)
        self._visit(selection.prefer)
        code = [*body, *filter(None, [selection.where])]
        if selection.prefer:
            is_ordered = bool(selection.where) and not self._order.is_free(code[-1:], selection)
        elif selection.variable not in variables_read(code):
            self._visit(selection.source, COUNT)
            return
        else:
            is_ordered = is_kept or not self._order.is_free(code, selection)
        self._visit(selection.source, EVERYTHING if is_ordered else ANY_ORDER)

    def _visit_call(self, call: s.Call, use: ListUse | None) -> None:
        name, values = call.word.id, [argument.value for argument in call.arguments]
        if call.meaning != "function":
            self._record(name, use)
            callee = self._checked.stats.get(name) or self._checked.actions[name]
            for role, value in zip(callee.signature.variables, call.filled, strict=True):
                self._visit(value, self.uses.get(role))
        elif members := uniform_draw(call):
            self._visit(members, ANY_ORDER)
        else:
            for at, value in enumerate(values):
                is_first = at == 0 or name in ("max", "min")
                self._visit(value, _use_by(name, values, use) if is_first else EVERYTHING)


def _members_of(use: ListUse | None) -> ListUse:
    return EVERYTHING if use and use.sees_order else ANY_ORDER


def _use_by(function: str, values: list[s.Expression], use: ListUse | None) -> ListUse:
    match function, values:
        case "some" | "no", _:
            return COUNT
        case "first", _:
            return ListUse("first", 1)
        case "take" | "nth", [_, s.Constant(int(length))]:
            return ListUse("first", max(length, 1))
        case "take" | "nth", _:
            return ListUse("first")
        case "remove-one", _:
            return _members_of(use)
        case "sum", [members] if members.type.member.base != "number":
            return EVERYTHING
    return _SUMMARIES.get(function, EVERYTHING)
