"""Every form of dice notation, against rolling each face of each die."""

import pytest
from plain_odds import plainly, trial_of
from test_against_plain_odds import hold_to

RULES = """
dice: {{omen: [0, 1, skull, 2 + skull + skull]}}
kinds: {{unit: {{section: units, holds: card, state: {{score: 0}}}}, card: {{section: cards}}}}
cards: {{jab: {{}}, cut: {{}}}}
units:
  pawn:
    with: [2 jab, cut]
    rules: {{doom: {{rule: after go when rolled skull, do: result += 100}}}}
actions:
  go:
    given: {{u: unit}}
    result: number
    do: |
      {}
"""
STEPS = [
    "return roll 4d4 keep highest 3",
    "return roll 4d3 drop lowest drop highest",
    "return roll (2d3 + d4 + omen) keep lowest 2",
    "return roll 2d4 reroll 1 or 2 keep highest + roll d2",
    "return roll (2d3 reroll 3 + d4) count 3 or more",
    "return roll 3 omen keep highest 2 count skull",
    "return roll dice(roll d2, omen) reroll skull",
    "return 1 if roll 3d3 drop lowest + 1 >= roll 2d4 keep highest else 0",
    "return count(f in roll each 2 omen reroll 0 where f is skull)",
    "return first(roll each 3d3 reroll 1 keep lowest 2)",
    "for n in range(3): u.score += roll omen\n      return u.score + 10 * rolled count skull",
    "let n = roll 3d3 keep highest 2\n      return n if rolled 1 else 0",
    "destroy roll u.items\n      return 1 if roll u.items is jab else roll [5, 5, 7]",
]


@pytest.mark.parametrize("steps", STEPS)
@pytest.mark.parametrize("watched", [True, False])
def test_odds_agree_with_brute_force(rules, steps, watched):
    text = RULES.format(steps).replace(
        "when rolled skull", "when " + "rolled skull" * watched + "false" * (not watched)
    )
    asked = rules(text), "go", ("pawn",), ["result"]
    expected = plainly(trial_of(*asked))
    assert len(expected[0]) > 1
    hold_to(expected, asked)
