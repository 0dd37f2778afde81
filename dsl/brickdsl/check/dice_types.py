"""Checks rolls, dice notation and `rolled`."""

from __future__ import annotations

from collections.abc import Callable

from brickdsl.check.scope import Scope
from brickdsl.check.type_rules import fit
from brickdsl.diagnostics import listing
from brickdsl.dice_constants import constant_dice
from brickdsl.syntax import tree as s
from brickdsl.syntax.parser import placed
from brickdsl.types import BOOLEAN, DICE, FACE, NUMBER, TEXT, UNKNOWN, list_of
from brickdsl.values import BadDice, TooBig

# `expression_types.infer`, whose module imports this one.
Infer = Callable[[s.Expression, Scope], s.Expression]


def check_roll(node: s.Roll, scope: Scope, infer: Infer) -> s.Roll:
    dice = infer(node.dice, scope)
    if dice.type.base == "list" and not node.each:
        if dice.type.member.innermost.base == "dice":
            mend = "add the dice up with roll sum(list)"
            scope.error("wrong-type", "this would draw dice, and not roll them", dice, mend)
        return node.copy(dice=dice, type=dice.type.member)
    face = FACE if scope.checked.decls.symbols else NUMBER
    return node.copy(
        dice=fit(dice, DICE, scope, "roll"), type=list_of(face) if node.each else NUMBER
    )


def check_dice_word(node: s.DiceWord, scope: Scope, infer: Infer) -> s.Expression:
    """Dice that are the same every time become a constant."""
    if node.verb == "times" and isinstance(name := node.dice, s.Name):
        decls = scope.checked.decls
        if not any(name.id in names for names in (decls.dice, decls.settings, scope.variables)):
            mend = "declare it under dice; or else put a sign such as * before it, or leave it out"
            return node.copy(type=scope.unknown("die", name, decls.dice, mend))
    dice = infer(node.dice, scope)
    if dice.type.base == "number":
        mend = "put it straight after the dice, as in roll 4d6 keep highest 3 + 1"
        what = "a number before it" if node.verb == "times" else node.verb
        scope.error("wrong-type", f"{what} needs dice, but {dice.written} is a number", dice, mend)
        return node.copy(type=UNKNOWN)
    node = node.copy(
        dice=fit(dice, DICE, scope, node.verb),
        number=node.number and fit(infer(node.number, scope), NUMBER, scope, node.verb),
        faces=_check_faces(node.faces, scope, infer),
        type=DICE,
    )
    try:
        value = constant_dice(node, {})
    except (BadDice, TooBig) as fault:
        return node.copy(type=scope.error("bad-dice", fault.args[0], node, fault.args[1]))
    return node if value is None else placed(s.Constant(value), node).copy(type=DICE)


def check_rolled(node: s.Rolled, scope: Scope, infer: Infer) -> s.Expression:
    if not scope.in_action:
        mend = "ask it in an action's steps, or in a trigger: after ACTION when rolled ..."
        scope.error("rolled-outside-action", "rolled asks about an action's dice", node, mend)
    elif scope.moment == "before" and scope.pure == "a rule's own line":
        mend = "write after in place of before"
        scope.error("never-true", "nothing has been rolled before the action", node, mend)
    faces = _check_faces(node.faces, scope, infer)
    return node.copy(faces=faces, type=NUMBER if node.counts else BOOLEAN)


def _check_faces(
    faces: tuple[s.FacePattern, ...], scope: Scope, infer: Infer
) -> tuple[s.FacePattern, ...]:
    """A symbol becomes a constant. Here it comes before any other meaning of its name."""
    decls, checked = scope.checked.decls, []
    for face in faces:
        value, name = face.value, face.symbol
        is_value = any(name in names for names in (scope.variables, decls.settings, decls.stats))
        if name is not None and name in decls.symbols:
            if face.relation != "==":
                scope.error("wrong-type", f"{name} is not a number", face, f"write {name} alone")
            value = placed(s.Constant(name), value).copy(type=TEXT)
        elif name is not None and not is_value:
            known = f"the symbols are {listing(sorted(decls.symbols))}" if decls.symbols else ""
            mend = known or "write a number, such as 6 or 5 or more"
            word = placed(s.Word(name), value)
            scope.unknown("symbol or number called", word, decls.symbols, mend)
            value = value.copy(type=UNKNOWN)
        else:
            value = fit(infer(value, scope), NUMBER, scope, "a face")
        checked.append(face.copy(value=value))
    return tuple(checked)


def check_is_symbol(node: s.Is, scope: Scope) -> bool:
    """Whether this is `face is SYMBOL`. If so, it has been checked."""
    subject, name, symbols = node.subject.type, node.word.id, scope.checked.decls.symbols
    if subject.is_face and name not in symbols:
        scope.unknown("symbol", node.word, symbols)
    elif name in symbols and subject.base == "number" and not subject.is_face:
        mend = f"ask whether it came up with rolled {name}, or get the faces with roll each"
        scope.error("wrong-type", f"{node.subject.written} is a total, not a face", node, mend)
    return subject.is_face or (name in symbols and subject.base == "number")
