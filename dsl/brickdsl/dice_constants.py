"""Works out dice that are written with constants alone, such as `4d6 keep highest 3 + 1`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from brickdsl.dice_faces import FaceTest, symbols_on
from brickdsl.dice_pools import Handful, apply_dice_word
from brickdsl.syntax import tree as s
from brickdsl.values import Amount, Dice


def constant_dice(node: s.Expression, named: Mapping[str, Handful]) -> Amount | None:
    """None if it reads anything but the `named` dice and their symbols. May raise `BadDice`."""
    match node:
        case s.Constant(value) if type(value) is int or isinstance(value, Dice):
            return value
        case s.Name(id):
            return named.get(id)
        case s.Unary("-" | "+" as sign):
            operand = constant_dice(node.operand, named)
            return operand if operand is None or sign == "+" else -operand
        case s.Binary(_, "+" | "-" as sign):
            left: Any = constant_dice(node.left, named)
            right = constant_dice(node.right, named)
            if left is None or right is None:
                return None
            result: Amount = left + right if sign == "+" else left - right
            return result
        case s.DiceWord():
            dice = constant_dice(node.dice, named)
            number = constant_dice(node.number, named) if node.number else 1
            tests = [_test(face, named) for face in node.faces]
            if dice is None or not isinstance(number, int) or None in tests:
                return None
            return apply_dice_word(node.verb, dice, number, tuple(filter(None, tests)))
    return None


def _test(face: s.FacePattern, named: Mapping[str, Handful]) -> FaceTest | None:
    if face.symbol in symbols_of(named) and face.relation == "==":
        return FaceTest("==", face.symbol or "")
    value = face.value.value if isinstance(face.value, s.Constant) else None
    return FaceTest(face.relation, value) if type(value) in (int, str) else None  # type: ignore[arg-type]


def symbols_of(named: Mapping[str, Handful]) -> frozenset[str]:
    faces = (face for die in named.values() for face in die.groups[0].faces)
    return frozenset(symbol for face in faces for symbol in symbols_on(face))
