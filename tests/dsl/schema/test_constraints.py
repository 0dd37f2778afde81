"""Our own check of bounds must refuse just what the library jsonschema does."""

import itertools
from fractions import Fraction

import pytest
from jsonschema import Draft202012Validator

from brickdsl.diagnostics import RulesError, Source, Span
from brickdsl.schema.constraints import check_bounds

HALF = Fraction(1, 2)
VALUES = [
    -1,
    0,
    1,
    2,
    3,
    HALF,
    3 * HALF,
    "",
    "a",
    "é🐉",
    "abc",
    (),
    (1,),
    (1, 1),
    (1, True),
    ("a", 2, 3),
]
NUMBER_KEYWORDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")
SCHEMAS = [
    *({keyword: bound} for keyword in NUMBER_KEYWORDS for bound in (HALF, 2)),
    *({keyword: 2} for keyword in ("minLength", "maxLength", "minItems", "maxItems")),
    *({"type": name} for name in ("integer", "number", "string", "array", ["string", "array"])),
    {"uniqueItems": True},
    {"uniqueItems": False},
    {"enum": [1, HALF, "a"]},
]


def complaint(value, schema):
    try:
        check_bounds(value, schema, Span(Source("game.yaml", "x"), 0, 1), "it")
    except RulesError as error:
        return error.diagnostics[0].message
    return None


@pytest.mark.parametrize("schema", SCHEMAS, ids=str)
def test_it_agrees_with_jsonschema(schema):
    for value, whole in itertools.product(VALUES, (schema, {"items": schema})):
        as_json = list(value) if isinstance(value, tuple) else value
        assert (complaint(value, whole) is None) == Draft202012Validator(whole).is_valid(as_json)
