"""The requests of the army builder and the map editor, sent as the app sends them."""

import textwrap

import pytest

import brickrules

from .service_client import Refused, ServiceClient

GAME = """\
name: raids
settings:
  budget: {type: integer, minimum: 1, default: 5}
kinds:
  side: {holds: [raider], check: muster, state: {morale: 0}}
  raider: {section: raiders, fields: {points: 2}, check: inspect}
  tool: {section: tools, bearer: raider}
  land: {section: lands}
  goal: {section: goals, victory: {met: "false"}}
raiders: {scout: {}, chief: {points: 3}}
tools: {axe: {}, rope: {}}
lands: {wall: {symbol: "#"}}
goals:
  hold: {given: {ground: list of point, turns: integer, who: optional side}}
stats:
  spent: {given: {side: side}, base: sum(r.points for r in side.items)}
actions:
  muster:
    given: {side: side}
    rules:
      too-dear:
        text: No army costs more than the budget.
        rule: forbid muster when spent(side) > budget
  inspect:
    given: {raider: raider}
    rules:
      load: {text: A raider carries one tool., rule: forbid inspect when count(raider.items) > 1}
armies:
  proud: {state: {morale: 2}, recruits: [chief]}
game: {turn: 'say "Go"', over: "true", winner: none}
"""
FORD = """\
extends: ../game.yaml
scenarios:
  # Our first.
  ford:
    sides:
      red:
        - Ann = Scout+axe  # the quick one
        # The boss.
        - chief
      blue: proud
    map: |
      r.#==b
      r..==.
    key: {r: red, b: blue, "#": wall}  # as usual
    zones: {bridge: "=", camp: a1-b2}
    objectives: hold(bridge, 3)
"""


class Editor(ServiceClient):
    def __init__(self, home, files):
        self.files = {}
        super().__init__(home)
        self.write(files)

    def write(self, files):
        self.files |= files
        self.ask("set_files", files=files)
        assert self.ask("check")["problems"] == []

    def draft(self, id="ford"):
        return self.ask("scenario", id=id)["draft"]

    def save(self, changes, id="ford"):
        self.write(self.ask("edit_scenario", id=id, changes=changes)["files"])
        return self.files["ruleset.yaml"]


def recipe(entry, *parts, name="", count=1):
    return {"entry": entry, "name": name, "count": count, "values": "", "parts": list(parts)}


def paint(draft, *points, side="", entry=None):
    board = draft["map"]
    board["marks"].append(
        {"symbol": "", "side": side, "name": "", "recipe": entry and recipe(entry)}
    )
    board["cells"] |= dict.fromkeys(points, len(board["marks"]) - 1)


@pytest.fixture
def ford(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    return Editor(tmp_path / "ours", {"ruleset.yaml": FORD})


def test_a_change_to_a_recruit_touches_only_its_line(ford):
    draft = ford.draft()
    assert ford.save(draft) == FORD
    draft["sides"][0]["recruits"][1]["parts"] = [recipe("rope")]
    draft["sides"][0]["recruits"].append(recipe("scout", name="Al, Jr.", count=2))
    assert ford.save(draft) == FORD.replace(
        "- chief\n", "- chief + rope\n        - '\"Al, Jr.\" = 2 scout'\n"
    )
    assert ford.draft() == draft


def test_a_renamed_side_keeps_its_place_and_a_removed_one_leaves_the_map(ford):
    draft = ford.draft()
    draft["sides"][0]["name"] = draft["map"]["marks"][0]["side"] = "reds"
    renamed = FORD.replace("red:", "reds:").replace("r: red", "r: reds")
    assert ford.save(draft) == renamed
    assert ford.save({"sides": draft["sides"][:1]}) == (
        renamed.replace("      blue: proud\n", "").replace("==b", "==.").replace(" b: blue,", "")
    )


def test_an_army_stays_by_name_until_it_is_changed_and_keeps_its_state(ford):
    sides = ford.draft()["sides"]
    sides[1]["recruits"].append(recipe("scout"))
    assert "blue: [proud, scout]\n" in ford.save({"sides": sides})
    del sides[1]["recruits"][0]
    own = "armies:\n  ford-blue:\n    state:\n      morale: 2\n    recruits: [scout]\n"
    expected = FORD.replace("blue: proud", "blue: ford-blue") + "\n" + own
    assert ford.save({"sides": sides}) == expected
    sides = ford.draft()["sides"]
    sides[1]["recruits"][0]["count"] = 2
    assert ford.save({"sides": sides}) == expected.replace("[scout]", "[2 scout]")


def test_a_zone_keeps_its_points_under_terrain_and_under_another_zone(ford):
    draft = ford.draft()
    paint(draft, "d1", entry="wall")
    draft["zones"].append({"name": "hill", "points": ["c2", "d2"]})
    assert ford.save(draft) == FORD.replace("r.#==b", "r.##=b").replace("r..==.", "r.^==.").replace(
        'bridge: "=", camp: a1-b2', 'bridge: ["=", d1], camp: a1-b2, hill: [^, d2]'
    )
    assert ford.draft()["zones"] == draft["zones"]


def test_a_smaller_map_drops_the_zone_that_is_cut_off_and_its_objective(ford):
    text = ford.save({"map": ford.draft()["map"] | {"width": 3}})
    assert text.endswith(
        '      r.#\n      r..\n    key: {r: red, "#": wall}  # as usual\n    zones: {camp: a1-b2}\n'
    )


def test_limits_are_counted_and_a_broken_one_comes_in_the_rules_own_words(ford):
    def red():
        return ford.ask("review_armies", id="ford")["sides"]["red"]

    [limit] = red()["limits"]
    assert [limit[key] for key in ("title", "amount", "allowed", "limit", "setting")] == [
        *("spent", 2 + 3, "at most", 5, "budget")
    ]
    assert red()["broken"] == []
    sides = ford.draft()["sides"]
    ann = sides[0]["recruits"][0]
    options = ford.ask("part_options", id="ford", recipe=ann, path=[])
    assert options["rope"]["refusal"] == "A raider carries one tool."
    ann["parts"].append(recipe("rope"))
    ford.save({"sides": sides, "settings": {"budget": "4"}})
    [broken] = red()["broken"]
    assert broken["rule"] == "No army costs more than the budget."
    assert (broken["id"], broken["what"]) == (limit["id"], "red is not a legal build")
    assert [[one["rule"] for one in line["broken"]] for line in red()["recruits"]] == [
        ["A raider carries one tool."],
        [],
    ]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"settings": {"budget": "0"}}, "budget"),
        ({"rounds": 0}, "whole number"),
        ({"sides": []}, "needs a side"),
        ({"sides": [{"name": "wall", "army": "", "recruits": []}]}, "wall is taken"),
        (
            {"sides": [{"name": "red", "army": "", "recruits": [recipe("scout", name="Wall")]}]},
            "both a recruit's name and something on the map",
        ),
        ({"zones": [{"name": "if", "points": ["a1"]}]}, "already has a meaning"),
        ({"objectives": [{"entry": "hold", "name": "", "values": {}}]}, "needs its ground"),
    ],
)
def test_a_change_that_would_break_the_rules_is_refused(ford, changes, message):
    with pytest.raises(Refused, match=f"^(?!Traceback).*{message}"):
        ford.save(changes)


