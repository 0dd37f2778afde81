"""The budget stops rounds that take many steps, and fractions that grow too long."""

from fractions import Fraction

import pytest
from plain_odds import trial_of

import brickrules
from brickdsl import limits
from brickrules._analysis.exact_budget import Budget
from brickrules._analysis.odds import solve_or_sample

GAME = """
kinds: {box: {section: boxes, state: {n: 0}}}
boxes: {crate: {}}
contests:
  wait:
    given: {a: box}
    round: ROUND
    outcomes: {done: a.n < 0}
"""


def waiting(rules, steps):
    return rules(GAME.replace("ROUND", repr(steps)))


def test_slow_rounds_make_an_estimate_from_fewer_runs(rules, monkeypatch):
    monkeypatch.setattr(limits, "ODDS_STEPS", 200_000)
    game = waiting(rules, "a.n = a.n + count(range(1000)) if roll d2 == 1 else -1")
    tally = solve_or_sample(
        trial_of(game, "wait", ("crate",), []), Budget(most_steps=20_000), 10_000, 1
    )
    assert tally.reason == "more than 20,000 steps"
    # A run has one slow round on average.
    assert 120 < tally.samples < 300
    assert tally.outcome("done") == 1


def test_rounds_too_slow_for_an_estimate_are_refused(rules, monkeypatch):
    monkeypatch.setattr(limits, "ODDS_STEPS", 200_000)
    game = waiting(rules, "a.n += count(range(1000))")
    with pytest.raises(brickrules.RulesError, match="wait are past the limit of 200,000 steps"):
        brickrules.odds(game, "wait", "crate", samples=100)


def test_a_fraction_too_long_to_write_is_rounded(rules):
    game = waiting(rules, "a.n = a.n + 1 if a.n < 200 and roll 40d6 < 130 else -1")
    odds = brickrules.odds(game, "wait", "crate")
    assert not odds.exact
    assert "thousands of figures" in odds._reason
    assert odds.samples is None and odds.never_ending == 0
    assert 0 < 1 - odds.outcomes["done"] < 1e-29


def test_rounds_are_listed_only_while_their_chances_can_be_written(rules):
    odds = brickrules.odds(waiting(rules, "a.n = -1 if roll 100d6 == 600 else 0"), "wait", "crate")
    rounds = odds.to_json()["distributions"]["rounds"]
    assert (odds.exact, rounds["mean"]) == (True, str(6**100))
    assert Fraction(rounds["beyond"]) == (1 - Fraction(1, 6**100)) ** len(rounds["chances"])
