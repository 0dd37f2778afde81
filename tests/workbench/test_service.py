"""The workbench's requests, sent to the service as the app sends them."""

import base64
import textwrap
from pathlib import Path

import pytest

from .service_client import Refused, ServiceClient

GAME = """\
name: tiffs
kinds:
  kid:
    section: kids
    fields:
      aim: {type: integer, minimum: 0, default: 3}
    state: {soaked: false}
tags: [tall, shy]
kids:
  ann: {aim: 3}
  bob: {aim: 2, tags: [tall]}
stats:
  skill: {given: {kid: kid, foe: optional kid}, base: kid.aim}
actions:
  soak: {given: {kid: kid}, do: kid.soaked = true}
  throw:
    given: {kid: kid, foe: kid}
    says: "{kid} throws at {foe}"
    do: "if roll d6 <= skill(kid, foe): soak(foe)"
contests:
  tiff:
    given: {a: kid, b: kid}
    round: ["throw(a, b)", "throw(b, a)"]
    outcomes: {first: b is soaked, second: a is soaked}
"""


class App(ServiceClient):
    def __init__(self, text, home=Path("nowhere")):
        super().__init__(home)
        self.write(text)

    def write(self, text):
        self.text = textwrap.dedent(text)
        self.ask("set_files", files={"ruleset.yaml": self.text})

    def edit(self, method="edit_entry", /, **params):
        self.write(self.ask(method, **params)["files"]["ruleset.yaml"])
        assert [p for p in self.ask("check")["problems"] if p["severity"] == "error"] == []

    def ranking(self):
        while "ranking" not in (answer := self.ask("ranking")):
            assert answer["done"] < answer["total"]
        return {one["label"]: one["fraction"] for one in answer["ranking"]}


@pytest.fixture
def fork(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    return App("# Ours.\nextends: ../game.yaml  # the base\n", tmp_path / "fork")


def test_editing_an_inherited_entry_writes_a_change_and_taking_it_back_leaves_nothing(fork):
    before = fork.text
    fork.edit(id="bob", how="set", key="aim", value="5")
    fork.edit(id="bob", how="remove", key="tags", value="tall")
    assert fork.text == before + "\nchange:\n  bob:\n    aim: 5\n    tags:\n      remove: [tall]\n"
    assert [(c["id"], c["how"]) for c in fork.ask("changes")] == [("bob", "changed")]
    fork.edit(id="bob", how="add", key="tags", value="tall")
    fork.edit(id="bob", how="reset", key="aim")
    assert fork.text == before


def test_a_new_entry_gets_a_free_id_and_can_drop_what_it_inherits(fork):
    fork.edit("new_entry", section="kids", title="Bob", like="bob")
    fork.edit(id="bob-2", how="remove", key="tags", value="tall")
    assert fork.text.endswith(
        "kids:\n  bob-2:\n    like: bob\n    title: Bob\n    without: [tall]\n"
    )
    assert fork.ask("entry", id="bob-2")["tags"] == []


def test_a_wrong_value_stays_in_its_field_with_its_problem(fork):
    fork.write(
        fork.ask("edit_entry", id="ann", how="set", key="aim", value="-2")["files"]["ruleset.yaml"]
    )
    aim = next(field for field in fork.ask("entry", id="ann")["fields"] if field["id"] == "aim")
    assert (aim["value"], len(aim["problems"])) == ("-2", 1)
    with pytest.raises(Refused):
        fork.ask("cards", subjects=["ann"])


def test_a_picked_bonus_changes_the_odds_and_the_kept_ranking(fork):
    # Ann hits 1/2 and Bob 1/3. She wins 3/4 going first and 1/2 going second.
    assert fork.ranking() == {"ann": "5/8", "bob": "3/8"}
    picks = {"amount": "1", "when": "foe", "test": "is", "trait": "tall"}
    fork.edit("add_rule", id="ann", pattern="bonus", picks=picks, title="Big target")
    assert "rule: skill += 1 when foe is tall" in fork.text
    # Now she hits 2/3, and wins 6/7 going first and 4/7 going second.
    assert fork.ask("duel", first="ann", second="bob")["wins"]["fraction"] == "5/7"
    assert fork.ranking() == {"ann": "5/7", "bob": "2/7"}
    (moved,) = fork.ask("effects")["moved"]
    shift = moved["first"], moved["before"]["fraction"], moved["after"]["fraction"]
    assert shift == ("ann", "3/4", "6/7")


def test_a_saved_example_passes_until_a_change_breaks_it(fork):
    run = {"name": "throw", "roles": {"kid": "ann", "foe": "bob"}, "dice": "3"}
    assert fork.ask("trace", **run)["trace"][0]["text"] == "ann throws at bob"
    fork.edit("save_example", title="A hit", **run)
    assert [one["status"] for one in fork.ask("examples", inherited=False)] == ["passed"]
    fork.edit(id="ann", how="set", key="aim", value="2")
    assert [one["status"] for one in fork.ask("examples", inherited=False)] == ["failed"]


def test_the_pages_escape_what_authors_write(fork):
    fork.edit(id="ann", how="set", key="text", value="<img src=x> & co")
    for page in (fork.ask("cards", subjects=["ann"]), fork.ask("rulebook"), fork.ask("sheet")):
        assert "&lt;img src=x&gt;" in page and "<img src=x>" not in page


def test_an_exported_sheet_comes_back_with_its_changes(fork):
    sheet = base64.b64decode(fork.ask("export_sheet", section="kids", suffix=".csv"))
    data = base64.b64encode(sheet.replace(b"bob,,2", b"bob,,6")).decode()
    fork.edit("import_sheet", section="kids", name="kids.csv", data=data)
    assert fork.text.endswith("# the base\n\nchange:\n  bob:\n    aim: 6\n")


def test_keywords_take_numbers_and_stats_are_plain_numbers():
    app = App("""\
        extends: bnb
        traits:
          hardy: {given: {n: integer}, rules: {hide: max-pips += n}}
        creatures:
          golem: {like: yeti}
        """)
    fields = {field["id"]: field["value"] for field in app.ask("entry", id="golem")["fields"]}
    assert fields["combat-rating"] == "3" and "endurance" not in fields
    app.edit(id="golem", how="add", key="with", value="hardy")
    app.edit(id="golem", how="values", key="with", value="hardy(1)", values="3")
    app.edit(id="golem", how="set", key="combat-rating", value="5")
    assert "golem: {like: yeti, with: [hardy(3)], combat-rating: 5}" in app.text


def test_the_pickers_say_who_acts_and_explain_each_action():
    app = App("extends: bnb\n")

    def draft(**picks):
        return app.ask("build_rule", id="wolf", pattern="trigger", picks=picks)

    assert draft(action="hit", role="figure")["text"].startswith("After “hit” done by it, the foe")
    assert draft(action="hit", role="foe")["text"].startswith("After “hit” done to it, the figure")
    healing = draft(action="start-turn", what="recover")
    assert healing["text"] == "After “start turn” for it, it gets the effect “recover”."
    assert healing["problems"] == []
    [actions] = [part["choices"] for part in healing["parts"] if part.get("key") == "action"]
    assert len({one["title"] for one in actions}) == len(actions)
    assert next(one["text"] for one in actions if one["id"] == "hit").startswith("One hit")


@pytest.mark.parametrize(
    ("game", "id"),
    [("bnb", "wolf"), ("bnb", "axe"), ("p3b4", "laser"), ("basic-block-battles", "")],
)
def test_every_pattern_starts_as_a_rule_that_loads(game, id):
    app = App(f"extends: {game}\n")
    id = id or app.ask("check")["outline"]["sections"][0]["members"][0]["id"]
    patterns = [one["id"] for one in app.ask("build_rule", id=id)["patterns"]]
    assert patterns == ["ability", "bonus", "trigger", "ban"]
    for pattern in patterns:
        app.edit("add_rule", id=id, pattern=pattern, title=f"My {pattern}")
    added = [rule for rule in app.ask("entry", id=id)["rules"] if rule["title"].startswith("my ")]
    assert len(added) == 4
    for rule in added:
        key = "abilities" if rule["action"] else "rules"
        app.edit(id=id, how="remove", key=key, value=rule["id"])
    assert app.text == f"extends: {game}\n"


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ([], -32600),
        ({"id": 1, "method": "nothing"}, -32601),
        ({"id": 1, "method": "brickrules/entry"}, -32602),
    ],
)
def test_a_bad_message_gets_an_error_and_the_service_goes_on(fork, message, code):
    fork.service.handle(message)
    assert fork.sent[-1]["error"]["code"] == code
    assert fork.ask("check")["ok"]


