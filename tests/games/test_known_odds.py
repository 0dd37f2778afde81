"""Exact odds against figures from elsewhere, and against playing it out."""

import math
import random
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
import yaml

import brickrules
from brickrules._ruleset.load import declarations_of

KNOWN = yaml.safe_load((Path(__file__).parent / "known_odds.yaml").read_text(encoding="utf-8"))
CASES = [
    pytest.param(game, case, id=" against ".join(case["between"]))
    for game, cases in KNOWN.items()
    for case in cases
]
SAMPLES = 400


@pytest.mark.parametrize(("game", "case"), CASES)
def test_a_known_figure(shipped, game, case):
    rules = shipped(game)
    odds = brickrules.odds(rules, declarations_of(rules).game.contest, *case["between"])
    assert odds.exact
    assert odds.outcomes == {name: Fraction(chance) for name, chance in case["outcomes"].items()}


def test_the_separate_program_gives_the_known_figures():
    program = Path(__file__).with_name("known_odds.py")
    # With -I and -S it can import only the standard library.
    printed = subprocess.check_output([sys.executable, "-I", "-S", program], text=True)
    assert yaml.safe_load(printed) == KNOWN


def test_an_ogres_club_against_a_walktopuss_saves_is_exact(shipped):
    odds = brickrules.odds(shipped("bnb"), "duel", "ogre + club", "walktopus + 2 sword + 2 shield")
    assert odds.exact
    assert sum(odds.outcomes.values()) == 1
    assert "walktopus.flailing" not in odds.never_applied


def loadout(rules, dice):
    """Any contestant, with up to four things that it might hold. It need not be legal."""
    decls = declarations_of(rules)
    kinds = decls.contests[decls.game.contest].roles[0].type.kinds
    body = dice.choice([entry for entry in decls.entries.values() if entry.kind in kinds])
    holds = decls.kinds[body.kind].holds - kinds
    items = [entry.id for entry in decls.entries.values() if entry.kind in holds]
    arms = [name for name in items if "weapon" in rules._program.checked.traits[name].sure]
    return " + ".join([body.id, dice.choice(arms), *dice.choices(items, k=dice.randint(0, 4))])


def legal_loadout(rules, dice):
    while True:
        recipe = loadout(rules, dice)
        try:
            brickrules.show(rules, recipe)
        except brickrules.RulesError:
            continue
        return recipe


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", KNOWN)
def test_sampling_agrees_with_exact_odds(shipped, game, seed):
    rules, dice = shipped(game), random.Random(seed)
    question = (
        declarations_of(rules).game.contest,
        legal_loadout(rules, dice),
        legal_loadout(rules, dice),
    )
    exact = brickrules.odds(rules, *question)
    assert exact.exact, question
    samples = 20 if exact.never_ending else SAMPLES
    sampled = brickrules.odds(rules, *question, samples=samples, seed=seed)

    pairs = [(exact.never_ending, sampled.never_ending)]
    pairs += [(chance, sampled.outcomes[name]) for name, chance in exact.outcomes.items()]
    for label, distribution in exact.distributions.items():
        seen = sampled.distributions[label]
        pairs += [
            (chance, seen.chances.get(value, 0))
            for value, chance in distribution.chances.items()
            if value in seen.chances or not seen.beyond
        ]
    for chance, share in pairs:
        spread = math.sqrt(chance * (1 - chance) / samples)
        assert abs(share - chance) <= 4 * spread + (2 / samples if spread else 0), question
