"""A choice of point: one line at the keyboard, and points in the session."""

import json

import pytest

import brickrules

STROLL = """
actions:
  step:
    title: move
    given:
      kid: child
      spot: {type: point, from: "around(kid, 1)"}
    offered: turn
    label: move to {spot}
    consider: false
    do: kid.at = spot
    rules:
      taken:
        text: Something is there already.
        rule: forbid step when some(things-at(spot))
      one-step:
        text: A child takes one step.
        rule: forbid step when grid-distance(kid, spot) > 1
"""


@pytest.fixture
def stroll(play, fork):
    return lambda typed: play(typed, "--as", "red", "--seed", 1, ruleset=fork(STROLL)).out


def test_the_points_are_one_line_and_are_marked_on_the_board(stroll):
    shown = stroll("quit")
    assert "move to …  3 points marked +" in shown
    assert "move to b1" not in shown
    assert "1 [A] +  .  # " in shown and "2  +  +  . (B)" in shown


@pytest.mark.parametrize("typed", ["move b2", "Move to B2", "b2", "3 b2", "move|b2", "3|x|d1|b2"])
def test_a_point_is_typed_with_its_move_or_after_it(stroll, entries, typed):
    stroll(f"{typed}|quit")
    assert entries()[0]["choose"][::2] == ["step", "b2"]


def test_enter_goes_back_to_the_menu_and_then_takes_the_computers_pick(stroll, entries):
    stroll("move|||quit")
    assert entries()[0]["label"] == "throw at Bob"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("move c2", "A child takes one step."),
        ("a1", "Something is there already."),
        ("move|c2", "A child takes one step."),
        ("move k9", "k9 is not on the board."),
    ],
)
def test_a_point_that_is_not_offered_gets_a_reason(stroll, entries, typed, reason):
    assert reason in stroll(f"{typed}|quit")
    assert entries() == []


def test_the_session_gives_what_a_board_needs(fork):
    game = brickrules.start(fork(STROLL), seed=1)
    assert {(one.action, one.point) for one in game.pending.options} == {
        *[("step", "b1"), ("step", "a2"), ("step", "b2")],
        *[("throw", "d2"), ("rest", None)],
    }
    [step] = [one for one in game.pending.options if one.point == "b2"]
    assert step.points == (("kid", "a1"), ("spot", "b2"))
    game.answer(json.loads(json.dumps(step)))
    assert game.view()["board"]["b2"] == "Ann"


def test_a_plain_choice_of_many_points(play, fork, entries):
    ruleset = fork("""
change:
  game:
    setup: |
      let ann = first(every child)
      ann chooses spot in around(ann, 9) prefer spot.x
      ann.at = spot
  duel: {map: "r..#.\\n...b."}
""")
    shown = play("z3|c2|quit", "--as", "red", ruleset=ruleset).out
    assert "1 e1" in shown and "another point  10 points marked +" in shown
    assert "z3 is not one of the points on offer" in shown
    assert entries()[0]["choose"] == "c2"
