"""What the game's own examples cannot say: exact odds, whole games, and forks of it."""

import pytest

import brickrules
from brickrules._reports.ruleset import book_of

SCENARIOS = ["skirmish", "dungeon-crawl", "harbor-raid", "night-attack", "open-field"]

# Worked out from the rulings by two programs that share nothing with this one.
DUELS = [
    ("townsfolk + sword + helmet + breastplate", "townsfolk + sword", "481/496"),
    ("fighter + sword + shield", "fighter + big-axe", "3745/8649"),
    ("dwarf + axe + beard", "orc + sword + shield", "2391102326941/2814360059904"),
    ("ogre + club", "dwarf + big-axe + two-part-helmet + beard", "227661294917/968381956096"),
    ("skeleton + sword + shield", "yeti", "193/496"),
    ("wolf", "goblin + spear", "21/31"),
    ("ninja + sword", "fighter + sword + shield", "505/15872"),
    ("walktopus + 2 sword + 2 shield", "orc + big-club", "3071987259/4368020281"),
    ("hobbit + dagger", "townsfolk + big-sword", "861/961"),
    ("pirate + sword + hat", "poncy-officer + sword", "857/961"),
]


@pytest.mark.parametrize(("first", "second", "chance"), DUELS)
def test_a_duel_has_its_known_odds(first, second, chance, shipped):
    odds = brickrules.odds(shipped("bnb"), "duel", first, second).to_json()
    assert odds["exact"]
    assert (odds["outcomes"]["first"], odds["outcomes"]["draw"]) == (chance, "0")


def test_a_berserker_wins_a_duel_before_collapsing(shipped):
    odds = brickrules.odds(shipped("bnb"), "duel", "viking + axe + horned-helmet", "wolf")
    assert odds.to_json()["outcomes"]["draw"] == "0"


def entries_in(recipe):
    return {recipe.entry}.union(*map(entries_in, recipe.parts))


def test_the_scenarios_field_every_creature(shipped):
    book = book_of(shipped("bnb"))
    assert sorted(book.scenarios) == sorted(SCENARIOS)
    fielded = set()
    for scenario in book.scenarios.values():
        recipes = [recipe for army in scenario.sides.values() for recipe in army.recruits]
        recipes += [marker.recipe for marker in scenario.map.key.values() if marker.recipe]
        fielded = fielded.union(*map(entries_in, recipes))
    assert {name for name, entry in book.entries.items() if entry.kind == "creature"} <= fielded


def test_the_default_scenario_has_equal_armies(shipped):
    book = book_of(shipped("bnb"))
    red, blue = (
        sorted(recipe.text.partition("=")[2] for recipe in army.recruits)
        for army in book.scenarios[book.game.scenario].sides.values()
    )
    assert len(red) == 6
    assert red == blue


def test_computer_games_end_in_a_win(shipped):
    played = brickrules.simulate(shipped("bnb"), games=20, seed=1).to_json()
    assert sum(played["wins"].values()) >= 18


@pytest.mark.parametrize(("computer", "random"), [("red", "blue"), ("blue", "red")])
def test_the_computer_beats_a_random_player(computer, random, shipped):
    played = brickrules.simulate(shipped("bnb"), games=10, seed=1, random=random).to_json()
    assert played["wins"][computer] >= 9


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_random_play_keeps_the_invariants(scenario, shipped):
    played = brickrules.simulate(
        shipped("bnb"), scenario, games=2, seed=1, random="all", invariants=True
    ).to_json()
    assert sum(played["wins"].values()) + played["draws"] + played["capped"] == 2


def test_a_hand_weapons_own_rule_does_not_help_a_shot(rules):
    fork = rules("""
        extends: bnb
        weapons:
          dwarf-bane:
            like: sword
            rules: {bane: combat-rating += 2 when foe is dwarf}
        examples:
          bane-only-in-a-fight:
            cast: {ann: wizard + dwarf-bane + bow, bob: dwarf}
            then:
              - combat-rating(ann, bob) == 3
              - combat-rating(ann, bob, first(missiles(ann)), shooting = true) == 1
    """)
    examples = brickrules.run_examples(fork, "bane-only")
    assert examples.passed
    assert examples.failed == ()


def test_a_fork_can_remove_any_monster(rules):
    monsters = "orc, troll, goblin, hobbit, ogre, skeleton, wolf, yeti, ape, walktopus"
    fork = rules(f"{{extends: bnb, remove: [{monsters}]}}")
    odds = brickrules.odds(fork, "duel", "fighter + sword + shield", "fighter + big-axe")
    assert odds.to_json()["outcomes"]["first"] == "3745/8649"
