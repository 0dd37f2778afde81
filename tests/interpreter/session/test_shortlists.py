"""`shortlist` and `consider` bind the computer, and nobody else."""

import pytest

import brickrules
from brickrules._runtime.menus import Menus

COUNTING = """
name: counting
game:
  state: {total: 0}
  turn: side chooses from turn(side)
  over: game.total > 0
  winner: first(every side) if game.total == 2 else last(every side)
scenarios:
  once: {sides: {red: [], blue: []}}
actions:
  add:
    given:
      side: side
      n: {type: integer, from: range(5)}
    offered: turn
    label: add {n}
    prefer: n
    do: game.total += n
change:
  add: TACTICS
"""


@pytest.fixture
def counting(folder):
    def write(tactics):
        (folder / "counting.yaml").write_text(COUNTING.replace("TACTICS", tactics))
        return "counting.yaml"

    return write


@pytest.mark.parametrize(
    ("tactics", "pick"),
    [
        ('{given: {n: {shortlist: "[1, 2]"}}}', "add 2"),
        ('{given: {n: {shortlist: "[3, 99]"}}}', "add 3"),
        ("{consider: game.total == 0 and n < 5}", "add 4"),
        ('{consider: n < 3, given: {n: {shortlist: "[1, 4]"}}}', "add 1"),
        ("{consider: false}", "add 5"),
    ],
)
def test_a_person_has_every_move_and_the_computer_its_shortlist(counting, tactics, pick):
    game = brickrules.start(counting(tactics), seed=1)
    assert sorted(one.label for one in game.pending.options) == [f"add {n}" for n in range(1, 6)]
    assert game.pending.preferred.label == pick


def test_a_move_off_the_shortlist_is_saved_and_replayed(counting):
    game = brickrules.start(counting("{consider: n == 1}"), seed=1)
    game.answer("add 2")
    game.save("game.jsonl")
    assert brickrules.replay("game.jsonl").winner == "red"


def test_the_computer_does_not_list_the_other_moves(counting, monkeypatch):
    def other_moves(*_):
        raise AssertionError

    monkeypatch.setattr(Menus, "other_moves", other_moves)
    result = brickrules.simulate(counting("{consider: n == 2}"), games=3, seed=1)
    assert result.wins["red"] == 3
