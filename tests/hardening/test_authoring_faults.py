"""Faults that authors meet in other data-driven games, each followed through to its number."""

import itertools
from fractions import Fraction

import pytest

import brickrules

BASE = """
kinds:
  creature: {section: creatures, fields: {pace: 4}, state: {pips: 0}}
  gear: {section: gear, bearer: creature, holds: gear, fields: {weight: 0}}
tags:
  swift: {rules: {dash: move += 10}}
  wild: {rules: {roam: move += 100}}
  tame:
creatures:
  wolf: {pace: 6, tags: [swift, wild], rules: {lope: move += 1}}
  warg: {like: wolf, tags: [swift]}
gear:
  pack: {weight: 2, rules: {load: move -= self.weight}}
  big-pack: {like: pack}
  thorn: {rules: {prick: {rule: after rest, do: bearer.pips += 1}}}
stats:
  move: {given: {figure: creature}, base: figure.pace, round: down}
  sharpness: {given: {figure: creature}, base: 0}
actions:
  rest: {given: {figure: creature}}
  bite:
    given: {figure: creature, foe: creature}
    do: |
      if roll d6 >= 5 - sharpness(figure): foe.pips += 1
contests:
  one-bite:
    given: {a: creature, b: creature}
    round: |
      bite(a, b)
      a.pips = 1
    outcomes: {hurt: b.pips > 0, unhurt: a.pips > 0 and b.pips == 0}
"""


@pytest.fixture
def fork(tmp_path):
    (tmp_path / "base.yaml").write_text(BASE, encoding="utf-8")

    def fork(text=""):
        (tmp_path / "fork.yaml").write_text(f"extends: base.yaml\n{text}", encoding="utf-8")
        return brickrules.load(tmp_path / "fork.yaml")

    return fork


def move(ruleset, recipe):
    return brickrules.explain(ruleset, "move", recipe).value


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("rules: {it: mvoe += 1}", "did you mean move?"),
        ("rules: {it: move += 1 when foe is wolf}", "here you can use figure"),
        ("change: {wolf: {rules: {it: counts as tame when self is not tame}}}", "circle"),
        ("""rules: {it: 'move += "1"'}""", "is text"),
    ],
    ids=["misspelt target", "fact out of scope", "tag that tests itself", "text for a bonus"],
)
def test_wrong_rules_do_not_load(fork, text, said):
    with pytest.raises(brickrules.RulesError, match=said.replace("?", r"\?")):
        fork(text)


@pytest.mark.parametrize(
    ("text", "recipe", "expected"),
    [
        ("", "warg", 117),
        ("change: {wolf: {pace: 7}}", "warg", 118),
        ("remove: wolf.lope", "warg", 116),
        ("change: {wolf: {tags: {remove: wild}}}", "warg", 17),
        ("change: {wolf: {tags: {add: tame}}}", "warg", 117),
        ("remove: swift.dash", "warg", 107),
        ("change: {warg: {without: swift}}", "warg", 107),
        ("change: {pack: {weight: 5}}", "warg + big-pack", 112),
        ("change: {pack: {weight: '3'}}", "warg + 2 pack", 111),
    ],
    ids=[
        *("as it stands", "changed parent", "stripped parent", "one member out", "one member in"),
        *("rule removed everywhere", "on parent and child", "another kind", "bonuses add"),
    ],
)
def test_a_change_reaches_the_number(fork, text, recipe, expected):
    assert move(fork(text), recipe) == expected


def test_no_name_or_order_of_rules_changes_a_number(fork):
    modifiers = ["move = 9", "move *= 1 / 2", "move *= 3", "move at most 200"]
    for names in itertools.islice(itertools.permutations("abcd"), 0, None, 5):
        ruleset = fork(f"rules: {dict(zip(names, modifiers, strict=True))}")
        assert move(ruleset, "wolf + pack") == (9 + 111 - 2) / 2 * 3


def test_a_fraction_is_rounded_once(fork):
    assert move(fork("rules: {a: move *= 1 / 2, b: move *= 4}"), "wolf") == 234


def test_rules_that_disagree_are_an_error_naming_both(fork):
    with pytest.raises(brickrules.RulesError, match="fast and slow"):
        move(fork("rules: {slow: move = 1, fast: move = 9}"), "wolf")


def test_gear_changes_its_bearer_from_any_depth(fork):
    rested = brickrules.explain(fork(), "rest", "wolf + (pack + thorn)")
    assert rested.to_json()["things"][0]["state"]["pips"] == 1


def test_odds_apply_the_rules_that_a_run_applies(fork):
    ruleset = fork("change: {wolf: {rules: {fangs: sharpness += 2}}}")
    runs = [brickrules.explain(ruleset, "bite", "wolf", "warg", dice=[n]) for n in range(1, 7)]
    assert [run.to_json()["things"][1]["state"]["pips"] for run in runs] == [0, 0, 1, 1, 1, 1]
    outcomes = brickrules.odds(ruleset, "one-bite", "wolf", "warg").to_json()["outcomes"]
    assert Fraction(outcomes["hurt"]) == Fraction(4, 6)
