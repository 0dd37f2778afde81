import pytest

from brickdsl.code import Code
from brickdsl.syntax import tree as s
from brickdsl.syntax.keywords import KEYWORDS
from brickdsl.syntax.lark_grammar import build_parser
from brickdsl.syntax.lexer import SPELLINGS
from brickdsl.syntax.parser import parse_expression


def bracketed(node):
    match node:
        case s.Binary():
            return f"({bracketed(node.left)} {node.operator} {bracketed(node.right)})"
        case s.Unary():
            return f"({node.operator} {bracketed(node.operand)})"
        case s.Roll():
            return f"(roll {bracketed(node.dice)})"
    return node.written


def test_the_grammar_has_no_conflicts():
    assert build_parser(strict=True).rules


def test_the_lists_of_words_agree():
    spelt = {text for texts in SPELLINGS.values() for text in texts if text.isalpha()}
    assert spelt == KEYWORDS


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("a - b - c", "((a - b) - c)"),
        ("a + b * -c", "(a + (b * (- c)))"),
        ("not a and b or c", "(((not a) and b) or c)"),
        ("not a < b", "(not (a < b))"),
        ("roll d6 + 1 >= 4", "(((roll d6) + 1) >= 4)"),
        ("big-axe - d6-1", "((big-axe - d6) - 1)"),
        ("whenever + android + d6x + plate-2x2", "(((whenever + android) + d6x) + plate-2x2)"),
        ("x.at in at-least", "(x.at in at-least)"),
        ("a or none", "(a or none)"),
    ],
)
def test_how_text_is_grouped(written, read):
    assert bracketed(parse_expression(Code.typed(written, "test"))) == read
