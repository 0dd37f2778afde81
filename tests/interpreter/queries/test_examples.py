import json
from pathlib import Path

import pytest

import brickrules

TUG = (Path(__file__).parent / "fixed" / "tug.yaml").read_text(encoding="utf-8")
EXAMPLES = """
rules:
  mud: pull -= 1 when side.ground < 3
  fair: forbid heave when a == b
examples:
  a-heave:
    cast: {a: giants, b: gnomes}
    do: heave(a, b)
    dice: [4, 4]
    then: b.ground == 2
"""


@pytest.fixture
def tug(tmp_path):
    def write(old="", new=""):
        (tmp_path / "tug.yaml").write_text(TUG + EXAMPLES.replace(old, new), encoding="utf-8")
        return tmp_path / "tug.yaml"

    return write


def test_a_failure_shows_expected_actual_and_the_trace(cli, tug):
    status, out, _ = cli("test", tug("== 2", "== 1"))
    assert status == 1
    assert "expected b.ground == 1, but it is 2" in out
    assert "b's ground 3 → 2" in out


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("[4, 4]", "[4]", "the dice ran out"),
        ("[4, 4]", "[4, 4, 4]", "too many dice"),
        ("then:", "applies: mud\n    then:", "expected mud to apply, but "),
        ("then:", "refused: fair\n    then:", "expected fair to refuse, but nothing was refused"),
        ("heave(a, b)", "heave(a, a)", "heave was refused by fair"),
        ("b.ground ==", "b.grund ==", "did you mean ground?"),
    ],
)
def test_each_way_to_fail(cli, tug, old, new, problem):
    status, out, _ = cli("test", tug(old, new))
    assert (status, problem in out) == (1, True)


def test_coverage_names_the_rules_that_nothing_exercises(cli, tug):
    assert cli("test", tug()).status == 0
    status, out, _ = cli("test", tug(), "--coverage", "--json")
    assert status == 1
    assert json.loads(out)["coverage"] == {"rules": 2, "unexercised": ["fair", "mud"]}


def test_an_inherited_example_that_differs_is_no_failure(cli, tug):
    fork = tug().with_name("fork.yaml")
    fork.write_text("extends: tug.yaml\nchange: {giants: {strength: 0}}\n", encoding="utf-8")
    status, out, _ = cli("test", fork)
    assert status == 0
    assert "changed by the fork: a-heave" in out


@pytest.mark.parametrize(
    ("rule", "cast", "do", "reason"),
    [
        ("{text: Words.}", "imp", "hit(a, b)", "it has only a text"),
        ("power += 1", "pawn", "hit(a, b)", "nothing in the example has it"),
        ("power += 1 when unit.wounds > 0", "imp", "hit(a, b)", "a's wounds is 0"),
        ("power += 1", "imp", "a.wounds = 1", "the example never uses power"),
        ("power += 1", "imp", "hit(b, a)", "it works for the unit of power, and a was the foe"),
        ("power += 1", "imp", "hit(b, b)", "the unit of power, and a had no role there"),
    ],
)
def test_it_says_why_a_rule_did_not_apply(rules, rule, cast, do, reason):
    ruleset = rules(f"""
        kinds: {{unit: {{section: units, state: {{wounds: 0}}}}}}
        units: {{pawn: {{}}, imp: {{rules: {{spite: {rule}}}}}}}
        stats: {{power: {{given: {{unit: unit, foe: unit}}, base: 1}}}}
        actions: {{hit: {{given: {{unit: unit, foe: unit}}, do: "foe.wounds += power(unit, foe)"}}}}
        examples: {{it: {{cast: {{a: {cast}, b: pawn}}, do: "{do}", applies: imp.spite}}}}
    """)
    [example] = brickrules.run_examples(ruleset).to_json()["examples"]
    assert reason in example["problems"][0]["message"]
