import json
import queue
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import brickrules
from brickrules._runtime.choices import Choice
from brickrules._runtime.decisions import SeededDecisions
from brickrules._session.answers import GameMasterStep
from brickrules._session.saved_game import open_log

SAVED = Path("game.jsonl")
# With real dice: Ann misses, Bob misses, Ann rests, Bob hits.
WHOLE_GAME = "throw|5|6|rest|2"


def rewrite(change):
    SAVED.write_bytes(change(SAVED.read_bytes()))


def test_every_die_and_every_choice_is_written_down(play, entries):
    play(WHOLE_GAME, "--real-dice")
    told = [[entry.get("choose") or entry["faces"], entry["by"]] for entry in entries()]
    assert json.loads(re.sub(r"#\d+", "", json.dumps(told))) == [
        [["throw", "Ann", "Bob"], "person"],
        [[5], "person"],
        [["throw", "Bob", "Ann"], "computer"],
        [[6], "person"],
        [["rest", "Ann"], "person"],
        [["throw", "Bob", "Ann"], "computer"],
        [[2], "person"],
    ]
    game = brickrules.replay(SAVED)
    assert (game.outcome, game.winner, game.rounds) == ("win", "blue", 2)
    assert [turn["side"] for turn in game.to_json()["turns"]] == [None, *["red", "blue"] * 2]


def test_a_game_played_in_pieces_is_the_game_played_at_once(play, entries):
    options = ("--seed", 4, "--set", "aim=1")
    play("rest|rest|auto game", *options)
    at_once = entries()
    SAVED.unlink()
    assert "To go on: brickrules play game.jsonl" in play("rest", *options).out
    assert brickrules.replay(SAVED).outcome == "unfinished"
    play(None, ruleset="game.jsonl")
    play("rest|quit", ruleset="game.jsonl")
    play("auto game", ruleset="game.jsonl")
    assert entries() == at_once
    assert len(at_once) >= 6


def test_it_goes_on_under_its_own_rules_and_settings(play, folder):
    play(None, "--real-dice", "--set", "aim=5")
    (folder / "snowballs.yaml").write_text("not: [rules")
    assert "Victory for red in round 1." in play("throw|5", ruleset="game.jsonl").out


def test_it_needs_neither_our_dice_nor_our_scores_nor_our_order(play, monkeypatch):
    play(None, "crowd", "--as", "none", "--seed", 2, "--set", "aim=1")
    before = brickrules.replay(SAVED).to_json()
    moves = brickrules._runtime.menus.Menus.moves
    monkeypatch.setattr("brickrules._runtime.menus.Menus.moves", lambda *a: moves(*a)[::-1])
    monkeypatch.setattr(SeededDecisions, "faces", None)
    monkeypatch.setattr(Choice, "best", None)
    after = brickrules.replay(SAVED).to_json()
    assert [turn["sides"] for turn in after["turns"]] == [t["sides"] for t in before["turns"]]
    assert after["outcome"] == "win"


@pytest.mark.parametrize(("old", "new"), [(rb"#(\d+)", rb"#9\1"), (rb"(Ann|Bob)#", rb"Other#")])
def test_a_thing_is_found_by_its_name_or_by_its_number(play, old, new):
    play(WHOLE_GAME, "--real-dice")
    rewrite(lambda data: re.sub(old, new, data))
    assert brickrules.replay(SAVED).winner == "blue"


def test_a_killed_game_loses_nothing(play, entries):
    command = [sys.executable, "-m", "brickrules", "play", "snowballs.yaml", "--real-dice"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, "--save", "game.jsonl"], **pipes) as game:
        seen = queue.Queue()
        reader = threading.Thread(target=lambda: [*map(seen.put, game.stdout)])
        reader.start()
        try:
            game.stdin.write(b"throw\n5\n6\n")
            game.stdin.flush()
            while b"Round 2" not in seen.get(timeout=60):
                pass
        finally:
            game.kill()
            reader.join()
    assert len(entries()) == 4
    assert "Victory for blue in round 2." in play("rest|2", ruleset="game.jsonl").out


