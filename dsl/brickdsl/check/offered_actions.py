"""Matches each menu that is chosen from with the actions that it offers."""

from __future__ import annotations

from brickdsl.check.scope import Scope
from brickdsl.declarations import Action
from brickdsl.diagnostics import suggest
from brickdsl.syntax import tree as s


def check_menus(scope: Scope) -> None:
    checked = scope.checked
    for action in checked.decls.actions.values():
        for menu in action.offered:
            checked.menus[menu.id] = (*checked.menus.get(menu.id, ()), action.id)
            # Steps that did not parse may be the ones that choose from it.
            if menu.id not in scope.menus and not scope.report.errors:
                otherwise = f"add the step: side chooses from {menu.id}(...)"
                mend = suggest(menu.id, scope.menus, otherwise)
                scope.report.error(f"nothing chooses from a menu {menu.id}", menu.span, mend)
    check_choices_from_menus(scope)


def check_choices_from_menus(scope: Scope) -> None:
    checked = scope.checked
    for name, calls in scope.menus.items():
        for call in calls:
            if name not in checked.menus and not checked.decls.broken:
                scope.unknown("menu", call.word, checked.menus, f"give an action offered: {name}")
            for action in checked.menus.get(name, ()):
                _check_offer(call, checked.decls.actions[action], scope)


def _check_offer(call: s.Call, action: Action, scope: Scope) -> None:
    menu, given = call.word.id, len(call.arguments)
    if len(action.roles) < given:
        message = f"{action.id} has too few roles for the menu {menu}"
        mend = f"give it a role for each value of {call.written}, in that order"
        scope.report.error(message, action.span, mend, ("chosen from here", call.span))
    for argument, role in zip(call.arguments, action.roles, strict=False):
        if argument.role:
            scope.error("a menu's values go in order", argument, "leave out the role's name")
        elif not role.type.accepts(argument.value.type):
            message = f"the menu {menu} fills this role with {argument.value.type}"
            mend = "put the roles that the menu fills first, in its order"
            scope.report.error(message, role.span, mend, ("chosen from here", call.span))
    for role in action.roles[given:]:
        listable = role.type.base in ("thing", "boolean") or role.type.choices
        if not (role.optional or role.options or listable):
            message = f"the menu {menu} cannot list every way to fill {role.id}"
            scope.report.error(message, role.span, "give the role a from: list")
