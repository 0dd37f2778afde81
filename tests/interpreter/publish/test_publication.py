"""What `publish` writes. tests/published runs it in browsers."""

import gzip
import json
import sys
from pathlib import Path

import pytest

import brickrules
from brickdsl.diagnostics import RulesError
from brickdsl.source import BuiltinRulesets, bundle_of_files
from brickrules._publish.game_files import published_game
from brickrules._publish.output_folder import write_publication
from brickrules._ruleset.load import declarations_of
from brickrules._server.loopback import APP

PNG = b"\x89PNG\r\n\x1a\n\xff"
BIRDS = "kinds: {bird: {section: birds, fields: {waddle: 2}}}\n"
BASE = f"{BIRDS}birds: {{goose: {{picture: art/goose.png}}}}\n"
CHANGE = "change: {goose: {waddle: 5}}\n"


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize(
    ("target", "files"),
    [
        ("ours.yaml", {"ours.yaml": f"extends: ../far/base\n{CHANGE}"}),
        ("ours.yaml", {"ours.yaml": f'extends: "FAR/base"  # absolute\n{CHANGE}'}),
        ("ours.json", {"ours.json": '{"extends":"../far/base","change":{"goose":{"waddle":5}}}'}),
        ("bnb", {"bnb/a.yaml": "extends:\n- ../../far/base\n", "bnb/more/b.yml": CHANGE}),
        ("base", {"base/ruleset.yaml": f"extends: >\n  ../../far/base\n{CHANGE}"}),
        (
            "ours",
            {
                "ours/ruleset.yaml": "extends:\n  - inner  # ours\n  - ../../far/base\ntitle: X\n",
                "ours/inner/ruleset.yaml": f"extends: [../../../far/base]\n{CHANGE}",
            },
        ),
    ],
    ids=["file", "absolute", "json", "a game's name", "its parent's name", "parent inside"],
)
def test_a_visitors_house_rules_extend_the_published_rules(tmp_path, target, files):
    write(tmp_path / "far/base", {"ruleset.yaml": BASE, "art/goose.png": PNG})
    far = (tmp_path / "far").as_posix()
    write(tmp_path / "near", {name: text.replace("FAR", far) for name, text in files.items()})
    game = published_game(brickrules.load(tmp_path / "near" / target))
    assert not any(b"far/base" in data for data in game.files.values())

    write(tmp_path / "site", game.files)
    texts = {"ruleset.yaml": f"extends: {game.name}\nbirds: {{gander: {{like: goose}}}}"}
    bundle = bundle_of_files(texts, BuiltinRulesets(tmp_path / "site"), Path("/nowhere/mine"), {})
    assert declarations_of(brickrules.Ruleset(bundle)).entries["gander"].fields["waddle"] == 5
    assert bundle.parts[0].pictures[0].data == PNG


def test_a_variant_of_a_built_in_game_brings_only_that_game(shipped):
    folders = {path.split("/")[1] for path in published_game(shipped("bnb-gore")).files}
    assert folders == {"bnb-gore", "bricks-and-basilisks"}


def test_publishing_again_replaces_only_its_own_files(tmp_path):
    write(tmp_path, {".git/HEAD": "main"})
    write_publication(tmp_path, {"index.html": b"1", "engine/old": b"1"})
    write(tmp_path, {"CNAME": "ours"})
    write_publication(tmp_path, {"index.html": b"2", "engine/new": b"2"})
    after = contents(tmp_path)
    del after["published-files.txt"]
    assert after == {".git/HEAD": b"main", "CNAME": b"ours", "index.html": b"2", "engine/new": b"2"}
    with pytest.raises(RulesError, match="not part of the earlier publication"):
        write_publication(tmp_path, {"CNAME": b"theirs"})


def test_its_list_of_files_cannot_lead_out_of_the_folder(tmp_path):
    write(tmp_path, {"notes.txt": "mine"})
    write_publication(tmp_path / "site", {"index.html": b"1"})
    with (tmp_path / "site/published-files.txt").open("a") as record:
        record.write(f"../notes.txt\n{tmp_path / 'notes.txt'}\n")
    write_publication(tmp_path / "site", {"index.html": b"2"})
    assert (tmp_path / "notes.txt").exists()


@pytest.mark.parametrize("output", ["site", "site/index.html"])
def test_it_refuses_anything_else_that_is_there(cli, tmp_path, output):
    write(tmp_path, {"site/index.html": "mine"})
    status, _, err = cli("publish", "--output", tmp_path / output)
    assert status == 1
    assert "not an earlier publication" in " ".join(err.split())
    assert contents(tmp_path) == {"site/index.html": b"mine"}


@pytest.mark.skipif(not APP.is_dir(), reason="the workbench is not built")
def test_the_folder_has_its_licenses_and_nothing_of_this_computer(cli, tmp_path, monkeypatch):
    write(tmp_path, {"ours/ruleset.yaml": f"title: </script> & co\n{BIRDS}"})
    monkeypatch.setenv("PATH", "")
    assert cli("publish", tmp_path / "ours", "--output", tmp_path / "ours/site").status == 0
    files = contents(tmp_path / "ours/site")
    for name in ("Pyodide", "Mozilla Public License", "preact", "PyYAML", "Pallets", "Erez Shinan"):
        assert name.encode() in files["licenses.txt"]
    assert b"</script> &" not in files["index.html"]
    assert json.loads(files["manifest.webmanifest"])["name"] == "</script> & co"
    places = [str(path).encode() for path in (tmp_path, APP.parents[2], Path(sys.prefix, "lib"))]
    for name, data in files.items():
        data = gzip.decompress(data) if name.endswith(".bin") else data
        assert not [place for place in places if place in data], name
    # A site inside the ruleset's folder does not become part of the rules.
    assert brickrules.load(tmp_path / "ours").title == "</script> & co"
