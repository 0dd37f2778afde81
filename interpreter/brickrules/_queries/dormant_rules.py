"""Finds rules that cannot apply under some settings or to some thing, and so are not printed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from brickdsl.checked import Checked, Hook
from brickdsl.declarations import Rule
from brickdsl.syntax import tree as s
from brickrules._runtime.things import Thing


def is_off(rule: Rule, checked: Checked) -> bool:
    """Whether it is dormant under the ruleset's own settings, and under every scenario's."""
    decls = checked.decls
    usual = {name: setting.default for name, setting in decls.settings.items()}
    choices = ({}, *(scenario.settings for scenario in decls.scenarios.values()))
    return all(is_dormant(rule, checked, usual | choice) for choice in choices)


def is_dormant(
    rule: Rule, checked: Checked, settings: Mapping[str, Any], carrier: Thing | None = None
) -> bool:
    """Whether its condition needs other settings, or a user that `carrier`'s can never be."""
    hooks = checked.hooks.get(rule.id, ())
    user = carrier and (carrier.bearer or carrier)
    return bool(hooks) and all(
        hook.condition and _truth(hook.condition, hook, settings, user) is False for hook in hooks
    )


def is_settled(hook: Hook, settings: Mapping[str, Any], carrier: Thing) -> bool:
    """Whether its condition holds for this carrier whatever happens in play."""
    user = carrier.bearer or carrier
    return bool(hook.condition and _truth(hook.condition, hook, settings, user))


def _truth(
    node: s.Expression, hook: Hook, settings: Mapping[str, Any], user: Thing | None
) -> bool | None:
    """None if only play can tell."""
    match node:
        case s.Name(meaning="setting"):
            return bool(settings[node.id])
        case s.Binary(s.Name(meaning="setting") as name, "==" | "!=", s.Constant() as constant):
            return bool(settings[name.id] == constant.value) == (node.operator == "==")
        case s.Unary("not"):
            inner = _truth(node.operand, hook, settings, user)
            return None if inner is None else not inner
        case s.Binary(left, "and" | "or", right):
            sides = [_truth(side, hook, settings, user) for side in (left, right)]
            deciding = node.operator == "or"
            return deciding if deciding in sides else None if None in sides else not deciding
        case s.Is(s.Name() as name, negated, word) if user and _is_user(name.id, hook, user):
            traits = user.prototype.traits
            if word.id not in traits.conditional and word.id not in user.prototype.slots:
                return (word.id in traits.sure) != negated
    return None


def _is_user(role: str, hook: Hook, user: Thing) -> bool:
    """Whether the rule is consulted only when `user` fills this role."""
    if len(hook.roles) != 1 or user.prototype.kind.bearer:
        return False
    variable = hook.variables[hook.roles[0]]
    return variable.name == role and variable.type.kinds == {user.prototype.kind.id}
