"""What an entry has, in the terms of a sheet's columns."""

from __future__ import annotations

import re
from typing import Any

from brickdsl.declarations import Entry, Kind
from brickdsl.diagnostics import RulesError, as_id
from brickdsl.source.yaml_nodes import Mapping
from brickrules._authoring.declarations_to_yaml import recipe_text
from brickrules._authoring.yaml_edit import plain_data
from brickrules._queries.stat_block import stat_block_for
from brickrules._ruleset.load import Ruleset, bundle_at, declarations_of
from brickrules._ruleset.requests import find_id, read_one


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
        try:
            block = stat_block_for(self.ruleset, read_one(entry.id, self.decls))
        except RulesError:
            return {}
        return {one.stat.id: one.value for one in block.stats}
