"""Generated steps that tempt each shortcut of the stepwise solver, against brute force."""

import json
import re
import textwrap

import pytest
from plain_odds import plainly, trial_of
from test_against_plain_odds import TRIALS, agree, hold_to

GAME = """
dice: {omen: [0, 1, skull]}
kinds:
  player:
    section: players
    holds: [card, pile]
    state: {score: 0, other: 0, heap: {type: list of number, default: []}}
  pile: {section: piles, holds: card}
  card: {section: cards, fields: {power: 1}, state: {wear: 0, up: false}}
cards: {jab: {}, cut: {power: 2}}
piles: {tray: {}}
players:
  ann: {with: [3 jab, cut]}
  bob:
    with: [2 jab]
    rules:
      spite: {as: who, rule: after wound when c.wear > 1, do: who.other += c.wear + roll d2}
stats:
  hand: {given: {who: player}, base: "c for c in who.items where c is card"}
actions:
  draw:
    given: {who: player}
    result: card
    do: |
      let c = roll (x for x in hand(who) where x is not up)
      if c is not none: c.up = true
      return c
  play:
    given: {who: player}
    do: |
      who chooses c in hand(who) prefer c.power
      if c is not none: c.wear += 1
  wound:
    given: {who: player, c: card}
    do: |
      c.wear += roll d2
      if c.wear >= 2: destroy c
  ace:
    given: {n: number}
    result: number
    do: |
      if n > 0 and roll d2 == 2: return 2 + ace(n - 1)
      return 1
game: {state: {done: false}}
"""
FORMS = {
    "who": ["a", "b"],
    "small": ["1", "2", "3", "x", "<who>.score"],
    "dice": ["2d3", "3d2", "2d4", "(d2 + d3)", "3d2 drop lowest", "2d3 reroll 1", "2 omen"],
    "faces": [
        *["faces", "faces", "(roll each <dice>)", "(faces + roll each d3)", "<who>.heap"],
        *["(f for f in faces where <test>)", "(f + 1 for f in faces)", "take(faces, 1)"],
        *["(roll d2 for i in range(2))", "(i for i in range(3) where roll d2 == 1)"],
    ],
    "test": ["f >= <small>", "f == <small>", "f + 1 < 3", "f * 2 > 3", "f != first(faces + [0])"],
    "number": [
        *["count(<faces>)", "sum(<faces>)", "max(0, <faces>)", "min(9, <faces>)", "roll d2", "x"],
        *["first(<faces> + [0])", "last([0] + <faces>)", "count(f for f in <faces> where <test>)"],
        *["count(hand(<who>))", "sum(c.wear * c.power for c in hand(<who>))", "ace(2)"],
    ],
    "rare number": ["count(faces - [first(faces + [0])])", "(1 if x in faces else 0)"],
    "maybe": ["roll d2 == 1", "roll d3 > x", "any(<test> for f in <faces>)", "<number> > 1"],
    "number step": [
        *["x += <number>", "x = <number>", "<who>.score += <number>", "faces = <faces>"],
        *["faces += [roll d2]", "<who>.heap = <faces>", "if <maybe>: <number step>"],
        "if <maybe>:\n  <number step>\nelse if <maybe>:\n  x += 1\nelse:\n  <number step>",
        "for f in <faces>:\n  x = x * 2 + f\n  if <maybe>: stop",
        "for f in <faces> where roll d2 == 1: <who>.score += f",
        "for i in range(2) where roll d2 + x > 2: x += 1",
        "while x < 3 and roll d2 == 1: x += 1",
        "for f in faces:\n  if <test>: x += 1",
    ],
    "card": [
        *["roll hand(<who>)", "draw(<who>)", "first(c for c in hand(<who>) prefer c.wear)"],
        "last(take(hand(a) + hand(b), roll dice(1, count(hand(a) + hand(b)))))",
    ],
    "use": [
        *["c.wear += 1", "c.up = true", "destroy c", "put c in <who>", "wound(<who>, c)"],
        *["x += c.wear", "x += 1 if c == held else 0", "held = c", "play(<who>)"],
    ],
    "card step": [
        *["draw(<who>)", "play(<who>)", "held = <card>", "if roll d2 == 1: create jab in <who>"],
        "let c = <card>\nif c is not none and c.holder is not none:\n  <use>\n  x += c.wear",
        "<who> chooses c in hand(<who>) prefer c.wear\nif c is not none: <use>",
        "for c in hand(<who>):\n  if roll d2 == 1: <use>",
        "for c in hand(b) where roll d2 == 1: <use>",
        "for c in take((y for y in hand(a) prefer y.power), 2):\n  draw(a)\n  <use>",
        "for i in range(2):\n  let c = <card>\n  if c is not none: <use>",
        "if held is not none: x += held.wear + (1 if held is up else 0)",
    ],
    "rare card step": ["held = first(hand(<who>))", "for c in hand(a): x = x * 2 + c.wear"],
}
QUESTIONS = [
    "[a.score, b.score, b.other]",
    "a.heap",
    "sum(c.wear * c.wear + (3 if c is up else 0) for c in hand(a))",
    "count(c for c in hand(b) where c.wear == 1 and c is up) + 10 * count(hand(b))",
]


