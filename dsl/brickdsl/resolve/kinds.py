"""Resolves kinds and tags, with the fields, state and rules that they inherit."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace

from brickdsl.declarations import GAME, SIDE, Attribute, Declarations, Kind, Origin, Ref, Tag
from brickdsl.diagnostics import Span
from brickdsl.english import with_article
from brickdsl.resolve.attributes import AttributeResolver, same_sort
from brickdsl.resolve.context import RawDeclaration, ResolveContext
from brickdsl.resolve.list_edits import additive, members, refs
from brickdsl.resolve.scenario_kinds import read_victory
from brickdsl.resolve.toposort import lineages, toposort
from brickdsl.resolve.valid_names import check_name
from brickdsl.schema.records import Record
from brickdsl.source.yaml_nodes import Scalar
from brickdsl.types import NUMBER, UNKNOWN


class KindResolver:
    def __init__(
        self,
        context: ResolveContext,
        decls: Declarations,
        owned: dict[str, dict[str, str]],
        start: Span,
    ) -> None:
        self.context, self.decls, self.owned = context, decls, owned
        self.raw_decls = context.of_sort("kind") | self._built_in(start)
        self.lineages = lineages(context, self.raw_decls, "kind")
        self.attributes = AttributeResolver(context, self.lineages)
        # For each kind, where its fields' defaults were written.
        self.origins: dict[str, dict[str, Origin]] = {}
        # For each tag, the starting state that it gives.
        self.tag_state: dict[str, dict[str, Attribute]] = {}
        self._actions = context.of_sort("action")
        self._lists: dict[tuple[str, str], list[Scalar]] = {}
        self._rules: dict[str, dict[str, str]] = {}

    def _built_in(self, start: Span) -> dict[str, RawDeclaration]:
        game, side = self.context.game, self.context.by_id.get(SIDE)
        span = game.span if game else start
        body = Record(span)
        if game:
            body.put("state", span, game.table("state"))
        raw_decls = {GAME: RawDeclaration("kind", GAME, span, body)}
        if game and not side:
            raw_decls[SIDE] = RawDeclaration("kind", SIDE, span, Record(span))
        elif game and side and side.sort != "kind":
            message = f"side stands for a player, so it cannot name {with_article(side.noun)}"
            self.context.report.error(
                message, side.span, "choose another name", code="reserved-name"
            )
        return raw_decls

    def read(self) -> None:
        kinds = self.decls.kinds
        borne: dict[str, list[str]] = {}
        for id, lineage in self.lineages.items():
            kinds[id] = kind = self._kind(self.raw_decls[id], lineage)
            parts = (kind.fields, kind.state, kind.rules, kind.holds, kind.bearer)
            self.context.count_copies(sum(map(len, parts)), kind.span)
            for bearer in kind.bearer:
                borne.setdefault(bearer, []).append(id)
        for bearer, ids in borne.items():
            kinds[bearer].holds = kinds[bearer].holds.union(ids)
        for scenario, id in self.context.scenario_kinds.items():
            kinds[id].scenario = scenario
        self._check_sections()
        self._add_round(kinds[GAME])
        self._tags()

    def _kind(self, raw: RawDeclaration, lineage: tuple[str, ...]) -> Kind:
        context, body, id = self.context, raw.body, raw.id
        kind = Kind(**context.heading(id, raw.span, body), lineage=lineage)
        parent = self.decls.kinds[lineage[1]] if len(lineage) > 1 else replace(kind, id="")
        kind.section = body.text("section") or None
        kind.fields = self._attributes(body.table("fields"), parent.fields, "field")
        kind.state = self._attributes(body.table("state"), parent.state, "state")
        for name in sorted(kind.fields.keys() & kind.state.keys()):
            self.clash(kind.state.pop(name), kind)
        self.origins[id] = dict(self.origins.get(parent.id, {}))
        for name, field in body.table("fields").records():
            if default := field.values.get("default"):
                self.origins[id][name] = Origin(id, context.layer(default.span), default.span)
        inherited = self._rules.get(parent.id, {}).items()
        kept = {name: rule for name, rule in inherited if f"{id}.{name}" not in context.removed}
        self._rules[id] = kept | self.owned.get(id, {})
        kind.rules = tuple(sorted(self._rules[id].values()))
        kind.holds = self._family(raw, parent.id, "holds")
        kind.bearer = self._family(raw, parent.id, "bearer")
        kind.live = body.code("live") or parent.live
        kind.status = body.code("status") or parent.status
        kind.down = body.code("down") or parent.down
        kind.price = body.code("price") or parent.price
        kind.victory = parent.victory | read_victory(context, body.table("victory"))
        kind.equip = self._action(body.ref("equip")) or parent.equip
        kind.check = self._action(body.ref("check")) or parent.check
        return kind

    def _attributes(
        self, table: Record, inherited: dict[str, Attribute], noun: str
    ) -> dict[str, Attribute]:
        found = dict(inherited)
        for name, body in table.values.items():
            span, old = table.keys[name], inherited.get(name)
            if not check_name(name, span, noun, self.context.report) or not isinstance(
                body, Record
            ):
                found[name] = Attribute(
                    **self.context.heading(name, span, Record(span)), type=UNKNOWN
                )
                continue
            found[name] = self.attributes.declare(name, span, body, old)
            if old:
                self.agree(found[name], old)
        return dict(sorted(found.items()))

    def agree(self, new: Attribute, old: Attribute) -> bool:
        if same_sort(new.type, old.type):
            return True
        message = f"{new.id} is {new.type} here, but {old.type} elsewhere"
        mend = "give both the same type, or rename one"
        self.context.report.error(
            message,
            new.span,
            mend,
            ("it is also declared here", old.span),
            code="conflicting-types",
        )
        return False

    def clash(self, state: Attribute, kind: Kind) -> None:
        message = f"{state.id} is a field of {with_article(kind.id)}, so it cannot be state too"
        field = ("the field is here", kind.fields[state.id].span)
        self.context.report.error(
            message, state.span, "rename one of them", field, code="field-and-state"
        )

    def _family(self, raw: RawDeclaration, parent: str, key: str) -> frozenset[str]:
        context, families = self.context, self.attributes.families
        inherited = self._lists.get((parent, key), [])
        node = raw.body.values.get(key)
        if key == "holds":
            named = additive(context, node, inherited)
        else:
            named = members(context, node, inherited)
        self._lists[raw.id, key] = named
        wanted = [Ref(name.text, name.span) for name in named]
        found = [
            context.find(ref, "kind", families)
            for ref in wanted
            if not context.is_removed_later(ref)
        ]
        return frozenset().union(*(families[id] for id in found if id))

    def _action(self, ref: Ref | None) -> Ref | None:
        found = ref and self.context.find(ref, "action", self._actions)
        return Ref(found, ref.span) if ref and found else None

    def _check_sections(self) -> None:
        taken: dict[str, Ref] = {}
        for id, raw in self.context.by_id.items():
            section = raw.body.ref("section") if raw.sort == "kind" else None
            if section is None or not check_name(
                section.id, section.span, "section", self.context.report
            ):
                continue
            if other := taken.get(section.id):
                message = f"{section.id} is already the section for the kind {other.id}"
                mend = "give each kind a section of its own"
                self.context.report.error(
                    message,
                    section.span,
                    mend,
                    ("it is named here", other.span),
                    code="duplicate-section",
                )
            taken[section.id] = Ref(id, section.span)

    def _add_round(self, game: Kind) -> None:
        if declared := game.state.get("round"):
            self.context.report.error(
                "the game already counts its round",
                declared.span,
                "take this out",
                code="reserved-name",
            )
        heading = self.context.heading("round", game.span, Record(game.span))
        game.state["round"] = Attribute(
            **heading, type=NUMBER, default=0, schema={"type": "integer"}
        )

    def _tags(self) -> None:
        context, raw_decls = self.context, self.context.of_sort("tag")
        links = {}
        for id, raw in raw_decls.items():
            links[id] = find_tags(context, refs(context, raw.body.values.get("tags")), raw_decls)
            self.decls.tags[id] = Tag(
                **context.heading(id, raw.span, raw.body),
                tags=tuple(sorted({ref.id for ref in links[id]})),
                rules=tuple(sorted(self.owned[id].values())),
            )
            self.tag_state[id] = self._attributes(raw.body.table("state"), {}, "state")
            for state in self.tag_state[id].values():
                for kind in sorted(self.attributes.families["thing"]):
                    self.add_state(self.decls.kinds[kind], state)
        for id in toposort(context, links, "implies")[1]:
            self.decls.tags[id].tags = ()

    def add_state(self, kind: Kind, state: Attribute) -> None:
        self.context.count_copies(1, state.span)
        if state.id in kind.fields:
            self.clash(state, kind)
        elif state.id in kind.state:
            self.agree(state, kind.state[state.id])
        else:
            kind.state[state.id] = state


def find_tags(context: ResolveContext, named: Iterable[Ref], tags: Collection[str]) -> list[Ref]:
    """Looks up the named tags, silently skipping any that a later fork removed."""
    return [
        Ref(found, ref.span)
        for ref in named
        if not context.is_removed_later(ref)
        and (found := context.find(ref, "tag", tags, _how_to_declare(ref.id)))
    ]


def _how_to_declare(tag: str) -> str:
    name, has_values, _ = tag.partition("(")
    body = "{given: {n: integer}}" if has_values else "{}"
    return f"declare it in the tags section, as {name.lower() if has_values else name}: {body}"
