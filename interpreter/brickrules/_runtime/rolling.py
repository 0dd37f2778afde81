"""Rolls dice face by face, and keeps what became of each die."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from brickdsl.dice_faces import FaceTest, ListDraw, as_label, face_order, matches, symbols_on
from brickdsl.dice_pools import DiceGroup, Handful, apply_dice_word
from brickdsl.values import Amount, Number, Pool
from brickrules._runtime.library import whole
from brickrules._runtime.value_text import words

# Answers with the side, from 1 up, that each die of a pool lands on.
Roller = Callable[[Pool], Sequence[int]]


@dataclass(slots=True)
class RolledDie:
    # Its face, then one more for each time that it exploded.
    faces: list[int]
    rerolled_from: int | None = None
    dropped: bool = False

    @property
    def value(self) -> int:
        """One face for the whole die, with its explosions added up."""
        return self.faces[0] if len(self.faces) == 1 else sum(self.faces)

    def __str__(self) -> str:
        text = " exploding with ".join(map(str, self.faces[:2]))
        text = " and ".join([text, *map(str, self.faces[2:])])
        if self.rerolled_from is not None:
            text = f"{self.rerolled_from} rerolled as {text}"
        return f"{text} dropped" if self.dropped else text


def roll_handful(handful: Handful, roller: Roller) -> list[RolledDie]:
    """For each group in turn: all its dice, then all rerolls, then each wave of explosions."""
    dice = [die for group in handful.groups for die in _roll_group(group, roller)]
    if handful.drop_lowest or handful.drop_highest:
        ranked = sorted(dice, key=lambda die: die_order(handful, die.faces))
        for die in ranked[: handful.drop_lowest] + ranked[len(dice) - handful.drop_highest :]:
            die.dropped = True
    return dice


def die_order(handful: Handful, faces: Sequence[int]) -> tuple[Any, ...]:
    """Which dice are the lowest: by number, then by what they count for, then by their faces."""
    return sum(faces), sum(map(handful.score, faces)), [*map(face_order, faces)]


def _roll_group(group: DiceGroup, roller: Roller) -> list[RolledDie]:
    pool = group.pool

    def faces(count: int) -> list[int]:
        return [*map(pool.face, roller(pool.times(count)))] if count else []

    dice = [RolledDie([face]) for face in faces(pool.count)]
    again = [die for die in dice if matches(group.reroll, die.faces[0])] if group.reroll else []
    for die, face in zip(again, faces(len(again)), strict=True):
        die.rerolled_from, die.faces = die.faces[0], [face]
    again = dice if group.explode else []
    while again := [die for die in again if matches(group.explode, die.faces[-1])]:
        for die, face in zip(again, faces(len(again)), strict=True):
            die.faces.append(face)
    return dice


def total_of(handful: Handful, dice: Sequence[RolledDie]) -> int:
    return sum([handful.score(face) for die in dice if not die.dropped for face in die.faces])


def list_draw(members: Sequence[Any]) -> ListDraw:
    """Members that differ get labels that differ: a second card called jab is `jab-2`."""
    labels: dict[Any, int | str] = {}
    taken: dict[str, int] = {}
    for member in members:
        if member not in labels:
            label = name = as_label(words(member))
            while label in taken:
                taken[name] += 1
                label = f"{name}-{taken[name]}"
            taken[label] = 1
            labels[member] = member if type(member) is int else label
    return ListDraw(1, len(members), tuple([labels[member] for member in members]))


def face_tests(*pairs: tuple[str, Number | str]) -> tuple[FaceTest, ...]:
    return tuple(
        [FaceTest(sign, v if isinstance(v, str) else whole(v, "a face")) for sign, v in pairs]
    )


def dice_word(verb: str, dice: Amount, number: Number, tests: tuple[FaceTest, ...]) -> Amount:
    return apply_dice_word(verb, dice, whole(number, verb), tests)


def has_symbol(face: object, symbol: str) -> bool:
    return symbol in symbols_on(face)


class RollLog:
    """The faces that have come up during each open action that a rule asks about with `rolled`."""

    __slots__ = ("open",)

    def __init__(self) -> None:
        # For each action: the symbols that are asked about, or None for any face; and the faces.
        self.open: list[tuple[frozenset[str] | None, list[int]]] = []

    def during_action(self, symbols: frozenset[str] | None) -> RollLog:
        self.open.append((symbols, []))
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.open.pop()

    def wants(self, groups: Sequence[DiceGroup]) -> bool:
        """Whether any open action asks about a face that these dice have."""
        if any(wanted is None for wanted, _ in self.open):
            return True
        faces = [face for group in groups for face in getattr(group.pool, "faces", ())]
        return any(_is_wanted(face, wanted) for wanted, _ in self.open for face in faces)

    def add(self, dice: Sequence[RolledDie]) -> None:
        shown = [face for die in dice if not die.dropped for face in die.faces]
        for wanted, faces in self.open:
            faces += [face for face in shown if _is_wanted(face, wanted)]

    def count(self, tests: tuple[FaceTest, ...]) -> int:
        return sum([matches(tests, face) for face in self.open[-1][1]]) if self.open else 0

    def key(self) -> tuple[tuple[int, ...], ...]:
        return tuple([tuple(sorted(faces, key=face_order)) for _, faces in self.open])


def _is_wanted(face: int, symbols: frozenset[str] | None) -> bool:
    return symbols is None or not symbols.isdisjoint(symbols_on(face))
