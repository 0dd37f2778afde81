from fractions import Fraction

import pytest

from brickrules._analysis.forecast import forecast
from brickrules._ruleset.load import declarations_of
from brickrules._ruleset.requests import Request, set_up_request
from brickrules._runtime.decisions import SeededDecisions

GAME = """
name: darts
kinds:
  player: {section: players, state: {score: 0}}
players:
  ann: {rules: {bull: {rule: after throw when player.score == 12, do: player.score = 50}}}
actions:
  throw:
    given: {player: player}
    forecast: {bull: player.score == 50, score: player.score}
    do: player.score = roll 2d6
"""


@pytest.fixture
def table(rules):
    game = rules(GAME)
    builder, roles = set_up_request(
        game, declarations_of(game).actions["throw"], Request(["ann"]), SeededDecisions(1)
    )
    return builder.world, roles


def test_a_forecast_has_each_expressions_chances(table):
    found = forecast(table[0], "throw", table[1])
    assert found["bull"] == {False: Fraction(35, 36), True: Fraction(1, 36)}
    assert found["score"][7] == Fraction(1, 6)


@pytest.mark.parametrize("paths", [3, 100])
def test_a_forecast_leaves_the_world_unchanged_even_when_it_gives_up(table, paths):
    world, (ann,) = table
    decisions = world.decisions
    assert (forecast(world, "throw", [ann], paths) is None) == (paths == 3)
    assert (ann.get("score"), world.applied(), world.decisions) == (0, set(), decisions)
    assert decisions.random() == SeededDecisions(1).random()
