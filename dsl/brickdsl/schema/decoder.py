"""Validates YAML nodes against the file format, and expands their short forms.

A scalar has no type until the schema gives it one, so the schema is walked beside the nodes, and
each value is checked against its bounds once it has been read.
"""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Iterable

from brickdsl.diagnostics import (
    SUGGESTION_LIMIT,
    Report,
    RulesError,
    Span,
    TextEdit,
    as_id,
    listing,
    nearest,
    respelling,
)
from brickdsl.english import with_article
from brickdsl.lru import LruCache
from brickdsl.schema.constraints import check_bounds
from brickdsl.schema.literals import read_literal, type_of
from brickdsl.schema.records import Cleared, Edit, Literal, Record
from brickdsl.schema.schema_builders import Schema, many, word
from brickdsl.source.yaml_nodes import (
    Mapping,
    Scalar,
    Sequence,
    Unreadable,
    YamlNode,
    is_bracketed,
    is_empty,
)
from brickdsl.types import BOOLEAN, NUMBER, TEXT, Type

_COLON = re.compile(r"""["']?\s*:""")
_COMMENT = re.compile(r" *#")
_ANY_LIST = many(word())
# Keys that people bring from other formats.
_MEANT = {
    "description": "text",
    "name": "title",
    "extends": "like",
    "inherits": "like",
    "steps": "do",
    "roles": "given",
    "returns": "result",
    "expect": "then",
    "duration": "lasts",
    "effect": "do",
    "stacks": "second-dose",
    "again": "second-dose",
    "actions": "abilities",
    "where": "when",
    "cost": "pay",
    "min": "minimum",
    "max": "maximum",
}
_MENDS = {
    ("rule", "when"): "when goes at the end of the rule itself, on the same line",
    ("ability", "range"): "write it in the target, as in target: enemy within 4",
    ("ability", "within"): "write it in the target, as in target: enemy within 4",
    ("ability", "charges"): "write uses: in place of charges:",
    ("ability", "cooldown"): "write how often it works, as in uses: once every 3 turns",
    ("ability", "rule"): "an ability is chosen; what happens by itself goes under rules:",
    ("ability", "lasts"): "put lasts: on an effect, and in do: write create NAME in target",
    ("rule", "target"): "what its owner chooses to do goes under abilities:, not rules:",
    ("field", "pattern"): "list the allowed values under enum",
}
# Sizes are in characters, with a share for the whole file's text, which each record keeps alive.
_DECODED = LruCache[Record](capacity=2_000_000)


