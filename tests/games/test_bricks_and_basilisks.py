"""What the game's own examples cannot say: a duel's odds, whole games, and forks of it."""

import pytest

import brickrules
from brickrules._ruleset.load import declarations_of

SCENARIOS = ["skirmish", "dungeon-crawl", "harbor-raid", "night-attack", "open-field", "old-bridge"]


def test_a_berserker_wins_a_duel_before_collapsing(shipped):
    odds = brickrules.odds(shipped("bnb"), "duel", "viking + axe + horned-helmet", "wolf")
    assert odds.to_json()["outcomes"]["draw"] == "0"


def entries_in(recipe):
    return {recipe.entry}.union(*map(entries_in, recipe.parts))


def test_the_scenarios_field_every_creature(shipped):
    decls = declarations_of(shipped("bnb"))
    assert sorted(decls.scenarios) == sorted(SCENARIOS)
    fielded = set()
    for scenario in decls.scenarios.values():
        recipes = [recipe for army in scenario.sides.values() for recipe in army.recruits]
        recipes += [marker.recipe for marker in scenario.map.key.values() if marker.recipe]
        fielded = fielded.union(*map(entries_in, recipes))
    assert {name for name, entry in decls.entries.items() if entry.kind == "creature"} <= fielded


def test_the_default_scenario_has_equal_armies(shipped):
    decls = declarations_of(shipped("bnb"))
    red, blue = (
        sorted(recipe.text.partition("=")[2] for recipe in army.recruits)
        for army in decls.scenarios[decls.game.scenario].sides.values()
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


FIRST_TRIES = """
    extends: bnb
    creatures:
      warg: {like: wolf, move: 10, rules: {fierce: combat-rating += 1, jaws: hits += 1}}
      kraken: {like: walktopus, hits: 1}
      dread-ogre:
        like: ogre
        rules: {dread: {as: anyone, rule: combat-rating -= 1 when figure.side != self.side}}
      bomb:
        like: dog
        state: {bangs: 0}
        rules: {bang: {as: figure, rule: after break, do: self.bangs += 1}}
    weapons:
      dwarf-bane: {like: sword, rules: {bane: combat-rating += 2 when foe is dwarf}}
      cleaver: {like: sword, rules: {sharp: hits += 1, long: reach += 1}}
      longbow: {like: bow, rules: {true-aim: combat-rating += 1, barbed: hits += 1}}
      javelin: {max-range: 8, rules: {keen: combat-rating += 1}}
      tree: {like: club, hits: 3}
    armor:
      chainmail: {rating: 2}
    gear:
      banner:
        rules:
          rally: {as: anyone, rule: combat-rating += 1 when figure.side == bearer.side}
          orders: {as: anyone, rule: activation-dice += 1 when side == bearer.side}
    examples:
      try-a-faster-wolf:
        cast: {ann: warg}
        then: [move(ann) == 10, combat-rating(ann) == 3, hits(ann) == 2]
      try-a-walktopus-with-teeth:
        cast: {ann: kraken}
        then: [combat-rating(ann) == 0, hits(ann) == 1]
      try-a-sword-beside-a-bow:
        cast: {ann: wizard + dwarf-bane + bow, bob: dwarf}
        then:
          - combat-rating(ann, bob) == 3
          - combat-rating(ann, bob, first(missiles(ann)), shooting = true) == 1
      try-a-sword-beside-a-dagger:
        cast: {ann: rogue + cleaver + dagger, bob: rogue}
        then:
          - hits(ann, bob, first(arms(ann))) == 2 and reach(ann, first(arms(ann))) == 3
          - hits(ann, bob, last(arms(ann))) == 1 and reach(ann, last(arms(ann))) == 0
      try-a-bow-that-is-not-fired:
        cast: {ann: rogue + longbow + sword, bob: rogue}
        then:
          - hits(ann) == 1 and combat-rating(ann) == 1
          - combat-rating(ann, bob, shooting = true) == 0
          - combat-rating(ann, bob, first(missiles(ann)), shooting = true) == 2
      try-a-thrown-weapon:
        cast: {ann: rogue + javelin, bob: rogue}
        do: shoot(ann, bob)
        dice: [1, 2]
        then: [bob is broken, not ann has javelin]
      try-body-armor:
        cast: {ann: rogue + chainmail + sword + shield}
        then: combat-rating(ann) == 4
      try-an-aura-that-topples:
        cast: {big: dread-ogre + tree, bob: rogue}
        given: let cowed = combat-rating(bob) == -1 and average(hits(big)) == 3.5
        do: fall(big)
        then: [cowed, combat-rating(bob) == 0, combat-rating(big) == 5]
      try-an-aura-that-is-dropped:
        cast: {ann: rogue + banner, foe: rogue, bob: rogue}
        given: let rallied = combat-rating(bob) == 1 and average(activation-dice(bob.side)) == 3
        do: break(ann)
        then: [rallied, combat-rating(bob) == 0, average(activation-dice(bob.side)) == 2]
      try-a-trigger-on-a-double-break:
        cast: {ann: fighter + big-axe, foe: bomb}
        do: fight(ann, foe)
        dice: [5, 1]
        then: [foe.bangs == 1, foe.open-joints == 2]
"""


def test_a_designers_first_tries_do_what_they_say(rules):
    examples = brickrules.run_examples(rules(FIRST_TRIES), "try-")
    assert examples.failed == ()
    assert examples.passed


def test_a_fork_can_remove_any_monster(rules):
    monsters = "orc, troll, goblin, hobbit, ogre, skeleton, wolf, yeti, ape, walktopus"
    fork = rules(f"{{extends: bnb, remove: [{monsters}]}}")
    odds = brickrules.odds(fork, "duel", "fighter + sword + shield", "fighter + big-axe")
    assert odds.to_json()["outcomes"]["first"] == "3745/8649"


def test_a_fork_can_rely_on_the_games_own_bookkeeping(rules):
    fork = rules("""
        extends: bnb
        weapons:
          wand:
            like: bow
            state: {charges: 3}
            rules:
              drain: {as: weapon, rule: after spend, do: self.charges -= 1}
          reaper:
            like: axe
            rules:
              reap: {as: weapon, rule: instead of strike, do: "break(foe, figure)"}
        examples:
          ours-a-shot-back-is-spent:
            cast: {archer: fighter + bow, mage: wizard + wand}
            given: at-range(5)
            do: shoot(archer, mage)
            dice: [1, 6]
            then: [first(every wand).charges == 2]
          ours-a-replaced-strike-still-counts-as-a-hit:
            cast: {a: fighter + reaper, b: orc + sword}
            do: fight(a, b)
            dice: [6, 1]
            then: [b is broken, b is struck]
          ours-no-attack-passes-a-corner-of-walls:
            cast: {a: fighter + sword, b: fighter + spear}
            map: |
              a#
              #b
            key: {a: a, b: b, "#": wall}
            then: ["not can fight(a, b)", "not can fight(b, a)"]
          ours-nor-does-a-shot:
            cast: {c: fighter + bow, d: fighter}
            map: |
              c.....
              ......
              ...#..
              ..#...
              ......
              .....d
            key: {c: c, d: d, "#": wall}
            do: shoot(c, d)
            refused: shoot.no-line-of-fire
    """)
    assert len(brickrules.run_examples(fork, "ours-").passed) == 4


def test_a_rule_needs_no_as_where_its_owner_fits_only_one_role(tmp_path, cli):
    (path := tmp_path / "stone.yaml").write_text(
        """
extends: bnb
effects: {stone: {rules: {still: forbid activate}}}
examples:
  only-the-stone-is-still:
    cast: {ann: fighter + stone, bob: fighter}
    given: bob.side.activations = 3
    do: activate(ann.side, ann)
    refused: [stone.still]
    then: ["can activate(bob.side, bob)"]
"""
    )
    assert cli("test", path, "only-the-stone-is-still").status == 0
