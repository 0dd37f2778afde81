"""Warns about two rules that together give a result which their author is unlikely to expect."""

from __future__ import annotations

from brickdsl.checked import Hook
from brickdsl.declarations import Declarations, Rule
from brickdsl.syntax import tree as s
from brickrules._authoring.lints.lint_context import LintContext

# Two changes of one family give the same result in either order.
_FAMILIES = {"+": "add", "-": "add", "*": "multiply", "/": "multiply"}


def lint_trigger_order(context: LintContext) -> None:
    """Triggers of one layer run in the order of their ids, so renaming one changes the result."""
    for hooks in context.checked.hooks_on.values():
        changing = [
            (hook, changes)
            for hook in hooks
            if not hook.rule.generated and (changes := _changes(hook))
        ]
        for hook, changes in (pair for pair in changing if context.is_own_hook(pair[0])):
            clashes = (
                (other, name)
                for other, others in changing
                if other.rank < hook.rank or not context.is_own_hook(other)
                for name in sorted(changes.keys() & others.keys())
                if changes[name] != others[name] and _are_ordered_by_id(context, hook, other)
            )
            if clash := next(clashes, None):
                other, name = clash
                first, second = sorted((hook, other), key=lambda one: one.rank)
                context.warn(
                    f"{first.rule.id} and {second.rule.id} both change {name} {hook.form} "
                    f"{hook.target}, and only their ids decide which goes first",
                    hook.rule.span,
                    f"give the later one follows:, such as follows: {other.rule.id} here",
                    ("the other is here", other.rule.span),
                    code="order-by-id",
                )


def _changes(hook: Hook) -> dict[str, set[str]]:
    """For each role, result or piece of a role's state that a trigger changes: in which ways."""
    found: dict[str, set[str]] = {}
    shared = {*hook.variables, hook.result}
    for node in (node for step in hook.steps for node in step.walk()):
        if isinstance(node, s.Assign):
            root = node.target.target if isinstance(node.target, s.FieldAccess) else node.target
            is_number = node.target.type.base in ("number", "dice")
            if (
                isinstance(root, s.Name)
                and root.variable in shared - {None}
                and (is_number or root is node.target)
            ):
                found.setdefault(node.target.written, set()).add(_family(node))
    return found


def _family(node: s.Assign) -> str:
    name, value = node.target.written, node.value
    if node.operator == "=" and isinstance(value, s.Binary) and value.left.written == name:
        return _FAMILIES.get(value.operator, value.written)
    if node.operator == "=" and isinstance(value, s.Call) and value.word.id in ("min", "max"):
        is_bound = any(argument.value.written == name for argument in value.arguments)
        return value.word.id if is_bound else value.written
    return _FAMILIES.get(node.operator[0], value.written)


def _are_ordered_by_id(context: LintContext, one: Hook, other: Hook) -> bool:
    decls = context.decls
    return (
        one.form == other.form != "instead of"
        and one.rule.layer.depth == other.rule.layer.depth
        and not _follows(decls, one.rule, other.rule)
        and not _follows(decls, other.rule, one.rule)
        and _may_meet(context, one, other)
    )


def _follows(decls: Declarations, later: Rule, earlier: Rule) -> bool:
    reached = [later.id]
    for id in reached:
        reached += [ref.id for ref in decls.rules[id].follows if ref.id not in reached]
    return earlier.id in reached


def _may_meet(context: LintContext, one: Hook, other: Hook) -> bool:
    """False if both need their owner in the same role, and no thing has both rules."""
    if not (one.me and other.me and len(one.roles) == 1 and one.roles == other.roles):
        return True
    if any(context.decls.kinds[kind].bearer for kind in one.me.type.kinds | other.me.type.kinds):
        return True
    both = {one.rule.id, other.rule.id}
    return any(both.issubset(traits.rules) for traits in context.checked.traits.values())


def lint_stacking(context: LintContext) -> None:
    """A rule that overrides another has an id of its own, so the two stack with each other."""
    decls = context.decls
    ignored = {name for hook in context.hooks if hook.form == "ignore" for name in hook.names}
    for hook in context.hooks:
        rule, entry = hook.rule, decls.entries.get(hook.rule.owner or "")
        if rule.stacks or not entry or len(entry.lineage) < 2 or not context.is_own_hook(hook):
            continue
        if hook.roles and len(hook.roles) < 2 and not decls.kinds[entry.kind].bearer:
            continue
        name = rule.id.rpartition(".")[2]
        for old in (decls.rules[id] for id in decls.entries[entry.lineage[1]].rules):
            targets = {one.target for one in context.checked.hooks.get(old.id, ())}
            is_overridden = old.id.endswith(f".{name}") and hook.target in targets
            if is_overridden and not old.stacks and ignored.isdisjoint({old.id, rule.id}):
                context.warn(
                    f"{rule.id} and {old.id} are two rules, so they stack with each other",
                    rule.span,
                    f"keep only {old.id} and let it read a field, such as self.bonus; "
                    f"or add a rule: ignore {old.id} for {hook.target}",
                    ("the other is here", old.span),
                    code="override-stacks",
                )
