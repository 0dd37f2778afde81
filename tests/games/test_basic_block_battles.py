"""Basic Block Battles as a whole: its odds, its maps, and games played to the end."""

from fractions import Fraction

import pytest

import brickrules

SCENARIOS = ["skirmish", "storm-the-fort", "three-heroes"]
FLIPPED = {"blast-replaces-hit": True, "push-takes-hat": False, "guess-ranges": True}


def chances(ruleset, *recipes, **roles):
    found = brickrules.odds(ruleset, "duel", *recipes, roles=roles).to_json()
    assert found["exact"]
    return tuple(Fraction(found["outcomes"][name]) for name in ("first", "second", "draw"))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("soldier + sword + shield", "soldier + big-sword", ("3/4", "1/4", "0")),
        ("hero + big-gun + shield", "soldier + gun + shield", ("15/16", "1/16", "0")),
        ("soldier + 2 sword", "soldier + big-sword", ("6/7", "1/7", "0")),
        # Each throw kills the target on 3 faces in 6, and the thrower on 2.
        ("soldier + bomb", "soldier + shield", ("1/2", "1/4", "1/4")),
        # The sword is used, so nobody is blown up: 2/3 / (1 - 1/9).
        ("soldier + bomb + sword", "soldier + sword", ("3/4", "1/4", "0")),
        ("soldier + shield", "soldier + med-gun", ("0", "0", "1")),
    ],
)
def test_duels(shipped, first, second, expected):
    assert chances(shipped("b3"), first, second) == tuple(map(Fraction, expected))


def test_a_duel_with_double_attacks(shipped):
    """Two rolls at 3 kill three times in four, and 3/4 / (1 - 1/16) is 4/5."""
    swordsman = "soldier + big-sword"
    assert chances(shipped("b3"), swordsman, swordsman, twice=True)[0] == Fraction(4, 5)


def test_a_duel_runs_a_forks_turn_hooks_and_dice(rules):
    """A sword hits half the time on a d8. The sickly unit dies before it can strike back."""
    fork = rules("""
        extends: b3
        change:
          hit-die: {base: d8}
        units:
          sickly:
            like: soldier
            rules:
              fades: {rule: after start-turn, do: kill(self)}
    """)
    assert chances(fork, "soldier + sword", "soldier + sword")[0] == Fraction(2, 3)
    assert chances(fork, "soldier + sword", "sickly + sword")[0] == 1


def test_every_fault_of_an_army_is_listed(cli, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(
        """
        extends: b3
        scenarios:
          muddle:
            sides: {red: [soldier + 3 bomb, 3 hero], blue: [soldier, sword]}
            key: {r: red, b: blue}
            map: rrrr..bb
        """
    )
    status, out, err = cli("check", path)
    assert status == 1
    for rule in ("too-few-hands", "over-the-cap", "units-only", "too-close"):
        assert rule in out + err


@pytest.mark.parametrize(
    "scenario",
    ["", "key: {r: red, b: blue}, map: r..b, settings: {starting-gap: 0}"],
    ids=["no map", "an ambush"],
)
def test_a_scenario_of_ones_own_is_played_out(rules, scenario):
    fork = rules(f"""
        extends: b3
        scenarios:
          mine: {{sides: {{red: [soldier + gun], blue: [soldier + sword]}}, {scenario}}}
    """)
    played = brickrules.simulate(fork, "mine", games=3, seed=1, invariants=True, workers=1)
    assert sum(played.to_json()["wins"].values()) == 3


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize("settings", [{}, FLIPPED], ids=["usual", "flipped"])
def test_random_play_keeps_the_invariants(shipped, scenario, settings):
    played = brickrules.simulate(
        shipped("b3"), scenario, games=2, seed=1, settings=settings, random="all", invariants=True
    )
    assert played.to_json()["games"] == 2


def test_the_computer_finishes_its_games_and_beats_a_random_player(shipped):
    even = brickrules.simulate(shipped("b3"), games=20, seed=1).to_json()
    uneven = brickrules.simulate(shipped("b3"), games=20, seed=1, random="blue").to_json()
    assert sum(even["wins"].values()) >= 18
    assert uneven["wins"]["red"] >= 17
