"""Checks rules: what each hooks, when it is consulted, and in which order."""

from __future__ import annotations

import graphlib
import heapq
from dataclasses import replace

from brickdsl.check import code_blocks
from brickdsl.check.expression_types import expect, infer
from brickdsl.check.scope import Scope
from brickdsl.check.type_rules import fit
from brickdsl.checked import Hook
from brickdsl.declarations import Action, Declarations, Rule, Stat
from brickdsl.diagnostics import listing, respelling, suggest
from brickdsl.syntax import tree as s
from brickdsl.syntax.parser import placed
from brickdsl.types import BOOLEAN, NUMBER, Type

ANYONE = "anyone"


def check_rule(rule: Rule, head: s.Head, outer: Scope) -> list[Hook]:
    """One hook for each stat or action that the rule names."""
    if head.form in s.TRIGGERS and not rule.do:
        outer.error(
            "trigger-without-steps",
            "this trigger has no steps",
            head,
            "write rule: and do: under its id",
        )
    if rule.do and head.form not in s.TRIGGERS:
        mend = "take out do:, or start the rule with before, after or instead of"
        outer.report.error(
            "only a trigger has steps", rule.do.span, mend, code="steps-without-trigger"
        )
    if rule.guard and head.form not in s.TRIGGERS:
        mend = "take out uses:; only an ability, or a before, after or instead of rule, is used up"
        outer.report.error("this rule cannot be used up", rule.guard.span, mend, code="bad-limit")
    if head.form in s.COUNTS_AS:
        return _check_counts_as(rule, head, outer)
    targets = dict.fromkeys(one for word in head.targets for one in _targets(word, head, outer))
    if head.form == "forbid":
        targets |= dict.fromkeys(_abilities_stopped(rule, head, [*targets], outer.checked.decls))
    return [_check_hook(rule, head, t, outer.apart(pure="a rule's own line")) for t in targets]


def _abilities_stopped(
    rule: Rule, head: s.Head, named: list[Stat | Action], decls: Declarations
) -> list[Action]:
    """A fork's rule that forbids all of `forbidden-with`, as sleep does, forbids abilities too.

    Forks written before there were abilities need this. The game's own rules name what they stop.
    """
    game = decls.game.abilities
    if not (game and game.forbidden_with and rule.layer.depth):
        return []
    if not {action.id for action in named}.issuperset(game.forbidden_with):
        return []
    roles, owner = decls.actions[game.forbidden_with[0]].roles, decls.entries.get(rule.owner or "")
    user = roles[0].id if roles else game.roles[0].id
    others = {role.id for action in named for role in action.roles} - {user}
    read = head.condition.walk() if head.condition else ()
    if (
        any(role.id not in (user, ANYONE) for role in rule.roles)
        or any(isinstance(node, s.Name) and node.id in others for node in read)
        # A creature that never attacks is not asleep.
        or (owner and owner.kind in game.roles[0].type.kinds and not head.condition)
    ):
        return []
    abilities = (r.ability for r in decls.rules.values() if r.ability and r.owner != rule.owner)
    actions = (decls.actions[ability.action] for ability in abilities if ability.action)
    # The rule knows the user by the name that it has in the replaced action.
    return [
        replace(action, roles=(replace(action.roles[0], id=user), *action.roles[1:]))
        for action in actions
        if action not in named
    ]


def _check_counts_as(rule: Rule, head: s.Head, outer: Scope) -> list[Hook]:
    decls, word = outer.checked.decls, head.names[0]
    if rule.owner is None:
        mend = "move it to the rules of an entry, tag or kind"
        outer.error(
            "rule-without-owner", "counts as concerns self, and a free rule has none", head, mend
        )
        return []
    if word.id in decls.kinds:
        outer.error("wrong-sort-of-id", f"{word.id} is a kind", word, "name an entry or a tag")
    elif word.id not in outer.checked.kinds_of:
        outer.unknown("entry or tag", word, [*decls.entries, *decls.tags], "declare it under tags")
    if rule.roles:
        outer.report.error(
            "counts as has no roles", rule.roles[0].span, "take out as:", code="role-mismatch"
        )
    me = self_of(rule, outer)
    scope = outer.apart([me], pure="a rule's own line")
    scope.parameters = {name: state for name, state, _ in rule.parameters}
    hook = Hook(rule, head, head.form, "", (), me, (), (word.id,), summary=scope.summary)
    hook.condition = head.condition and expect(head.condition, BOOLEAN, scope, "when")
    hook.needs = _needs(hook)
    return [hook]


def self_of(rule: Rule, scope: Scope) -> s.Variable:
    """The variable `self` in a rule that has an owner."""
    return s.Variable("self", scope.things_that_are(rule.owner or ""))


