import itertools

import pytest

import brickrules
from brickrules._runtime.decisions import SeededDecisions
from brickrules._session.game_loop import GameLoop
from brickrules._session.game_setup import find_setup
from brickrules._session.typed_armies import parse_army_options


def deployed(ruleset, armies, scenario=None):
    game = GameLoop(find_setup(ruleset, scenario, {}, armies), SeededDecisions(0))
    game.deploy()
    return game, [[thing.at for thing in side.items] for side in game.sides]


def gap(ours, theirs):
    return min(max(abs(a.x - b.x), abs(a.y - b.y)) for a in ours for b in theirs)


@pytest.mark.parametrize("count", [1, 4, 7, 23])
def test_equal_armies_are_mirror_images_as_far_apart_as_in_the_default_scenario(count):
    game, (red, blue) = deployed("bnb", {"red": f"{count} orc", "blue": f"{count} orc"})
    width = game.world.state.board.width
    assert len(set(red)) == count
    assert {(width + 1 - x, y) for x, y in red} == set(blue)
    assert gap(red, blue) == gap(*deployed("bnb", {})[1])


@pytest.mark.parametrize("sides", [3, 4, 5])
def test_more_armies_keep_the_distance_that_the_game_demands(sides):
    _, armies = deployed("b3", dict.fromkeys("vwxyz"[:sides], "5 soldier + gun"))
    assert all(gap(*pair) > 15 for pair in itertools.combinations(armies, 2))


def test_a_game_with_no_board_gets_no_field():
    game, _ = deployed("p3b4", {"red": "foundry", "blue": "garage"})
    assert game.scenario.map is None


def test_an_army_may_replace_one_side_of_a_scenario():
    _, (red, blue) = deployed("bnb", {"Red": ["ogre", "2 wolf"]}, "skirmish")
    assert (len(red), len(blue)) == (3, 6)


def test_a_saved_game_keeps_its_armies(tmp_path):
    armies = parse_army_options(["a=Ulf = orc + axe", "b=wolf", "a=goblin(pips=0), yeti"])
    game = brickrules.start("bnb", armies=armies, seed=1)
    game.answer(None)
    game.save(tmp_path / "game.jsonl")
    view = brickrules.resume(tmp_path / "game.jsonl").view()
    assert view == game.view()
    assert [thing["name"] for thing in view["sides"][0]["items"]] == ["Ulf", "goblin", "yeti"]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (["3 orc", "blue=orc"], "bad-option"),
        (["red=orc"], "bad-option"),
        (["red=", "blue=orc"], "bad-option"),
        (["red=3 orcc", "blue=orc"], "unknown-name"),
        ([f"side-{n}=orc" for n in range(200)], "past-limit"),
    ],
)
def test_a_bad_army_is_refused(options, code):
    with pytest.raises(brickrules.RulesError) as error:
        brickrules.simulate("bnb", armies=parse_army_options(options), games=1, workers=1)
    assert error.value.diagnostics[0].code == code
