"""Sets or removes one value in YAML text, by a small edit that keeps comments and layout.

    edit = set_value(text, ["creatures", "orc", "move"], 5)
    text = edit.applied()

A value is text, a number, a boolean, dice, None, or a list or dict of values. Each edit is checked
by reading its result, and one that would change any other value is refused.
"""

from __future__ import annotations

import re
from collections import abc
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, TypeAlias

from brickdsl.diagnostics import RulesError, Source, Span, TextEdit, refusal
from brickdsl.source.yaml_nodes import (
    Mapping,
    Scalar,
    Sequence,
    YamlNode,
    is_bracketed,
    is_empty,
    scalars,
)
from brickdsl.source.yaml_reader import read_tree
from brickdsl.values import Point
from brickrules._authoring import yaml_writer as y

KeyPath: TypeAlias = abc.Sequence[str]

_COLON = re.compile(r"""["']?[ \t]*:?""")
_ALIAS = re.compile(r"\s*\*[^\s,\]}]+")
_COMMENT = re.compile(r"[ \t]+#[^\n]*")


def entry_paths(section: str, id: str) -> list[list[str]]:
    """Where an entry's keys may be written: its declaration, and the two forms of a change."""
    return [[section, id], ["change", section, id], ["change", id]]


def value_at(text: str, path: KeyPath) -> Any:
    """What is written at the path, as text, lists and dicts. None if it is absent or empty."""
    return plain_data(_node_at(Source("", text), path))


def plain_data(node: YamlNode | None) -> Any:
    if isinstance(node, Mapping):
        return {key: plain_data(value) for key, value in node.values.items()}
    if isinstance(node, Sequence):
        return [plain_data(item) for item in node.items]
    return node.text if isinstance(node, Scalar) and not node.empty else None


def set_value(text: str, path: KeyPath, value: Any, name: str = "the file") -> TextEdit:
    """Adds any keys of the path that are missing. `name` is the file's, for errors."""
    source = Source(name, text)
    mapping = _root(source, path)
    if mapping is None:
        lead = "\n" * (bool(text) and not text.endswith("\n"))
        lines = "\n".join(_block_lines(path[0], _nested(path[1:], value)))
        return _checked(_edit(source, len(text), len(text), f"{lead}{lines}\n"), path)
    for depth, key in enumerate(path):
        rest = _nested(path[depth + 1 :], value)
        if not _is_written_in(mapping, key):
            return _checked(_insertion(mapping, key, rest, is_top=not depth), path)
        inner = mapping.values[key]
        if depth == len(path) - 1 or not isinstance(inner, Mapping) or not inner.values:
            break
        if _ALIAS.match(text, _after_colon(mapping, key)):
            raise _cannot_edit(mapping.keys[key], path)
        mapping = inner
    return _checked(_replacement(mapping, key, rest), path)


def remove_value(
    text: str, path: KeyPath, keep: int = 0, name: str = "the file"
) -> TextEdit | None:
    """Also removes each parent that is left empty, except the first `keep` keys of the path.

    Gives None if nothing is written at the path.
    """
    source = Source(name, text)
    node: YamlNode | None = _root(source, path)
    parents = []
    for key in path:
        if not isinstance(node, Mapping) or key not in node.values:
            return None
        if not _is_written_in(node, key):
            raise _cannot_edit(node.keys[key], path)
        parents.append(node)
        node = node.values[key]
    depth = len(path) - 1
    while depth > keep and len(parents[depth].values) == 1:
        depth -= 1
    return _checked(_deletion(parents[depth], path[depth]), path)


def rename_key(text: str, path: KeyPath, new: str, name: str = "the file") -> TextEdit:
    """Gives the last key of the path a new name, and leaves it where it is."""
    parent = _node_at(Source(name, text), path[:-1])
    if not isinstance(parent, Mapping) or not _is_written_in(parent, path[-1]):
        raise _cannot_edit(parent.span if parent else None, path)
    return _checked(TextEdit(parent.keys[path[-1]], new), path[:-1])


