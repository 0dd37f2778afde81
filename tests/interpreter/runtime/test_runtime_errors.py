"""What the checker cannot know comes out as a message with a place."""

import pytest

import brickrules

GAME = """
kinds:
  pawn:
    section: pawns
    holds: [pawn]
    state: {score: {type: integer, minimum: 0, default: 0}, rival: {type: pawn}}
  coin: {section: coins, bearer: pawn, fields: {worth: 1}}
pawns: {plain: {}}
coins:
  penny: {rules: {one: luck = 1, swap: {rule: instead of rest, do: return}}}
  crown: {rules: {two: luck = 2}}
stats:
  luck: {given: {pawn: pawn}, base: 0}
actions:
  rest: {given: {pawn: pawn}}
  act:
    given: {a: pawn}
    do: |
      a.score = 1
      STEP
"""


@pytest.mark.parametrize(
    ("recipe", "step", "message", "marked"),
    [
        (
            "plain",
            "a.score = a.rival.score",
            "a.rival is none, so it has no score",
            "a.rival.score",
        ),
        ("plain", "a.score = 1 / (a.score - 1)", "this divides by zero", "a.score = 1 /"),
        ("plain", "a.score -= 2", "score would be -1, but its minimum is 0", "a.score -= 2"),
        ("plain", "a.score = max(n for n in range(0))", "an empty list has no max", "a.score"),
        ("plain", "a.score += first(range(0))", "this needs a value where it has none", "a.score"),
        ("plain", "let n = range(0.5)", "range needs a whole number, not 0.5", "let n"),
        ("plain", "put a in a", "plain cannot be put inside itself", "put a"),
        ("plain", "let n = grid-distance(a, a)", "plain is not on the board", "let n"),
        ("plain + plain", "let n = first(a.items).worth", "plain has no worth", "first(a.items)"),
        ("plain + penny + crown", "let n = luck(a)", "crown.two and penny.one set luck", "let n"),
    ],
)
def test_a_fault_is_told_at_its_step(rules, recipe, step, message, marked):
    with pytest.raises(brickrules.RulesError) as raised:
        brickrules.explain(rules(GAME.replace("STEP", step)), "act", recipe)
    (fault,) = raised.value.diagnostics
    assert fault.message.startswith(message)
    assert fault.mend
    assert fault.span.line == 20
    assert fault.span.source.text[fault.span.start :].startswith(marked)


def test_two_rules_that_set_the_same_value_agree(rules):
    assert brickrules.explain(rules(GAME.replace("STEP", "")), "luck", "plain + 2 penny").value == 1


def test_a_thing_with_no_place_is_blamed_on_the_step_that_made_it(rules):
    ruleset = rules("""
        kinds: {unit: {section: units}}
        units: {pawn: {}}
        actions:
          breed: {given: {a: unit}, do: create pawn}
          turn:
            given: {a: unit}
            do: |
              a.at = point(1, 1)
              breed(a)
              let far = max(grid-distance(a, b) for b in every unit)
    """)
    with pytest.raises(brickrules.RulesError) as raised:
        brickrules.explain(ruleset, "turn", "pawn")
    [error] = raised.value.diagnostics
    assert "breed:" in error.span.line_text
    assert error.mend == "say where it appears: create pawn next to self"
