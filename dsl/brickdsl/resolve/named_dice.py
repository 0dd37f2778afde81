"""Reads the `dice` section, and the dice notation in fields, state and settings."""

from __future__ import annotations

import re
from collections.abc import Mapping

from brickdsl import limits
from brickdsl.code import Code
from brickdsl.declarations import Declarations, NamedDie
from brickdsl.diagnostics import RulesError, Span, refusal, suggest
from brickdsl.dice_constants import constant_dice, symbols_of
from brickdsl.dice_faces import SymbolFace
from brickdsl.dice_pools import Handful, named_die
from brickdsl.resolve.context import ResolveContext
from brickdsl.resolve.list_edits import members
from brickdsl.resolve.valid_names import check_name
from brickdsl.schema.literals import quoted
from brickdsl.source.yaml_nodes import Scalar
from brickdsl.syntax import tree as s
from brickdsl.syntax.dice_words import in_words
from brickdsl.syntax.parser import parse_expression
from brickdsl.values import Amount, BadDice, Dice, TooBig

_WORD = re.compile(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*")
_STARTS_AS_NOTATION = re.compile(r"\(?[0-9]*[dD][0-9]+\b.*\b(?:keep|drop|reroll|explode|count)\b")
_PART_OF_A_FACE = re.compile(r"([+-]?[0-9]{1,9})|(?:([1-9][0-9]?) +)?([^\W\d][\w-]*)")


def read_named_dice(context: ResolveContext, decls: Declarations) -> None:
    for id, raw in context.of_sort("die").items():
        written = members(context, raw.body.values.get("faces"))
        faces = [_face(context, face) for face in written]
        if not 1 <= len(faces) <= limits.SIDES and not raw.body.faulty:
            message = f"a die must have from 1 to {limits.SIDES:,} faces"
            mend = f"list them, as in {id}: [0, 0, 1, 1, 2, skull]"
            context.report.error(message, raw.span, mend, code="bad-die")
        if None in faces or not 1 <= len(faces) <= limits.SIDES:
            context.broken.add(id)
            context.broken.update(word for face in written for word in _WORD.findall(face.text))
            continue
        context.dice[id] = named_die(id, tuple(face for face in faces if face is not None))
        decls.dice[id] = NamedDie(**context.heading(id, raw.span, raw.body), value=context.dice[id])
    decls.symbols = symbols_of(context.dice)


def _face(context: ResolveContext, node: Scalar) -> int | None:
    """`2`, `skull`, `2 hit`, or several of these joined by `+`."""
    text = node.text.strip().replace("−", "-").removeprefix("+")
    parts = [_PART_OF_A_FACE.fullmatch(part.strip()) for part in text.split("+")]
    numbers = [int(part[1]) for part in parts if part and part[1]]
    if None in parts or len(numbers) > 1:
        mend = "write a whole number or a symbol; join several with +, as in 1 + skull"
        context.report.error(f"{quoted(node.text)} is not a face", node.span, mend, code="bad-die")
        return None
    symbols = [part[3] for part in parts if part and part[3] for _ in range(int(part[2] or 1))]
    if not all(check_name(name, node.span, "symbol", context.report) for name in symbols):
        return None
    return SymbolFace(numbers[0] if numbers else None, tuple(symbols)) if symbols else numbers[0]


def is_dice_notation(text: str, named: Mapping[str, Handful]) -> bool:
    """Whether a value with no declared type is dice in words, or a declared die."""
    if not _STARTS_AS_NOTATION.match(text) and named.keys().isdisjoint(_WORD.findall(text)):
        return False
    code = Code.typed(text, "")
    try:
        return isinstance(constant_dice(parse_expression(code), named), Dice)
    except (RulesError, BadDice, TooBig):
        return False


def read_dice_notation(text: str, span: Span, named: Mapping[str, Handful]) -> Amount | None:
    """None if the text does not look like dice notation. Raises `RulesError` if it is faulty."""
    if meant := in_words(text.strip()):
        raise refusal("dice are written in words", span, f"write {meant}", code="dice-shorthand")
    words = _WORD.findall(text)
    if not _STARTS_AS_NOTATION.match(text) and named.keys().isdisjoint(words):
        if named and words and (mend := suggest(words[0], named, "")).startswith("did you"):
            raise refusal(f"there is no die called {words[0]}", span, mend, code="unknown-name")
        return None
    tree = parse_expression(Code(text, span))
    try:
        value = constant_dice(tree, named)
    except (BadDice, TooBig) as fault:
        raise refusal(fault.args[0], span, fault.args[1], code="bad-dice") from None
    if value is None:
        known = {*named, *symbols_of(named)}
        name = next((n for n in tree.walk() if isinstance(n, s.Name) and n.id not in known), None)
        mend = "here dice can use only whole numbers, + and -; write anything else in a stat"
        if name:
            message = f"there is no die or symbol called {name.id}"
            raise refusal(message, name.span, suggest(name.id, known, mend), code="unknown-name")
        raise refusal(f"{quoted(text)} is not plain dice", span, mend, code="bad-dice")
    return value