def test_ctrl_c_says_how_to_go_on(cli, monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    status, out, _ = cli("play", "snowballs.yaml")
    assert status == 130
    assert "To go on: brickrules play snowballs-duel.jsonl" in out


def test_no_other_game_is_overwritten(cli, play, monkeypatch, folder):
    play(None)
    saved = SAVED.read_bytes()
    status, _, err = play(None)
    assert (status, SAVED.read_bytes()) == (1, saved)
    assert "game.jsonl is there already" in err
    for _ in range(2):
        cli("play", "snowballs.yaml")
    assert {path.name for path in folder.glob("snow*.jsonl")} == {
        "snowballs-duel.jsonl",
        "snowballs-duel-2.jsonl",
    }


def test_two_windows_cannot_mix_their_answers(play):
    play(None)
    one, other = open_log(SAVED), open_log(SAVED)
    one.add(GameMasterStep("ann.rests = 1"))
    with pytest.raises(brickrules.RulesError, match="something else has changed"):
        other.add(GameMasterStep("ann.rests = 2"))
    assert open_log(SAVED).answers == one.answers


def test_a_saved_game_can_go_on_in_a_copy_with_other_players(play):
    play("throw|5|6", "--real-dice")
    saved = SAVED.read_bytes()
    play("1|rest|throw|1", "--save", "copy.jsonl", "--as", "all", ruleset="game.jsonl")
    assert SAVED.read_bytes() == saved
    assert open_log(Path("copy.jsonl")).people == ("red", "blue")


@pytest.mark.parametrize("cut", [1, 2, 20])
def test_a_cut_off_last_line_is_dropped_unless_it_is_whole(play, entries, cut):
    play("throw|5|6", "--real-dice")
    rewrite(lambda data: data[:-cut])
    out = play("rest|2" if cut == 1 else "6|rest|2", ruleset="game.jsonl").out
    assert ("unfinished" in out) == (cut > 1)
    assert "Victory for blue in round 2." in out
    assert len(entries()) == 7


def test_a_log_that_was_saved_by_an_editor_still_opens(play):
    play(WHOLE_GAME, "--real-dice")
    rewrite(lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") + b"\r\n")
    assert brickrules.replay(SAVED).winner == "blue"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"format": 1, "sc', b'"format": 2, "sc', "saved in format 2, and this release reads 1"),
        (b'"seed"', b'"sown"', "line 1 of game.jsonl, which has its rules, is damaged"),
        (b'"saved game"', b"1", "is not a saved game"),
        (b"base: aim", b"base: arm", "the rules that were saved in game.jsonl"),
        (b'"faces": [5]', b'"faces": [5', "line 4 of game.jsonl is damaged"),
        (b'"faces": [5]', b'"faces": [7]', "only the first 3 lines"),
        (b'"faces": [5]', b'"faces": [true]', "line 4 of game.jsonl is damaged"),
        (b'"roll": "d6", "faces": [5]', b'"undo": 2', "line 4 of game.jsonl is damaged"),
        (
            b'"d6", "faces": [5]',
            b'"d8", "faces": [5]',
            "line 4 has d8 rolls 5, but the rules roll d6",
        ),
        (
            b'"faces": [5]',
            b'"faces": [1]',
            "line 5 has Bob chooses: throw at Ann, but the game is over",
        ),
        (b'["rest"', b'["dance"', "that is no answer when Ann is asked"),
    ],
)
def test_a_damaged_log_is_refused_and_left_alone(cli, play, old, new, message):
    play(WHOLE_GAME, "--real-dice")
    rewrite(lambda data: data.replace(old, new))
    saved = SAVED.read_bytes()
    for status, _, err in (cli("replay", SAVED), play(None, ruleset="game.jsonl")):
        assert (status, SAVED.read_bytes()) == (1, saved)
        assert message in err


def test_a_log_may_be_cut_anywhere(play):
    play(WHOLE_GAME, "--real-dice")
    data = SAVED.read_bytes()
    counts = []
    for size in range(data.index(b"\n"), len(data), 23):
        SAVED.write_bytes(data[:size])
        counts.append(len(open_log(SAVED).answers))
    assert counts == sorted(counts)
    assert set(counts) == set(range(7))


@pytest.mark.parametrize(
    ("name", "message"),
    [("none.jsonl", "there is no saved game"), (".", "is a folder"), ("snowballs.yaml", "not a")],
)
def test_what_is_no_saved_game_is_refused(cli, name, message):
    status, _, err = cli("replay", name)
    assert status == 1
    assert message in err


def test_a_place_that_cannot_be_written_is_refused_before_play(cli):
    status, out, err = cli("play", "snowballs.yaml", "--save", "nowhere/game.jsonl")
    assert (status, out) == (1, "")
    assert "cannot save the game in" in err
