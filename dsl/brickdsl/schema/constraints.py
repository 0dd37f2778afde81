"""Checks a value against its JSON Schema bounds, and words the error for an author.

The library jsonschema needs a compiled extension, so it cannot run in a browser. The tests compare
these few keywords with it.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from brickdsl.diagnostics import Span, listing, refusal
from brickdsl.schema.schema_builders import Schema
from brickdsl.values import Dice

_MUST = {
    "minimum": "be at least {}",
    "maximum": "be at most {}",
    "exclusiveMinimum": "be more than {}",
    "exclusiveMaximum": "be less than {}",
    "multipleOf": "be a multiple of {}",
    "minLength": "have at least {} characters",
    "maxLength": "have at most {} characters",
    "minItems": "list at least {}",
    "maxItems": "list at most {}",
    "uniqueItems": "not list anything twice",
}
_NUMBER_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "minimum": operator.ge,
    "maximum": operator.le,
    "exclusiveMinimum": operator.gt,
    "exclusiveMaximum": operator.lt,
    "multipleOf": lambda value, bound: value % bound == 0,
}
# For each sort of value, the keywords that apply to it, and whether a value meets a bound.
_TESTS: dict[type, dict[str, Callable[[Any, Any], bool]]] = {
    int: _NUMBER_TESTS,
    Fraction: _NUMBER_TESTS,
    str: {
        "minLength": lambda value, bound: len(value) >= bound,
        "maxLength": lambda value, bound: len(value) <= bound,
    },
    tuple: {
        "minItems": lambda value, bound: len(value) >= bound,
        "maxItems": lambda value, bound: len(value) <= bound,
        "uniqueItems": lambda value, bound: not bound or len(set(map(_key, value))) == len(value),
    },
}
_TYPES = {
    "integer": (int,),
    "number": (int, Fraction),
    "string": (str,),
    "array": (tuple,),
    "boolean": (bool,),
}


def check_bounds(value: Any, schema: Schema, span: Span, what: str) -> None:
    if value is None or isinstance(value, Dice | bool):
        return
    if complaint := next(_complaints(value, schema), ""):
        raise refusal(f"{what} must {complaint}", span, code="out-of-bounds")


def _complaints(value: Any, schema: Schema) -> Iterator[str]:
    """In the order of the schema's keywords. Those that we do not allow are passed over."""
    tests = _TESTS.get(type(value), {})
    for keyword, bound in schema.items():
        if keyword == "items" and type(value) is tuple:
            for member in value:
                yield from _complaints(member, bound)
            continue
        if keyword == "enum" and _key(value) not in map(_key, bound):
            must = f"be {listing(map(_shown, bound), 'or')}"
        elif keyword == "type" and not _has_type(value, bound):
            must = "be a whole number" if bound == "integer" else "be another sort of value"
        elif keyword in tests and not tests[keyword](value, bound):
            must = _MUST[keyword].format(_shown(bound))
        else:
            continue
        yield f"{must}, not {_shown(value)}" if isinstance(value, int | Fraction) else must


def _has_type(value: Any, names: str | list[str]) -> bool:
    listed = [names] if isinstance(names, str) else names
    return any(type(value) in _TYPES.get(name, ()) for name in listed)


def _key(value: Any) -> Any:
    """Equal for the values that are equal in JSON, where true is not 1."""
    if type(value) in (tuple, list):
        return tuple(map(_key, value))
    return isinstance(value, bool), value


def _shown(value: Any) -> str:
    if isinstance(value, Fraction) and Fraction(str(float(value))) == value:
        return str(float(value))
    return str(value)
