"""Spells out the short ways to write an entry or a role, before entries are resolved.

Each was an error, or was misread, in release 1.0.0, so none changes an older ruleset.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from brickdsl.declarations import Declarations
from brickdsl.diagnostics import Span, TextEdit, as_id
from brickdsl.resolve.context import RawDeclaration, ResolveContext
from brickdsl.resolve.list_edits import unwind
from brickdsl.schema.file_format import ENTRY
from brickdsl.schema.literals import type_of
from brickdsl.schema.records import Record
from brickdsl.source.yaml_nodes import Scalar, Sequence, YamlNode, scalars
from brickdsl.types import NUMBER, TEXT

_OWN_FIELD = re.compile(r"self\.([\w-]+)")


class Shorthands:
    """Call `expand` before the kinds and rules are read, and `finish` after the entries are."""

    def __init__(self, context: ResolveContext) -> None:
        self.context = context
        kinds = context.of_sort("kind")
        self._sections = {raw.body.text("section") for raw in kinds.values()} - {""}
        # For an owner and some state of its: the field that the state starts from.
        self._starts: dict[tuple[str, str], str] = {}
        # The rules that plain numbers became, each with its stat.
        self._plain: dict[str, RawDeclaration] = {}
        # For each entry, its tags that were given values, as in `tough(3)`.
        self.tag_calls: dict[str, list[Scalar]] = {}

    def _lineage(self, id: str) -> Iterator[RawDeclaration]:
        seen = set()
        while id not in seen and (raw := self.context.by_id.get(id)):
            seen.add(id)
            yield raw
            id = as_id(raw.body.text("like"))

    def _field(self, kind: str, name: str) -> Record | None:
        """The field's first declaration, which fixes its type."""
        tables = [raw.body.table("fields") for raw in self._lineage(kind)]
        return next((t.table(name) for t in reversed(tables) if name in t.values), None)

    def expand(self) -> None:
        for raw in list(self.context.by_id.values()):
            if raw.sort in ("entry", "kind"):
                self._state_from_fields(raw)
            if raw.sort == "stat":
                self._check_plain_number(raw.body)
            if raw.sort != "entry":
                continue
            self._keywords_among_tags(raw)
            for key in [key for key in raw.body.values if key not in ENTRY["properties"]]:
                stat = self.context.by_id.get(key)
                is_stat = stat is not None and stat.sort == "stat"
                if not (is_stat or key in self._sections) or self._field(raw.kind, key):
                    continue
                if stat and is_stat:
                    self._plain_number(raw, stat)
                elif listed := scalars(raw.body.values[key]):
                    del raw.body.values[key]
                    self._point_to_with(raw, listed, raw.body.keys[key], is_key=True)

    def _point_to_with(
        self, raw: RawDeclaration, recipes: Iterable[Scalar], span: Span, *, is_key: bool
    ) -> None:
        """Refuses things that are listed under a section's name, or among the tags."""
        listed = ", ".join(recipe.text[:1].lower() + recipe.text[1:] for recipe in recipes)
        mend, fix = f"write with: [{listed}]", TextEdit(span, "with") if is_key else None
        if "with" in raw.body.values:
            mend, fix = f"add {listed} to its with: list", None
        elif any("with" in parent.body.values for parent in self._lineage(raw.id)):
            mend, fix = f"write with: {{add: [{listed}]}}, which keeps what it inherits", None
        message = f"the things that {raw.id} starts holding are listed under with"
        code = "unknown-key" if is_key else "wrong-sort-of-id"
        self.context.report.error(message, span, mend, code=code, fix=fix)

    def _keywords_among_tags(self, raw: RawDeclaration) -> None:
        """`tags: [tough(3)]` gives a tag its values. An entry of that name is refused."""
        node = raw.body.values.get("tags")
        if node is None:
            return
        base, edits = unwind(node)
        written = [*scalars(base), *(tag for edit in edits for tag in edit.add)]
        if not any(isinstance(tag, Scalar) and self._is_keyword(tag) for tag in written):
            return
        # The nodes belong to the parsed file, which later loads share, so they are copied.
        whole: YamlNode | None = base and Sequence(
            base.span, self._bare_tags(raw, [*scalars(base)])
        )
        for edit in edits:
            whole = replace(edit, add=self._bare_tags(raw, edit.add), onto=whole)
        raw.body.values["tags"] = whole or node

    def _is_keyword(self, tag: Scalar) -> bool:
        named = self.context.by_id.get(as_id(tag.text.partition("(")[0]))
        return named is not None and ("(" in tag.text or "given:" in named.body.values)

    def _bare_tags(self, raw: RawDeclaration, tags: list[YamlNode]) -> list[YamlNode]:
        kept: list[YamlNode] = []
        for tag in tags:
            if not (isinstance(tag, Scalar) and self._is_keyword(tag)):
                kept.append(tag)
            elif self.context.by_id[name := as_id(tag.text.partition("(")[0])].sort == "entry":
                self._point_to_with(raw, [tag], tag.span, is_key=False)
            else:
                kept.append(Scalar(tag.span, name))
                self.tag_calls.setdefault(raw.id, []).append(tag)
        return kept

    def _check_plain_number(self, stat: Record) -> None:
        code = stat.code("plain-number")
        if code and not re.fullmatch(r"never|when\s.+", code.text.strip(), re.DOTALL):
            message = "plain-number says when an entry's plain number counts"
            mend = "write when and a condition; or never, so that no entry may give one"
            self.context.report.error(message, code.span, mend, code="unknown-choice")

    def _plain_number(self, raw: RawDeclaration, stat: RawDeclaration) -> None:
        """`combat-rating: 3` becomes a rule named after the stat."""
        node, rules = raw.body.values[stat.id], raw.body.table("rules")
        if not isinstance(node, Scalar) or type_of(node.text) == TEXT or stat.id in rules.values:
            return
        if stat.body.text("plain-number") == "never":
            return
        value = node.text.strip().removeprefix("+")
        user = next((role.text("type") for _, role in stat.body.table("given").records()), "")
        is_borne = any("bearer" in kind.body.values for kind in self._lineage(raw.kind))
        is_user = any(kind.id in user.split() for kind in self._lineage(raw.kind))
        adds = stat.body.text("base") == "0" or (is_borne and not is_user)
        title = stat.body.text("title") or stat.id.replace("-", " ")
        text, words = f"{stat.id} = {value}", f"It sets {title} to {value}"
        if adds and type_of(value) == NUMBER:
            text, words = f"{stat.id} += {value}", f"It adds {value} to {title}"
        condition = " ".join(stat.body.text("plain-number").split()).removeprefix("when ")
        when = f" when {condition}" * bool(condition)
        rule = Record(node.span, noun="rule")
        rule.put("rule", node.span, Scalar(node.span, text + when))
        rule.put("text", node.span, Scalar(node.span, f"{words}{when}."))
        rules.put(stat.id, raw.body.keys[stat.id], rule)
        raw.body.put("rules", raw.body.keys.get("rules", node.span), rules)
        del raw.body.values[stat.id]
        self._plain[f"{raw.id}.{stat.id}"] = stat

    def _state_from_fields(self, raw: RawDeclaration) -> None:
        """`hp: self.full` takes the field's type here, and each entry's value in `finish`."""
        table = raw.body.table("state")
        for name, state in table.records():
            start = state.values.get("default")
            found = isinstance(start, Scalar) and start.plain and _OWN_FIELD.fullmatch(start.text)
            if not found or not start or state.text("type") in ("text", "string"):
                continue
            field = self._field(raw.kind or raw.id, found[1])
            if field is None:
                message = f"there is no field called {found[1]}, so this is read as text"
                mend = "name one of its kind's fields; if it is text, put it in quotes"
                self.context.report.warning(message, start.span, mend, code="unknown-field")
                continue
            self._starts[raw.id, name] = found[1]
            state = table.values[name] = replace(
                state, values=dict(state.values), keys=dict(state.keys)
            )
            del state.values["default"]
            for key in {"type", "enum", "items", "default"} & field.values.keys():
                if key not in state.values:
                    state.put(key, start.span, field.values[key])

    def finish(self, decls: Declarations) -> None:
        names = {name for _, name in self._starts}
        for entry in decls.entries.values() if names or self._plain else ():
            owners = (*entry.lineage, *decls.kinds[entry.kind].lineage)
            for name in sorted(names):
                giver = next((id for id in owners if self._gives_start(id, name)), "")
                if (field := self._starts.get((giver, name))) in entry.fields:
                    entry.state[name] = entry.fields[field or ""]
            for id in self._plain.keys() & set(entry.rules):
                replaced = self._replaced_by(id, decls)
                entry.rules = tuple(rule for rule in entry.rules if rule not in replaced)

    def _gives_start(self, owner: str, name: str) -> bool:
        raw = self.context.by_id.get(owner)
        state = raw.body.table("state").table(name).values if raw else {}
        return (owner, name) in self._starts or "default" in state

    def _replaced_by(self, id: str, decls: Declarations) -> set[str]:
        """The inherited rules that only give the same stat a plain number too."""
        stat, entry = self._plain[id], decls.entries[id.partition(".")[0]]
        condition = " ".join(stat.body.text("plain-number").split()).removeprefix("when ")
        plain = re.compile(rf"{stat.id} ?[-+]?= ?[-+0-9d. ]+(?: when {re.escape(condition)})?")
        return {
            rule.id
            for rule in map(decls.rules.__getitem__, entry.rules)
            if rule.rule
            and rule.owner != entry.id
            and plain.fullmatch(" ".join(rule.rule.text.split()))
        }
