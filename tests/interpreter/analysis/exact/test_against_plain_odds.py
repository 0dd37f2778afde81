"""With any of its optimizations, the solver agrees with brute force. TRIALS=100 tries more."""

import json
import os
import random
import re
import textwrap

import pytest
from plain_odds import TooMany, plainly, solved, trial_of, with_merged_loops
from random_rules import CAST, random_rules
from trials import as_yaml

from brickdsl.diagnostics import RulesError

TRIALS = int(os.environ.get("TRIALS", "0"))
TABLE = """
name: table
kinds:
  player:
    section: players
    holds: [card, bag, charm]
    state:
      score: {type: number, default: 0}
      unread: 0
      capped: {type: integer, default: 0, maximum: 3}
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
# No variable survives from one phase to the next, so only the state keys tell paths apart.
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
# The phases of a round, and the expression to report after the last of them.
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
            "let early = favorite(a, b)\na.unread = roll d3 - 2\n"
            "a.score = 1 if favorite(a, b) == a else 2",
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
            "let c = create low in a\ndestroy c\nfor n in range(3): c.wear += roll d2\n"
            "a.score = c.wear"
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
            "a.pool = dice(y, 2) * x + y\n"
            "b.score = average(a.pool / 2) + floor(x / 3) + abs(y - x)",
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
IDENTICAL_THINGS = """\
for p in [a, b]:
  let sack = create sack in p
  create rune in sack
  create rune in p
  for place in [p, p, sack]:
    let c = create low in place
    c.name = "low"
"""
SHUFFLES = [
    "discard(WHO)",
    "act(WHO)",
    "ring(WHO)",
    "WHO.unread += 1",
    "WHO.pick = first(c for c in a.contents + b.contents where c is card prefer 0)",
    "WHO.pick = last(c for c in WHO.items where c is card)",
    "if WHO.pick is not none: WHO.pick.wear += 1",
    "if WHO.pick is not none: destroy WHO.pick",
    "for x in take(a.items, 1): put x in b",
    "for x in take(b.items, 1): put x in a",
    "for x in take((y for y in a.items + b.items prefer 0), 1): put x in WHO",
    "for x in take((y for y in WHO.contents where y is charm prefer 0), 1): x.power += 1",
    "for x in take((y for y in every bag prefer 0), 1): put x in game",
    "for x in take(every bag, 1): put x in WHO",
    "for x in take(every charm, 1): put x in first(every bag)",
    "for p in take((q for q in [a, b] prefer 0), 1): p.score += 1",
    "create lamp in WHO",
    "create rune in WHO",
    "create d2 low in WHO",
    "for x in take(c in WHO.items where c is card, 1): x becomes lamp",
    "for x in remove-one(WHO.items, nth(WHO.items, 2)): put x in b",
]
OBSERVATIONS = [
    "[a.score, b.score]",
    "might(a)",
    "a.pick in b.items",
    "a.pick == b.pick",
    "c.wear for c in a.items where c is card",
    "c.power for c in b.contents where c is charm",
    "favorite(a, b) == a",
]


# Each way makes small cases use the shortcuts that are meant for large ones.
STEP_BY_STEP = {"most_replayed_paths": 0}
WAYS = {
    "lazy totals": {"most_replayed_paths": 10_000},
    "remembered actions": {"most_replayed_paths": 10_000, "lazy_totals": False},
    "step by step": STEP_BY_STEP,
}
if TRIALS:
    SWITCHES = "footprints list_uses face_classes open_intervals forget_destroyed symmetry"
    WAYS |= {f"no {name}": STEP_BY_STEP | {name: False} for name in SWITCHES.split()}


def hold_to(expected, asked, note=""):
    for way, switches in WAYS.items():
        assert solved(trial_of(*asked), **switches) == expected, f"{way} {note}"
    assert with_merged_loops(trial_of(*asked)) == expected[0], f"merged loops {note}"


def bout(rules, members, of):
    contest = {
        "given": {"a": "player", "b": "player"},
        "round": [*filter(None, members), "game.done = true"],
        "outcomes": {"over": "game.done"},
    }
    text = f"{TABLE}game: {{state: {{done: false}}}}\ncontests: {json.dumps({'bout': contest})}"
    return rules(text), "bout", ("ann", "ann"), of


@pytest.mark.parametrize("case", CASES)
def test_cases_that_are_written_against_each_optimization(rules, case):
    members, of = CASES[case]
    asked = bout(rules, members, [of])
    expected = plainly(trial_of(*asked))
    assert len(expected[0]) > 1
    hold_to(expected, asked)


def test_a_tally_that_nothing_reads_is_still_held_to_its_bounds(rules):
    asked = bout(rules, ["a.capped += roll d2", "a.capped += 2"], ["a.score"])
    with pytest.raises(RulesError, match="capped would be 4"):
        solved(trial_of(*asked))


def agree(question, wanted, most_runs=130):
    """Skips a question that has an error, or has too many paths for brute force."""
    compared = 0
    for seed in range(20 * wanted):
        try:
            asked = question(random.Random(seed))
            expected = plainly(trial_of(*asked), most_runs)
        except (TooMany, RulesError):
            continue
        hold_to(expected, asked, f"with seed {seed}")
        if (compared := compared + 1) == wanted:
            break
    assert compared == wanted


def test_identical_things_that_are_shuffled_about_at_random(rules):
    def question(chance):
        def steps():
            one, other, last = (
                chance.choice(SHUFFLES).replace("WHO", chance.choice("ab")) for _ in range(3)
            )
            one, other = textwrap.indent(one, "  "), textwrap.indent(other, "  ")
            return f"if roll d2 == 1:\n{one}\nelse:\n{other}\n{last}"

        return bout(
            rules, [IDENTICAL_THINGS, *[steps() for _ in range(5)]], chance.sample(OBSERVATIONS, 2)
        )

    agree(question, TRIALS or 6)


def test_generated_rulesets(rules):
    def question(chance):
        contest = {
            "given": dict.fromkeys("abc", "creature"),
            "round": ["c.pips += roll d2", "everyone()", "bout(a, b, c)", "everyone()"],
            "outcomes": {"first": "a.pips > 2 and c.pips > 1", "late": "game.round == 2"},
        }
        data = random_rules(chance, risk=0) | {"contests": {"melee": contest}}
        with_coins = re.sub(r"(?<![a-z])d\d+", "d2", as_yaml(data))
        return rules(with_coins), "melee", tuple(CAST), ["a.pips + 2 * b.pips - c.pips"]

    agree(question, TRIALS or 2)


MAGES = """
kinds:
  mage:
    section: mages
    fields: {vigor: 2}
    state: {harm: 0, mana: {default: self.vigor, resets: round}}
  charm: {section: charms, bearer: mage}
