"""The editor's schema and `check` accept the same shapes and values.

The places are found by walking the format's own schema, so a new key is covered once it exists.
"""

import json
import random
import re
from fractions import Fraction
from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator

from brickdsl.diagnostics import Report
from brickdsl.pipeline import check_bundle
from brickdsl.resolve.resolver import resolve
from brickdsl.schema import editor_schema, file_format
from brickdsl.schema.number_patterns import number_pattern
from brickdsl.source.bundle import Bundle, File, RulesetFiles

BASE = """\
settings:
  swing: {type: integer, minimum: 0, maximum: 12, default: 1}
  fog: false
kinds:
  unit:
    section: units
    fields:
      move: {type: integer, minimum: 0, maximum: 12, default: 1}
      luck: {type: number, exclusiveMinimum: 0, default: 1}
      rank: {enum: [1, 2, 5], default: 1}
      stance: {enum: [high, low], default: low}
      flies: false
      hit: d6
      steps: {type: list of integer, minimum: 0, maxItems: 2, default: []}
units: {wolf: {}}
"""
FIELDS = ["move", "luck", "rank", "stance", "flies", "hit", "steps", "mvoe"]
VALUES = [
    *(0, 1, 2, 13, -2, 1.5, True, "-2", "5", "13", "1/2", "yes", "low", "up", "d6", "wolf"),
    *([], [1], [-1], [1, 2, 3], ["wolf"], [["wolf"]], [{"a": 1}]),
    *({"mvoe": 5}, {"add": [1]}, {"add": {"a": 1}}, None),
]
SHAPE_CODES = {
    *("wrong-shape", "wrong-type", "missing-value", "unknown-key", "unknown-choice"),
    *("out-of-bounds", "newer-format"),
}


def bundle(*texts):
    parts = [
        RulesetFiles(f"r{n}", (File(f"r{n}.yaml", text, f"r{n}.yaml"),), tuple(range(n)))
        for n, text in enumerate(texts)
    ]
    return Bundle(tuple(parts))


@cache
def validator():
    return Draft7Validator(json.loads(json.dumps(editor_schema(resolve(bundle(BASE), Report())))))


def least(schema):
    """The smallest value that fits."""
    if schema["x-form"] == "record":
        return {key: least(schema["properties"][key]) for key in schema.get("required", ())}
    return {"x": least(schema["additionalProperties"])} if schema["x-form"] == "table" else "1"


def places(schema, build, path):
    """Each place in the format, with a function that makes a file with a value there."""
    yield path, schema, build
    if schema["x-form"] == "table":
        member = schema["additionalProperties"]
        yield from places(member, lambda value: build({"x": value}), (*path, "x"))
    elif schema["x-form"] == "record":
        for key, part in schema["properties"].items():
            yield from places(
                part, lambda value, key=key: build(least(schema) | {key: value}), (*path, key)
            )


def cases():
    """Each is a path, the format's schema there, a value, and the files that hold it."""
    sections = file_format.SECTIONS | file_format.NEWER_SECTIONS
    sections["units"] = file_format.FILE["additionalProperties"]
    tops = {key: file_format.FILE["properties"][key] for key in ("game", *file_format.IDENTITY)}
    del tops["extends"]
    for key, schema in (tops | sections).items():
        for path, part, build in places(schema, lambda value, key=key: {key: value}, (key,)):
            yield from ((path, part, value, build(value)) for value in VALUES)
    for key, schema in sections.items():
        member = schema["additionalProperties"]
        declared = {key: {"x": least(member)}}
        for path, part, build in places(member, lambda value: value, ("change", key)):
            if key not in file_format.NEWER_SECTIONS:
                for value in VALUES:
                    yield path, part, value, declared | {"change": {key: {"x": build(value)}}}


def verdicts(data):
    """Whether the schema accepts it, and the codes of the errors that `check` finds."""
    text = yaml.safe_dump(data, default_flow_style=False)
    accepted, report = validator().is_valid(data), Report()
    # The editor does not read inside code, so faults there count only if it refuses the file.
    (resolve if accepted else check_bundle)(bundle(BASE, text), report)
    return accepted, {one.code for one in report.diagnostics if one.severity == "error"}


def is_listed_difference(path, schema, value):
    """Those in the manual, under "Completion in your editor"."""
    short = schema["properties"][schema["x-short"]] if "x-short" in schema else schema
    forms = {short["x-form"], short.get("items", {}).get("x-form")}
    return (
        # An editor cannot tell `[a, b]`, which is code, from a list with dashes.
        ("code" in forms and isinstance(value, list))
        or (path[-1] in ("rules", "forecast", "outcomes", "invariants") and value == {"add": [1]})
        # `check` refuses these too, but after loading.
        or ("examples" in path and "steps" in forms and isinstance(value, int | float))
        or (path[-1] == "sides" and value is None)
        # The type of these is declared in the same file.
        or "value" in forms
        or "enum" in path
        or (path[-2:] == ("units", "x") and isinstance(value, dict))
    )


def test_on_every_key_of_the_format():
    every = [case for case in cases() if not is_listed_difference(*case[:3])]
    assert len(every) > 5000
    wrong = []
    for path, _, value, data in random.Random(1).sample(every, 600):
        accepted, codes = verdicts(data)
        # What a table, an ability or a victory needs depends on its other keys.
        shape_codes = (
            SHAPE_CODES
            if {"tables", "abilities", "victory"} & {*path}
            else {*SHAPE_CODES, "missing-key"}
        )
        if (accepted and codes & shape_codes) or not (accepted or codes):
            wrong.append((".".join(path), value, accepted, codes))
    assert wrong == []


@pytest.mark.parametrize(
    "build",
    [
        lambda fields: {"units": {"cub": fields}},
        lambda fields: {"change": {"wolf": fields}},
        lambda fields: {"change": {"units": {"wolf": fields}}},
    ],
)
def test_on_the_fields_of_a_ruleset(build):
    wrong = []
    for field in FIELDS:
        for value in VALUES:
            accepted, codes = verdicts(build({field: value}))
            may_be_a_die = field == "hit" and isinstance(value, str) and value.isalpha()
            if accepted == bool(codes) and not may_be_a_die and (field, value) != ("mvoe", None):
                wrong.append((field, value, accepted, codes))
    assert wrong == []


def test_on_the_settings_of_a_ruleset():
    for value in (value for value in VALUES if not isinstance(value, dict | None)):
        for id in ("swing", "fog"):
            accepted, codes = verdicts({"settings": {id: value}})
            assert accepted != bool(codes), (id, value)


def test_a_later_format_is_refused():
    assert verdicts({"format": 2}) == (False, {"newer-format"})
    assert verdicts({"format": 1}) == (True, set())


def test_a_whole_number_in_quotes_is_held_to_its_bounds():
    chance = random.Random(1)
    for _ in range(60):
        low, high = sorted(Fraction(chance.randint(-250, 250), 2) for _ in range(2))
        pattern = re.compile(number_pattern({"minimum": low, "exclusiveMaximum": high}))
        for number in range(-130, 130):
            assert bool(pattern.match(str(number))) == (low <= number < high), (low, high, number)
