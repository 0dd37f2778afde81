"""Types as they are written, and the declarations of fields, state and settings."""

from __future__ import annotations

import re

from brickdsl import limits, types
from brickdsl.code import Code
from brickdsl.declarations import GAME, Attribute, Ref
from brickdsl.diagnostics import RulesError, Span
from brickdsl.dice_pools import Handful
from brickdsl.resolve.context import ResolveContext
from brickdsl.resolve.list_edits import members, unwind
from brickdsl.resolve.named_dice import is_dice_notation
from brickdsl.resolve.typed_values import as_node, empty_value, value_of
from brickdsl.resolve.valid_names import TYPE_WORDS
from brickdsl.schema.file_format import BOUNDS, LIST_BOUNDS
from brickdsl.schema.literals import read_literal, type_of
from brickdsl.schema.records import Edit, Record
from brickdsl.schema.schema_builders import Schema
from brickdsl.source.yaml_nodes import Scalar, Sequence, YamlNode, is_empty, scalars
from brickdsl.types import Type

_PLAIN: dict[str, tuple[Type, str]] = {
    "number": (types.NUMBER, "number"),
    "integer": (types.NUMBER, "integer"),
    "boolean": (types.BOOLEAN, "boolean"),
    "text": (types.TEXT, "string"),
    "string": (types.TEXT, "string"),
    "dice": (types.DICE, ""),
    "point": (types.POINT, ""),
}
_LIST = re.compile(r"list of\s+")


