"""A lazy total must behave just as each of its possible values would."""

import itertools
from collections import Counter
from fractions import Fraction

import pytest

import brickrules
from brickrules._analysis.exact.solver import Solver
from brickrules._analysis.exact_budget import Budget
from brickrules._analysis.trial import Trial
from brickrules._ruleset.load import declarations_of
from brickrules._ruleset.requests import Request
from brickrules._runtime.decisions import ScriptedDecisions

EXPRESSIONS = [
    "x + 3 > y + 2",
    "x * y - z",
    "-x + abs(y - z)",
    "x / y + 0.5 * z",
    "0.5 - x < 1 / y - 3",
    "floor(x / 2) + ceil(y * 0.25)",
    "max(x, y, 3) - min([y, z])",
    "x in [y, z, 2]",
    "count([x, y, z] - [y])",
    "count([1, 2, 3] - [x])",
    "[x, y] == [y, z]",
    "first(n for n in [x, y, z] prefer -n)",
    "[x, y] == (n for n in [x, y] prefer 1 if n == z else 0)",
    "sum(range(x, y))",
    "take([7, 8, 9], x - 2)",
    "average(d4 * x + y)",
    "average((d4 + x) / y)",
    "dice(x, y + 1) + z",
    "point(x, y)",
    "count(around(point(2, 2), x - y))",
    'plural(x - 1, "hit")',
    '"{x / 2} and {y + z}"',
    "halved(x) + halved(y) + halved(x)",
    "x * 100000000000 * y * 100000000000 > z",
]
GAME = """
name: sums
stats:
  halved:
    given: {n: number}
    base: n / 2
    round: nearest
    rules: {cap: halved at most 2, more: halved += 1 when n == 3}
actions:
  throw: {text: It does nothing.}
"""


@pytest.mark.parametrize("expression", EXPRESSIONS)
def test_every_operation_agrees_with_trying_each_face(rules, expression):
    game = rules(GAME)
    request = Request(given=["let x = roll d6\nlet y = roll d4\nlet z = roll 2d2"])
    trial = Trial(game, declarations_of(game).actions["throw"], request, [expression])
    exact = Solver(trial, Budget()).solve(rounds=False).distribution(0)

    tried = Counter()
    for faces in itertools.product(range(1, 7), range(1, 5), (1, 2), (1, 2)):
        trial.world.decisions = ScriptedDecisions(faces)
        tried[trial.end(trial.begin()).values[0]] += Fraction(1, 96)
    assert exact == tried


def test_opposed_rolls_take_a_path_for_each_verdict(rules):
    game = rules(GAME)
    request = Request(given=["let lead = roll d20 + 2 - roll d20"])
    trial = Trial(game, declarations_of(game).actions["throw"], request, ["lead > 0"])
    budget = Budget()
    # Of 400 pairs, 190 are higher, 20 level and 19 lower by one.
    assert Solver(trial, budget).solve(rounds=False).distribution(0)[True] == Fraction(229, 400)
    assert budget.paths == 2


def test_rolls_too_many_to_track_together(rules):
    given = "let n = roll d20 + roll d20 + roll d20"
    odds = brickrules.odds(rules(GAME), "throw", given=given, of="n > 58")
    assert odds.distributions["n > 58"].chances[True] == Fraction(4, 8000)
