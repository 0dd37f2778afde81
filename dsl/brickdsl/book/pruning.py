"""Drops the inherited examples, armies and scenarios that name something a fork removed."""

from __future__ import annotations

import re
from collections.abc import Iterator

from brickdsl.book.desk import Desk, Draft
from brickdsl.book.lists import members
from brickdsl.diagnostics import Span, as_id
from brickdsl.files.nodes import Mapping, Node, Scalar
from brickdsl.model import Ref

_RECIPES = ("recruits", "cast", "key")
_CODE = ("given", "do", "then", "applies", "refused", "choose")
_WORD = re.compile(r"(?<![\w.-])[a-z][\w-]*(?:\.[a-z][\w-]*)?")
# In a recipe, an entry comes after any count, and is not a name or state before an =.
_ENTRY = re.compile(r"(?:^|[+(=])\s*+(?:[0-9]+\s*[x×*]?\s)?([^=+(),]++)(?!=)")


class Pruner:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def drops(self, draft: Draft) -> bool:
        desk = self.desk
        if not desk.removed and not desk.gone:
            return False
        for id, span, removal in self._removals(draft):
            if removal and not desk.knows_of(span, removal):
                message = f"the {draft.sort} {draft.id} is left out, because it needs {id}"
                desk.report.note(message, removal)
                del desk.apart[draft.sort][draft.id]
                desk.gone[draft.sort, draft.id] = removal
                return True
        return False

    def drops_member(self, member: Scalar) -> bool:
        for id in _entries(member):
            if self.desk.outlived(Ref(id, member.span)):
                message = f"{member.text} is left out of the roster"
                self.desk.report.note(message, self.desk.removal(id))
                return True
        return False

    def drops_default(self, ref: Ref, sort: str) -> bool:
        desk = self.desk
        removal = desk.gone.get((sort, ref.id)) if sort in desk.apart else desk.removal(ref.id)
        if removal is None or desk.knows_of(ref.span, removal):
            return False
        mend = f"name another under change: game: {sort}:"
        desk.report.note(f"the game has no default {sort} without {ref.id}", removal, mend)
        return True

    def _removals(self, draft: Draft) -> Iterator[tuple[str, Span, Span | None]]:
        """Each id that it mentions, where, and where that id was removed if it was."""
        desk, body = self.desk, draft.body
        own_names = {*body.table("cast").values, *body.table("sides").values}
        for key in _RECIPES:
            for recipe in self._scalars(body.values.get(key)):
                for id in _entries(recipe):
                    if key != "key" or id not in own_names:
                        yield id, recipe.span, desk.removal(id)
        for member in self._scalars(body.table("sides")) if draft.sort == "scenario" else ():
            for id in _entries(member):
                if id not in desk.apart["army"] and id not in desk.drafts:
                    yield id, member.span, desk.gone.get(("army", id)) or desk.removal(id)
        for key in _CODE:
            for code in self._scalars(body.values.get(key)):
                for word in _WORD.findall(code.text):
                    if key in ("applies", "refused") or word.partition(".")[0] not in own_names:
                        yield word, code.span, desk.removal(word)
        for id, span in body.table("settings").keys.items():
            yield id, span, desk.removal(id)
        if scenario := body.ref("scenario"):
            yield scenario.id, scenario.span, desk.gone.get(("scenario", scenario.id))

    def _scalars(self, node: Node | None) -> list[Scalar]:
        if isinstance(node, Mapping):
            return [found for value in node.values.values() for found in self._scalars(value)]
        return members(self.desk, node)


def _entries(recipe: Scalar) -> list[str]:
    return [as_id(words) for words in _ENTRY.findall(recipe.text)]
