"""Whole games through the service's requests, kept as the app keeps them."""

from functools import partial
from pathlib import Path

import pytest

import brickrules
from brickdsl.diagnostics import RulesError
from brickrules._server.game_storage import answer_about_games

from .service_client import Refused, ServiceClient

GAME = """\
name: snowballs
kinds:
  kid:
    section: kids
    state: {soaked: false, misses: 0}
    down: self is soaked
kids:
  child: {}
actions:
  walk:
    given: {kid: kid, to: {type: point, from: "reachable(kid, 1, every kid)"}}
    offered: doings
    label: "walk to {to}"
    says: "{kid} walks"
    do: kid.at = to
  throw:
    given: {kid: kid, foe: {type: kid, from: "k for k in every kid where k.side != kid.side"}}
    offered: doings
    label: "throw at {foe}"
    says: "{kid} throws at {foe}"
    prefer: 1
    forecast: {soaks: foe is soaked}
    rules:
      too-far:
        text: A snowball flies three squares.
        rule: forbid throw when grid-distance(kid, foe) > 3
    do: |
      if roll d6 >= 5:
        foe.soaked = true
      else:
        kid.misses += 1
game:
  turn: |
    for kid in side.items where kid is not soaked:
      kid chooses from doings(kid)
  over: count(k for k in every kid where k is soaked) > 0
  winner: first(k.side for k in every kid where k is not soaked)
scenarios:
  yard:
    sides: {red: [Ann = child], blue: [Bob = child]}
    map: |
      r...b
      .....
    key: {r: red, b: blue}
"""


class Table(ServiceClient):
    """`text` is the saved game, made only from what the service sends."""

    def __init__(self, rules=GAME, text=None, **seats):
        super().__init__(Path("nowhere"))
        self.ask("set_files", files={"ruleset.yaml": rules})
        seats = {"scenario": None, "people": ["red"], "realDice": False, "seed": 1} | seats
        self.text = text or self.ask("new_game", **seats)["text"]
        self.move("open_game", name="game.jsonl", text=self.text)

    def move(self, method, /, **params):
        self.state = self.ask(method, **params)
        self.text += self.state["added"]

    def place_of(self, label):
        return [option["label"] for option in self.state["question"]["options"]].index(label)

    def pick(self, label):
        self.move("answer", reply=self.place_of(label))

    def finish(self, strength="fair"):
        while not self.state["ending"]:
            if self.state["question"]:
                self.move("answer", reply=self.state["question"]["lines"][0]["place"])
            else:
                self.move("computer_step", strength=strength)

    def figure(self, name):
        return next(one for one in self.state["placed"] if one["name"] == name)


def texts(lines):
    return [text for line in lines for text in (line["text"], *texts(line["children"]))]


@pytest.fixture
def in_range():
    """Ann is at b1 and is to choose, with Bob three squares off. People roll the dice."""
    table = Table(people=["red", "blue"], realDice=True)
    table.pick("walk to b1")
    table.pick("walk to e2")
    return table


def test_a_question_has_the_points_to_tap_and_says_why_a_move_is_missing():
    table = Table()
    assert {"a2", "b1"} <= set(table.state["question"]["lines"][-1]["points"])
    assert table.state["chooser"] == table.figure("Ann")["ids"][0]
    told = texts(table.ask("why_not_offered", action="throw", target="Bob"))
    assert told[:2] == ["throw at Bob is not offered", "too far: A snowball flies three squares."]


def test_a_target_has_its_odds_and_real_dice_decide(in_range):
    throw = in_range.place_of("throw at Bob")
    assert in_range.state["question"]["options"][throw]["things"] == in_range.figure("Bob")["ids"]
    assert in_range.ask("move_odds", place=throw) == [["soaks", "33%"]]
    assert in_range.ask("hint")["place"] == throw
    in_range.pick("throw at Bob")
    assert in_range.state["question"]["faces"] == [1, 2, 3, 4, 5, 6]
    with pytest.raises(Refused, match="cannot roll"):
        in_range.move("answer", reply=[7])
    in_range.move("answer", reply=[5])
    assert in_range.state["ending"]["winner"] == "red"
    in_range.move("undo_answer")
    in_range.move("answer", reply=[4])
    assert (in_range.state["ending"], in_range.state["asked"]) == (None, "blue")


def test_the_computer_waits_to_be_asked_for_each_step():
    table = Table()
    table.pick("walk to b1")
    assert (table.state["asked"], table.state["question"]) == ("blue", None)
    table.move("computer_step", strength="fair")
    assert any(text.startswith("Bob throws at Ann") for text in texts(table.state["news"]))


def test_a_sentence_of_the_log_opens_into_its_trace(in_range):
    in_range.pick("throw at Bob")
    in_range.move("answer", reply=[2])
    [sentence] = in_range.ask("turn_log", turn=3)
    assert sentence["text"].startswith("Ann throws at Bob")
    assert "Ann chooses: throw at Bob" not in sentence["text"]
    assert any("misses 0 → 1" in text for text in texts(sentence["children"]))


