"""Finds a ruleset and all that it extends."""

from __future__ import annotations

import os
import re
from collections import abc
from dataclasses import dataclass
from pathlib import Path

from brickdsl import limits
from brickdsl.diagnostics import RulesError, Source, Span, listing, nearest, refusal, respelling
from brickdsl.source.builtin_rulesets import BuiltinRulesets
from brickdsl.source.bundle import Bundle, File, RulesetFiles
from brickdsl.source.decoding import clean
from brickdsl.source.folders import (
    FileReader,
    UnreadableFile,
    is_ruleset_file,
    is_zip,
    read_up_to,
    real_path,
    stem,
)
from brickdsl.source.gc_pause import gc_paused
from brickdsl.source.pictures import PictureReader
from brickdsl.source.yaml_nodes import Mapping, Scalar, scalars
from brickdsl.source.yaml_reader import check_size, read_tree

_REMOTE = re.compile(r"[a-z][a-z0-9+.-]+://|[/\\]{2}", re.IGNORECASE)
_PICTURE = re.compile(r"""picture["']? *:""")
_NEIGHBOR = re.compile(r"(?:\.\./)?(\w[\w -]{0,199})/?")
_EXTENDS = re.compile(r"^extends:.*(?:\n *- .*)*", re.MULTILINE)


@dataclass(frozen=True)
class _Place:
    """Where a ruleset is. A built-in's `path` is the first of its folders."""

    path: Path
    shown: str
    builtin: bool = False


@gc_paused()
def load_bundle(
    target: str | Path, builtin_rulesets: BuiltinRulesets, drafts: dict[Path, str] | None = None
) -> Bundle:
    """Reads a built-in, folder, file or zip. `resolve` reports the faults inside the files.

    `drafts` has an editor's unsaved text, which is used in place of those files' own.
    """
    loader = _Loader(builtin_rulesets)
    loader.disk.drafts = drafts or {}
    loader.add(loader.find_target(target), None)
    return loader.bundle()


def locate_ruleset(target: str, builtin_rulesets: BuiltinRulesets) -> Path:
    """The file or folder that `load_bundle` would start from."""
    return _Loader(builtin_rulesets).find_target(target).path


@gc_paused()
def bundle_of(text: str, builtin_rulesets: BuiltinRulesets, name: str = "ruleset.yaml") -> Bundle:
    """A ruleset given as text. Paths that it extends start from the current folder."""
    loader = _Loader(builtin_rulesets)
    loader.disk.count(len(text), name, None)
    own = Path(name).name or "ruleset.yaml"
    loader.add_files(stem(own), {Path.cwd() / own: File(own, clean(text), name)}, Path.cwd())
    return loader.bundle()


@gc_paused()
def bundle_of_files(
    texts: dict[str, str],
    builtin_rulesets: BuiltinRulesets,
    home: Path,
    pictures: abc.Mapping[str, bytes] | None = None,
) -> Bundle:
    """A folder given as text, by file name. Paths that it extends start from `home`.

    `pictures` has each picture's bytes, by its path. Without it, they are read from `home`.
    """
    loader, files = _Loader(builtin_rulesets), {}
    for name in sorted(texts, key=lambda name: name.split("/")):
        loader.disk.count(len(texts[name]), name, None)
        files[home / name] = File(f"{home.name}/{name}", clean(texts[name]), name)
    loader.in_memory |= files
    is_lone = len(texts) == 1 and "ruleset.yaml" not in texts
    loader.add_files(stem(next(iter(files)).name) if is_lone else home.name, files, home, pictures)
    return loader.bundle()


def parents_named(files: abc.Iterable[File], builtins: BuiltinRulesets) -> list[list[Scalar]]:
    """For each file, what `load_bundle` would find under `extends`."""
    loader = _Loader(builtins)
    return [loader.extends_in(file) for file in files]


def neighbor_named(typed: str) -> str | None:
    """The name in `our-rules` or `../our-rules`. Other paths mean nothing on another computer."""
    found = _NEIGHBOR.fullmatch(typed)
    return found[1] if found else None