def test_a_new_scenario_is_written_as_a_designer_would_and_plays(tmp_path):
    editor = Editor(tmp_path, {"ruleset.yaml": "extends: b3\n"})
    editor.write(editor.ask("new_scenario", title="King of the Hill")["files"])
    draft = editor.draft("king-of-the-hill")
    draft["map"] |= {"width": 18, "height": 2}
    for side, point in zip(draft["sides"], ("a1", "r2"), strict=True):
        side["recruits"] = [recipe("soldier", recipe("sword"))]
        paint(draft, point, side=side["name"])
    draft["zones"] = [{"name": "hill", "points": ["i1", "i2"]}]
    values = {"ground": "hill", "turns": "2"}
    draft["objectives"] = [{"entry": "hold-zone", "name": "", "values": values}]
    text = editor.save(draft, "king-of-the-hill")
    assert text == textwrap.dedent("""\
        extends: b3

        scenarios:
          king-of-the-hill:
            title: King of the Hill
            rounds: 30
            sides:
              red: [soldier + sword]
              blue: [soldier + sword]
            map: |
              r.......=.........
              ........=........b
            key:
              r: red
              b: blue
            zones:
              hill: "="
            objectives: hold-zone(hill, 2)
        """)
    (tmp_path / "ruleset.yaml").write_text(text)
    result = brickrules.simulate(tmp_path, "king-of-the-hill", games=1, seed=1, workers=1)
    assert sum(result.wins.values()) == 1


@pytest.mark.parametrize("game", ["bnb-magic", "b3", "p3b4-ideas"])
def test_a_copy_of_each_shipped_scenario_is_the_same_scenario(tmp_path, game):
    editor = Editor(tmp_path, {"ruleset.yaml": f"extends: {game}\n"})
    sections = editor.ask("check")["outline"]["sections"]
    [ids] = [[one["id"] for one in s["members"]] for s in sections if s["id"] == "scenarios"]
    copies = [editor.ask("new_scenario", title=f"our {id}", like=id) for id in ids]
    editor.write(
        {
            f"{copy['id']}.yaml": copy["files"]["ruleset.yaml"].removeprefix(f"extends: {game}\n")
            for copy in copies
        }
    )
    for id, copy in zip(ids, copies, strict=True):
        assert editor.draft(copy["id"]) | {"title": ""} == editor.draft(id) | {"title": ""}
    with pytest.raises(Refused, match="belongs to"):
        editor.save({"rounds": 5}, ids[0])


def test_painting_a_map_that_is_shared_leaves_the_other_scenario_as_it_was(ford):
    other = "  other:\n    sides: {red: [], blue: []}\n    map: *ours\n    zones: {z: '='}\n"
    other += '    key: {r: red, b: blue, "#": wall}\n'
    ford.write({"ruleset.yaml": FORD.replace("map: |", "map: &ours |") + other})
    before, draft = ford.draft("other"), ford.draft()
    paint(draft, "c2", entry="wall")
    assert "r.#==b\n      r.#==.\n" in ford.save(draft)
    assert ford.draft("other") == before
