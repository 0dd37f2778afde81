"""Checks rules: what each hooks, when it is consulted, and in which order."""

from __future__ import annotations

import graphlib
import heapq
from dataclasses import replace

from brickdsl.check import code_blocks
from brickdsl.check.expression_types import check, expect, fit
from brickdsl.check.scope import Scope, Use
from brickdsl.checked import Hook
from brickdsl.declarations import Action, Rule, Stat
from brickdsl.diagnostics import listing, suggest
from brickdsl.syntax import tree as s
from brickdsl.syntax.parser import parse_head
from brickdsl.types import BOOLEAN, NUMBER, Type

ANYONE = "anyone"


def check_rule(rule: Rule, head: s.Head, outer: Scope) -> dict[Hook, dict[Use, s.Node]]:
    """The rule's hooks, each with what its own line depends on."""
    if head.form in s.TRIGGERS and not rule.do:
        outer.error("this trigger has no steps", head, "write rule: and do: under its id")
    if rule.do and head.form not in s.TRIGGERS:
        mend = "take out do:, or start the rule with before, after or instead of"
        outer.report.error("only a trigger has steps", rule.do.span, mend)
    if head.form in s.COUNTS_AS:
        return _check_counts_as(rule, head, outer)
    hooks = {}
    for position, word in enumerate(head.targets):
        if declared := _target(word, head.form, outer):
            # Each target has its own roles, so each gets a tree of its own.
            own = parse_head(head.code) if position else head
            scope = outer.apart(pure="a rule's own line")
            hooks[_check_hook(rule, own, declared, scope)] = scope.uses
    return hooks


def _check_counts_as(rule: Rule, head: s.Head, outer: Scope) -> dict[Hook, dict[Use, s.Node]]:
    decls, word = outer.checked.decls, head.names[0]
    if rule.owner is None:
        mend = "move it to the rules of an entry, tag or kind"
        outer.error("counts as concerns self, and a free rule has none", head, mend)
        return {}
    if word.id in decls.kinds:
        outer.error(f"{word.id} is a kind", word, "name an entry or a tag")
    elif word.id not in outer.checked.kinds_of:
        outer.unknown("entry or tag", word, [*decls.entries, *decls.tags], "declare it under tags")
    if rule.roles:
        outer.report.error("counts as has no roles", rule.roles[0].span, "take out as:")
    me = s.Variable("self", outer.things_that_are(rule.owner))
    scope = outer.apart([me], pure="a rule's own line")
    hook = Hook(rule, head.form, "", (), me, (), (word.id,), head.condition)
    if head.condition:
        expect(head.condition, BOOLEAN, scope, "when")
    hook.needs = _needs(hook)
    return {hook: scope.uses}


def _target(word: s.Word, form: str, scope: Scope) -> Stat | Action | None:
    decls = scope.checked.decls
    stat, action = decls.stats.get(word.id), decls.actions.get(word.id)
    if form == "ignore":
        if not (stat or action):
            scope.unknown("stat or action", word, [*decls.stats, *decls.actions])
        return stat or action
    if form not in s.MODIFIERS:
        if stat:
            scope.error(f"{word.id} is a stat", word, f"change it with {word.id} += 1, or with =")
        elif not action:
            scope.unknown("action", word, decls.actions)
        return action
    if action:
        scope.error(f"{word.id} is an action", word, f"write before, after or instead of {word.id}")
    elif not stat and scope.attributes(decls.kinds, word.id):
        mend = "a rule changes only stats: declare a stat with it as the base, or use a trigger"
        scope.error(f"{word.id} is a field or state, not a stat", word, mend)
    elif not stat:
        scope.unknown("stat", word, decls.stats)
    return stat


def _check_hook(rule: Rule, head: s.Head, declared: Stat | Action, scope: Scope) -> Hook:
    me = s.Variable("self", scope.things_that_are(rule.owner)) if rule.owner else None
    variables = tuple(
        s.Variable(role.id, role.type, head.form == "before", role.optional)
        for role in declared.roles
    )
    roles = _consulted_roles(rule, head, declared, me.type if me else None, scope)
    hook = Hook(rule, head.form, declared.id, roles, me, variables, condition=head.condition)
    result = declared.result if isinstance(declared, Action) else None
    if head.form == "after" and result:
        hook.result = s.Variable("result", result, settable=True)
    scope.variables = {v.name: v for v in (me, *variables, hook.result) if v}
    if head.condition:
        expect(head.condition, BOOLEAN, scope, "when")
    if head.amount:
        hook.amount = _check_amount(head.amount, head.form, declared.id, scope)
    if head.form == "ignore":
        hook.names = tuple(word.id for word in head.names)
    if head.form in s.TRIGGERS:
        inner = scope.apart(scope.variables.values())
        returns = result if head.form == "instead of" else None
        hook.steps = code_blocks.steps(rule.do, replace(inner, moment=head.form, returns=returns))
    hook.needs = _needs(hook)
    return hook


def _check_amount(amount: s.Expression, form: str, stat: str, scope: Scope) -> s.Expression:
    wanted = scope.checked.stats[stat].type
    found = check(amount, scope)
    if (wanted.base, found.base) == ("number", "dice"):
        mend = f"give the stat {stat} the line type: dice, and roll it where it is used"
        scope.error(f"{stat} is a number, and this is dice", amount, mend)
    elif form == "=":
        return fit(amount, wanted, scope, stat)
    elif wanted.base == "list" and form == "+=":
        fit(amount, wanted, scope, stat)
    elif wanted.base not in ("number", "dice", "unknown"):
        scope.error(f"{stat} is {wanted}, so a rule can only set it", amount, f"write {stat} = ...")
    else:
        fit(amount, wanted if form in ("+=", "-=") else NUMBER, scope, form)
    return amount


