"""Finds the words of dice notation. Each is a keyword only where a name could never stand."""

from __future__ import annotations

import re

from brickdsl.syntax.lexer import Token

_ENDS_OF_A_VALUE = ("NAME", "CONSTANT", "CLOSE")
_COUNTED = ("CREATE", "_CHOOSES", "UP_TO")
_VERBS = ("keep", "drop", "reroll", "explode", "count")
_ENDS = {"highest": "highest", "best": "highest", "lowest": "lowest", "worst": "lowest"}
_BOUNDS = {"more": ">=", "higher": ">=", "less": "<=", "lower": "<=", "fewer": "<="}
_RELATIONS = {"at least": ">=", "at most": "<=", "above": ">", "below": "<"}
_RELATIONS |= {sign: sign for sign in ("==", "<", "<=", ">", ">=")}
# After a number, these words are more likely a mistake than the name of a die.
_NOT_DICE = ("then", "x", "whenever", "unless")
_SHORTHAND = re.compile(r"([0-9]*[dD][0-9]+)((?:(?:k[hl]?|d[hl]|ro?|cs>?=?|>=?|!|x)[0-9]*)+)")
_SHORT_WORDS = {
    "k": "keep highest {}",
    "kh": "keep highest {}",
    "kl": "keep lowest {}",
    "dl": "drop lowest {}",
    "dh": "drop highest {}",
    "r": "reroll {}",
    "ro": "reroll {}",
    "!": "explode {}",
    "x": "explode {}",
    "cs": "count {}",
    "cs=": "count {}",
    **dict.fromkeys((">", "cs>"), "count above {}"),
    **dict.fromkeys((">=", "cs>="), "count {} or more"),
}


def in_words(shorthand: str) -> str | None:
    """`4d6kh3`, as dice rollers write it, in our words: `4d6 keep highest 3`."""
    found = _SHORTHAND.fullmatch(shorthand)
    if not found:
        return None
    parts = re.findall(r"(k[hl]?|d[hl]|ro?|cs>?=?|>=?|!|x)([0-9]*)", found[2])
    return " ".join([found[1], *(_SHORT_WORDS[word].format(n).strip() for word, n in parts)])


def mark_dice_words(tokens: list[Token]) -> list[Token]:
    """The same line, with new tokens in place of the words of dice notation."""
    if not any(_may_be_dice(tokens, at) for at in range(len(tokens))):
        return tokens
    return _DiceWordMarker(tokens).marked()


def _may_be_dice(tokens: list[Token], at: int) -> bool:
    token = tokens[at]
    return token.type == "NAME" and (
        token.text in (*_VERBS, "rolled") or tokens[at - 1].type == "CONSTANT"
    )


