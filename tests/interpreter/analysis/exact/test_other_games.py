"""Natural spellings of other games' rules are exact, and endless dice state their remainder."""

import json
import sys
from fractions import Fraction as F

import mechanics
import mechanics_peers as peers
import pytest

import brickrules
from brickrules._analysis.exact_budget import Budget

ACE = """
      let face = roll dice(1, sides)
      let total = face
      while face == sides:
        face = roll dice(1, sides)
        total += face
      return total"""


@pytest.mark.parametrize("row", mechanics.BESIDE_ICEPOOL)
def test_exact_and_equal_to_icepool(row):
    ask, pick, peer = mechanics.BESIDE_ICEPOOL[row]
    assert mechanics.exact_figure(ask, pick) == peer()


def test_small_battles_and_races_equal_plain_python():
    armies = "host-of + 5 foot + 2 armor", "host-of + 6 foot"
    battle = brickrules.odds(mechanics.GAMES / "armies.yaml", "battle", *armies)
    race = brickrules.odds(
        mechanics.GAMES / "pig.yaml", "race", "steady", "steady", settings={"target": 45}
    )
    assert (battle.exact, battle.outcomes["first"]) == (True, peers.battle(5, 2, 6))
    assert (race.exact, race.outcomes["first"]) == (True, peers.race(45))


def result_of(rules, expression, type="number"):
    ace = f"  ace:\n    given: {{sides: integer}}\n    result: number\n    do: |{ACE}\n"
    game = rules(
        f"actions:\n{ace}  go: {{result: {type}, do: {json.dumps(f'return {expression}')}}}"
    )
    odds = brickrules.odds(game, "go")
    return odds, odds.distributions["result"]


@pytest.mark.parametrize(
    ("condition", "chance"),
    [
        ("roll d6 explode >= 15", F(1, 36) * F(4, 6)),
        ("roll d2 explode > 60", F(1, 2**30)),
        ("roll (d8 + d6) explode keep highest + 1 >= 8", 1 - F(6, 8) * F(5, 6)),
        ("max(ace(8), ace(6)) >= 4", 1 - F(3, 8) * F(3, 6)),
        ("roll 2d10 explode count 8 or more >= 2", 1 - F(49, 100) - 2 * F(7, 10) * F(27, 100)),
        ("all(face >= 8 for face in roll each 2d6 explode)", (F(1, 6) * F(5, 6)) ** 2),
    ],
)
def test_exploding_dice_are_exact_against_a_threshold(rules, condition, chance):
    odds, result = result_of(rules, condition, "boolean")
    assert (odds.exact, result.chances[True]) == (True, chance)


def test_an_exploding_total_is_charted_with_its_remainder_and_exact_mean(rules):
    odds, result = result_of(rules, "2 * roll d6 explode + 1")
    assert (odds.exact, result.mean, result.chances[15]) == (True, 2 * F(21, 5) + 1, F(1, 36))
    assert (
        result.beyond == F(1, 6) ** (len(result.chances) // 5) == 1 - sum(result.chances.values())
    )


@pytest.mark.parametrize(
    ("expression", "mean"),
    [("ace(6)", F(21, 5)), ("1 if roll d2 explode > roll d2 explode else 0", F(1, 3))],
)
def test_an_answer_that_leaves_something_out_is_not_called_exact(rules, expression, mean):
    odds, result = result_of(rules, expression)
    assert (odds.exact, odds.samples, odds.never_ending) == (False, None, 0)
    assert 0 < odds.margin < 1e-6
    assert abs(result.mean - mean) < 1e-6
    assert "without end" in odds.to_json()["reason"]


@pytest.mark.parametrize(
    ("steps", "chance"),
    [
        (
            "let a = roll d6\nlet b = roll d6\nif a == b: return again()\nreturn 7 + a - b",
            F(10, 30),
        ),
        ("let face = roll d6\nif face == 6: return face + again()\nreturn face", F(1, 6) * F(4, 6)),
        ("if roll d2 == 1: return again() + 3\nelse if roll d2 == 1: return 3", F(1, 8) + F(1, 16)),
    ],
)
def test_an_action_that_ends_by_doing_itself_again_is_exact(rules, steps, chance):
    game = rules(f"actions: {{again: {{result: number, do: {json.dumps(steps)}}}}}")
    odds = brickrules.odds(game, "again", of="result >= 9")
    assert (odds.exact, odds.distributions["result >= 9"].chances[True]) == (True, chance)


GROWING = """
kinds: {camp: {section: camps, holds: pet, state: {gold: 0, hurt: 0}}, pet: {section: pets}}
pets: {frog: {}}
actions: {dawn: {given: {camp: camp}}}
camps:
  miser: {rules: {hoard: {rule: after dawn, do: self.gold += roll d6}}}
  witch: {rules: {brew: {rule: after dawn, do: "if roll d6 == 6: create frog in self"}}}
contests:
  wait:
    given: {a: camp}
    round: "dawn(a)\\nif roll d2 == 1: a.hurt += 1"
    outcomes: {done: a.hurt == 2, rich: a.gold < 0}
"""


@pytest.mark.parametrize(
    ("camp", "blamed"), [("witch", ("rule", "witch.brew")), ("miser", ("state", "camp.gold"))]
)
def test_an_estimate_names_its_cause_before_it_samples(rules, monkeypatch, camp, blamed):
    monkeypatch.setattr(
        sys.modules["brickrules._analysis.odds"], "Budget", lambda: Budget(most_states=400)
    )
    events = []

    class Display:
        def __call__(self, done, total):
            events.append(total)

        def announce(self, text):
            events.append(text)

    blame = brickrules.odds(rules(GROWING), "wait", camp, progress=Display()).to_json()["blame"]
    assert (blame["type"], blame["id"]) == blamed
    [note] = [event for event in events if isinstance(event, str)]
    assert blamed[1] in note and events.index(note) < events.index(10_000)


def test_an_action_reports_progress(rules):
    game = rules("actions: {go: {result: number, do: return sum(roll d20 for i in range(30))}}")
    reports = []
    odds = brickrules.odds(game, "go", progress=lambda *report: reports.append(report))
    assert odds.distributions["result"].mean == 315
    assert reports
