import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import brickrules
from brickrules._analysis import simulate as simulating
from brickrules._players.computer import BatchRunner
from brickrules._session.game_setup import find_setup


def simulate(*arguments, **options):
    with ThreadPoolExecutor(1) as executor:
        return brickrules.simulate(*arguments, **{"seed": 1, "workers": executor, **options})


def test_the_win_rate_is_that_worked_out_by_hand():
    result = simulate("snowballs.yaml", games=1500)
    low, high = result.to_json()["intervals"]["red"]
    assert low < 2 / 3 < high < low + 0.05
    assert result.wins["red"] + result.wins["blue"] == result.games == 1500
    # A round ends the game three times in four.
    assert result.to_json()["rounds"]["mean"] == pytest.approx(4 / 3, abs=0.06)


@pytest.mark.parametrize(
    ("wins", "games", "ends"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (0, 0, (0, 1))]
)
def test_intervals_are_wilsons(wins, games, ends):
    assert simulating.interval(wins, games) == pytest.approx(ends, abs=1e-4)


def test_a_sure_hit_ends_every_game_in_the_first_turn(cli):
    _, out, _ = cli("simulate", "snowballs.yaml", "--games", 7, "--set", "aim=6", "--json")
    result = json.loads(out)
    expected = {"games": 7, "wins": {"red": 7, "blue": 0}, "draws": 0, "capped": 0}
    assert result.items() >= expected.items()
    assert result["rounds"] == {"mean": 1, "median": 1, "min": 1, "max": 1, "games": {"1": 7}}
    assert result["moves"] == {"throw": 7, "rest": 0}
    assert result["settings"] == {"aim": 6}


def test_a_game_that_nobody_can_win_stops_at_the_cap():
    result = simulate("snowballs.yaml", games=3, settings={"aim": 0})
    assert (result.capped, result.draws, result.to_json()["rounds"]["max"]) == (3, 0, 30)


def test_no_winner_is_a_draw_and_the_round_is_counted(fork):
    ruleset = fork("change: {game: {over: game.round == 4, winner: none}}")
    result = simulate(ruleset, games=3, settings={"aim": 0})
    assert (result.draws, result.to_json()["rounds"]["games"]) == (3, {"4": 3})


def test_order_says_who_goes_first(fork):
    ruleset = fork("change: {game: {order: '[last(every side), first(every side)]'}}")
    assert simulate(ruleset, games=3, settings={"aim": 6}).wins == {"red": 0, "blue": 3}


def test_only_rules_in_play_are_missed():
    assert simulate("snowballs.yaml", games=5).never_applied == ("mitten.warm",)


def test_a_random_side_wastes_half_of_its_turns():
    # Red hits one turn in four, and blue one in two: red wins (1/4) / (1 - 3/8) of the games.
    result = simulate("snowballs.yaml", games=1500, random="red")
    low, high = result.to_json()["intervals"]["red"]
    assert low < 2 / 5 < high


def test_one_seed_gives_one_result_whatever_the_workers(cli):
    command = ("simulate", "snowballs.yaml", "--games", 45, "--seed", 8, "--json")
    alone, shared = (json.loads(cli(*command, "--workers", count).out) for count in (1, 2))
    with ThreadPoolExecutor(3) as executor:
        threaded = brickrules.simulate("snowballs.yaml", games=45, seed=8, workers=executor)
    assert alone == shared == threaded.to_json()
    assert alone != json.loads(cli(*command, "--seed", 9).out) | {"seed": 8}


def test_each_game_of_a_batch_can_be_replayed_and_saved(cli):
    command = ("simulate", "snowballs.yaml", "--seed", 3, "--random", "blue", "--json")
    batch = json.loads(cli(*command, "--games", 12).out)
    games = [json.loads(cli(*command, "--replay", number).out) for number in range(1, 13)]
    assert sum(game["winner"] == "red" for game in games) == batch["wins"]["red"]
    assert round(sum(game["rounds"] for game in games) / 12, 2) == batch["rounds"]["mean"]
    cli(*command, "--replay", 12, "--save", "twelve.jsonl")
    assert brickrules.replay("twelve.jsonl").to_json() == games[-1]


