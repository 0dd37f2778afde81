"""Matches a sheet's headings to what an entry can have."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from brickdsl.declarations import Declarations, Kind, Stat
from brickdsl.diagnostics import listing, nearest
from brickdsl.resolve.valid_names import plain_name
from brickrules._runtime.value_text import spaced

WORKED_OUT = " (worked out)"

Sort = Literal["name", "key", "field", "list", "keyword", "stat", "worked out", "ignored"]


class SheetColumn(NamedTuple):
    """A `list` has tags, keywords or one section's entries. A `keyword` column is for just one."""

    sort: Sort
    id: str = ""


_USUAL = {
    SheetColumn("name"): "name title",
    SheetColumn("key", "id"): "id",
    SheetColumn("key", "like"): "like based-on base parent inherits",
    SheetColumn("key", "text"): "text description",
    SheetColumn("key", "symbol"): "symbol",
    SheetColumn("key", "source"): "source",
    SheetColumn("list", "tags"): "tags",
    SheetColumn("list", "with"): "with keywords holds carries",
    SheetColumn("ignored"): "notes comments",
}


def stats_for(decls: Declarations, kind: Kind) -> list[Stat]:
    """The stats that can be worked out for one thing of the kind by itself."""
    return [
        stat
        for stat in decls.as_written.stats.values()
        if stat.roles
        and kind.id in stat.roles[0].type.kinds
        and all(role.optional for role in stat.roles[1:])
    ]


class Headings:
    """A field wins over anything else of its name."""

    def __init__(self, decls: Declarations, kind: Kind) -> None:
        written, stats = decls.as_written, stats_for(decls, kind)
        borne = {id for id, other in decls.kinds.items() if kind.id in other.bearer}
        self._known: dict[str, SheetColumn] = {}
        for field in written.kinds[kind.id].fields.values():
            self._add(SheetColumn("field", field.id), field.id, field.title)
        for column, words in _USUAL.items():
            self._add(column, *words.split())
        self._add(SheetColumn("name"), kind.id, kind.section or "", f"{kind.id} name")
        for stat in stats:
            self._add(SheetColumn("stat", stat.id), stat.id, stat.title)
            self._add(
                SheetColumn("worked out", stat.id), stat.id + WORKED_OUT, stat.title + WORKED_OUT
            )
        sections = sorted(filter(None, (decls.kinds[id].section for id in borne)))
        for section in sections:
            self._add(SheetColumn("list", section), section)
        self._add(SheetColumn("list", "tags"), "type")
        self._spellings = [name for name, one in self._known.items() if one.sort != "worked out"]
        shown = [field.title for field in written.kinds[kind.id].fields.values() if not field.quiet]
        shown += [stat.title for stat in stats if not stat.quiet]
        # The headings that a designer would use.
        self.offered = list(dict.fromkeys(["name", "like", *shown, "tags", "with", "text"]))
        keywords = [entry for entry in written.entries.values() if entry.kind in borne]
        for declared in (*written.tags.values(), *keywords):
            self._add(SheetColumn("keyword", declared.id), declared.id, declared.title)

    def _add(self, column: SheetColumn, *names: str) -> None:
        for name in filter(None, names):
            self._known.setdefault(plain_name(name) or name.casefold(), column)

    def match(self, heading: str) -> SheetColumn | None:
        """Case, spaces, a plural and a unit in brackets make no difference."""
        if heading.startswith("#"):
            return SheetColumn("ignored")
        unitless = heading if "worked" in heading.lower() else re.sub(r"[(\[].*", "", heading)
        for name in (plain_name(heading) or heading.casefold(), plain_name(unitless)):
            for spelling in (name, name.removesuffix("s"), f"{name}s"):
                if spelling in self._known:
                    return self._known[spelling]
        squeezed = plain_name(unitless).replace("-", "")
        return next(
            (c for name, c in self._known.items() if name.replace("-", "") == squeezed), None
        )

    def mend_for(self, heading: str) -> str:
        """For a heading that matches nothing."""
        typed = set(plain_name(heading).split("-"))
        longer = [name for name in self.offered if typed < set(plain_name(name).split("-"))]
        near = nearest(heading, self.offered) or nearest(heading, self._spellings)
        if longer or near:
            return f"did you mean {listing(longer, 'or') or spaced(near or '')}?"
        return f"the usual columns are {listing(self.offered, most=20)}."

    def score(self, row: list[str]) -> int:
        """How much like the header a row is."""
        found = {self.match(cell) for cell in row if 0 < len(cell) < 100} - {None}
        return sum(2 if column and column.sort != "keyword" else 1 for column in found)
