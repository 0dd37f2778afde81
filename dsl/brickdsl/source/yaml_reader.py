"""Builds YAML nodes from PyYAML's events, keeping each value's raw text and its place."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from brickdsl import limits
from brickdsl.diagnostics import Diagnostic, RulesError, Source, Span
from brickdsl.source import yaml_errors
from brickdsl.source.yaml_nodes import Mapping, Scalar, Sequence, Unreadable, YamlFile, YamlNode

_PROPERTIES = re.compile(r"(?:[&!]\S*\s*)+")
_BLOCK_HEADER = re.compile(r"[^\n]*\s*")
# What each event does to the depth.
_STEPS = {
    "ScalarEvent": 0,
    "MappingStartEvent": 1,
    "SequenceStartEvent": 1,
    "MappingEndEvent": -1,
    "SequenceEndEvent": -1,
}
# Makes a Span twice as quickly as calling the class does, for the loop that sees every value.
_new = tuple.__new__
_MOST_TRIES = 10


class _Stop(Exception):
    def __init__(self, fault: Diagnostic) -> None:
        self.fault = fault


def _events(text: str) -> Iterator[Any]:
    """Only PyYAML's parser is used, which does not recurse and constructs no objects."""
    # Imported on first use, here and below, since a ruleset from the disk cache needs no parser.
    import yaml

    if hasattr(yaml, "CBaseLoader"):
        return iter(yaml.CBaseLoader(text).get_event, None)
    from brickdsl.source.pure_yaml_parser import PureYamlParser

    return iter(PureYamlParser(text).get_event, None)


def _too_many(span: Span) -> Diagnostic:
    message = f"the ruleset holds more than {limits.YAML_NODES:,} values, which is the limit"
    is_alias = span.source.text.startswith("*", span.start)
    return Diagnostic(
        message,
        span,
        "each *name counts as all that it repeats" if is_alias else "",
        code="past-limit",
    )


def check_size(sources: list[Source], room: int) -> None:
    """Refuses files with more than `room` nodes. Counting them is much quicker than building."""
    signs = sum(source.text.count(sign) for source in sources for sign in (",", ":", "- "))
    if 2 * signs <= room:
        return
    import yaml

    for source in sources:
        depth = 0
        with suppress(yaml.YAMLError, UnicodeError):
            for event in _events(source.text):
                step = _STEPS.get(type(event).__name__)
                if step is None:
                    continue
                depth += step
                room -= step >= 0
                if room < 0:
                    at = _line_starts(source)[event.start_mark.line] + event.start_mark.column
                    raise RulesError([_too_many(Span(source, at, at + 1))])
                if depth > limits.YAML_DEPTH:
                    break


def _line_starts(source: Source) -> list[int]:
    """Where each line starts. PyYAML's own offsets may count bytes, so we use its line numbers."""
    return [0, *accumulate([len(line) + 1 for line in source.text.split("\n")])]


