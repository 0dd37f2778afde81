"""The forks of Bricks and Basilisks that ship with it."""

from fractions import Fraction

import pytest

import brickrules
from brickrules._ruleset.load import declarations_of


@pytest.mark.parametrize("fork", ["bnb-gore", "bnb-magic"])
def test_every_rule_has_text_and_an_example(fork, shipped):
    results = brickrules.run_examples(shipped(fork))
    assert (results.failed, results.unexercised, shipped(fork).warnings) == ((), (), ())
    assert [
        rule.id for rule in declarations_of(shipped(fork)).rules.values() if not rule.text
    ] == []
    if fork == "bnb-magic":
        assert results.changed == ()


@pytest.mark.parametrize(
    ("figure", "foe", "plain", "gory"),
    [
        ("fighter + sword", "orc", 2, 2),
        ("fighter + big-axe", "orc", 3, 4),
        ("samurai + 2 katana", "ninja", 4, 6),
        ("townsfolk + big-axe", "orc", 1, 1),
    ],
)
def test_gore_doubles_a_fighters_final_hits_on_a_six(figure, foe, plain, gory, shipped):
    def hits(ruleset, die):
        return brickrules.explain(shipped(ruleset), "hits", figure, foe, roles={"die": die}).value

    assert (hits("bnb", 6), hits("bnb-gore", 6)) == (plain, gory)
    assert hits("bnb-gore", 5) == hits("bnb", 5)


@pytest.mark.parametrize(
    ("wizard", "target", "faces"),
    [
        ("wizard + sleep", "ogre", [5, 6]),
        ("wizard + beguile", "dwarf + shield", [5, 6]),
        ("wizard + confusion", "orc", [3, 4, 5, 6]),
        ("wizard + confusion + helmet", "orc + ward", [6]),
        ("wizard + sleep", "orc + ward", []),
    ],
)
def test_the_faces_that_cast_a_spell(wizard, target, faces, shipped):
    def works(face):
        cast = brickrules.explain(shipped("bnb-magic"), "cast", wizard, target, dice=[face])
        return cast.to_json()["things"][1]["state"]["knocked-out"]

    assert [face for face in range(1, 7) if works(face)] == faces


def test_magic_leaves_an_ordinary_duel_alone(shipped):
    odds = brickrules.odds(shipped("bnb-magic"), "duel", "wolf", "goblin + spear")
    assert Fraction(odds.to_json()["outcomes"]["first"]) == Fraction(21, 31)


def test_the_computer_uses_every_spell_and_potion_and_steals(shipped):
    played = brickrules.simulate(shipped("bnb-magic"), games=20, seed=1).to_json()
    signs_of_use = {
        "mind-spell.turns-the-head",
        "confusion.muddles",
        "beguile.charms",
        "charm.changes-sides",
        "heal-spell.soothes",
        "healing-potion.never-fails",
        "might.rating",
        "ward.resists",
    }
    assert signs_of_use <= set(declarations_of(shipped("bnb-magic")).rules)
    assert signs_of_use.isdisjoint(played["never_applied"])
    assert played["moves"]["steal"] + played["moves"]["sneak-up"] > 0
    assert sum(played["wins"].values()) >= 18


@pytest.mark.parametrize("scenario", ["wizards-feud", "magic-against-steel"])
def test_random_play_keeps_the_invariants(scenario, shipped):
    played = brickrules.simulate(
        shipped("bnb-magic"), scenario, games=2, seed=1, random="all", invariants=True
    )
    assert played.to_json()["games"] == 2


def test_the_computer_uses_every_ability_in_the_bestiary(shipped):
    ruleset = shipped("bnb-bestiary")
    abilities = {id for id, rule in declarations_of(ruleset).rules.items() if rule.ability}
    played = brickrules.simulate(ruleset, games=12, seed=1, workers=1, invariants=True).to_json()
    assert len(abilities) == 11
    # These two seldom get their chance in so few games. Examples have the computer use them.
    rare = {"necromancer.raise", "stone-golem.stomp"}
    assert abilities.intersection(played["never_applied"]) <= rare
    assert played["capped"] == 0
