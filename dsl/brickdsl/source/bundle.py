"""The text of a ruleset and of all that it extends. A saved game carries this with it."""

from __future__ import annotations

import hashlib
import json
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from brickdsl import limits
from brickdsl.diagnostics import Diagnostic, RulesError, Source, refusal
from brickdsl.lru import LruCache
from brickdsl.source.decoding import clean
from brickdsl.source.pictures import Picture
from brickdsl.source.yaml_nodes import YamlFile
from brickdsl.source.yaml_reader import read_tree

FORMAT = 1
# By shown name and text. Sizes are in characters.
_PARSED = LruCache[YamlFile](capacity=2_000_000)


@dataclass(frozen=True)
class File:
    # Its name from the ruleset's own folder down, which is the same on every machine.
    name: str
    text: str = field(repr=False)
    # Its name as the user would type it.
    shown: str = field(compare=False)
    # Why the system could not give its text, if it could not.
    fault: Diagnostic | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return File, (self.name, self.text, self.shown, self.fault)

    def tree(self, room: int = limits.YAML_NODES) -> YamlFile:
        """Parsed once for all files with this name and text, so nothing may change the nodes."""
        if "parsed" not in self.__dict__ and self.fault:
            self.__dict__["parsed"] = YamlFile(
                Source(self.shown, ""), faults=[self.fault], whole=False
            )
        if "parsed" not in self.__dict__:
            key = self.shown, self.text, self.__dict__.get("twin", 0)
            found = _PARSED.get(key)
            if found is None or found.size > room:
                found = read_tree(Source(self.shown, self.text), room)
                if found.whole and found.size <= room:
                    _PARSED.put(key, found, len(self.text) + 8 * found.size)
            self.__dict__["parsed"] = found
        parsed: YamlFile = self.__dict__["parsed"]
        return parsed


@dataclass(frozen=True)
class RulesetFiles:
    """One ruleset. `name` is its folder's or file's, and `parents` index `Bundle.parts`."""

    name: str
    files: tuple[File, ...]
    parents: tuple[int, ...] = ()
    # A saved game leaves these out, since no rule reads one.
    pictures: tuple[Picture, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Bundle:
    """`parts` has each ruleset once, after all that it extends."""

    parts: tuple[RulesetFiles, ...]
    # The files and folders that were read, to watch for changes. They are not saved.
    paths: tuple[Path, ...] = field(default=(), compare=False)
    # Doubts about how the files were read. They are not saved.
    warnings: tuple[Diagnostic, ...] = field(default=(), compare=False)
    # It comes from a saved game, which must open even if the order of its parents decides a value.
    is_saved: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        # A node's `Source` tells which ruleset it is in, so identical files must not share one.
        seen: Counter[tuple[str, str]] = Counter()
        for file in (file for part in self.parts for file in part.files):
            if twin := seen[file.shown, file.text]:
                file.__dict__.pop("parsed", None)
                file.__dict__["twin"] = twin
            seen[file.shown, file.text] += 1

    @cached_property
    def digest(self) -> str:
        """A hash of the contents, which ignores where the files are and how their lines end."""
        digest = hashlib.sha256(json.dumps(self.to_json()).encode())
        for picture in (picture for part in self.parts for picture in part.pictures):
            digest.update(picture.data)
        return digest.hexdigest()

    def picture(self, part: int, name: str) -> Picture | None:
        return next((found for found in self.parts[part].pictures if found.name == name), None)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "rulesets": [
                {
                    "name": part.name,
                    "extends": list(part.parents),
                    "files": [{"name": file.name, "text": file.text} for file in part.files],
                }
                for part in self.parts
            ],
        }

    @classmethod
    def from_json(cls, data: object) -> Bundle:
        match data:
            case {"format": int(newer)} if newer > FORMAT:
                message = (
                    f"these rules were saved in format {newer}, and this release reads {FORMAT}"
                )
                raise refusal(message, mend="upgrade brickrules", code="newer-format")
            case {"format": 1, "rulesets": [_, *_] as saved} if len(saved) <= limits.FILES:
                parts = tuple(_part(part, place) for place, part in enumerate(saved))
            case _:
                raise _damaged()
        sizes = [len(file.text) for part in parts for file in part.files]
        depths: list[int] = []
        for part in parts:
            depths.append(max((depths[parent] + 1 for parent in part.parents), default=0))
        if (
            len(sizes) > limits.FILES
            or max(sizes) > limits.FILE_BYTES
            or sum(sizes) > limits.TOTAL_BYTES
            or max(depths) > limits.EXTENDS_DEPTH
        ):
            raise _damaged()
        return cls(parts, is_saved=True)


def _part(data: object, place: int) -> RulesetFiles:
    match data:
        case {"name": str(name), "extends": [*parents], "files": [_, *_] as files} if all(
            type(parent) is int and 0 <= parent < place for parent in parents
        ):
            return RulesetFiles(name, tuple(map(_file, files)), tuple(parents))
    raise _damaged()


def _file(data: object) -> File:
    match data:
        case {"name": str(name), "text": str(text)}:
            return File(name, clean(text), name)
    raise _damaged()


def _damaged() -> RulesError:
    return refusal(
        "the saved copy of the rules is damaged",
        mend="use another copy of the file",
        code="damaged-save",
    )