class AttributeResolver:
    def __init__(self, context: ResolveContext, lineages: dict[str, tuple[str, ...]]) -> None:
        self.context = context
        # Each kind, with those that are like it.
        families: dict[str, set[str]] = {kind: set() for kind in lineages}
        for kind, lineage in lineages.items():
            for ancestor in lineage:
                families[ancestor].add(kind)
        self.families = {kind: frozenset(family) for kind, family in families.items()}
        self.families["thing"] = frozenset(lineages) - {GAME, *context.scenario_kinds.values()}
        self._type_names = {*TYPE_WORDS, *self.families}

    def type(self, code: Code) -> tuple[Type, Schema]:
        """The type, and as much of it as JSON Schema can say."""
        text = " ".join(code.text.lower().split())
        depth = 0
        while (found := _LIST.match(text)) and depth < limits.LIST_DEPTH:
            text, depth = text[found.end() :], depth + 1
        type, schema = self._single(text, code)
        for _ in range(depth):
            type, schema = types.list_of(type), {"type": "array", "items": schema}
        return type, schema

    def _single(self, text: str, code: Code) -> tuple[Type, Schema]:
        if text in _PLAIN and text not in self.families:
            type, name = _PLAIN[text]
            return type, {"type": name} if name else {}
        kinds: frozenset[str] = frozenset()
        for name in text.split(" or "):
            if name not in self.families:
                at = code.text.rfind(name)
                span = code.locate(at, at + len(name)) if at >= 0 else code.span
                if name in _PLAIN:
                    mend = "dice also takes a plain number"
                    self.context.report.error(
                        "only kinds can be joined with or", span, mend, code="bad-type"
                    )
                elif name in ("list", "array"):
                    mend = "write list of, then the type of its members"
                    self.context.report.error(
                        "a list must say what it holds", span, mend, code="bad-type"
                    )
                else:
                    self.context.find(Ref(name, span), "type", self._type_names)
                return types.UNKNOWN, {}
            kinds |= self.families[name]
        return types.thing_of(kinds), {}

    def names_a_type(self, node: YamlNode | None) -> bool:
        if not isinstance(node, Scalar) or not node.plain:
            return False
        text = node.text.removeprefix("optional ")
        return text.startswith("list of ") or set(text.split(" or ")) <= self._type_names

    def declare(
        self,
        id: str,
        span: Span,
        body: Record,
        inherited: Attribute | None = None,
        first: YamlNode | None = None,
        may_hold_things: bool = False,
    ) -> Attribute:
        """`first` is a value that fixes the type where none is declared."""
        default, written = body.values.get("default"), body.code("type")
        sample = first or default
        is_untyped = not (written or inherited or "enum" in body.values)
        if is_untyped and isinstance(sample, Scalar) and self.names_a_type(sample):
            # `prey: creature` gives a type, not a starting value.
            written = Code(sample.text, sample.span)
            default = None if default is sample else default
        if inherited and not written:
            type, schema = self._narrowed(body, inherited.type, inherited.schema)
        else:
            type, schema = self._narrowed(body, *self._declared(id, span, body, written, sample))
        may_hold_things |= body.noun == "state"
        if not may_hold_things and _innermost(type).base in ("thing", "point"):
            mend = "use state for that, and set it in a step"
            self.context.report.error(
                f"a {body.noun} cannot hold {_innermost(type)}", span, mend, code="bad-type"
            )
            type = types.UNKNOWN
        attribute = Attribute(**self.context.heading(id, span, body), type=type, schema=schema)
        attribute.text = attribute.text or body.text("description")
        attribute.quiet = body.literal("quiet", bool(inherited and inherited.quiet))
        if inherited:
            attribute.text = attribute.text or inherited.text
            attribute.title = body.text("title") or inherited.title
            attribute.default = inherited.default
            if default is None and schema != inherited.schema and inherited.default is not None:
                # The default that it inherits must meet its own bounds too.
                default = as_node(inherited.default, span)
        self._set_default(attribute, default, body.noun)
        return attribute

    def _set_default(self, attribute: Attribute, node: YamlNode | None, noun: str) -> None:
        if node is not None:
            attribute.default = value_of(self.context, node, attribute, attribute.default)
        elif noun == "field":
            return
        elif noun == "setting" and attribute.type.base in ("number", "dice", "text"):
            message = f"the setting {attribute.id} has no default"
            self.context.report.error(
                message, attribute.span, "add default: and a value", code="missing-default"
            )
        if attribute.default is None:
            attribute.default = empty_value(attribute.type)

    def _narrowed(self, body: Record, type: Type, schema: Schema) -> tuple[Type, Schema]:
        """Adds the declaration's bounds and choices to the type, or to a list's member type."""
        if type.base != "list":
            for key in body.values.keys() & {*LIST_BOUNDS, "items"}:
                self._report_useless_key(body, key, type)
            return self._bounded(body, type, schema)
        member, items = self._bounded(body.table("items"), type.member, schema.get("items", {}))
        member, items = self._bounded(body, member, items)
        bounds = {key: body.literal(key) for key in LIST_BOUNDS if body.literal(key) is not None}
        return types.list_of(member), schema | bounds | {"type": "array", "items": items}

    def _declared(
        self, id: str, span: Span, body: Record, written: Code | None, sample: YamlNode | None
    ) -> tuple[Type, Schema]:
        if "items" in body.values and (not written or written.text in ("array", "list")):
            items = body.table("items")
            member, schema = self._declared(id, span, items, items.code("type"), None)
            return types.list_of(member), {"type": "array", "items": schema}
        if written:
            return self.type(Code(written.text.removeprefix("optional "), written.span))
        base, edits = unwind(body.values.get("enum"))
        choices = [*scalars(base), *(one for edit in edits for one in edit.add)]
        if choices:
            numeric = all(_guess(choice, {}) == types.NUMBER for choice in choices)
            return (types.NUMBER if numeric else types.TEXT), {}
        if (type := _guess(sample, self.context.dice)) is not None:
            return type, {"type": "array"} if type.base == "list" else {}
        if not body.faulty:
            mend = (
                f"write {id}: {{type: ...}}, with number, text, a kind, list of number or the like"
            )
            self.context.report.error(
                f"there is no telling what type {id} has", span, mend, code="missing-type"
            )
        return types.UNKNOWN, {}

    def _bounded(self, body: Record, type: Type, schema: Schema) -> tuple[Type, Schema]:
        schema = dict(schema)
        for key in BOUNDS:
            if (bound := body.literal(key)) is None:
                continue
            if type.base in (("text",) if key.endswith("Length") else ("number", "dice")):
                schema[key] = bound
            else:
                self._report_useless_key(body, key, type)
        if "enum" not in body.values:
            return type, schema
        if type.base not in ("text", "number"):
            self._report_useless_key(body, "enum", type)
            return type, schema
        node = body.values["enum"]
        choices = members(self.context, node, [Scalar(node.span, old) for old in type.choices])
        if not choices:
            self.context.report.error(
                "enum lists no values", node.span, "write them as [a, b]", code="missing-value"
            )
        try:
            plain = type._replace(choices=())
            values = dict.fromkeys(
                read_literal(c.text, plain, c.span, "each choice") for c in choices
            )
        except RulesError as error:
            self.context.refuse(error)
            return types.UNKNOWN, {}
        schema["enum"] = list(values)
        return (type._replace(choices=tuple(values)) if type.base == "text" else type), schema

    def _report_useless_key(self, body: Record, key: str, type: Type) -> None:
        if type.base != "unknown":
            mend = "take it out, or change the type"
            self.context.report.error(
                f"{key} has no meaning for {type}",
                body.keys[key],
                mend,
                code="keyword-does-not-fit",
            )


def _guess(sample: YamlNode | None, dice: dict[str, Handful]) -> Type | None:
    if isinstance(sample, Edit):
        sample = unwind(sample)[0]
    if isinstance(sample, Sequence):
        sorts = {_guess(item, dice) for item in sample.items}
        if sorts == {types.DICE, types.NUMBER}:
            sorts = {types.DICE}
        member = sorts.pop() if len(sorts) == 1 else None
        return member and types.list_of(member)
    if (
        not isinstance(sample, Scalar)
        or is_empty(sample)
        or (sample.plain and sample.text == "none")
    ):
        return None
    # Quotes make text of "no", but "5" is a number wherever it stands.
    found = types.DICE if is_dice_notation(sample.text, dice) else type_of(sample.text)
    return found if sample.plain or found != types.BOOLEAN else types.TEXT


def _innermost(type: Type) -> Type:
    return _innermost(type.member) if type.base == "list" else type


def same_sort(one: Type, other: Type) -> bool:
    return one.accepts(other) and other.accepts(one)
