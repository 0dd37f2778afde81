"""The answers in a saved game. A choice is stored by name, never by its place in a menu."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from brickdsl import limits
from brickdsl.values import Pool
from brickrules._runtime.choices import Choice, Move
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import as_json

_PLAYERS = {False: "computer", True: "person"}
_NAME, _NUMBER = re.compile(r"^.*(?=#[0-9]+$)"), re.compile(r"#[0-9]+$")


@dataclass(frozen=True)
class RollAnswer:
    """`pool` is the dice in words, and `faces` what each showed."""

    pool: str
    faces: tuple[int | str, ...]
    by_person: bool = False

    def __str__(self) -> str:
        return f"{self.pool} rolls {', '.join(map(str, self.faces))}"

    def to_json(self) -> dict[str, Any]:
        return {"roll": self.pool, "faces": list(self.faces), "by": _PLAYERS[self.by_person]}


@dataclass(frozen=True)
class ChoiceAnswer:
    """`option` says what was chosen. `chooser` and `label` are there for people to read."""

    option: Any
    chooser: str
    label: str
    by_person: bool = False

    def __str__(self) -> str:
        return f"{self.chooser} chooses: {self.label}"

    def to_json(self) -> dict[str, Any]:
        words = {"chooser": self.chooser, "label": self.label}
        return {"choose": self.option, **words, "by": _PLAYERS[self.by_person]}

    def place_in(self, choice: Choice) -> int | None:
        """Finds the option. A thing matches by name and number, or else by just one of them."""
        for place, option in enumerate(choice.shortlist):
            if write_option(option) == self.option:
                return place
        written = [write_option(option) for option in choice.options]
        if self.option in written:
            return written.index(self.option)
        for dropped in (_NUMBER, _NAME):
            wanted = _without(dropped, self.option)
            alike = [n for n, option in enumerate(written) if _without(dropped, option) == wanted]
            if len(alike) == 1:
                return alike[0]
        return None


@dataclass(frozen=True)
class GameMasterStep:
    """A step that the game master typed."""

    step: str
    by_person: bool = field(default=True, init=False)

    def __str__(self) -> str:
        return f"the game master's step {self.step}"

    def to_json(self) -> dict[str, Any]:
        return {"step": self.step}


Answer: TypeAlias = RollAnswer | ChoiceAnswer | GameMasterStep


def write_option(option: Any) -> Any:
    if isinstance(option, Thing):
        return f"{option.name}#{option.serial}"
    if isinstance(option, Move):
        return [option.action, *map(write_option, option.arguments)]
    return [*map(write_option, option)] if type(option) is tuple else as_json(option)


def read_answer(data: object) -> Answer | None:
    """Reads one line of a saved game. None if it is not an answer, or is an impossible one."""
    match data:
        case {"roll": str(dice), "faces": [*faces], "by": by}:
            size = re.fullmatch(r"([0-9]{0,9})d([0-9]{1,9})", dice)
            pool = Pool(int(size[1] or 1), int(size[2])) if size else None
            # Only the ruleset knows the faces of its own dice, so those are checked in play.
            if sides_of(pool, faces) if pool else all(type(face) in (int, str) for face in faces):
                return RollAnswer(str(pool or dice), tuple(faces), by == "person")
        case {"choose": option, "chooser": str(chooser), "label": str(label), "by": by}:
            return ChoiceAnswer(option, chooser, label, by == "person")
        case {"step": str(step)}:
            return GameMasterStep(step)
    return None


def sides_of(pool: Pool, faces: Sequence[object]) -> list[int] | None:
    """The side that shows each face. None unless the dice can fall in this way."""
    sides = [pool.side_showing(face) if type(face) in (int, str) else None for face in faces]
    return [*filter(None, sides)] if len(sides) == pool.count and all(sides) else None


def _without(part: re.Pattern[str], written: Any, depth: int = 0) -> Any:
    if isinstance(written, list) and depth < limits.EXPRESSION_DEPTH:
        return [_without(part, member, depth + 1) for member in written]
    return part.sub("", written) if isinstance(written, str) else written
