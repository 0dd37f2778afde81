from pathlib import Path

import pytest

import brickrules
from brickrules._ruleset.load import builtin_rulesets

FIXED = sorted((Path(__file__).parent.parent / "queries" / "fixed").glob("*.yaml"))
NAP = "actions: {nap: {given: {a: brawler}, do: a.down = true}}\n"
LUCK = "stats: {luck: {given: {a: brawler, b: brawler}, base: 1}}\n"
SPENT = "change: {ann: {state: {charges: 3}}}\n"


def warnings(ruleset):
    found = brickrules.check(ruleset)
    assert found.ok, found.diagnostics
    return [one.message for one in found.diagnostics if one.severity == "warning"]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (NAP, "nothing calls or offers nap, so it never happens"),
        ("actions: {nap: {do: nap()}}", "nothing calls or offers nap, so it never happens"),
        (LUCK, "nothing reads luck, and no card shows it"),
        ("stats: {luck: {base: 1, quiet: true}}", "nothing reads luck, and no card shows it"),
        (
            "settings: {fog: {default: true}}",
            "nothing reads the setting fog, so it changes nothing",
        ),
        ("tags: {big: {tags: [slow]}, slow: {}}", "nothing has the tag big"),
        (SPENT, "nothing sets the state charges, so it never changes"),
        (
            "change: {tool: {state: {worn: false}}}",
            "nothing sets the state worn, so it never changes",
        ),
        ("change: {game: {state: {day: 1}}}", "nothing sets the state day, so it never changes"),
    ],
)
def test_it_warns(fork_of, text, warning):
    assert warnings(fork_of(text)) == [warning]
    assert warnings(fork_of("", "heir.yaml", "fork.yaml")) == []


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("winner: first(every side)", ["the game has no over, so it never ends and nobody wins"]),
        ("over: game.round > 2", ["the game has no winner, so every game that ends is a draw"]),
        ("over: game.round > 2, winner: none", []),
    ],
)
def test_it_warns_of_half_an_ending(rules, ending, expected):
    assert warnings(rules(f'game: {{turn: say "Pass", {ending}}}')) == expected


@pytest.mark.parametrize(
    "text",
    [
        NAP + "rules: {tired: {rule: after clash, do: nap(a)}}",
        NAP + "examples: {asleep: {cast: {a: ann}, given: nap(a), then: [a is down]}}",
        NAP + "change: {brawler: {check: nap}}",
        LUCK + "rules: {lucky: 'power += luck(brawler, brawler)'}",
        "stats: {price: {given: {a: brawler}, base: 3}}",
        "settings: {fog: {default: true}}\nrules: {murk: power -= 1 when fog}",
        "settings: {fog: {default: true}}\nrules: {murk: {text: Dim the lamps if fog is on.}}",
        "tags: [big]\nchange: {ann: {tags: [big]}}",
        "tags: [big]\nchange: {ann: {rules: {grows: counts as big when self is down}}}",
        SPENT + "rules: {use: {rule: after clash, do: a.charges -= 1}}",
        "change: {brawler: {state: {old: false}}, ann: {state: {old: true}}}",
        "change: {ann: {state: {age: 3}}, bob: {state: {age: 4}}}",
        "change: {tool: {state: {worn: false}}, ann: {with: [club(worn=true)]}}",
        "remove: [club.heft]",
    ],
)
def test_it_does_not_cry_wolf(fork_of, text):
    assert warnings(fork_of(text)) == []


def test_a_game_that_is_still_being_built_may_have_loose_actions(rules):
    assert warnings(rules('actions: {wave: {do: say "Hello"}}')) == []


def test_a_warning_has_its_place_and_does_not_fail_the_check(cli, fork_of):
    status, out, _ = cli("check", fork_of(NAP))
    assert (status, out.startswith("fork.yaml:2:11: warning: nothing calls")) == (0, True)


@pytest.mark.parametrize(
    "ruleset", [*builtin_rulesets().names(), *FIXED], ids=lambda found: Path(found).stem
)
def test_the_shipped_games_are_clean(shipped, ruleset):
    assert warnings(shipped(ruleset)) == []