def outside_error(typed: str, holder: str, asked: Span | None = None) -> RulesError:
    mend = "it may extend a game by its name, or a ruleset that is among its own files"
    message = f"{holder} extends {typed[:80]}, which is a path outside it"
    return refusal(message, asked, mend, code="outside-ruleset")


class _Loader:
    def __init__(self, builtin_rulesets: BuiltinRulesets) -> None:
        self.builtin_rulesets = builtin_rulesets
        self.disk = FileReader()
        self.pictures = PictureReader()
        self.parts: list[RulesetFiles] = []
        self.depths: list[int] = []
        self.done: dict[Path, int] = {}
        self.chain: list[_Place] = []
        self.room = limits.YAML_NODES
        # The files that were given as text, or came from a zip.
        self.in_memory: dict[Path, File] = {}
        self.zip: _Place | None = None
        self.zipped_pictures: dict[str, bytes] = {}

    def bundle(self) -> Bundle:
        return Bundle(
            tuple(self.parts), (*self.disk.paths, *self.pictures.paths), tuple(self.disk.warnings)
        )

    def find_target(self, target: str | Path) -> _Place:
        typed = os.fspath(target)
        name = self.builtin_rulesets.find(typed) if isinstance(target, str) else None
        path = _existing(Path(os.path.expanduser(typed)), exact=bool(name))  # noqa: PTH111
        if typed and path:
            shown = path.as_posix()
            # A folder of printouts named after a game must not hide the game.
            if not name or path.is_file() or FileReader().walk(real_path(path), shown, None):
                return self._place(path, shown)
        if name:
            return self._builtin(name)
        raise self._missing(typed, Path(typed), None)

    def _find_parent(self, named: Scalar, file: Path, shown: str, home: Path) -> _Place:
        typed = named.text.strip()
        if name := self.builtin_rulesets.find(typed):
            return self._builtin(name)
        if _REMOTE.match(typed):
            mend = "download it, and give its path from this file"
            raise refusal(
                "a ruleset is never fetched from the network",
                named.span,
                mend,
                code="remote-ruleset",
            )
        wanted = Path(os.path.normpath(file.parent / typed.replace("\\", "/")))
        if file in self.in_memory:
            for end in ("", ".yaml", ".yml"):
                if self._held_at(inner := Path(f"{wanted}{end}")):
                    return _Place(inner, typed)
            if self.zip:
                return self._beside_zip(self.zip, typed, named.span)
        path = _existing(wanted)
        if path and is_zip(path):
            mend = f"unpack it first: brickrules unpack {typed}"
            raise refusal("a zip cannot be extended", named.span, mend, code="not-a-ruleset")
        if path is None:
            raise self._missing(typed, wanted, named.span)
        if path.is_relative_to(home) and not real_path(path).is_relative_to(home):
            mend = "give the real path of the ruleset"
            raise refusal(
                f"{typed} is a link that leads out of its folder",
                named.span,
                mend,
                code="link-outside-folder",
            )
        if not path.is_dir() and not is_ruleset_file(real_path(path).name):
            mend = "a ruleset is a folder, or a file whose name ends in .yaml, .yml or .json"
            raise refusal(f"{typed} is not a ruleset file", named.span, mend, code="not-a-ruleset")
        route = Path(shown).parent / (typed.replace("\\", "/") + path.name[len(wanted.name) :])
        return self._place(path, Path(os.path.normpath(route)).as_posix())

    def _held_at(self, path: Path) -> dict[Path, File]:
        """The files in memory that make up a parent which is kept inside its fork."""
        found = {at: file for at, file in self.in_memory.items() if at.is_relative_to(path)}
        return found if len(found) < len(self.in_memory) else {}

    def _beside_zip(self, archive: _Place, typed: str, asked: Span) -> _Place:
        if not (name := neighbor_named(typed)):
            raise outside_error(typed, archive.shown, asked)
        folder = archive.path.parent / name
        if not os.path.isfile(folder / "ruleset.yaml"):  # noqa: PTH113 (never raises)
            message = f"{archive.shown} extends {name}, which is not built in, nor beside it"
            mend = f"say where it is: brickrules unpack {archive.shown} --extends FOLDER"
            raise refusal(message, asked, mend, code="unknown-ruleset")
        return self._place(folder, (Path(archive.shown).parent / name).as_posix())

    def _place(self, path: Path, shown: str) -> _Place:
        path = real_path(path)
        name = self.builtin_rulesets.name_at(path)
        return self._builtin(name) if name else _Place(path, shown)

    def _builtin(self, name: str) -> _Place:
        return _Place(self.builtin_rulesets.folders(name)[0], name, builtin=True)

    def _missing(self, typed: str, wanted: Path, asked: Span | None) -> RulesError:
        builtins = self.builtin_rulesets.listing()
        known = {word: word for found in builtins for word in (found.name, *found.aliases)}
        try:
            for path in wanted.parent.iterdir():
                if is_ruleset_file(path.name) or path.is_dir():
                    known[stem(path.name).lower()] = (Path(typed).parent / path.name).as_posix()
        except (OSError, ValueError):
            pass
        mend = "give the path of a folder or a .yaml file"
        if match := nearest(stem(Path(typed).name), known):
            mend = f"did you mean {known[match]}?"
        elif builtins:
            mend += f", or one of {listing((found.name for found in builtins), 'or')}"
        return refusal(
            f"there is no ruleset, folder or file called {typed or 'nothing'}",
            asked,
            mend,
            code="unknown-ruleset",
            fix=respelling(typed, asked, mend),
        )

    def add(self, place: _Place, asked: Span | None) -> int:
        paths = [link.path for link in self.chain]
        if place.path in paths:
            circle = [link.shown for link in self.chain[paths.index(place.path) :]]
            message = f"a ruleset cannot extend itself: {' extends '.join([*circle, place.shown])}"
            raise refusal(
                message, asked, "take one of these out of extends", code="circular-extends"
            )
        if len(self.chain) > limits.EXTENDS_DEPTH:
            raise _too_deep(asked)
        if place.path not in self.done:
            files = self._read(place, asked)
            self.chain.append(place)
            is_folder = place.path not in files
            name = place.path.name if is_folder else stem(place.path.name)
            home = place.path if is_folder else place.path.parent
            if place is self.zip:
                name = next(iter(files.values())).name.partition("/")[0]
            self.done[place.path] = self.add_files(name, files, home, self._zipped_in(home))
            self.chain.pop()
        return self.done[place.path]

    def _zipped_in(self, folder: Path) -> dict[str, bytes] | None:
        """The pictures by their paths from `folder`, if that is in the zip."""
        if not self.zip or not folder.is_relative_to(self.zip.path):
            return None
        paths = {self.zip.path / name: data for name, data in self.zipped_pictures.items()}
        inside = (path for path in paths if path.is_relative_to(folder))
        return {path.relative_to(folder).as_posix(): paths[path] for path in inside}

    def add_files(
        self,
        name: str,
        files: dict[Path, File],
        home: Path,
        in_memory: abc.Mapping[str, bytes] | None = None,
    ) -> int:
        check_size([Source(file.shown, file.text) for file in files.values()], self.room)
        named = {path: self.extends_in(file) for path, file in files.items()}
        places = [
            (path, self._find_parent(scalar, path, files[path].shown, home), scalar.span)
            for path in files
            for scalar in named[path]
        ]
        # A parent that is kept inside its fork's folder is not part of the fork.
        inner = [
            place.path
            for path, place, _ in places
            if place.path.is_relative_to(home) and not path.is_relative_to(place.path)
        ]
        own = {path: file for path, file in files.items() if not _within(path, inner)}
        parents: dict[int, None] = {}
        for path, place, asked in places:
            if path in own or not own:
                parent = self.add(place, asked)
                parents[parent] = None
                if self.depths[parent] >= limits.EXTENDS_DEPTH:
                    raise _too_deep(asked)
        documents = (
            document
            for file in own.values()
            if _PICTURE.search(file.text)
            for document in file.tree(self.room).documents
        )
        pictures = self.pictures.read(documents, home if in_memory is None else in_memory)
        self.parts.append(RulesetFiles(name, tuple(own.values()), tuple(parents), pictures))
        self.depths.append(max((self.depths[parent] + 1 for parent in parents), default=0))
        return len(self.parts) - 1

    def extends_in(self, file: File) -> list[Scalar]:
        # Other files are parsed later, or never if the checked ruleset is in the disk cache.
        if "extends" not in file.text and "\\" not in file.text:
            return []
        tree = file.tree(self.room)
        self.room -= tree.size
        if self.room < 0:
            raise RulesError(tree.faults)
        if not tree.whole:
            # Without its parent, nothing in a fork's other files could be checked.
            lines = _EXTENDS.search(file.text)
            tree = read_tree(
                Source(
                    file.shown,
                    "\n" * file.text.count("\n", 0, lines.start()) + lines[0] if lines else "",
                )
            )
        documents = [document for document in tree.documents if isinstance(document, Mapping)]
        return [name for top in documents for name in scalars(top.values.get("extends"))]

    def _read(self, place: _Place, asked: Span | None) -> dict[Path, File]:
        if held := self._held_at(place.path):
            return held
        if is_zip(place.path):
            return self._read_zip(place)
        if not place.path.is_dir():
            text = self.disk.read(place.path, place.shown, asked)
            return {place.path: File(place.path.name, text, place.shown)}
        files = {}
        for folder in self.builtin_rulesets.folders(place.shown) if place.builtin else [place.path]:
            # A fork that is kept inside its parent's folder is not part of the parent.
            forks = [link.path for link in self.chain if link.path.is_relative_to(folder)]
            for path in self.disk.walk(folder, place.shown, asked):
                if forks and _within(path, forks):
                    continue
                name = path.relative_to(
                    self.builtin_rulesets.root if place.builtin else folder
                ).as_posix()
                shown = name if place.builtin else Path(place.shown, name).as_posix()
                name = name if place.builtin else f"{folder.name}/{name}"
                try:
                    files[path] = File(name, self.disk.read(path, shown, asked), shown)
                except UnreadableFile as error:
                    files[path] = File(name, "", shown, error.diagnostics[0])
        if not files:
            mend = "a ruleset's files have names that end in .yaml, .yml or .json"
            raise refusal(
                f"there is no ruleset in the folder {place.shown}",
                asked,
                mend,
                code="empty-ruleset",
            )
        return files

    def _read_zip(self, place: _Place) -> dict[Path, File]:
        from brickdsl.source.zips import read_zip

        self.disk.paths[place.path] = None
        packed = read_zip(read_up_to(place.path, limits.ZIP_BYTES, place.shown), place.shown)
        self.zip, self.zipped_pictures = place, packed.pictures
        for name in sorted(packed.texts, key=lambda name: name.split("/")):
            text, shown = packed.texts[name], f"{place.shown}/{name}"
            self.disk.count(len(text), shown, None)
            self.in_memory[place.path / name] = File(f"{packed.name}/{name}", text, shown)
        return dict(self.in_memory)


def _within(path: Path, places: list[Path]) -> bool:
    return any(path.is_relative_to(place) for place in places)


def _existing(path: Path, exact: bool = False) -> Path | None:
    """The path if it exists, or else the same path with `.yaml` or `.yml` added."""
    for ending in [""] if exact else ["", ".yaml", ".yml"]:
        if os.path.exists(found := f"{path}{ending}"):  # noqa: PTH110 (never raises)
            return Path(found)
    return None


def _too_deep(asked: Span | None) -> RulesError:
    message = f"forks of forks go more than {limits.EXTENDS_DEPTH} deep here, which is the limit"
    return refusal(
        message, asked, "extend several side by side: extends: [a, b, c]", code="past-limit"
    )
