from fractions import Fraction

import pytest

import brickrules
from brickdsl.code import Code
from brickdsl.english import with_article
from brickdsl.resolve.typed_values import read_value
from brickrules._ruleset.load import declarations_of

BASE = """\
kinds: {unit: {section: units, rules: {drill: power += 100}}}
tags: {wild: {rules: {rage: power += 10}}}
units:
  wolf: {tags: [wild], rules: {bite: {rule: power += 1, text: Sharp.}}}
  warg: {like: wolf}
stats: {power: {given: {unit: unit}, base: 0}}
"""


@pytest.fixture
def fork(tmp_path):
    def write(text):
        (tmp_path / "base.yaml").write_text(BASE)
        (tmp_path / "fork.yaml").write_text(f"extends: base.yaml\n{text}\n", "utf-8")
        return tmp_path / "fork.yaml"

    return write


@pytest.mark.parametrize(
    ("change", "wolf", "warg"),
    [
        ("warg.bite: power += 2", 111, 112),
        ("warg.rage: power += 20", 111, 121),
        ("warg.drill: power += 200", 111, 211),
        ("warg.bite: {text: Blunt.}, wolf.bite: power += 3", 113, 113),
    ],
)
def test_changing_an_inherited_rule_changes_that_entry_alone(fork, change, wolf, warg):
    path = fork(f"change: {{{change}}}")
    assert [brickrules.explain(path, "power", id).value for id in ("wolf", "warg")] == [wolf, warg]


@pytest.mark.parametrize("symbol", ["⚔️", "🧙‍♀️", "👍🏽", "🇫🇷", "e\u0301", "कि"])
def test_a_symbol_is_one_grapheme(fork, symbol):
    assert brickrules.check(fork(f"change: {{wolf: {{symbol: {symbol}}}}}")).ok
    assert not brickrules.check(fork(f"change: {{wolf: {{symbol: {symbol}x}}}}")).ok


@pytest.mark.parametrize("bound", ["1/3000001", "1/30000000000000001"])
def test_a_bound_stays_exact(fork, bound):
    text = f"""\
change: {{unit: {{state: {{n: {{type: number, maximum: {bound}, default: {bound}}}}}}}}}
actions: {{set: {{given: {{u: unit, n: number}}, do: u.n = n}}}}"""
    rules = brickrules.load(fork(text))
    assert declarations_of(rules).kinds["unit"].state["n"].schema["maximum"] == Fraction(bound)
    brickrules.explain(rules, "set", "wolf", bound)
    with pytest.raises(brickrules.RulesError, match="its maximum is"):
        brickrules.explain(rules, "set", "wolf", str(Fraction(bound) + Fraction(1, 10**40)))


def test_a_list_of_lists(fork):
    text = "settings: {grid: {type: list of list of number, default: [[1, 2], [3]]}}"
    grid = declarations_of(brickrules.load(fork(text))).settings["grid"]
    assert grid.default == ((1, 2), (3,))
    for typed in ("[[4, 5], [6]]", "[4, 5], [6]"):
        assert read_value(Code.typed(typed, "--set"), grid.type, grid.schema) == ((4, 5), (6,))


def test_an_anchor_with_an_accent(fork):
    (found,) = brickrules.check(fork("units:\n  cub: &bête {like: wolf}")).diagnostics
    assert found.message.startswith("an anchor's name can have only")


def test_articles_go_by_sound():
    phrases = "a unit, an hour, a one-eyed ogre, an 8, an 11, a 110, an undead, a user, an urn, "
    phrases += "an x-wing, a horse, an orc, a ewe, an uninvited guest, a d6, an épée, an onager"
    for phrase in phrases.split(", "):
        assert with_article(phrase.partition(" ")[2]) == phrase
