"""Finds the recipes and examples that a fork's changes can affect, so `diff` skips the rest."""

from __future__ import annotations

import re
from collections import defaultdict

from brickdsl.checked import Checked
from brickdsl.declarations import GAME, SIDE, Example, Recipe
from brickrules._authoring.ruleset_changes import Change

_ONLY_PRINTED = frozenset({"title", "text", "source", "symbol", "quiet", "boxes", "roster"})


class ChangeImpact:
    """A change to an entry, or to a rule that things carry, matters only where one is in play."""

    def __init__(self, before: Checked, after: Checked, changes: list[Change]) -> None:
        self._both = before, after
        # Things that are made in play, such as the sides, could turn up in any matchup.
        self.made = {GAME, SIDE}
        self._readers: defaultdict[str, set[str]] = defaultdict(set)
        for inside, summary in (*before.summaries(), *after.summaries()):
            self.made |= summary.names("creates")
            for setting in summary.names("setting"):
                self._readers[setting].add(inside)
        carriers = {name for change in changes for name in self._carriers(change)}
        # The entries, tags and kinds whose things are affected.
        self.subjects = {name for name in carriers if name}
        # What only the new rules make comes through a change, which has carriers of its own.
        always = {GAME, SIDE}.union(
            *(summary.names("creates") for _, summary in before.summaries())
        )
        self.is_everywhere = None in carriers or bool(self.subjects & self._traits_of(always))
        self._changed = {change.id.partition(".")[0] for change in changes}
        # An example picks options by their labels, which are made from titles.
        self._is_retitled = any(d.what == "title" for change in changes for d in change.details)

    def _carriers(self, change: Change) -> list[str | None]:
        """The entries, tags or kinds that the change affects. None means that it affects all."""
        whats = {detail.what for detail in change.details}
        is_printed = change.how == "changed" and whats <= _ONLY_PRINTED
        if is_printed or change.sort in ("example", "army", "scenario"):
            return []
        if change.sort == "setting":
            return [owner for id in self._readers[change.id] for owner in self._owners(id)]
        if change.sort == "rule":
            return self._owners(change.id)
        if change.sort == "tag" or any(change.id in c.decls.entries for c in self._both):
            return [change.id]
        # Something new that no menu offers can be reached only through another change.
        return (
            []
            if change.how == "added" and "offered" not in whats and change.sort != "contest"
            else [None]
        )

    def _owners(self, id: str) -> list[str | None]:
        return [c.decls.rules[id].owner for c in self._both if id in c.decls.rules] or [None]

    def has(self, recipe: Recipe) -> bool:
        return not self.subjects.isdisjoint(self.traits_in(recipe))

    def may_upset(self, example: Example) -> bool:
        """False if nothing that the example names or puts in play has changed."""
        if self.is_everywhere or self._is_retitled or example.scenario:
            return True
        markers = example.map.key.values() if example.map else ()
        recipes = [*example.cast.values(), *example.objectives, *(one.recipe for one in markers)]
        codes = filter(None, (example.given, example.do, *example.then))
        named = {word for code in codes for word in re.findall(r"[\w-]+", code.text)}
        named.update(ref.id.partition(".")[0] for ref in (*example.applies, *example.refused))
        named.update([example.id], example.settings, *map(self.traits_in, filter(None, recipes)))
        return not self._traits_of(named).isdisjoint(self.subjects | self._changed)

    def traits_in(self, recipe: Recipe) -> set[str]:
        """Every entry, tag and kind that it, or anything that it holds, may be."""
        return self._traits_of({recipe.entry}).union(*map(self.traits_in, recipe.parts))

    def _traits_of(self, names: set[str]) -> set[str]:
        found = set(names)
        for checked in self._both:
            for name in names & checked.traits.keys():
                found |= {*checked.traits[name].sure, *checked.traits[name].conditional}
                if entry := checked.decls.entries.get(name):
                    found.update(*map(self.traits_in, entry.holding))
        return found