def _targets(word: s.Word, head: s.Head, scope: Scope) -> list[Stat | Action]:
    """A tag stands for every action that has it."""
    decls = scope.checked.decls
    if word.id in decls.action_tags and head.form not in s.MODIFIERS:
        return [decls.actions[id] for id in decls.action_tags[word.id]]
    found = _target(word, head.form, scope)
    return [found] if found else []


def _target(word: s.Word, form: str, scope: Scope) -> Stat | Action | None:
    decls = scope.checked.decls
    stat, action = decls.stats.get(word.id), decls.actions.get(word.id)
    if form == "ignore":
        if not (stat or action):
            scope.unknown("stat or action", word, [*decls.stats, *decls.actions])
        return stat or action
    if form not in s.MODIFIERS:
        if stat:
            scope.error(
                "wrong-sort-of-id",
                f"{word.id} is a stat",
                word,
                f"change it with {word.id} += 1, or with =",
            )
        elif not action:
            scope.unknown("action", word, decls.actions)
        return action
    if action:
        mend = f"write before, after or instead of {word.id}"
        if related := [name for name in decls.stats if word.id in name.split("-")]:
            mend = (
                f"to change a number, name a stat, such as {listing(related, 'or', 4)}; or {mend}"
            )
        scope.error("wrong-sort-of-id", f"{word.id} is an action", word, mend)
    elif not stat and scope.attributes(decls.kinds, word.id):
        mend = "a rule changes only stats: declare a stat with it as the base, or use a trigger"
        if kinds := [id for id, kind in decls.kinds.items() if word.id in kind.fields]:
            kind = min(kinds, key=lambda id: len(decls.kinds[id].lineage))
            mend = (
                f"a rule changes only stats: add this one of the same name, and write"
                f" {word.id}({kind}) wherever the rule should count:\n"
                "    stats:\n"
                f"      {word.id}: {{given: {{{kind}: {kind}}}, base: {kind}.{word.id}}}"
            )
        if related := [name for name in decls.stats if word.id in name.split("-")]:
            mend = f"a rule changes only stats, such as {listing(related, 'or', 4)}"
        scope.error("wrong-sort-of-id", f"{word.id} is a field or state, not a stat", word, mend)
    elif not stat:
        scope.unknown("stat", word, decls.stats)
    return stat


def _check_hook(rule: Rule, head: s.Head, declared: Stat | Action, scope: Scope) -> Hook:
    me = self_of(rule, scope) if rule.owner else None
    variables = tuple(
        s.Variable(role.id, role.type, role.span, head.form == "before", role.optional)
        for role in declared.roles
    )
    roles = _consulted_roles(rule, head, declared, me.type if me else None, scope)
    hook = Hook(rule, head, head.form, declared.id, roles, me, variables, summary=scope.summary)
    result = declared.result if isinstance(declared, Action) else None
    if head.form == "after" and result:
        hook.result = s.Variable("result", result, settable=True)
    scope.variables = {v.name: v for v in (me, *variables, hook.result) if v}
    if head.form in s.TRIGGERS:
        scope.in_action, scope.moment = True, head.form
    if me:
        # An ability's action has a role called `self`, which must not hide the rule's own.
        scope.variables["self"] = me
    scope.parameters = {name: state for name, state, _ in rule.parameters}
    hook.condition = head.condition and expect(head.condition, BOOLEAN, scope, "when")
    if rule.guard:
        guard = code_blocks.expression(rule.guard, scope).expression
        both = hook.condition and placed(s.Binary(guard, "and", hook.condition), hook.condition)
        hook.condition = both.copy(type=BOOLEAN) if both else guard
    if head.amount:
        hook.amount = _check_amount(head.amount, head.form, declared.id, scope)
    if head.form == "ignore":
        hook.names = tuple(word.id for word in head.names)
    if head.form in s.TRIGGERS:
        scope.pure = ""
        scope.returns = result if head.form == "instead of" else None
        hook.steps = code_blocks.block(rule.first_step, scope) + code_blocks.block(rule.do, scope)
    hook.needs = _needs(hook)
    return hook


def _check_amount(amount: s.Expression, form: str, stat: str, scope: Scope) -> s.Expression:
    wanted = scope.checked.stats[stat].type
    amount = infer(amount, scope)
    if (wanted.base, amount.type.base) == ("number", "dice"):
        mend = f"give the stat {stat} the line type: dice, and roll it where it is used"
        scope.error("wrong-type", f"{stat} is a number, and this is dice", amount, mend)
    elif form == "=":
        return fit(amount, wanted, scope, stat)
    elif wanted.base == "list" and form == "+=":
        fit(amount, wanted, scope, stat)
    elif wanted.base not in ("number", "dice", "unknown"):
        scope.error(
            "wrong-type",
            f"{stat} is {wanted}, so a rule can only set it",
            amount,
            f"write {stat} = ...",
        )
    else:
        fit(amount, wanted if form in ("+=", "-=") else NUMBER, scope, form)
    return amount