class _DiceWordMarker:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens, self._at = tokens, 0
        self._out: list[Token] = []

    def _text(self, ahead: int = 0) -> str:
        at = self._at + ahead
        return self._tokens[at].text if at < len(self._tokens) else ""

    def _type(self, ahead: int = 0) -> str:
        at = self._at + ahead
        return self._tokens[at].type if at < len(self._tokens) else ""

    def _before(self, back: int = 1) -> str:
        return self._out[-back].type if len(self._out) >= back else ""

    def _take(self, type: str = "", words: int = 1, value: object = None) -> None:
        """Passes one token on, or joins some words into a token of a new type."""
        first, last = self._tokens[self._at], self._tokens[self._at + words - 1]
        text = " ".join(self._text(n) for n in range(words))
        self._out.append(
            Token(type, text, first.code, first.start, last.end, value) if type else first
        )
        self._at += words

    def marked(self) -> list[Token]:
        while self._at < len(self._tokens):
            self._step()
        return self._out

    def _step(self) -> None:
        ends = (*_ENDS_OF_A_VALUE, "DIE", "KEEP", "EXPLODE", "BOUND", "CLOSE_LIST")
        # In `create 2 keep`, the word is an entry.
        follows_value = self._before() in ends and self._before(2) not in _COUNTED
        if self._type() != "NAME" or self._before() == "_DOT":
            self._take()
        elif follows_value and self._is_verb():
            self._verb()
        elif self._text() == "rolled" and not follows_value and self._is_rolled():
            counts = self._text(1) == "count" and self._starts_faces(2)
            self._take("ROLLED", 1 + counts, counts)
            self._faces()
        elif follows_value and self._is_die():
            self._take("DIE")
        else:
            self._take()

    def _is_verb(self, ahead: int = 0) -> bool:
        word = self._text(ahead)
        return word in _VERBS and (word not in ("keep", "drop") or self._text(ahead + 1) in _ENDS)

    def _is_rolled(self) -> bool:
        is_named = self._before() in ("LET", "FOR", "CREATE", "_CHOOSES", "IS", "_HAS", "EVERY")
        if is_named or self._is_verb(1) != (self._text(1) == "count"):
            return False
        return self._type(1) in ("NAME", "CONSTANT", "TEXT")

    def _is_die(self) -> bool:
        """Whether this is the name in `3 red-die`."""
        number, name = self._out[-1], self._tokens[self._at]
        if number.type != "CONSTANT" or type(number.value) is not int or name.text in _NOT_DICE:
            return False
        if "\n" in name.code.text[number.end : name.start]:
            return False
        return self._type(1) not in (*_ENDS_OF_A_VALUE[:2], "OPEN", "_DOT") or self._is_verb(1)

    def _verb(self) -> None:
        word = self._text()
        if word in ("keep", "drop"):
            self._take("KEEP", 2, f"{word} {_ENDS[self._text(1)]}")
            if self._type() == "NAME" and not self._is_verb():
                self._take()
            return
        has_on = self._text(1) == "on" and self._starts_faces(2)
        self._take("EXPLODE" if word == "explode" else "REROLL_OR_COUNT", 1 + has_on, word)
        if word != "explode" or has_on or self._type() == "CONSTANT":
            self._faces()

    def _starts_faces(self, ahead: int) -> bool:
        starts = ("NAME", "CONSTANT", "TEXT", "OPEN")
        return self._type(ahead) in starts or self._text(ahead) in _RELATIONS

    def _faces(self) -> None:
        """`1 or 2`, `5 or more`, `at least 5`, `5+`, `hit or crit`."""
        while True:
            if self._text() in _RELATIONS and self._starts_faces(1):
                self._take("RELATION", 1, _RELATIONS[self._text()])
            if self._text() == "-" and self._type(1) == "CONSTANT":
                self._take("CONSTANT", 2, 0 - self._tokens[self._at + 1].value)
            elif re.fullmatch("[0-9]{1,4}s", self._text()):
                self._take("CONSTANT", 1, int(self._text()[:-1]))
            else:
                self._value()
            if self._type() == "OR" and self._text(1) in _BOUNDS:
                self._take("BOUND", 2, _BOUNDS[self._text(1)])
            elif self._is_plus():
                self._take("BOUND", 1, ">=")
            if not self._has_another_face():
                return
            self._take("_OR_FACE")

    def _value(self) -> None:
        """Passes on a name, number, call or bracket, with any `.field` after it."""
        if self._type() in ("NAME", "CONSTANT", "TEXT"):
            self._take()
        while self._type() in ("OPEN", "_DOT"):
            depth = 0
            if self._type() == "_DOT":
                self._take()
            while self._type():
                depth += (self._type() == "OPEN") - (self._type() == "CLOSE")
                self._step() if depth else self._take()
                if not depth:
                    break

    def _is_plus(self) -> bool:
        """Whether this is the sign in `5+`, which touches the number and adds nothing to it."""
        touches = self._text() == "+" and self._tokens[self._at].start == self._out[-1].end
        return touches and (self._type(1) not in ("NAME", "CONSTANT", "OPEN") or self._is_verb(1))

    def _has_another_face(self) -> bool:
        """In `rolled skull or foe is big`, the `or` joins two conditions instead."""
        if self._type() != "OR":
            return False
        if self._type(1) in ("CONSTANT", "TEXT") or self._text(1) in _RELATIONS:
            return self._starts_faces(1)
        if self._type(1) != "NAME" or self._text(1) == "rolled":
            return False
        return self._type(2) not in ("IS", "_HAS", "_DOT", "OPEN", "IN", "NOT_IN")
