"""The language's types, and which of them accepts which."""

from __future__ import annotations

from typing import Literal, NamedTuple

from brickdsl.diagnostics import listing
from brickdsl.english import with_article

Base = Literal["number", "boolean", "text", "dice", "point", "thing", "list", "none", "unknown"]


class Type(NamedTuple):
    base: Base
    # For a thing: every kind that it may be, including the kinds that are `like` those named.
    kinds: frozenset[str] = frozenset()
    item: Type | None = None
    # For text from an `enum`: the only values that it takes.
    choices: tuple[str, ...] = ()
    # For a number: it is the face of a die, and may have symbols.
    is_face: bool = False

    @property
    def member(self) -> Type:
        return self.item or UNKNOWN

    @property
    def innermost(self) -> Type:
        return self.member.innermost if self.base == "list" else self

    @property
    def depth(self) -> int:
        """How many lists are inside one another."""
        return 1 + self.member.depth if self.base == "list" else 0

    def accepts(self, other: Type) -> bool:
        """Whether a value of type `other` may stand here. Things need only share a kind."""
        if "unknown" in (self.base, other.base) or other.base == "none":
            return True
        if self.base != other.base:
            return (self.base, other.base) == ("dice", "number")
        if self.base == "thing":
            return not self.kinds.isdisjoint(other.kinds)
        return self.base != "list" or self.member.accepts(other.member)

    def __str__(self) -> str:
        """As a message would put it after "is" or "needs": `a number`, `true or false`."""
        if self.base == "thing":
            return with_article(listing(sorted(self.kinds), "or", most=6) or "thing")
        if self.base == "list":
            known = self.member.base not in ("unknown", "none")
            return f"a list, each {self.member}" if known else "a list"
        if self.choices:
            return listing((f'"{choice}"' for choice in self.choices), "or")
        return _WORDS[self.base]


_WORDS = {
    "number": "a number",
    "boolean": "true or false",
    "text": "text",
    "dice": "dice",
    "point": "a point",
    "none": "none",
    "unknown": "anything",
}

NUMBER = Type("number")
FACE = Type("number", is_face=True)
BOOLEAN = Type("boolean")
TEXT = Type("text")
DICE = Type("dice")
POINT = Type("point")
NONE = Type("none")
# Stands in after an error, and fits everywhere, so that one fault is reported once.
UNKNOWN = Type("unknown")


def thing_of(kinds: frozenset[str]) -> Type:
    return Type("thing", kinds)


def list_of(item: Type) -> Type:
    return Type("list", item=item)


def either(one: Type, other: Type) -> Type | None:
    """The type that covers both, if there is one."""
    if "unknown" in (one.base, other.base):
        return UNKNOWN
    if one == other or other.base == "none":
        return one
    if one.base == "none":
        return other
    if one.base != other.base:
        return DICE if {one.base, other.base} == {"dice", "number"} else None
    if one.base == "list":
        item = either(one.member, other.member)
        return item and list_of(item)
    return Type(one.base, one.kinds | other.kinds)
