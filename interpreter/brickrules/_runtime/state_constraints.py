"""Holds a value that a step sets to the JSON Schema keywords that its state declares."""

from __future__ import annotations

import operator
from typing import Any

from brickdsl.declarations import Attribute
from brickdsl.diagnostics import listing
from brickdsl.values import Dice
from brickrules._runtime.runtime_errors import Fault
from brickrules._runtime.value_text import words

# Each keyword's test of a value against the bound, what a failure is called, and the mend.
# Unlike the checks of written values, these must take one of the solver's lazy totals too.
_KEYWORDS: dict[str, tuple[Any, str, str]] = {
    "minimum": (operator.ge, "its minimum is {}", "keep it in bounds with max({}, ...)"),
    "maximum": (operator.le, "its maximum is {}", "keep it in bounds with min({}, ...)"),
    "exclusiveMinimum": (operator.gt, "it must be more than {}", "test the new value first"),
    "exclusiveMaximum": (operator.lt, "it must be less than {}", "test the new value first"),
    "multipleOf": (lambda n, step: n % step == 0, "it must be a multiple of {}", "round it first"),
    "enum": (lambda one, allowed: one in allowed, "it must be {}", "add the value to its enum"),
    "minLength": (lambda text, n: len(text) >= n, "its minLength is {}", "make it longer"),
    "maxLength": (lambda text, n: len(text) <= n, "its maxLength is {}", "make it shorter"),
    "minItems": (lambda items, n: len(items) >= n, "its minItems is {}", "test its count first"),
    "maxItems": (
        lambda items, n: len(items) <= n,
        "its maxItems is {}",
        "cut it with take(list, {})",
    ),
    "uniqueItems": (
        lambda items, unique: not unique or all(items.count(one) == 1 for one in items),
        "it must not list anything twice",
        "test first that the new member is not in it",
    ),
    "type": (
        lambda n, name: name != "integer" or n.__class__ is int or n % 1 == 0,
        "it must be a whole number",
        "round it with floor() or ceil(), or give it the type number",
    ),
}


def constrained(value: Any, state: Attribute, schema: dict[str, Any] | None = None) -> Any:
    """Returns the value, or raises a `Fault`. Dice that are not rolled yet always pass."""
    if value is None or isinstance(value, Dice):
        return value
    for keyword, bound in (state.schema if schema is None else schema).items():
        if keyword == "items":
            for member in value:
                constrained(member, state, bound)
        elif keyword in _KEYWORDS:
            holds, must, mend = _KEYWORDS[keyword]
            if not holds(value, bound):
                shown = listing(map(words, bound), "or") if keyword == "enum" else words(bound)
                what = state.id if schema is None else f"a member of {state.id}"
                message = f"{what} would be {words(value)}, but {must.format(shown)}"
                raise Fault(
                    message, mend.format(shown), ("declared here", state.span), code="out-of-bounds"
                )
    return value
