"""Small cases of what random rulesets and fuzzing have found."""

import pytest
from fuzz import targets

import brickrules

GAME = """
kinds:
  box:
    section: boxes
    holds: box
    state: {n: 0, heap: {type: list of number, default: []}, friend: {type: box}}
boxes: {crate: {}}
actions:
  go:
    given: {a: box}
    result: number
    do: |
"""


@pytest.fixture
def game(rules):
    return lambda *steps, more="": rules(GAME + "".join(f"      {s}\n" for s in steps) + more)


def refused(work):
    with pytest.raises(brickrules.RulesError) as caught:
        work()
    assert caught.value.diagnostics[0].span
    return caught.value.diagnostics[0].message


def test_a_name_that_starts_as_none_can_be_read_before_the_step_that_sets_it(game):
    ruleset = game(
        "let best = none",
        "for x in a.items:",
        "  if best is none or x.n > best.n: best = x",
        "return best.n",
    )
    assert brickrules.explain(ruleset, "go", "crate + crate(n=5) + crate(n=2)").value == 5


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        (["let x = none", "while true:", "  if x != none: a.n = x", '  x = "a"'], "x is text"),
        (["let x = [1]", "while true:", "  a.n = max(x)", "  x = [d6]"], "each dice"),
        (["a.heap += [d6]"], "each dice"),
    ],
)
def test_no_value_slips_in_under_another_type(game, steps, said):
    assert said in refused(lambda: game(*steps))


def test_a_trigger_cannot_widen_a_role(game):
    more = "  add: {given: {heap: list of number}}\n"
    more += "rules: {r: {rule: before add, do: 'heap = [d6]'}}"
    assert "each dice" in refused(lambda: game("add([1])", more=more))


def test_a_place_that_is_taken_for_a_number_is_a_fault_in_the_rules(game):
    ruleset = game("return max(1, first([point(1, 1)] + [a]) * 1.5)")
    assert "sort" in refused(lambda: brickrules.explain(ruleset, "go", "crate"))


def test_a_line_that_cannot_be_said_stops_nothing_but_fails_an_example(game):
    more = "examples: {it: {cast: {a: crate}, do: go(a), then: a.n == 1}}"
    ruleset = game('say "{a.friend.n}"', "a.n = 1", "return 7", more=more)
    done = brickrules.explain(ruleset, "go", "crate")
    assert done.value == 7
    assert "A line is missing, since a.friend is none" in str(done)
    assert brickrules.run_examples(ruleset).failed == ("it",)


def test_a_prohibition_may_lean_on_the_one_before_it(game):
    more = "rules: {alone: forbid go when a.friend is none, b: forbid go when a.friend.n > 0}"
    ruleset = game("return 1", more=more)
    assert brickrules.explain(ruleset, "go", "crate").refused == ("alone",)


def test_a_sheet_leaves_out_a_tag_that_cannot_be_decided(game):
    more = "tags: {shy: {}}\n---\nboxes: {jar: {rules: {r: counts as shy when self.friend.n > 0}}}"
    assert brickrules.show(game("return 1", more=more), "jar").to_json()["is"] == []


def test_a_list_may_hold_one_list_that_is_made_with_for(game):
    ruleset = game("return count([[n for n in [1, 2, 3]]]) + 10 * count([n for n in [1, 2]])")
    assert brickrules.explain(ruleset, "go", "crate").value == 21


def test_a_tie_is_broken_afresh_when_state_changes(game):
    more = "stats: {pick: {given: {a: box}, base: first(x for x in a.items prefer 0)}}"
    steps = ["let was = pick(a)", "was.n = 1", "return pick(a).n"]
    ruleset = game(*steps, more=more)
    assert brickrules.explain(ruleset, "go", "crate + 2 crate").value == 0
    untraced = brickrules.explain(ruleset, "pick", "crate + 2 crate", given="a.n = 5 + go(a)")
    assert untraced.to_json()["things"][0]["state"]["n"] == 5


def test_text_that_was_escaped_as_json(game):
    assert game("return 1", more='title: "\\ud83d\\udc09"').title == "🐉"


@pytest.mark.parametrize(
    ("target", "data"),
    [
        ("yaml", targets.GAME.encode("utf-16")),
        ("yaml", b"\xff\xfe:\x00["),
        ("grammar", b"emight(figure, foe) + none"),
        ("grammar", b"sfigure chooses from deeds(none)"),
        ("grammar", b"rbefore fight\n\nfoe = none"),
        ("recipes", b"\xff = 2 (dwarf(pips=1e999) + "),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_fuzz_targets_take_anything(target, data):
    assert getattr(targets, target)(data) is None
