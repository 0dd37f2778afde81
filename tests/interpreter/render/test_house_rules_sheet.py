"""The sheet of house rules and the cards tell a new entry in the same numbers."""

import re

import pytest

GAME = """
kinds:
  beast: {section: beasts, fields: {move: 4, solid: true}}
  gear: {section: gear, bearer: beast}
stats:
  move: {given: {beast: beast}, base: beast.move}
  might: {given: {beast: beast, foe: optional beast}, base: 0}
  hide: {given: {beast: beast}, base: 0, quiet: true}
  life: {given: {beast: beast}, base: 1 + hide(beast)}
gear:
  club: {rules: {heavy: move -= 1, strong: might += 2}}
"""
FORK = """
extends: game.yaml
tags: [swamp]
beasts:
  hag: {text: She lurks., move: 6, might: 1, hide: 2, solid: false, tags: [swamp], with: [club]}
gear:
  charm: {might: 3}
  curse: {rules: {weak: might -= 1}}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.yaml").write_text(GAME)
    (tmp_path / "ours.yaml").write_text(FORK)


def test_a_new_entry_has_the_numbers_of_its_card(cli, tmp_path):
    cli("diff", "game.yaml", "ours.yaml", "--no-odds", "-o", "sheet.md")
    sheet = (tmp_path / "sheet.md").read_text("utf-8")
    assert "life 3, might 3, move 5. She lurks. Counts as swamp. Not solid. Holds club." in sheet
    assert re.findall(r"It adds \d", sheet) == []
    assert "**charm** (gear): might 3." in sheet
    assert "**weak** (rule): -1 to might.\n" in sheet
    assert "(tag)" not in sheet


def test_a_plain_number_is_no_special_rule_where_a_stat_shows_it(cli):
    assert "It adds" not in cli("show", "ours.yaml", "hag").out
    assert "It adds 3 to might" in cli("show", "ours.yaml", "charm").out
