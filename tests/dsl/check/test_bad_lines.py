"""A bad line is reported once, and the lines around it are still checked."""

import pytest

MISTAKES = {
    "unknown-symbol": [
        "let a = 1 % 2\nwho.wounds = a\na += 1",
        "if who.wounds => 1:\n  let a = 1\n  who.wounds = a\nelse:\n  who.wounds = 0",
    ],
    "unclosed-quote": ['let a = "one\nwho.name = a', 'if who.name == "x:\n  who.wounds = 1'],
    "unexpected-token": [
        "let: a = 1\nwho.wounds = a",
        "lett a = 1\nwho.wounds = a",
        "if who.wounds = 1:\n  who.wounds = 2\nelse if hard:\n  return\nelse:\n  return",
        "if hard:\n  return\nelif hard:\n  return\nelse:\n  return",
        "if hard\n  who.wounds = 1\n  who.wounds = 2\nelse:\n  return",
        "for n of range(3):\n  who.wounds = n\n  stop\nlet n = 1",
        "who chooses friend of every hero\nfriend.wounds = 1",
        "who.wounds = 1\n  let a = 2\nwho.wounds = a",
        "let a = max(1 2,\n  3,\n  4)\nwho.wounds = a",
    ],
    "unfinished-code": ["let a = 1 +\nwho.wounds = a"],
    "unclosed-bracket": ["let a = max(1, 2\nwho.wounds = a"],
    "bad-indentation": [
        "if hard:\n    let a = 1\n  let b = a\n  who.wounds = b\nwho.wounds = b",
        "if hard:\n    return\n  else:\n    return",
    ],
    "empty-block": ["if hard:\nwho.wounds = 1"],
    "else-without-if": ["else:\n  who.wounds = 1"],
}


@pytest.mark.parametrize(
    ("code", "steps"), [(code, steps) for code, cases in MISTAKES.items() for steps in cases]
)
def test_a_bad_line_has_one_error_and_hides_no_other(check_steps, code, steps):
    _, found, _ = check_steps(f"who.wonds = 1\n{steps}\nwho.might = 1")
    first, bad, last = (diagnostic.code for diagnostic in found)
    assert (first, last) == ("unknown-field", "not-settable")
    assert bad == code


@pytest.mark.parametrize("header", ["if hard = true:", "if hard", "while 1 %:", "for x of y:"])
def test_the_block_under_a_bad_line_is_checked(check_steps, header):
    _, found, _ = check_steps(f"{header}\n  who.wonds = 1")
    assert [diagnostic.code for diagnostic in found][1:] == ["unknown-field"]


def test_a_trigger_with_a_bad_first_line_still_has_its_steps_parsed(check_steps):
    _, found, _ = check_steps("return", "rules:\n  a:\n    rule: after after\n    do: let = 1\n")
    assert [diagnostic.span.line for diagnostic in found] == [21, 22]


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("who.wonds = 1", "who.wounds = 1"),
        ("who.wounds = powr(who)", "who.wounds = power(who)"),
        ("who.wounds =+ 1", "who.wounds += 1"),
        ("who.wounds == 1", "who.wounds = 1"),
        ("lett a = 1", "let a = 1"),
        ("let a = yes", "let a = true"),
        ("let a = 1\nlet b = a-1", "let a = 1\nlet b = a - 1"),
        ("if who.wounds = 1: return", "if who.wounds == 1: return"),
        ("if who.wounds == 1 or 2: return", "if who.wounds == 1 or who.wounds == 2: return"),
        ("if hard\n  return", "if hard:\n  return"),
    ],
)
def test_a_fix_gives_what_was_meant(check_steps, wrong, right):
    (diagnostic,) = check_steps(wrong)[1]
    _, remaining, text = check_steps(right)
    assert (diagnostic.fix.applied(), remaining) == (text, [])
