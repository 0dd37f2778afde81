"""Where the service's documents are: which ruleset each is in, and how that is loaded."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Protocol
from urllib.parse import quote, unquote

from brickdsl.source import Bundle, bundle_of_files
from brickrules._ruleset.load import builtin_rulesets

_SCHEME = "workbench:///"


class Host(Protocol):
    """A file's name is the one in diagnostics. A root is any text that stands for a ruleset."""

    def locate(self, uri: str) -> tuple[str, str]:
        """The root of the document's ruleset, and the document's name in it."""

    def uri_of(self, name: str) -> str: ...

    def load(self, root: str, drafts: dict[str, str]) -> Bundle: ...


class MemoryHost:
    """One ruleset, all of whose files are sent as text. Paths in `extends` start from `home`."""

    def __init__(self, home: Path, pictures: Mapping[str, bytes] | None = None) -> None:
        """Without `pictures`, they are read from `home`."""
        self.home = home
        self.pictures = pictures

    def locate(self, uri: str) -> tuple[str, str]:
        return "", unquote(uri.removeprefix(_SCHEME))

    def uri_of(self, name: str) -> str:
        return _SCHEME + quote(name)

    def load(self, root: str, drafts: dict[str, str]) -> Bundle:
        texts = drafts or {"ruleset.yaml": ""}
        return bundle_of_files(texts, builtin_rulesets(), self.home, self.pictures)
