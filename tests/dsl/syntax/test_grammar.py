import random

import pytest
from lark import UnexpectedToken

from brickdsl.code import Code
from brickdsl.syntax import tree as s
from brickdsl.syntax.keywords import KEYWORDS
from brickdsl.syntax.lark_grammar import build_parser
from brickdsl.syntax.lexer import SPELLINGS, Token, tokenize
from brickdsl.syntax.parser import _driver, _parser, parse_expression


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


def test_our_parsing_loop_agrees_with_larks():
    def shape(tree):
        return [(type(node), node.start, node.end) for node in tree.walk()]

    lines = [
        "if not a.b is c or d has e: x.y += max(1, n = 2) * -roll d6",
        'p chooses q or none in [r for r in every s where r > 1] prefer 2 asking "which {a}"',
        "for a in [] prefer (b if c else d): return create e in f",
    ]
    chance, parsed = random.Random(1), 0
    for _ in range(600):
        tokens = tokenize(code := Code.typed(chance.choice(lines), "test"))
        cut = chance.randrange(len(tokens))
        del tokens[cut : cut + chance.choice([0, 1, 2, 99])]
        tokens.insert(0, Token("_AS_STATEMENT", "", code, 0, 0))
        lark, fed = _parser().parse_interactive(), 0
        tree, refused = _driver().parse(tokens)
        try:
            for token in tokens:
                lark.feed_token(token)
                fed += 1
            assert shape(lark.feed_eof()) == shape(tree)
            parsed += 1
        except UnexpectedToken:
            assert refused == fed
    assert 100 < parsed < 500
