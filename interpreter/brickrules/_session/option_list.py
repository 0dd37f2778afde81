"""A choice as a person sees it: a few lines, with the computer's pick first."""

from __future__ import annotations

import itertools
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from brickdsl.declarations import Declarations
from brickdsl.values import Point
from brickrules._runtime.choices import Choice, Move
from brickrules._runtime.things import Thing, holders
from brickrules._runtime.value_text import words
from brickrules._session.option_points import chosen_point, split_point
from brickrules._session.views import ViewBuilder

_LINES = 8
_MOST_LINES = 12
_HINT_LENGTH = 50


@dataclass(frozen=True)
class MenuLine:
    """`place` is among the choice's options. `hint` tells it from others with the same label.

    A line such as `move to …` stands for many options. It has their `points`, each with its place.
    """

    place: int
    label: str
    hint: str = ""
    points: tuple[tuple[Point, int], ...] = field(default=(), compare=False)

    def at(self, point: Point) -> MenuLine | None:
        """The line for one of its points."""
        place = dict(self.points).get(point)
        label = self.label.replace("…", str(point)) if "…" in self.label else str(point)
        return None if place is None else MenuLine(place, label)

    def __str__(self) -> str:
        return f"{self.label} ({self.hint})" if self.hint else self.label


@dataclass(frozen=True)
class Menu:
    """The first `short` options are shown at once. Options that cannot be told apart are one."""

    options: list[MenuLine]
    short: int

    def matching(self, typed: str) -> list[MenuLine]:
        """By number, or by words of the label. If several share a label, the best scored."""
        if self.are_numbers and typed[:1].lower() != "n":
            return self.named(typed)
        rest, point = split_point(typed)
        if point and not self.named(typed):
            areas = self.areas_matching(rest)
            if found := [line for area in areas if (line := area.at(point))]:
                # A point alone means the marked line.
                return found[:1] if not rest and areas[0].at(point) else found
        if re.fullmatch(r"[0-9]{1,9}", typed):
            return self.options[int(typed) - 1 : int(typed)] if int(typed) else []
        found = self.named(typed)
        # `move` means the line of points, even if other labels have that word too.
        found = found or [
            a for a in self.areas_matching(typed) if a.label.startswith(typed.lower())
        ]
        found = found or [option for option in self.options if fits(typed, option.label)]
        if len({option.label for option in found}) == 1:
            return found[:1]
        return found or [option for option in self.options if fits(typed, str(option))]

    def areas_matching(self, typed: str) -> list[MenuLine]:
        """The lines of points that have this number or these words. With no words, all of them."""
        return [
            line
            for number, line in enumerate(self.options, 1)
            if line.points and (typed in ("", str(number)) or fits(typed, line.label))
        ]

    def named(self, typed: str) -> list[MenuLine]:
        return [option for option in self.options if option.label.casefold() == typed.casefold()]

    @property
    def are_numbers(self) -> bool:
        """Whether every option is a number. If so, typing 3 picks 3 and not the third line."""
        labels = [option.label for option in self.options if option.label != "none"]
        return all(re.fullmatch(r"-?[0-9]+(\.[0-9]+|/[1-9][0-9]*)?", label) for label in labels)


