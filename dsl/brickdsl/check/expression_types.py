"""Gives every expression a type, and reports those that have none."""

from __future__ import annotations

from brickdsl import limits
from brickdsl.check import builtin_functions
from brickdsl.check.builtin_functions import FUNCTIONS
from brickdsl.check.name_lookup import attribute_type, check_trait, name_type, stat_type
from brickdsl.check.scope import ALL_STATE, Scope
from brickdsl.declarations import GAME, Action, Stat
from brickdsl.diagnostics import listing, suggest
from brickdsl.syntax import tree as s
from brickdsl.syntax.parser import placed
from brickdsl.types import (
    BOOLEAN,
    DICE,
    NONE,
    NUMBER,
    POINT,
    TEXT,
    UNKNOWN,
    Type,
    either,
    list_of,
    thing_of,
)
from brickdsl.values import Dice


def check(node: s.Expression, scope: Scope) -> Type:
    node.type = _type_of(node, scope)
    if node.type.item and node.type.depth > limits.LIST_DEPTH:
        message = f"this is past the limit of {limits.LIST_DEPTH} lists inside one another"
        node.type = scope.error(message, node, "join lists with +, and leave out the [ ]")
    return node.type


def expect(node: s.Expression, wanted: Type, scope: Scope, what: str) -> s.Expression:
    check(node, scope)
    return fit(node, wanted, scope, what)


def fit(node: s.Expression, wanted: Type, scope: Scope, what: str) -> s.Expression:
    """Reports a checked node that `what` cannot take. A thing stands for its point."""
    found = node.type
    if (wanted.base, found.base) == ("point", "thing"):
        place = placed(s.FieldAccess(node, placed(s.Word("at"), node)), node)
        place.type = POINT
        scope.uses.setdefault(("state", "at"), node)
        return place
    never_none = found.base == "none" and wanted.base in ("boolean", "list")
    if never_none or not wanted.accepts(found):
        needed = "a thing" if wanted == scope.any_thing() else str(wanted)
        mend = _MENDS.get((wanted.base, found.base), f"write {needed} here")
        scope.error(f"{what} needs {needed}, but {_short(node)} is {found}", node, mend)
    _check_choices(node, wanted, scope)
    return node


def check_score(node: s.Expression | None, scope: Scope) -> None:
    if node and check(node, scope.inner(pure="prefer")).base != "boolean":
        fit(node, NUMBER, scope, "prefer")


def check_selection(selection: s.Selection, scope: Scope, pure: str = "") -> Scope:
    """Gives the scope in which the selection's name stands for each member."""
    expect(selection.source, list_of(UNKNOWN), scope, "in")
    variable = scope.new_variable(selection.word, selection.source.type.member)
    selection.variable = variable
    inner = scope.inner([variable])
    if selection.where:
        expect(selection.where, BOOLEAN, inner.inner(pure=pure) if pure else inner, "where")
    check_score(selection.prefer, inner)
    if selection.prefer and variable.type.innermost.base in ("thing", "unknown"):
        # Ties break on what the things are, which any of their state may change.
        scope.uses.setdefault(ALL_STATE, selection)
    return inner


def check_chooser(chooser: s.Expression, scope: Scope) -> None:
    expect(chooser, scope.any_thing(), scope, "chooses")


def check_holding(held: Type, holder: s.Expression, scope: Scope) -> None:
    expect(holder, scope.any_thing(), scope, "in")
    if held.kinds and holder.type.kinds and not scope.held_by(holder.type.kinds) & held.kinds:
        scope.error(f"{holder.type} cannot hold {held}", holder, "add that kind to its holds list")


