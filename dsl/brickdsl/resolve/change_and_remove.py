"""Applies a fork's `change` and `remove` sections to the declarations that they name."""

from __future__ import annotations

from brickdsl.declarations import GAME, Ref
from brickdsl.diagnostics import SUGGESTION_LIMIT, Span, as_id, listing, respelling
from brickdsl.resolve.context import OWN_NAMESPACES, RawDeclaration, ResolveContext
from brickdsl.resolve.merge import Merger
from brickdsl.resolve.rule_overrides import RuleOverrides
from brickdsl.schema import file_format
from brickdsl.schema.records import Cleared, Edit, Record
from brickdsl.schema.schema_builders import Schema
from brickdsl.source.yaml_nodes import Mapping, Scalar, Unreadable, YamlNode, is_empty


class Patcher:
    def __init__(self, context: ResolveContext, sections: dict[str, str]) -> None:
        self.context = context
        self.report = context.report
        self.merger = Merger(context)
        self.overrides = RuleOverrides(context)
        self._sections = sections

    def undo_removal(self, raw: RawDeclaration) -> None:
        """An id that is declared afresh is no longer removed."""
        if raw.sort in self.context.by_sort:
            self.context.dropped.pop((raw.sort, raw.id), None)
        else:
            self.context.removed.pop(raw.id, None)
            for name in raw.body.table("rules").values if self.context.removed else ():
                self.context.removed.pop(f"{raw.id}.{name}", None)

    def sets_a_setting(self, id: str, span: Span, node: YamlNode) -> bool:
        """Under a fork's `settings`, a bare value is for an inherited setting."""
        if isinstance(node, Mapping) and not (
            node.values and node.values.keys() <= {"add", "remove"}
        ):
            return False
        mend = f"to declare a new one, write {id}: {{default: ...}}"
        ref, raw = Ref(id, span), self.context.by_id.get(as_id(id))
        if raw and raw.sort == "setting":
            patch = Mapping(node.span, {"default": node}, {"default": span})
            self._patch(raw.body, patch, file_format.SETTING, ref)
        elif not self.context.is_removed_later(ref):
            settings = (
                self.context.of_sort("setting") if self.report.errors < SUGGESTION_LIMIT else {}
            )
            self.context.find(ref, "setting", settings, mend)
        return True

    def change_all(self, patches: Mapping, prefix: str = "") -> None:
        for typed, node in patches.values.items():
            ref = Ref(prefix + typed, patches.keys[typed])
            is_section = typed in file_format.SECTIONS or typed in self._sections
            is_section |= typed in file_format.NEWER_SECTIONS and typed not in self.context.by_id
            if (
                not prefix
                and is_section
                and isinstance(node, Mapping)
                and self._groups(typed, node)
            ):
                self.change_all(node, f"{typed}." if typed in OWN_NAMESPACES else "")
            elif not isinstance(node, Unreadable):
                self._change(ref, node)

    def _groups(self, section: str, node: Mapping) -> bool:
        """Whether this key is a section that groups patches, and not an id spelt the same."""
        raw_decls = self.context.by_id
        return section not in raw_decls or (
            any(key in raw_decls for key in node.values)
            and node.values.keys().isdisjoint(
                file_format.DECLARATIONS[raw_decls[section].sort]["properties"]
            )
        )

    def _change(self, ref: Ref, node: YamlNode) -> None:
        context = self.context
        if ref.id == GAME:
            context.game = context.game or Record(ref.span)
            self._patch(context.game, node, file_format.GAME, ref)
        elif raw_decls := self._look_up(ref):
            if len(raw_decls) == 1:
                raw = raw_decls[0]
                self._patch(raw.body, node, file_format.DECLARATIONS[raw.sort], ref, raw)
        elif owner := self._rule_owner(ref) or self._heir(ref):
            name = as_id(ref.id).partition(".")[2]
            rules = Mapping(node.span, {name: node}, {name: ref.span})
            key = (
                "abilities" if owner.body.table("rules").table(name).noun == "ability" else "rules"
            )
            patch = Mapping(node.span, {key: rules}, {key: ref.span})
            self._patch(owner.body, patch, file_format.DECLARATIONS[owner.sort], ref, owner)
        elif (removal := self._removal(ref)) and not context.knows_of(ref.span, removal):
            message = (
                f"this change is left out, because {context.layer(removal).name} removes {ref.id}"
            )
            self.report.note(message, ref.span, code="change-left-out")
        else:
            self._missing(ref, "change")

    def _patch(
        self,
        body: Record,
        node: YamlNode,
        schema: Schema,
        ref: Ref,
        raw: RawDeclaration | None = None,
    ) -> None:
        errors = self.report.errors
        keys, kind = self.context.newer_keys, raw.kind if raw else ""
        patch = self.context.decoder.decode_patch(node, keys.schema(schema, kind), ref.id)
        if not isinstance(patch, Record):
            return
        keys.move_newer_keys(patch, kind)
        removes = raw is not None and self._remove_rules(raw, patch.table("rules"))
        matters = self.merger.merge(body, patch, ref.id) or removes
        if not matters and not patch.faulty and errors == self.report.errors:
            mend = "it is already so; delete this, or give it a different value"
            if is_empty(node):
                mend = "indent what should change under it"
            self.report.warning(
                f"this changes nothing about {ref.id}", ref.span, mend, code="change-has-no-effect"
            )

    def _remove_rules(self, owner: RawDeclaration, patches: Record) -> bool:
        """Applies the patches that remove a rule, and drops those to rules already removed."""
        before = len(patches.values)
        for name, patch in list(patches.values.items()):
            id = f"{owner.id}.{name}"
            if isinstance(patch, Cleared):
                del patches.values[name]
                self.remove(Ref(id, patch.span))
            elif id in self.context.removed and self.context.knows_of(
                patch.span, self.context.removed[id]
            ):
                del self.context.removed[id]
            elif id in self.context.removed:
                del patches.values[name]
        return len(patches.values) < before

    def remove(self, ref: Ref) -> None:
        context, id = self.context, as_id(ref.id)
        name = id.partition(".")[2]
        if raw_decls := self._look_up(ref):
            if len(raw_decls) == 1:
                self._remove_declaration(raw_decls[0], ref.span)
        elif owner := self._rule_owner(ref):
            del owner.body.table("rules").values[name]
            owner.body.changed_by += self.merger.mark(owner.body, ref.span)
            context.removed[id] = ref.span
        elif self._removal(ref):
            return
        elif (owner := context.by_id.get(id.partition(".")[0])) and owner.sort == "entry":
            # A rule that the entry only inherits is dropped for it alone.
            edit = Edit(ref.span, [Scalar(ref.span, name)], [], unique=True)
            patch = Record(ref.span, {"without": edit}, {"without": ref.span})
            self.merger.merge(owner.body, patch, owner.id)
        else:
            self._missing(ref, "remove")

    def _remove_declaration(self, raw: RawDeclaration, span: Span) -> None:
        context = self.context
        self.merger.forget(raw.body)
        if raw.sort in context.by_sort:
            del context.by_sort[raw.sort][raw.id]
            context.dropped[raw.sort, raw.id] = span
            return
        del context.by_id[raw.id]
        context.removed[raw.id] = span
        for name in raw.body.table("rules").values:
            context.removed[f"{raw.id}.{name}"] = span
        if raw.sort == "kind":
            for entry in [entry for entry in context.by_id.values() if entry.kind == raw.id]:
                self._remove_declaration(entry, span)

    def _look_up(self, ref: Ref) -> list[RawDeclaration]:
        """The declarations that have this id. If there are several, that is reported."""
        context = self.context
        for id in dict.fromkeys([ref.id, as_id(ref.id)]):
            if id in context.by_id:
                return [context.by_id[id]]
            section, _, rest = id.partition(".")
            if section in OWN_NAMESPACES and rest in context.by_sort[OWN_NAMESPACES[section]]:
                return [context.by_sort[OWN_NAMESPACES[section]][rest]]
            sections = [
                section for section, sort in OWN_NAMESPACES.items() if id in context.by_sort[sort]
            ]
            if len(sections) > 1:
                mend = f"write {listing((f'{section}.{id}' for section in sections), 'or')}"
                self.report.error(
                    f"{id} is in both {listing(sections)}", ref.span, mend, code="ambiguous-id"
                )
            if sections:
                return [context.by_sort[OWN_NAMESPACES[section]][id] for section in sections]
        return []

    def _rule_owner(self, ref: Ref) -> RawDeclaration | None:
        id, _, name = as_id(ref.id).partition(".")
        owner = self.context.by_id.get(id)
        return owner if owner and name in owner.body.table("rules").values else None

    def _heir(self, ref: Ref) -> RawDeclaration | None:
        """The entry that inherits the rule, once it has been given a copy to patch."""
        id, _, name = as_id(ref.id).partition(".")
        entry = self.context.by_id.get(id)
        if not entry or entry.sort != "entry" or self._removal(ref):
            return None
        return entry if self.overrides.copy_inherited(entry, name, ref.span) else None

    def _removal(self, ref: Ref) -> Span | None:
        id = as_id(ref.id)
        dropped = (
            self.context.dropped.get((sort, id.removeprefix(f"{s}.")))
            for s, sort in OWN_NAMESPACES.items()
        )
        return self.context.removal(id) or next(filter(None, dropped), None)

    def _missing(self, ref: Ref, verb: str) -> None:
        context = self.context
        if context.is_broken(ref.id):
            return
        message = f"there is no {ref.id} to {verb}"
        if removal := self._removal(ref):
            self.report.error(
                message,
                ref.span,
                "keep one of the two",
                ("it is removed here", removal),
                code="removed-name",
            )
            return
        owner = context.by_id.get(ref.id.rpartition(".")[0])
        also = [(f"{owner.id} is declared here", owner.span)] if owner else []
        mend = self._mend(ref, verb, owner) if self.report.errors < SUGGESTION_LIMIT else ""
        self.report.error(
            message,
            ref.span,
            mend,
            *also,
            code="unknown-name",
            fix=respelling(ref.id, ref.span, mend),
        )

    def _mend(self, ref: Ref, verb: str, owner: RawDeclaration | None) -> str:
        context, name = self.context, ref.id.rpartition(".")[2]
        if owner and name in owner.body.values and verb == "change":
            return f"write {owner.id}: and indent {name}: under it"
        known = [id for raw_decls in (context.by_id, *context.by_sort.values()) for id in raw_decls]
        rules = [
            f"{d.id}.{n}" for d in context.by_id.values() for n in d.body.table("rules").values
        ]
        if namesakes := [rule for rule in rules if rule.endswith(f".{name}")]:
            return f"did you mean {listing(namesakes, 'or', most=4)}?"
        otherwise = "something new goes in its own section"
        if not context.layer(ref.span).depth:
            otherwise = "a fork starts with extends: and the name of its game"
        elif verb == "remove":
            otherwise = "take it out of this list"
        elif owner:
            otherwise = f"to add a rule, write {owner.id}: and put it under rules:"
        return context.suggest(ref.id, known + rules, otherwise)
