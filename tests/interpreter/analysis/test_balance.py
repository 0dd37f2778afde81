import csv
import io
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction as F

import pytest

import brickrules

GAME = """
name: showdown
kinds:
  gunner:
    section: gunners
    fields: {aim: integer}
    state: {down: false}
    check: inspect
gunners:
  ace: {aim: 6}
  fair: {aim: 3}
  twin: {aim: 3, title: =1+1}
  blind: {aim: 0}
  cheat: {aim: 7}
actions:
  inspect:
    given: {gunner: gunner}
    rules: {honest: {rule: forbid inspect when gunner.aim > 6, text: Nobody is that good.}}
  fire:
    given: {gunner: gunner, foe: gunner}
    do: "if roll d6 <= gunner.aim: foe.down = true"
contests:
  duel:
    given: {a: gunner, b: gunner}
    round: ["fire(a, b)", "fire(b, a)"]
    outcomes: {second: a is down, first: b is down}
"""
ROSTER = "fair", "ace", "twin", "blind"


@pytest.fixture(scope="module")
def game(rules):
    return rules(GAME)


def test_each_pair_meets_in_both_orders(game):
    found = brickrules.balance(game, *ROSTER)
    # The ace always wins going first, and half the time going second.
    assert found.matrix == (
        (None, F(3, 4), F(3, 4), 1),
        (F(1, 4), None, F(1, 2), 1),
        (F(1, 4), F(1, 2), None, 1),
        (0, 0, 0, None),
    )
    assert [(one.rank, one.recipe, one.score, one.outlier) for one in found.ranking] == [
        (1, "ace", F(5, 6), "strong"),
        (2, "fair", F(7, 12), None),
        (2, "twin", F(7, 12), None),
        (4, "blind", 0, "weak"),
    ]
    assert brickrules.balance(game, "fair", "twin").first_mover == F(2, 3)


def test_a_fight_that_never_ends_is_shared(game):
    found = brickrules.balance(game, "One = blind", "Other = blind")
    assert [(one.name, one.score) for one in found.ranking] == [("One", 0.5), ("Other", 0.5)]
    assert found.matchups[0].draws == 1


def test_a_newcomer_joins_the_rest_once(game):
    found = brickrules.balance(game, *ROSTER, newcomers="Ace")
    assert (len(found.ranking), found.newcomers) == (4, ("Ace",))


def test_any_executor_gives_the_same_results(game):
    alone = brickrules.balance(game, *ROSTER, workers=1).to_json()
    with ThreadPoolExecutor(3) as threads:
        assert brickrules.balance(game, *ROSTER, workers=threads).to_json() == alone
    assert brickrules.balance(game, *ROSTER, workers=2).to_json() == alone


def test_ctrl_c_keeps_the_pairs_that_are_done(game):
    def interrupt(done, total):
        raise KeyboardInterrupt

    found = brickrules.balance(game, *ROSTER, workers=1, progress=interrupt)
    assert found.interrupted
    assert len(found.matchups) == 6
    assert found.matrix[0] == (None, F(3, 4), None, None)  # The ace has met only one.


def test_a_name_in_the_csv_is_never_a_formula(game):
    rows = list(csv.reader(io.StringIO(brickrules.balance(game, "ace", "twin").to_csv())))
    assert rows == [
        ["rank", "name", "score", "outlier", "ace", "'=1+1"],
        ["1", "ace", "0.7500", "", "", "0.7500"],
        ["2", "'=1+1", "0.2500", "", "0.2500", ""],
    ]


@pytest.mark.parametrize(
    ("roster", "message"),
    [((), "Nobody is that good"), (("ace", "ace"), "at least two"), (("ace", "fare"), "fair")],
)
def test_a_bad_roster_is_refused(game, roster, message):
    with pytest.raises(brickrules.RulesError, match=message):
        brickrules.balance(game, *roster)


@pytest.mark.parametrize(("many", "runs"), [(12, 100), (11, 25)])
def test_each_estimate_has_fewer_runs_if_there_are_many(game, monkeypatch, many, runs):
    limits = {"_STATES": 0, "_SAMPLES": 100, "_FEWER_SAMPLES": 25, "_MANY_ESTIMATES": many}
    for name, value in limits.items():
        monkeypatch.setattr(f"brickrules._analysis.matchups.{name}", value)
    found = brickrules.balance(game, *ROSTER, workers=1)
    assert [one.margin for one in found.matchups] == [pytest.approx(0.98 / runs**0.5)] * 12


def test_a_few_estimates_among_many_matchups_have_all_their_runs(game, monkeypatch):
    # Only when the ace goes first is there just one state.
    monkeypatch.setattr("brickrules._analysis.matchups._STATES", 1)
    shown = []
    found = brickrules.balance(
        game, *ROSTER, workers=1, progress=lambda done, _: shown.append(done)
    )
    estimates = [one.to_json() for one in found.matchups if not one.exact]
    assert [(one["margin"], one["reason"]) for one in estimates] == [
        (0.0196, "it has more than 1 states")
    ] * 9
    assert (shown == sorted(shown), shown[-1]) == (True, 12)