def read_tree(source: Source, room: int = limits.YAML_NODES) -> YamlFile:
    """Reads up to `room` nodes. After a syntax error, it tries again without that entry."""
    import yaml

    text, faults = yaml_errors.prepare(source)
    skipped: set[int] = set()
    # Each new try reads the file again, so a large one gets fewer.
    for _ in range(min(_MOST_TRIES, 1 + limits.FILE_BYTES // (4 * len(text) + 1))):
        builder = _NodeBuilder(source, room, skipped)
        try:
            builder.read(text)
        except _Stop as stop:
            faults.append(stop.fault)
            break
        except (yaml.YAMLError, UnicodeError) as error:
            fault = yaml_errors.describe_yaml_error(error, source, builder.starts)
            faults.append(fault)
            shorter = yaml_errors.leave_out(text, fault)
            if shorter is None or shorter[1] in skipped:
                break
            text = shorter[0]
            skipped.add(shorter[1])
        else:
            return YamlFile(source, builder.documents, faults + builder.faults, builder.size)
    return YamlFile(source, [], faults, builder.size, whole=False)


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not come yet."""

    start: int
    anchor: str | None
    size_before: int
    children: list[YamlNode]
    height: int = 0


class _NodeBuilder:
    def __init__(self, source: Source, room: int, skipped: set[int]) -> None:
        self.source = source
        self.room = room
        self.skipped = skipped
        self.starts = _line_starts(source)
        self.documents: list[YamlNode] = []
        self.faults: list[Diagnostic] = []
        self.size = 0
        self.anchors: dict[str, tuple[YamlNode, int, int]] = {}

    def read(self, text: str) -> None:
        import yaml

        source, starts, skipped = self.source, self.starts, self.skipped
        top = _Open(0, None, 0, self.documents)
        stack: list[_Open] = []
        node: YamlNode
        for event in _events(text):
            sort = type(event)
            mark = event.start_mark
            start = starts[mark.line] + mark.column
            if sort is yaml.ScalarEvent:
                mark = event.end_mark
                end = starts[mark.line] + mark.column
                if event.style or event.anchor or event.tag or skipped:
                    node = self._quoted_or_marked_scalar(event, start, end)
                else:
                    node = Scalar(_new(Span, (source, start, end)), event.value)
                self.size += 1
            elif sort is yaml.MappingStartEvent or sort is yaml.SequenceStartEvent:
                stack.append(top)
                if event.anchor or event.tag:
                    start = self._after_properties(event, start)
                top = _Open(start, event.anchor, self.size, [])
                self.size += 1
                self._check_depth(len(stack), start)
                continue
            elif sort is yaml.MappingEndEvent or sort is yaml.SequenceEndEvent:
                span = Span(source, top.start, starts[mark.line] + event.end_mark.column)
                if sort is yaml.MappingEndEvent:
                    node = self._mapping(span, top.children)
                else:
                    node = Sequence(span, top.children)
                height = top.height + 1
                if top.anchor:
                    self.anchors[top.anchor] = (node, self.size - top.size_before, height)
                top = stack.pop()
                top.height = max(top.height, height)
            elif sort is yaml.AliasEvent:
                node, size, height = self._alias(event.anchor, start)
                self.size += size
                self._check_depth(len(stack) + height, start)
                top.height = max(top.height, height)
            else:
                continue
            if self.size > self.room:
                raise _Stop(_too_many(Span(source, start, start + 1)))
            top.children.append(node)

    def _check_depth(self, depth: int, start: int) -> None:
        if depth > limits.YAML_DEPTH:
            raise _Stop(yaml_errors.too_deep(Span(self.source, start, start + 1)))

    def _after_properties(self, event: Any, start: int) -> int:
        if event.tag and not re.fullmatch(r"tag:.*:(str|int|float|bool|null|map|seq)", event.tag):
            span = Span(self.source, start, start + 1)
            mend = "put the text in quotes; in a condition, write not in place of !"
            self.faults.append(
                Diagnostic("a value cannot start with !", span, mend, code="yaml-tag")
            )
        found = _PROPERTIES.match(self.source.text, start)
        return found.end() if found else start

    def _quoted_or_marked_scalar(self, event: Any, start: int, end: int) -> YamlNode:
        if not event.value and event.start_mark.line in self.skipped:
            return Unreadable(Span(self.source, start, end))
        if event.anchor or event.tag:
            faults = len(self.faults)
            start = min(end, self._after_properties(event, start))
            if len(self.faults) > faults:
                return Unreadable(Span(self.source, start, end))
        if event.style in ("'", '"'):
            start, end = start + 1, end - 1
        elif event.style and (header := _BLOCK_HEADER.match(self.source.text, start, end)):
            start = header.end() if event.value.strip() else start
        end = min(end, len(self.source.text))
        node = Scalar(Span(self.source, start, end), event.value, not event.style)
        if event.anchor:
            self.anchors[event.anchor] = (node, 1, 0)
        return node

    def _alias(self, name: str, start: int) -> tuple[YamlNode, int, int]:
        if name in self.anchors:
            return self.anchors[name]
        span = Span(self.source, start, start + len(name) + 1)
        if not self.skipped:
            message = f"*{name} repeats something marked &{name}, but nothing above it is"
            mend = "mark it earlier in this file; text that starts with * needs quotes"
            self.faults.append(Diagnostic(message, span, mend, code="unknown-anchor"))
        return Unreadable(span), 1, 0

    def _mapping(self, span: Span, children: list[YamlNode]) -> Mapping:
        values: dict[str, YamlNode] = {}
        keys: dict[str, Span] = {}
        merged: list[YamlNode] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                if not isinstance(key, Unreadable):
                    mend = "text that starts with a bracket needs quotes round it"
                    self.faults.append(
                        Diagnostic("a name is needed here", key.span, mend, code="key-not-a-name")
                    )
            elif key.text == "<<" and key.plain:
                merged += value.items if isinstance(value, Sequence) else [value]
            elif key.text in values:
                if len(self.faults) <= limits.ERRORS:
                    self.faults.append(yaml_errors.duplicate(key, keys[key.text], value))
                    values[key.text] = _both(values[key.text], value)
            else:
                values[key.text] = value
                keys[key.text] = key.span
        mapping = Mapping(span, values, keys)
        return self._merge(merged, mapping) if merged else mapping

    def _merge(self, others: list[YamlNode], own: Mapping) -> Mapping:
        whole = Mapping(own.span)
        for other in others:
            if isinstance(other, Mapping):
                for key, value in other.values.items():
                    if key not in whole.values:
                        whole.put(key, other.keys[key], value)
            elif not isinstance(other, Unreadable):
                mend = "write <<: *name, where &name marks them"
                self.faults.append(
                    Diagnostic(
                        "<< needs keys and values to copy", other.span, mend, code="bad-merge-key"
                    )
                )
        whole.values.update(own.values)
        whole.keys.update(own.keys)
        return whole


def _both(first: YamlNode, second: YamlNode) -> YamlNode:
    """Merges the two values of a repeated key, so that uses of either are not errors too."""
    if isinstance(first, Mapping) and isinstance(second, Mapping):
        return Mapping(first.span, second.values | first.values, second.keys | first.keys)
    return first
