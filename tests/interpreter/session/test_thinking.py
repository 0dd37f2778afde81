import functools
import operator
from pathlib import Path

import pytest

import brickrules
from brickrules._players.thinking import advise

HERE = Path(__file__).parent
NIM, IN_A_ROW = HERE / "nim.yaml", HERE / "in-a-row.yaml"


def heaps(game):
    return [int(heap["status"].split()[-1]) for heap in game.view()["others"]]


def test_it_leaves_a_nim_sum_of_zero_after_every_move_of_a_won_game():
    game = brickrules.start(NIM, people="second", think="first", seed=1)
    while game.pending:
        assert functools.reduce(operator.xor, heaps(game)) == 0
        game.answer(game.pending.options[0])
    assert game.winner == "first"


@pytest.mark.parametrize(("thinker", "other"), [("first", "second"), ("second", "first")])
def test_it_never_loses_tic_tac_toe(thinker, other):
    result = brickrules.simulate(IN_A_ROW, games=2, seed=1, think=thinker, random=other, workers=1)
    assert result.wins[other] == 0


def test_it_takes_the_only_reply_to_a_corner_that_does_not_lose():
    game = brickrules.start(IN_A_ROW, people="first", think="second")
    game.answer("a1")
    assert set(game.view()["board"]) == {"a1", "b2"}


def test_it_overrules_a_prefer_that_is_plainly_wrong(fork):
    # Resting never wins. With aim 6 a throw always does.
    ruleset = fork("change: {rest: {prefer: 9}}")
    options = {"games": 3, "seed": 1, "settings": {"aim": 6}, "workers": 1}
    assert brickrules.simulate(ruleset, **options).capped == 3
    assert brickrules.simulate(ruleset, think="blue", effort=8, **options).wins["blue"] == 3


def test_it_never_sees_the_dice_to_come(fork):
    ruleset = fork("""change:
  game:
    turn: |
      if false: side chooses from turn(first(side.items))
      let odd = side chooses whether "Odd?"
      if side.name == "red" and odd != (remainder(roll d6, 2) == 1): first(side.items).out = true
      else if side.name == "red": last(every child).out = true""")
    result = brickrules.simulate(ruleset, games=60, seed=1, think="red", effort=4, workers=1)
    assert 15 < result.wins["red"] < 45


def test_thinking_leaves_the_game_as_it_was(shipped):
    plain, advised = (brickrules.start(shipped("bnb"), seed=3) for _ in range(2))
    for _ in range(8):
        advise(advised._runner, advised._runner.question, 6)
        assert (advised.pending, advised.view()) == (plain.pending, plain.view())
        plain.answer(None)
        advised.answer(None)


def test_a_seed_gives_the_same_game_simulated_replayed_or_resumed(cli, fork):
    ruleset = fork("change: {rest: {prefer: 9}}")
    command = ("simulate", ruleset, "--seed", 4, "--think", "all", "--effort", 6, "--json")
    rounds = cli(*command, "--games", 1, "--workers", 1).out
    cli(*command, "--replay", 1, "--save", "game.jsonl")
    assert f'"max": {brickrules.replay("game.jsonl").rounds},' in rounds

    seats = {"think": "blue", "effort": 6}
    straight = brickrules.start(ruleset, people="red", seed=4, settings={"aim": 1}, **seats)
    straight.answer("rest")
    straight.save("half.jsonl")
    resumed = brickrules.resume("half.jsonl", **seats)
    for game in (straight, resumed):
        while game.pending:
            game.answer("rest")
    assert straight.view() == resumed.view()


def test_play_thinks_unless_told_not_to(play, fork):
    ruleset = fork("change: {rest: {prefer: 9}}")
    assert "Victory for blue" in play("rest", "--set", "aim=6", ruleset=ruleset).out
    Path("game.jsonl").unlink()
    assert "Bob rests" in play("rest", "--set", "aim=6", "--think", "none", ruleset=ruleset).out


def test_a_hint_gives_its_pick_and_its_reasons(play):
    out = play("hint", ruleset=str(NIM)).out
    # 3, 4 and 5 have a nim-sum of 2, so the only winning move takes 2 from the heap of 3.
    assert "Try: take 2 from pile\n" in out
    assert "wins by force" in out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--effort", 5), "no side thinks"),
        (("--think", "red", "--random", "all"), "red cannot both think and choose at random"),
        (("--think", "green"), "has no side green"),
        (("--think", "red", "--effort", 10**7), "must be from 1 to 1,000,000"),
    ],
)
def test_bad_options_are_refused(cli, options, message):
    status, _, err = cli("simulate", "snowballs.yaml", *options)
    assert (status, message in err) == (1, True)
