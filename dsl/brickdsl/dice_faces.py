"""The faces of dice that have symbols, and the tests that pick out faces, such as `5 or more`."""

from __future__ import annotations

import operator
import re
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from brickdsl.diagnostics import listing
from brickdsl.values import Pool


class SymbolFace(int):
    """A face with symbols. In arithmetic it is its number, or 0. It equals no plain number."""

    number: int | None
    symbols: tuple[str, ...]

    def __new__(cls, number: int | None, symbols: tuple[str, ...]) -> SymbolFace:
        face = super().__new__(cls, number or 0)
        face.number, face.symbols = number, tuple(sorted(symbols))
        return face

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.number, self.symbols

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SymbolFace) and self.__dict__ == other.__dict__

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.number, self.symbols))

    def __repr__(self) -> str:
        return "+".join([str(self.number)] * (self.number is not None) + [*self.symbols])


def symbols_on(face: object) -> tuple[str, ...]:
    return face.symbols if isinstance(face, SymbolFace) else ()


def face_order(face: int) -> tuple[int, tuple[str, ...], bool]:
    """Sorts faces from low to high. A symbol puts a face above the same number without one."""
    return int(face), symbols_on(face), getattr(face, "number", 0) is None


@dataclass(frozen=True, slots=True)
class NamedPool(Pool):
    """Some dice of one declared sort. Side `n` shows `faces[n - 1]`."""

    name: str
    faces: tuple[int, ...]

    def __str__(self) -> str:
        return self.name if self.count == 1 else f"{self.count} {self.name}"

    def face(self, side: int) -> int:
        return self.faces[side - 1]

    def label(self, side: int) -> int | str:
        face = self.faces[side - 1]
        return str(face) if isinstance(face, SymbolFace) else face

    def side_showing(self, label: object) -> int | None:
        wanted = sorted(str(label).lower().split("+"))
        sides = enumerate(self.faces, 1)
        return next((n for n, face in sides if sorted(str(face).split("+")) == wanted), None)

    def all_labels(self) -> str:
        return f"one of {listing(dict.fromkeys(map(str, self.faces)), 'or', most=20)}"


@dataclass(frozen=True, slots=True)
class ListDraw(Pool):
    """A roll on a list, as one die with a side for each member."""

    labels: tuple[int | str, ...]

    def __str__(self) -> str:
        return f"a list of {self.sides}"

    def label(self, side: int) -> int | str:
        return self.labels[side - 1]

    def side_showing(self, label: object) -> int | None:
        """A member's label; or else its place, if no member is a number."""
        wanted, known = as_label(str(label)), [*map(str, self.labels)]
        if wanted in known:
            return known.index(wanted) + 1
        has_numbers = any(isinstance(one, int) for one in self.labels)
        return None if has_numbers else Pool.side_showing(self, label)

    def all_labels(self) -> str:
        return f"one of {listing(dict.fromkeys(map(str, self.labels)), 'or', most=20)}"


def as_label(text: str) -> str:
    """Text as one word, so that it can stand in a list of dice: `Red Ace` is `red-ace`."""
    return re.sub(r"[\s,]+", "-", text.strip().lower()) or "-"


def read_label(text: str) -> int | str:
    """A face as it was typed: a number, or else a word."""
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,9}", text) else text


_RELATIONS = {
    "==": (operator.eq, "{}"),
    ">=": (operator.ge, "{} or more"),
    "<=": (operator.le, "{} or less"),
}


class FaceTest(NamedTuple):
    """A comparison with a face's number, or `==` and a symbol."""

    relation: str
    value: int | str

    def __str__(self) -> str:
        return _RELATIONS[self.relation][1].format(self.value)


# A face fits if it passes any one of them.
FaceTests: TypeAlias = tuple[FaceTest, ...]


def matches(tests: FaceTests, face: int) -> int:
    """How often a face fits: once for its number, and once for each symbol on it."""
    number = getattr(face, "number", face)
    by_number = number is not None and any(
        _RELATIONS[relation][0](number, value)
        for relation, value in tests
        if not isinstance(value, str)
    )
    return by_number + sum(("==", symbol) in tests for symbol in symbols_on(face))
