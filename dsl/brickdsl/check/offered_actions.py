"""Matches each menu that is chosen from with the actions that it offers."""

from __future__ import annotations

from collections.abc import Sequence

from brickdsl.check.scope import Scope
from brickdsl.declarations import Action
from brickdsl.diagnostics import respelling, suggest
from brickdsl.syntax import tree as s


def check_menus(scope: Scope) -> None:
    checked = scope.checked
    calls = [call for _, summary in checked.summaries() for call in summary.menus]
    chosen = {call.word.id for call in calls}
    for action in checked.decls.actions.values():
        for menu in action.offered:
            checked.menus[menu.id] = (*checked.menus.get(menu.id, ()), action.id)
            # After an error, the statement that chooses from it may be one that did not parse.
            if menu.id not in chosen and not scope.report.errors:
                otherwise = f"add the step: side chooses from {menu.id}(...)"
                mend = suggest(menu.id, chosen, otherwise)
                scope.report.error(
                    f"nothing chooses from a menu {menu.id}",
                    menu.span,
                    mend,
                    code="unused-menu",
                    fix=respelling(menu.id, menu.span, mend),
                )
    check_choices_from_menus(calls, scope)


def check_choices_from_menus(calls: Sequence[s.Call], scope: Scope) -> None:
    checked = scope.checked
    for call in calls:
        name = call.word.id
        if name not in checked.menus and not checked.decls.broken:
            scope.unknown("menu", call.word, checked.menus, f"give an action offered: {name}")
        for action in checked.menus.get(name, ()):
            _check_offer(call, checked.decls.actions[action], scope)


def _check_offer(call: s.Call, action: Action, scope: Scope) -> None:
    menu, given = call.word.id, len(call.arguments)
    if len(action.roles) < given:
        message = f"{action.id} has too few roles for the menu {menu}"
        mend = f"give it a role for each value of {call.written}, in that order"
        scope.report.error(
            message, action.span, mend, ("chosen from here", call.span), code="menu-mismatch"
        )
    for argument, role in zip(call.arguments, action.roles, strict=False):
        if argument.role:
            scope.error(
                "wrong-arguments",
                "a menu's values go in order",
                argument,
                "leave out the role's name",
            )
        elif not role.type.accepts(argument.value.type):
            message = f"the menu {menu} fills this role with {argument.value.type}"
            mend = "put the roles that the menu fills first, in its order"
            scope.report.error(
                message, role.span, mend, ("chosen from here", call.span), code="menu-mismatch"
            )
    for role in action.roles[given:]:
        listable = role.type.base in ("thing", "boolean") or role.type.choices
        if not (role.optional or role.options or listable):
            message = f"the menu {menu} cannot list every way to fill {role.id}"
            scope.report.error(
                message, role.span, "give the role a from: list", code="menu-mismatch"
            )
