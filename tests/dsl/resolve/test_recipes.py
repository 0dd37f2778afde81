from fractions import Fraction

import pytest

from brickdsl import types
from brickdsl.code import Code
from brickdsl.diagnostics import RulesError
from brickdsl.resolve import read_recipe, read_value
from brickdsl.values import Point, Pool

ODD = "<b>[red]=1+1 & Ünïcödé 龍"


def recipe(text, decls):
    return read_recipe(Code.typed(text, "argument"), decls)


def shape(found):
    return (found.count, found.entry, *map(shape, found.parts))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("dwarf", (1, "dwarf")),
        (" Dwarf+Big Axe + big_axe ", (1, "dwarf", (1, "big-axe"), (1, "big-axe"))),
        ("3 dwarf + 2 axe", (3, "dwarf", (2, "axe"))),
        ("3x dwarf + 2 × axe", (3, "dwarf", (2, "axe"))),
        ("dwarf + 2 (wolf + 3 axe) + smoke", (1, "dwarf", (2, "wolf", (3, "axe")), (1, "smoke"))),
        ("2 (dwarf + axe) + axe", (2, "dwarf", (1, "axe"), (1, "axe"))),
    ],
)
def test_the_shape_of_a_recipe(quest, text, expected):
    assert shape(recipe(text, quest)) == expected


@pytest.mark.parametrize(
    ("written", "name"),
    [("Olaf", "Olaf"), ("Olaf's 2nd, Jr.", "Olaf's 2nd, Jr."), (f'"{ODD}"', ODD), ("'a=b'", "a=b")],
)
def test_a_name_may_be_any_text(quest, written, name):
    found = recipe(f"{written} = dwarf(pips=1) + (Rex = wolf)", quest)
    assert (found.name, found.entry, found.parts[0].name) == (name, "dwarf", "Rex")


def test_starting_state(quest):
    found = recipe("dwarf(pips = -1, Asleep=yes, goal=(3, 4), rival=none)", quest)
    assert dict(found.state) == {"pips": -1, "asleep": True, "goal": Point(3, 4), "rival": None}


def test_an_entry_is_found_by_its_title(fork):
    decls = fork(f"creatures:\n  odd:\n    title: {ODD}\n  imp: {{title: Wee Devil}}")
    assert decls.entries["odd"].title == ODD
    assert recipe(ODD, decls).entry == "odd"
    assert shape(recipe("wee devil + axe", decls)) == (1, "imp", (1, "axe"))


def test_every_unknown_id_is_pointed_at(quest):
    with pytest.raises(RulesError) as caught:
        recipe("dwraf + 2 axes", quest)
    found = [(fault.span.column, fault.mend) for fault in caught.value.diagnostics]
    assert found == [(1, "did you mean dwarf?"), (11, "did you mean axe?")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "needs an entry's name"),
        ("0 wolf", "from 1 to 1,000"),
        ("9" * 5000 + " wolf", "from 1 to 1,000"),
        ("(" * 5000, "more than 100 deep"),
        ("1000 (1000 wolf)", "limit of 20,000 things"),
        ("wolf" + " + axe" * 2000, "at most 10,000 characters"),
        ("wolf(pips=1, pips=2)", "given twice"),
        ("game", "is a kind"),
    ],
    ids=range(8),
)
def test_refused_recipes(quest, text, message):
    with pytest.raises(RulesError, match=message):
        recipe(text, quest)


CHOICE = types.Type("text", choices=("far-off", "near"))


@pytest.mark.parametrize(
    ("text", "type", "expected"),
    [
        ("+1", types.NUMBER, 1),
        ("−2", types.NUMBER, -2),
        ("2.0", types.NUMBER, 2),
        (".5", types.NUMBER, Fraction(1, 2)),
        ("2/6", types.NUMBER, Fraction(1, 3)),
        ("YES", types.BOOLEAN, True),
        ("off", types.BOOLEAN, False),
        ("D6", types.DICE, Pool(1, 6)),
        ("2d6 - 1", types.DICE, Pool(2, 6) - 1),
        ("1+d4+d6", types.DICE, Pool(1, 4) + 1 + Pool(1, 6)),
        ("3", types.DICE, 3),
        ("C4", types.POINT, Point(3, 4)),
        ("aa10", types.POINT, Point(27, 10)),
        ("Far Off", CHOICE, "far-off"),
        ('"a, b"', types.TEXT, "a, b"),
        ("1, 2", types.list_of(types.NUMBER), (1, 2)),
        ("[]", types.list_of(types.NUMBER), ()),
    ],
)
def test_typed_values(text, type, expected):
    found = read_value(Code.typed(text, "argument"), type)
    assert (found, found.__class__) == (expected, expected.__class__)


@pytest.mark.parametrize(
    ("text", "type", "message"),
    [
        ("nan", types.NUMBER, "must be a number"),
        ("1/0", types.NUMBER, "divided by 0"),
        (str(2**256), types.NUMBER, "256 bits"),
        ("1e999", types.NUMBER, "256 bits"),
        ("1001d6", types.DICE, "at most 1,000 dice"),
        ("d1001", types.DICE, "1,000 sides"),
        ("d0", types.DICE, "from 1 to"),
        ("a0", types.POINT, "off the largest board"),
        ("2", types.BOOLEAN, "true or false"),
    ],
)
def test_refused_values(text, type, message):
    with pytest.raises(RulesError, match=message):
        read_value(Code.typed(text, "argument"), type)


def test_a_value_is_held_to_its_declaration(quest):
    horns = quest.settings["horns"]
    with pytest.raises(RulesError, match="horns must be at least 1, not 0"):
        read_value(Code.typed("0", "argument"), horns.type, horns.schema, "horns")
