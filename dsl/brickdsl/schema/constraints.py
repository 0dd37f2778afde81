"""Checks a value against its JSON Schema bounds, and words the error for an author."""

from __future__ import annotations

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
_CHECKED = frozenset({*_MUST, "enum", "type", "items"})


class Constraints:
    """Caches its results, since a ruleset repeats the same few values many times."""

    def __init__(self) -> None:
        self._validators: dict[int, tuple[Schema, Any, dict[Any, str]]] = {}

    def check(self, value: Any, schema: Schema, span: Span, what: str) -> None:
        if value is None or isinstance(value, Dice | bool) or not schema:
            return
        if id(schema) not in self._validators:
            self._validators[id(schema)] = (schema, _validator(schema), {})
        _, validator, results = self._validators[id(schema)]
        if value not in results:
            errors = validator.iter_errors(_as_json(value))
            results[value] = next(map(_complaint, errors), "")
        if results[value]:
            raise refusal(f"{what} must {results[value]}", span, code="out-of-bounds")


def _validator(schema: Schema) -> Any:
    # Slow to import, and listing the built-in rulesets does not need it.
    from jsonschema import Draft202012Validator

    return Draft202012Validator(_checked(schema))


def _checked(schema: Schema) -> Schema:
    """The schema with only the keywords that we allow."""
    return {
        key: _checked(part) if key == "items" else part
        for key, part in schema.items()
        if key in _CHECKED
    }


def _as_json(value: Any) -> Any:
    return [_as_json(member) for member in value] if type(value) is tuple else value


def _complaint(error: Any) -> str:
    bound, value = error.validator_value, error.instance
    if error.validator == "enum":
        must = f"be {listing(map(_shown, bound), 'or')}"
    elif error.validator == "type":
        must = "be a whole number" if bound == "integer" else "be another sort of value"
    else:
        must = _MUST[error.validator].format(_shown(bound))
    return f"{must}, not {_shown(value)}" if isinstance(value, int | Fraction) else must


def _shown(value: Any) -> str:
    if isinstance(value, Fraction) and Fraction(str(float(value))) == value:
        return str(float(value))
    return str(value)