def test_dice_rolled_while_the_armies_are_built_differ_from_game_to_game(fork, cli):
    ruleset = fork(
        """
actions:
  join: {given: {side: side, x: child}, do: "put x in side\\nx.rests = roll d6"}
kinds: {side: {equip: join}}
change:
  game: {over: true, winner: "first(x.side for x in every child prefer x.rests)"}
"""
    )
    wins = simulate(ruleset, games=10, settings={"aim": 0}).wins
    command = ("simulate", ruleset, "--seed", 1, "--set", "aim=0", "--json", "--replay")
    winners = [json.loads(cli(*command, number).out)["winner"] for number in range(1, 11)]
    assert 0 < wins["red"] == winners.count("red") < 10


def test_a_broken_invariant_names_its_game_and_how_to_see_it(cli):
    options = ("--set", "aim=0", "--random", "red", "--invariants", "--seed", 1)
    status, _, err = cli("simulate", "snowballs.yaml", *options)
    assert status == 1
    assert 'the invariant "nobody idles" does not hold' in err
    assert "this happened in game 1" in err
    status, out, err = cli(*err.split("brickrules ")[-1].split())
    assert (status, out.count("─ Ann rests")) == (1, 3)
    assert "The rules failed" in out
    assert "nobody idles" in err


def test_a_sweep_has_a_row_for_each_value(cli):
    command = ("simulate", "snowballs.yaml", "--games", 10, "--sweep", "aim=0,6", "--workers", 1)
    rows = json.loads(cli(*command, "--json").out)["sweep"]
    assert [(row["value"], row["wins"]["red"], row["capped"]) for row in rows] == [
        (0, 0, 10),
        (6, 10, 0),
    ]
    table = [" ".join(line.split()) for line in cli(*command).out.splitlines()]
    assert "6 100% (72-100) 0% (0-28) 0% 0% 1.0" in table


@pytest.mark.parametrize(("stop_at", "counted"), [(25, 20), (3, 0)])
def test_ctrl_c_prints_what_is_done(cli, monkeypatch, stop_at, counted):
    play = BatchRunner.play

    def interrupted(arena, number):
        if number == stop_at:
            raise KeyboardInterrupt
        return play(arena, number)

    monkeypatch.setattr(BatchRunner, "play", interrupted)
    status, out, _ = cli("simulate", "snowballs.yaml", "--workers", 1, "--json")
    assert (status, json.loads(out)["games"], json.loads(out)["interrupted"]) == (
        130,
        counted,
        True,
    )
    for sweep in ((), ("--sweep", "aim=1..2")):
        status, out, _ = cli("simulate", "snowballs.yaml", "--workers", 1, *sweep)
        assert status == 130
        assert "Interrupted" in out


def test_what_is_kept_does_not_grow_with_the_games():
    batch = simulating.plan(find_setup("snowballs.yaml", None, {"aim": 6}), 1, (), False)
    few, many = (simulating.run_batches([batch], games, 1)[0]._totals for games in (10, 200))
    assert len(pickle.dumps(many)) <= len(pickle.dumps(few)) + 50


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["dual"], 1, "did you mean duel?"),
        (["--random", "green"], 1, "choose red, blue, all or none"),
        (["--set", "aim=-1"], 1, "aim"),
        (["--replay", 2], 2, "--seed"),
        (["--save", "x.jsonl"], 2, "--replay"),
        (["--games", 0], 2, "--games"),
    ],
)
def test_a_bad_request_is_refused(cli, arguments, status, message):
    outcome = cli("simulate", "snowballs.yaml", *arguments)
    assert outcome.status == status
    assert message in outcome.err


def test_a_ruleset_with_no_game_is_refused(rules):
    with pytest.raises(brickrules.RulesError, match="does not say how a whole game runs"):
        brickrules.simulate(rules("stats: {one: {base: 1}}"))


def test_a_dask_cluster_gives_the_same_result(cli):
    distributed = pytest.importorskip("distributed")
    command = ("simulate", "snowballs.yaml", "--games", 25, "--seed", 8, "--json")
    here = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": None}
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, processes=False, **here
    ) as dask:
        assert cli(*command, "--cluster", dask.scheduler_address).out == cli(*command).out


def test_a_large_battle_gets_more_steps_and_its_error_names_its_size(fork, monkeypatch):
    ruleset = fork("scenarios: {host: {sides: {red: [100 kid], blue: [100 kid]}, rounds: 1}}")
    monkeypatch.setattr("brickdsl.limits.ACTION_STEPS", 400_000)
    assert brickrules.start(ruleset, "host", people="none", seed=1).outcome != "unfinished"
    monkeypatch.setattr("brickdsl.limits.ACTION_STEPS", 1_000)
    with pytest.raises(brickrules.RulesError, match="they start with 203 things in play"):
        brickrules.start(ruleset, "host", people="none")
