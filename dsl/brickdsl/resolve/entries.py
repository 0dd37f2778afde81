"""Resolves entries, with the fields, state and holdings that they inherit through `like`."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable

from brickdsl.declarations import Entry, Kind, Origin, Recipe, Ref
from brickdsl.diagnostics import as_id, listing, nearest
from brickdsl.english import with_article
from brickdsl.graphemes import is_one_grapheme
from brickdsl.resolve.context import RawDeclaration
from brickdsl.resolve.entry_state import EntryState
from brickdsl.resolve.inherited_rules import InheritedRules
from brickdsl.resolve.kinds import KindResolver
from brickdsl.resolve.list_edits import members
from brickdsl.resolve.newer_keys import GIVEN, LASTS, PICTURE, SECOND_DOSE
from brickdsl.resolve.recipe_parser import RecipeReader
from brickdsl.resolve.toposort import lineages, toposort
from brickdsl.resolve.typed_values import empty_value, value_of
from brickdsl.schema.file_format import ENTRY, NEWER_ENTRY_KEYS
from brickdsl.schema.records import Record
from brickdsl.source.yaml_nodes import Scalar

_KEYS = ENTRY["properties"]


class EntryResolver:
    def __init__(self, kinds: KindResolver) -> None:
        self.kinds = kinds
        self.context, self.decls = kinds.context, kinds.decls
        self.raw_decls = self.context.of_sort("entry")
        self.state = EntryState(kinds)
        self.inherited_rules = InheritedRules(kinds)

    def read(self) -> None:
        context, decls = self.context, self.decls
        sound: dict[str, tuple[str, ...]] = {}
        for id, lineage in lineages(context, self.raw_decls, "entry").items():
            if self._fits(self.raw_decls[id], lineage, sound):
                sound[id] = lineage
            else:
                context.broken.add(id)
        if context.unseen:
            # An entry that is like one in an unreadable file is left out, and its state with it.
            for id in self.raw_decls.keys() - sound.keys():
                context.broken.update(self.raw_decls[id].body.table("state").values)
        self.state.declare(self.raw_decls[id] for id in sound)
        for id, lineage in sound.items():
            decls.entries[id] = entry = self._entry(self.raw_decls[id], lineage)
            parts = (entry.fields, entry.state, entry.tags, entry.rules, entry.without)
            context.count_copies(sum(map(len, parts)), entry.span)
        if any(self.kinds.tag_state.values()):
            for entry in decls.entries.values():
                tags = self.inherited_rules.with_implied(entry.tags)
                context.count_copies(len(tags), entry.span)
                self.state.follow_tags(entry, (tag for tag in tags if tag not in entry.without))

    def _fits(self, raw: RawDeclaration, lineage: tuple[str, ...], sound: Container[str]) -> bool:
        kind = self.decls.kinds.get(raw.kind)
        if kind is None:
            self.context.find(Ref(raw.kind, raw.span), "kind", self.decls.kinds)
            return False
        if len(lineage) == 1:
            return True
        parent = self.raw_decls[lineage[1]]
        if parent.id in sound and parent.kind not in kind.lineage:
            message = (
                f"{raw.id} is {with_article(raw.kind)}, "
                f"so it cannot be like {parent.id}, which is {with_article(parent.kind)}"
            )
            mend = f"move it to the section {self.decls.kinds[parent.kind].section}"
            self.context.report.error(
                message, raw.body.values["like"].span, mend, code="like-other-kind"
            )
            return False
        return parent.id in sound

    def _entry(self, raw: RawDeclaration, lineage: tuple[str, ...]) -> Entry:
        body, kind = raw.body, self.decls.kinds[raw.kind]
        heading = self.context.heading(raw.id, raw.span, body)
        entry = Entry(**heading, kind=kind.id, lineage=lineage)
        parent = self.decls.entries[lineage[1]] if len(lineage) > 1 else None
        if parent:
            entry.symbol, entry.source = parent.symbol, entry.source or parent.source
        self._fields(entry, body, kind, parent)
        entry.state = self.state.starting(raw, parent.state if parent else {})
        self.inherited_rules.fill(entry, body, parent)
        if symbol := body.ref("symbol"):
            entry.symbol = symbol.id
            if not is_one_grapheme(symbol.id):
                self.context.report.error(
                    "a symbol is one character", symbol.span, "choose one", code="bad-symbol"
                )
        return entry

    def _fields(self, entry: Entry, body: Record, kind: Kind, parent: Entry | None) -> None:
        unknown = [key for key in body.values if key not in _KEYS and key not in kind.fields]
        unknown = [key for key in unknown if key not in (GIVEN, LASTS, SECOND_DOSE, PICTURE)]
        misspelt = {self._unknown_field(body, key, kind) for key in unknown}
        defaults = self.kinds.origins[kind.id]
        missing = []
        for name, field in kind.fields.items():
            value, origin = field.default, defaults.get(name)
            inherited = parent.origins.get(name) if parent else None
            if parent and inherited and inherited.owner in parent.lineage:
                value, origin = parent.fields[name], inherited
            if name not in _KEYS and (node := body.values.get(name)) is not None:
                value = value_of(self.context, node, field, value)
                origin = Origin(entry.id, self.context.layer(node.span), node.span)
            if origin:
                entry.origins[name] = origin
            elif name not in misspelt and field.type.base != "unknown":
                missing.append(name)
            entry.fields[name] = empty_value(field.type) if value is None else value
        # A field that the parent lacks too has already been reported, on the parent.
        missing = [name for name in missing if not (parent and name in parent.fields)]
        if missing and not body.faulty:
            self._missing(entry, kind, missing)

    def _missing(self, entry: Entry, kind: Kind, names: list[str]) -> None:
        added = [n for n in names if not self.context.knows_of(entry.span, kind.fields[n].span)]
        for name in added:
            # One message for the fork, not one for each entry that it inherits.
            message = f"{name} needs a default, since inherited entries do not give it"
            mend = "write it as {type: ..., default: ...}"
            self.context.report.error(message, kind.fields[name].span, mend, code="missing-default")
        if not added:
            message = f"{entry.id} has no {listing(names, 'or')}, which every {kind.id} needs"
            mend = f"add {names[0]}: under it, or make it like another {kind.id}"
            self.context.report.error(message, entry.span, mend, code="missing-field")

    def _unknown_field(self, body: Record, key: str, kind: Kind) -> str | None:
        if key in self.context.unseen:
            return None
        if key in kind.state:
            mend = f"write state: {{{key}: ...}}"
            self.context.report.error(
                f"{key} is state, not a field", body.keys[key], mend, code="state-given-as-field"
            )
            return None
        if (raw := self.context.by_id.get(key)) and raw.sort == "stat":
            message = f"{key} is a stat, which is worked out and not given"
            mend = f"give it a plain number; or under rules:, write a line like knack: {key} += 1"
            if raw.body.text("plain-number") == "never":
                names = dict.fromkeys(re.findall(r"[a-z][\w-]*", raw.body.text("base")))
                inputs = [n for n in names if (s := self.context.by_id.get(n)) and s.sort == "stat"]
                mend = (
                    "change what it is worked out from"
                    + f", such as {listing(inputs, 'or')}" * bool(inputs)
                )
            self.context.report.error(message, body.keys[key], mend, code="stat-given-as-field")
            return None
        known = [*kind.fields, *_KEYS, *NEWER_ENTRY_KEYS]
        node = body.values[key]
        borne = (one for one in self.decls.kinds.values() if kind.id in one.bearer and one.section)
        section = next((one.section for one in borne if key in (one.id, one.section)), None)
        is_number = isinstance(node, Scalar) and node.text.isdigit()
        if section and not is_number:
            name = as_id(node.text) if isinstance(node, Scalar) else "NAME"
            mend = (
                f"for a thing that it holds, write with: [{name}], and declare that under"
                f" {section}: at the left margin; for what it has by nature, give it numbers and"
                " rules of its own"
            )
            message = f"{with_article(kind.id)} has no key called {key}"
            self.context.report.error(message, body.keys[key], mend, code="unknown-key")
            return None
        if isinstance(node, Scalar) and is_number and not nearest(key, known):
            mend = (
                f"to limit an ability or a trigger, write uses: {node.text} under it; for a number"
                f" of your own that changes in play, write state: {{{key}: {node.text}}}"
            )
            message = f"{with_article(kind.id)} has no key called {key}"
            self.context.report.error(message, body.keys[key], mend, code="unknown-key")
            return None
        return self.context.decoder.unknown_key(body, key, with_article(kind.id), known)

    def read_holdings(self, recipes: RecipeReader) -> None:
        """Recipes may name any entry, so `with` is read after all of them."""
        entries = self.decls.entries
        written: dict[str, list[Scalar]] = {}
        links: dict[str, list[Ref]] = {}
        for id, entry in entries.items():
            inherited = written[entry.lineage[1]] if len(entry.lineage) > 1 else []
            written[id] = members(
                self.context, self.raw_decls[id].body.values.get("with"), inherited
            )
            if written[id]:
                entry.holding = recipes.all(written[id])
                links[id] = list(_mentions(entry.holding))
                self.context.count_copies(len(links[id]), entry.span)
        for id in toposort(self.context, dict(sorted(links.items())), "starts with")[1]:
            entries[id].holding = ()


def _mentions(recipes: Iterable[Recipe]) -> Iterable[Ref]:
    return (Ref(part.entry, part.span) for recipe in recipes for part in recipe.walk())
