"""A new game gets periods, targets and a menu for abilities with no set-up; its own words win."""

import pytest

import brickrules
from brickdsl.diagnostics import RulesError
from brickrules._queries.examples import run_example
from brickrules._ruleset.load import declarations_of

RACE = """
kinds:
  boat: {section: boats, state: {ahead: 0, rows: {default: 0, resets: round}}}
  effect: {section: effects, bearer: boat}
boats:
  raft: {}
  tub:
    abilities:
      splash: {target: enemy, uses: once every 2 turns, do: create wet in target}
      tow: {target: friend, uses: 1 per round, do: target.ahead += 10}
effects:
  wet: {lasts: 2 turns, rules: {slow: pace -= 1}}
stats:
  pace: {given: {boat: boat}, base: 2}
actions:
  row: {given: {boat: boat}, offered: moves, do: "boat.ahead += pace(boat)\\nboat.rows += 1"}
scenarios:
  cup: {sides: {red: [Tom = tub, Rae = raft], blue: [Bo = raft]}}
game:
  turn: |
    for boat in side.items:
      boat chooses from moves(boat)
"""
NO_MENU = RACE.replace("offered: moves, ", "").replace("boat chooses from moves(boat)", "row(boat)")


def labels(game):
    return sorted(option.label for option in game.pending.options)


def play(game, *answers):
    """Only Tom has a choice, so one answer plays a round."""
    for answer in answers:
        game.answer(next(option for option in game.pending.options if option.label == answer))
    return " ".join(str(game.view("red")).split())


def error_of(rules, text):
    with pytest.raises(RulesError) as raised:
        rules(text)
    (error,) = raised.value.diagnostics
    return error


def block_of(error, indent):
    return "".join(f"{' ' * indent}{line[4:]}\n" for line in error.mend.split("\n")[1:])


def problems(rules, example, text=RACE):
    ruleset = rules(f"{text}examples: {{it: {example}}}")
    return run_example(ruleset, declarations_of(ruleset).examples["it"]).problems


@pytest.mark.parametrize("own_step", ["", "    end-turn(side)\n"], ids=["unsaid", "said"])
def test_turns_and_rounds_pass_once_each(rules, own_step):
    game = brickrules.start(rules(RACE + own_step), seed=1)
    assert labels(game) == ["row", "splash on Bo", "tow on Rae"]
    assert "1 turn left" in play(game, "splash on Bo")
    assert labels(game) == ["row", "tow on Rae"]
    assert "wet" not in play(game, "tow on Rae")
    assert labels(game) == ["row", "splash on Bo", "tow on Rae"]
    # Bo rowed 1 in each of two wet turns, and then 2.
    assert "ahead 4, rows 0" in play(game, "row")


def test_a_trigger_may_follow_the_end_of_a_turn_that_nothing_counts(rules):
    text = """
kinds: {boat: {section: boats, state: {ahead: 0}}}
boats: {raft: {}}
rules: {drift: {rule: after end-round, do: "for b in every boat: b.ahead += 1"}}
scenarios: {cup: {sides: {red: [raft], blue: [raft]}}}
game: {turn: say "go", over: any(b.ahead == 3 for b in every boat), winner: none}
"""
    game = brickrules.start(rules(text), seed=1)
    assert (game.pending, game.view("red")["round"]) == (None, 3)


def test_the_games_own_words_win(rules):
    own = "  periods: {turn: after row}\n  abilities: {targets: {enemy: every boat}}\n"
    game = brickrules.start(rules(RACE + own), seed=1)
    assert "splash on Rae" in labels(game)
    # Rae's own row ends a turn for her, and the end of red's turn does not.
    assert "1 turn left" in play(game, "splash on Rae")


def test_an_authors_end_turn_is_not_taken_for_the_period(rules):
    text = RACE.replace("actions:", "actions:\n  end-turn: {given: {boat: boat}}")
    with pytest.raises(RulesError) as raised:
        rules(text)
    assert rules(text + block_of(raised.value.diagnostics[0], 2))


