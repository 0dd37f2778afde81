"""However the solver goes about it, it agrees with trying every face. TRIALS=300 tries more."""

import json
import os
import random

import pytest
from plain_odds import TooMany, plainly, solved, trial_of
from random_rules import CAST, random_rules
from trials import loaded

from brickdsl.diagnostics import RulesError
from brickrules._analysis.exact import paths, solver

TABLE = """
name: table
kinds:
  player:
    section: players
    holds: [card, bag, charm]
    state:
      score: {type: number, default: 0}
      unread: 0
      pick: {type: card}
      heap: {type: list of number, default: []}
      word: {type: text, default: a}
      pool: {type: dice, default: d2}
  bag: {section: bags, holds: [card, charm]}
  card: {section: cards, state: {wear: 0}}
  charm: {section: charms, bearer: player, state: {power: 0}}
players: {ann: {}, bob: {rules: {mood: counts as keen when self.score > 1}}}
bags: {sack: {}}
tags: {keen: {rules: {edge: {rule: might += who.unread, as: who}}}}
cards:
  low: {}
  lamp: {rules: {glow: {rule: might += self.wear, as: anyone}}}
charms:
  rune: {rules: {echo: {rule: after ring, do: who.score = who.score * 3 + self.power}}}
stats:
  might:
    given: {who: player, extra: {type: number, default: 0}}
    base: max(extra, 2) + who.score
  favorite: {given: {a: player, b: player}, base: "first(x for x in [a, b] prefer 0)"}
actions:
  ring: {given: {who: player}}
  discard:
    given: {who: player}
    do: |
      who chooses c in who.items where c is card
      if c is not none: put c in first(x for x in who.items where x is bag)
  act: {given: {who: player}, do: who chooses from deeds(who)}
  scuff: {given: {who: player, c: card}, offered: deeds, do: c.wear += 1}
"""
CARDS = "let old = create low in a\nlet young = create low in a\nyoung.name = old.name\n"
# Steps in a round of their own hold on to nothing, so only the state tells their ways apart.
SHUFFLE = CARDS + "if roll d3 == 1:\n  put old in b\n  put old in a"
DEAL = CARDS + "put (old if roll d3 == 1 else young) in b"
RUNES = """\
let sack = create sack in {}
let one = create rune in sack
let two = create rune in sack
one.power = 1
if roll d3 == 1:
  put one in b
  put one in sack
"""
# The members of a round, and what is asked after the last of them.
CASES = {
    "age breaks a tie in one hand": (
        [SHUFFLE, "a chooses c in a.items\nc.wear = 1"],
        "first(a.items).wear",
    ),
    "age breaks a tie between hands": (
        [DEAL, 'a chooses c in a.items + b.items\nc.holder.name = "picked"'],
        "a.name",
    ),
    "age breaks a tie in a question": (
        [DEAL, "ring(a)"],
        "first(c for c in a.items + b.items prefer 0) in a.items",
    ),
    "age breaks a tie with a named twin": (
        [CARDS + "if roll d3 == 1:\n  put old in b\n  put old in a\na.pick = first(a.items)", ""],
        "first(c for c in a.items prefer 0) == a.pick",
    ),
    "age breaks a tie on a menu": ([DEAL, "a chooses from deeds(a)"], "first(a.items).wear"),
    "age orders what is later put on the board": (
        [SHUFFLE, "for c in a.items: c.at = point(1, 1)"],
        "first(things-at(point(1, 1))) == first(a.items)",
    ),
    "unread state breaks a tie": (
        ["a.unread = roll d3 - 2", "a chooses p in [a, b]\np.score = 1"],
        "a.score",
    ),
    "unread state breaks a tie in a stat": (
        [
            "let early = favorite(a, b)\na.unread = roll d3 - 2\na.score = 1 if favorite(a, b) == a else 2\nb.score = a.score",
            "",
        ],
        "[a.score == 1, favorite(a, b) == a]",
    ),
    "a holder's unread state breaks a tie": (
        ["create low in a\ncreate low in b\na.unread = roll d3 - 2", ""],
        "first(c for c in a.items + b.items prefer 0) in a.items",
    ),
    "the order in a bag that is picked up": (
        [RUNES.format("game"), "put first(every bag) in a\nring(a)"],
        "a.score",
    ),
    "the order in a bag that is listed later": (
        [
            RUNES.format("game").replace("rune", "low").replace("power", "wear"),
            "put first(every bag) in a",
        ],
        "c.wear for c in a.contents where c is card",
    ),
    "the order of bags that hold rules": (
        [
            "let one = create sack in a\nlet r = create rune in one\nr.power = 1\n"
            "create rune in (create sack in a)\nif roll d3 == 1:\n  put one in b\n  put one in a",
            "ring(a)",
        ],
        "a.score",
    ),
    "a loop wears what it has destroyed": (
        [
            "let c = create low in a\ndestroy c\nfor n in range(3): c.wear += roll d2\na.score = c.wear"
        ],
        "a.score",
    ),
    "a loop destroys what it has worn": (
        [
            "let c = create low in a\nfor n in range(3):\n  c.wear += roll d2\n  destroy c\n"
            "a.score = c.wear"
        ],
        "a.score",
    ),
    "nested loops": (
        [
            "let t = 0\nfor n in range(roll d2):\n  let k = 0\n  while k < 2 and roll d2 == 1:\n"
            "    k += 1\n    t += n\n  if t == 2: stop\na.score = t"
        ],
        "a.score",
    ),
    "rolls in lists": (
        [
            "let x = roll d3\nlet y = roll d3\na.heap = [x, y, 2] - [y + 1]",
            "b.heap = a.heap + (roll each 2d2)",
        ],
        "[b.heap, (n for n in b.heap prefer 0 - n), take(b.heap, first(b.heap))]",
    ),
    "rolls in text, dice and fractions": (
        [
            'let x = roll d4\nlet y = roll d3\na.word = "{x / y} {plural(x * 0.5, "hit")}"\n'
            "a.pool = dice(y, 2) * x + y\nb.score = average(a.pool / 2) + floor(x / 3) + abs(y - x)",
            "a.score = roll a.pool",
        ],
        '"{a.word} {a.pool} {a.score} {b.score}"',
    ),
    "rolls in stats and scores": (
        [
            "let x = roll d4\na.score = roll d3\nlet y = might(a, x)\n"
            "a chooses n in [x, y, 3] prefer abs(n - a.score)\na.score += 1\n"
            "b.score = n + might(a, x) + (1 if roll d4 + x > y else 0)"
        ],
        "b.score",
    ),
    "an aura that comes and goes": (
        [
            "a.pick = create lamp in b\na.pick.wear = roll d3",
            "if roll d2 == 1: destroy a.pick\na.score = might(a) + a.pick.wear",
        ],
        "might(a)",
    ),
    "state that only a granted rule reads": (
        ["let c = create bob in game\nc.unread = roll d3", "for p in every bob: p.score = roll d2"],
        "might(p) for p in every bob",
    ),
    "a remembered action breaks ties": (
        [
            "create sack in a\n" + SHUFFLE,
            "a.pick = last(a.items)\nb.score = roll d2\ndiscard(a)\nb.score += roll d2",
            "discard(a)",
        ],
        "c == a.pick for c in a.contents",
    ),
    "the round": (["a.score += roll d2 * game.round", "ring(a)"], "a.score + game.round"),
}


