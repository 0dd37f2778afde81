"""The commands `odds` and `balance`."""

import json
from pathlib import Path

import pytest

import brickrules
from brickrules._analysis.exact_budget import Budget

TUG = Path(__file__).parent.parent / "queries" / "fixed" / "tug.yaml"
COIN = """
name: coin
settings:
  need: {type: integer, default: 4, minimum: 1}
kinds:
  player: {section: players, state: {won: false}}
players: {ann: {}, bob: {}}
contests:
  toss:
    given: {a: player, b: player}
    round: |
      a.won = roll d6 >= need
      b.won = not a.won
    outcomes: {first: a is won, second: b is won}
"""


@pytest.fixture
def coin(tmp_path):
    (tmp_path / "coin.yaml").write_text(COIN)
    return tmp_path / "coin.yaml"


def test_the_tug_of_war(cli):
    answer = json.loads(cli("odds", TUG, "match", "giants", "gnomes", "--json").out)
    assert answer["exact"] is True
    assert answer["outcomes"] == {
        "first": "23069151/28629151",
        "second": "5560000/28629151",
        "draw": "0",
    }


def test_chances_are_drawn_as_bars(cli, coin):
    lines = cli("odds", coin, "toss", "ann", "bob", "--set", "need=5").out.splitlines()
    assert ["first:", "ann", "33.3%", "█" * 10, "1/3"] in map(str.split, lines)
    assert "rounds, 1 on average" in lines


def test_an_estimate_says_so_with_its_margin_and_seed(cli, coin):
    out = cli("odds", coin, "toss", "ann", "bob", "--samples", 100, "--seed", 5).out
    assert "An estimate from 100 runs with seed 5: each chance is within 9.8 points" in out
    assert "/" not in out


def test_a_sweep_is_one_table(cli, coin):
    rows = [
        *map(
            str.split,
            cli("odds", coin, "toss", "ann", "bob", "--sweep", "need=1..2,7").out.splitlines(),
        )
    ]
    assert rows[-3:] == [
        ["1", "100%", "0%", "0%", "1.00"],
        ["2", "83.3%", "16.7%", "0%", "1.00"],
        ["7", "0%", "100%", "0%", "1.00"],
    ]
    swept = json.loads(
        cli("odds", coin, "toss", "ann", "bob", "--sweep", "need=3..2", "--json").out
    )
    assert [(row["value"], row["outcomes"]["first"]) for row in swept["sweep"]] == [
        (3, "2/3"),
        (2, "5/6"),
    ]


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--sweep", "need"], 2, "NAME=2..6"),
        (["--sweep", "ned=1..2"], 1, "did you mean need?"),
        (["--sweep", "need=0..2"], 1, "need"),
        (["--sweep", "need=1..99999999"], 1, "past the limit of 100 values"),
        (["--sweep", "need=1,2", "--set", "need=3"], 1, "both set and swept"),
        (["--of", "a.wonn"], 1, "did you mean won?"),
        (["--of", "roll d6"], 1, "roll"),
        (["--samples", "0"], 2, "--samples"),
    ],
)
def test_bad_options(cli, coin, options, status, message):
    outcome = cli("odds", coin, "toss", "ann", "bob", *options)
    assert (outcome.status, outcome.out) == (status, "")
    assert message in outcome.err


def test_balance_needs_no_roster_for_a_small_game(cli):
    rows = [*map(str.split, cli("balance", TUG).out.splitlines())]
    assert ["1", "giants", "·", "81"] in rows
    assert ["2", "gnomes", "19", "·"] in rows


def test_balance_places_a_newcomer(cli):
    out = cli("balance", TUG, "--for", "Tired = gnomes(ground=1)").out
    assert "Tired ranks 3 of 3" in out


def test_balance_as_csv(cli, tmp_path):
    printed = cli("balance", TUG, "--csv").out
    assert printed.splitlines()[1] == "1,giants,0.8058,strong,,0.8058"
    assert cli("balance", TUG, "-o", tmp_path / "tug.csv").status == 0
    assert (tmp_path / "tug.csv").read_text(encoding="utf-8-sig") == printed
    assert cli("balance", TUG, "--csv", "--json").status == 2


def test_the_json_of_an_estimate_has_its_reason(shipped, monkeypatch):
    game, pair = shipped("bnb"), ("dwarf + axe + beard", "orc + sword + shield")
    assert brickrules.odds(game, "duel", *pair).to_json()["reason"] is None
    sampled = brickrules.odds(game, "duel", *pair, samples=5)
    assert sampled.to_json()["reason"] == "samples were asked for"

    monkeypatch.setattr("brickrules._analysis.odds.Budget", lambda: Budget(most_states=2))
    monkeypatch.setattr("brickrules._analysis.odds.SAMPLES", 5)
    monkeypatch.setattr("brickrules._analysis.matchups._STATES", 2)
    monkeypatch.setattr("brickrules._analysis.matchups._SAMPLES", 5)
    estimates = brickrules.balance(game, *pair, workers=1).to_json()["matchups"]
    estimates.append(brickrules.odds(game, "duel", *pair).to_json())
    assert [found["reason"] for found in estimates] == ["it has more than 2 states"] * 3
