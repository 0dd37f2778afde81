"""The nodes that the decoder gives: validated, with short forms expanded and faults left out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from brickdsl.code import Code
from brickdsl.declarations import Layer, Ref
from brickdsl.source.yaml_nodes import Mapping, Scalar, Sequence, YamlNode


@dataclass(slots=True, eq=False)
class Literal(Scalar):
    value: Any = None


@dataclass(slots=True, eq=False)
class Cleared(YamlNode):
    """An explicit `null`, with which a patch takes a key away."""


@dataclass(slots=True, eq=False)
class Edit(YamlNode):
    """`add` and `remove`, on the list `onto` or else on the one that is inherited."""

    add: list[YamlNode]
    remove: list[YamlNode]
    unique: bool
    onto: YamlNode | None = None


@dataclass(slots=True, eq=False)
class Record(Mapping):
    """A declaration or a table of them. Each is a fresh copy, so patches may change it."""

    # What the format calls it, such as "rule"; nothing for a table.
    noun: str = ""
    # Something in it was refused and left out.
    faulty: bool = False
    changed_by: tuple[Layer, ...] = ()

    def copy(self) -> Record:
        """A copy that patches can change. It shares the scalars, which nothing changes."""
        values = self.values.copy()
        for key, node in values.items():
            if not isinstance(node, Scalar):
                values[key] = _copy(node)
        return Record(self.span, values, self.keys.copy(), self.noun, self.faulty, self.changed_by)

    def text(self, key: str) -> str:
        node = self.values.get(key)
        return node.text.strip() if isinstance(node, Scalar) else ""

    def code(self, key: str) -> Code | None:
        node = self.values.get(key)
        return Code(node.text, node.span) if isinstance(node, Scalar) else None

    def ref(self, key: str) -> Ref | None:
        node = self.values.get(key)
        return Ref(node.text.strip(), node.span) if isinstance(node, Scalar) else None

    def literal(self, key: str, otherwise: Any = None) -> Any:
        node = self.values.get(key)
        return node.value if isinstance(node, Literal) else otherwise

    def table(self, key: str) -> Record:
        node = self.values.get(key)
        return node if isinstance(node, Record) else Record(self.span)

    def records(self) -> list[tuple[str, Record]]:
        return [(key, node) for key, node in self.values.items() if isinstance(node, Record)]

    def codes(self) -> dict[str, Code]:
        return {key: code for key in self.values if (code := self.code(key))}


def _copy(node: YamlNode) -> YamlNode:
    if isinstance(node, Sequence):
        return Sequence(node.span, [n if isinstance(n, Scalar) else _copy(n) for n in node.items])
    if isinstance(node, Edit):
        return replace(node)
    return node.copy() if isinstance(node, Record) else node
