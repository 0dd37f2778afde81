"""The types of the built-in functions."""

from __future__ import annotations

from typing import NamedTuple

from brickdsl.types import BOOLEAN, DICE, NUMBER, POINT, TEXT, UNKNOWN, Type, list_of, thing_of

ANY_LIST = list_of(UNKNOWN)
# Stand-ins that the checker reads by identity, since no one type says what they take or give.
PLACES = list_of(UNKNOWN)
NUMBERS = Type("unknown")
THINGS = list_of(thing_of(frozenset()))
MEMBER = Type("unknown")
SAME_LIST = Type("unknown")


class Function(NamedTuple):
    usage: str
    takes: tuple[Type, ...]
    gives: Type
    optional: int = 0
    repeats: bool = False


_POINTS = list_of(POINT)

FUNCTIONS = {
    function.usage.partition("(")[0]: function
    for function in (
        Function("count(list)", (ANY_LIST,), NUMBER),
        Function("sum(list)", (list_of(DICE),), MEMBER),
        Function("any(list)", (list_of(BOOLEAN),), BOOLEAN),
        Function("all(list)", (list_of(BOOLEAN),), BOOLEAN),
        Function("min(a, b)", (NUMBERS,), NUMBER, repeats=True),
        Function("max(a, b)", (NUMBERS,), NUMBER, repeats=True),
        Function("first(list)", (ANY_LIST,), MEMBER),
        Function("last(list)", (ANY_LIST,), MEMBER),
        Function("take(list, n)", (ANY_LIST, NUMBER), SAME_LIST),
        Function("floor(n)", (NUMBER,), NUMBER),
        Function("ceil(n)", (NUMBER,), NUMBER),
        Function("abs(n)", (NUMBER,), NUMBER),
        Function("range(from, to)", (NUMBER, NUMBER), list_of(NUMBER), optional=1),
        Function("dice(n, sides)", (NUMBER, NUMBER), DICE),
        Function("average(dice)", (DICE,), NUMBER),
        Function('plural(n, "word")', (DICE, TEXT, TEXT), TEXT, optional=1),
        Function("point(x, y)", (NUMBER, NUMBER), POINT),
        Function("on-board(p)", (POINT,), BOOLEAN),
        Function("grid-distance(a, b)", (POINT, POINT), NUMBER),
        Function("walk-distance(a, b)", (POINT, POINT), NUMBER),
        Function("ruler-distance(a, b)", (POINT, POINT), NUMBER),
        Function("around(p, n)", (POINT, NUMBER), _POINTS),
        Function("ray(a, b, n)", (POINT, POINT, NUMBER), _POINTS),
        Function("things-at(p)", (POINT,), THINGS),
        Function("things-between(a, b)", (POINT, POINT), THINGS),
        Function("reachable(a, n, blockers)", (POINT, NUMBER, PLACES), _POINTS),
        Function("route-length(a, b, blockers)", (POINT, POINT, PLACES), NUMBER),
    )
}
