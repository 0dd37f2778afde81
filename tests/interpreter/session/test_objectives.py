"""A scenario's own rules, zones and victory; alternating activations; why a game ended."""

import pytest
from rich.console import Console

import brickrules
from brickrules._render.terminal.board_drawing import draw_view
from brickrules._session.views import ViewBuilder

# Each turn a side's runner steps east. Nothing ends the game but what a scenario adds.
RACE = """
kinds:
  runner: {section: runners, state: {acted: false}}
  goal:
    section: goals
    victory: {met: {when: "reached(self, side)", says: "{side} did it: {self}"}}
runners: {hare: {}}
goals:
  reach:
    text: Bring {who} to the {place}.
    given: {who: runner, place: list of point}
    rules: {there: reached = true when who.side == side and who.at in place}
stats:
  stride: {given: {runner: runner}, base: 1}
  reached: {given: {goal: goal, side: side}, base: false, quiet: true}
actions:
  run: {given: {runner: runner}, do: "runner.at = point(runner.at.x + stride(runner), runner.at.y)"}
game:
  turn: "for runner in side.items: run(runner)"
scenarios:
  plain:
    sides: {red: [Ann = hare], blue: [Bob = hare]}
    rounds: 9
    map: [r....==, b....==]
    key: {r: red, b: blue}
    zones: {finish: "="}
  downhill:
    sides: {red: [Ann = hare], blue: [Bob = hare]}
    map: [r......, b......]
    key: {r: red, b: blue}
    zones: {finish: g1-g2}
    state: {runs: 0, acted: 7}
    rules:
      slope: stride += 1 when runner.at.y == 2
      count: {rule: after run, do: self.runs += 1}
    victory:
      is home: any(runner.at in self.finish for runner in side.items)
"""


@pytest.fixture
def race(tmp_path):
    def load(fork=""):
        (tmp_path / "race.yaml").write_text(RACE)
        (tmp_path / "fork.yaml").write_text(f"extends: race.yaml\n{fork}")
        return brickrules.load(tmp_path / "fork.yaml")

    return load


def test_a_scenario_has_rules_state_and_a_victory_of_its_own(race):
    game = brickrules.start(race(), "downhill")
    view = game.view()
    # Blue goes two points a turn, from a2 to g2.
    assert (game.winner, view["round"], game.reason) == ("blue", 3, "blue is home")
    assert view["objectives"] == [{"name": "downhill", "status": "acted 7, runs 6"}]
    assert view["zones"][0]["points"] == ["g1", "g2"]
    assert view["zones"][0]["occupants"] == ["Bob"]


def test_none_of_it_reaches_another_scenario(race):
    game = brickrules.start(race(), "plain")
    view = game.view()
    assert (game.outcome, view["objectives"], view["others"]) == ("capped", [], [])
    assert [side["items"][0]["at"] for side in view["sides"]] == ["j1", "j2"]


def test_a_fork_changes_a_scenarios_rules(race):
    rules = race("change: {downhill: {rules: {slope: stride += 2 when runner.at.y == 1}}}")
    result = brickrules.simulate(rules, "downhill", games=2, workers=1).to_json()
    assert result["reasons"] == [{"winner": "red", "reason": "red is home", "games": 2}]
    assert result["rounds"]["max"] == 2


def test_a_scenario_whose_rules_need_something_removed_is_left_out(race):
    rules = race("remove: stride\nchange: {run: {do: runner.acted = true}}")
    with pytest.raises(brickrules.RulesError, match="no scenario downhill"):
        brickrules.start(rules, "downhill")


def test_an_objective_takes_things_zones_and_edges_by_name(race, tmp_path):
    rules = race("change: {plain: {objectives: [reach(Ann, east), reach(bob, finish)]}}")
    game = brickrules.start(rules, "plain")
    assert (game.winner, game.reason) == ("blue", "blue did it: Bring bob to the finish")
    assert [zone["name"] for zone in game.view()["zones"]] == ["finish", "east edge"]
    game.save(tmp_path / "game.jsonl")
    replay = brickrules.replay(tmp_path / "game.jsonl")
    assert replay.to_json()["reason"] == game.reason
    assert str(replay).rstrip().endswith(f"Victory for blue in round 5: {game.reason}.")


def test_two_sides_that_win_at_once_draw(race):
    game = brickrules.start(race("change: {plain: {victory: {lasts: game.round == 2}}}"), "plain")
    assert (game.outcome, game.reason) == ("draw", "red lasts and blue lasts")


def test_a_figure_shows_on_top_of_a_zone(race):
    game = brickrules.start(race("change: {plain: {rounds: 5}}"), "plain")
    drawn = draw_view(ViewBuilder(game._runner.game).view(), 30)
    with (out := Console(width=30)).capture() as captured:
        out.print(drawn)
    assert "1  .  .  .  .  . [A] =" in captured.get()
    assert " =  finish Ann, Bob" in captured.get()


@pytest.mark.parametrize(
    ("patch", "code", "mend"),
    [
        ("objectives: ['reach(Ann, finnish)']", "unknown-name", "finish"),
        ("objectives: ['reach(Anne, finish)']", "unknown-name", "Ann"),
        ("objectives: ['reach(Ann)']", "missing-value", "reach(who, place)"),
        ("objectives: hare", "wrong-sort-of-name", "reach"),
        ("zones: {pit: h1}", "bad-zone", "a1 to g2"),
        ("zones: {pit: x}", "bad-zone", "draw it"),
        ("zones: {pit: the middle}", "bad-zone", "c2-e4"),
        ("state: {finish: 1}", "duplicate-name", "rename"),
        ("victory: {wins: self.runs > 1}", "unknown-field", ""),
    ],
)
def test_a_mistake_is_reported_at_its_place(race, patch, code, mend):
    with pytest.raises(brickrules.RulesError) as error:
        brickrules.start(race(f"change: {{plain: {{{patch}}}}}"), "plain")
    [found] = error.value.diagnostics
    assert (found.code, mend in found.mend) == (code, True)


ALTERNATING = """
change:
  game:
    state: {log: ""}
    ready: some(runner in side.items where runner is not acted)
    turn: |
      let runner = first(one in side.items where one is not acted)
      runner.acted = true
      game.log = "{game.log}{runner}"
    round-end: |
      for runner in every runner: runner.acted = false
      game.log = "{game.log}/"
    ends-after-round: 2
    winner: first(every side)
    reason: "{winner} saw {game.log}"
scenarios:
  uneven:
    sides: {red: [A = hare], blue: [X = hare, Y = hare, Z = hare], green: [P = hare, Q = hare]}
"""


def test_sides_alternate_until_none_is_ready(race):
    assert brickrules.start(race(ALTERNATING), "uneven").reason == "red saw AXPYQZ/AXPYQZ/"


def test_a_round_that_cannot_end_is_an_error(race):
    with pytest.raises(brickrules.RulesError, match="round 1 passes the limit"):
        brickrules.start(race("change: {game: {ready: true}}"), "plain")
