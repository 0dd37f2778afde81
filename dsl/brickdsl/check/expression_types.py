"""Checks an expression, and builds a copy of its tree in which every node has a type."""

from __future__ import annotations

from typing import assert_never

from brickdsl import limits
from brickdsl.builtin_functions import FUNCTIONS, BuiltinFunction
from brickdsl.check import dice_types
from brickdsl.check.name_lookup import check_field_read, check_name_use, check_trait, stat_type
from brickdsl.check.scope import Scope
from brickdsl.check.type_rules import arithmetic_type, brief, check_enum_text, fit
from brickdsl.code_summary import ALL_STATE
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


def infer(node: s.Expression, scope: Scope) -> s.Expression:
    """Checks an expression that may be of any type."""
    node = _typed(node, scope)
    if node.type.item and node.type.depth > limits.LIST_DEPTH:
        message = f"this is past the limit of {limits.LIST_DEPTH} lists inside one another"
        scope.error("past-limit", message, node, "join lists with +, and leave out the [ ]")
        return node.copy(type=UNKNOWN)
    return node


def expect(node: s.Expression, wanted: Type, scope: Scope, what: str) -> s.Expression:
    """Checks an expression that `what` needs to be of the type `wanted`."""
    return fit(infer(node, scope), wanted, scope, what)


def expect_thing(node: s.Expression, scope: Scope, what: str) -> s.Expression:
    return expect(node, scope.any_thing(), scope, what)


def check_score(node: s.Expression | None, scope: Scope) -> s.Expression | None:
    """What follows `prefer`: a number, or true or false."""
    node = node and infer(node, scope.inner(pure="prefer"))
    return fit(node, NUMBER, scope, "prefer") if node and node.type.base != "boolean" else node


def check_selection(node: s.Selection, scope: Scope, pure: str = "") -> tuple[s.Selection, Scope]:
    """Also returns the scope in which the selection's name stands for each member."""
    source = expect(node.source, list_of(UNKNOWN), scope, "in")
    variable = scope.new_variable(node.word, source.type.member)
    inner = scope.inner([variable])
    where = node.where and expect(node.where, BOOLEAN, inner.inner(pure=pure), "where")
    prefer = check_score(node.prefer, inner)
    if prefer and variable.type.innermost.base in ("thing", "unknown"):
        # A tie between things is broken by what they are, which any of their state may change.
        scope.use(*ALL_STATE, node)
    return node.copy(source=source, where=where, prefer=prefer, variable=variable), inner


def check_holder(held: Type, holder: s.Expression, scope: Scope) -> s.Expression:
    holder = expect_thing(holder, scope, "in")
    if held.kinds and holder.type.kinds and not scope.held_by(holder.type.kinds) & held.kinds:
        scope.error(
            "cannot-hold",
            f"{holder.type} cannot hold {held}",
            holder,
            "add that kind to its holds list",
        )
    return holder


