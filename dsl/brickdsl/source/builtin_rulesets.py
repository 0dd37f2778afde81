"""The built-in rulesets."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from brickdsl import disk_cache
from brickdsl.diagnostics import Source
from brickdsl.source.folders import FileReader, real_path
from brickdsl.source.yaml_nodes import Mapping, scalars
from brickdsl.source.yaml_reader import read_tree

_IDENTITY = "ruleset.yaml"
_HOMES = ("rulesets", "content")
# Matches a key such as `title` and the lines under it, so that only those need to be parsed.
_IDENTITY_KEY = re.compile(r"^(?:title|text|aliases|extends):.*(?:\n(?:[ -].*)?$)*", re.MULTILINE)


@dataclass(frozen=True)
class Builtin:
    name: str
    title: str
    aliases: tuple[str, ...]
    text: str
    extends: tuple[str, ...]


class BuiltinRulesets:
    """The ruleset NAME is `rulesets/NAME` and `content/NAME` under `root`."""

    def __init__(self, root: Path) -> None:
        self.root = real_path(root)

    def names(self) -> list[str]:
        return sorted(path.parent.name for path in self.root.glob(f"rulesets/*/{_IDENTITY}"))

    def listing(self) -> list[Builtin]:
        """Whole games first, then forks."""
        return sorted(map(self._identity, self.names()), key=lambda found: bool(found.extends))

    def find(self, typed: str) -> str | None:
        """The name of the ruleset that has this name, alias or title, however it is spelt."""
        wanted, names = _squeeze(typed), self.names()
        for name in names:
            if _squeeze(name) == wanted:
                return name
        for found in map(self._identity, names):
            if wanted in map(_squeeze, (found.title, *found.aliases)):
                return found.name
        return None

    def folders(self, name: str) -> list[Path]:
        return [folder for home in _HOMES if (folder := self.root / home / name).is_dir()]

    def name_at(self, path: Path) -> str | None:
        """The name of the built-in, if this is its folder under `rulesets` or `content`."""
        at_home = path.parent in [self.root / home for home in _HOMES]
        return path.name if at_home and path.name in self.names() else None

    def _identity(self, name: str) -> Builtin:
        shown = f"rulesets/{name}/{_IDENTITY}"
        text = "\n".join(_IDENTITY_KEY.findall(FileReader().read(self.root / shown, shown, None)))
        # Cached so that finding a game by its alias need not import the YAML parser.
        if not (identity := disk_cache.fetch(key := f"identity {name} {text}")):
            disk_cache.store(key, identity := _read_identity(name, Source(shown, text)))
        return cast(Builtin, identity)


def _read_identity(name: str, source: Source) -> Builtin:
    documents = read_tree(source).documents
    values = documents[0].values if documents and isinstance(documents[0], Mapping) else {}

    def words(key: str) -> tuple[str, ...]:
        return tuple(scalar.text.strip() for scalar in scalars(values.get(key)))

    title = "".join(words("title")) or name
    return Builtin(name, title, words("aliases"), "".join(words("text")), words("extends"))


def _squeeze(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name.casefold().replace("&", "and"))
