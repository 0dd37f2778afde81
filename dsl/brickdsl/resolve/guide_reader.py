"""Reads the game's `how-to-play` and `terms`, which only rulebooks and sheets use."""

from __future__ import annotations

from brickdsl.declarations import Declarations, Passage
from brickdsl.resolve.context import ResolveContext
from brickdsl.resolve.quoted_numbers import fill_shared
from brickdsl.schema.records import Record


def read_guide(context: ResolveContext, decls: Declarations) -> None:
    if game := context.game:
        decls.game.how_to_play = _passages(context, decls, game.table("how-to-play"))
        decls.game.terms = _passages(context, decls, game.table("terms"))


def _passages(context: ResolveContext, decls: Declarations, table: Record) -> dict[str, Passage]:
    passages = {}
    for id, body in table.records():
        passage = passages[id] = Passage(**context.heading(id, table.keys[id], body))
        if text := body.code("text"):
            passage.text = fill_shared(context, decls, passage.text, text.span)
        if (named := body.ref("example")) and ("example", named.id) not in context.dropped:
            passage.example = context.find(named, "example", decls.examples) or ""
    return passages
