"""Each recipe, read from the page itself, does what its words say."""

import functools
import re
import textwrap
from fractions import Fraction
from pathlib import Path

import pytest

import brickrules

PAGE = Path(__file__).resolve().parents[2] / "docs" / "cookbook.md"
RECIPES = dict(
    re.findall(r"```yaml\n# ([\w-]+)\.yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
)

# A fighter with a sword, an orc with a sword and a wolf all add 2.
TRIALS = {
    "bones": """
        a-skull-breaks-whatever-is-left:
          cast: {ann: fighter + bone-scythe, foe: dwarf}
          do: fight(ann, foe)
          dice: [6, 1, skull]
          then: [foe is broken]
    """,
    "counter": """
        a-soul-adds-one:
          cast: {ann: fighter + soul-blade, bob: fighter + sword, foe: wolf}
          do: break(foe, ann)
          then: [combat-rating(ann) == combat-rating(bob) + 1]
    """,
    "shade": """
        it-is-a-skeleton-that-no-yeti-hugs:
          cast: {shade: shade, wolf: wolf, yeti: yeti}
          then: [shade is skeleton, "combat-rating(yeti, shade) < combat-rating(yeti, wolf)"]
    """,
    "d8": """
        eight-beats-seven:
          cast: {ann: fighter + sword, foe: wolf}
          do: fight(ann, foe)
          dice: [8, 7]
          then: [foe.open-joints == 1, average(luck-die(ann)) == 3.5]
    """,
    "reroll-ones": """
        both-reroll-and-the-second-roll-stands:
          cast: {ann: fighter + sword, foe: wolf}
          do: fight(ann, foe)
          dice: [1, 1, 1, 2]
          then: [ann.pips == 1, foe is standing]
    """,
    "defender-wins-ties": """
        whoever-defends:
          cast: {ann: fighter + sword, foe: wolf}
          do: |
            fight(ann, foe)
            fight(foe, ann)
          dice: [3, 3, 4, 4]
          then: [ann.pips == 1, foe is broken]
    """,
    "house-rules": """
        a-rerolled-eight-wins-the-tie:
          cast: {ann: fighter + sword, foe: wolf}
          do: fight(ann, foe)
          dice: [8, 1, 8]
          then: [ann.pips == 1]
    """,
    "exploding-dice": """
        the-sixes-add-up:
          cast: {ann: fighter + sword}
          do: let totals = [fight-roll(ann), fight-roll(ann), fight-roll(ann)]
          dice: [5, 6, 1, 6, 6, 6, 2]
          then: ["totals == [5, 7, 20]", "hits(ann, die = 7) == 2", "hits(ann, die = 5) == 1"]
    """,
    "keep-higher": """
        only-the-lucky:
          cast: {ann: fighter + lucky, foe: wolf}
          do: let totals = [fight-roll(ann), fight-roll(ann), fight-roll(foe)]
          dice: [2, 5, 4, 1, 3]
          then: ["totals == [5, 4, 3]"]
    """,
    "regeneration": """
        one-pip-a-turn-while-standing:
          cast: {ann: dwarf(pips=2) + regeneration, foe: orc(pips=1) + regeneration}
          do: |
            close-turn(ann.side)
            let after-one = ann.pips
            close-turn(ann.side)
            close-turn(ann.side)
            break(foe)
            close-turn(foe.side)
          then: [after-one == 1, ann.pips == 0, foe.pips == 1]
    """,
    "poison": """
        three-rolls-and-no-more:
          cast: {ann: wolf + venom, foe: dwarf + helmet + shield}
          do: |
            fight(ann, foe)
            for turn in range(5):
              close-turn(ann.side)
              close-turn(foe.side)
          dice: [6, 1, 2, 3, 1]
          then: [endurance(foe) == 2, not foe has poison]
        biting-the-biter-does-nothing:
          cast: {ann: dwarf + venom, foe: wolf}
          do: fight(foe, ann)
          dice: [6, 1]
          then: [ann.pips == 1, count(every poison) == 0]
    """,
    "fear": """
        once-within-three-studs:
          cast: {a: orc + fearsome, b: orc + fearsome, near: fighter, far: fighter}
          sides: {red: [a, b], blue: [near, far]}
          map: |
            a...nf
            b.....
          key: {a: a, b: b, n: near, f: far}
          do: |
            let ratings = (combat-rating(f) for f in [a, b, near, far])
            break(a)
            break(b)
          then: ["ratings == [1, 1, 0, 1]", combat-rating(near) == 1]
    """,
    "once-a-game": """
        kept-for-a-bad-roll-and-then-gone:
          cast: {ann: fighter + destiny}
          do: let totals = [fight-roll(ann), fight-roll(ann), fight-roll(ann)]
          dice: [3, 2, 1]
          then: ["totals == [3, 6, 1]"]
    """,
    "armor-piercing": """
        only-the-shield-helps:
          cast: {ann: fighter + war-pick, foe: orc + helmet + shield}
          do: |
            fight(ann, foe)
            let shielded = foe is standing and not foe has shield
            fight(ann, foe)
          dice: [5, 1, 5, 1]
          then: [shielded, foe is broken, foe has helmet, foe.pips == 0]
        its-bearer-is-armored-as-ever:
          cast: {ann: fighter + war-pick, foe: wolf}
          do: fight(ann, foe)
          dice: [1, 5]
          then: [ann.pips == 1]
    """,
    "slime": """
        three-splits-make-four-small-ones:
          cast: {ann: fighter + sword, blob: slime}
          do: |
            fight(ann, blob)
            for half in every slime: take-hit(half)
            take-hit(blob)
          dice: [4, 2]
          then:
            - count(s for s in blob.side.items where s.size == 1) == 4
            - all(count(things-at(s)) == 1 for s in every slime)
            - blob is broken and count(troops(blob.side)) == 3
    """,
    "life-drain": """
        a-hit-restores-a-pip-and-a-save-does-not:
          cast: {vlad: vampire(pips=1) + club, foe: walktopus + 2 shield}
          do: |
            fight(vlad, foe)
            let after-a-save = vlad.pips
            fight(vlad, foe)
            fight(vlad, foe)
          dice: [5, 1, 4, 5, 1, 3, 5, 1, 3]
          then: [after-a-save == 1, vlad.pips == 0]
    """,
    "flying": """
        over-the-wall:
          cast: {bat: giant-bat, foe: wizard}
          map: b.#.....f
          key: {b: bat, f: foe, "#": wall}
          do: |
            let lands-on-the-wall = point(3, 1) in destinations(bat)
            charge(bat, foe)
          dice: [3, 3]
          then: [not lands-on-the-wall, foe is broken]
        out-of-a-swords-reach:
          cast: {ann: fighter + sword, bat: giant-bat, bob: fighter + spear}
          then: ["not can fight(ann, bat)", "can fight(bob, bat)"]
    """,
    "summoner": """
        the-computer-summons-twice:
          cast: {mort: necromancer, foe: wizard}
          do: |
            mort.side.activations = 2
            for turn in range(2):
              activate(mort.side, mort)
              clear-marks(mort)
          then:
            - count(s for s in mort.side.items where s is skeleton and s has sword) == 2
            - not can summon(mort) and not can summon(foe)
    """,
    "breath": """
        the-computer-breathes-on-a-row:
          cast: {dragon: drake, a: wolf, b: wolf, c: wolf}
          sides: {red: [dragon], blue: [a, b, c]}
          map: d..abc
          key: {d: dragon, a: a, b: b, c: c}
          do: dragon chooses from activation(dragon)
          then: [a is broken, b is broken, c is standing]
    """,
    "fireball": """
        the-computer-blasts-a-huddle:
          cast: {ann: wizard + fireball, a: orc, b: orc, c: orc}
          sides: {red: [ann], blue: [a, b, c]}
          map: w.....ab.c
          key: {w: ann, a: a, b: b, c: c}
          do: take-turn(ann.side)
          dice: [1, 5]
          then: ["[a.pips, b.pips, c.pips] == [1, 1, 0]"]
    """,
    "morale": """
        no-roll-until-half-are-down:
          cast: {a: orc, b: orc, c: orc, d: orc, foe: wolf}
          sides: {red: [a, b, c, d], blue: [foe]}
          do: |
            break(d)
            open-turn(a.side)
            break(c)
            open-turn(a.side)
          dice: [2, 3]
          then: ["gap(a, foe) > 3", a is activated, b is not moved and b is not activated]
    """,
    "points": """
        a-side-may-spend-it-all-and-no-more:
          cast: {a: ogre + club, b: dwarf + axe + (backpack + torch), c: goblin}
          sides: {red: [a, b, c]}
          settings: {budget: 25}
          do: |
            let spent = points(a.side)
            let legal = can muster(a.side)
            create dagger in c
          then: [spent == 16 + 7 + 2, legal, not can muster(a.side)]
    """,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cookbook")
    for name, recipe in RECIPES.items():
        (folder / f"{name}.yaml").write_text(recipe, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def cooked(folder):
    """Loads a recipe, with its trials as examples."""

    @functools.cache
    def cooked(name):
        trials = re.sub(r"(?m)^(?=\w)", "trial-", textwrap.dedent(TRIALS[name]))
        file = folder / f"trying-{name}.yaml"
        file.write_text(f"extends: {name}.yaml\nexamples:{textwrap.indent(trials, '  ')}")
        return brickrules.load(file)

    return cooked


def first_wins(ruleset, *duelists):
    odds = brickrules.odds(ruleset, "duel", *duelists).to_json()
    assert odds["exact"]
    return Fraction(odds["outcomes"]["first"])


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_does_what_it_says(name, cooked):
    results = brickrules.run_examples(cooked(name), "trial-")
    assert results.passed and not results.failed, results.to_json()["examples"]
    assert cooked(name).warnings == ()


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_is_short(name):
    assert len(RECIPES[name].splitlines()) <= 16


def test_three_forks_combine(cooked):
    # One hit breaks a wolf and no exchange is drawn, so the first exchange settles the duel.
    faces = [Fraction(1, 64)] + [Fraction(9, 64)] * 7
    attacker_is_higher = (1 - sum(chance**2 for chance in faces)) / 2
    assert attacker_is_higher == Fraction(441, 1024)
    assert first_wins(cooked("house-rules"), "wolf", "wolf") == attacker_is_higher


# Between equal ratings, each side wins an exchange 15 times in 36.
WIN, TIE = Fraction(5, 12), Fraction(1, 6)


def test_regeneration_moves_the_odds(cooked):
    rules = cooked("regeneration")
    assert first_wins(rules, "troll + sword", "wolf") == 1 - Fraction(1, 2) ** 2

    # The troll ends each of its turns with no pip. It then loses only by losing the wolf's
    # exchange and its own next one, and every round that nobody wins outright starts afresh.
    wins_the_round = WIN + (TIE + WIN) * WIN
    loses_the_round = WIN * WIN
    from_wolfs_turn = wins_the_round / (wins_the_round + loses_the_round)
    expected = WIN + (1 - WIN) * from_wolfs_turn
    assert expected == Fraction(253, 288)
    assert first_wins(rules, "troll + sword + regeneration", "wolf") == expected


def test_poison_moves_the_odds(cooked):
    rules = cooked("poison")
    assert first_wins(rules, "wolf", "troll + sword") == Fraction(1, 4)

    # The wolf's chance once it has bitten, worked backwards from the poison's end.
    from_wolfs_turn = Fraction(1, 2)
    for _ in range(3):
        from_poison_roll = Fraction(1, 3) + Fraction(2, 3) * from_wolfs_turn
        from_trolls_turn = WIN + TIE * from_poison_roll
        from_wolfs_turn = WIN + TIE * from_trolls_turn
    bites_in_own_turn = WIN / (1 - TIE**2)
    expected = bites_in_own_turn * (from_trolls_turn + TIE * from_poison_roll)
    assert first_wins(rules, "wolf + venom", "troll + sword") == expected > Fraction(1, 4)


def test_every_recipe_can_be_in_one_game(folder):
    army = """[necromancer + destiny, wizard + fireball, slime, giant-bat + venom,
        vampire + war-pick + fearsome, troll + sword + regeneration + lucky]"""
    (folder / "everything.yaml").write_text(
        f"extends: [{', '.join(f'{name}.yaml' for name in RECIPES)}]\n"
        f"change:\n  skirmish: {{sides: {{red: {army}, blue: {army}}}}}\n"
        "  fight-die: {base: d8 explode}\n"
    )
    played = brickrules.simulate(
        folder / "everything.yaml", "skirmish", games=4, seed=1, invariants=True
    ).to_json()
    assert played["capped"] == 0
    assert not {"slime.splits", "poison.burns", "fireball.blast", "morale"} & {
        *played["never_applied"]
    }