@pytest.mark.parametrize(
    ("text", "indent"),
    [
        (RACE.replace("target: enemy", "target: enemy within 3"), 2),
        (
            RACE.replace("target: enemy", "target: enemy within 3").replace(
                "cup: {", "cup: {map: rrb, key: {r: red, b: blue}, "
            ),
            2,
        ),
        (
            RACE.replace("moves, do", "[moves, more], do") + "      boat chooses from more(boat)\n",
            2,
        ),
        (NO_MENU, 4),
        (
            NO_MENU.partition("game:")[0]
            .replace("once every 2 turns", "1")
            .replace("1 per round", "1")
            .replace("lasts: 2 turns, ", "")
            .replace(", resets: round", ""),
            0,
        ),
    ],
    ids=["distance", "distance on a map", "two menus", "no menu", "no game"],
)
def test_the_first_message_gives_lines_that_work_when_pasted(rules, text, indent):
    game = brickrules.start(rules(text + block_of(error_of(rules, text), indent)), seed=1)
    assert "splash on Bo" in labels(game)


@pytest.mark.parametrize("key", ["refused", "applies"])
@pytest.mark.parametrize("name", ["tub.splash", "tub.splash.uses"])
def test_an_example_names_an_ability_or_its_prohibition(rules, key, name):
    do = 'cast: {a: tub, b: raft}, do: "splash(a, b)\\nsplash(a, b)"'
    also = ", refused: [tub.splash]" * (key == "applies")
    assert not problems(rules, f"{{{do}, {key}: [{name}]{also}}}")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("tub.splash.target", "only tub.splash.uses did"),
        ("tub.tow", "only tub.splash.uses did"),
        ("tub.splash.use", "did you mean tub.splash.uses?"),
        ("tub.splash.cost", "there is no rule called"),
    ],
)
def test_an_example_that_names_another_prohibition_fails(rules, name, words):
    do = 'cast: {a: tub, b: raft}, do: "splash(a, b)\\nsplash(a, b)"'
    (problem,) = problems(rules, f"{{{do}, refused: [{name}]}}")
    assert words in str(problem)


@pytest.mark.parametrize(
    ("question", "rule"), [("tow tub raft", "tub.tow.target"), ("bail raft", "bail.given.boat")]
)
def test_a_refusal_by_a_generated_rule_is_saved(cli, tmp_path, question, rule):
    text = RACE.replace("actions:", "actions:\n  bail: {given: {boat: tub}, offered: moves}")
    (tmp_path / "game.yaml").write_text(text)
    assert rule in cli("explain", tmp_path, *question.split(), "--save-example", "no").out
    assert cli("test", tmp_path).out == "1 example passed.\n"
    assert cli("rulebook", tmp_path, "--output", tmp_path / "book.html").status == 0


def test_friends_on_different_sides_are_told_how_to_join(rules):
    (problem,) = problems(rules, "{cast: {a: tub, b: raft}, do: 'tow(a, b)'}")
    assert "sides: {team: [a, b]}" in problem.mend
    assert not problems(rules, "{cast: {a: tub, b: raft}, sides: {team: [a, b]}, do: 'tow(a, b)'}")
    step = "put target in boat.side"
    assert step in str(brickrules.explain(rules(RACE), "tow", "tub", "raft"))
    assert not brickrules.explain(rules(RACE), "tow", "tub", "raft", given=step).refused
    assert "sides" not in str(brickrules.explain(rules(RACE), "tow", "raft", "raft"))


@pytest.mark.parametrize(("step", "codes"), [("", ["endless-period"]), ("      rest(boat)\n", [])])
def test_check_warns_of_a_period_that_only_an_example_ends(rules, step, codes):
    text = RACE.replace("actions:", "actions:\n  rest: {given: {boat: boat}}") + step
    text += "  periods: {turn: after rest}\nexamples: {it: {cast: {a: tub}, do: rest(a)}}"
    assert [found.code for found in brickrules.check(rules(text)).diagnostics] == codes