def _type_of(node: s.Expression, scope: Scope) -> Type:
    match node:
        case s.Name():
            return name_type(node, scope)
        case s.FieldAccess():
            return attribute_type(check(node.target, scope), node.word, scope)
        case s.Call():
            return _call_type(node, scope)
        case s.Binary():
            return _binary_type(node, scope)
        case s.Constant(value):
            if isinstance(value, bool):
                return BOOLEAN
            return NONE if value is None else DICE if isinstance(value, Dice) else NUMBER
        case s.Is():
            _check_is(node, scope)
            return BOOLEAN
        case s.Has():
            _check_has(node, scope)
            return BOOLEAN
        case s.Unary("not"):
            expect(node.operand, BOOLEAN, scope, "not")
            return BOOLEAN
        case s.Unary():
            return expect(node.operand, DICE, scope, node.operator).type
        case s.Template():
            inner = scope.inner(pure="text")
            for part in node.parts:
                if isinstance(part, s.Expression):
                    check(part, inner)
            return TEXT
        case s.Conditional():
            expect(node.condition, BOOLEAN, scope, "if")
            return _common_type([node.value, node.otherwise], scope)
        case s.Each():
            return list_of(check(node.value, check_selection(node.selection, scope)))
        case s.ListOf():
            return list_of(_common_type(node.members, scope))
        case s.Every():
            return list_of(thing_of(check_trait(node.word, scope.any_thing().kinds, scope)))
        case s.Can():
            action = scope.checked.decls.actions.get(node.call.word.id)
            if action is None:
                return scope.unknown("action", node.call.word, scope.checked.decls.actions)
            scope.uses.setdefault(("can", action.id), node)
            _fill_roles(node.call, action, scope)
            return BOOLEAN
    return _effect_type(node, scope)


def _effect_type(node: s.Expression, scope: Scope) -> Type:
    verb = {s.Roll: "roll", s.Create: "create things"}.get(type(node), "ask for a choice")
    _check_effect(verb, node, scope)
    match node:
        case s.Roll():
            expect(node.dice, DICE, scope, "roll")
            return list_of(NUMBER) if node.each else NUMBER
        case s.Create():
            traits = scope.checked.traits.get(node.word.id)
            kind = scope.checked.decls.kinds.get(node.word.id)
            if traits is None:
                return scope.unknown("entry", node.word, scope.checked.traits)
            if kind and (kind.section or kind.id == GAME):
                return scope.error(f"{kind.id} is a kind", node.word, "create one of its entries")
            made = thing_of(frozenset({traits.kind}))
            if node.holder:
                check_holding(made, node.holder, scope)
            return made
        case s.Whether():
            check_chooser(node.chooser, scope)
            check(node.question, scope)
            check_score(node.prefer, scope)
        case s.MenuChoice():
            check_chooser(node.chooser, scope)
            for argument in node.call.arguments:
                check(argument.value, scope)
            scope.menus.setdefault(node.call.word.id, []).append(node.call)
    return BOOLEAN


def _check_effect(verb: str, node: s.Node, scope: Scope) -> None:
    if scope.pure:
        mend = "do it in an action's or trigger's steps, and name the result with let"
        if verb == "roll" and scope.pure in ("a stat", "a rule's own line"):
            mend = "leave out roll: dice are a value, which a step rolls later"
        scope.error(f"{scope.pure} cannot {verb}", node, mend)


def _check_is(node: s.Is, scope: Scope) -> None:
    subject = check(node.subject, scope)
    if node.word.id == "none" or subject.base == "unknown":
        return
    if subject.base != "thing":
        mend = f'compare text with == "{node.word.id}"' if subject.base == "text" else "use =="
        scope.error(f"is needs a thing, but {_short(node.subject)} is {subject}", node, mend)
        return
    kinds = check_trait(node.word, subject.kinds, scope)
    if subject.kinds and kinds.isdisjoint(subject.kinds):
        message = f"{_short(node.subject)} is {subject}, so it is never {node.word.id}"
        scope.error(message, node, f"to ask what it holds, write has {node.word.id}")


def _check_has(node: s.Has, scope: Scope) -> None:
    subject = expect(node.subject, scope.any_thing(), scope, "has").type
    kinds = check_trait(node.word, scope.any_thing().kinds, scope)
    if subject.base != "thing" or kinds.isdisjoint(subject.kinds):
        return
    if kinds.isdisjoint(scope.contained_by(subject.kinds)):
        message = f"{_short(node.subject)} is {subject}, which never holds {node.word.id}"
        scope.error(message, node, f"to ask what it is, write is {node.word.id}")


