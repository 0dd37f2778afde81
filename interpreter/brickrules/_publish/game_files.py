"""Lays out a ruleset and all that it extends as built-in games, which house rules can extend."""

from __future__ import annotations

import posixpath
from typing import NamedTuple

from brickdsl.source.bundle import File, RulesetFiles
from brickdsl.source.yaml_nodes import Mapping, scalars
from brickrules._authoring.shared_parents import published_name
from brickrules._ruleset.load import Ruleset, bundle_at, declarations_of

_IDENTITY = "ruleset.yaml"


class PublishedGame(NamedTuple):
    """`files` are by their path from the folder that holds `rulesets` and `content`."""

    name: str
    ruleset: Ruleset
    files: dict[str, bytes]


def published_game(ruleset: Ruleset) -> PublishedGame:
    parts, layers = bundle_at(ruleset).parts, declarations_of(ruleset).layers
    names: list[str] = []
    files: dict[str, bytes] = {}
    for part, layer in zip(parts, layers, strict=True):
        if _is_shipped(part):
            names.append(part.name)
            files |= {file.name: file.text.encode() for file in part.files}
        else:
            names.append(published_name(layer.name, names))
            own = _own_files(part, [names[parent] for parent in part.parents])
            files |= {f"rulesets/{names[-1]}/{path}": data for path, data in own.items()}
        for picture in part.pictures:
            if picture.data:
                path = posixpath.normpath(picture.name.replace("\\", "/"))
                files[f"rulesets/{names[-1]}/{path}"] = picture.data
    return PublishedGame(names[-1], ruleset, files)


def _is_shipped(part: RulesetFiles) -> bool:
    return any(file.name == f"rulesets/{part.name}/{_IDENTITY}" for file in part.files)


def _own_files(part: RulesetFiles, parents: list[str]) -> dict[str, bytes]:
    """A built-in game is a folder that has a ruleset.yaml."""
    texts = {file.name.split("/", 1)[-1]: _with_parents(file, parents) for file in part.files}
    if len(texts) == 1:
        texts = {_IDENTITY: next(iter(texts.values()))}
    texts.setdefault(_IDENTITY, "# The rules are in the other files of this folder.\n")
    return {path: text.encode() for path, text in texts.items()}


def _with_parents(file: File, parents: list[str]) -> str:
    """The text, with `extends` giving the parents' published names in place of their paths."""
    text = file.text
    for document in reversed(file.tree().documents):
        node = document.values.get("extends") if isinstance(document, Mapping) else None
        if node is None or not scalars(node):
            continue
        start, end = node.span.start, node.span.end
        written = text[start:end]
        if text[start - 1 : start] in ("'", '"'):
            start, end = start - 1, end + 1
        elif written.startswith("-"):
            # A block list may stand at its key's own indentation, where `[` may not.
            start = text.rindex(":", 0, start) + 1
        listed = parents[0] if len(parents) == 1 else f"[{', '.join(parents)}]"
        gap = " " if text[start - 1] == ":" else ""
        # The lines below keep their numbers.
        text = text[:start] + gap + listed + "\n" * text.count("\n", start, end) + text[end:]
    return text
