"""Rewrites `extends` when a ruleset goes from one computer to another.

A path means nothing there. So a parent travels as its name, and the receiver finds it among the
built-in games or their own rulesets. Nothing else outside the shared files is ever read.
"""

from __future__ import annotations

import hashlib
import json
import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from brickdsl.diagnostics import Diagnostic, RulesError, refusal
from brickdsl.resolve.valid_names import plain_name
from brickdsl.source.bundle import Bundle, File
from brickdsl.source.decoding import clean
from brickdsl.source.loader import neighbor_named, outside_error, parents_named
from brickdsl.source.yaml_nodes import Mapping, Scalar, scalars
from brickdsl.source.zips import PackedRuleset
from brickrules._authoring import yaml_writer as y
from brickrules._authoring.share_link import LinkedParent, SharedRules
from brickrules._ruleset.load import builtin_rulesets

# Loads what a file at the top of the ruleset's folder would reach with this under `extends`.
ParentLoader: TypeAlias = Callable[[str], Bundle]

_MAIN_FILE = "ruleset.yaml"
# Lines that differ between a ruleset and its published copy, or that change no rule.
_INCIDENTAL = re.compile(r"^(?:(?:name|aliases|extends):.*(?:\n *- .*)*| *#.*|)$\n?", re.MULTILINE)


class Received(NamedTuple):
    """Files that load here, unless `missing` has the titles of parents that were not found."""

    packed: PackedRuleset
    missing: list[str]
    warnings: list[Diagnostic]


def for_sharing(packed: PackedRuleset, load: ParentLoader) -> SharedRules:
    parents: dict[str, LinkedParent] = {}

    def by_name(typed: str, folder: str) -> str:
        name = builtin_rulesets().find(typed)
        bundle = load(name or _from_top(typed, folder))
        name = name or name_of(bundle)
        parents[name] = LinkedParent(_top_value(bundle, "title") or name, fingerprint(bundle))
        return name

    texts = _with_parents(packed.texts, by_name)
    return SharedRules(PackedRuleset(packed.name, texts), parents, len(packed.pictures))


def receive(
    sent: SharedRules | PackedRuleset,
    load: ParentLoader,
    nearby: Sequence[str],
    chosen: str | None = None,
) -> Received:
    """`nearby` has the paths of the receiver's own rulesets, as `load` takes them.

    `chosen` is one that stands in for the first parent that is not built in, whatever its name.
    """
    is_link = isinstance(sent, SharedRules)
    packed, linked = (sent.packed, sent.parents) if isinstance(sent, SharedRules) else (sent, {})
    holder, builtins = "this link" if is_link else "this zip", builtin_rulesets()
    found: dict[str, str | None] = {}
    written = set[tuple[str, str]]()

    def locate(typed: str, folder: str) -> str:
        name = typed if builtins.find(typed) else neighbor_named(typed)
        if not name or (is_link and name != typed):
            raise outside_error(typed, holder)
        if name not in found:
            if builtins.find(name):
                found[name] = name
            elif chosen and chosen not in found.values():
                found[name] = chosen
            else:
                found[name] = _nearby_named(name, linked.get(name), load, nearby)
        route = found[name] or name
        if folder and found[name] and not builtins.find(route):
            route = posixpath.join("../" * (folder.count("/") + 1), route)
        written.add((route, folder))
        return route

    texts = _with_parents(_with_main_file(packed.texts), locate)
    # YAML that is odd enough might not have been rewritten as was meant.
    for path, scalar in _outside_parents(texts):
        if (scalar.text.strip(), posixpath.dirname(path)) not in written:
            raise outside_error(scalar.text.strip(), holder)
    if chosen and chosen not in found.values():
        message = f"{holder} extends only built-in games, so there is nothing to replace"
        mend = "leave out --extends; then brickrules diff compares it with any rules of yours"
        raise refusal(message, mend=mend, code="no-parent-to-replace")
    warnings = [
        _differs(linked[name].title)
        for name, route in found.items()
        if route and name in linked and fingerprint(load(route)) != linked[name].fingerprint
    ]
    missing = [linked[k].title if k in linked else k for k, route in found.items() if not route]
    name = folder_name(packed.name)
    return Received(replace(packed, name=name, texts=texts), missing, warnings + _left_out(sent))


def folder_name(title: str) -> str:
    """A name for new house rules, which no built-in game has."""
    name = plain_name(title)[:60].strip("-")
    if not name[:1].isalpha() or builtin_rulesets().find(name):
        return f"our-{name or 'rules'}"
    return name


def published_name(wanted: str, taken: Sequence[str] = ()) -> str:
    """The same in each publication, since visitors' house rules name it in `extends`."""
    name = plain_name(wanted)[:60].strip("-") or "game"
    squeezed = {other.replace("-", "") for other in taken}
    while builtin_rulesets().find(name) or name.replace("-", "") in squeezed:
        name = f"our-{name}"
    return name