def _consulted_roles(
    rule: Rule, head: s.Head, declared: Stat | Action, me: Type | None, scope: Scope
) -> tuple[int, ...]:
    """The positions of the roles in which the rule's owner must be, for the rule to apply."""
    report = scope.report
    if me is None:
        if rule.roles:
            mend = "take out as:, and say whom it concerns with when"
            report.error(
                "a free rule is always consulted",
                rule.roles[0].span,
                mend,
                code="rule-without-owner",
            )
        return ()
    if me.base == "unknown" or any(role.id == ANYONE for role in rule.roles):
        return ()
    names = [role.id for role in declared.roles]
    kinds = me.kinds | scope.bearers_of(me.kinds)
    fitting = [r.id for r in declared.roles if r.type.kinds & kinds and r.id != "self"]
    choices = f"write as: {listing([*fitting, ANYONE], 'or')}"
    for given in rule.roles:
        if given.id not in names:
            mend = suggest(given.id, [*names, ANYONE], choices)
            fix = respelling(given.id, given.span, mend)
            report.error(
                f"{declared.id} has no role {given.id}",
                given.span,
                mend,
                code="unknown-role",
                fix=fix,
            )
        elif given.id not in fitting:
            message = f"neither {rule.owner} nor its bearer can ever be the {given.id}"
            report.error(message, given.span, choices, code="role-mismatch")
    if rule.roles:
        return tuple(sorted({names.index(role.id) for role in rule.roles if role.id in fitting}))
    is_by_tag = all(word.id != declared.id for word in head.targets)
    if len(fitting) == 1:
        return (names.index(fitting[0]),)
    if not names or names[0] not in fitting:
        reason = f"{rule.owner} cannot be its {names[0]}" if names else "it has no roles"
        scope.error(
            "role-mismatch", f"{declared.id} would never consult this rule: {reason}", head, choices
        )
    elif len(fitting) > 1 and head.form in (*s.TRIGGERS, "forbid") and not is_by_tag:
        message = f"{rule.owner} could be the {listing(fitting, 'or')} of {declared.id}"
        own = [role.id for role in declared.roles if role.type.kinds & me.kinds] or fitting
        who = "it" if declared.roles[names.index(own[0])].type.kinds & me.kinds else "its bearer"
        mend = f'say which: for when {who} is the {own[0]}, add the line "as: {own[0]}" under rule:'
        scope.error("ambiguous-role", message, head, mend)
    return (0,)


def _needs(hook: Hook) -> tuple[s.Expression, ...]:
    """The names that the rule reads and that may be none, unless it tests them with `is none`."""
    if not (hook.me or any(variable.optional for variable in hook.variables)):
        return ()
    line = [part for tree in (hook.condition, hook.amount) if tree for part in tree.walk()]
    nodes = line + [part for statement in hook.steps for part in statement.walk()]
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


def check_ignore(hook: Hook, scope: Scope) -> None:
    """Each rule that an `ignore` names must apply to one of the `ignore`'s targets."""
    checked, head = scope.checked, hook.head
    hooked = {other.rule.id: other for other in checked.hooks_on.get(hook.target, ())}
    tagged = checked.decls.action_tags
    targets = [id for word in head.targets for id in tagged.get(word.id, [word.id])]
    for word in head.names:
        if word.id in checked.kinds_of or (word.id == "self" and hook.me):
            continue
        if word.id == "self":
            scope.error(
                "rule-without-owner",
                "a free rule has no self",
                word,
                "name a rule, entry, tag or kind",
            )
        elif word.id not in checked.decls.rules:
            scope.unknown("rule, entry, tag or kind", word, [*hooked, *checked.kinds_of])
        elif word.id in hooked and hooked[word.id].form == "ignore":
            scope.error(
                "useless-ignore",
                "an ignore cannot be ignored",
                word,
                "add a condition to that rule instead",
            )
        elif (hooks := checked.hooks.get(word.id)) and not any(h.target in targets for h in hooks):
            mend = f"it is about {listing(h.target or h.form for h in hooks)}"
            scope.error(
                "useless-ignore", f"{word.id} has no part in {listing(targets, 'or')}", word, mend
            )


def in_order_of_application(hooks: list[Hook], scope: Scope) -> list[Hook]:
    """Sorts and ranks one target's hooks: base before fork, then by id, unless `follows` says."""
    by_id = {hook.rule.id: hook for hook in hooks}
    sorter: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter()
    for hook in hooks:
        sorter.add(hook.rule.id)
        for other in hook.rule.follows:
            if other.id in by_id and by_id[other.id].form == hook.form and hook.form in s.TRIGGERS:
                sorter.add(hook.rule.id, other.id)
            elif scope.checked.hooks.get(other.id):
                message = f"{other.id} and this are not triggers at the same moment"
                scope.report.error(message, other.span, "take out follows:", code="useless-follows")
    try:
        sorter.prepare()
    except graphlib.CycleError:
        # The resolver has reported it.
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
