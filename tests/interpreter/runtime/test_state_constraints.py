from fractions import Fraction

import pytest

import brickrules


def game(rules, declared, step):
    return rules(f"""
        kinds: {{unit: {{section: units, state: {{v: {declared}}}}}}}
        units: {{pawn: {{}}}}
        actions: {{act: {{given: {{a: unit}}, do: '{step}'}}}}
    """)


@pytest.mark.parametrize(
    ("declared", "allowed", "refused", "message"),
    [
        ("{default: 0, minimum: 0}", "= 0", "= -1", "v would be -1, but its minimum is 0"),
        ("{default: 0, maximum: 1/3}", "= 1/3", "= 1/2", "its maximum is 1/3"),
        ("{default: 0, exclusiveMaximum: 3}", "+= 2", "+= 3", "must be less than 3"),
        ("{default: 1, exclusiveMinimum: 0}", "-= 0.5", "-= 1", "must be more than 0"),
        ("{default: 0, multipleOf: 0.1}", "= 0.3", "= 0.25", "a multiple of 0.1"),
        ("{default: 2, type: integer}", "*= 0.5", "*= 0.25", "must be a whole number"),
        ("{default: 1, enum: [1, 2]}", "+= 1", "+= 2", "must be 1 or 2"),
        ("{default: a, enum: [a, b]}", '= "b"', '= "{a}"', "would be pawn, but it must be a or b"),
        ("{default: ab, minLength: 2}", '= "cd"', '= "c"', "its minLength is 2"),
        ("{default: ab, maxLength: 2}", '= "cd"', '= "cde"', "its maxLength is 2"),
        ("{default: [1], minItems: 1}", "-= [2]", "-= [1]", "its minItems is 1"),
        ("{default: [1], maxItems: 2}", "+= [1]", "+= [1, 2]", "its maxItems is 2"),
        ("{default: [1], uniqueItems: true}", "+= [2]", "+= [1]", "not list anything twice"),
        ("{default: [1], maximum: 4}", "+= [4]", "+= [5]", "a member of v would be 5"),
        ("{default: [1], type: list of integer}", "+= [4]", "+= [0.5]", "a whole number"),
    ],
)
def test_every_keyword_holds_in_play(rules, declared, allowed, refused, message):
    assert not brickrules.explain(game(rules, declared, f"a.v {allowed}"), "act", "pawn").refused
    with pytest.raises(brickrules.RulesError, match=message):
        brickrules.explain(game(rules, declared, f"a.v {refused}"), "act", "pawn")


@pytest.mark.parametrize(
    ("declared", "step"),
    [
        ("{default: 2, minimum: 0}", "a.v += roll d2 - 2"),
        ("{default: 2, maximum: 4}", "a.v -= roll d2 - 2"),
        ("{default: 2, minimum: 1}", "a.v *= 1 - (roll d2 - 1) / 4"),
        ("{default: 0, exclusiveMaximum: 5}", "a.v += 1"),
        ("{default: 0, enum: [0, 1, 2]}", "a.v += 1"),
        ("{default: 8, type: integer}", "a.v *= 0.5"),
        ("{default: 0, type: integer}", "a.v += roll d2 / 2"),
        ("{default: [0], maxItems: 3}", "a.v += [1]"),
    ],
)
def test_exact_odds_meet_the_error_that_play_would(rules, declared, step):
    ruleset = rules(f"""
        kinds: {{unit: {{section: units, state: {{won: false, v: {declared}}}}}}}
        units: {{pawn: {{}}}}
        contests:
          drift:
            given: {{a: unit}}
            round: |
              {step}
              a.won = roll d6 == 1
            outcomes: {{first: a.won}}
    """)
    with pytest.raises(brickrules.RulesError, match="v would be"):
        brickrules.odds(ruleset, "drift", "pawn")


def test_a_roll_with_very_many_totals_has_exact_odds(rules):
    odds = brickrules.odds(rules("stats: {product: {base: d100 * d100}}"), "product")
    [product] = odds.distributions.values()
    assert (odds.exact, product.mean) == (True, Fraction(101, 2) ** 2)