def name_of(bundle: Bundle) -> str:
    """What it is called once it is published."""
    return published_name(_top_value(bundle, "name") or bundle.parts[-1].name)


def fingerprint(bundle: Bundle) -> str:
    """Changes when the rules do, but not with a comment, a file's name or where a parent is."""
    files = (file for part in bundle.parts for file in part.files)
    texts = (_INCIDENTAL.sub("", file.text).strip() for file in files)
    return hashlib.sha256(json.dumps(sorted(filter(None, texts))).encode()).hexdigest()[:8]


def _nearby_named(
    name: str, linked: LinkedParent | None, load: ParentLoader, nearby: Sequence[str]
) -> str | None:
    """Of several copies with that name, the one that the sender had."""
    named = {}
    for route in nearby:
        with suppress(RulesError):
            bundle = load(route)
            if plain_name(name) in (name_of(bundle), plain_name(bundle.parts[-1].name)):
                named[route] = fingerprint(bundle)
    same = (route for route in named if linked and named[route] == linked.fingerprint)
    return next(same, next(iter(named), None))


def _top_value(bundle: Bundle, key: str) -> str:
    start = re.compile(rf'^{key}:|"{key}"', re.MULTILINE)
    files = (file for file in bundle.parts[-1].files if start.search(file.text))
    tops = (top for file in files for top in file.tree().documents if isinstance(top, Mapping))
    return next((one.text.strip() for top in tops for one in scalars(top.values.get(key))), "")


def _outside_parents(texts: dict[str, str]) -> Iterator[tuple[str, Scalar]]:
    """Each parent that is not among these files, with the path of the file that names it."""
    builtins, paths = builtin_rulesets(), sorted(texts, key=lambda path: path.split("/"))
    files = [File(path, clean(texts[path]), path) for path in paths]
    for path, named in zip(paths, parents_named(files, builtins), strict=True):
        for scalar in named:
            at = _from_top(typed := scalar.text.strip(), posixpath.dirname(path))
            starts = (f"{at}/", f"{at}.yaml/", f"{at}.yml/")
            if builtins.find(typed) or not any(f"{one}/".startswith(starts) for one in paths):
                yield path, scalar


def _from_top(typed: str, folder: str) -> str:
    path = typed.replace("\\", "/")
    return path if path[1:2] == ":" else posixpath.normpath(posixpath.join(folder, path))


def _with_parents(texts: dict[str, str], rename: Callable[[str, str], str]) -> dict[str, str]:
    """`rename` takes what is written, and the folder of the file that it is written in."""
    edits: dict[str, dict[tuple[int, int], str]] = {}
    for path, scalar in _outside_parents(texts):
        source, start, end = scalar.span
        wanted = rename(scalar.text.strip(), posixpath.dirname(path))
        if wanted != scalar.text.strip() and source.text == clean(texts[path]):
            written = y.scalar(wanted, bracketed=True) if scalar.plain else json.dumps(wanted)
            edits.setdefault(path, {})[start, end] = written
    changed = dict(texts)
    for path, spans in edits.items():
        text = clean(texts[path])
        for (start, end), written in sorted(spans.items(), reverse=True):
            text = text[:start] + written + "\n" * text[start:end].endswith("\n") + text[end:]
        changed[path] = text
    return changed


def _with_main_file(texts: dict[str, str]) -> dict[str, str]:
    """The workbench and editors know a ruleset's folder by that file."""
    # With enough zero bytes, a file would be read back as UTF-16, and so as other text.
    texts = {path: text.replace("\0", "\ufffd") for path, text in texts.items()}
    if _MAIN_FILE in map(str.lower, texts):
        return texts
    if len(texts) == 1:
        return {_MAIN_FILE: next(iter(texts.values()))}
    return texts | {_MAIN_FILE: "# Every .yaml file in this folder is a part of these rules.\n"}


def _differs(title: str) -> Diagnostic:
    message = f"these rules were made for a different version of {title}"
    mend = "they are applied to the version here, so check that they still make sense"
    return Diagnostic(message, None, mend, "warning", code="parent-differs")


def _left_out(sent: SharedRules | PackedRuleset) -> list[Diagnostic]:
    if isinstance(sent, SharedRules):
        count, mend = sent.pictures_left_out, "to have pictures too, ask for the rules as a zip"
        message = f"{count} picture{' was' if count == 1 else 's were'} left out of this link"
    else:
        count, mend = len(sent.left_out), "only a ruleset's own files and pictures are taken"
        names = ", ".join(sent.left_out[:3]) + f" and {count - 3:,} more" * (count > 3)
        message = f"{names} {'was' if count == 1 else 'were'} left in the zip"
    return [Diagnostic(message, None, mend, "warning", code="files-left-out")] if count else []