class SchemaDecoder:
    def __init__(self, report: Report) -> None:
        self.report = report
        self._patching = False
        self._forms: dict[str, Callable[[YamlNode, Schema, str], YamlNode | None]] = {
            "text": self._text,
            "word": self._text,
            "code": self._code,
            "steps": self._steps,
            "literal": self._literal,
            "value": self._value,
            "many": self._many,
            "table": self._table,
            "record": self._record,
        }

    def decode_node(self, node: YamlNode, schema: Schema, what: str) -> YamlNode | None:
        """The node in its long form, or None if it was refused. `what` names it in messages."""
        if type(node) is Unreadable:
            return None
        return self._forms[schema["x-form"]](node, schema, what)

    def decode_declaration(self, node: YamlNode, schema: Schema, what: str) -> YamlNode | None:
        """Like `decode_node`, but reuses the work of an earlier load of the same file."""
        key = node, schema["title"], what, *schema["properties"]
        if known := _DECODED.get(key):
            return known.copy()
        count = self.report.count
        found = self.decode_node(node, schema, what)
        if isinstance(found, Record) and self.report.count == count:
            source, start, end = node.span
            _DECODED.put(key, found.copy(), 100 + end - start + len(source.text) // 100)
        return found

    def decode_patch(self, node: YamlNode, schema: Schema, what: str) -> YamlNode | None:
        self._patching = True
        try:
            return self.decode_node(node, schema, what)
        finally:
            self._patching = False

    def _scalar(self, node: YamlNode, what: str, needed: bool = True) -> Scalar | None:
        if isinstance(node, Scalar):
            if not needed or not (node.empty or not node.text.strip()):
                return node
            mend = "write one after the colon, or delete the line"
            if _COMMENT.match(node.span.source.text, node.span.end):
                mend = "# starts a comment, so a value that starts with it needs quotes"
            self.report.error(f"{what} needs a value", node.span, mend, code="missing-value")
        elif is_bracketed(node):
            mend = "if the brackets are part of it, put the whole value in quotes"
            self.report.error(
                f"{what} takes one value, with no brackets round it",
                node.span,
                mend,
                code="wrong-shape",
            )
        elif isinstance(node, Sequence):
            self.report.error(
                f"{what} takes one value, not a list",
                node.span,
                "take out the -",
                code="wrong-shape",
            )
        else:
            mend = "if the colon is part of it, put the whole value in quotes"
            self.report.error(
                f"{what} takes one value, not names and values", node.span, mend, code="wrong-shape"
            )
        return None

    def _text(self, node: YamlNode, schema: Schema, what: str) -> YamlNode | None:
        prose = schema["x-form"] == "text"
        scalar = self._scalar(node, what, needed=not prose)
        if scalar is None or not scalar.plain:
            return scalar
        source, _, end = scalar.span
        if schema["x-form"] != "word" and source.text.startswith(" #", end):
            self.report.warning(
                f"# starts a comment, so the rest of this line is left out of {what}",
                Span(source, end + 1, end + 2),
                "put the whole value in quotes; if it is a comment, put two spaces before it",
                code="accidental-comment",
            )
        return Scalar(scalar.span, "") if scalar.empty else scalar

    def _code(self, node: YamlNode, schema: Schema, what: str) -> YamlNode | None:
        if isinstance(node, Sequence) and is_bracketed(node):
            source, start, end = node.span
            return Scalar(node.span, " ".join(source.text[start:end].split("\n")))
        return self._text(node, schema, what)

    def _steps(self, node: YamlNode, schema: Schema, what: str) -> YamlNode | None:
        if not isinstance(node, Scalar):
            mend = "put | after the colon, then one step on each line, indented and with no -"
            self.report.error(
                f"{what} takes steps, written as lines of text", node.span, mend, code="wrong-shape"
            )
            return None
        source, start, end = node.span
        if node.plain and source.text.find("\n", start, end) > 0:
            # With the | forgotten, YAML runs the lines together.
            written = source.text[start - node.span.column + 1 : end]
            if written[: node.span.column - 1].isspace():
                return Scalar(node.span, textwrap.dedent(written), plain=False)
        return self._text(node, schema, what)

    def _literal(self, node: YamlNode, schema: Schema, what: str) -> YamlNode | None:
        scalar = self._scalar(node, what)
        if scalar is None:
            return None
        wanted = BOOLEAN if schema.get("type") == "boolean" else NUMBER
        if "enum" in schema:
            wanted = Type("text", choices=tuple(schema["enum"]))
        try:
            value = read_literal(scalar.text, wanted, scalar.span, what)
            check_bounds(value, schema, scalar.span, what)
        except RulesError as error:
            self.report.add(error.diagnostics[0])
            return None
        return Literal(scalar.span, scalar.text, scalar.plain, value)

    def _value(self, node: YamlNode, schema: Schema, what: str) -> YamlNode | None:
        if isinstance(node, Mapping) and node.values and node.values.keys() <= {"add", "remove"}:
            return self._many(node, _ANY_LIST, what)
        return node

    def _many(self, node: YamlNode, schema: Schema, what: str) -> YamlNode | None:
        if not isinstance(node, Mapping):
            return Sequence(node.span, self._members(node, schema, what))
        if node.values and not any(nearest(key, schema["properties"]) for key in node.values):
            mend = "write [a, b], or one on each line after a -; quote any that holds a colon"
            if schema["items"]["x-form"] == "steps":
                mend = "put | after the colon, then one step on each line"
            self.report.error(
                f"{what} takes a list, not names and values", node.span, mend, code="wrong-shape"
            )
            return None
        edit = Edit(node.span, [], [], schema["x-unique"])
        for key, value in node.values.items():
            if key in schema["properties"]:
                (edit.add if key == "add" else edit.remove).extend(
                    self._members(value, schema, key)
                )
            else:
                self.unknown_key(node, key, "a change to a list", schema["properties"])
        return edit

    def _members(self, node: YamlNode, schema: Schema, what: str) -> list[YamlNode]:
        items: Iterable[YamlNode] = [] if is_empty(node) else [node]
        if isinstance(node, Sequence):
            items, what = node.items, f"each member of {what}"
        elif schema["x-unique"] and isinstance(node, Scalar) and node.plain and "," in node.text:
            items = split(node, r"[^,\s](?:[^,]*[^,\s])?")
        return [found for item in items if (found := self.decode_node(item, schema["items"], what))]

    def _table(self, node: YamlNode, schema: Schema, what: str) -> YamlNode | None:
        table = Record(node.span)
        mapping = self.mapping(node, what)
        if mapping is None:
            return None
        for key, value in mapping.values.items():
            if self._patching and key == "remove" and isinstance(value, Sequence):
                for name in self._members(value, _ANY_LIST, key):
                    if isinstance(name, Scalar):
                        table.put(name.text, name.span, Cleared(name.span))
            elif self.is_split(mapping, key):
                table.faulty = True
            else:
                self._fill(table, key, mapping.keys[key], value, schema["additionalProperties"])
        return table

    def mapping(self, node: YamlNode, what: str) -> Mapping | None:
        """The node as a mapping, which is empty for an empty value. Anything else is an error."""
        if isinstance(node, Mapping):
            return node
        if is_empty(node):
            return Mapping(node.span)
        if isinstance(node, Sequence):
            mend = "write each as name: value on its own line, with no - before it"
            self.report.error(
                f"{what} takes names and values, not a list", node.span, mend, code="wrong-shape"
            )
        elif isinstance(node, Scalar):
            mend = "write each as name: value on its own line, indented under it"
            fix = None
            if re.match(r"[\w-]+:\S", node.text):
                fix = TextEdit(node.span, node.span.text.replace(":", ": ", 1))
                mend = "put a space after the colon"
            self.report.error(
                f"{what} takes names and values, not one value",
                node.span,
                mend,
                code="wrong-shape",
                fix=fix,
            )
        return None

    def _record(self, node: YamlNode, schema: Schema, what: str) -> YamlNode | None:
        record = Record(node.span, noun=schema["title"])
        properties = schema["properties"]
        short = schema.get("x-short")
        if short and not isinstance(node, Mapping) and not is_empty(node):
            if record.noun == "field" and isinstance(node, Scalar) and type_of(node.text) != TEXT:
                # No type is called 0 or true.
                short = "default"
            found = self.decode_node(node, properties[short], what)
            if found is not None:
                record.put(short, node.span, found)
            return found and record
        mapping = self.mapping(node, what)
        if mapping is None:
            return None
        for key, value in mapping.values.items():
            span = mapping.keys[key]
            if key in properties:
                self._fill(record, key, span, value, properties[key])
            elif self.is_split(mapping, key):
                record.faulty = True
            elif schema["additionalProperties"]:
                self._fill(record, key, span, value, schema["additionalProperties"])
            else:
                meant = self.unknown_key(mapping, key, with_article(record.noun), properties)
                # Go on as if the key were spelt right, so that one typo gives one error.
                if meant and meant not in mapping.values:
                    self._fill(record, meant, span, value, properties[meant])
                else:
                    record.faulty = True
        return record

    def _fill(self, record: Record, key: str, span: Span, value: YamlNode, schema: Schema) -> None:
        if self._patching and isinstance(value, Scalar) and value.empty and value.text:
            record.put(key, span, Cleared(value.span))
        elif (found := self.decode_node(value, schema, key)) is not None:
            record.put(key, span, found)
        else:
            record.faulty = True
            record.put(key, span, Unreadable(value.span))

    def is_split(self, mapping: Mapping, key: str) -> bool:
        """Whether the key is really the end of a value that a comma cut off inside `{ }`.

        If it is, this reports it.
        """
        value, (source, start, end) = mapping.values[key], mapping.keys[key]
        if not (is_empty(value) and is_bracketed(mapping)) or _COLON.match(source.text, end):
            return False
        if found := re.match(r"([\w-]+):(\S.*)", key):
            message = f"{found[1]} needs a space after its colon"
            self.report.error(
                message,
                mapping.keys[key],
                f"write {found[1]}: {found[2]}",
                code="missing-space",
                fix=TextEdit(mapping.keys[key], f"{found[1]}: {found[2]}"),
            )
        elif source.text[mapping.span.start + 1 : start].strip():
            message = "inside { }, a comma ends the value, so this part is cut off from it"
            self.report.error(
                message, mapping.keys[key], "put the whole value in quotes", code="comma-in-braces"
            )
        else:
            mend = f"write {key}: and its value; text that starts with {{ needs quotes"
            self.report.error(f"{key} needs a value", mapping.keys[key], mend, code="missing-value")
        return True

    def unknown_key(self, node: Mapping, key: str, owner: str, known: Iterable[str]) -> str | None:
        """Reports an unknown key, and returns the key that was probably meant."""
        keys = list(known)
        meant = _MEANT.get(key) if _MEANT.get(key) in keys else None
        if meant is None and self.report.errors < SUGGESTION_LIMIT:
            spellings = {as_id(name): name for name in keys}
            meant = spellings.get(nearest(key, spellings) or "")
        mend = f"did you mean {meant}?" if meant else f"it takes {listing(keys, most=24)}"
        mend = _MENDS.get((owner.split()[-1], key), mend)
        self.report.error(
            f"{owner} has no key called {key}",
            node.keys[key],
            mend,
            code="unknown-key",
            fix=respelling(key, node.keys[key], mend),
        )
        return meant


def split(node: Scalar, pattern: str) -> list[Scalar]:
    """The pieces of a scalar that match, each with its own place."""
    source, at, limit = node.span
    pieces = []
    for piece in re.findall(pattern, node.text):
        start = source.text.find(piece, at, limit)
        at = start + len(piece) if start >= 0 else at
        pieces.append(Scalar(Span(source, start, at) if start >= 0 else node.span, piece))
    return pieces
