import json
from functools import cache
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from brickdsl.diagnostics import Report
from brickdsl.resolve.resolver import resolve
from brickdsl.schema import editor_schema
from brickdsl.schema.file_format import FILE
from brickdsl.source import BuiltinRulesets, load_bundle

SMALL = BuiltinRulesets(Path(__file__).parents[1] / "builtin_rulesets")
SHIPPED = BuiltinRulesets(Path(__file__).parents[3])
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def quest():
    return json.loads(json.dumps(editor_schema(resolve(load_bundle("quest", SMALL), Report()))))


def complaints(schema, text):
    # Through JSON, since an editor sees every key as text.
    data = json.loads(json.dumps(yaml.load(text, LOADER)))
    return [error.json_path for error in Draft7Validator(schema).iter_errors(data)]


def test_they_are_all_json_schema():
    for schema in (FILE, editor_schema(), quest()):
        Draft7Validator.check_schema(schema)


def test_every_key_of_the_format_is_described():
    schema = editor_schema()
    for part in (schema, *schema["definitions"].values()):
        assert all(key.get("description") for key in part.get("properties", {}).values())


def test_real_ids_are_offered():
    definitions = quest()["definitions"]
    creature = definitions["creature-entry"]["properties"]
    assert creature["like"]["anyOf"][0] == {"$ref": "#/definitions/ids-of-creature-entries"}
    assert definitions["ids-of-creature-entries"] == {"enum": ["dwarf", "warg", "wolf"]}
    assert definitions["ids-of-tags"] == {"enum": ["undead", "wild"]}
    assert {"dwarf", "dwarf.stout", "game"} <= set(quest()["properties"]["change"]["properties"])


@pytest.mark.parametrize(
    "text",
    [
        "",
        "creatures: {imp: {like: my-own, tags: [new], move: '5', bite: D6, tongues: {add: x}}}",
        "weapons: {pike: {reach: Long}, blank: }",
        "settings: {horns: 3, gore: 'yes', luck: {default: 1}}",
        "change: {wolf.lope: speed += 1, item: {live: null}, speed: {round: up}, mine: {a: 1}}",
        "change: {creature: {fields: {cost: 1}}}\ncreatures: {imp: {cost: 2}}",
        "kinds: {spell: {section: spells}}\nspells: {zap: {cost: 1}}",
        "tags: [shy]\nx-anchors: [1]\nremove: wolf",
    ],
)
def test_what_a_fork_may_write(text):
    assert complaints(quest(), text) == []


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("creatures: {imp: {mvoe: 1}}", "$.creatures.imp"),
        ("creatures: {imp: {move: fast}}", "$.creatures.imp.move"),
        ("creatures: {imp: {move: -1}}", "$.creatures.imp.move"),
        ("weapons: {pike: {reach: far}}", "$.weapons.pike.reach"),
        ("settings: {horns: 0}", "$.settings.horns"),
        ("stats: {luck: {round: up}}", "$.stats.luck"),
        ("change: {fight: {sais: x}}", "$.change.fight"),
    ],
)
def test_what_an_editor_underlines(text, place):
    assert set(complaints(quest(), text)) == {place}


@pytest.mark.parametrize("name", SHIPPED.names())
def test_every_shipped_file_is_accepted(name):
    bundle = load_bundle(name, SHIPPED)
    schema = editor_schema(resolve(bundle, Report()))
    for file in bundle.parts[-1].files:
        assert complaints(schema, file.text) == [], file.name
