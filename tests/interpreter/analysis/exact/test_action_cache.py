"""The action cache must change no answer."""

import pytest

import brickrules
from brickrules._analysis.exact import action_cache, replay_explorer

GAME = """
name: siege
kinds:
  camp: {section: camps, holds: [wall, heap], state: {blows: 0, rubble: {type: heap}}}
  heap: {section: heaps, holds: [wall]}
  wall: {section: walls, state: {cracked: false}}
camps: {fort: {with: [pile, 4 stone]}}
heaps: {pile: {}}
walls: {stone: {}}
stats:
  left: {given: {camp: camp}, base: count(x for x in camp.items where x is wall)}
actions:
  batter:
    given: {camp: camp, enemy: camp}
    do: |
      for n in range(min(camp.blows, left(camp))):
        let stone = first(x for x in camp.items where x is wall)
        if TEST: stone.cracked = true
        else: FALL
      camp.blows = 0
contests:
  siege:
    given: {a: camp, b: camp}
    setup: |
      for camp in [a, b]: camp.rubble = first(camp.items)
    round: |
      a.blows = roll d3 - 1
      b.blows = roll d3
      batter(a, b)
      batter(b, a)
    outcomes: {first: left(b) == 0, second: left(a) == 0}
    forecast: {left: left(a)}
"""
FALL = "put stone in camp.rubble"


@pytest.mark.parametrize(
    ("test", "fall", "is_remembered"),
    [
        ("stone is not cracked and n == 0", FALL, True),
        ("stone is not cracked and left(enemy) < 3", FALL, False),
        ("stone is not cracked and enemy.blows == 2", FALL, False),
        ("n == 2 and stone is not cracked and roll d2 == 1", FALL, False),
        ("stone is not cracked and n == 0", "destroy stone", False),
    ],
)
def test_the_answer_is_the_same_without_the_cache(rules, monkeypatch, test, fall, is_remembered):
    game, made = rules(GAME.replace("TEST", test).replace("FALL", fall)), []

    def watched(*values):
        made.append(action_cache.ActionCache(*values))
        return made[-1]

    monkeypatch.setattr(replay_explorer, "ActionCache", watched)
    monkeypatch.setattr(replay_explorer, "_PATHS_BEFORE_SWITCHING", 0)
    quick = brickrules.odds(game, "siege", "fort", "fort")
    assert (len(made[0]._effects) > 10) == is_remembered
    monkeypatch.setattr(replay_explorer, "_PATHS_BEFORE_SWITCHING", 10**9)
    assert brickrules.odds(game, "siege", "fort", "fort").to_json() == quick.to_json()
    assert len(made) == 1
