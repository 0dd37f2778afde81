import json
import re

import jsonschema
import pytest
import yaml

import brickrules


@pytest.mark.parametrize("name", ["bnb", "b3", "p3b4-ideas"])
def test_a_new_fork_is_clean_and_fits_its_own_schema(cli, folder, name):
    assert cli("fork", name, "ours").status == 0
    assert brickrules.check("ours").diagnostics == ()
    text = (folder / "ours/ruleset.yaml").read_text()
    assert text.startswith("# yaml-language-server: $schema=ruleset.schema.json\n")
    schema = json.loads((folder / "ours/ruleset.schema.json").read_text())
    jsonschema.validate(yaml.safe_load(text), schema)


def test_a_new_forks_lines_work_once_uncommented(cli, folder):
    cli("fork", "brawl.yaml", "rules/Our Rules")
    assert brickrules.diff("brawl.yaml", "rules/Our Rules").changes == ()
    path = folder / "rules/Our Rules/ruleset.yaml"
    text = path.read_text()
    assert "  # What a club adds.\n  #swing: 1\n" in text
    assert "name: our-rules\n" in text
    assert "extends: ../../brawl.yaml\n" in text
    path.write_text(re.sub(r"(?m)^( +)#(?! \S)", r"\1", text).replace("swing: 1", "swing: 3"))
    changes = brickrules.diff("brawl.yaml", path.parent, workers=1).changes
    assert [(c.id, c.details[0].after) for c in changes] == [("swing", "3"), ("ann", "1")]


def test_likely_mistakes_in_editing_a_new_fork(cli, folder):
    cli("fork", "brawl.yaml", "ours")
    assert "warning" not in cli("check", "ours/ruleset.yaml").out
    cli("new", "ours", "brawler", "dan")
    assert "leaves out dan.yaml" in cli("check", "ours/ruleset.yaml").out
    assert "give the folder" in cli("check", "ours/dan.yaml").out
    (folder / "ours/more.yaml").write_text("swing: 2")
    assert "indent it under settings:" in cli("check", "ours").out
    (folder / "slip.yaml").write_text("extends: b3\nchange:\n    hands: 3")
    out = cli("check", "slip.yaml").out
    assert (out.startswith("slip.yaml:3:"), "under that entry's id" in out) == (True, True)


def test_a_fork_may_go_in_a_folder_that_has_no_ruleset(cli, folder):
    (folder / "ours").mkdir()
    (folder / "ours/notes.txt").write_text("ideas")
    assert cli("fork", "brawl.yaml", "ours").status == 0
    assert (folder / "ours/notes.txt").read_text() == "ideas"


@pytest.mark.parametrize(
    ("parent", "place", "said"),
    [
        ("brawl.yaml", "ours", "already holds"),
        ("brawl.yaml", ".", "already holds"),
        ("brawl.yaml", "brawl.yaml", "is not a folder"),
        ("b3", "brawl.yaml/inner", "cannot write"),
        ("ours", "ours/inner", "inside the ruleset"),
        ("brawk.yaml", "other", "did you mean brawl.yaml?"),
    ],
)
def test_nothing_is_overwritten(cli, folder, parent, place, said):
    cli("fork", "brawl.yaml", "ours")
    before = {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
    status, _, err = cli("fork", parent, place)
    assert (status, said in err) == (1, True), err
    assert {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")} == before


def test_the_schema_has_the_rulesets_own_ids(cli, folder):
    schema = json.loads(cli("schema", "brawl.yaml").out)
    assert schema["definitions"]["ids-of-brawler-entries"]["enum"] == ["ann", "bob", "cub"]
    assert "brawlers" not in json.loads(cli("schema", "--json").out)["properties"]


def test_a_schema_replaces_only_a_schema(cli, folder):
    cli("fork", "brawl.yaml", "ours")
    cli("new", "ours", "brawler", "dan")
    assert cli("schema", "ours", "-o", "ours/ruleset.schema.json").status == 0
    assert '"dan"' in (folder / "ours/ruleset.schema.json").read_text()
    (folder / "data.json").write_text("[1]")
    assert "not a ruleset's schema" in cli("schema", "ours", "-o", "data.json").err
    assert (folder / "data.json").read_text() == "[1]"
    assert "part of the ruleset" in cli("schema", "ours", "-o", "ours/schema.json").err
    assert "part of the ruleset" in cli("schema", "ours", "-o", "brawl.yaml").err
