"""Reads what only printouts use: `how-to-play`, `terms`, kinds' `card` lines and quiet tags."""

from __future__ import annotations

from brickdsl.declarations import CardLine, Declarations, Passage
from brickdsl.resolve.context import ResolveContext
from brickdsl.resolve.list_edits import refs
from brickdsl.resolve.quoted_numbers import fill_shared
from brickdsl.schema.records import Record


def read_guide(context: ResolveContext, decls: Declarations) -> None:
    for tag in decls.tags.values():
        tag.quiet = context.by_id[tag.id].body.literal("quiet", False)
    own = {id: _card_lines(context, raw.body) for id, raw in context.of_sort("kind").items()}
    for kind in decls.kinds.values():
        for id in reversed(kind.lineage):
            kind.card = kind.card | own.get(id, {})
    if game := context.game:
        decls.game.how_to_play = _passages(context, decls, game.table("how-to-play"))
        decls.game.terms = _passages(context, decls, game.table("terms"))


def _card_lines(context: ResolveContext, kind: Record) -> dict[str, CardLine]:
    table = kind.table("card")
    return {
        id: CardLine(
            **context.heading(id, table.keys[id], body),
            value=body.code("value"),
            says=body.code("says"),
            when=body.code("when"),
            hides=tuple(ref.id for ref in refs(context, body.values.get("hides"))),
        )
        for id, body in table.records()
    }


def _passages(context: ResolveContext, decls: Declarations, table: Record) -> dict[str, Passage]:
    passages = {}
    for id, body in table.records():
        passage = passages[id] = Passage(**context.heading(id, table.keys[id], body))
        if text := body.code("text"):
            passage.text = fill_shared(context, decls, passage.text, text.span)
        if (named := body.ref("example")) and ("example", named.id) not in context.dropped:
            # An example with errors is declared, but is not among `decls.examples`.
            found = context.find(named, "example", context.by_sort["example"])
            passage.example = found if found and found in decls.examples else ""
    return passages
