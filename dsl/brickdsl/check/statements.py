"""Checks statements: what they may set, call and return."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, assert_never

from brickdsl.builtin_functions import FUNCTIONS
from brickdsl.check.expression_types import (
    check_action_call,
    check_holder,
    check_selection,
    created_type,
    expect,
    expect_thing,
    infer,
)
from brickdsl.check.name_lookup import attribute_type, changing_a_stat
from brickdsl.check.scope import Scope
from brickdsl.check.type_rules import arithmetic_type, fit
from brickdsl.code_summary import Summary
from brickdsl.declarations import GAME
from brickdsl.diagnostics import Report
from brickdsl.syntax import tree as s
from brickdsl.syntax.keywords import ATTRIBUTES, RESERVED
from brickdsl.types import BOOLEAN, NUMBER, UNKNOWN, Type, either, list_of


def check_block(block: s.Block, scope: Scope) -> s.Block:
    """Returns the typed block, and adds its `let` names to `scope`."""
    return tuple([_check_statement(statement, scope) for statement in block])


def _check_statement(node: s.Statement, scope: Scope) -> s.Statement:
    if isinstance(node, s.For | s.While) and not scope.inferring:
        _infer_loop_types(node, scope)
    match node:
        case s.Let(word):
            value = infer(node.value, scope)
            variable = scope.new_variable(word, value.type, is_let=True)
            # A name with no type may come from a bad line, which has been reported.
            if (other := scope.variables.get(word.id)) and not (
                other.settable and other.type == UNKNOWN
            ):
                mend = "choose another name, or leave out let to change it"
                scope.error("duplicate-name", f"{word.id} already names something here", word, mend)
            scope.variables.setdefault(word.id, variable)
            return node.copy(value=value, variable=variable)
        case s.Assign():
            return _check_assignment(node, scope)
        case s.Do():
            return node.copy(value=_check_do(node.value, scope))
        case s.If():
            return node.copy(branches=tuple(_check_branch(arm, scope) for arm in node.branches))
        case s.For():
            selection, inner = check_selection(node.selection, scope)
            return node.copy(selection=selection, body=_check_loop(node.body, inner))
        case s.While():
            condition = expect(node.condition, BOOLEAN, scope, "while")
            return node.copy(condition=condition, body=_check_loop(node.body, scope.inner()))
        case s.Choose():
            chooser = expect_thing(node.chooser, scope, "chooses")
            selection, inner = check_selection(node.selection, scope, pure="where")
            question = node.question and infer(node.question, scope)
            count = node.count and expect(node.count, NUMBER, scope, "chooses")
            chosen = inner.variables[selection.word.id]
            if count:
                chosen = replace(chosen, type=list_of(chosen.type))
            scope.variables[chosen.name] = chosen
            node = node.copy(chooser=chooser, selection=selection, question=question)
            return node.copy(count=count, chosen=chosen)
        case s.Become():
            return _check_become(node, scope)
        case s.Put():
            thing = expect_thing(node.thing, scope, "put")
            return node.copy(thing=thing, holder=check_holder(thing.type, node.holder, scope))
        case s.Destroy():
            return node.copy(thing=expect_thing(node.thing, scope, "destroy"))
        case s.Say():
            inner = scope.inner()
            inner.summary = Summary(uses=scope.summary.printed)
            return node.copy(text=infer(node.text, inner))
        case s.Leave():
            return _check_leave(node, scope)
        case s.BadLine():
            for word in node.defines:
                scope.variables.setdefault(word.id, s.Variable(word.id, UNKNOWN, word, True))
            return node.copy(body=_check_loop(node.body, scope.inner()))
        case _:
            assert_never(node)


def _check_become(node: s.Become, scope: Scope) -> s.Become:
    thing, made = expect_thing(node.thing, scope, "becomes"), created_type(node.word, scope)
    if made.kinds and thing.type.kinds and made.kinds.isdisjoint(thing.type.kinds):
        message = f"{thing.written} is {thing.type}, and cannot become {made}"
        mend = f"a thing keeps its kind; destroy it, and create {node.word.id} in its place"
        scope.error("wrong-type", message, node.word, mend)
    return node.copy(thing=thing)


def _check_branch(branch: s.Branch, scope: Scope) -> s.Branch:
    condition = branch.condition and expect(branch.condition, BOOLEAN, scope, "if")
    return branch.copy(condition=condition, body=check_block(branch.body, scope.inner()))


def _infer_loop_types(loop: s.For | s.While, scope: Scope) -> None:
    """Checks a loop silently, again and again, until the `let` names that it sets stop widening.

    In its second pass, the top of a loop sees the values that the bottom set in the first.
    """
    targets = (node.target for node in loop.walk() if isinstance(node, s.Assign))
    named = (scope.variables.get(target.id) for target in targets if isinstance(target, s.Name))
    names = [v.name for v in named if v and v.widens and v.type.base in ("none", "list")]
    types: list[Type] = []
    while types != (types := [scope.variables[name].type for name in names]):
        _check_statement(loop, replace(scope, report=Report(), summary=Summary(), inferring=True))


def _check_loop(body: s.Block, scope: Scope) -> s.Block:
    scope.in_loop = True
    return check_block(body, scope)


def _check_do(value: s.Expression, scope: Scope) -> s.Expression:
    actions = scope.checked.decls.actions
    if isinstance(value, s.Call) and value.word.id in actions:
        return check_action_call(value, actions[value.word.id], scope)
    if isinstance(value, s.Call) and value.word.id not in {*scope.checked.decls.stats, *FUNCTIONS}:
        mend = "write out its steps here, or declare it under actions"
        return value.copy(type=scope.unknown("action", value.word, actions, mend))
    value = infer(value, scope)
    if value.type.base != "unknown" and not s.has_effects(value):
        message = "this step works out a value, and does nothing with it"
        mend = "set something, do an action, or name the value with let"
        scope.error("unused-value", message, value, mend)
    return value


def _check_assignment(node: s.Assign, scope: Scope) -> s.Assign:
    target, value = _check_target(node, scope), infer(node.value, scope)
    wanted, found = target.type, value.type
    if wanted.base != "unknown" and _is_settable(target, scope):
        if node.operator != "=":
            found = arithmetic_type(target, node.operator[0], value, scope)
        if scope.inferring and found.innermost.base == "unknown":
            return node
        variable = target.variable if isinstance(target, s.Name) else None
        may_widen = wanted.base != "number" and not wanted.choices
        if variable and variable.widens and may_widen and (wider := either(wanted, found)):
            scope.widen(variable, wanted := wider)
        if node.operator == "=" or found.innermost.base == "dice":
            value = fit(value, wanted, scope, target.written)
    return node.copy(target=target, value=value)


def _check_target(node: s.Assign, scope: Scope) -> s.Expression:
    target = node.target
    if (
        isinstance(target, s.Name)
        and "self" in scope.variables
        and _is_undeclared(target.id, scope)
    ):
        message = f"there is no state or let name {target.id} to set"
        mend = (
            f"to keep a count on the thing itself, write self.{target.id} here, and add "
            f"state: {{{target.id}: 3}} to its entry; or give the rule uses: 3"
        )
        return target.copy(type=scope.error("unknown-name", message, target, mend))
    if not isinstance(target, s.FieldAccess):
        return infer(target, scope)
    owner, word = infer(target.target, scope), target.word
    scope.use("sets", word.id, word)
    for kind in owner.type.kinds:
        if word.id == "at":
            # The things at a point are listed oldest first.
            scope.use("by age", kind, word)
        state = scope.checked.decls.kinds[kind].state.get(word.id)
        if state and _may_break_a_constraint(node, state.schema):
            scope.use("state", word.id, word)
    return target.copy(target=owner, type=attribute_type(owner.type, word, scope))


def _is_undeclared(name: str, scope: Scope) -> bool:
    """False also for a near miss, which gets the usual suggestion."""
    decls = scope.checked.decls
    known = {*scope.variables, *decls.settings, *decls.stats, *scope.attribute_names(decls.kinds)}
    return (
        name not in RESERVED
        and name not in decls.broken
        and not scope.suggest(name, known, " ").strip()
    )


def _may_break_a_constraint(node: s.Assign, schema: dict[str, Any]) -> bool:
    """`x.tally += 1` counts as reading the tally only if its old value could make it an error."""
    if node.operator == "=":
        return False
    harmless = set[str]()
    if node.operator != "*=":
        # Adding to a whole number gives a whole number or not, whichever one it was.
        harmless.add("type")
        if isinstance(node.value, s.Constant):
            moves_away_from = "minimum" if node.operator == "+=" else "maximum"
            harmless |= {moves_away_from, f"exclusive{moves_away_from.title()}"}
    return any(key not in harmless and bound != "number" for key, bound in schema.items())


def _is_settable(target: s.Expression, scope: Scope) -> bool:
    mend = "only state and let names can be set"
    if isinstance(target, s.Name):
        if target.meaning == "variable" and target.variable:
            if target.variable.settable:
                return True
            mend = "give the new value a name with let; only a before trigger may set a role"
    elif isinstance(target, s.FieldAccess) and target.target.type.base == "thing":
        name, kinds = target.word.id, target.target.type.kinds
        if name == "round" and kinds == {GAME}:
            mend = "the rounds are counted for you"
        elif name in ("at", "name") or any(
            name in scope.checked.decls.kinds[kind].state for kind in kinds
        ):
            return True
        elif name in ATTRIBUTES:
            mend = "move things with put x in y"
        elif name in scope.checked.decls.stats:
            mend = changing_a_stat(name)
        else:
            mend = f"{name} is a field, which never changes; declare it under state, or use a stat"
    elif isinstance(target, s.Call) and target.meaning == "stat":
        mend = "a stat is worked out each time; change it with a rule, or set state that it reads"
    scope.error("not-settable", f"{target.written} cannot be set", target, mend)
    return False


def _check_leave(node: s.Leave, scope: Scope) -> s.Leave:
    if node.keyword == "stop" and not scope.in_loop:
        message = "stop leaves a loop, and this is in none"
        scope.error("misplaced-stop", message, node, "write return")
    elif node.keyword == "cancel" and scope.moment != "before":
        mend = "write return, or move this to a before trigger"
        scope.error("misplaced-cancel", "only a before trigger can cancel", node, mend)
    elif node.keyword == "return" and not scope.may_return:
        message = "there is no action to return from here"
        scope.error("misplaced-return", message, node, "use if to skip steps")
    elif node.value and scope.returns:
        return node.copy(value=expect(node.value, scope.returns, scope, "return"))
    elif node.value:
        mend = {
            "after": "write result = ...",
            "before": "use instead of to give the action's result",
        }.get(scope.moment, "give the action a result type, such as result: number")
        scope.error("misplaced-return", "there is no result to return here", node.value, mend)
    return node
