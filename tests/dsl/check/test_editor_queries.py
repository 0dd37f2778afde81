import pytest

from brickdsl.check.editor_queries import names_at, symbol_at

RULE = "rules:\n  tough:\n    rule: {}\n"


@pytest.fixture
def ask(check_steps):
    """Asks about the place marked with @."""

    def ask(question, steps, more=""):
        lines = check_steps(steps, more)[2].partition("@")[0].split("\n")
        checked = check_steps(steps.replace("@", ""), more.replace("@", ""))[0]
        return question(checked, "mine.yaml", len(lines), len(lines[-1]) + 1)

    return ask


@pytest.mark.parametrize(
    ("steps", "names"),
    [
        ("let a = 1\nlet b = @a\nlet c = 3", "a who"),
        ("if hard:\n  let a = 1\n  who.wounds = @1", "a who"),
        ("if hard:\n  let a = 1\nelse:\n  who.wounds = @1", "who"),
        ("if hard:\n  let a = 1\n  @\nreturn", "a who"),
        ("if hard:\n  let a = 1\n@\nreturn", "who"),
        ("for n in @range(2):\n  who.wounds = n", "who"),
        ("for n in range(2):\n  who.wounds = @n", "n who"),
        ("who.wounds = sum(@h.might for h in every hero)", "h who"),
        ("who.wounds = sum(h.might for h in every hero) + @1", "who"),
        ("who chooses h in every hero\n@return", "h who"),
        ("let a = 1\nlet b = 1 %\nwho.wounds = a + @", "b a who"),
    ],
)
def test_the_variables_in_scope(ask, steps, names):
    found = [symbol.name for symbol in ask(names_at, steps) if symbol.sort in ("variable", "role")]
    assert found == [*names.split(), "game"]


def test_names_come_with_their_types(ask):
    found = ask(names_at, "let best = none\nbest = who\n@destroy best")
    types = {symbol.name: str(symbol.type) for symbol in found}
    assert [types[name] for name in ("best", "hard", "power", "count")] == [
        "a hero",
        "true or false",
        "a number",
        "a number",
    ]


def test_there_are_no_names_outside_code(ask):
    assert ask(names_at, "return", "title: Mi@ne\n") == []


@pytest.mark.parametrize(
    ("steps", "more", "sort", "line"),
    [
        ("wh@o.wounds = 1", "", "role", 16),
        ("who.wou@nds = 1", "", "state", 7),
        ("who.wounds = who.mi@ght", "", "field", 6),
        ("who.wounds = po@wer(who)", "", "stat", 11),
        ("who.wounds = power(wh@o=who)", "", "role", 12),
        ("if ha@rd: return", "", "setting", 2),
        ("if who is kni@ght: return", "", "entry", 9),
        ("let a = 1\nwho.wounds = @a", "", "variable", 18),
        ("let a = 1\nwho.wounds = @a + %", "", "variable", 18),
        ("who.wounds = a@bs(1)", "", "function", None),
        ("return", RULE.format("po@wer += 1"), "stat", 11),
        ("return", RULE.format("power += w@ho.might"), "role", 12),
        ("return", RULE.format("power += 1 when ha@rd and"), "setting", 2),
        ("return", "examples:\n  a:\n    do: let n = 1\n    then: n@ == 1\n", "variable", 21),
    ],
)
def test_what_a_name_refers_to(ask, steps, more, sort, line):
    symbol = ask(symbol_at, steps, more)
    assert (symbol.sort, symbol.defined_at and symbol.defined_at.line) == (sort, line)


def test_every_position_of_broken_code_can_be_asked_about(check_steps):
    steps = 'for h in every hero where h.x:\n  let a = f(b=h)\n if 1 %\nsay "{a.b} {can g(1)}"'
    checked, _, _ = check_steps(steps, RULE.format("ignore x.y for nothing"))
    places = [("mine.yaml", line, column) for line in range(18, 28) for column in range(45)]
    assert {s.name for at in places if (s := symbol_at(checked, *at))} >= {"h", "a"}
    assert {s.name for at in places for s in names_at(checked, *at)} >= {"h", "a", "who"}
