"""Words a syntax error, with a guess at what the author meant."""

from __future__ import annotations

import re

from brickdsl.diagnostics import RulesError, TextEdit, listing, nearest, refusal
from brickdsl.syntax.keywords import KEYWORDS
from brickdsl.syntax.lexer import SPELLINGS, Token

_FORMS = (
    "a rule is STAT += N, counts as NAME, forbid ACTION, ignore NAME for STAT, "
    "or before, after or instead of ACTION"
)
_OPENERS = {"OPEN": ")", "OPEN_LIST": "]"}
_HEADERS = ("IF", "ELSE_IF", "ELSE", "FOR", "WHILE")
_OTHER_LANGUAGES = {
    "elif": "write else if",
    "elseif": "write else if",
    "then": "end the condition with a colon, and indent its steps under it",
    "whenever": "write when",
    "unless": "write when not ...",
    "break": "write stop",
    "set": "leave out set: x.state = 1",
    "have": "write has",
    "are": "write is",
    "equals": "write ==",
    "x": "multiply with *",
}
_COLON_ABOVE = "end the line above with a colon"
# The mends that mean "replace the refused token with this".
_REPLACEMENTS = {
    "a rule sets a stat with a single =": "=",
    "set a value with a single =": "=",
    "compare with ==; a single = sets a value": "==",
    "compare with >=": ">=",
    "compare with <=": "<=",
}


def describe_syntax_error(tokens: list[Token], at: int, accepts: set[str], mode: str) -> RulesError:
    """The parser refused `tokens[at]`, or ran out of tokens. It would have taken `accepts`."""
    if at >= len(tokens):
        return _unfinished(tokens, accepts, mode)
    token = tokens[at]
    mend = _guess(tokens, at, accepts, mode) or f"expected {_expected(accepts, tokens[at - 1])}"
    message, span = (
        f"{token.text[:40]} does not fit here",
        token.code.locate(token.start, token.end),
    )
    return refusal(message, span, mend, code="unexpected-token", fix=_fix(tokens, at, mend))


def _fix(tokens: list[Token], at: int, mend: str) -> TextEdit | None:
    """The edit for a mend that replaces one token, or adds a colon."""
    token, text = tokens[at], _REPLACEMENTS.get(mend)
    if mend == _COLON_ABOVE:
        token, text = tokens[at - 1], f"{_source_of(tokens[at - 1])}:"
    elif meant := re.fullmatch(r"did you mean ([\w ]+?)( in place of \S+)?\?", mend):
        token, text = tokens[at - 1] if meant[2] else token, meant[1]
    return TextEdit(token.code.locate(token.start, token.end), text) if text else None


def _source_of(token: Token) -> str:
    """The token as it stands in the file, with any YAML escapes."""
    source, start, end = token.code.locate(token.start, token.end)
    return source.text[start:end]


def _guess(tokens: list[Token], at: int, accepts: set[str], mode: str) -> str | None:
    token, previous = tokens[at], tokens[at - 1]
    if mode == "_AS_RULE" and at < 2 and token.text == "==":
        return "a rule sets a stat with a single ="
    if at and token.text in ("keep", "drop") and "KEEP" in accepts and previous.type == "CONSTANT":
        return f"say which end: {token.text} highest 3, or {token.text} lowest"
    if at == 1 and previous.type == "NAME":
        starters = {"forbid", "ignore", "before", "after"} if mode == "_AS_RULE" else KEYWORDS
        if word := nearest(previous.text, starters):
            return f"did you mean {word} in place of {previous.text}?"
        if previous.text in _OTHER_LANGUAGES:
            return _OTHER_LANGUAGES[previous.text]
    if mode == "_AS_RULE" and (mend := _guess_stat(tokens, at)):
        return mend
    if mode == "_AS_RULE" and at < 3 and token.type == "OPEN":
        return "name the stat or action alone; a rule already sees its roles"
    if mode == "_AS_RULE" and at < 2:
        if token.type == "SIGN":
            return f"write {token.text}= to change a stat" if at else f"write STAT {token.text}= N"
        if "FORBID" in accepts or "CLAMP" in accepts:
            return _FORMS
    if token.type == "EQUALS" and "COMPARE" in accepts:
        return "compare with ==; a single = sets a value"
    if token.type == "CLAMP" and "COMPARE" in accepts:
        return f"compare with {'>=' if token.text == 'at least' else '<='}"
    if token.text == "==" and "EQUALS" in accepts:
        return "set a value with a single ="
    if token.type == "COMPARE" and "AND" in accepts:
        return "compare two at a time: a < b and b < c"
    if token.type == "CONSTANT" and previous.type == "IS":
        return "compare a number, true or false with =="
    if token.type == "TEXT" and previous.type == "IS":
        return "compare text with =="
    if token.type == "COMPARE" and at and previous.type == "ROLL":
        return "say what is rolled, as in roll d6, or use a role that holds the roll"
    if previous.type == "_HAS" and token.type == "NOT":
        return "write not x has NAME"
    if token.type == "_WHEN":
        return "when belongs once in a rule's own line; join conditions with and, or use if"
    if token.type == "_CHOOSES":
        return "this choice is a step of its own, and names what is chosen: side chooses p in list"
    if token.type.startswith("_CHOOSES"):
        return "put the choice in ( ) or on a line of its own"
    if token.type in ("CLOSE", "CLOSE_LIST") and "NAME" not in accepts:
        return "the brackets do not pair up" if "_COMMA" not in accepts else None
    if token.type == "_COLON" and mode == "_AS_RULE":
        return "a trigger's steps go under do:, beside rule:"
    if token.type == "TEXT" and at and previous.type == "TEXT":
        return "a quote ends the text, so use ' inside it"
    if "TEXT" in accepts and "NAME" not in accepts:
        return 'put the text in double quotes: "like this"'
    if mode == "_AS_RULE" and at == 1 and token.text in ("create", "destroy", "put"):
        return f"{token.text} is a step, and a rule can only name an action: name one that does it"
    if token.text in KEYWORDS and accepts == {"NAME"}:
        return f"{token.text} is a word of the language; choose another name"
    return _guess_word(tokens, at, accepts, mode)