def _consulted_roles(
    rule: Rule, head: s.Head, declared: Stat | Action, me: Type | None, scope: Scope
) -> tuple[int, ...]:
    report = scope.report
    if me is None:
        if rule.roles:
            mend = "take out as:, and say whom it concerns with when"
            report.error("a free rule is always consulted", rule.roles[0].span, mend)
        return ()
    if me.base == "unknown" or any(role.id == ANYONE for role in rule.roles):
        return ()
    names = [role.id for role in declared.roles]
    kinds = me.kinds | scope.bearers_of(me.kinds)
    fitting = [role.id for role in declared.roles if role.type.kinds & kinds]
    choices = f"write as: {listing([*fitting, ANYONE], 'or')}"
    for given in rule.roles:
        if given.id not in names:
            mend = suggest(given.id, [*names, ANYONE], choices)
            report.error(f"{declared.id} has no role {given.id}", given.span, mend)
        elif given.id not in fitting:
            message = f"neither {rule.owner} nor its bearer can ever be the {given.id}"
            report.error(message, given.span, choices)
    if rule.roles:
        return tuple(sorted({names.index(role.id) for role in rule.roles if role.id in fitting}))
    if not names or names[0] not in fitting:
        reason = f"{rule.owner} cannot be its {names[0]}" if names else "it has no roles"
        scope.error(f"{declared.id} would never consult this rule: {reason}", head, choices)
    elif len(fitting) > 1 and head.form in (*s.TRIGGERS, "forbid"):
        message = f"{rule.owner} could be the {listing(fitting, 'or')} of {declared.id}"
        scope.error(message, head, f"say which beside rule:, such as as: {fitting[0]}")
    return (0,)


def _needs(hook: Hook) -> tuple[s.Expression, ...]:
    """What the rule reads that may be absent, unless it asks about that itself."""
    line = [part for tree in (hook.condition, hook.amount) if tree for part in tree.walk()]
    nodes = line + [part for step in hook.steps for part in step.walk()]
    asked = {n.subject.written for n in nodes if isinstance(n, s.Is) and n.word.id == "none"}
    only_set = {n.target for n in nodes if isinstance(n, s.Assign) and n.operator == "="}
    needs: dict[str, s.Expression] = {}
    for node in nodes:
        is_role = isinstance(node, s.Name) and node.meaning == "variable" and node not in only_set
        if is_role and isinstance(node, s.Name) and node.variable and node.variable.optional:
            needs.setdefault(node.id, node)
    for node in line:
        if isinstance(node, s.FieldAccess | s.Argument):
            read = node.target if isinstance(node, s.FieldAccess) else node.value
            if isinstance(read, s.Name) and read.meaning == "of self":
                needs.setdefault(read.id, read)
    return tuple(node for name, node in needs.items() if name not in asked)


def check_exception(hook: Hook, head: s.Head, scope: Scope) -> None:
    """What an `ignore` names must be able to have a part in its target."""
    checked = scope.checked
    hooked = {other.rule.id: other for other in checked.hooks_on.get(hook.target, ())}
    targets = [word.id for word in head.targets]
    for word in head.names:
        if word.id in checked.kinds_of or (word.id == "self" and hook.me):
            continue
        if word.id == "self":
            scope.error("a free rule has no self", word, "name a rule, entry, tag or kind")
        elif word.id not in checked.decls.rules:
            scope.unknown("rule, entry, tag or kind", word, [*hooked, *checked.kinds_of])
        elif word.id in hooked and hooked[word.id].form == "ignore":
            scope.error("an ignore cannot be ignored", word, "add a condition to that rule instead")
        elif (hooks := checked.hooks.get(word.id)) and not any(h.target in targets for h in hooks):
            mend = f"it is about {listing(h.target or h.form for h in hooks)}"
            scope.error(f"{word.id} has no part in {listing(targets, 'or')}", word, mend)


def rank(hooks: list[Hook], scope: Scope) -> list[Hook]:
    """Base before fork, then by id, unless one `follows` another."""
    by_id = {hook.rule.id: hook for hook in hooks}
    sorter: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter()
    for hook in hooks:
        sorter.add(hook.rule.id)
        for other in hook.rule.follows:
            if other.id in by_id and by_id[other.id].form == hook.form and hook.form in s.TRIGGERS:
                sorter.add(hook.rule.id, other.id)
            elif scope.checked.hooks.get(other.id):
                message = f"{other.id} and this are not triggers at the same moment"
                scope.report.error(message, other.span, "take out follows:")
    try:
        sorter.prepare()
    except graphlib.CycleError:
        # Reported when the book was read.
        return hooks
    ready: list[tuple[int, str]] = []
    ranked: list[Hook] = []
    while sorter.is_active():
        for name in sorter.get_ready():
            heapq.heappush(ready, (by_id[name].rule.layer.depth, name))
        hook = by_id[heapq.heappop(ready)[1]]
        hook.rank = len(ranked)
        ranked.append(hook)
        sorter.done(hook.rule.id)
    return ranked
