"""Applies the rules that a stat or action consults: modifiers, prohibitions and triggers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from brickdsl.checked import Hook
from brickdsl.values import ROUNDINGS, Dice, Formula
from brickrules._runtime.library import average, combine
from brickrules._runtime.runtime_errors import Fault
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import words

# What a rule's test gives when the rule does not apply; otherwise it gives the rule's amount.
PASS: Any = object()

Arguments: TypeAlias = tuple[Any, ...]
Test: TypeAlias = Callable[[Any, Arguments], Any]
Candidate: TypeAlias = tuple[Test, Thing | None, "BoundRule"]
Candidates: TypeAlias = Sequence[Candidate]
RulesAt: TypeAlias = Callable[[Thing | None, int], Sequence["BoundRule"]]


class BoundRule:
    """A hook, compiled for one world. With tracing on, a subclass records what it does."""

    def __init__(self, hook: Hook, test: Test, link: Callable[..., Any]) -> None:
        self.hook, self.test, self._link = hook, test, link
        self.applied = False
        self.stacks = hook.rule.stacks
        is_list = hook.amount is not None and hook.amount.type.base == "list"
        self.adds = hook.form in ("+=", "-=") and self.stacks and not is_list

    def steps(self, source: Thing | None, arguments: Arguments, depth: int) -> Any:
        compiled = self._link("hook_steps", self.hook, False)
        self.steps = compiled  # type: ignore[method-assign]
        return compiled(source, arguments, depth)

    def ignored(self, source: Thing | None, arguments: Arguments, by: Candidate) -> None:
        """Tells a traced rule that an `ignore` took it out."""

    def outdone(self, source: Thing | None) -> None:
        """Tells a traced rule that it does not stack, and that a stronger source counted."""


class HookTable(dict[int, tuple[Candidate, ...]]):
    """The rules that some things carry, by hook point."""

    def __init__(self, sources: tuple[Thing | None, ...], rules_at: RulesAt) -> None:
        # Never empty, so that compiled code can write `thing.hooks or ...`.
        self[-1] = ()
        self._sources, self._rules_at = sources, rules_at

    def __missing__(self, hook_point: int) -> tuple[Candidate, ...]:
        found = [
            (rule.test, source, rule)
            for source in self._sources
            for rule in self._rules_at(source, hook_point)
        ]
        ordered = self[hook_point] = tuple(sorted(found, key=_rank) if len(found) > 1 else found)
        return ordered


def _rank(candidate: Candidate) -> int:
    return candidate[2].hook.rank


def in_order(candidates: Candidates) -> Candidates:
    """Sorts the rules of several roles by rank. A thing that fills two roles counts once."""
    if len(candidates) == 2:
        one, other = candidates
        if one[2] is not other[2]:
            return (other, one) if other[2].hook.rank < one[2].hook.rank else candidates
    return sorted(dict.fromkeys(candidates), key=_rank) if len(candidates) > 1 else candidates


def forbidden(candidates: Candidates, arguments: Arguments) -> bool:
    for test, source, rule in candidates:
        if test(source, arguments) is not PASS:
            rule.applied = True
            return True
    return False


def fire(
    candidates: Candidates, arguments: Arguments, depth: int, gear_of_destroyed: bool = True
) -> Arguments | None:
    """Runs `before` or `after` triggers. Gives the roles as they leave them, or None to cancel."""
    spent: tuple[Hook, ...] = ()
    for test, source, rule in candidates:
        # A destroyed thing's triggers run only if it, or the bearer that it went with, has a role.
        if source is not None and source.gone and source not in arguments:
            bearer = source.bearer if gear_of_destroyed else None
            if bearer is None or bearer not in arguments:
                continue
        if spent and rule.hook in spent:
            continue
        if test(source, arguments) is not PASS:
            rule.applied = True
            if not rule.stacks:
                spent += (rule.hook,)
            arguments = rule.steps(source, arguments, depth)
            if arguments is None:
                break
    return arguments


def replacement(candidates: Candidates, arguments: Arguments) -> Candidate | None:
    """The `instead of` trigger that applies, if one does. Of two copies, the first is used."""
    found = None
    for candidate in candidates:
        test, source, rule = candidate
        if found and found[2].hook is rule.hook:
            continue
        if test(source, arguments) is not PASS:
            rule.applied = True
            if found:
                raise _conflict(f"both replace {rule.hook.target}", found[2], rule)
            found = candidate
    return found


def modify(value: Any, candidates: Candidates, arguments: Arguments) -> Any:
    added = 0
    others = None
    for test, source, rule in candidates:
        amount = test(source, arguments)
        if amount is not PASS:
            rule.applied = True
            if rule.adds:
                added += amount
            elif others is None:
                others = [(amount, source, rule)]
            else:
                others.append((amount, source, rule))
    if others is None:
        return value + added if added else value
    others = _strongest(others) if len(others) > 1 else others
    setters = [(amount, rule) for amount, _, rule in others if rule.hook.form == "="]
    for amount, rule in setters:
        value, first = setters[0]
        if amount != value:
            what = f"set {rule.hook.target} to {words(value)} and to {words(amount)}"
            raise _conflict(what, first, rule)
    if added:
        value += added
    for forms, operation in _ORDER if len(setters) < len(others) else ():
        for amount, _, rule in others:
            if rule.hook.form in forms:
                value = value + amount if operation == "+" else combine(operation, value, amount)
    return value


_ORDER = (
    (("+=", "-="), "+"),
    (("*=",), "*"),
    (("at least",), "at least"),
    (("at most",), "at most"),
)
_Applied: TypeAlias = tuple[Any, Thing | None, BoundRule]


def _strongest(applied: list[_Applied]) -> list[_Applied]:
    """Drops all but the strongest source of each rule that does not stack."""
    best: dict[Hook, _Applied] = {}
    for one in applied:
        hook = one[2].hook
        if not one[2].stacks and (hook not in best or _strength(one) > _strength(best[hook])):
            best[hook] = one
    kept = []
    for one in applied:
        if best.get(one[2].hook, one) is one:
            kept.append(one)
        else:
            one[2].outdone(one[1])
    return kept


def _strength(applied: _Applied) -> Any:
    amount, _, rule = applied
    if rule.hook.amount and rule.hook.amount.type.base not in ("number", "dice"):
        return words(amount)
    mean = average(amount)
    return {"*=": (abs(mean - 1), mean), "at least": mean, "at most": -mean, "=": mean}.get(
        rule.hook.form, (abs(mean), mean)
    )


def rounded(value: Any, rounding: str) -> Any:
    if not isinstance(value, Dice):
        return value if value.__class__ is int else ROUNDINGS[rounding](value)
    return Formula(rounding, value, 0) if isinstance(value, Formula) else value


def _conflict(what: str, first: BoundRule, second: BoundRule) -> Fault:
    one, other = first.hook.rule, second.hook.rule
    if one is other:
        message = f"two things with {one.id} {what}"
        return Fault(
            message, "give the rule stacks: false", (one.id, one.span), code="conflicting-rules"
        )
    return Fault(
        f"{one.id} and {other.id} {what}",
        "add a condition to one, or a rule that ignores it",
        (one.id, one.span),
        (other.id, other.span),
        code="conflicting-rules",
    )
