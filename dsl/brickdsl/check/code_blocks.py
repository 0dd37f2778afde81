"""Parses and checks the code in one YAML value, reporting its errors and carrying on."""

from __future__ import annotations

from brickdsl.check.expression_types import check_score, expect, infer
from brickdsl.check.scope import Scope
from brickdsl.check.statements import check_block
from brickdsl.checked import CheckedCode, Signature
from brickdsl.code import Code
from brickdsl.declarations import Role
from brickdsl.syntax import tree as s
from brickdsl.syntax.parse_cache import parsed, parsed_block
from brickdsl.syntax.parser import parse_expression, parse_template
from brickdsl.types import UNKNOWN, Type, list_of


def unparsed(code: Code) -> s.Expression:
    """Stands for an expression that has a syntax error. Its type is unknown."""
    return s.Constant(None).copy(code=code, start=0, end=len(code.text))


def expression(code: Code, scope: Scope, wanted: Type = UNKNOWN, what: str = "") -> CheckedCode:
    tree = parsed(parse_expression, code, scope.report)
    return _checked(expect(tree, wanted, scope, what) if tree else unparsed(code), scope)


def score(code: Code, scope: Scope) -> CheckedCode:
    tree = check_score(parsed(parse_expression, code, scope.report), scope)
    return _checked(tree or unparsed(code), scope)


def template(code: Code, scope: Scope) -> CheckedCode:
    tree = parsed(parse_template, code, scope.report)
    return _checked(infer(tree, scope) if tree else unparsed(code), scope)


def _checked(body: s.Expression, scope: Scope) -> CheckedCode:
    return CheckedCode(tuple(scope.variables.values()), body, summary=scope.summary)


def block(code: Code | None, scope: Scope) -> s.Block:
    return check_block(parsed_block(code, scope.report), scope) if code else ()


def statements(code: Code, scope: Scope, keep_names: bool = False) -> CheckedCode:
    """With `keep_names`, the `let` names are kept for the code that runs next."""
    parameters = tuple(scope.variables.values())
    scope.may_return = not keep_names
    body = block(code, scope)
    keeps = tuple(scope.variables.values()) if keep_names else None
    return CheckedCode(parameters, body, keeps, scope.summary)


def signature(roles: tuple[Role, ...], scope: Scope) -> Signature:
    """Adds the roles to `scope`. Each role's `default` and lists see the roles before it."""
    made = Signature(tuple(s.Variable(r.id, r.type, r.span, optional=r.optional) for r in roles))
    for role, variable in zip(roles, made.variables, strict=True):
        if role.default:
            inner = scope.inner(pure="a default")
            made.defaults[variable] = expression(role.default, inner, role.type, role.id).expression
        for key, code, lists in (
            ("from", role.options, made.options),
            ("shortlist", role.shortlist, made.shortlists),
        ):
            if code:
                inner = scope.apart(scope.variables.values(), pure=key)
                listed = expression(code, inner, list_of(role.type), key)
                lists[variable] = listed.expression
                made.summary += listed.summary
        scope.variables[role.id] = variable
    made.summary += scope.summary
    return made
