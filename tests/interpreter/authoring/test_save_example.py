import codecs
import json

import pytest

import brickrules
from brickrules._ruleset.load import declarations_of

CLASH = ("clash", "ann + club", "bob", "--dice", "4,2", "--save-example", "Ann wins")


def saved(ruleset, id):
    assert brickrules.run_examples(ruleset, id).passed == (id,)
    return declarations_of(brickrules.load(ruleset)).examples[id]


def conditions(example):
    return [condition.text for condition in example.then]


def test_then_says_what_changed(cli, folder):
    status, out, _ = cli("explain", "brawl.yaml", *CLASH)
    assert (status, "brickrules test brawl.yaml ann-wins" in out) == (0, True)
    example = saved("brawl.yaml", "ann-wins")
    assert conditions(example) == [
        "outcome == 3",
        "bob.bruises == 1",
        "bob is down",
        "ann is not down",
    ]
    assert [rule.id for rule in example.applies] == ["club.heft"]


def test_a_saved_example_fails_once_the_rules_change(cli, fork_of):
    cli("explain", "brawl.yaml", *CLASH)
    assert "ann-wins" in brickrules.run_examples(fork_of("settings: {swing: 2}")).changed


def test_every_option_is_carried_over(cli, folder):
    arguments = ["clash", "Big Ann = ann + 2 club", "--role", "b=bob", "--set", "swing=0"]
    arguments += ["--given", "a.bruises = 2", "--dice", "1,5", "--choose", "club"]
    assert cli("explain", "brawl.yaml", *arguments, "--save-example", "drop").status == 0
    example = saved("brawl.yaml", "drop")
    assert (example.settings, example.choose) == ({"swing": 0}, ("club",))
    assert "big-ann.bruises == 3" in conditions(example)
    assert "count(x for x in big-ann.contents where x is club) == 1" in conditions(example)


def test_random_dice_and_namesakes(cli, folder):
    arguments = ["clash", "bob", "bob", "--json", "--save-example", "twins"]
    rolled = json.loads(cli("explain", "brawl.yaml", *arguments).out)["dice"]
    example = saved("brawl.yaml", "twins")
    assert (list(example.dice), list(example.cast)) == (rolled, ["bob-1", "bob-2"])


def test_a_stat_and_a_refusal(cli, folder):
    cli("explain", "brawl.yaml", "power", "ann + 2 club", "--save-example", "two")
    assert conditions(saved("brawl.yaml", "two")) == ["power(ann) == 2"]
    arguments = ["clash", "ann", "bob(down=true)", "--save-example", "unfair"]
    assert cli("explain", "brawl.yaml", *arguments).status == 1
    assert [rule.id for rule in saved("brawl.yaml", "unfair").refused] == ["clash.fair"]


def test_a_built_in_gets_a_file_that_extends_it(cli, folder):
    arguments = ["attack", "soldier + gun", "hero", "gun", "--dice", "1", "--save-example", "hat"]
    assert cli("explain", "b3", *arguments).status == 0
    assert (folder / "hat.yaml").read_text().startswith("extends: basic-block-battles\n")
    assert "hero is not hatted" in conditions(saved("hat.yaml", "hat"))
    assert "already a file called hat.yaml" in cli("explain", "b3", *arguments).err


def test_a_folder_keeps_them_in_one_file(cli, folder):
    cli("fork", "brawl.yaml", "ours")
    cli("explain", "ours", *CLASH)
    cli("explain", "ours", "power", "bob", "--save-example", "weak")
    assert (folder / "ours/examples.yaml").read_text().count("examples:") == 1
    assert brickrules.run_examples("ours").passed == ("ann-wins", "club-helps", "weak")
    assert "already an example called weak" in cli("explain", "ours", *CLASH[:-1], "weak").err


def test_a_json_file_stays_json(cli, folder):
    (folder / "fork.json").write_text('{"extends": "brawl.yaml"}')
    cli("explain", "fork.json", *CLASH)
    assert (folder / "fork.json").read_text() == '{"extends": "brawl.yaml"}'
    saved("ann-wins.yaml", "ann-wins")


TIDY = (
    "extends: brawl.yaml\n\nexamples:  # Café\n    # Mine\n    mine:\n        cast: {a: ann}\n"
    "# Aside\n        then: [a is ann]\n\n# Stronger\nchange:\n    bob: {strength: 1}\n"
)
LAYOUTS = {
    "wide indents": TIDY.encode(),
    "windows": codecs.BOM_UTF8 + TIDY.replace("\n", "\r\n").encode(),
    "old mac": TIDY.replace("\n", "\r").encode(),
    "utf-16": TIDY.encode("utf-16"),
    "utf-16 with no mark": TIDY.encode("utf-16-be"),
    "windows-1252": TIDY.encode("cp1252"),
    "no last line end": b"extends: brawl.yaml # note",
    "empty section": b"examples:\nextends: brawl.yaml\n",
    "brackets": b"extends: brawl.yaml\nexamples: {mine: {cast: {a: ann}, then: [a is ann]}}\n",
    "all in brackets": b"{extends: brawl.yaml}\n",
    "indented": b"  extends: brawl.yaml\n",
    "document marks": b"---\nextends: brawl.yaml\n...\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_file_only_gains_lines(cli, folder, layout):
    old = LAYOUTS[layout]
    (folder / "fork.yaml").write_bytes(old)
    examples = set(brickrules.run_examples("fork.yaml").passed)
    assert cli("explain", "fork.yaml", *CLASH).status == 0
    new = (folder / "fork.yaml").read_bytes()
    assert any(new.startswith(old[:at]) and new.endswith(old[at:]) for at in range(len(old) + 1))
    assert set(brickrules.run_examples("fork.yaml").passed) == examples | {"ann-wins"}
    assert layout != "windows" or new.count(b"\n") == new.count(b"\r\n")
    assert sorted(path.name for path in folder.iterdir()) == ["brawl.yaml", "fork.yaml"]


def test_a_saved_example_goes_at_the_end_of_the_examples(cli, folder):
    (folder / "fork.yaml").write_bytes(TIDY.encode())
    cli("explain", "fork.yaml", *CLASH)
    text = (folder / "fork.yaml").read_text("utf-8")
    assert "        then: [a is ann]\n\n    ann-wins:\n" in text
    assert text.endswith("[club.heft]\n\n# Stronger\nchange:\n    bob: {strength: 1}\n")
