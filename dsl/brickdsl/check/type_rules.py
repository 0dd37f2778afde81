"""Which typed expressions may stand where, and the types that arithmetic gives."""

from __future__ import annotations

from brickdsl.check.scope import Scope
from brickdsl.diagnostics import suggest
from brickdsl.syntax import tree as s
from brickdsl.syntax.parser import placed
from brickdsl.types import DICE, NUMBER, POINT, UNKNOWN, Type, either, list_of


def fit(node: s.Expression, wanted: Type, scope: Scope, what: str) -> s.Expression:
    """Reports a node that `what` cannot take. Where a point is wanted, a thing `x` is `x.at`."""
    found = node.type
    if (wanted.base, found.base) == ("point", "thing"):
        scope.use("state", "at", node)
        return placed(s.FieldAccess(node, placed(s.Word("at"), node)), node).copy(type=POINT)
    never_none = found.base == "none" and wanted.base in ("boolean", "list")
    if never_none or not wanted.accepts(found):
        needed = "a thing" if wanted == scope.any_thing() else str(wanted)
        mend = _MENDS.get((wanted.base, found.base), f"write {needed} here")
        if what in ("max", "min") and found.base == "dice":
            end = "highest" if what == "max" else "lowest"
            mend = f"write 2d6 keep {end} or (d8 + d6) keep {end}; or in a step, put roll before it"
        scope.error(
            "wrong-type", f"{what} needs {needed}, but {brief(node)} is {found}", node, mend
        )
    check_enum_text(node, wanted, scope)
    return node


def arithmetic_type(left: s.Expression, operator: str, right: s.Expression, scope: Scope) -> Type:
    one, other = left.type, right.type
    if "unknown" in (one.base, other.base):
        return UNKNOWN
    if operator in "+-" and one.base == other.base == "list":
        if {one.member.base, other.member.base} == {"thing", "point"} and operator == "+":
            return list_of(UNKNOWN)
        joined = either(one, other)
        if joined is None:
            return scope.error(
                "wrong-type", f"this mixes {one} with {other}", right, "use lists of one sort"
            )
        return joined if operator == "+" else one
    for operand in (left, right):
        if operand.type.base not in ("number", "dice"):
            mend = {
                "text": 'join text like this: "{a} and {b}"',
                "boolean": "write (1 if condition else 0)",
            }.get(operand.type.base, "use a number")
            if "list" in (one.base, other.base):
                mend = "put one value in [ ] to join it to a list, or use sum(list) or count(list)"
            message = f"{operator} needs numbers, but {brief(operand)} is {operand.type}"
            return scope.error("wrong-type", message, operand, mend)
    return DICE if "dice" in (one.base, other.base) else NUMBER


def check_enum_text(node: s.Expression, wanted: Type, scope: Scope) -> None:
    """Where an enum is wanted, literal text must be one of its values."""
    match node:
        case s.Template([str() as text]) if wanted.choices and text not in wanted.choices:
            scope.error(
                "unknown-choice", f'"{text}" is not {wanted}', node, suggest(text, wanted.choices)
            )
        case s.Conditional():
            check_enum_text(node.value, wanted, scope)
            check_enum_text(node.otherwise, wanted, scope)
        case s.ListOf():
            for member in node.members:
                check_enum_text(member, wanted.member, scope)


_MENDS = {
    ("number", "dice"): "in a step, put roll before it; or use average(dice)",
    ("number", "list"): "use sum(list) or count(list)",
    ("number", "boolean"): "write (1 if condition else 0)",
    ("boolean", "number"): "compare it: x > 0",
    ("boolean", "thing"): "write x is not none",
    ("boolean", "list"): "use any(list), or count(list) > 0",
    ("thing", "point"): "for what stands on some points, write things-in(points)",
    ("thing", "list"): "use first(list), or go through it with for",
}


def brief(node: s.Node) -> str:
    """How a message refers to the node."""
    return node.written if len(node.written) <= 40 else "this"
