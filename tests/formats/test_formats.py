"""Each numbered folder holds files as a release saved them. They are never edited."""

import io
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

import brickrules

ONE, ONE_POINT_ONE = (Path(__file__).parent / name for name in ("1", "1.1"))


@pytest.mark.parametrize(("name", "examples"), [("geese.yaml", 3), ("our-rules", 2)])
def test_a_ruleset_opens_whole(name, examples):
    ruleset = brickrules.load(ONE / name)
    assert brickrules.check(ruleset).ok
    own = ["the-stare", "a-second-chance"] if name == "our-rules" else []
    assert len(brickrules.run_examples(ruleset, own).passed) == examples


def test_its_odds_are_the_same():
    # One peck ends it, at 1/2 each, so the first bird wins (1/2) / (1 - 1/4) of the time.
    odds = brickrules.odds(ONE / "geese.yaml", "squabble", "goose(nerve=1)", "goose(nerve=1)")
    assert odds.outcomes["first"] == Fraction(2, 3)


def test_a_finished_game_replays():
    replay = brickrules.replay(ONE / "finished.jsonl")
    assert (replay.outcome, replay.winner, replay.rounds) == ("win", "east", 5)


def test_an_unfinished_game_goes_on(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("auto game\n\n"))
    assert brickrules.replay(ONE / "unfinished.jsonl").outcome == "unfinished"
    copy = shutil.copy(ONE / "unfinished.jsonl", tmp_path)
    assert cli("play", copy).status == 0
    assert brickrules.replay(copy).outcome == "win"


@pytest.mark.parametrize(
    ("command", "name", "old", "new"),
    [
        ("check", "geese.yaml", "format: 1", "format: 2"),
        ("replay", "finished.jsonl", '"format": 1', '"format": 2'),
    ],
)
def test_a_newer_format_says_to_upgrade(cli, tmp_path, command, name, old, new):
    text = (ONE / name).read_text(encoding="utf-8")
    (tmp_path / name).write_text(text.replace(old, new, 1), encoding="utf-8")
    status, out, err = cli(command, tmp_path / name)
    assert (status, "upgrade" in out + err) == (1, True)


def test_a_game_replays_as_it_was_played_where_the_engine_has_been_mended(tmp_path):
    # In 1.0 a destroyed figure's gear did not fire, so the last raider outlived the keeper's keg.
    replay = brickrules.replay(ONE / "powder-keg.jsonl")
    assert (replay.outcome, replay.winner) == ("win", "raiders")
    brickrules.resume(ONE / "powder-keg.jsonl").save(tmp_path / "again.jsonl")
    assert brickrules.replay(tmp_path / "again.jsonl").winner == "raiders"
    assert brickrules.start(ONE / "powder-keg.yaml", people="none").outcome == "draw"


def test_a_game_opens_although_the_order_of_its_parents_is_now_a_conflict(tmp_path):
    # One parent gives red's hare a pace of 0, and the other 30. In 1.0 the last parent won.
    assert brickrules.replay(ONE / "two-parents.jsonl").winner == "red"
    brickrules.resume(ONE / "two-parents.jsonl").save(tmp_path / "again.jsonl")
    assert brickrules.replay(tmp_path / "again.jsonl").winner == "red"


@pytest.mark.parametrize(
    ("name", "own", "examples"), [("otters.yaml", [], 5), ("club.yaml", ["a-howl", "a-maul"], 2)]
)
def test_a_ruleset_with_abilities_tables_and_objectives_opens_whole(name, own, examples):
    ruleset = brickrules.load(ONE_POINT_ONE / name)
    assert brickrules.check(ruleset).ok
    assert len(brickrules.run_examples(ruleset, own).passed) == examples


def test_a_game_with_typed_armies_and_dice_of_its_own_replays_and_goes_on():
    # It ends with a step that gives Ada three fish, so north wins once the turn is over.
    game = brickrules.resume(ONE_POINT_ONE / "otters.jsonl")
    assert [one["name"] for one in game.view()["sides"][0]["items"]] == ["Ada", "Eb"]
    game.answer("float")
    assert (game.winner, game.reason) == ("north", "north has a glutton")


@pytest.mark.parametrize("name", ["otters.csv", "otters.xlsx"])
def test_an_exported_sheet_goes_back_in(cli, tmp_path, name):
    text = (ONE_POINT_ONE / "otters.yaml").read_text(encoding="utf-8")
    (tmp_path / "ruleset.yaml").write_text(text.replace("nose: 2", "nose: 5"), encoding="utf-8")
    assert cli("import", tmp_path, ONE_POINT_ONE / name, "--section", "otters").status == 0
    assert (tmp_path / "ruleset.yaml").read_text(encoding="utf-8") == text
