"""The checker's way into the parser. Text that has been parsed before is not parsed again."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from brickdsl.code import Code
from brickdsl.diagnostics import Report, RulesError
from brickdsl.lru import LruCache
from brickdsl.syntax import tree as s
from brickdsl.syntax.block_parser import parse_block

N = TypeVar("N", bound=s.Node)

# Keyed by text alone, so code that an edit has only moved is found. Sizes are in characters.
_TREES = LruCache[tuple[Any, ...]](capacity=1_000_000)


def parsed(parse: Callable[[Code], N], code: Code, report: Report) -> N | None:
    """The tree that `parse` gives, or None after reporting its syntax error."""
    try:
        tree: N = (_cached(parse, code) or _stored(parse, code, (parse(code),)))[0]
    except RulesError as error:
        for diagnostic in error.diagnostics:
            report.add(diagnostic)
        return None
    return tree


def parsed_block(code: Code, report: Report) -> s.Block:
    """Reports each syntax error, and puts a `BadLine` in its place."""
    if known := _cached(parse_block, code):
        return known
    block, errors = parse_block(code)
    for diagnostic in errors:
        report.add(diagnostic)
    return block if errors else _stored(parse_block, code, block)


def _cached(parse: object, code: Code) -> tuple[Any, ...] | None:
    trees = _TREES.get((parse, code.text))
    if trees and trees[0].code.span != code.span:
        return _stored(parse, code, tuple(tree.moved_to(code) for tree in trees))
    return trees


def _stored(parse: object, code: Code, trees: tuple[Any, ...]) -> tuple[Any, ...]:
    _TREES.put((parse, code.text), trees, len(code.text) + 20)
    return trees
