"""A fork's `change` and `remove`: finding what each id means."""

from __future__ import annotations

from brickdsl.declarations import GAME, Ref
from brickdsl.diagnostics import SUGGESTION_LIMIT, Span, as_id, listing, respelling
from brickdsl.resolve.context import OWN_NAMESPACES, RawDeclaration, ResolveContext
from brickdsl.resolve.merge import Merger
from brickdsl.schema import file_format
from brickdsl.schema.records import Cleared, Edit, Record
from brickdsl.schema.schema_builders import Schema
from brickdsl.source.yaml_nodes import Mapping, Scalar, Unreadable, YamlNode, is_empty


class Patcher:
    def __init__(self, context: ResolveContext, sections: dict[str, str]) -> None:
        self.context = context
        self.report = context.report
        self.merger = Merger(context)
        self._sections = sections

    def revive(self, draft: RawDeclaration) -> None:
        """An id that is declared afresh is no longer removed."""
        if draft.sort in self.context.apart:
            self.context.gone.pop((draft.sort, draft.id), None)
        else:
            self.context.removed.pop(draft.id, None)
            for name in draft.body.table("rules").values if self.context.removed else ():
                self.context.removed.pop(f"{draft.id}.{name}", None)

    def sets_a_setting(self, id: str, span: Span, node: YamlNode) -> bool:
        """Under a fork's `settings`, a bare value is for an inherited setting."""
        if isinstance(node, Mapping) and not (
            node.values and node.values.keys() <= {"add", "remove"}
        ):
            return False
        mend = f"to declare a new one, write {id}: {{default: ...}}"
        ref, draft = Ref(id, span), self.context.drafts.get(as_id(id))
        if draft and draft.sort == "setting":
            patch = Mapping(node.span, {"default": node}, {"default": span})
            self._patch(draft.body, patch, file_format.SETTING, ref)
        elif not self.context.outlived(ref):
            settings = (
                self.context.of_sort("setting") if self.report.errors < SUGGESTION_LIMIT else {}
            )
            self.context.find(ref, "setting", settings, mend)
        return True

    def change_all(self, patches: Mapping, prefix: str = "") -> None:
        for typed, node in patches.values.items():
            ref = Ref(prefix + typed, patches.keys[typed])
            is_section = typed in file_format.SECTIONS or typed in self._sections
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
        """Whether patches are filed under their section's name, which a kind may share."""
        drafts = self.context.drafts
        return section not in drafts or (
            any(key in drafts for key in node.values)
            and node.values.keys().isdisjoint(
                file_format.DECLARATIONS[drafts[section].sort]["properties"]
            )
        )

    def _change(self, ref: Ref, node: YamlNode) -> None:
        context = self.context
        if ref.id == GAME:
            context.game = context.game or Record(ref.span)
            self._patch(context.game, node, file_format.GAME, ref)
        elif drafts := self._drafts(ref):
            if len(drafts) == 1:
                draft = drafts[0]
                self._patch(draft.body, node, file_format.DECLARATIONS[draft.sort], ref, draft)
        elif owner := self._rule_owner(ref):
            name = as_id(ref.id).partition(".")[2]
            rules = Mapping(node.span, {name: node}, {name: ref.span})
            patch = Mapping(node.span, {"rules": rules}, {"rules": ref.span})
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
        draft: RawDeclaration | None = None,
    ) -> None:
        errors = self.report.errors
        patch = self.context.decoder.decode_patch(node, schema, ref.id)
        if not isinstance(patch, Record):
            return
        removes = draft is not None and self._remove_rules(draft, patch.table("rules"))
        matters = self.merger.merge(body, patch, ref.id) or removes
        if not matters and not patch.faulty and errors == self.report.errors:
            mend = "it is already so; delete this, or give it a different value"
            if is_empty(node):
                mend = "indent what should change under it"
            self.report.warning(
                f"this changes nothing about {ref.id}", ref.span, mend, code="change-has-no-effect"
            )

    def _remove_rules(self, owner: RawDeclaration, patches: Record) -> bool:
        """Takes out of `patches` those that remove a rule, or whose rule another fork removed."""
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
        if drafts := self._drafts(ref):
            if len(drafts) == 1:
                self._remove_draft(drafts[0], ref.span)
        elif owner := self._rule_owner(ref):
            del owner.body.table("rules").values[name]
            owner.body.changed_by += self.merger.mark(owner.body, ref.span)
            context.removed[id] = ref.span
        elif self._removal(ref):
            return
        elif (owner := context.drafts.get(id.partition(".")[0])) and owner.sort == "entry":
            # A rule that the entry only inherits is dropped for it alone.
            edit = Edit(ref.span, [Scalar(ref.span, name)], [], unique=True)
            patch = Record(ref.span, {"without": edit}, {"without": ref.span})
            self.merger.merge(owner.body, patch, owner.id)
        else:
            self._missing(ref, "remove")

    def _remove_draft(self, draft: RawDeclaration, span: Span) -> None:
        context = self.context
        self.merger.forget(draft.body)
        if draft.sort in context.apart:
            del context.apart[draft.sort][draft.id]
            context.gone[draft.sort, draft.id] = span
            return
        del context.drafts[draft.id]
        context.removed[draft.id] = span
        for name in draft.body.table("rules").values:
            context.removed[f"{draft.id}.{name}"] = span
        if draft.sort == "kind":
            for entry in [entry for entry in context.drafts.values() if entry.kind == draft.id]:
                self._remove_draft(entry, span)

    def _drafts(self, ref: Ref) -> list[RawDeclaration]:
        """What the id names. More than one is reported."""
        context = self.context
        for id in dict.fromkeys([ref.id, as_id(ref.id)]):
            if id in context.drafts:
                return [context.drafts[id]]
            section, _, rest = id.partition(".")
            if section in OWN_NAMESPACES and rest in context.apart[OWN_NAMESPACES[section]]:
                return [context.apart[OWN_NAMESPACES[section]][rest]]
            sections = [
                section for section, sort in OWN_NAMESPACES.items() if id in context.apart[sort]
            ]
            if len(sections) > 1:
                mend = f"write {listing((f'{section}.{id}' for section in sections), 'or')}"
                self.report.error(
                    f"{id} is in both {listing(sections)}", ref.span, mend, code="ambiguous-id"
                )
            if sections:
                return [context.apart[OWN_NAMESPACES[section]][id] for section in sections]
        return []

    def _rule_owner(self, ref: Ref) -> RawDeclaration | None:
        id, _, name = as_id(ref.id).partition(".")
        owner = self.context.drafts.get(id)
        return owner if owner and name in owner.body.table("rules").values else None

    def _removal(self, ref: Ref) -> Span | None:
        id = as_id(ref.id)
        gone = (
            self.context.gone.get((sort, id.removeprefix(f"{s}.")))
            for s, sort in OWN_NAMESPACES.items()
        )
        return self.context.removal(id) or next(filter(None, gone), None)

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
        owner = context.drafts.get(ref.id.rpartition(".")[0])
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
        known = [id for drafts in (context.drafts, *context.apart.values()) for id in drafts]
        rules = [
            f"{d.id}.{n}" for d in context.drafts.values() for n in d.body.table("rules").values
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
