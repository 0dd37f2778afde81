"""The `show` and `list` queries: one recipe or id, or the contents of a ruleset."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from brickdsl.declarations import Declaration, Declarations, Entry
from brickdsl.diagnostics import as_id
from brickdsl.source import Builtin
from brickrules._queries.id_reference import Reference, declarations, reference_for, summary_json
from brickrules._queries.overrides import Overrides, read_overrides
from brickrules._queries.stat_block import StatBlock, stat_block_for
from brickrules._ruleset.load import Ruleset, Target, builtin_rulesets, declarations_of, load
from brickrules._ruleset.requests import find_id, read_one, several


@dataclass(frozen=True)
class Description:
    """`stats` has a thing's stats as they are in JSON, and is empty for anything else."""

    stats: dict[str, Any]
    _found: StatBlock | Reference = field(repr=False)
    _ruleset: Ruleset = field(repr=False)
    _overrides: Overrides = field(default=Overrides(), repr=False)

    def to_json(self) -> dict[str, Any]:
        return {"ruleset": self._ruleset.name, **self._found.to_json(), **self._overrides.to_json()}


def show(
    ruleset: Target,
    subject: str,
    *,
    given: str | Sequence[str] = (),
    settings: Mapping[str, object] = {},
) -> Description:
    """Describes a recipe, or anything that has an id. In `given`, the thing is `self`."""
    rules = load(ruleset)
    decls, overrides = declarations_of(rules), read_overrides(rules, settings, several(given))
    if not re.search(r"[+=(]|^\s*\d+\s", subject):
        known = declarations(decls)
        titled = (name for name, entry in decls.entries.items() if entry.title == subject)
        name = as_id(subject) if as_id(subject) in known else next(titled, subject)
        declared = known[find_id(name, known, "entry, rule, stat or action", decls)]
        if not isinstance(declared, Entry):
            return Description(
                {}, reference_for(rules._program.checked, declared), rules, overrides
            )
        subject = declared.id
    recipe = read_one(subject, decls)
    stat_block = stat_block_for(rules, recipe, overrides.settings, overrides.given)
    return Description(stat_block.to_json()["stats"], stat_block, rules, overrides)


@dataclass(frozen=True)
class BuiltinListing:
    rulesets: list[Builtin]

    def to_json(self) -> dict[str, Any]:
        keys = ("name", "title", "text", "aliases", "extends")
        return {"rulesets": [{key: getattr(one, key) for key in keys} for one in self.rulesets]}


@dataclass(frozen=True)
class Contents:
    """`in_full` is for one section, asked for by name."""

    ruleset: Ruleset
    sections: dict[str, Sequence[Declaration]]
    in_full: bool

    def to_json(self) -> dict[str, Any]:
        listed = {name: list(map(summary_json, found)) for name, found in self.sections.items()}
        return {"ruleset": self.ruleset.name, "sections": listed}


def built_in() -> BuiltinListing:
    return BuiltinListing(builtin_rulesets().listing())


def contents_of(ruleset: Target, section: str | None = None) -> Contents:
    rules = load(ruleset)
    sections = sections_of(declarations_of(rules))
    if section is None:
        return Contents(rules, {name: found for name, found in sections.items() if found}, False)
    name = find_id(section, sections, "section", declarations_of(rules))
    return Contents(rules, {name: sections[name]}, True)


def entries_by_section(decls: Declarations) -> dict[str, list[Entry]]:
    sections: dict[str, list[Entry]] = {k.section: [] for k in decls.kinds.values() if k.section}
    for entry in decls.entries.values():
        sections.setdefault(decls.kinds[entry.kind].section or entry.kind, []).append(entry)
    return sections


def sections_of(decls: Declarations) -> dict[str, Sequence[Declaration]]:
    decls = decls.as_written
    sections: dict[str, Sequence[Declaration]] = {**entries_by_section(decls)}
    fixed = ("settings", "kinds", "tags", "stats", "actions", "rules", "contests")
    for name in (
        *fixed,
        *["dice"] * bool(decls.dice),
        *["tables"] * bool(decls.tables),
        "armies",
        "scenarios",
        "examples",
    ):
        sections[name] = list(getattr(decls, name).values())
    return sections
