"""Each expected figure is worked out by hand, beside its test."""

from fractions import Fraction as F

import pytest

import brickrules
from brickrules._analysis import odds as module
from brickrules._analysis.exact_budget import Budget

TABLE = """
name: table
settings:
  need: {type: integer, default: 4}
kinds:
  player:
    section: players
    holds: [card]
    state: {score: 0, tally: 0, pick: {type: card}}
  card:
    section: cards
    bearer: player
    fields: {worth: {type: integer, default: 0}}
    state: {wear: 0}
players:
  ann: {}
  bob: {}
  lucky:
    rules:
      luck: bonus += 1
      swims: {rule: bonus += 1 when self.score > 9, text: Never comes up.}
      charm: {text: People like her.}
cards:
  low: {worth: 1}
  high: {worth: 2}
stats:
  bonus: {given: {player: player}, base: 0}
  damage: {given: {player: player}, base: d4 + bonus(player)}
actions:
  try:
    given: {player: player}
    result: boolean
    do: |
      if roll d6 + bonus(player) >= need: player.score += 1
      return player.score > 0
    rules:
      tired: {rule: forbid try when player.tally > 99, text: Nobody tries for ever.}
  nudge:
    given: {player: player}
    do: player.score += roll d2
contests:
  race:
    given: {a: player, b: player}
    round: [try(a), try(b)]
    outcomes: {first: a.score > 0, second: b.score > 0}
"""


@pytest.fixture(scope="module")
def table(rules):
    return rules(TABLE)


@pytest.fixture
def contest(rules):
    def ask(round, outcomes, a="ann", b="bob", setup="a.score = 0", **options):
        indented = [("\n" + steps).replace("\n", "\n      ") for steps in (setup, round)]
        text = f"{TABLE}  it:\n    given: {{a: player, b: player}}\n    outcomes: {outcomes}\n"
        text += "    setup: |{}\n    round: |{}\n".format(*indented)
        return brickrules.odds(rules(text), "it", a, b, **options)

    return ask


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(module, "Budget", lambda: Budget(most_states=300, most_paths=5_000))
    monkeypatch.setattr(module, "SAMPLES", 400)


def test_a_cycle_is_solved_exactly(table):
    odds = brickrules.odds(table, "race", "ann", "bob")
    # p = 1/2 + p/4, and a round ends it 3 times in 4.
    assert odds.exact
    assert odds.outcomes == {"first": F(2, 3), "second": F(1, 3), "draw": 0}
    rounds = odds.distributions["rounds"]
    assert rounds.chances == {1: F(3, 4), 2: F(3, 16), 3: F(3, 64), 4: F(3, 256)}
    assert (rounds.mean, rounds.beyond) == (F(4, 3), F(1, 256))


def test_a_long_cycle_is_the_gamblers_ruin(contest):
    step = "a.score += 1 if roll d3 > 1 else -1"
    odds = contest(step, "{up: a.score == 30, down: a.score == -10}")
    assert odds.outcomes["up"] == (1 - F(1, 2) ** 10) / (1 - F(1, 2) ** 40)


def test_settings_and_a_starting_state(table):
    # p = 1/6 + 25/36 p
    assert brickrules.odds(table, "race", "ann", "bob", settings={"need": 6}).outcomes[
        "first"
    ] == F(6, 11)
    decided = brickrules.odds(table, "race", "ann", "bob", given="b.score = 1")
    assert decided.outcomes["second"] == 1
    assert decided.distributions["rounds"].chances == {0: 1}


def test_given_comes_after_the_setup_and_may_roll(contest):
    odds = contest(
        "b.score = 1", "{early: a.score == 3, late: b.score == 1}", given="a.score = roll d3"
    )
    assert odds.outcomes == {"early": F(1, 3), "late": F(2, 3), "draw": 0}


def test_a_let_name_of_the_setup_stays_apart_on_each_path(contest):
    odds = contest(
        "a.score += 1", "{done: a.score == goal}", setup="let goal = roll d3", of="goal * 10"
    )
    assert odds.distributions["rounds"].chances == dict.fromkeys([1, 2, 3], F(1, 3))
    assert odds.distributions["goal * 10"].mean == 20


