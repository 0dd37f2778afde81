"""Warns about offered actions that another move in the same menu always beats."""

from __future__ import annotations

from math import inf

from brickdsl.checked import Checked
from brickdsl.declarations import Action
from brickdsl.syntax import tree as s
from brickrules._authoring.lints.lint_context import LintContext


def lint_offers(context: LintContext) -> None:
    checked = context.checked
    for action in context.decls.actions.values():
        written = [menu.span for menu in action.offered]
        written += [action.prefer.span] if action.prefer and action.offered else []
        # `consider` says when the computer thinks of it, so the author has already decided.
        if (
            action.generated
            or action.consider
            or not any(context.is_own(span.source) for span in written)
        ):
            continue
        if action.prefer and checked.other_code[action.prefer].summary.names("stat"):
            # A score that comes from a stat is there for rules and forks to raise.
            continue
        rivals = [_rival(checked, action, menu.id) for menu in action.offered]
        if not (all(rivals) and (rival := rivals[0])):
            continue
        message = f"the computer never picks {action.id}, since {rival.id} always scores more"
        if not action.prefer:
            message = (
                f"{action.id} has no prefer, so it scores 0 and never beats {rival.id}: "
                "the computer will not pick it on purpose"
            )
        context.warn(
            message,
            action.prefer.span if action.prefer else action.span,
            f"give it a prefer above that of {rival.id}, or write consider: false to leave it "
            "to people",
            code="never-picked",
        )


def _rival(checked: Checked, action: Action, menu: str) -> Action | None:
    """An action that is on the menu whenever this one is, and that this one never outscores."""
    calls = [call for _, found in checked.summaries() for call in found.menus]
    given = min((len(call.arguments) for call in calls if call.word.id == menu), default=0)
    best = _scores(checked, action)[1]
    for other in (checked.decls.actions[id] for id in checked.menus[menu]):
        is_always_there = (
            not other.consider
            and len(other.roles) == given
            and _prohibitions(checked, other) <= _prohibitions(checked, action)
        )
        if other is not action and other.prefer and is_always_there:
            least = _scores(checked, other)[0]
            if least > best or (least == best and not action.prefer):
                return other
    return None


def _prohibitions(checked: Checked, action: Action) -> set[str]:
    return {hook.rule.id for hook in checked.hooks_on.get(action.id, ()) if hook.form == "forbid"}


def _scores(checked: Checked, action: Action) -> tuple[float, float]:
    if action.prefer is None:
        return 0, 0
    return _range(checked, checked.other_code[action.prefer].expression)


def _range(checked: Checked, score: s.Expression, depth: int = 0) -> tuple[float, float]:
    """The least and the most that a score can be."""
    match score:
        case s.Constant(value) if score.type.base in ("number", "boolean"):
            return value, value
        case s.Unary("-", operand):
            least, most = _range(checked, operand, depth)
            return -most, -least
        case s.Conditional(value, _, otherwise):
            ends = [*_range(checked, value, depth), *_range(checked, otherwise, depth)]
            return min(ends), max(ends)
        case s.Call(word) if score.meaning == "stat" and depth < 4:
            return _stat_range(checked, word.id, depth + 1)
    return -inf, inf


def _stat_range(checked: Checked, name: str, depth: int) -> tuple[float, float]:
    stat = checked.stats[name]
    least, most = _range(checked, stat.base, depth)
    hooks = [hook for hook in checked.hooks_on.get(name, ()) if hook.amount]
    for hook in sorted(hooks, key=lambda hook: s.MODIFIERS.index(hook.form)):
        assert hook.amount
        low, high = _range(checked, hook.amount, depth)
        if hook.form == "-=":
            low, high = -high, -low
        if hook.form in ("+=", "-="):
            # Any number of things may have the rule.
            least, most = least if low >= 0 else -inf, most if high <= 0 else inf
        elif hook.form == "*=":
            return -inf, inf
        else:
            least = least if hook.form == "at least" else min(least, low)
            most = most if hook.form == "at most" else max(most, high)
    return (-inf, inf) if stat.declared.rounding else (least, most)