def test_best_play_finds_what_prefer_gives_away():
    app = App("""
        kinds: {kid: {section: kids, state: {won: false, lost: false}}}
        kids: {ann: {}}
        actions:
          bet:
            given: {kid: kid}
            do: |
              kid chooses need in [2, 6] prefer need
              kid.won = roll d6 >= need
              kid.lost = not kid.won
        contests:
          wager:
            given: {a: kid, b: kid}
            round: [bet(a)]
            outcomes: {first: a is won, second: a is lost}
        """)
    found = app.ask("best_play", name="wager", roles={"a": "ann", "b": "ann"})
    assert [one["fraction"] for one in found["outcomes"]] == ["5/6", "1/6"]
    assert "66.7 points" in found["sections"][0]["points"][0]["text"]


def test_a_price_is_in_proportion_to_what_sets_the_scale():
    app = App("""
        kinds:
          unit: {section: units, fields: {power: integer}}
          side: {state: {won: false}}
        units: {pawn: {power: 1}, knight: {power: 2}}
        stats:
          pull: {given: {side: side}, base: sum(x.power for x in side.contents where x is unit)}
        actions:
          tug:
            given: {a: side, b: side}
            do: |
              let mine = pull(a) * pull(a)
              a.won = roll d1000 * (mine + pull(b) * pull(b)) <= 1000 * mine
              b.won = not a.won
        game:
          turn: tug(side, last(every side))
          over: true
          winner: first(s in every side where s.won)
          roster: [pawn]
        """)
    (row,) = app.ask("prices", recipe="knight", against="", worth="2,5")["rows"]
    low, high = map(float, row["interval"].split(" to "))
    assert 2.5 < low < 5 < high
    rough = app.ask("prices", recipe='knight, "A, B" = pawn', against="", worth="", isRough=True)
    assert [row["name"] for row in rough["rows"]] == ["knight", "A, B"]
    assert "from 150 games" in rough["method"][0]
    with pytest.raises(Refused, match="lots is not a price"):
        app.ask("prices", recipe="knight", against="", worth="lots")