def _typed(node: s.Expression, scope: Scope) -> s.Expression:
    match node:
        case s.Name() if node.id in scope.parameters and node.id not in scope.variables:
            owner, word = (
                placed(s.Name("self"), node),
                placed(s.Word(scope.parameters[node.id]), node),
            )
            return infer(placed(s.FieldAccess(owner, word), node), scope)
        case s.Name():
            return check_name_use(node, scope)
        case s.FieldAccess():
            return check_field_read(node, infer(node.target, scope), scope)
        case s.Call():
            return _check_call(node, scope)
        case s.Binary():
            return _check_binary(node, scope)
        case s.Constant(value):
            found = NONE if value is None else DICE if isinstance(value, Dice) else NUMBER
            return node.copy(type=BOOLEAN if isinstance(value, bool) else found)
        case s.Is():
            node = node.copy(subject=infer(node.subject, scope), type=BOOLEAN)
            _check_is(node, scope)
            return node
        case s.Has():
            node = node.copy(subject=expect_thing(node.subject, scope, "has"), type=BOOLEAN)
            _check_has(node, scope)
            return node
        case s.Unary("not"):
            return node.copy(operand=expect(node.operand, BOOLEAN, scope, "not"), type=BOOLEAN)
        case s.Unary():
            operand = expect(node.operand, DICE, scope, node.operator)
            return node.copy(operand=operand, type=operand.type)
        case s.Template():
            inner = scope.inner(pure="text")
            parts = tuple(p if isinstance(p, str) else infer(p, inner) for p in node.parts)
            return node.copy(parts=parts, type=TEXT)
        case s.Conditional():
            condition = expect(node.condition, BOOLEAN, scope, "if")
            (value, otherwise), found = _check_alike((node.value, node.otherwise), scope)
            return node.copy(value=value, condition=condition, otherwise=otherwise, type=found)
        case s.Each():
            selection, inner = check_selection(node.selection, scope)
            value = infer(node.value, inner)
            return node.copy(value=value, selection=selection, type=list_of(value.type))
        case s.ListOf():
            members, found = _check_alike(node.members, scope)
            return node.copy(members=members, type=list_of(found))
        case s.Every():
            kinds = check_trait(node.word, scope.any_thing().kinds, scope)
            for kind in kinds:
                scope.use("by age", kind, node)
            return node.copy(type=list_of(thing_of(kinds)))
        case s.Can(call):
            actions = scope.checked.decls.actions
            if call.word.id not in actions:
                return node.copy(type=scope.unknown("action", call.word, actions))
            scope.use("can", call.word.id, node)
            return node.copy(call=_fill_roles(call, actions[call.word.id], scope), type=BOOLEAN)
        case s.Roll():
            _check_effect("roll", node, scope)
            return dice_types.check_roll(node, scope, infer)
        case s.DiceWord():
            return dice_types.check_dice_word(node, scope, infer)
        case s.Rolled():
            return dice_types.check_rolled(node, scope, infer)
        case s.Create():
            return _check_create(node, scope)
        case s.Whether():
            _check_effect("ask for a choice", node, scope)
            chooser = expect_thing(node.chooser, scope, "chooses")
            question, prefer = infer(node.question, scope), check_score(node.prefer, scope)
            return node.copy(chooser=chooser, question=question, prefer=prefer, type=BOOLEAN)
        case s.MenuChoice():
            _check_effect("ask for a choice", node, scope)
            chooser = expect_thing(node.chooser, scope, "chooses")
            call = _check_arguments(node.call, scope)
            scope.summary.menus.append(call)
            return node.copy(chooser=chooser, call=call, type=BOOLEAN)
        case _:
            assert_never(node)


def _check_create(node: s.Create, scope: Scope) -> s.Create:
    _check_effect("create things", node, scope)
    found = created_type(node.word, scope)
    count = node.count and expect(node.count, DICE, scope, "create")
    holder = node.holder and check_holder(found, node.holder, scope)
    neighbor = node.neighbor and infer(node.neighbor, scope)
    if neighbor:
        # The thing itself is passed on, and not its point, since the new one joins its side.
        fit(neighbor, POINT, scope, "next to")
        scope.use("state", "at", node)
        scope.use("sets", "at", node)
        for kind in found.kinds:
            scope.use("by age", kind, node)
    made = list_of(found) if count else found
    return node.copy(count=count, holder=holder, neighbor=neighbor, type=made)


def created_type(word: s.Word, scope: Scope) -> Type:
    traits, kind = scope.checked.traits.get(word.id), scope.checked.decls.kinds.get(word.id)
    if traits is None:
        sections = (kind.section for kind in scope.checked.decls.kinds.values() if kind.section)
        mend = f"declare it in one of the sections {listing(sections, 'or')}"
        return scope.unknown("entry", word, scope.checked.traits, mend)
    if kind and (kind.section or kind.id == GAME):
        return scope.error(
            "wrong-sort-of-id", f"{kind.id} is a kind", word, "create one of its entries"
        )
    scope.use("creates", word.id, word)
    return thing_of(frozenset({traits.kind}))


def _check_effect(verb: str, node: s.Node, scope: Scope) -> None:
    if scope.pure:
        mend = "do it in an action's or trigger's steps, and name the result with let"
        if verb == "roll" and scope.pure in ("a stat", "a rule's own line"):
            mend = "leave out roll: dice are a value, which a step rolls later"
        scope.error("effect-not-allowed", f"{scope.pure} cannot {verb}", node, mend)


def _check_is(node: s.Is, scope: Scope) -> None:
    subject = node.subject.type
    if node.word.id == "none" or subject.base == "unknown":
        return
    if dice_types.check_is_symbol(node, scope):
        return
    if subject.base != "thing":
        mend = f'compare text with == "{node.word.id}"' if subject.base == "text" else "use =="
        scope.error(
            "wrong-type", f"is needs a thing, but {brief(node.subject)} is {subject}", node, mend
        )
        return
    kinds = check_trait(node.word, subject.kinds, scope)
    if subject.kinds and kinds.isdisjoint(subject.kinds):
        message = f"{brief(node.subject)} is {subject}, so it is never {node.word.id}"
        scope.error("never-true", message, node, f"to ask what it holds, write has {node.word.id}")


