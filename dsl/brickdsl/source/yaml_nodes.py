"""The nodes of a parsed YAML file. A scalar stays text until the schema gives it a type."""

from __future__ import annotations

from dataclasses import dataclass, field

from brickdsl.diagnostics import Diagnostic, Source, Span

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})


@dataclass(slots=True, eq=False)
class YamlNode:
    span: Span


@dataclass(slots=True, eq=False)
class Scalar(YamlNode):
    text: str
    # Written with no quotes and no `|`.
    plain: bool = True

    @property
    def empty(self) -> bool:
        return self.plain and self.text in _NULLS


@dataclass(slots=True, eq=False)
class Sequence(YamlNode):
    items: list[YamlNode]


@dataclass(slots=True, eq=False)
class Mapping(YamlNode):
    values: dict[str, YamlNode] = field(default_factory=dict)
    keys: dict[str, Span] = field(default_factory=dict)

    def put(self, key: str, span: Span, value: YamlNode) -> None:
        self.values[key] = value
        self.keys[key] = span


@dataclass(slots=True, eq=False)
class Unreadable(YamlNode):
    """Stands where something could not be read. The fault has been reported."""


@dataclass(eq=False)
class YamlFile:
    """A file's documents. A file that is not `whole` could not be read, and has none."""

    source: Source
    documents: list[YamlNode] = field(default_factory=list)
    faults: list[Diagnostic] = field(default_factory=list)
    # How many nodes it has.
    size: int = 0
    whole: bool = True


def is_empty(node: YamlNode) -> bool:
    return isinstance(node, Scalar) and node.empty


def is_bracketed(node: YamlNode) -> bool:
    """Whether a list or mapping is written in `[ ]` or `{ }`."""
    source, start, _ = node.span
    return not isinstance(node, Scalar) and source.text.startswith(("[", "{"), start)


def scalars(node: YamlNode | None) -> list[Scalar]:
    """The members of a list of text, which may be written as its one member."""
    items = node.items if isinstance(node, Sequence) else [node]
    return [item for item in items if isinstance(item, Scalar) and not item.empty]
