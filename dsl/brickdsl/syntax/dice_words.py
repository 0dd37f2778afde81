"""Finds the words of dice notation. Each is a keyword only where a name could never stand."""

from __future__ import annotations

import re

from brickdsl.diagnostics import RulesError
from brickdsl.syntax.lexer import Token

_ENDS_OF_A_VALUE = ("NAME", "CONSTANT", "CLOSE")
_COUNTED = ("CREATE", "_CHOOSES", "UP_TO")
_VERBS = ("keep", "drop", "reroll", "explode", "count")
_BOUNDS = {"more": ">=", "less": "<="}
# Other words for these are recognized only so that the error can offer ours.
_ENDS = {"highest": "highest", "best": "highest", "lowest": "lowest", "worst": "lowest"}
_SIDES = {"more": "more", "higher": "more", "less": "less", "lower": "less", "fewer": "less"}
# For a comparison before a face: what to add to the number, and the words that go after it.
_RELATIONS = {
    **dict.fromkeys(("at least", ">="), (0, " or more")),
    **dict.fromkeys(("at most", "<="), (0, " or less")),
    **dict.fromkeys(("above", ">"), (1, " or more")),
    **dict.fromkeys(("below", "<"), (-1, " or less")),
    "==": (0, ""),
}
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
    "!": "explode on {}",
    "x": "explode on {}",
    "cs": "count {}",
    "cs=": "count {}",
    **dict.fromkeys((">", "cs>", ">=", "cs>="), "count {} or more"),
}


def in_words(shorthand: str) -> str | None:
    """`4d6kh3`, as dice rollers write it, in our words: `4d6 keep highest 3`."""
    found = _SHORTHAND.fullmatch(shorthand)
    if not found:
        return None
    parts = re.findall(r"(k[hl]?|d[hl]|ro?|cs>?=?|>=?|!|x)([0-9]*)", found[2])
    words = (
        _SHORT_WORDS[word].format(int(n[:9]) + 1 if n and word.endswith(">") else n)
        for word, n in parts
    )
    return " ".join([found[1], *(word.strip().removesuffix(" on") for word in words)])


def mark_dice_words(tokens: list[Token]) -> list[Token]:
    """The same line, with new tokens in place of the words of dice notation.

    Raises `RulesError` for a word that the notation spells otherwise.
    """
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

    def _respelling(self, words: int, right: str, *, is_certain: bool = True) -> RulesError:
        first, last = self._tokens[self._at], self._tokens[self._at + words - 1]
        return Token("", "", first.code, first.start, last.end).error(
            "dice-shorthand",
            "dice are not written this way",
            f"write {right}",
            right if is_certain else None,
        )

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
            if (end := _ENDS[self._text(1)]) != self._text(1):
                raise self._respelling(2, f"{word} {end}")
            self._take("KEEP", 2, f"{word} {end}")
            if self._type() == "NAME" and not self._is_verb():
                self._take()
            return
        has_on = self._text(1) == "on" and self._starts_faces(2)
        if has_on and word != "explode":
            raise self._respelling(2, word)
        if word == "explode" and self._type(1) == "CONSTANT":
            raise self._respelling(1, "explode on")
        self._take("EXPLODE" if word == "explode" else "REROLL_OR_COUNT", 1 + has_on, word)
        if word != "explode" or has_on:
            self._faces()

    def _starts_faces(self, ahead: int) -> bool:
        starts = ("NAME", "CONSTANT", "TEXT", "OPEN")
        return self._type(ahead) in starts or self._text(ahead) in _RELATIONS

    def _faces(self) -> None:
        """`1 or 2`, `5 or more`, `5+`, `hit or crit`."""
        while True:
            if self._text() in _RELATIONS and self._starts_faces(1):
                raise self._comparison_respelling()
            if re.fullmatch("[0-9]{1,4}s", self._text()):
                raise self._respelling(1, self._text()[:-1])
            if self._text() == "-" and self._type(1) == "CONSTANT":
                self._take("CONSTANT", 2, 0 - self._tokens[self._at + 1].value)
            else:
                self._value()
            if self._type() == "OR" and (side := _SIDES.get(self._text(1))):
                if side != self._text(1):
                    raise self._respelling(2, f"or {side}")
                self._take("BOUND", 2, _BOUNDS[side])
            elif self._is_plus():
                self._take("BOUND", 1, ">=")
            if not self._has_another_face():
                return
            self._take("_OR_FACE")

    def _comparison_respelling(self) -> RulesError:
        step, words = _RELATIONS[self._text()]
        if type(face := self._tokens[self._at + 1].value) is int:
            return self._respelling(2, f"{face + step}{words}")
        return self._respelling(1, f"the face first, as in 5{words}", is_certain=False)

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
