"""Checks that a request's parameters have the shape that its handler expects.

| Shape | What fits it |
|---|---|
| `str`, `int`, `bool`, `None` | a value of that type |
| `"easy"` | that text |
| a `range`, a compiled pattern | a whole number in it, text that matches it |
| `[SHAPE]` | a list of those |
| `{"id": SHAPE, "like?": SHAPE}` | an object with `id`, perhaps `like`, and any other keys |
| `{str: SHAPE}` | an object whose keys and values have those shapes |
| `(SHAPE, SHAPE)` | either |
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, TypeAlias

Shape: TypeAlias = Any

NATURAL = range(2**53)
BASE_64 = re.compile(r"(?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?")
_MOST_DEPTH = 250


class InvalidParams(Exception):
    """The caller is at fault, and not the user's rules."""


def check_params(params: Any, shape: Shape) -> None:
    if fault := next(_faults(params, shape, ("params",)), None):
        raise InvalidParams(fault)


def _faults(value: Any, shape: Shape, path: tuple[str, ...]) -> Iterator[str]:
    if len(path) > _MOST_DEPTH:
        yield "params is nested too deeply"
    elif isinstance(shape, tuple):
        found = [next(_faults(value, one, path), None) for one in shape]
        yield from filter(None, found[:1] if all(found) else ())
    elif isinstance(shape, list) and isinstance(value, list):
        for place, member in enumerate(value):
            yield from _faults(member, shape[0], (*path, str(place)))
    elif isinstance(shape, dict) and isinstance(value, dict):
        for key, inner in shape.items():
            if not isinstance(key, str):
                for name, member in value.items():
                    yield from _faults(name, key, (*path, name))
                    yield from _faults(member, inner, (*path, name))
            elif (name := key.removesuffix("?")) in value:
                yield from _faults(value[name], inner, (*path, name))
            elif name == key:
                yield f"{'.'.join(path)} needs {name}"
    elif not _fits(value, shape):
        yield f"{'.'.join(path)} cannot be {_shown(value)}"


def _fits(value: Any, shape: Shape) -> bool:
    if isinstance(shape, range):
        return type(value) is int and value in shape
    if isinstance(shape, re.Pattern):
        return isinstance(value, str) and bool(shape.fullmatch(value))
    return type(value) is shape if isinstance(shape, type) else value == shape


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return repr(value)[:60]
