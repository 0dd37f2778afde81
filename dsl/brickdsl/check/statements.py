"""Checks steps: what they may set, call and leave."""

from __future__ import annotations

from dataclasses import replace

from brickdsl.check.expression_types import (
    arithmetic_type,
    check,
    check_action_step,
    check_chooser,
    check_holding,
    check_selection,
    expect,
    fit,
)
from brickdsl.check.scope import Scope
from brickdsl.declarations import GAME
from brickdsl.diagnostics import Report
from brickdsl.syntax import tree as s
from brickdsl.syntax.keywords import ATTRIBUTES
from brickdsl.types import BOOLEAN, Type, either


def check_block(block: s.Block, scope: Scope) -> None:
    """The block's `let` names are added to `scope`."""
    for step in block:
        _check_step(step, scope)


def _check_step(step: s.Step, scope: Scope) -> None:
    if isinstance(step, s.For | s.While) and not scope.rehearsing:
        _rehearse(step, scope)
    match step:
        case s.Let():
            step.variable = scope.new_variable(step.word, check(step.value, scope), is_let=True)
            if step.word.id in scope.variables:
                mend = "choose another name, or leave out let to change it"
                scope.error(f"{step.word.id} already names something here", step.word, mend)
            scope.variables.setdefault(step.word.id, step.variable)
        case s.Assign():
            _check_assignment(step, scope)
        case s.Do():
            _check_do(step.value, scope)
        case s.If():
            for branch in step.branches:
                if branch.condition:
                    expect(branch.condition, BOOLEAN, scope, "if")
                check_block(branch.body, scope.inner())
        case s.For():
            _check_loop(step.body, check_selection(step.selection, scope))
        case s.While():
            expect(step.condition, BOOLEAN, scope, "while")
            _check_loop(step.body, scope.inner())
        case s.Choose():
            check_chooser(step.chooser, scope)
            inner = check_selection(step.selection, scope, pure="where")
            if step.question:
                check(step.question, scope)
            scope.variables.update(inner.variables)
        case s.Put():
            expect(step.thing, scope.any_thing(), scope, "put")
            check_holding(step.thing.type, step.holder, scope)
        case s.Destroy():
            expect(step.thing, scope.any_thing(), scope, "destroy")
        case s.Say():
            check(step.text, scope)
        case s.Leave():
            _check_leave(step, scope)


def _rehearse(loop: s.For | s.While, scope: Scope) -> None:
    """A loop's first steps see what its last ones set, the time before."""
    targets = (node.target for node in loop.walk() if isinstance(node, s.Assign))
    named = (scope.variables.get(target.id) for target in targets if isinstance(target, s.Name))
    variables = [v for v in named if v and v.widens and v.type.base in ("none", "list")]
    types: list[Type] = []
    while types != (types := [variable.type for variable in variables]):
        _check_step(loop, replace(scope, report=Report(), menus={}, rehearsing=True))


def _check_loop(body: s.Block, scope: Scope) -> None:
    scope.in_loop = True
    check_block(body, scope)


def _check_do(value: s.Expression, scope: Scope) -> None:
    actions = scope.checked.decls.actions
    if isinstance(value, s.Call) and value.word.id in actions:
        check_action_step(value, actions[value.word.id], scope)
    elif check(value, scope).base != "unknown" and not s.has_effects(value):
        mend = "set something, do an action, or name the value with let"
        scope.error("this step works out a value, and does nothing with it", value, mend)


def _check_assignment(step: s.Assign, scope: Scope) -> None:
    target = step.target
    wanted = check(target, scope)
    found = check(step.value, scope)
    if wanted.base == "unknown" or not _is_settable(target, scope):
        return
    if step.operator != "=":
        found = arithmetic_type(target, step.operator[0], step.value, scope)
    variable = target.variable if isinstance(target, s.Name) else None
    may_widen = variable and variable.widens and wanted.base != "number"
    if scope.rehearsing and found.innermost.base == "unknown":
        return
    if variable and may_widen and (wider := either(wanted, found)):
        variable.type = wanted if wanted.choices else wider
        wanted = variable.type
    if step.operator == "=" or found.innermost.base == "dice":
        step.value = fit(step.value, wanted, scope, target.written)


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
        else:
            mend = f"{name} is a field, which never changes; declare it under state, or use a stat"
    elif isinstance(target, s.Call) and target.meaning == "stat":
        mend = "a stat is worked out each time; change it with a rule, or set state that it reads"
    scope.error(f"{target.written} cannot be set", target, mend)
    return False


def _check_leave(step: s.Leave, scope: Scope) -> None:
    if step.keyword == "stop" and not scope.in_loop:
        scope.error("stop leaves a loop, and this is in none", step, "write return")
    elif step.keyword == "cancel" and scope.moment != "before":
        mend = "write return, or move this to a before trigger"
        scope.error("only a before trigger can cancel", step, mend)
    elif step.keyword == "return" and not scope.may_return:
        scope.error("there is no action to return from here", step, "use if to skip steps")
    elif step.value and scope.returns:
        step.value = expect(step.value, scope.returns, scope, "return")
    elif step.value:
        mend = {
            "after": "write result = ...",
            "before": "use instead of to give the action's result",
        }.get(scope.moment, "give the action a result type, such as result: number")
        scope.error("there is no result to return here", step.value, mend)