def _check_has(node: s.Has, scope: Scope) -> None:
    subject = node.subject.type
    kinds = check_trait(node.word, scope.any_thing().kinds, scope)
    if subject.base != "thing" or kinds.isdisjoint(subject.kinds):
        return
    if kinds.isdisjoint(scope.contained_by(subject.kinds)):
        message = f"{brief(node.subject)} is {subject}, which never holds {node.word.id}"
        scope.error("never-true", message, node, f"to ask what it is, write is {node.word.id}")


def _check_alternative(node: s.Binary, scope: Scope) -> bool:
    """Refuses `x is a or b` and `x == 5 or 6`, which leave out half of the second question."""
    left = node.left
    if isinstance(left, s.Is | s.Has) and isinstance(node.right, s.Name):
        decls, name = scope.checked.decls, node.right.id
        if name in scope.variables or (name not in decls.entries and name not in decls.tags):
            return True
        verb = "has" if isinstance(left, s.Has) else "is not" if left.negated else "is"
        start = f"{brief(left.subject)} {verb}"
    elif isinstance(left, s.Binary) and left.operator == "==" and node.right.written.isdigit():
        start = f"{brief(left.left)} {left.operator}"
    else:
        return True
    message = f'each side of "{node.operator}" must be a whole question'
    whole = f"{start} {brief(node.right)}"
    fixed = whole if "this" not in whole.split() and '"' not in whole else None
    scope.error("half-a-question", message, node.right, f"write {node.operator} {whole}", fixed)
    return False


def _check_alike(
    nodes: tuple[s.Expression, ...], scope: Scope
) -> tuple[tuple[s.Expression, ...], Type]:
    """Checks expressions that must share a type, and returns that type too."""
    nodes, common = tuple(infer(node, scope) for node in nodes), NONE
    for node in nodes:
        common = either(common, node.type) or scope.error(
            "wrong-type",
            f"{brief(node)} is {node.type}, but what comes before it is {common}",
            node,
            "make them the same sort of value",
        )
    return nodes, common


def _check_binary(node: s.Binary, scope: Scope) -> s.Binary:
    operator, found = node.operator, BOOLEAN
    if operator in ("and", "or"):
        left, right = expect(node.left, BOOLEAN, scope, operator), node.right
        if _check_alternative(node, scope):
            right = expect(right, BOOLEAN, scope, operator)
        return node.copy(left=left, right=right, type=BOOLEAN)
    left, right = infer(node.left, scope), infer(node.right, scope)
    if operator in ("+", "-", "*", "/"):
        found = arithmetic_type(left, operator, right, scope)
    elif operator in ("in", "not in"):
        fit(right, list_of(UNKNOWN), scope, operator)
        check_enum_text(right, list_of(left.type), scope)
        if right.type.member.base != "none":
            left = fit(left, right.type.member, scope, "this list")
    elif operator not in ("==", "!="):
        fit(left, NUMBER, scope, operator)
        fit(right, NUMBER, scope, operator)
    elif either(left.type, right.type) is None:
        message = f"{brief(left)} is {left.type}, so it never equals {right.type}"
        scope.error("never-true", message, node, "compare values of the same sort")
    else:
        check_enum_text(right, left.type, scope)
        check_enum_text(left, right.type, scope)
    return node.copy(left=left, right=right, type=found)


def _check_call(call: s.Call, scope: Scope) -> s.Call:
    """A ruleset's own stat or action comes before a built-in function of the same name.

    The exception is a call in a shipped game, which never means something that a fork declares.
    """
    decls, name = scope.checked.decls, call.word.id
    stat, action = decls.stats.get(name), decls.actions.get(name)
    if name in FUNCTIONS and (own := stat or action):
        shipped = decls.released_files
        if call.code.span.source.name in shipped and own.span.source.name not in shipped:
            stat = action = None
    if stat:
        return _fill_roles(call, stat, scope).copy(
            meaning="stat", type=stat_type(name, call, scope)
        )
    if action:
        _check_effect(f"do the action {name}", call, scope)
        call = check_action_call(call, action, scope)
        if not action.result:
            mend = "do it as a step, or give it a result"
            scope.error("no-result", f"the action {name} gives no result", call, mend)
        return call.copy(type=action.result or UNKNOWN)
    if name in ("count", "some", "no") and _is_filter_without_where(call, scope):
        return call.copy(type=FUNCTIONS[name].gives)
    call = _check_arguments(call, scope)
    if name in FUNCTIONS:
        values = tuple(argument.value for argument in call.arguments)
        return call.copy(filled=values, type=_function_type(call, FUNCTIONS[name], scope))
    if call.arguments and scope.attributes(call.arguments[0].value.type.kinds, name):
        mend = f"write {brief(call.arguments[0].value)}.{name}"
        scope.error("wrong-sort-of-id", f"{name} is a field or state, not a stat", call.word, mend)
    else:
        known = [*decls.stats, *decls.actions, *FUNCTIONS]
        mend = "declare it under stats"
        if len(longer := sorted({id for id in known if id.endswith(f"-{name}")})) > 1:
            known, mend = [], f"choose {listing(longer, 'or')}"
        scope.unknown("stat, action or function", call.word, known, mend)
    return call