def test_several_outcomes_at_once_join_the_outcome_named_draw(contest):
    outcomes = "{first: a.score in range(2), second: abs(a.score - 2.5) < 1, draw: a.score == 4}"
    odds = contest("a.score = roll d4", outcomes)
    assert odds.outcomes == {"first": F(1, 4), "second": F(1, 4), "draw": F(1, 2)}


def test_the_share_that_never_ends(contest):
    odds = contest("if a.score == 0: a.score = roll d4", "{first: a.score == 1}")
    assert (odds.exact, odds.outcomes["first"], odds.never_ending) == (True, F(1, 4), F(3, 4))
    assert odds.distributions["rounds"].mean is None


def test_rolling_again_inside_a_round(contest):
    reroll = "let die = roll d6\nwhile die < 3: die = roll d6\na.score = die"
    odds = contest(reroll, "{six: a.score == 6, other: a.score in range(5)}")
    assert (odds.exact, odds.outcomes["six"]) == (True, F(1, 4))


def test_a_loop_that_is_never_left(contest):
    odds = contest(
        "let die = roll d3\nwhile die == 1: a.tally = roll d2\na.score = 1", "{out: a.score == 1}"
    )
    assert (odds.outcomes["out"], odds.never_ending) == (F(2, 3), F(1, 3))


def test_the_iterations_of_a_long_loop_are_merged(contest):
    flips = (
        "let heads = 0\nfor flip in range(40):\n  if roll d2 == 1: heads += 1\na.score = heads + 1"
    )
    odds = contest(flips, "{none-at-all: a.score == 1, some: a.score > 1}", of="a.score - 1")
    assert (odds.exact, odds.outcomes["none-at-all"]) == (True, F(1, 2**40))
    assert odds.distributions["a.score - 1"].mean == 20


def test_a_loop_over_rolled_faces_keeps_each_hand_apart(contest):
    steps = "for face in roll each 2d2:\n  while roll d2 == 1: a.tally = 0\n  a.score += face"
    odds = contest(steps, "{done: a.score > 0}", of="a.score")
    assert odds.distributions["a.score"].chances == {2: F(1, 4), 3: F(1, 2), 4: F(1, 4)}


def test_a_tally_that_nothing_reads_does_not_make_it_endless(contest):
    odds = contest("a.tally += 1\nb.score = roll d6", "{six: b.score == 6}")
    assert (odds.exact, odds.distributions["rounds"].mean) == (True, 6)


def test_the_round_is_counted(contest):
    odds = contest(
        "a.score = roll d2", "{won: a.score == 2, late: game.round == 3 and a.score < 2}"
    )
    assert odds.outcomes == {"won": F(7, 8), "late": F(1, 8), "draw": 0}


def test_things_made_and_destroyed_in_a_cycle(contest):
    steps = """
if a has low: destroy first(a.items)
else: create low in a
a.score = roll d2"""
    odds = contest(
        steps, "{with: a.score == 2 and a has low, without: a.score == 2 and not a has low}"
    )
    assert (odds.exact, odds.outcomes["with"]) == (True, F(2, 3))


def test_the_order_of_items_counts_where_the_rules_can_see_it(contest):
    deal = """
if roll d4 == 1: create low in a
create high in a
if not a has low: create low in a"""
    odds = contest(
        "a.score = first(a.items).worth", "{low: a.score == 1, high: a.score == 2}", setup=deal
    )
    assert odds.outcomes["low"] == F(1, 4)


def test_the_age_of_things_counts_where_the_rules_can_see_it(contest):
    deal = """
for n in range(2): create low in b
if roll d4 == 1: first(every card).wear = 1
else: last(every card).wear = 1"""
    steps = "a.score = 1 + first(every card).wear"
    odds = contest(steps, "{fresh: a.score == 1, used: a.score == 2}", setup=deal)
    assert odds.outcomes["used"] == F(1, 4)


def test_a_thing_that_state_refers_to_is_not_merged_with_an_identical_one(contest):
    pick = "a.pick = first(a.items) if roll d3 == 1 else last(a.items)"
    steps = "destroy first(a.items)\na.score = 1 if a.pick in a.items else 2"
    odds = contest(steps, "{kept: a.score == 1, lost: a.score == 2}", a="ann + 2 low", setup=pick)
    assert odds.outcomes["lost"] == F(1, 3)


