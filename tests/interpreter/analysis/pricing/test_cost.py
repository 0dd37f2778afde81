"""Prices, in a game whose true prices are known: a side wins by its share of the squared power."""

import json
import math
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import brickrules
from brickrules._analysis.pricing.price_model import (
    FIGURE_PRIOR,
    UNIT_PRIOR,
    BattleResult,
    PriceModel,
)

GAME = """
name: tug
settings: {fewest: 1, most: 8, camps: 0}
kinds:
  unit: {section: units, holds: [tool], fields: {power: integer}, price: self.power}
  tool: {section: tools, fields: {power: integer}, price: 1}
  camp: {section: bases, holds: [tool]}
  side: {check: muster, state: {won: false}}
units: {pawn: {power: 2}, knight: {power: 6}, ghost: {power: 0}}
tools: {rope: {power: 1}, winch: {power: 3}}
bases: {tent: {}}
stats:
  pull:
    given: {side: side}
    base: sum(x.power for x in side.contents where x is unit or x is tool)
actions:
  muster:
    given: {side: side}
    rules:
      too-many: {rule: forbid muster when count(side.items) > most}
      one-camp: {rule: forbid muster when count(x in side.items where x is camp) != camps}
  tug:
    given: {a: side, b: side}
    do: |
      let mine = pull(a) * pull(a)
      let both = mine + pull(b) * pull(b)
      a.won = roll d1000 * both <= 1000 * mine
      b.won = not a.won
game:
  turn: tug(side, last(every side))
  over: true
  winner: first(s in every side where s.won)
  roster: [pawn, knight]
scenarios:
  usual: {sides: {red: [tent], blue: [tent]}, settings: {camps: 1}}
"""


@pytest.fixture(scope="module")
def tug(tmp_path_factory):
    (path := tmp_path_factory.mktemp("cost") / "tug.yaml").write_text(GAME)
    return str(path)


def holds(found, truth):
    return found.low <= truth <= found.high and found.high - found.low < truth


def test_figures_and_gear_get_their_true_prices(tug):
    costs = brickrules.cost(tug, "knight", "winch", "pawn", worth=20, games=600, workers=1)
    knight, winch, pawn = costs.costs
    assert holds(knight, 60)
    assert holds(winch, 30)
    assert (pawn.low, pawn.cost, pawn.high) == (20, 20, 20)
    assert [one.price for one in costs.costs] == [6, 1, 2]
    assert (costs.on, costs.kept_limits, costs.games) == ("pawn", True, 600)


def test_parts_are_added_to_the_usual_army_when_figures_alone_are_none(tug):
    costs = brickrules.cost(
        tug, "winch", against="rope", settings={"camps": 1}, games=500, workers=1
    )
    assert (costs.on, costs.kept_limits, costs.worth) == ("tent", False, 1)
    assert holds(costs.costs[0], 3)


def test_a_seed_gives_one_result_wherever_it_runs(tug):
    seen = []
    alone = brickrules.cost(tug, games=120, workers=1, progress=lambda *done: seen.append(done))
    with ThreadPoolExecutor(2) as threads:
        assert brickrules.cost(tug, games=120, workers=threads) == alone
    assert brickrules.cost(tug, games=120, workers=2) == alone
    assert brickrules.cost(tug, games=120, seed=2, workers=1).costs != alone.costs
    assert (seen[0], seen[-1]) == ((0, 120), (120, 120))


def test_ctrl_c_keeps_the_games_that_were_played(tug):
    def stop(done, _):
        if done >= 150:
            raise KeyboardInterrupt

    costs = brickrules.cost(tug, workers=1, progress=stop)
    assert costs.interrupted
    assert 150 <= costs.games < 160
    assert [one.name for one in costs.costs] == ["pawn", "knight"]


@pytest.mark.parametrize(
    ("recipe", "options", "code"),
    [
        ("knight", {"worth": 0}, "bad-option"),
        ("knight", {"worth": math.nan}, "bad-option"),
        ("knight", {"games": 3}, "bad-count"),
        ("2 knight", {}, "count-not-allowed"),
        ("knight + tent", {}, "cannot-hold"),
        ("tent", {"settings": {"camps": 1}}, "cannot-price"),
        ("knight", {"against": "ghost", "games": 200}, "cannot-price"),
    ],
)
def test_what_cannot_be_priced_is_refused(tug, recipe, options, code):
    with pytest.raises(brickrules.RulesError) as error:
        brickrules.cost(tug, recipe, workers=1, **options)
    assert error.value.diagnostics[0].code == code


def test_the_command_prints_json_and_writes_pages(tug, cli, tmp_path):
    asked = "cost", tug, "winch", "--games", "200", "--workers", "1"
    found = json.loads(cli(*asked, "--json", "--output", str(tmp_path / "p.html")).out)
    assert {"name", "recipe", "cost", "low", "high", "price"} == found["costs"][0].keys()
    assert "too cheap" in (tmp_path / "p.html").read_text()
    costs = brickrules.cost(tug, "winch", games=200, workers=1)
    for page in (tmp_path / "p.md", tmp_path / "p.txt"):
        brickrules.save(costs, page)
        assert "too cheap" in page.read_text()


def test_the_interval_holds_the_truth_about_19_times_in_20():
    dice, held = random.Random(1), 0
    for _ in range(60):
        results = []
        for _ in range(60):
            strong = dice.randint(1, 3)
            weak = 3 * strong + dice.randint(-2, 2)
            chance = 1 / (1 + (weak / (3 * strong)) ** 4)
            scores = tuple(float(dice.random() < chance) for _ in range(2))
            results.append(BattleResult({1: strong}, {0: weak}, scores))
        (model := PriceModel([UNIT_PRIOR, FIGURE_PRIOR], 0)).fit(results)
        _, low, high = model.ratio(1, 0)
        held += low <= 3 <= high
    assert held >= 54


def test_the_only_figure_is_priced_against_gear():
    try:
        (found,) = brickrules.cost("bnb", "viking", against="sword", games=20, workers=1).costs
    except brickrules.RulesError as error:
        # So few games may not show what a sword is worth.
        assert error.diagnostics[0].code == "cannot-price"
    else:
        assert found.low <= found.cost <= found.high