def set_members(text: str, path: KeyPath, members: list[str], name: str = "the file") -> TextEdit:
    """Like `set_value`, but in a list with a line for each member, only some lines change."""
    source = Source(name, text)
    parent, old = _node_at(source, path[:-1]), _node_at(source, path)
    is_lines = isinstance(old, Sequence) and not is_bracketed(old) and scalars(old) == old.items
    if not (members and old and is_lines and isinstance(parent, Mapping)) or _ALIAS.match(
        text, _after_colon(parent, path[-1])
    ):
        return set_value(text, path, members, name)
    items = scalars(old)
    starts = [text.rfind("\n", 0, item.span.start) + 1 for item in items]
    ends = [_line_end(text, _end(item)) for item in items]
    dash = " " * _indent(old) + "- "
    # Each member's lines begin with any comments above it.
    above = ["", *(text[end + 1 : start] for end, start in zip(ends, starts[1:], strict=False))]
    matcher = SequenceMatcher(None, [item.text for item in items], members, autojunk=False)
    lines = list[str]()
    for how, first, last, start, end in matcher.get_opcodes():
        for at, member in zip_longest(range(first, last), members[start:end]):
            if at is None:
                lines.append(dash + y.scalar(member))
            elif member is None:
                lines += above[at].splitlines()
            elif how == "equal":
                lines.append(above[at] + text[starts[at] : ends[at]])
            else:
                lines.append(above[at] + dash + y.scalar(member) + text[_end(items[at]) : ends[at]])
    return _checked(_edit(source, starts[0], ends[-1], "\n".join(lines)), path)


def _node_at(source: Source, path: KeyPath) -> YamlNode | None:
    node: YamlNode | None = _root(source, path)
    for key in path:
        node = node.values.get(key) if isinstance(node, Mapping) else None
    return node


def _root(source: Source, path: KeyPath) -> Mapping | None:
    """The document that has most of the path, the last one if several do."""
    tree = read_tree(source)
    if faults := [fault for fault in tree.faults if fault.severity == "error"]:
        raise RulesError(faults)
    documents = [document for document in tree.documents if not is_empty(document)]
    if not all(isinstance(document, Mapping) for document in documents):
        raise _cannot_edit(documents[0].span, path)

    def depth(node: YamlNode, rest: KeyPath) -> int:
        if rest and isinstance(node, Mapping) and rest[0] in node.values:
            return 1 + depth(node.values[rest[0]], rest[1:])
        return 0

    mappings = [document for document in documents[::-1] if isinstance(document, Mapping)]
    return max(mappings, key=lambda document: depth(document, path), default=None)


def _nested(path: KeyPath, value: Any) -> Any:
    return {path[0]: _nested(path[1:], value)} if path else value


def _is_written_in(mapping: Mapping, key: str) -> bool:
    """False for a key that `<<` copies from elsewhere."""
    return key in mapping.keys and mapping.span.start <= mapping.keys[key].start < mapping.span.end


def _key_start(mapping: Mapping, key: str) -> int:
    source, start, _ = mapping.keys[key]
    return start - (start > 0 and source.text[start - 1] in "\"'")


def _after_colon(mapping: Mapping, key: str) -> int:
    source, _, end = mapping.keys[key]
    found = _COLON.match(source.text, end)
    return found.end() if found else end


def _value_end(mapping: Mapping, key: str) -> int:
    colon, node = _after_colon(mapping, key), mapping.values[key]
    if alias := _ALIAS.match(mapping.span.source.text, colon):
        return alias.end()
    return colon if is_empty(node) and not node.span.text else _end(node)


def _end(node: YamlNode) -> int:
    """Just past the node's last character, before any comments and blank lines that follow."""
    source, start, end = node.span
    if isinstance(node, Scalar):
        is_quoted = not node.plain and source.text[start - 1] in "\"'"
        return end + 1 if is_quoted else start + len(node.span.text.rstrip())
    if is_bracketed(node):
        return end
    lines = node.span.text.split("\n")
    while len(lines) > 1 and lines[-1].strip()[:1] in ("", "#"):
        lines.pop()
    children = node.values.values() if isinstance(node, Mapping) else getattr(node, "items", ())
    # The last line of a `|` block may look like a comment.
    last = max(children, key=lambda child: child.span.start, default=None)
    return max(start + len("\n".join(lines).rstrip()), _end(last) if last else 0)


def _line_end(text: str, at: int) -> int:
    return found if (found := text.find("\n", at)) >= 0 else len(text)


def _indent(node: YamlNode) -> int:
    return node.span.column - 1


def _insertion(mapping: Mapping, key: str, value: Any, is_top: bool) -> TextEdit:
    source = mapping.span.source
    own = [name for name in mapping.keys if _is_written_in(mapping, name)]
    own.sort(key=lambda name: mapping.keys[name].start)
    if is_bracketed(mapping):
        at = _value_end(mapping, own[-1]) if own else mapping.span.end - 1
        pair = f"{y.scalar(key, bracketed=True)}: {_flow(value)}"
        return _edit(source, at, at, ", " * bool(mapping.values) + pair)
    at = _line_end(source.text, _end(mapping))
    # Entries that stand apart get a neighbor that does too.
    before_last = source.text[: _key_start(mapping, own[-1])] if len(own) > 1 else ""
    is_spaced = is_top or re.search(r"\n\n( *#.*\n)* *$", before_last[-2000:]) is not None
    lines = y.indented(_block_lines(key, value), _indent(mapping))
    return _edit(source, at, at, "\n" * is_spaced + "\n" + "\n".join(lines))