def test_a_destroyed_thing_that_is_still_named_keeps_its_state(contest):
    setup = "a.pick = first(a.items)\ndestroy a.pick"
    steps = "a.pick.wear += roll d2"
    odds = contest(
        steps, "{two: a.pick.wear == 2, three: a.pick.wear == 3}", a="ann + low", setup=setup
    )
    assert odds.outcomes["two"] == F(3, 4)


def test_choices_go_by_prefer(contest):
    steps = (
        "let die = roll d6\na chooses c in a.items prefer c.worth * (die - 2.5)\na.score = c.worth"
    )
    odds = contest(steps, "{low: a.score == 1, high: a.score == 2}", a="ann + low + high")
    assert odds.outcomes["low"] == F(1, 3)


@pytest.mark.usefixtures("small_budget")
@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ("a.tally += 1\nif roll d2 == 1: b.score = a.tally", "300 states"),
        ("create low in a\nif roll d2 == 1: b.score = count(a.items)", "more and more things"),
        ("a.tally = a.tally * 1000 + 1\nif roll d2 == 1: b.score = a.tally", "passes a limit"),
    ],
)
def test_past_the_limits_it_is_an_estimate_that_repeats(contest, steps, reason):
    outcomes = "{soon: b.score == 1, late: b.score > 1}"
    odds = contest(steps, outcomes, seed=7)
    assert (odds.exact, odds.samples, odds.seed, odds.margin) == (False, 400, 7, 0.049)
    assert reason in odds._reason
    assert abs(odds.outcomes["soon"] - F(1, 2)) < 2 * odds.margin
    assert contest(steps, outcomes, seed=7).outcomes == odds.outcomes


def test_a_score_with_no_bound_is_exact_against_a_threshold(contest):
    odds = contest(
        "b.score = 1\nwhile roll d2 == 1: b.score += 1", "{soon: b.score == 1, late: b.score > 1}"
    )
    assert (odds.exact, odds.outcomes["soon"]) == (True, F(1, 2))


def test_a_fault_on_any_path_is_reported(contest):
    with pytest.raises(brickrules.RulesError, match="divides by zero"):
        contest("a.score = floor(6 / (roll d20 - 20))", "{done: a.score != 0}")


def test_rules_of_the_contestants_that_never_applied(table):
    assert set(brickrules.odds(table, "race", "lucky", "bob").never_applied) == {
        "lucky.swims",
        "lucky.charm",
    }


def test_an_action_charts_its_result_or_else_the_state_that_it_changes(table):
    tried = brickrules.odds(table, "try", "lucky")
    assert tried.outcomes == {}
    assert tried.distributions["result"].chances == {False: F(1, 3), True: F(2, 3)}
    nudged = brickrules.odds(table, "nudge", "ann").distributions
    assert {label: one.mean for label, one in nudged.items()} == {"player.score": F(3, 2)}


def test_a_stats_dice_are_rolled(table):
    chances = brickrules.odds(table, "damage", "lucky").distributions["result"].chances
    assert chances == dict.fromkeys([2, 3, 4, 5], F(1, 4))


def test_a_forbidden_action_is_refused_with_its_rule(table):
    with pytest.raises(brickrules.RulesError, match="Nobody tries for ever"):
        brickrules.odds(table, "try", "ann", given="player.tally = 100")


def test_a_stat_follows_state_that_only_a_thing_made_in_play_reads(rules):
    charm = "  charm: {rules: {grow: bonus += bearer.tally}}\nstats:\n"
    steps = "let bare = bonus(player)\ncreate charm in player\nlet made = bonus(player)"
    given = [steps, "player.tally = 3"]
    odds = brickrules.odds(rules(TABLE.replace("stats:\n", charm)), "bonus", "ann", given=given)
    assert odds.distributions["result"].chances == {3: 1}


@pytest.mark.usefixtures("small_budget")
def test_asking_about_the_round_of_an_endless_contest_is_soon_an_estimate(table):
    odds = brickrules.odds(table, "race", "ann", "bob", of="game.round")
    assert "no last round" in odds._reason
    assert odds.distributions["game.round"].mean == odds.distributions["rounds"].mean


def test_the_winner_is_named_by_its_role_in_any_order():
    found = brickrules.odds("bnb", "duel", roles={"foe": "wolf", "figure": "yeti"})
    assert found._winners == {"first": "yeti", "second": "wolf"}