def test_the_game_master_changes_a_figure_and_a_failed_step_changes_nothing(in_range):
    [bob] = in_range.figure("Bob")["ids"]
    known = in_range.ask("thing_state", id=bob)
    assert {one["id"]: one["value"] for one in known["state"]} == {"soaked": False, "misses": 0}
    in_range.move("change_thing", id=bob, how="move", what="e1")
    in_range.move("change_thing", id=bob, how="set", what="soaked", value=True)
    assert (in_range.figure("Bob")["at"], in_range.figure("Bob")["isDown"]) == ("e1", True)
    in_range.move("undo_answer")
    answers = in_range.state["answers"]
    with pytest.raises(Refused, match="zero"):
        in_range.move("game_master_step", step="bob.misses = floor(1 / bob.misses)")
    in_range.pick("walk to a1")
    assert Table(text=in_range.text).state["answers"] == answers + 1


def test_stepping_through_shows_earlier_positions_and_leaves_the_game_alone(in_range):
    def places(stop):
        placed = in_range.ask("earlier_position", stop=stop)["placed"]
        return sorted(one["at"] for one in placed)

    assert in_range.state["stops"] == 3
    assert [places(stop) for stop in (2, 0, 1)] == [["b1", "e2"], ["a1", "e1"], ["b1", "e1"]]
    in_range.pick("throw at Bob")
    assert in_range.state["question"]["type"] == "roll"


def test_a_game_keeps_its_rules_when_they_are_edited_or_broken(in_range):
    table = Table("kinds: [", text=in_range.text)
    assert table.ask("move_odds", place=table.place_of("throw at Bob")) == [["soaks", "33%"]]


def test_rules_that_fail_stop_the_game_and_can_be_taken_back():
    table = Table(GAME.replace("do: kid.at = to", "do: kid.misses = floor(1 / kid.misses)"))
    table.pick("walk to b1")
    assert "zero" in table.state["faults"][0]["message"]
    table.move("undo_answer")
    assert (table.state["faults"], table.state["asked"]) == ([], "red")


@pytest.mark.parametrize("strength", ["easy", "fair", "strong"])
def test_a_game_passes_from_the_terminal_to_the_browser_and_back(tmp_path, strength):
    (tmp_path / "game.yaml").write_text(GAME)
    session = brickrules.start(tmp_path / "game.yaml", seed=3, people="red")
    session.answer("walk to a2")
    session.save(saved := tmp_path / "game.jsonl")
    table = Table(
        text=Table().ask("import_game", name="x", text=saved.read_text() + '{"cho')["text"]
    )
    assert table.figure("Ann")["at"] == "a2"
    table.finish(strength)
    saved.write_text(table.text)
    assert brickrules.replay(saved).winner == table.state["ending"]["winner"]


def test_things_that_look_alike_can_each_be_tapped():
    def ids(things):
        return [id for thing in things for id in (*thing["ids"], *ids(thing["items"]))]

    table = Table("extends: p3b4", people=["red", "blue"])
    for _ in range(25):
        options = table.state["question"]["options"]
        shown = ids([*table.state["holdings"], *table.state["others"]])
        assert {id for option in options for id in option["things"]} <= set(shown)
        table.move("answer", reply=None)
    assert table.state["width"] == 0


def test_saved_games_are_files_that_only_grow_and_are_never_replaced(tmp_path):
    ask, text = partial(answer_about_games, tmp_path), Table().text
    (tmp_path / "notes.jsonl").write_text("{}")
    names = [ask("games/create", {"name": "a.jsonl", "text": text}) for _ in range(2)]
    assert names == ["a.jsonl", "a-2.jsonl"]
    assert {game["name"] for game in ask("games/list", {})} == set(names)
    more = {"name": "a.jsonl", "text": "\n", "length": len(text)}
    assert [ask("games/append", more) for _ in range(2)] == [True, False]
    assert (tmp_path / "a.jsonl").read_text() == text + "\n"
    for name in ("notes.jsonl", "../a.jsonl", "ruleset.yaml"):
        with pytest.raises(RulesError):
            ask("games/remove", {"name": name})


def test_a_game_that_a_crash_cut_short_goes_on_from_its_last_whole_answer(tmp_path):
    ask, text = partial(answer_about_games, tmp_path), Table().text
    (tmp_path / "a.jsonl").write_text(text + '{"choi')
    table = Table(text=ask("games/read", {"name": "a.jsonl"}))
    table.pick("walk to b1")
    more = {"name": "a.jsonl", "text": table.text.removeprefix(text), "length": len(text)}
    assert ask("games/append", more)
    assert (tmp_path / "a.jsonl").read_text() == table.text
