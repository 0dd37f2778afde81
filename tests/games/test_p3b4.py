"""P3B4 and its house rules as a whole: their odds, and games played to the end."""

from fractions import Fraction

import pytest

import brickrules

SCENARIOS = ["rivals", "guns-or-wheels", "three-way", "lunch-break"]
FLIPPED = {"one-on-one": True, "withdrawal-opens-the-way": True}
NO_IDEAS = {
    "points": False,
    "elements": False,
    "factory-parts": False,
    "turrets": False,
    "one-shot-missiles": False,
    "cloak-bonus": 0,
    "sensor-bonus": 0,
    "sorties-a-turn": 1,
}


def chances(ruleset, *recipes):
    found = brickrules.odds(ruleset, "bot-fight", *recipes).to_json()
    assert found["exact"]
    return tuple(Fraction(found["outcomes"][name]) for name in ("first", "second", "draw"))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("bot + 6 wheel + 5 tile", "bot + laser + 3 wheel + 3 brick", "47/54 31/324 11/324"),
        ("bot + laser + wheel", "bot + wheel", "1 0 0"),
        ("bot + wheel", "bot + wheel", "0 0 1"),
        ("bot + laser + wheel + 7 tile", "bot + laser + wheel + 7 tile", "0 0 1"),
        # One ram takes the laser. Its one shot wins on 3 or more, and a 2 leaves one wheel each.
        ("bot + laser + wheel", "bot + 4 wheel", "2/3 1/6 1/6"),
    ],
)
def test_bot_fights(shipped, first, second, expected):
    assert chances(shipped("p3b4"), first, second) == tuple(map(Fraction, expected.split()))


def test_a_covered_wheel_outlasts_a_bare_one(shipped):
    """A shot of 2 takes a brick and then a bare wheel, but only two bricks from a tower."""
    gunner = "bot + laser + wheel"
    bare = chances(shipped("p3b4"), gunner, "bot + wheel + 2 brick")
    covered = chances(shipped("p3b4"), gunner, "bot + (wheel + (brick + brick))")
    assert (bare[0], covered[0]) == (1, Fraction(5, 6))


def test_a_bot_fight_runs_a_forks_hooks(rules):
    """Acid takes one more part from the enemy each round, which wins a race of rams."""
    fork = rules("""
        extends: p3b4
        parts:
          acid:
            like: brick
            rules:
              leak:
                rule: after end-round
                as: anyone
                do: |
                  if bot != bearer: suffer(bot, self.side, 1)
    """)
    assert chances(fork, "bot + wheel + (brick + (brick + brick))", "bot + 4 wheel")[2] == 1
    assert chances(fork, "bot + wheel + (acid + (brick + brick))", "bot + 4 wheel")[0] == 1


@pytest.mark.parametrize(
    ("ruleset", "scenario", "settings"),
    [
        *[("p3b4", scenario, {}) for scenario in SCENARIOS],
        ("p3b4", "three-way", FLIPPED),
        ("p3b4-ideas", "arms-race", {}),
        ("p3b4-ideas", "old-against-new", FLIPPED | NO_IDEAS),
        ("p3b4-ideas", "lunch-break", {"resize-factories": True, "regeneration-rate": 2}),
    ],
)
def test_random_play_keeps_the_invariants(shipped, ruleset, scenario, settings):
    played = brickrules.simulate(
        shipped(ruleset),
        scenario,
        games=1,
        seed=1,
        settings=settings,
        random="all",
        invariants=True,
    )
    assert played.to_json()["games"] == 1


@pytest.mark.parametrize("ruleset", ["p3b4", "p3b4-ideas"])
def test_the_computer_finishes_its_games_and_beats_a_random_player(shipped, ruleset):
    even = brickrules.simulate(shipped(ruleset), games=10, seed=1).to_json()
    uneven = brickrules.simulate(shipped(ruleset), games=10, seed=1, random="blue").to_json()
    assert sum(even["wins"].values()) >= 9
    assert uneven["wins"]["red"] >= 9


def test_with_every_idea_off_the_fork_plays_the_same_games(shipped):
    def played(ruleset, settings):
        found = brickrules.simulate(shipped(ruleset), "rivals", games=6, seed=1, settings=settings)
        return [found.to_json()[key] for key in ("wins", "rounds")]

    assert played("p3b4-ideas", NO_IDEAS) == played("p3b4", {})


def test_the_fork_changes_no_inherited_example(shipped):
    assert brickrules.run_examples(shipped("p3b4-ideas")).changed == ()
