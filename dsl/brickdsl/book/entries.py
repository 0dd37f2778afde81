"""Entries, each with what `like` gives it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from brickdsl import limits
from brickdsl.book.circles import in_order, lineages
from brickdsl.book.desk import Draft
from brickdsl.book.kinds import Kinds, find_tags
from brickdsl.book.lists import additive, members, refs, spelling, unwind
from brickdsl.book.names import check_name
from brickdsl.book.recipes import Recipes
from brickdsl.book.values import empty_value, value_of
from brickdsl.diagnostics import as_id, listing, nearest, refusal
from brickdsl.files.nodes import Scalar
from brickdsl.model import Entry, Kind, Origin, Recipe, Ref
from brickdsl.schema.format import ENTRY
from brickdsl.schema.shapes import Record
from brickdsl.types import with_article

_KEYS = ENTRY["properties"]


class Entries:
    def __init__(self, kinds: Kinds) -> None:
        self.kinds = kinds
        self.desk, self.book = kinds.desk, kinds.book
        self.drafts = self.desk.of_sort("entry")
        self._rules: dict[str, dict[str, str]] = {}
        self._tags: dict[str, list[Scalar]] = {}
        self._implied: dict[tuple[str, ...], list[str]] = {}
        self._added_state: set[str] = set()
        self._size = 0

    def read(self) -> None:
        desk, book = self.desk, self.book
        sound: dict[str, tuple[str, ...]] = {}
        for id, lineage in lineages(desk, self.drafts, "entry").items():
            if self._fits(self.drafts[id], lineage, sound):
                sound[id] = lineage
            else:
                desk.broken.add(id)
        for id in sound:
            self._declare_state(self.drafts[id])
        for id, lineage in sound.items():
            book.entries[id] = entry = self._entry(self.drafts[id], lineage)
            self._count(entry)
        if any(self.kinds.tag_state.values()):
            for entry in book.entries.values():
                self._start_tag_state(entry)

    def _fits(
        self, draft: Draft, lineage: tuple[str, ...], sound: dict[str, tuple[str, ...]]
    ) -> bool:
        kind = self.book.kinds.get(draft.kind)
        if kind is None:
            self.desk.find(Ref(draft.kind, draft.span), "kind", self.book.kinds)
            return False
        if len(lineage) == 1:
            return True
        parent = self.drafts[lineage[1]]
        if parent.id in sound and parent.kind not in kind.lineage:
            message = (
                f"{draft.id} is {with_article(draft.kind)}, "
                f"so it cannot be like {parent.id}, which is {with_article(parent.kind)}"
            )
            mend = f"move it to the section {self.book.kinds[parent.kind].section}"
            self.desk.report.error(message, draft.body.values["like"].span, mend)
            return False
        return parent.id in sound

    def _count(self, entry: Entry) -> None:
        self._size += sum(
            map(len, (entry.fields, entry.state, entry.tags, entry.rules, entry.without))
        )
        if self._size > limits.YAML_NODES:
            message = f"with all that they inherit, the entries pass the limit of {limits.YAML_NODES:,} values"
            raise refusal(message, entry.span)

    def _declare_state(self, draft: Draft) -> None:
        """State that its kind lacks is added to the kind, and starts empty for other entries."""
        kind, table = self.book.kinds[draft.kind], draft.body.table("state")
        for name, body in table.records():
            span = table.keys[name]
            if name in kind.state and body.values.keys() <= {"default"}:
                continue
            if not check_name(name, span, "state", self.desk.report):
                continue
            if name in kind.fields:
                mend = f"write it directly under {draft.id}, not under state"
                self.desk.report.error(f"{name} is a field, not state", span, mend)
                continue
            if name not in kind.state and body.values.keys() <= {"default"}:
                self._warn_of_slip(kind, Ref(name, span))
            state = self.kinds.attributes.declare(name, span, body, kind.state.get(name))
            state = replace(state, default=empty_value(state.type))
            for relative in sorted(self.kinds.attributes.families[kind.id]):
                self.kinds.add_state(self.book.kinds[relative], state)

    def _warn_of_slip(self, kind: Kind, name: Ref) -> None:
        declared = self.kinds.drafts[kind.id].body.table("state").values
        match = nearest(name.id, declared)
        if match and abs(len(match) - len(name.id)) < 2 and match[0] == name.id[0]:
            message = f"{name.id} is new state, but {with_article(kind.id)} already has {match}"
            mend = f"did you mean {match}? If not, declare it as {name.id}: {{type: ..., default: ...}}"
            self.desk.report.warning(message, name.span, mend)

    def _entry(self, draft: Draft, lineage: tuple[str, ...]) -> Entry:
        body, kind = draft.body, self.book.kinds[draft.kind]
        entry = Entry(
            **self.desk.heading(draft.id, draft.span, body), kind=kind.id, lineage=lineage
        )
        parent = self.book.entries[lineage[1]] if len(lineage) > 1 else None
        if parent:
            entry.state, entry.symbol = dict(parent.state), parent.symbol
            entry.source = entry.source or parent.source
        self._fields(entry, body, kind, parent)
        self._state(entry, body.table("state"), kind)
        self._tags_and_rules(entry, body, parent)
        if symbol := body.ref("symbol"):
            entry.symbol = symbol.id
            if len(symbol.id) != 1:
                self.desk.report.error("a symbol is one character", symbol.span, "choose one")
        return entry

    def _fields(self, entry: Entry, body: Record, kind: Kind, parent: Entry | None) -> None:
        desk = self.desk
        meant = set()
        for key in body.values:
            if key not in _KEYS and key not in kind.fields:
                meant.add(self._unknown_field(body, key, kind))
        defaults = self.kinds.origins[kind.id]
        missing = []
        for name, field in kind.fields.items():
            value, origin = field.default, defaults.get(name)
            if parent and name in parent.origins and parent.origins[name].owner in parent.lineage:
                value, origin = parent.fields[name], parent.origins[name]
            if name not in _KEYS and (node := body.values.get(name)) is not None:
                value = value_of(desk, node, field, value)
                origin = Origin(entry.id, desk.layer(node.span), node.span)
            if origin:
                entry.origins[name] = origin
            elif (
                name not in meant
                and field.type.base != "unknown"
                and not (parent and name in parent.fields)
            ):
                missing.append(name)
            entry.fields[name] = empty_value(field.type) if value is None else value
        if missing and not body.faulty:
            message = f"{entry.id} has no {listing(missing, 'or')}, which every {kind.id} needs"
            mend = f"add {missing[0]}: under it, or make it like another {kind.id}"
            field_span = kind.fields[missing[0]].span
            if not desk.knows_of(entry.span, field_span):
                # One message for the fork, not one for each entry that it inherits.
                message = f"{missing[0]} needs a default, since inherited entries do not give it"
                desk.report.error(message, field_span, "write it as {type: ..., default: ...}")
            else:
                desk.report.error(message, entry.span, mend)

    def _unknown_field(self, body: Record, key: str, kind: Kind) -> str | None:
        if key in kind.state:
            mend = f"write state: {{{key}: ...}}"
            self.desk.report.error(f"{key} is state, not a field", body.keys[key], mend)
            return None
        return self.desk.conformer.unknown_key(
            body, key, with_article(kind.id), [*kind.fields, *_KEYS]
        )

    def _state(self, entry: Entry, table: Record, kind: Kind) -> None:
        for name, body in table.records():
            node, state = body.values.get("default"), kind.state.get(name)
            if state is None:
                continue
            if (
                node is None
                and not body.values
                and not body.faulty
                and state.span != table.keys[name]
            ):
                self.desk.report.error(
                    f"{name} needs a value", table.keys[name], f"write {state.type}"
                )
            declares = state.span == table.keys[name] or state.type.base != "text"
            if node is not None and not (
                declares and self.kinds.attributes.names_a_type(node) and not state.type.choices
            ):
                entry.state[name] = value_of(
                    self.desk, node, state, entry.state.get(name, state.default)
                )
        entry.state = dict(sorted(entry.state.items()))

    def _tags_and_rules(self, entry: Entry, body: Record, parent: Entry | None) -> None:
        desk = self.desk
        inherited = self._tags[parent.id] if parent else []
        named = additive(desk, body.values.get("tags"), inherited)
        found = find_tags(desk, tuple(Ref(tag.text, tag.span) for tag in named), self.book.tags)
        tags = {ref.id: ref.span for ref in found}
        rules = dict(self._rules[parent.id]) if parent else {}
        without = set(parent.without - tags.keys()) if parent else set()
        for edit in unwind(body.values.get("tags"))[1]:
            dropped = {spelling(tag) for tag in edit.remove if isinstance(tag, Scalar)}
            without |= (dropped & self.book.tags.keys()) - tags.keys()
        for ref in refs(desk, body.values.get("without")):
            without.update(self._dropped(entry, ref, tags, rules.values()))
        rules = {name: id for name, id in rules.items() if id not in without}
        self._rules[entry.id] = rules | self.kinds.owned[entry.id]
        self._tags[entry.id] = [Scalar(span, id) for id, span in tags.items() if id not in without]
        entry.tags = tuple(sorted(tags.keys() - without))
        entry.rules = tuple(sorted(self._rules[entry.id].values()))
        entry.without = frozenset(without)

    def _dropped(
        self, entry: Entry, ref: Ref, tags: Iterable[str], inherited: Iterable[str]
    ) -> list[str]:
        """The full ids that one member of `without` means."""
        desk, book, id = self.desk, self.book, as_id(ref.id)
        if id in book.tags or (id in book.rules and book.rules[id].owner not in (None, entry.id)):
            return [id]
        rules = [*inherited, *book.kinds[entry.kind].rules]
        implied = self._with_implied(tuple(tags))
        rules += [rule for tag in implied for rule in book.tags[tag].rules]
        owner, _, name = id.rpartition(".")
        if (not owner or owner in entry.lineage) and (
            found := [rule for rule in rules if rule.endswith(f".{name}")]
        ):
            return found
        owners = [*entry.lineage, *book.kinds[entry.kind].lineage, *implied]
        meant = [id, *(f"{owner}.{id}" for owner in owners)]
        if not any(desk.is_broken(other) or desk.removal(other) for other in meant):
            known = [*implied, *(rule if owner else rule.partition(".")[2] for rule in rules)]
            message = f"{entry.id} inherits no rule or tag called {ref.id}"
            own = [rule.partition(".")[2] for rule in self.kinds.owned[entry.id].values()]
            mend = (
                f"to take out its own rule, remove {entry.id}.{name}"
                if name in own
                else desk.suggest(id, known + own)
            )
            desk.report.error(
                message,
                ref.span,
                mend,
                *(
                    [(f"{entry.id} is declared here", entry.span)]
                    if desk.builds_on(ref.span, entry.span)
                    else []
                ),
            )
        return []

    def _with_implied(self, tags: tuple[str, ...]) -> list[str]:
        if tags not in self._implied:
            found, seen = list(tags), set(tags)
            for tag in found:
                found += [more for more in self.book.tags[tag].tags if more not in seen]
                seen.update(self.book.tags[tag].tags)
            self._implied[tags] = found
        return self._implied[tags]

    def _start_tag_state(self, entry: Entry) -> None:
        """Where a tag starts some state otherwise than the kind does, its entries follow the tag."""
        kind = self.book.kinds[entry.kind]
        for tag in self._with_implied(entry.tags):
            for name, state in self.kinds.tag_state[tag].items():
                usual = kind.state.get(name, state)
                if tag not in entry.without and usual.default != state.default:
                    entry.state.setdefault(name, state.default)

    def read_holdings(self, recipes: Recipes) -> None:
        """Recipes may name any entry, so `with` is read after all of them."""
        written: dict[str, list[Scalar]] = {}
        for id, entry in self.book.entries.items():
            inherited = written[entry.lineage[1]] if len(entry.lineage) > 1 else []
            node = self.drafts[id].body.values.get("with")
            if node is None and inherited:
                written[id], entry.holding = inherited, self.book.entries[entry.lineage[1]].holding
            else:
                written[id] = members(self.desk, node, inherited)
                entry.holding = recipes.all(written[id])
        links = {
            id: list(_mentions(entry.holding))
            for id, entry in sorted(self.book.entries.items())
            if entry.holding
        }
        for id in in_order(self.desk, links, "starts with")[1]:
            self.book.entries[id].holding = ()


def _mentions(recipes: Iterable[Recipe]) -> Iterable[Ref]:
    for recipe in recipes:
        yield Ref(recipe.entry, recipe.span)
        yield from _mentions(recipe.parts)
