"""The points of the board that an option is about, and points as a person types them."""

from __future__ import annotations

import re
from typing import Any

from brickdsl.values import Point
from brickrules._runtime.choices import Choice, Move
from brickrules._runtime.things import Thing

_TYPED = re.compile(r"(?<![\w-])([a-z]{1,2})([0-9]{1,4})(?![\w-])", re.IGNORECASE)


def point_of(value: Any) -> Point | None:
    """A point itself, or where a thing stands."""
    return value if isinstance(value, Point) else value.at if isinstance(value, Thing) else None


def chosen_point(choice: Choice, option: Any) -> Point | None:
    """The point that this option picks: itself, or the last of a move's open roles to be one."""
    return next((v for v in reversed(_open_values(choice, option)) if isinstance(v, Point)), None)


def point_to_click(choice: Choice, option: Any) -> Point | None:
    """The point that it picks, or else where the first thing that it picks stands."""
    places = filter(None, map(point_of, _open_values(choice, option)))
    return chosen_point(choice, option) or next(places, None)


def chosen_things(choice: Choice, option: Any) -> list[Thing]:
    return [value for value in _open_values(choice, option) if isinstance(value, Thing)]


def _open_values(choice: Choice, option: Any) -> tuple[Any, ...]:
    if choice.offer and isinstance(option, Move):
        return option.arguments[len(choice.offer.given) :]
    return (option,)


def split_point(typed: str) -> tuple[str, Point | None]:
    """`move h3` is the words `move` and the point h3. The last word that is a point counts."""
    found = [*_TYPED.finditer(typed)]
    if not found:
        return typed, None
    last = found[-1]
    rest = f"{typed[: last.start()]} {typed[last.end() :]}"
    return " ".join(rest.split()), Point.at(last[1], last[2])