def _is_filter_without_where(call: s.Call, scope: Scope) -> bool:
    """Reports `count(x in list)`, which is read as asking whether `x` is in the list."""
    match [argument.value for argument in call.arguments]:
        case [s.Binary(operator="in", left=s.Name() as name, right=members) as test]:
            message = f"with no where, this asks whether {name.id} is in the list"
            mend = (
                f"write the list alone, {call.word.id}({brief(members)}), or add where and a"
                " condition"
            )
            fixed = members.span.text if members.span.text == members.written else None
            scope.error("wrong-type", message, test, mend, fixed)
            return True
    return False


def _check_arguments(call: s.Call, scope: Scope) -> s.Call:
    return call.copy(arguments=tuple([a.copy(value=infer(a.value, scope)) for a in call.arguments]))


def check_action_call(call: s.Call, action: Action, scope: Scope) -> s.Call:
    scope.use("action", action.id, call)
    return _fill_roles(call, action, scope).copy(meaning="action")


def _fill_roles(call: s.Call, declared: Stat | Action, scope: Scope) -> s.Call:
    call, roles = _check_arguments(call, scope), {role.id: role for role in declared.roles}
    usage = f"its roles are {declared.id}({', '.join(roles)})"
    filled: dict[str, s.Expression] = {}
    sound = True
    for position, argument in enumerate(call.arguments):
        by_order = declared.roles[position].id if position < len(roles) else ""
        name = argument.role.id if argument.role else by_order
        if name in roles and name not in filled:
            what = f"the {name} of {declared.id}"
            filled[name] = fit(argument.value, roles[name].type, scope, what)
            continue
        sound = False
        if name in filled:
            scope.error("wrong-arguments", f"{name} is given twice", argument, usage)
        elif argument.role:
            message = f"{declared.id} has no role {name}"
            scope.error("unknown-role", message, argument.role, suggest(name, roles, usage))
        else:
            scope.error(
                "wrong-arguments", f"{declared.id} has no role left for this", argument, usage
            )
    missing = [name for name, role in roles.items() if not role.optional and name not in filled]
    if missing and sound:
        scope.error("wrong-arguments", f"{declared.id} needs its {listing(missing)}", call, usage)
    return call.copy(filled=tuple(filled.get(name) for name in roles))


def _function_type(call: s.Call, function: BuiltinFunction, scope: Scope) -> Type:
    values = [argument.value for argument in call.arguments]
    takes = function.takes * (max(1, len(values)) if function.repeats else 1)
    named = any(argument.role for argument in call.arguments)
    if named or not len(takes) - function.optional <= len(values) <= len(takes):
        return scope.error(
            "wrong-arguments", f"{call.word.id} takes other values", call, f"write {function.usage}"
        )
    for value, taken in zip(values, takes, strict=False):
        # The implementation itself accepts a thing in place of a point.
        if (taken, value.type.base) != (POINT, "thing"):
            fit(value, taken(value.type) if callable(taken) else taken, scope, call.word.id)
    if function.name in ("some", "no") and values[0].type.member == BOOLEAN:
        right = "any" if function.name == "some" else "not any"
        message = f"{function.name} asks whether a list has members, and these are true or false"
        mend = f"to ask whether they are true, write {right}(...)"
        scope.error("wrong-type", message, call.word, mend, right)
    for name in (*function.reads, *["at"] * (POINT in takes)):
        scope.use("state", name, call)
    if not callable(function.gives):
        return function.gives
    return function.gives(values[0].type if values else NONE, scope.any_thing())
