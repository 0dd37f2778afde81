"""Parses and checks one piece of code, reporting its faults and carrying on."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from brickdsl.check.expression_types import check, expect
from brickdsl.check.scope import Scope
from brickdsl.check.statements import check_block
from brickdsl.checked import CheckedCode, Signature
from brickdsl.code import Code
from brickdsl.declarations import Role
from brickdsl.diagnostics import Report, RulesError
from brickdsl.syntax import tree as s
from brickdsl.syntax.block_parser import parse_steps
from brickdsl.syntax.parser import parse_expression, parse_template
from brickdsl.types import UNKNOWN, Type, list_of

T = TypeVar("T")


def parsed(parse: Callable[[Code], T], code: Code, report: Report) -> T | None:
    try:
        return parse(code)
    except RulesError as error:
        for diagnostic in error.diagnostics:
            report.add(diagnostic)
        return None


def expression(code: Code, scope: Scope, wanted: Type = UNKNOWN, what: str = "") -> s.Expression:
    tree = parsed(parse_expression, code, scope.report)
    return expect(tree, wanted, scope, what) if tree else s.Constant(None)


def template(code: Code, scope: Scope) -> s.Expression:
    tree = parsed(parse_template, code, scope.report)
    if tree:
        check(tree, scope)
    return tree or s.Constant(None)


def steps(code: Code | None, scope: Scope) -> s.Block:
    block = (parsed(parse_steps, code, scope.report) if code else None) or []
    check_block(block, scope)
    return block


def kept_steps(code: Code, scope: Scope) -> CheckedCode:
    """Steps whose `let` names stay in `scope`, for the code that follows them."""
    parameters = tuple(scope.variables.values())
    scope.may_return = False
    block = steps(code, scope)
    return CheckedCode(parameters, block, tuple(scope.variables.values()))


def signature(roles: tuple[Role, ...], scope: Scope) -> Signature:
    """Each role's `default` and `from` see the roles before it. Adds them all to `scope`."""
    made = Signature(tuple(s.Variable(r.id, r.type, optional=r.optional) for r in roles))
    for role, variable in zip(roles, made.variables, strict=True):
        if role.default:
            inner = scope.inner(pure="a default")
            made.defaults[variable] = expression(role.default, inner, role.type, role.id)
        if role.options:
            inner = scope.apart(scope.variables.values(), pure="from")
            made.options[variable] = expression(role.options, inner, list_of(role.type), "from")
        scope.variables[role.id] = variable
    return made