def _check_alternative(node: s.Binary, scope: Scope) -> bool:
    """Refuses `x is a or b` and `x == 5 or 6`, which leave out half of the second question."""
    left = node.left
    if isinstance(left, s.Is | s.Has) and isinstance(node.right, s.Name):
        decls, name = scope.checked.decls, node.right.id
        if name in scope.variables or (name not in decls.entries and name not in decls.tags):
            return True
        verb = "has" if isinstance(left, s.Has) else "is not" if left.negated else "is"
        start = f"{_short(left.subject)} {verb}"
    elif isinstance(left, s.Binary) and left.operator == "==" and node.right.written.isdigit():
        start = f"{_short(left.left)} {left.operator}"
    else:
        return True
    message = f'each side of "{node.operator}" must be a whole question'
    scope.error(message, node.right, f"write {node.operator} {start} {_short(node.right)}")
    return False


def _common_type(nodes: list[s.Expression], scope: Scope) -> Type:
    common = NONE
    for node in nodes:
        found = check(node, scope)
        common = either(common, found) or scope.error(
            f"{_short(node)} is {found}, but what comes before it is {common}",
            node,
            "make them the same sort of value",
        )
    return common


def _binary_type(node: s.Binary, scope: Scope) -> Type:
    operator = node.operator
    if operator in ("and", "or"):
        expect(node.left, BOOLEAN, scope, operator)
        if _check_alternative(node, scope):
            expect(node.right, BOOLEAN, scope, operator)
        return BOOLEAN
    left, right = check(node.left, scope), check(node.right, scope)
    if operator in ("+", "-", "*", "/"):
        return arithmetic_type(node.left, operator, node.right, scope)
    if operator in ("in", "not in"):
        fit(node.right, list_of(UNKNOWN), scope, operator)
        if right.member.base != "none":
            node.left = fit(node.left, right.member, scope, "this list")
        _check_choices(node.right, list_of(left), scope)
    elif operator not in ("==", "!="):
        fit(node.left, NUMBER, scope, operator)
        fit(node.right, NUMBER, scope, operator)
    elif either(left, right) is None:
        message = f"{_short(node.left)} is {left}, so it never equals {right}"
        scope.error(message, node, "compare values of the same sort")
    else:
        _check_choices(node.right, left, scope)
        _check_choices(node.left, right, scope)
    return BOOLEAN


def arithmetic_type(left: s.Expression, operator: str, right: s.Expression, scope: Scope) -> Type:
    one, other = left.type, right.type
    if "unknown" in (one.base, other.base):
        return UNKNOWN
    if operator in "+-" and one.base == other.base == "list":
        if {one.member.base, other.member.base} == {"thing", "point"} and operator == "+":
            return builtin_functions.PLACES
        joined = either(one, other)
        if joined is None:
            return scope.error(f"this mixes {one} with {other}", right, "use lists of one sort")
        return joined if operator == "+" else one
    for operand in (left, right):
        if operand.type.base not in ("number", "dice"):
            mend = {
                "text": 'join text like this: "{a} and {b}"',
                "boolean": "write (1 if condition else 0)",
            }.get(operand.type.base, "use a number")
            if "list" in (one.base, other.base):
                mend = "put one value in [ ] to join it to a list, or use sum(list) or count(list)"
            message = f"{operator} needs numbers, but {_short(operand)} is {operand.type}"
            return scope.error(message, operand, mend)
    return DICE if "dice" in (one.base, other.base) else NUMBER


def _call_type(call: s.Call, scope: Scope) -> Type:
    decls, name = scope.checked.decls, call.word.id
    if stat := decls.stats.get(name):
        call.meaning = "stat"
        _fill_roles(call, stat, scope)
        return stat_type(name, call, scope)
    if action := decls.actions.get(name):
        call.meaning = "action"
        _check_effect(f"do the action {name}", call, scope)
        _fill_roles(call, action, scope)
        return action.result or scope.error(
            f"the action {name} gives no result", call, "do it as a step, or give it a result"
        )
    for argument in call.arguments:
        check(argument.value, scope)
    if name in FUNCTIONS:
        return _function_type(call, FUNCTIONS[name], scope)
    if call.arguments and scope.attributes(call.arguments[0].value.type.kinds, name):
        mend = f"write {_short(call.arguments[0].value)}.{name}"
        return scope.error(f"{name} is a field or state, not a stat", call.word, mend)
    known = [*decls.stats, *decls.actions, *FUNCTIONS]
    return scope.unknown("stat, action or function", call.word, known, "declare it under stats")


