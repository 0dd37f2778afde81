"""A fork's `change` and `remove`: finding what each id means."""

from __future__ import annotations

from brickdsl.book.desk import APART, Desk, Draft
from brickdsl.book.merging import Merger
from brickdsl.diagnostics import Span, as_id, listing, nearest
from brickdsl.files.nodes import Mapping, Node, Scalar, Unreadable, is_empty
from brickdsl.model import GAME, Ref
from brickdsl.schema import format
from brickdsl.schema.forms import Schema
from brickdsl.schema.shapes import Cleared, Edit, Record

_SCHEMAS: dict[str, Schema] = {
    "entry": format.ENTRY,
    **{
        s["additionalProperties"]["title"]: s["additionalProperties"]
        for s in format.SECTIONS.values()
    },
}


class Patcher:
    def __init__(self, desk: Desk, sections: dict[str, str]) -> None:
        self.desk = desk
        self.report = desk.report
        self.merger = Merger(desk)
        self._sections = sections

    def revive(self, draft: Draft) -> None:
        """An id that is declared afresh is no longer removed."""
        if draft.sort in self.desk.apart:
            self.desk.gone.pop((draft.sort, draft.id), None)
        else:
            self.desk.removed.pop(draft.id, None)

    def sets_a_setting(self, id: str, span: Span, node: Node) -> bool:
        """Under a fork's `settings`, a bare value is for an inherited setting."""
        if isinstance(node, Mapping) and not (
            node.values and node.values.keys() <= {"add", "remove"}
        ):
            return False
        mend = f"to declare a new one, write {id}: {{default: ...}}"
        found = self.desk.find(Ref(id, span), "setting", self.desk.of_sort("setting"), mend)
        if found and not isinstance(node, Unreadable):
            patch = Mapping(node.span, {"default": node}, {"default": span})
            self._patch(self.desk.drafts[found].body, patch, format.SETTING, Ref(found, span))
        return True

    def change_all(self, patches: Mapping, prefix: str = "") -> None:
        for typed, node in patches.values.items():
            ref = Ref(prefix + typed, patches.keys[typed])
            is_section = typed in format.SECTIONS or typed in self._sections
            if not prefix and is_section and self._groups(typed, node):
                assert isinstance(node, Mapping)
                self.change_all(node, f"{typed}." if typed in APART else "")
            elif not isinstance(node, Unreadable):
                self._change(ref, node)

    def _groups(self, section: str, node: Node) -> bool:
        """Whether patches are filed under their section's name, which a kind may share."""
        if not isinstance(node, Mapping):
            return False
        drafts = self.desk.drafts
        return section not in drafts or (
            any(key in drafts for key in node.values)
            and node.values.keys().isdisjoint(_SCHEMAS[drafts[section].sort]["properties"])
        )

    def _change(self, ref: Ref, node: Node) -> None:
        desk = self.desk
        if ref.id == GAME:
            desk.game = desk.game or Record(ref.span)
            self._patch(desk.game, node, format.GAME, ref)
        elif drafts := self._drafts(ref):
            if len(drafts) == 1:
                draft = drafts[0]
                self._patch(draft.body, node, _SCHEMAS[draft.sort], ref, draft)
        elif owner := self._rule_owner(ref):
            name = as_id(ref.id).partition(".")[2]
            rules = Mapping(node.span, {name: node}, {name: ref.span})
            patch = Mapping(node.span, {"rules": rules}, {"rules": ref.span})
            self._patch(owner.body, patch, _SCHEMAS[owner.sort], ref, owner)
        elif (removal := self._removal(ref)) and not desk.knows_of(ref.span, removal):
            message = (
                f"this change is left out, because {desk.layer(removal).name} removes {ref.id}"
            )
            self.report.note(message, ref.span)
        else:
            self._missing(ref, "change")

    def _patch(
        self, body: Record, node: Node, schema: Schema, ref: Ref, draft: Draft | None = None
    ) -> None:
        patch = self.desk.conformer.conform_patch(node, schema, ref.id)
        if not isinstance(patch, Record):
            return
        rules = patch.table("rules")
        removes = False
        for name, rule in list(rules.values.items()) if draft else ():
            assert draft
            if isinstance(rule, Cleared):
                del rules.values[name]
                self.remove(Ref(f"{draft.id}.{name}", rule.span))
                removes = True
            elif removal := self.desk.removed.get(f"{draft.id}.{name}"):
                if self.desk.knows_of(rule.span, removal):
                    del self.desk.removed[f"{draft.id}.{name}"]
                else:
                    del rules.values[name]
                    removes = True
        errors = self.report.errors
        matters = self.merger.merge(body, patch, ref.id) or removes
        if not matters and not patch.faulty and errors == self.report.errors:
            mend = "it is already so; delete this, or give it a different value"
            if is_empty(node):
                mend = "indent what should change under it"
            self.report.warning(f"this changes nothing about {ref.id}", ref.span, mend)

    def remove(self, ref: Ref) -> None:
        desk, id = self.desk, as_id(ref.id)
        name = id.partition(".")[2]
        if drafts := self._drafts(ref):
            if len(drafts) == 1:
                self._remove_draft(drafts[0], ref.span)
        elif owner := self._rule_owner(ref):
            del owner.body.table("rules").values[name]
            owner.body.changed_by += self.merger.mark(owner.body, ref.span)
            desk.removed[id] = ref.span
        elif self._removal(ref):
            return
        elif (owner := desk.drafts.get(id.partition(".")[0])) and owner.sort == "entry":
            # A rule that the entry only inherits is dropped for it alone.
            edit = Edit(ref.span, [Scalar(ref.span, name)], [], unique=True)
            patch = Record(ref.span, {"without": edit}, {"without": ref.span})
            self.merger.merge(owner.body, patch, owner.id)
        else:
            self._missing(ref, "remove")

    def _remove_draft(self, draft: Draft, span: Span) -> None:
        desk = self.desk
        self.merger.forget(draft.body)
        if draft.sort in desk.apart:
            del desk.apart[draft.sort][draft.id]
            desk.gone[draft.sort, draft.id] = span
            return
        del desk.drafts[draft.id]
        desk.removed[draft.id] = span
        for name in draft.body.table("rules").values:
            desk.removed[f"{draft.id}.{name}"] = span
        if draft.sort == "kind":
            for entry in [entry for entry in desk.drafts.values() if entry.kind == draft.id]:
                self._remove_draft(entry, span)

    def _drafts(self, ref: Ref) -> list[Draft]:
        """What the id names. More than one is reported."""
        desk = self.desk
        for id in dict.fromkeys([ref.id, as_id(ref.id)]):
            if id in desk.drafts:
                return [desk.drafts[id]]
            section, _, rest = id.partition(".")
            if section in APART and rest in desk.apart[APART[section]]:
                return [desk.apart[APART[section]][rest]]
            sections = [section for section, sort in APART.items() if id in desk.apart[sort]]
            if len(sections) > 1:
                mend = f"write {listing((f'{section}.{id}' for section in sections), 'or')}"
                self.report.error(f"{id} is in both {listing(sections)}", ref.span, mend)
            if sections:
                return [desk.apart[APART[section]][id] for section in sections]
        return []

    def _rule_owner(self, ref: Ref) -> Draft | None:
        id, _, name = as_id(ref.id).partition(".")
        owner = self.desk.drafts.get(id)
        return owner if owner and name in owner.body.table("rules").values else None

    def _removal(self, ref: Ref) -> Span | None:
        id = as_id(ref.id)
        gone = (self.desk.gone.get((sort, id.removeprefix(f"{s}."))) for s, sort in APART.items())
        return self.desk.removal(id) or next(filter(None, gone), None)

    def _missing(self, ref: Ref, verb: str) -> None:
        desk = self.desk
        if desk.is_broken(ref.id):
            return
        message = f"there is no {ref.id} to {verb}"
        if removal := self._removal(ref):
            self.report.error(
                message, ref.span, "keep one of the two", ("it is removed here", removal)
            )
            return
        known = [*desk.drafts, *(id for drafts in desk.apart.values() for id in drafts)]
        rules = [
            f"{id}.{name}" for id, d in desk.drafts.items() for name in d.body.table("rules").values
        ]
        owner_id, _, name = ref.id.rpartition(".")
        owner = desk.drafts.get(owner_id)
        namesakes = [rule for rule in rules if rule.endswith(f".{name}")]
        mend = "something new goes in its own section" if verb == "change" else ""
        if owner and name in owner.body.values and verb == "change":
            mend = f"write {owner_id}: and indent {name}: under it"
        elif namesakes and not nearest(
            ref.id, [rule for rule in rules if rule.startswith(f"{owner_id}.")]
        ):
            mend = f"did you mean {listing(namesakes, 'or', most=4)}?"
        else:
            mend = desk.suggest(ref.id, known + rules, mend)
        also = [(f"{owner_id} is declared here", owner.span)] if owner else []
        if not desk.layer(ref.span).depth and not mend.startswith("did"):
            mend = "a fork starts with extends: and the name of its game"
        self.report.error(message, ref.span, mend, *also)
