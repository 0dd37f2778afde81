"""A choice as a person sees it: a few lines, with the computer's pick first."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from brickrules._players.views import Viewer
from brickrules._runtime.choices import Choice, Move
from brickrules._runtime.things import Thing, holders
from brickrules._runtime.wording import words

_LINES = 8
_MOST_LINES = 12
_HINT_LENGTH = 44


@dataclass(frozen=True)
class Option:
    """`place` is among the choice's options. `hint` tells it from others with the same label."""

    place: int
    label: str
    hint: str = ""

    def __str__(self) -> str:
        return f"{self.label} ({self.hint})" if self.hint else self.label


@dataclass(frozen=True)
class Menu:
    """The first `short` options are shown at once. Options that cannot be told apart are one."""

    options: list[Option]
    short: int

    def matching(self, typed: str) -> list[Option]:
        """By number, or by words of the label. Of namesakes, the computer's pick will do."""
        if self.are_numbers and typed[:1].lower() != "n":
            return self.named(typed)
        if re.fullmatch(r"[0-9]{1,9}", typed):
            return self.options[int(typed) - 1 : int(typed)] if int(typed) else []
        found = self.named(typed)
        found = found or [option for option in self.options if fits(typed, option.label)]
        if len({option.label for option in found}) == 1:
            return found[:1]
        return found or [option for option in self.options if fits(typed, str(option))]

    def named(self, typed: str) -> list[Option]:
        return [option for option in self.options if option.label.casefold() == typed.casefold()]

    @property
    def are_numbers(self) -> bool:
        """Then a number that is typed means itself, not a line."""
        labels = [option.label for option in self.options if option.label != "none"]
        return all(re.fullmatch(r"-?[0-9]+(\.[0-9]+|/[1-9][0-9]*)?", label) for label in labels)


def menu_of(choice: Choice, viewer: Viewer) -> Menu:
    best, scores = choice.best(), choice.scores
    namesakes: dict[str, list[int]] = {}
    for place in sorted(range(len(scores)), key=lambda place: (place != best, -scores[place])):
        namesakes.setdefault(choice.label(choice.options[place]), []).append(place)
    groups = [_told_apart(label, places, choice, viewer) for label, places in namesakes.items()]
    firsts = [group[0] for group in groups]
    # Every sort of move gets a line before any gets a second.
    sorts: dict[object, Option] = {}
    for option in firsts:
        sorts.setdefault(_sort_of(choice.options[option.place]), option)
    wanted = list(dict.fromkeys([*sorts.values(), *firsts]))
    room = len(firsts) if len(firsts) <= _LINES + 1 else min(max(_LINES, len(sorts)), _MOST_LINES)
    shown = set(wanted[:room])
    options = sorted(firsts, key=lambda option: option not in shown)
    menu = Menu(options + [option for group in groups for option in group[1:]], room)
    return Menu(menu.options, len(menu.options)) if menu.are_numbers else menu


def fits(typed: str, label: str) -> bool:
    """Each typed word starts a word of the label. One with a digit must be the whole word."""
    known, wanted = words_in(label), words_in(typed)
    return bool(wanted) and all(
        word in known if word[-1].isdigit() else any(k.startswith(word) for k in known)
        for word in wanted
    )


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _sort_of(option: Any) -> object:
    return option.action if isinstance(option, Move) else option is None


def _told_apart(label: str, places: list[int], choice: Choice, viewer: Viewer) -> list[Option]:
    if len(places) == 1:
        return [Option(places[0], label)]
    options = [choice.options[place] for place in places]
    facts = [list(_facts(option, viewer)) for option in options]
    columns = [set(column) for column in itertools.zip_longest(*facts)]
    distinct: dict[tuple[str, ...], int] = {}
    for place, known in zip(places, facts, strict=True):
        distinct.setdefault(tuple(known), place)
    told = []
    for known_facts, place in distinct.items():
        own = [f for f, column in zip(known_facts, columns, strict=False) if f and len(column) > 1]
        hint = ", ".join(own[:2])
        hint = hint if len(hint) <= _HINT_LENGTH else hint[: _HINT_LENGTH - 3] + "..."
        told.append(Option(place, label, hint))
    return told


def _facts(option: Any, viewer: Viewer) -> Iterator[str]:
    """All that could tell an option from its namesake, the most telling first."""
    for value in option if isinstance(option, Move) else (option,):
        if type(value) is tuple:
            yield from (fact for member in value for fact in _facts(member, viewer))
        elif not isinstance(value, Thing):
            yield words(value)
        elif not value.mold.is_side:
            figure = viewer.figure(value)
            yield from (figure.name, f"at {value.at}" if value.at else "", figure.status)
            held = " + ".join(sorted(item.recipe for item in figure.items))
            yield held and f"with {held}"
            yield ", ".join(_surroundings(holder, viewer) for holder in holders(value))


def _surroundings(holder: Thing, viewer: Viewer) -> str:
    if holder.mold.is_side or holder.holder is None or holder.holder.mold.is_side:
        return f"of {holder.name}"
    held = sorted(item.recipe for item in viewer.figure(holder).items)
    return f"on {' + '.join([holder.name, *held])}"
