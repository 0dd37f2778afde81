"""Reads the pictures that a ruleset's entries name, from its own folder or from memory."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from brickdsl import limits
from brickdsl.source import yaml_nodes
from brickdsl.source.folders import real_path

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
# SVG is left out because it can hold scripts and links.
_SIGNATURES = {
    "image/png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "image/jpeg": re.compile(rb"\xff\xd8\xff"),
    "image/gif": re.compile(rb"GIF8[79]a"),
    "image/webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
}
_OUTSIDE = (
    "is outside the ruleset's folder",
    "copy it there, and give its path from there",
)
_NO_PICTURE = "is not a PNG, JPEG, GIF or WebP picture", "save it in one of those formats"
_MISSING = "is not there", "give its path from the ruleset's folder, such as photos/olaf.jpg"


@dataclass(frozen=True)
class Picture:
    """`name` is as the author wrote it. With no `data`, `fault` has the reason and a mend."""

    name: str
    data: bytes = field(default=b"", repr=False)
    fault: tuple[str, str] | None = None

    @property
    def media_type(self) -> str:
        return next((media for media, start in _SIGNATURES.items() if start.match(self.data)), "")


class PictureReader:
    """Enforces the limits over one load, and records the paths that it looked at."""

    def __init__(self) -> None:
        self.paths: dict[Path, None] = {}
        self._count = self._bytes = 0

    def read(
        self, documents: Iterable[yaml_nodes.YamlNode], home: Path | Mapping[str, bytes]
    ) -> tuple[Picture, ...]:
        """`home` is the ruleset's folder, or else each picture's bytes by its path in it."""
        names = sorted({name for document in documents for name in _names_in(document)})
        return tuple(self._picture(name, home) for name in names)

    def _picture(self, name: str, home: Path | Mapping[str, bytes]) -> Picture:
        route = posixpath.normpath(name.replace("\\", "/"))
        if route.startswith(("/", "../", "~")) or ":" in route:
            return Picture(name, fault=_OUTSIDE)
        if not route.lower().endswith(SUFFIXES):
            return Picture(name, fault=_NO_PICTURE)
        self._count += 1
        if self._count > limits.PICTURES:
            return Picture(name, fault=(f"is past the limit of {limits.PICTURES:,} pictures", ""))
        data = self._from_disk(home, route) if isinstance(home, Path) else home.get(route, _MISSING)
        if isinstance(data, tuple):
            return Picture(name, fault=data)
        smaller = "save a smaller copy; 600 pixels across is plenty for a card"
        if len(data) > limits.PICTURE_BYTES:
            reason = f"is larger than {limits.PICTURE_BYTES // 10**6} MB, the limit for a picture"
            return Picture(name, fault=(reason, smaller))
        if self._bytes + len(data) > limits.TOTAL_PICTURE_BYTES:
            reason = f"is past the limit of {limits.TOTAL_PICTURE_BYTES // 10**6} MB of pictures"
            return Picture(name, fault=(reason, smaller))
        self._bytes += len(data)
        picture = Picture(name, data)
        return picture if picture.media_type else Picture(name, fault=_NO_PICTURE)

    def _from_disk(self, home: Path, route: str) -> bytes | tuple[str, str]:
        try:
            path = real_path(home / route)
            if not path.is_relative_to(real_path(home)):
                return _OUTSIDE
            self.paths[path] = None
            if not path.is_file():
                return _MISSING
            with path.open("rb") as file:
                return file.read(limits.PICTURE_BYTES + 1)
        except (OSError, ValueError):
            return "cannot be read", "check its name and its permissions"


def _names_in(node: yaml_nodes.YamlNode, depth: int = 3) -> Iterator[str]:
    """An entry is in a section, or under `change`, where it may be grouped by its section."""
    if isinstance(node, yaml_nodes.Mapping):
        if isinstance(named := node.values.get("picture"), yaml_nodes.Scalar):
            yield named.text.strip()
        for inner in node.values.values() if depth else ():
            yield from _names_in(inner, depth - 1)