stats: {force: {given: {who: mage}, base: 0}}
tables:
  surge: {given: {who: mage}, roll: d2, rows: {1: Nothing., 2: {do: "create daze in who"}}}
charms:
  daze: {lasts: 2 turns, second-dose: AGAIN, rules: {slow: force -= 1}}
  mighty: {given: {n: integer}, rules: {more: force += n}}
  wand:
    abilities: {zap: {target: enemy, uses: USES, do: "target.harm += roll d2 + force(who)"}}
mages:
  witch:
    force: 1
    abilities:
      curse: {target: all enemies, when: self.mana > 1, do: "surge(target)\\nself.mana -= 1"}
  monk:
    rules:
      calm: {rule: after rest when self.harm > 0, uses: 1, do: self.harm -= 1}
actions:
  rest: {given: {who: mage}}
  dusk: {}
  pass: {given: {who: mage}, offered: moves, prefer: 0.6}
game:
  periods: {turn: after rest, round: after dusk}
  evaluation: sum((1 if m.side != side else -1) * (m.harm - 2 * force(m)) for m in every mage)
  abilities:
    given: {who: mage}
    offered: moves
    targets: {enemy: m for m in every mage where m != who}
contests:
  duel:
    given: {a: mage, b: mage}
    round:
      - "a.harm += roll d2 - 1\\na chooses from moves(a)\\nrest(a)"
      - "b chooses from moves(b)\\nrest(b)\\ndusk()"
    outcomes: {first: b.harm > 3, second: a.harm > 3, late: game.round == 3}
"""


@pytest.mark.parametrize(
    ("uses", "again"), [("1", "renews"), ("2 per game", "stacks"), ("once per turn", "ignored")]
)
def test_abilities_that_are_scored_by_dry_runs_with_limits_and_tables(rules, uses, again):
    ruleset = rules(MAGES.replace("USES", uses).replace("AGAIN", again))
    cast = ("witch + wand", "monk + 2 wand + mighty(1)")
    asked = (ruleset, "duel", cast, ["a.harm", "count(b.items)"])
    hold_to(plainly(trial_of(*asked)), asked, uses)


def test_a_wait_between_uses_a_rolled_duration_and_a_later_gain(rules):
    text = MAGES.replace("USES", "once every 2 turns").replace("AGAIN", "renews")
    text = text.replace("lasts: 2 turns", "lasts: d2 turns").replace(
        "    targets:", "    later-gain: 3 * count(made) - 2 * who.harm\n    targets:"
    )
    asked = (rules(text), "duel", ("witch + wand", "monk + wand"), ["a.harm", "count(b.items)"])
    hold_to(plainly(trial_of(*asked)), asked, "a wait")