def _guess_stat(tokens: list[Token], at: int) -> str | None:
    """A modifier whose stat is written as `two words`, or as `foe.stat`."""
    if at != 1 or tokens[0].type != "NAME":
        return None
    types = [token.type for token in tokens]
    end = next((n for n, type in enumerate(types) if type in ("CHANGE", "EQUALS", "CLAMP")), 0)
    words = [token.text for token in tokens[:end]]
    if types[:end] == ["NAME", "_DOT", "NAME"]:
        return f'write {words[2]} alone; for an opponent\'s, put a line like "as: foe" beside rule:'
    if set(types[:end]) == {"NAME"} and end <= 3:
        return f"a name has no spaces: did you mean {'-'.join(words)}?"
    return None


def _guess_word(tokens: list[Token], at: int, accepts: set[str], mode: str) -> str | None:
    token, previous = tokens[at], tokens[at - 1]
    if token.type == "ROLL" and len(tokens) > at + 2 and tokens[at + 1].text == "on":
        return f"call a table by its name, with what it is given: {tokens[at + 2].text}(...)"
    if at and token.text == "within" and token.type == "NAME":
        return "within is for an ability's target; here write where grid-distance(a, b) <= 2"
    if token.type == "NAME":
        if token.text in _OTHER_LANGUAGES:
            return _OTHER_LANGUAGES[token.text]
        words = [text for terminal in accepts for text in SPELLINGS.get(terminal, ())]
        if word := nearest(token.text, words):
            return f"did you mean {word}?"
        if at and previous.text in ("some", "no") and tokens[at - 2].type != "_HAS":
            return f"put brackets round the list: {previous.text}(x in list where condition)"
        if at and previous.text in ("a", "an", "the", "no"):
            return "write not x has NAME" if previous.text == "no" else f"leave out {previous.text}"
    if at and "\n" not in token.code.text[previous.end : token.start]:
        if mode == "_AS_STATEMENT" and [other.type for other in tokens] == ["NAME", "NAME"]:
            return f"to do an action, write {previous.text}({token.text})"
        if mode == "_AS_RULE" and token.text in ("against", "versus", "vs", "with"):
            return "a rule's condition starts with when, such as when x is NAME or when x has NAME"
        if (
            mode == "_AS_STATEMENT"
            and "$END" in accepts
            and token.type in ("NAME", "LET", "SAY", "IF")
        ):
            return "put each step on a line of its own, under do: |"
        if token.type == previous.type == "NAME":
            return f"a name has no spaces: did you mean {previous.text}-{token.text}?"
    elif at and mode == "_AS_STATEMENT":
        if "_COLON" in accepts:
            return _COLON_ABOVE
        return "this line is indented, so it continues the one above; line it up with its block"
    return None


def _unfinished(tokens: list[Token], accepts: set[str], mode: str) -> RulesError:
    unclosed: list[Token] = []
    for token in tokens:
        if token.type in _OPENERS:
            unclosed.append(token)
        elif token.type in ("CLOSE", "CLOSE_LIST") and unclosed:
            unclosed.pop()
    if unclosed:
        opener = unclosed[-1]
        quoting = "inside { } or [ ] a comma ends the value, so quote it"
        mend = f"add a {_OPENERS[opener.type]}; {quoting}"
        return opener.error("unclosed-bracket", f"this {opener.text} is never closed", mend)
    last = tokens[-1]
    if "_COLON" in accepts and tokens[0].type in _HEADERS:
        message = f"this {tokens[0].text} has no colon"
        return last.error("missing-colon", message, "end the line with :", f"{_source_of(last)}:")
    if "ELSE" in accepts and "NAME" not in accepts:
        mend = "a rule's condition starts with when" if mode == "_AS_RULE" else "add else VALUE"
        first = next((token for token in tokens[1:] if token.type == "IF"), last)
        return first.error("missing-else", "this if has no else", mend)
    if tokens[0].type == "IGNORE" and "FOR" in accepts:
        return last.error(
            "unfinished-code", "this does not say where it applies", "add: for STAT-OR-ACTION"
        )
    if "CLAMP" in accepts:
        return last.error("unfinished-code", "this is not a whole rule", _FORMS)
    message = f"something is missing after {last.text[:40]}"
    return last.error("unfinished-code", message, f"add {_expected(accepts, last)}")


def _expected(accepts: set[str], previous: Token) -> str:
    if previous.type in ("REROLL_OR_COUNT", "ROLLED", "_OR_FACE"):
        return "the faces, such as 1, 1 or 2, 5 or more, or a symbol"
    if "LET" in accepts:
        return "a step, such as let x = 1, x.state += 1 or action(x)"
    if "CONSTANT" in accepts:
        return "a value, such as a number or a name"
    words = ["a name"] * ("NAME" in accepts) + ["text in quotes"] * ("TEXT" in accepts)
    if "TIMES" in accepts:
        words.append("an operator such as + or ==")
        accepts = accepts & {"_WHEN", "CLOSE", "CLOSE_LIST", "_COMMA", "_COLON", "ELSE", "$END"}
    words += sorted(f'"{SPELLINGS[name][0]}"' for name in accepts if name in SPELLINGS)
    return listing(words + ["the end of the line"] * ("$END" in accepts), "or")
