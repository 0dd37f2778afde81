"""States the facts behind a condition, in plain words."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, assert_never

from brickdsl.diagnostics import listing
from brickdsl.syntax import tree as s
from brickrules._runtime.rule_index import RuleIndex
from brickrules._runtime.runtime_errors import FAILURES
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import flat, spaced, words
from brickrules._trace.events import RuleEvent

_ORDERINGS = ("<", "<=", ">", ">=")


def explain_rule(rules: RuleIndex, event: RuleEvent, roles: Any, applied: bool) -> None:
    """Fills in why a rule applied, or why not."""
    hook, source = event.hook, event.carrier
    facts = Facts(
        rules, lambda node: rules.linker.function("hook_value", hook, node)(source, roles)
    )
    if hook.rule.generated:
        return
    if applied:
        written = [clause for clause in s.clauses(hook.condition) if not clause.code.generated]
        event.reason = facts.behind(hook.condition) if hook.condition and written else ""
        if hook.rule.guard:
            event.reason = _joined(map(facts.behind, written))
        return
    owner = hook.rule.owner
    if source and owner and not rules.is_a(source, owner):
        event.verdict, event.reason = "idle", f"{source.name} is not {spaced(owner)}"
        return
    live = source.prototype.kind.live if source and not hook.rule.always else None
    if absent := [need for need in hook.needs if facts.value(need) is None]:
        event.verdict, event.reason = "unfilled", f"there is no {absent[0].written}"
    elif live and source and not rules.linker.compiled(live)(source):
        event.verdict, event.reason = "idle", f"the rules of {source.name} are not live"
        event.clause = flat(live.text)
    else:
        failed = [clause for clause in s.clauses(hook.condition) if not facts.holds(clause)]
        event.verdict, event.near = "missed", len(failed) == 1
        event.reason, event.clause = facts.behind(failed[0]), failed[0].written
        if failed[0].code.generated:
            event.reason, event.clause = "it has no uses left", "a use"


class Facts:
    """`evaluate` gives the value of any part of a condition."""

    def __init__(self, rules: RuleIndex, evaluate: Callable[[s.Expression], Any]) -> None:
        self._rules, self._evaluate = rules, evaluate

    def value(self, node: s.Expression) -> Any:
        return node.value if isinstance(node, s.Constant) else self._evaluate(node)

    def holds(self, clause: s.Expression) -> bool:
        """False too if it raises, as `x.hurt` does after the clause `x is not none` has failed."""
        try:
            return bool(self.value(clause))
        except FAILURES:
            return False

    def behind(self, node: s.Expression) -> str:
        match node:
            case s.Unary("not"):
                return self.behind(node.operand)
            case s.Binary(_, "and" | "or"):
                settles = node.operator == "or"
                parts = s.operands(node, node.operator)
                decisive = next((part for part in parts if self.holds(part) == settles), None)
                return self.behind(decisive) if decisive else _joined(map(self.behind, parts))
            case s.Binary():
                return self._comparison(node)
            case s.Is() if node.subject.type.is_face:
                return f"the face is {words(self.value(node.subject))}"
            case s.Is():
                subject, name = node.subject, node.word.id
                thing = self.value(subject)
                if thing is None or name == "none":
                    return f"{self._subject(subject)} is {words(thing)}"
                verb = "is" if self._rules.is_a(thing, name) else "is not"
                return f"{thing.name} {verb} {spaced(name)}"
            case s.Has():
                subject, name = node.subject, node.word.id
                verb = "has" if self.value(node) else "has no"
                return f"{words(self.value(subject))} {verb} {spaced(name)}"
            case s.Can():
                return f"{self._subject(node.call)} is {'not ' * (not self.value(node))}allowed"
            case s.Name(meaning="setting"):
                return f"the setting {node.id} is {'on' if self.value(node) else 'off'}"
            case s.Name(meaning="variable"):
                return f"{'' if self.value(node) else 'not '}{spaced(node.id)}"
            case s.Constant() | s.Template() | s.ListOf() | s.Name() | s.FieldAccess() | s.Call():
                pass
            case s.Rolled():
                faces = " or ".join(face.written for face in node.faces)
                return f"{'a' if self.value(node) else 'no'} die showed {faces}"
            case s.Unary() | s.Conditional() | s.Every() | s.Each() | s.DiceWord():
                pass
            case s.Roll() | s.Whether() | s.MenuChoice() | s.Create():
                pass
            case _:
                assert_never(node)
        return f"{self._subject(node)} is {words(self.value(node))}"

    def _comparison(self, node: s.Binary) -> str:
        left, right = self.value(node.left), self.value(node.right)
        fact = f"{self._subject(node.left)} is {words(left)}"
        if node.operator in ("in", "not in"):
            return (
                f"{words(left)} is {'' if left in right else 'not '}in {self._subject(node.right)}"
            )
        if left == right:
            if isinstance(node.right, s.Constant | s.Template):
                return fact
            return (
                f"{self._subject(node.left)} and {self._subject(node.right)} are both {words(left)}"
            )
        if node.operator in _ORDERINGS:
            return f"{fact}, {'below' if left < right else 'above'} {words(right)}"
        return f"{fact}, not {words(right)}"

    def _subject(self, node: s.Expression) -> str:
        match node:
            case s.FieldAccess(s.Name() as owner, word) if owner.type.base == "thing":
                return f"{words(self.value(owner))}'s {spaced(word.id)}"
            case s.Call(meaning="stat" | "function") if all(
                isinstance(argument.value, s.Name) for argument in node.arguments
            ):
                values = (self.value(argument.value) for argument in node.arguments)
                given = ", ".join(words(value) for value in values if isinstance(value, Thing))
                return f"{spaced(node.word.id)} ({given})" if given else node.written
            case s.Name():
                return spaced(node.id)
        return node.written


def _joined(facts: Iterable[str]) -> str:
    """`x is not a` and `x is not b` become `x is not a or b`."""
    grouped: dict[tuple[str, str], list[str]] = {}
    for fact in dict.fromkeys(facts):
        subject, verb, rest = fact.partition(" is not ")
        grouped.setdefault((subject, verb), []).append(rest)
    return "; ".join(f"{a}{verb}{listing(rests, 'or')}" for (a, verb), rests in grouped.items())
