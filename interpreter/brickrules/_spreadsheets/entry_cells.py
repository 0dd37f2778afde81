"""What an entry has, in the terms of a sheet's columns."""

from __future__ import annotations

import re
from typing import Any

from brickdsl.declarations import Entry, Kind, Stat
from brickdsl.diagnostics import RulesError, as_id
from brickdsl.source.yaml_nodes import Mapping
from brickrules._authoring.declarations_to_yaml import recipe_text
from brickrules._authoring.yaml_edit import plain_data
from brickrules._queries.plain_numbers import inputs_of
from brickrules._queries.stat_block import StatBlock, stat_block_for
from brickrules._ruleset.load import Ruleset, bundle_at, declarations_of
from brickrules._ruleset.requests import find_id, read_one
from brickrules._spreadsheets.sheet_columns import stats_for
from brickrules._trace.events import RuleEvent, StatEvent


class EntryCells:
    def __init__(self, ruleset: Ruleset, section: str) -> None:
        self.ruleset, self.decls = ruleset, declarations_of(ruleset)
        kinds = {kind.section: kind for kind in self.decls.kinds.values() if kind.section}
        by_id = {kind.id: name for name, kind in kinds.items()}
        wanted = by_id.get(as_id(section), section) if as_id(section) not in kinds else section
        self.section = find_id(wanted, kinds, "section of entries", self.decls)
        self.kind: Kind = kinds[self.section]
        entries = self.decls.as_written.entries.values()
        self.entries = {entry.id: entry for entry in entries if entry.kind == self.kind.id}
        self.stats = {stat.id: stat for stat in stats_for(self.decls, self.kind)}
        self.shown_stats = [stat for stat in self.stats.values() if not stat.quiet]
        self._latest: tuple[Entry, StatBlock | None] | None = None
        # Each entry's keys as they are written, with later patches over earlier ones.
        self._written: dict[str, dict[str, Any]] = {}
        for file in (file for part in bundle_at(ruleset).parts for file in part.files):
            tops = [top for top in file.tree().documents if isinstance(top, Mapping)]
            tables = [top.values.get(key) for key in (self.section, "change") for top in tops]
            changes = [table for table in tables[len(tops) :] if isinstance(table, Mapping)]
            for table in (*tables, *(change.values.get(self.section) for change in changes)):
                for id, body in table.values.items() if isinstance(table, Mapping) else ():
                    if id in self.entries and isinstance(keys := plain_data(body), dict):
                        self._written.setdefault(id, {}).update(keys)

    def parent(self, entry: Entry) -> Entry | None:
        return self.decls.entries.get(entry.like)

    def own_tags(self, entry: Entry) -> list[str]:
        """Those that it does not inherit, each with any values that it is given."""
        parent, written = self.parent(entry), str(self._written.get(entry.id, {}).get("tags"))
        valued = {
            as_id(name): f"{as_id(name)}{values}"
            for name, values in re.findall(r"(\w[\w -]*)(\(.*?\))", written)
        }
        own = [tag for tag in entry.tags if tag in valued or not (parent and tag in parent.tags)]
        return [valued.get(tag, tag) for tag in own if tag in self.decls.as_written.tags]

    def holding(self, entry: Entry | None) -> list[str]:
        return [part.text or recipe_text(part) for part in entry.holding] if entry else []

    def plain_number(self, entry: Entry, stat: str) -> str:
        return str(self._written.get(entry.id, {}).get(stat) or "")

    def worked_out(self, entry: Entry) -> dict[str, Any]:
        """The stats of its card. An entry that cannot be built by itself has none."""
        block = self._block(entry)
        return {one.stat.id: one.value for one in block.stats} if block else {}

    def stat_event(self, entry: Entry, stat: str) -> StatEvent | None:
        """How one of its stats comes about, even a quiet one."""
        if stat not in self.stats or not (block := self._block(entry)):
            return None
        try:
            with block.world.recorder.aside() as events, block.world.running(undo=False):
                block.world.linker.call(stat, (block.thing,), traced=True)
        except RulesError:
            return None
        return next((event for event in events if isinstance(event, StatEvent)), None)

    def input_for(self, stat: str) -> Stat | None:
        """For a stat that takes no plain number: the first that it is made from, and that does."""
        inputs = inputs_of(self.stats[stat], self.decls)
        return next((one for one in inputs if one.id in self.stats and one.plain != "never"), None)

    def _block(self, entry: Entry) -> StatBlock | None:
        if not (self._latest and self._latest[0] is entry):
            try:
                self._latest = entry, stat_block_for(self.ruleset, read_one(entry.id, self.decls))
            except RulesError:
                self._latest = entry, None
        return self._latest[1]


def modifiers_of(event: StatEvent) -> list[RuleEvent]:
    """The rules that made a difference to it."""
    rules = (one for one in event.children if isinstance(one, RuleEvent) and one.applied)
    return [
        one
        for one in rules
        if one.hook.amount
        and (one.value != 0 if one.hook.form in ("+=", "-=") else True)
        and (one.value == event.value if one.hook.form in ("at least", "at most") else True)
    ]


def overrides_of(event: StatEvent) -> list[RuleEvent]:
    """The rules, other than plain numbers, that set or limit it, whatever its base."""
    return [
        one
        for one in modifiers_of(event)
        if one.hook.form in ("=", "at least", "at most")
        and one.hook.rule.id.partition(".")[2] != event.stat.id
    ]
