import re
import shlex

import pytest

import brickrules
from brickrules._ruleset.load import declarations_of


def assert_sound(ruleset):
    assert [str(found) for found in brickrules.check(ruleset).diagnostics] == []
    assert brickrules.run_examples(ruleset).failed == ()


def switched_on(text):
    return re.sub(r"(?m)^( *)#(?! \S)", r"\1", text)


def test_a_built_in_gets_one_file_and_the_next_commands_work(cli, folder):
    status, out, _ = cli("new", "b3", "weapon", "Long Spear", "--like", "sword")
    assert status == 0
    assert (folder / "long-spear.yaml").read_text().startswith("extends: basic-block-battles\n")
    commands = [shlex.split(line)[1:] for line in out.splitlines() if "brickrules " in line]
    assert [command[0] for command in commands] == ["show", "explain", "odds", "test", "check"]
    assert [cli(*command).status for command in commands[:-1]] == [0, 0, 0, 0]


def test_a_starter_is_made_from_the_fields_and_their_help(cli, folder):
    assert cli("fork", "brawl.yaml", "ours").status == 0
    assert cli("new", "ours", "brawlers", "dan").status == 0
    text = (folder / "ours/dan.yaml").read_text()
    assert text.startswith("# yaml-language-server: $schema=ruleset.schema.json\n")
    assert "extends" not in text
    assert re.search(r"strength: 0 +# What it adds to its die\.", text)
    assert re.search(r"stance: low +# How it stands\. Choose from high or low\.", text)
    assert "power(dan) == 1" in text
    assert_sound("ours")


def test_commented_out_lines_work_once_uncommented(cli, folder, fork_of):
    assert cli("new", fork_of(""), "brawler", "dan", "--like", "bob").status == 0
    assert brickrules.explain("fork.yaml", "power", "dan").value == 0
    path = folder / "fork.yaml"
    path.write_text(switched_on(path.read_text()).replace("strength: 0", "strength: 4"))
    assert brickrules.explain("fork.yaml", "power", "dan").value == 5


def test_like_follows_its_parent_and_a_copy_does_not(cli, fork_of):
    cli("new", "brawl.yaml", "brawler", "heir", "--like", "bob")
    cli("new", "brawl.yaml", "brawler", "twin", "--copy", "bob")
    entries = declarations_of(brickrules.load(fork_of("change: {bob: {strength: 2}}"))).entries
    assert (entries["heir"].fields["strength"], entries["twin"].fields["strength"]) == (2, 0)


@pytest.mark.parametrize("sort", ["brawler", "tool", "rule", "army", "scenario"])
def test_every_sort_in_a_game_that_has_no_scenario(cli, folder, sort):
    before = (folder / "brawl.yaml").read_text().splitlines()
    assert cli("new", "brawl.yaml", sort, "fresh").status == 0
    after = iter((folder / "brawl.yaml").read_text().splitlines())
    assert all(line in after for line in before)
    assert brickrules.run_examples("brawl.yaml", "fresh").passed == ("fresh-works",)
    assert_sound("brawl.yaml")


def test_required_fields_of_a_kind_with_no_entries(cli, folder):
    (folder / "bare.yaml").write_text(
        "kinds:\n  gem:\n    section: gems\n    fields:\n"
        "      cut: {type: integer, minimum: 7, multipleOf: 5}\n"
        "      debt: {type: number, exclusiveMaximum: 0}\n"
        "      hue: {enum: [red, 'no']}\n      shine: dice\n      motto: text\n"
        "      marks: list of text\n      real: boolean\n"
    )
    assert cli("new", "bare.yaml", "gem", "ruby").status == 0
    fields = declarations_of(brickrules.load("bare.yaml")).entries["ruby"].fields
    assert (fields["cut"], fields["debt"], fields["hue"]) == (10, -1, "red")
    assert_sound("bare.yaml")
    assert "has no sides" in cli("new", "bare.yaml", "army", "host").err
    assert "has no stat" in cli("new", "bare.yaml", "rule", "luck").err


def test_new_says_when_a_rule_breaks_the_authors_examples(cli, folder):
    status, out, _ = cli("new", "brawl.yaml", "rule", "twin", "--copy", "club.heft")
    assert (status, "these examples now fail: club-helps" in out) == (0, True)
    assert brickrules.explain("brawl.yaml", "power", "ann + club").value == 2
    assert brickrules.run_examples("brawl.yaml").passed == ("twin-works",)


def test_a_copied_rule_that_stands_in_for_an_action_does_not_clash(cli, fork_of):
    fork_of("rules: {fix: {rule: instead of clash, do: return 9}}")
    assert cli("new", "fork.yaml", "rule", "twin", "--copy", "fix").status == 0
    assert brickrules.explain("fork.yaml", "clash", "ann", "bob").value == 9


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["brawlr", "dan"], "did you mean brawler?"),
        (["dragon", "dan"], "choose from brawler, tool, rule, army or scenario"),
        (["brawler", "ann"], "brawl already has ann"),
        (["brawler", "power"], "brawl already has power"),
        (["brawler", "d6"], "read as dice"),
        (["brawler", "if"], "already has a meaning"),
        (["brawler", "???"], "cannot be a name"),
        (["brawler", "dan", "--like", "bobb"], "did you mean bob?"),
        (["brawler", "dan", "--copy", "club"], "club is a tool, not a brawler"),
        (["army", "host", "--like", "other"], "write --copy other"),
        (["rule", "twin", "--copy", "club.hefty"], "did you mean club.heft?"),
    ],
)
def test_a_refusal_writes_nothing(cli, folder, arguments, said):
    before = (folder / "brawl.yaml").read_bytes()
    status, _, err = cli("new", "brawl.yaml", *arguments)
    assert (status, said in err) == (1, True), err
    assert [path.read_bytes() for path in folder.iterdir()] == [before]


def test_like_and_copy_together_are_bad_usage(cli, folder):
    assert cli("new", "brawl.yaml", "brawler", "dan", "--like", "ann", "--copy", "bob").status == 2


def test_an_existing_file_is_not_overwritten(cli, folder):
    (folder / "pike.yaml").write_text("my notes")
    status, _, err = cli("new", "b3", "weapon", "pike")
    assert (status, "already a file called pike.yaml" in err) == (1, True)
    assert (folder / "pike.yaml").read_text() == "my notes"