def check_action_step(call: s.Call, action: Action, scope: Scope) -> None:
    call.meaning = "action"
    _fill_roles(call, action, scope)


def _fill_roles(call: s.Call, declared: Stat | Action, scope: Scope) -> None:
    roles = {role.id: role for role in declared.roles}
    usage = f"its roles are {declared.id}({', '.join(roles)})"
    filled: dict[str, s.Expression] = {}
    sound = True
    for position, argument in enumerate(call.arguments):
        check(argument.value, scope)
        by_order = declared.roles[position].id if position < len(roles) else ""
        name = argument.role.id if argument.role else by_order
        if name in roles and name not in filled:
            what = f"the {name} of {declared.id}"
            filled[name] = fit(argument.value, roles[name].type, scope, what)
            continue
        sound = False
        if name in filled:
            scope.error(f"{name} is given twice", argument, usage)
        elif argument.role:
            message = f"{declared.id} has no role {name}"
            scope.error(message, argument.role, suggest(name, roles, usage))
        else:
            scope.error(f"{declared.id} has no role left for this", argument, usage)
    missing = [name for name, role in roles.items() if not role.optional and name not in filled]
    if missing and sound:
        scope.error(f"{declared.id} needs its {listing(missing)}", call, usage)
    call.filled = tuple(filled.get(name) for name in roles)


def _function_type(call: s.Call, function: builtin_functions.Function, scope: Scope) -> Type:
    values = [argument.value for argument in call.arguments]
    takes = function.takes * (max(1, len(values)) if function.repeats else 1)
    named = any(argument.role for argument in call.arguments)
    if named or not len(takes) - function.optional <= len(values) <= len(takes):
        return scope.error(f"{call.word.id} takes other values", call, f"write {function.usage}")
    for value, wanted in zip(values, takes, strict=False):
        if wanted is builtin_functions.NUMBERS:
            wanted = list_of(NUMBER) if value.type.base == "list" else NUMBER
        elif wanted is builtin_functions.PLACES:
            wanted = value.type if value.type.member.base == "thing" else list_of(POINT)
        if (wanted.base, value.type.base) != ("point", "thing"):
            fit(value, wanted, scope, call.word.id)
    if POINT in takes:
        scope.uses.setdefault(("state", "at"), call)
    call.filled = tuple(values)
    if function.gives is builtin_functions.MEMBER:
        empty_sum = call.word.id == "sum" and values[0].type.member == NONE
        return NUMBER if empty_sum else values[0].type.member
    if function.gives is builtin_functions.THINGS:
        return list_of(scope.any_thing())
    return values[0].type if function.gives is builtin_functions.SAME_LIST else function.gives


def _check_choices(node: s.Expression, wanted: Type, scope: Scope) -> None:
    """Text that is spelt out must be one of an enum's values."""
    match node:
        case s.Template([str() as text]) if wanted.choices and text not in wanted.choices:
            scope.error(f'"{text}" is not {wanted}', node, suggest(text, wanted.choices))
        case s.Conditional():
            _check_choices(node.value, wanted, scope)
            _check_choices(node.otherwise, wanted, scope)
        case s.ListOf():
            for member in node.members:
                _check_choices(member, wanted.member, scope)


_MENDS = {
    ("number", "dice"): "in a step, put roll before it; or use average(dice)",
    ("number", "list"): "use sum(list) or count(list)",
    ("number", "boolean"): "write (1 if condition else 0)",
    ("boolean", "number"): "compare it: x > 0",
    ("boolean", "thing"): "write x is not none",
    ("boolean", "list"): "use any(list), or count(list) > 0",
    ("thing", "list"): "use first(list), or go through it with for",
}


def _short(node: s.Node) -> str:
    return node.written if len(node.written) <= 40 else "this"
