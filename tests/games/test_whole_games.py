"""Whole games of every shipped scenario. BRICKRULES_GAMES=200 makes the win rates a long test."""

import os

import pytest

import brickrules
from brickrules._analysis.simulate import plan, run_batches
from brickrules._players.computer import BatchRunner
from brickrules._players.replay import replay_from_batch
from brickrules._ruleset.load import builtin_rulesets, declarations_of
from brickrules._session.game_setup import find_setup
from brickrules._session.views import ViewBuilder

BUILT_IN = [found.name for found in builtin_rulesets().listing()]
GAMES = ["bnb", "b3", "p3b4"]
COUNT = int(os.environ.get("BRICKRULES_GAMES", "20"))


@pytest.mark.parametrize("name", BUILT_IN)
def test_random_play_never_faults_and_keeps_the_invariants(shipped, name):
    decls = declarations_of(shipped(name))
    assert decls.game.invariants
    for scenario in decls.scenarios.values():
        batch = plan(find_setup(shipped(name), scenario.id, {}), 1, ["all"], strict=True)
        assert 1 <= BatchRunner(batch).play(1).rounds <= scenario.rounds


@pytest.mark.parametrize("name", GAMES)
def test_the_computer_finishes_its_games(shipped, name):
    [result] = run_batches([plan(find_setup(shipped(name), None, {}), 1, (), False)], COUNT, 1)
    assert sum(result.wins.values()) >= 0.9 * COUNT


@pytest.mark.parametrize("name", GAMES)
def test_the_computer_beats_a_random_player_from_either_seat(shipped, name):
    setup = find_setup(shipped(name), None, {})
    first, second = setup.scenario.sides
    batches = [plan(setup, 1, [side], False) for side in (first, second)]
    against_first, against_second = run_batches(batches, COUNT // 2, 1)
    assert against_first.wins[second] + against_second.wins[first] >= 0.85 * COUNT


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_the_same_untraced_traced_and_replayed(shipped, tmp_path, name):
    setup = find_setup(shipped(name), None, {})
    batch = plan(setup, 5, list(setup.scenario.sides)[:1], False)
    arena = BatchRunner(batch)
    # The world has been used before, which must make no difference.
    arena.play(1)
    ending = arena.play(2)
    traced = replay_from_batch(batch, 2)
    assert (traced.outcome, traced.winner, traced.rounds) == ending[:3]
    table = [side.to_json() for side in ViewBuilder(arena.game).view().sides]
    assert table == traced.to_json()["turns"][-1]["sides"]

    traced._log.save_as(tmp_path / "game.jsonl")
    replayed = brickrules.replay(tmp_path / "game.jsonl")
    assert str(replayed) == str(traced)
    assert [turn.view for turn in replayed._turns] == [turn.view for turn in traced._turns]


@pytest.mark.parametrize("name", GAMES)
def test_a_person_who_asks_about_everything_plays_the_computers_game(
    cli, monkeypatch, tmp_path, name
):
    """Menus, odds, cards and refusals are all worked out in the live game, and leave no mark."""
    asking = ["odds", "why", "more", "why 1", "why shoot", "why take", "show red", "board", ""]
    typed = iter([*[""] * 10, *asking * 3, "undo", "auto game", ""])
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    monkeypatch.chdir(tmp_path)
    for people in ("all", "none"):
        options = "--as", people, "--think", "none", "--seed", 3, "--save", people
        assert cli("play", name, *options).status == 0
    assert next(typed, "nothing") == "nothing"
    assert str(brickrules.replay("all")) == str(brickrules.replay("none"))