def menu_of(choice: Choice, viewer: ViewBuilder, decls: Declarations) -> Menu:
    best, scores = choice.best(), choice.scores
    considered = sorted(range(len(scores)), key=lambda place: (place != best, -scores[place]))
    areas = _areas(choice)
    in_an_area = {place for area in areas for _, place in area.points} - {best}
    namesakes: dict[str, list[int]] = {}
    for place in [*considered, *range(len(scores), len(choice.options))]:
        if place not in in_an_area:
            namesakes.setdefault(choice.label(choice.options[place]), []).append(place)
    groups = [_with_hints(label, places, choice, viewer) for label, places in namesakes.items()]
    firsts = [group[0] for group in groups]

    def is_worth_a_line(option: MenuLine) -> bool:
        """Moves that the computer passes over wait behind `more`, unless they are for people."""
        if option.place < len(scores):
            return True
        consider = decls.actions[choice.options[option.place].action].consider
        return not areas and consider is not None and consider.text.strip() == "false"

    # Every sort of move gets a line before any gets a second. With points to pick from, the moves
    # that the computer passes over are mostly other ways to reach them.
    sorts: dict[object, MenuLine] = {}
    for option in filter(is_worth_a_line, firsts) if areas else firsts:
        sorts.setdefault(_sort_of(choice.options[option.place]), option)
    for area in areas:
        sorts.setdefault((_sort_of(choice.options[area.place]), "area"), area)
    wanted = list(dict.fromkeys([*sorts.values(), *filter(is_worth_a_line, firsts), *areas]))
    room = len(wanted) if len(wanted) <= _LINES + 1 else min(max(_LINES, len(sorts)), _MOST_LINES)
    shown = set(wanted[:room])
    options = sorted([*firsts, *areas], key=lambda option: option not in shown)
    menu = Menu(options + [option for group in groups for option in group[1:]], room)
    return Menu(menu.options, len(menu.options)) if menu.are_numbers else menu


def _areas(choice: Choice) -> list[MenuLine]:
    """A line for each set of options that differ only in their point, the shortest label first."""
    alike: dict[Any, dict[Point, int]] = {}
    for place, option in enumerate(choice.options):
        if point := chosen_point(choice, option):
            rest = None
            if isinstance(option, Move):
                rest = option.action, *[value for value in option.arguments if value is not point]
            alike.setdefault(rest, {}).setdefault(point, place)
    areas = []
    for rest, places in alike.items():
        if len(places) > (1 if rest else _LINES):
            point, place = next(iter(places.items()))
            label, found = re.subn(
                rf"\b{re.escape(str(point))}\b", "…", choice.label(choice.options[place])
            )
            label = "another point" if rest is None else label if found else f"{label} …"
            areas.append(MenuLine(place, label, points=tuple(places.items())))
    return sorted(areas, key=lambda area: len(area.label))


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


def _with_hints(
    label: str, places: list[int], choice: Choice, viewer: ViewBuilder
) -> list[MenuLine]:
    """Gives options that share a label the shortest hints that differ. Identical ones merge."""
    if len(places) == 1:
        return [MenuLine(places[0], label)]
    distinct: dict[tuple[str, ...], int] = {}
    for place in places:
        distinct.setdefault(tuple(_facts(choice.options[place], viewer)), place)
    hints: list[tuple[str, ...]] = [()] * len(distinct)
    for column in itertools.zip_longest(*distinct, fillvalue=""):
        longer = [(*hint, fact) for hint, fact in zip(hints, column, strict=True)]
        hints = longer if len(set(longer)) > len(set(hints)) else hints
    return [
        MenuLine(place, label, textwrap.shorten(", ".join(filter(None, hint)), _HINT_LENGTH))
        for place, hint in zip(distinct.values(), hints, strict=True)
    ]


def _facts(value: Any, viewer: ViewBuilder) -> Iterator[str]:
    """All that could tell an option from its namesake, the most telling first."""
    if isinstance(value, Move) or type(value) is tuple:
        yield from (fact for member in value for fact in _facts(member, viewer))
    elif isinstance(value, Thing) and not value.prototype.is_side:
        figure, outer = viewer.figure(value), holders(value)
        yield from (figure.name, f"at {value.at}" if value.at else "", figure.status)
        yield f"with {_items_text(value, viewer)}" if value.items else ""
        yield from (f"of {one.name}" if one else "" for one in (value.bearer, value.side))
        yield " ".join(f"on {one.name}" for one in outer if not one.prototype.is_side)
        yield f"among {_items_text(outer[0], viewer)}" if outer else ""
    else:
        yield words(value)


def _items_text(thing: Thing, viewer: ViewBuilder) -> str:
    return " + ".join(sorted(item.recipe for item in viewer.figure(thing).items))
