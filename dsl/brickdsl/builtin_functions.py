"""Declares each built-in function once, for the checker, the code generator and the linker."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from brickdsl.types import BOOLEAN, DICE, NONE, NUMBER, POINT, TEXT, UNKNOWN, Type, list_of


class BuiltinFunction(NamedTuple):
    # How a call is written. It starts with the function's name.
    usage: str
    # Each parameter's type, or a function that picks it from the type of the argument.
    takes: tuple[Type | Callable[[Type], Type], ...]
    # The result's type, or a function of the first argument's type and the type of any thing.
    gives: Type | Callable[[Type, Type], Type]
    # The implementation: a function of `builtins`, `math`, or the interpreter's `library` or
    # `board` module, or else a method of `Board`.
    python: str
    # The Python source of a call.
    source: str = "{function}({values})"
    # How many of the last parameters may be left out.
    optional: int = 0
    # True if it takes any number of values, which reach the implementation as one tuple.
    repeats: bool = False
    # The state that it reads. That of a thing given in place of a point need not be listed.
    reads: tuple[str, ...] = ()
    # What `x for x in ...` is passed as. A generator suits a function that can stop early.
    members: Literal["tuple", "list", "generator"] = "tuple"
    # True if it goes through a list, so that each member counts towards the limit on steps.
    iterates: bool = False

    @property
    def name(self) -> str:
        return self.usage.partition("(")[0]


def _numbers(given: Type) -> Type:
    return list_of(NUMBER) if given.base == "list" else NUMBER


def _places(given: Type) -> Type:
    return given if given.member.base == "thing" else _POINTS


def _member(members: Type, _: Type) -> Type:
    return members.member


def _total(members: Type, _: Type) -> Type:
    return NUMBER if members.member == NONE else members.member


def _things(_: Type, any_thing: Type) -> Type:
    return list_of(any_thing)


_F = BuiltinFunction
_LIST, _TRUTHS, _POINTS = list_of(UNKNOWN), list_of(BOOLEAN), list_of(POINT)
_SCANNED, _AT = "scanned({function}({values}))", ("at",)

# fmt: off
# The functions of release 1.0.0. No stat or action may take one of their names.
_RESERVED = (
    _F("count(list)", (_LIST,), NUMBER, "builtins.len", members="list"),
    _F("sum(list)", (list_of(DICE),), _total, "library.total", members="list", iterates=True),
    _F("any(list)", (_TRUTHS,), BOOLEAN, "builtins.any", members="generator", iterates=True),
    _F("all(list)", (_TRUTHS,), BOOLEAN, "builtins.all", members="generator", iterates=True),
    _F("min(a, b)", (_numbers,), NUMBER, "builtins.min", repeats=True),
    _F("max(a, b)", (_numbers,), NUMBER, "builtins.max", repeats=True),
    _F("first(list)", (_LIST,), _member, "builtins.next", "{function}(iter({values}), None)",
       members="generator"),
    _F("last(list)", (_LIST,), _member, "library.last"),
    _F("take(list, n)", (_LIST, NUMBER), lambda members, _: members, "library.take", _SCANNED),
    _F("floor(n)", (NUMBER,), NUMBER, "math.floor"),
    _F("ceil(n)", (NUMBER,), NUMBER, "math.ceil"),
    _F("abs(n)", (NUMBER,), NUMBER, "builtins.abs"),
    _F("range(from, to)", (NUMBER, NUMBER), list_of(NUMBER), "library.counting",
       "tuple(counted({function}({values})))", optional=1),
    _F("dice(n, sides)", (NUMBER, DICE), DICE, "library.dice"),
    _F("average(dice)", (DICE,), NUMBER, "library.average", "{function}({values}, burn)"),
    _F('plural(n, "word")', (DICE, TEXT, TEXT), TEXT, "library.plural", _SCANNED, optional=1),
    _F("point(x, y)", (NUMBER, NUMBER), POINT, "board.point"),
    _F("on-board(p)", (POINT,), BOOLEAN, "Board.on_board"),
    _F("grid-distance(a, b)", (POINT, POINT), NUMBER, "board.grid_distance"),
    _F("walk-distance(a, b)", (POINT, POINT), NUMBER, "board.walk_distance"),
    _F("ruler-distance(a, b)", (POINT, POINT), NUMBER, "board.ruler_distance"),
    _F("around(p, n)", (POINT, NUMBER), _POINTS, "Board.around"),
    _F("ray(a, b, n)", (POINT, POINT, NUMBER), _POINTS, "Board.ray"),
    _F("things-at(p)", (POINT,), _things, "Board.things_at", reads=_AT),
    _F("things-between(a, b)", (POINT, POINT), _things, "Board.things_between", reads=_AT),
    _F("reachable(a, n, blockers)", (POINT, NUMBER, _places), _POINTS, "Board.reachable"),
    _F("route-length(a, b, blockers)", (POINT, POINT, _places), NUMBER, "Board.route_length"),
)
# fmt: on

# Add new functions here. Their names are not reserved: a ruleset's own stat or action wins.
_UNRESERVED: tuple[BuiltinFunction, ...] = (
    _F("some(list)", (_LIST,), BOOLEAN, "library.some", members="generator"),
    _F(
        "no(list)",
        (_LIST,),
        BOOLEAN,
        "library.some",
        "(not {function}({values}))",
        members="generator",
    ),
    _F("nth(list, n)", (_LIST, NUMBER), _member, "library.nth"),
    _F(
        "remove-one(list, x)",
        (_LIST, UNKNOWN),
        lambda members, _: members,
        "library.remove_one",
        _SCANNED,
    ),
    _F("remainder(a, b)", (NUMBER, NUMBER), NUMBER, "library.remainder"),
    _F("cone(a, b, n)", (POINT, POINT, NUMBER), _POINTS, "Board.cone"),
    _F("things-in(points)", (_POINTS,), _things, "Board.things_in", reads=_AT),
    _F(
        "corner-pairs(a, b)",
        (POINT, POINT),
        lambda _, thing: list_of(list_of(thing)),
        "Board.corner_pairs",
        reads=_AT,
    ),
)

FUNCTIONS = {function.name: function for function in (*_RESERVED, *_UNRESERVED)}
RESERVED_FUNCTION_NAMES = frozenset(function.name for function in _RESERVED)