def _replacement(mapping: Mapping, key: str, value: Any) -> TextEdit:
    source, old = mapping.span.source, mapping.values[key]
    text, start, end = source.text, _after_colon(mapping, key), _value_end(mapping, key)
    colon = "" if text[start - 1] == ":" else ":"
    if is_bracketed(mapping):
        return _edit(source, start, end, f"{colon} {_flow(value)}")
    head, *body = _block_lines("k", value)
    if isinstance(old, Sequence) and not is_bracketed(old) and _is_list(value) and value:
        head, body = "k:", y.indented(f"- {_flow(member, False)}" for member in value)
    elif isinstance(old, Mapping) and old.values and is_bracketed(old):
        head, body = f"k: {_flow(value, False)}", []
    written = head.removeprefix("k:")
    if not body:
        return _edit(source, start, end, written)
    # A comment beside the old value stays beside the key.
    if comment := _COMMENT.match(text, end):
        written, end = written + comment[0], comment.end()
    return _edit(source, start, end, "\n".join([written, *y.indented(body, _indent(mapping))]))


def _deletion(mapping: Mapping, key: str) -> TextEdit:
    source = mapping.span.source
    text, start, end = source.text, _key_start(mapping, key), _value_end(mapping, key)
    if is_bracketed(mapping):
        if after := re.compile(r"\s*,[ \t]*").match(text, end):
            return _edit(source, start, after.end(), "")
        return _edit(source, len(text[:start].rstrip().removesuffix(",")), end, "")
    start, end = text.rfind("\n", 0, start) + 1, min(_line_end(text, end) + 1, len(text))
    if text.endswith("\n\n", 0, start) and text[end : end + 1] in ("\n", ""):
        start -= 1
    return _edit(source, start, end, "")


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple) and not isinstance(value, Point)


def _flow(value: Any, bracketed: bool = True) -> str:
    if isinstance(value, dict):
        pairs = (f"{y.scalar(key, True)}: {_flow(inner)}" for key, inner in value.items())
        return f"{{{', '.join(pairs)}}}"
    if _is_list(value):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, str):
        return y.scalar(value, bracketed)
    return "null" if value is None else y.flow_value(value, bracketed)


def _block_lines(key: str, value: Any) -> y.Lines:
    if isinstance(value, dict) and value:
        return y.under(key, [line for pair in value.items() for line in _block_lines(*pair)])
    if isinstance(value, str) and "\n" in value.strip() and value.replace("\n", "").isprintable():
        return y.literal_block(y.scalar(key), value)
    if isinstance(value, str) and len(value) > 72 and value == " ".join(value.split()):
        return y.folded(y.scalar(key), value)
    # In brackets, a member with a comma would need quotes.
    if _is_list(value) and (
        len(_flow(value)) > 72 or any(isinstance(one, str) and "," in one for one in value)
    ):
        return y.under(key, [f"- {_flow(member, bracketed=False)}" for member in value])
    return [f"{y.scalar(key)}: {_flow(value, bracketed=False)}"]


def _edit(source: Source, start: int, end: int, text: str) -> TextEdit:
    return TextEdit(Span(source, start, end), text)


def _checked(edit: TextEdit, path: KeyPath) -> TextEdit:
    """Refuses an edit that breaks the file or reaches other values, as through an `&anchor`."""
    texts = edit.span.source.text, edit.applied()
    before, after = (read_tree(Source("", f"{text}\n")) for text in texts)
    others = [
        [rest for document in tree.documents if (rest := _without(plain_data(document), path))]
        for tree in (before, after)
    ]
    if len(after.faults) > len(before.faults) or others[0] != others[1]:
        raise _cannot_edit(edit.span, path)
    return edit


def _without(data: Any, path: KeyPath) -> dict[str, Any]:
    if not path or not isinstance(data, dict):
        return {}
    inner = _without(data.get(path[0]), path[1:])
    rest = {key: value for key, value in data.items() if key != path[0]}
    return rest | {path[0]: inner} if inner else rest


def _cannot_edit(span: Span | None, path: KeyPath) -> RulesError:
    return refusal(
        f"{'.'.join(path)} cannot be changed here without changing something else",
        span,
        "change it in the text; it may be shared through &, * or <<",
        code="cannot-edit",
    )