@pytest.fixture(params=["undecided totals", "remembered actions", "merged loops"])
def way(request, monkeypatch):
    """Small cases are made to take the ways that are meant for large ones."""
    if request.param == "remembered actions":
        monkeypatch.setattr(solver, "_ENOUGH_TO_CHANGE_WAYS", -1)
        monkeypatch.setattr(
            paths.BranchingDoor, "saved", property(lambda _: 0, lambda *_: None), False
        )
    if request.param == "merged loops":
        monkeypatch.setattr(paths, "_PLAIN_PATHS", 0)


@pytest.mark.usefixtures("way")
@pytest.mark.parametrize("case", CASES)
def test_cases_that_are_written_against_each_shortcut(rules, case):
    members, of = CASES[case]
    contest = {
        "given": {"a": "player", "b": "player"},
        "round": [*filter(None, members), "game.done = true"],
        "outcomes": {"over": "game.done"},
    }
    text = f"{TABLE}game: {{state: {{done: false}}}}\ncontests: {json.dumps({'bout': contest})}"
    asked = rules(text), "bout", ("ann", "ann"), [of]
    expected = plainly(trial_of(*asked))
    assert len(expected[0]) > 1
    assert solved(trial_of(*asked)) == expected


@pytest.mark.usefixtures("way")
@pytest.mark.parametrize("seed", range(int(os.environ.get("TRIALS", "4"))))
def test_generated_contests(seed):
    data = random_rules(random.Random(seed), risk=0)
    data["contests"] = {
        "melee": {
            "given": dict.fromkeys("abc", "creature"),
            "round": ["bout(a, b, c)", "everyone()", "c.pips += roll d2"],
            "outcomes": {"first": "a.pips > 2 and c.pips > 1", "late": "game.round == 2"},
        }
    }
    asked = loaded(data), "melee", tuple(CAST), ["a.pips + 2 * b.pips - c.pips"]
    try:
        expected = plainly(trial_of(*asked), most_runs=600)
    except (TooMany, RulesError):
        pytest.skip("too long to count, or at fault")
    assert solved(trial_of(*asked)) == expected
