"""Warns about rules that can never apply."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from brickdsl.checked import Checked, Hook
from brickdsl.syntax import tree as s
from brickrules._authoring.lints.lint_context import LintContext

# What each comparison gives when both of its sides are the same value.
_WHEN_EQUAL = {"==": True, "<=": True, ">=": True, "!=": False, "<": False, ">": False}
_STATS_DEEP = 4
# The thing in the role that the rule hooks, and a thing that it bears.
_HOOKED, _BORNE = "hooked", "borne"

Aliases = dict[str, Hashable]


def lint_conditions(context: LintContext) -> None:
    for hook in context.hooks:
        if not (hook.condition and hook.roles and context.is_own_hook(hook)):
            continue
        roles = [hook.variables[position] for position in hook.roles]
        if all(_Evaluator(context.checked, hook, role).is_never_true() for role in roles):
            name = roles[0].name
            context.warn(
                f"{hook.rule.id} never applies: it is consulted only when {hook.rule.owner} or "
                f"its bearer is the {name} of {hook.target}, and then this is false",
                hook.condition.span,
                f"to consult it whoever the {name} is, write as: anyone beside rule:",
                code="rule-never-applies",
            )


class _Evaluator:
    """Works out a condition from knowing only which role the rule's owner is in."""

    def __init__(self, checked: Checked, hook: Hook, role: s.Variable) -> None:
        assert hook.me
        self.checked, self.hook = checked, hook
        kinds = hook.me.type.kinds
        bearers = {bearer for kind in kinds for bearer in checked.decls.kinds[kind].bearer}
        self.aliases: Aliases = {role.name: _HOOKED, "self": _BORNE if bearers else _HOOKED}
        if bearers and kinds.isdisjoint(role.type.kinds):
            self.aliases["bearer"] = _HOOKED

    def is_never_true(self) -> bool:
        assert self.hook.condition
        # `when false` is a way to switch a rule off.
        is_off = isinstance(self.hook.condition, s.Constant)
        return not is_off and self._truth(self.hook.condition, self.aliases, 0) is False

    def _truth(self, node: s.Expression, aliases: Aliases, depth: int) -> bool | None:
        """None if it depends on the game."""
        match node:
            case s.Unary("not", operand):
                found = self._truth(operand, aliases, depth)
                return None if found is None else not found
            case s.Binary(left, "and" | "or" as operator, right):
                sides = {self._truth(side, aliases, depth) for side in (left, right)}
                decisive = operator == "or"
                return decisive if decisive in sides else None if None in sides else not decisive
            case s.Binary(left, operator, right) if operator in _WHEN_EQUAL:
                same = _identity(left, aliases) == _identity(right, aliases)
                return _WHEN_EQUAL[operator] if same else None
            case s.Is(subject, negated, word) if (
                _identity(subject, aliases) == self.aliases["self"]
            ):
                return not negated if word.id == self.hook.rule.owner else None
            case s.Call(word) if node.meaning == "stat" and depth < _STATS_DEEP:
                if word.id not in self.checked.hooks_on:
                    stat = self.checked.stats[word.id]
                    roles = zip(stat.signature.variables, node.filled, strict=True)
                    inner = {r.name: _identity(v, aliases) if v else object() for r, v in roles}
                    return self._truth(stat.base, inner, depth + 1)
        return None


def _identity(node: s.Expression, aliases: Aliases) -> Any:
    """Equal for two expressions that are sure to have the same value."""
    match node:
        case s.Name(name):
            return aliases.get(name, ("name", name))
        case s.FieldAccess(target, word):
            owner = _identity(target, aliases)
            # A thing is on its bearer's side.
            return _HOOKED if (owner, word.id) == (_BORNE, "side") else owner, word.id
        case s.Call(word) if node.meaning != "action":
            return "call", word.id, *(one and _identity(one, aliases) for one in node.filled)
    return node


def lint_optional_roles(context: LintContext) -> None:
    """A rule does not apply while an optional role that it reads is left out."""
    needs = [
        (hook, need)
        for hook in context.hooks
        for need in hook.needs
        if isinstance(need, s.Name) and need.meaning == "variable" and context.is_own_hook(hook)
    ]
    filled = _filled_roles(context) if needs else set()
    for hook, need in needs:
        declared = context.decls.stats.get(hook.target) or context.decls.actions.get(hook.target)
        role = next((r for r in declared.roles if r.id == need.id), None) if declared else None
        if role and not (role.default or role.options or (hook.target, role.id) in filled):
            context.warn(
                f"{hook.rule.id} never applies: it reads {role.id}, "
                f"which nothing gives to {hook.target}",
                need.span,
                f"pass it where {hook.target} is used, as in {hook.target}(..., {role.id} = ...)",
                code="unfilled-role",
            )


def _filled_roles(context: LintContext) -> set[tuple[str, str]]:
    decls, filled = context.decls, set()
    trees = [tree for _, body in context.bodies() for tree in body]
    trees += [tree for code in context.example_code for tree in code.trees]
    for node in (node for tree in trees for node in tree.walk()):
        if isinstance(node, s.MenuChoice):
            for action in context.checked.menus.get(node.call.word.id, ()):
                given = decls.actions[action].roles[: len(node.call.arguments)]
                filled |= {(action, role.id) for role in given}
        elif isinstance(node, s.Call) and (
            declared := decls.stats.get(node.word.id) or decls.actions.get(node.word.id)
        ):
            roles = zip(declared.roles, node.filled, strict=False)
            filled |= {(declared.id, role.id) for role, value in roles if value}
    for hook in context.hooks:
        for node in (node for step in hook.steps for node in step.walk()):
            if isinstance(node, s.Assign) and isinstance(node.target, s.Name):
                filled.add((hook.target, node.target.id))
    return filled
