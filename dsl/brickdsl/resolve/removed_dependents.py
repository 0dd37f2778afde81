"""Drops the inherited examples, armies and scenarios that name something a fork removed."""

from __future__ import annotations

import re
from collections.abc import Iterator

from brickdsl.declarations import Ref
from brickdsl.diagnostics import Span, as_id
from brickdsl.resolve.context import RawDeclaration, ResolveContext
from brickdsl.resolve.list_edits import members
from brickdsl.source.yaml_nodes import Mapping, Scalar, YamlNode

_RECIPES = ("recruits", "cast", "key", "objectives")
_CODE = ("given", "do", "then", "applies", "refused", "choose", "rules", "victory")
_PROSE = ("text", "title", "source")
_WORD = re.compile(r"(?<![\w.-])[a-z][\w-]*(?:\.[a-z][\w-]*)?")
# In a recipe, an entry comes after any count, and is not a name or state before an =.
_ENTRY = re.compile(r"(?:^|[+(=])\s*+(?:[0-9]+\s*[x×*]?\s)?([^=+(),]++)(?!=)")


class Pruner:
    def __init__(self, context: ResolveContext) -> None:
        self.context = context

    def drops(self, raw: RawDeclaration) -> bool:
        context = self.context
        if not context.removed and not context.dropped:
            return False
        for id, span, removal in self._removals(raw):
            if removal and not context.knows_of(span, removal):
                message = f"the {raw.sort} {raw.id} is left out, because it needs {id}"
                context.report.note(message, removal, code="left-out")
                del context.by_sort[raw.sort][raw.id]
                context.dropped[raw.sort, raw.id] = removal
                return True
        return False

    def drops_member(self, member: Scalar) -> bool:
        for id in _entries(member):
            if self.context.is_removed_later(Ref(id, member.span)):
                message = f"{member.text} is left out of the roster"
                self.context.report.note(message, self.context.removal(id), code="left-out")
                return True
        return False

    def drops_default(self, ref: Ref, sort: str) -> bool:
        context = self.context
        removal = (
            context.dropped.get((sort, ref.id))
            if sort in context.by_sort
            else context.removal(ref.id)
        )
        if removal is None or context.knows_of(ref.span, removal):
            return False
        mend = f"name another under change: game: {sort}:"
        context.report.note(
            f"the game has no default {sort} without {ref.id}",
            removal,
            mend,
            code="default-removed",
        )
        return True

    def _removals(self, raw: RawDeclaration) -> Iterator[tuple[str, Span, Span | None]]:
        """Each id that it mentions, where, and where that id was removed if it was."""
        context, body = self.context, raw.body
        own_names = {*body.table("cast").values, *body.table("sides").values}
        for key in _RECIPES:
            for recipe in self._scalars(body.values.get(key)):
                for id in _entries(recipe):
                    if key != "key" or id not in own_names:
                        yield id, recipe.span, context.removal(id)
        for member in self._scalars(body.table("sides")) if raw.sort == "scenario" else ():
            for id in _entries(member):
                if id not in context.by_sort["army"] and id not in context.by_id:
                    yield id, member.span, context.dropped.get(("army", id)) or context.removal(id)
        for key in _CODE:
            for code in self._scalars(body.values.get(key), but=_PROSE):
                for word in _WORD.findall(code.text):
                    if key in ("applies", "refused") or word.partition(".")[0] not in own_names:
                        yield word, code.span, context.removal(word)
        for id, span in body.table("settings").keys.items():
            yield id, span, context.removal(id)
        if scenario := body.ref("scenario"):
            yield scenario.id, scenario.span, context.dropped.get(("scenario", scenario.id))

    def _scalars(self, node: YamlNode | None, but: tuple[str, ...] = ()) -> list[Scalar]:
        if isinstance(node, Mapping):
            values = (value for key, value in node.values.items() if key not in but)
            return [found for value in values for found in self._scalars(value, but)]
        return members(self.context, node)


def _entries(recipe: Scalar) -> list[str]:
    return [as_id(words) for words in _ENTRY.findall(recipe.text)]
