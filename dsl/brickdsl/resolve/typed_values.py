"""Values of a declared type, from a file or the command line."""

from __future__ import annotations

from typing import Any

from brickdsl.code import Code
from brickdsl.declarations import Attribute, Ref
from brickdsl.diagnostics import RulesError, Span, refusal
from brickdsl.dice_pools import Handful
from brickdsl.resolve.context import ResolveContext
from brickdsl.resolve.list_edits import members
from brickdsl.resolve.named_dice import read_dice_notation
from brickdsl.schema.constraints import check_bounds
from brickdsl.schema.decoder import split
from brickdsl.schema.literals import read_literal
from brickdsl.schema.records import Edit
from brickdsl.schema.schema_builders import Schema
from brickdsl.source.yaml_nodes import Mapping, Scalar, Sequence, Unreadable, YamlNode, scalars
from brickdsl.types import Type


def read_value(
    code: Code,
    type: Type,
    schema: Schema | None = None,
    what: str = "this value",
    dice: dict[str, Handful] | None = None,
) -> Any:
    """A value typed on one line; a list has commas. Raises `RulesError`, naming it `what`."""
    text = code.text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" and text[0] not in text[1:-1]:
        text = text[1:-1]
    value = _read(Scalar(code.span, text, plain=False), type, what, dice or {})
    check_bounds(value, schema or {}, code.span, what)
    return value


def value_of(
    context: ResolveContext, node: YamlNode, attribute: Attribute, inherited: Any = None
) -> Any:
    """The node as a value of the attribute, or None once the fault is reported."""
    if isinstance(node, Unreadable) or attribute.type.base == "unknown":
        return None
    if attribute.type.base == "dice" and isinstance(node, Scalar):
        # A die that is faulty or removed is reported as any other name is.
        names = [
            word for word in node.text.split() if word in context.removed or context.is_broken(word)
        ]
        if names and not context.find(Ref(names[0], node.span), "die", context.dice):
            return None
    try:
        if isinstance(node, Edit) and attribute.type.base == "list":
            if attribute.type.depth > 1:
                message = f"add and remove cannot change {attribute.id}, a list of lists"
                raise refusal(message, node.span, "write the whole list", code="wrong-shape")
            before = scalars(as_node(inherited or (), node.span))
            node = Sequence(node.span, list(members(context, node, before)))
        value = _read(node, attribute.type, attribute.id, context.dice)
        check_bounds(value, attribute.schema, node.span, attribute.id)
    except RulesError as error:
        context.refuse(error)
        return None
    return value


def as_node(value: Any, span: Span) -> YamlNode:
    """An inherited value, as if it had been written at `span`."""
    if type(value) is tuple:
        return Sequence(span, [as_node(member, span) for member in value])
    return Scalar(span, str(value), plain=False)


def _read(node: YamlNode, wanted: Type, what: str, dice: dict[str, Handful]) -> Any:
    if isinstance(node, Scalar) and node.empty:
        if wanted.base in ("thing", "point"):
            return None
        if wanted.base == "list":
            return ()
        raise refusal(
            f"{what} needs a value",
            node.span,
            f"write {wanted} after the colon",
            code="missing-value",
        )
    if wanted.base == "list" and isinstance(node, Scalar | Sequence):
        items = node.items if isinstance(node, Sequence) else _pieces(node, wanted.depth)
        return tuple(_read(item, wanted.member, f"each member of {what}", dice) for item in items)
    if isinstance(node, Scalar):
        found = read_dice_notation(node.text, node.span, dice) if wanted.base == "dice" else None
        if found is not None:
            return found
        return read_literal(node.text, wanted, node.span, what)
    shape = "names and values" if isinstance(node, Mapping) else "a list"
    mend = "text that holds brackets or a colon needs quotes" if wanted.base == "text" else ""
    raise refusal(f"{what} must be {wanted}, not {shape}", node.span, mend, code="wrong-type")


def _pieces(node: Scalar, depth: int) -> list[Scalar]:
    text = node.text.strip()
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    if depth > 1 and "[" in node.text:
        inner = text if text.lstrip().startswith("[") else f"[{text}]"
        return [Scalar(node.span, piece, plain=False) for piece in _bracketed(inner)]
    return split(Scalar(node.span, text), r"[^,\s](?:[^,]*[^,\s])?")


def _bracketed(text: str) -> list[str]:
    """Splits at the commas that are outside all brackets."""
    pieces, depth = [""], 0
    for character in text:
        depth += (character == "[") - (character == "]")
        if character == "," and not depth:
            pieces.append("")
        else:
            pieces[-1] += character
    return pieces


def empty_value(type: Type) -> Any:
    """The starting value of state that has no default."""
    if type.choices:
        return type.choices[0]
    return {"number": 0, "dice": 0, "boolean": False, "text": "", "list": ()}.get(type.base)
