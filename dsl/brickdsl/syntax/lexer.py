"""Splits text into tokens. A word is always read whole, so `whenever` is never `when ever`."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any

from brickdsl import limits
from brickdsl.code import Code
from brickdsl.diagnostics import SUGGESTION_LIMIT, RulesError, TextEdit, refusal
from brickdsl.values import Pool, tidy


class Token:
    """`type` is a terminal of the grammar, or "ERROR" with a `RulesError` as its `value`."""

    __slots__ = ("code", "end", "start", "text", "type", "value")
    depth = 0

    def __init__(
        self, type: str, text: str, code: Code, start: int, end: int, value: Any = None
    ) -> None:
        self.type = type
        self.text = text
        self.code = code
        self.start = start
        self.end = end
        self.value = value

    def error(self, code: str, message: str, mend: str, fixed: str | None = None) -> RulesError:
        """`fixed` is the text that should replace this token, if that is certain."""
        span = self.code.locate(self.start, self.end)
        fix = None if fixed is None else TextEdit(span, fixed)
        return refusal(message, span, mend, code=code, fix=fix)


SPELLINGS = {
    "OPEN": ["("],
    "CLOSE": [")"],
    "OPEN_LIST": ["["],
    "CLOSE_LIST": ["]"],
    "_COMMA": [","],
    "_DOT": ["."],
    "_COLON": [":"],
    "EQUALS": ["="],
    "CHANGE": ["+=", "-=", "*="],
    "CLAMP": ["at least", "at most"],
    "COMPARE": ["==", "!=", "<", "<=", ">", ">="],
    "SIGN": ["+", "-"],
    "TIMES": ["*", "/"],
    "CONSTANT": ["true", "false"],
    "IS": ["is", "is not"],
    "ROLL": ["roll", "roll each"],
    "COUNTS_AS": ["counts as", "never counts as"],
    "MOMENT": ["before", "instead of", "after"],
    "LEAVE": ["stop", "cancel"],
    **{
        terminal: [terminal.strip("_").lower().replace("_", " ")]
        for terminals in (
            ["NONE", "AND", "OR", "NOT", "IN", "NOT_IN", "_HAS", "CAN", "EVERY", "FORBID"],
            ["IGNORE", "_WHEN", "IF", "ELSE", "ELSE_IF", "FOR", "WHILE", "_WHERE", "_PREFER"],
            ["_ASKING", "LET", "PUT", "DESTROY", "SAY", "RETURN", "CREATE", "_CHOOSES"],
            ["_CHOOSES_WHETHER", "_CHOOSES_FROM", "OR_NONE"],
        )
        for terminal in terminals
    },
}
_TERMINALS = {text: terminal for terminal, texts in SPELLINGS.items() for text in texts}

_END = r"(?![\w-])"
_TOKEN = re.compile(
    rf"""
    (?:\s|\#[^\n]*)*+
    (?: (?P<dice>[0-9]*[dD][0-9]+)(?!\w|-[^\W\d])
      | (?P<number>[0-9]+(?:\.[0-9]+)?+)(?!\w)
      | (?P<phrase>(?<!\.)(?:
            (?:at[ ]+least|at[ ]+most|(?:never\s+)?counts\s+as|instead\s+of|is\s+not|not\s+in
              |roll\s+each|chooses\s+whether|chooses\s+from){_END}
          | or\s+none(?=\s+in{_END})
          | else[ ]+if{_END}))
      | (?P<word>\w+(?:-\w+)*)
      | (?P<mistake>=\+|=\*|(?<=\s)=-|=-(?=\s)|=<|=>|<>|===|/=|\*\*|//)
      | (?P<sign>[-+*=!<>]=|[-+*/=<>()\[\],.:])
      | (?P<text>")
      | (?P<stray>.)
    )""",
    re.VERBOSE | re.DOTALL,
)

_CONTEXTUAL = re.compile(r"\bto\b|becomes")
_MENDS = {
    "&": "write and",
    "|": "write or",
    "!": "write not, or != to compare",
    "=+": "write += to add",
    "=-": "write -= to take away; to set a number below 0, leave a space: = -1",
    "=*": "write *= to multiply",
    "=<": "write <=",
    "≤": "write <=",
    "=>": "write >=",
    "≥": "write >=",
    "<>": "write !=",
    "≠": "write !=",
    "===": "write ==",
    "/=": "write x = x / 2, or *= 1 / 2",
    "//": "write floor(a / b) to divide and round down; a comment starts with #",
    "**": "multiply it out with *",
    "×": "write *",
    "÷": "write /",
    "%": "for a remainder write remainder(a, b); for 50% write 0.5",
    ";": "put each step on a line of its own, under do: |",
    "?": "write a if condition else b",
    "'": 'put text in double quotes: "like this"',
    **dict.fromkeys("“”„‘’", 'this is a curly quote; type a straight one: "'),
    **dict.fromkeys("−–—‑", "this is a typographic dash; type a plain minus: -"),
    **dict.fromkeys("{}", "group with ( ); braces belong inside quoted text"),
}
# The signs in `_MENDS` that have one certain replacement.
_FIXES = {"=+": "+=", "=*": "*=", "=<": "<=", "≤": "<=", "=>": ">=", "≥": ">=", "<>": "!="}
_FIXES |= {"≠": "!=", "===": "==", "×": "*", "÷": "/", **dict.fromkeys("−–—‑", "-")}


def tokenize(code: Code, start: int = 0, end: int | None = None) -> list[Token]:
    """Never raises. A bad character becomes an "ERROR" token, which takes the rest of its line."""
    text = code.text
    end = len(text) if end is None else end
    tokens: list[Token] = []
    errors = 0
    while match := _TOKEN.match(text, start, end):
        sort = match.lastgroup or ""
        token = Token("NAME", match[sort], code, *match.span(sort))
        try:
            # After a dot, even a keyword is a name.
            if not (sort == "word" and tokens and tokens[-1].type == "_DOT"):
                _classify(token, sort, end)
        except RulesError as error:
            line_end = text.find("\n", token.start, end)
            token.end = max(token.end, end if line_end < 0 else line_end)
            token.type, token.text, token.value = "ERROR", text[token.start : token.end], error
            errors += 1
        tokens.append(token)
        start = token.end if errors <= SUGGESTION_LIMIT else end
    return _with_contextual_words(tokens) if _CONTEXTUAL.search(text) else tokens


def _with_contextual_words(tokens: list[Token]) -> list[Token]:
    """Words that are newer than release 1.0 are keywords only where a name could never stand."""
    found: list[Token] = []
    for token in tokens:
        last = found[-1] if found else None
        if last and last.type == token.type == "NAME" and _on_one_line(last, token):
            before = found[-2] if len(found) > 1 and _on_one_line(found[-2], last) else None
            pair, after = f"{last.text} {token.text}", before.type if before else ""
            if (pair, after) == ("up to", "_CHOOSES") or (pair == "next to" and after != "_DOT"):
                last.type = "UP_TO" if pair == "up to" else "_NEXT_TO"
                last.text, last.end = pair, token.end
                continue
            if last.text == "becomes" and after in ("NAME", "CLOSE"):
                last.type = "_BECOMES"
        found.append(token)
    return found


def _on_one_line(first: Token, second: Token) -> bool:
    return "\n" not in first.code.text[first.end : second.start]


def _classify(token: Token, sort: str, end: int) -> None:
    if sort == "word":
        token.type = _TERMINALS.get(token.text, "NAME")
        token.value = {"true": True, "false": False}.get(token.text)
    elif sort in ("sign", "phrase"):
        token.text = " ".join(token.text.split())
        token.type = _TERMINALS[token.text]
    elif sort == "text":
        token.end = _end_of_text(token, end)
        token.type, token.text = "TEXT", token.code.text[token.start : token.end]
    elif sort in ("dice", "number"):
        token.type, token.value = "CONSTANT", _amount(token)
    elif token.text == "!" and (dice := re.search(r"\b[0-9]*[dD][0-9]+$", _just_before(token))):
        mend = f"write {dice[0]} explode"
        raise token.error("dice-shorthand", "dice are written in words", mend, " explode")
    else:
        shown = token.text if token.text.isprintable() else "this invisible character"
        message, mend = f"{shown} means nothing in a rule", _MENDS.get(token.text, "take it out")
        raise token.error("unknown-symbol", message, mend, _FIXES.get(token.text))


def _just_before(token: Token) -> str:
    return token.code.text[max(0, token.start - 10) : token.start]


def _amount(token: Token) -> Any:
    if len(token.text) > limits.NUMBER_BITS * 3 // 10:
        message = f"this number is past the limit of {limits.NUMBER_BITS} bits"
        raise token.error("past-limit", message, "use a smaller one")
    count, is_dice, sides = token.text.lower().partition("d")
    if not is_dice:
        return int(count) if count.isdigit() else tidy(Fraction(count))
    pool = Pool(int(count or 1), int(sides))
    if pool.count > limits.DICE:
        raise token.error(
            "past-limit", f"this is past the limit of {limits.DICE:,} dice", "roll fewer"
        )
    if not 1 <= pool.sides <= limits.SIDES:
        raise token.error(
            "past-limit", f"the limit is 1 to {limits.SIDES:,} sides on a die", "try d6"
        )
    return pool


def _end_of_text(opening: Token, end: int) -> int:
    """Just past the closing quote. Quotes inside `{ }` belong to the expression there."""
    text, depth = opening.code.text, 0
    for at in range(opening.end, end):
        depth = max(0, depth + (text[at] == "{") - (text[at] == "}"))
        if text[at] == '"' and not depth:
            return at + 1
    if depth:
        raise opening.error("unclosed-brace", "this text has a { with no } after it", "add the }")
    raise opening.error(
        "unclosed-quote", "this text has no closing quote", 'end it with a straight quote: "'
    )
