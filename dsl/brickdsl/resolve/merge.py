"""Merges a patch into a declaration, and reports when two forks change one value differently."""

from __future__ import annotations

from typing import Any

from brickdsl.declarations import Layer
from brickdsl.diagnostics import RulesError, Span, respelling
from brickdsl.resolve.context import ResolveContext
from brickdsl.resolve.list_edits import spelling, unwind
from brickdsl.resolve.quoted_numbers import own_numbers, quotes_changed_numbers, without_numbers
from brickdsl.schema.literals import read_literal, type_of
from brickdsl.schema.records import Cleared, Edit, Record
from brickdsl.source.yaml_nodes import Mapping, Scalar, Sequence, Unreadable, YamlNode, scalars
from brickdsl.warning_suppression import or_allow

# The keys whose meaning a declaration's `text` puts into words.
_DESCRIBED = {"rule": ("rule", "do"), "action": ("do",)}


class Merger:
    def __init__(self, context: ResolveContext) -> None:
        self.context = context
        # For each key that was patched, the patches that no later fork has overruled.
        self._writes: dict[Record, dict[str, tuple[str, list[YamlNode]]]] = {}

    def merge(self, body: Record, patch: Record, what: str) -> bool:
        """Whether the patch matters: it changes something, or settles a conflict of forks."""
        matters, _ = self._merge(body, patch, what)
        return matters

    def _merge(self, body: Record, patch: Record, what: str) -> tuple[bool, bool]:
        matters = False
        changed: set[str] = set()
        body.faulty |= patch.faulty
        is_described = "text" in patch.values or self._text_keeps_up(body, patch)
        for key, new in patch.values.items():
            old = body.values.get(key)
            if isinstance(new, Unreadable):
                matters = True
                continue
            if old is None and isinstance(new, Record):
                # Filled key by key, so that two forks that both add it are compared.
                old = Record(new.span, noun=new.noun)
                body.put(key, patch.keys[key], old)
                changed.update([key] if new.noun else [])
            if isinstance(old, Record) and isinstance(new, Record):
                inner = f"{what}.{key}" if old.noun and not what.endswith(f".{key}") else what
                inner_matters, differs = self._merge(old, new, inner)
                matters |= inner_matters
            else:
                matters |= self._note_write(body, key, new, what)
                differs = self._replace(body, key, patch.keys[key], new)
            if differs:
                changed.add(key)
        if changed:
            body.changed_by += self.mark(body, patch.span)
        described = [key for key in _DESCRIBED.get(body.noun, ()) if key in changed]
        if described and body.text("text") and not is_described:
            mend = "give it a new text too, or repeat the old one if it still holds"
            self.context.report.warning(
                f"this changes the {body.noun} {what} but not its text, "
                "which players will still read",
                patch.keys[described[0]],
                or_allow(mend, "outdated-text"),
                ("the text is here", body.keys["text"]),
                code="outdated-text",
            )
        return matters or bool(changed), bool(changed)

    def _text_keeps_up(self, body: Record, patch: Record) -> bool:
        """Whether the patch changes only numbers, and the text quotes them."""
        text, keys = body.code("text"), _DESCRIBED.get(body.noun, ())
        if not (keys and text and self.context.part_of(text.span) in self.context.quoting_parts):
            return False
        patched = Record(body.span, body.values | patch.values)
        return all(
            without_numbers(body.text(key)) == without_numbers(patched.text(key)) for key in keys
        ) and quotes_changed_numbers(patched, own_numbers(body))

    def mark(self, body: Record, span: Span) -> tuple[Layer, ...]:
        """The layer to add to `changed_by`. A ruleset that patches its own entry is not listed."""
        layer, own = self.context.layer(span), self.context.layer(body.span)
        return () if any(layer is other for other in (own, *body.changed_by)) else (layer,)

    def _replace(self, body: Record, key: str, span: Span, new: YamlNode) -> bool:
        old = body.values.get(key)
        if isinstance(new, Cleared):
            if old is None and not body.noun:
                mend = self.context.suggest(key, body.values)
                self.context.report.error(
                    f"there is no {key} here to remove",
                    span,
                    mend,
                    code="nothing-to-remove",
                    fix=respelling(key, span, mend),
                )
            return body.values.pop(key, None) is not None
        if isinstance(new, Edit):
            if _adds_nothing(old, new):
                return False
            new.onto = old
        elif old is not None and meaning_of(old) == meaning_of(new):
            return False
        body.put(key, span, new)
        return True

    def _note_write(self, body: Record, key: str, new: YamlNode, what: str) -> bool:
        writes = self._writes.setdefault(body, {})
        earlier = writes[key][1] if key in writes else []
        standing = [
            old
            for old in earlier
            if isinstance(new, Edit) or not self.context.builds_on(new.span, old.span)
        ]
        writes[key] = (what if key == "default" else f"the {key} of {what}", [*standing, new])
        return len(earlier) > 1 or bool(standing and not isinstance(new, Edit))

    def forget(self, body: Record) -> None:
        self._writes.pop(body, None)
        for _, inner in body.records():
            self.forget(inner)

    def report_conflicts(self) -> None:
        for writes in self._writes.values():
            for what, nodes in writes.values():
                clashes = (
                    (one, other)
                    for place, other in enumerate(nodes)
                    for one in nodes[:place]
                    if self._clash(one, other)
                )
                if clash := next(clashes, None):
                    self._report_conflict(what, *clash)

    def _clash(self, one: YamlNode, other: YamlNode) -> bool:
        if isinstance(other, Edit) and (
            isinstance(one, Edit) or self.context.builds_on(other.span, one.span)
        ):
            return False
        return bool(meaning_of(one) != meaning_of(other))

    def _report_conflict(self, what: str, one: YamlNode, other: YamlNode) -> None:
        first, second = self.context.layer(one.span), self.context.layer(other.span)
        message = f"{first.name} and {second.name} change {what} in different ways"
        mend = "settle it by changing it yourself, in the fork that extends both"
        if first is second:
            message, mend = f"{what} is changed twice, in different ways", "keep one of the two"
        self.context.report.error(
            message,
            other.span,
            mend,
            ("the other change is here", one.span),
            code="conflicting-changes",
        )


def _adds_nothing(old: YamlNode | None, edit: Edit) -> bool:
    base, edits = unwind(old)
    if edit.remove or edits or (edit.add and not edit.unique):
        return False
    present = set(map(spelling, scalars(base)))
    return all(isinstance(new, Scalar) and spelling(new) in present for new in edit.add)


def meaning_of(node: YamlNode) -> Any:
    """Equal for two ways to write one value, such as `yes` and `true`."""
    if isinstance(node, Scalar):
        text = node.text.strip()
        try:
            value = read_literal(text, type_of(text), node.span, "")
        except RulesError:
            return text
        return type(value), value
    if isinstance(node, Sequence):
        return [meaning_of(item) for item in node.items]
    if isinstance(node, Mapping):
        return {key: meaning_of(value) for key, value in node.values.items()}
    return None if isinstance(node, Cleared) else node