def filled(chance, name):
    rare = FORMS.get(f"rare {name}") if chance.random() < 0.06 else None
    return re.sub(
        r"<(\w[\w ]*)>", lambda part: hole(chance, part[1]), chance.choice(rare or FORMS[name])
    )


def hole(chance, name):
    """Steps inside other steps stay on one line."""
    while "\n" in (text := filled(chance, name)):
        pass
    return text


def bout(rules, phases, of):
    contest = {
        "given": {"a": "player", "b": "player"},
        "round": [*phases, "game.done = true"],
        "outcomes": {"over": "game.done"},
    }
    return rules(f"{GAME}contests: {json.dumps({'bout': contest})}"), "bout", ("ann", "bob"), of


@pytest.mark.parametrize(
    ("sort", "start"),
    [("number step", "let faces = roll each <dice>"), ("card step", "let held = none")],
)
def test_generated_steps(rules, sort, start):
    def question(chance):
        def phase(steps):
            first = start.replace("<dice>", filled(chance, "dice"))
            blocks = [textwrap.indent(filled(chance, sort), "  ") for _ in range(steps)]
            return "\n".join(
                ["let x = 1", first, *[f"if true:\n{b}" for b in blocks], "a.score += x"]
            )

        phases = [phase(2), phase(1), phase(1)] if sort == "card step" else [phase(2)]
        return bout(rules, phases, [QUESTIONS[0], *chance.sample(QUESTIONS[1:], 2)])

    agree(question, TRIALS or 8, most_runs=400)


CASES = {
    "a caller holds one twin while another is chosen": [
        "for c in hand(a): c.up = true\nlet c = roll hand(a)\nplay(a)\na.score = c.wear"
    ],
    "a twin that was drawn earlier is drawn again": [
        "let c = roll hand(a)\na.score = 1 if c == roll hand(a) else 0"
    ],
    "two draws in one expression": ["a.score = 1 if roll hand(a) == roll hand(a) else 0"],
    "a list holds some of the twins": [
        "let some = [roll hand(a)]\nlet c = roll hand(a)\na.score = 1 if c in some else 0"
    ],
    "a destroyed thing is read after the loop": [
        "let c = first(hand(a))\nfor i in range(2):\n  for d in take(hand(a), 1): wound(a, d)\n"
        "a.score = c.wear"
    ],
    "destroyed things are compared in lists": [
        "let c = first(hand(a))\nlet d = last(hand(a))\nfor n in range(2):\n"
        "  for e in [first(hand(a)), last(hand(a))]:\n    e.wear = roll d2\n    destroy e\n"
        "a.score = (1 if [c.wear] == [d.wear] else 0) + c.wear / 2"
    ],
    "two faces of one class are compared": [
        "let faces = roll each 2d4\na.score = 1 if first(faces) == last(faces) else 0"
    ],
    "the highest few of many faces are read": [
        "let faces = roll each 6d3\n"
        "a.score = sum(take(faces, roll d3)) * 10 + nth(faces, 2 + b.score)"
    ],
    "a face is looked for in a list": [
        "let faces = roll each 2d4\na.score = 1 if first(faces) in [last(faces)] else 0"
    ],
    "a bounded loop passes the cap": [
        "let n = 0\nwhile n < 40: n += 1 + (roll d2 if n == 30 else 0)\na.score = n + roll d2"
    ],
}


@pytest.mark.parametrize("case", CASES)
def test_cases_that_are_written_against_each_shortcut(rules, case):
    asked = bout(rules, CASES[case], ["a.score"])
    expected = plainly(trial_of(*asked))
    assert len(expected[0]) > 1
    hold_to(expected, asked)
