"""Reads and saves the files of the one ruleset that the workbench has open."""

from __future__ import annotations

import base64
import hashlib
import os
import threading
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from brickdsl import limits
from brickdsl.diagnostics import RulesError, refusal
from brickdsl.resolve.valid_names import plain_name
from brickdsl.source.decoding import decode
from brickdsl.source.folders import FileReader, is_ruleset_file, real_path
from brickdsl.source.pictures import SUFFIXES, Picture
from brickdsl.source.zips import check_paths
from brickrules._atomic_write import create_files, write_file, writing
from brickrules._authoring.yaml_edit import value_at
from brickrules._server.game_storage import answer_about_games
from brickrules._service.json_shapes import check_params
from brickrules._service.request_table import STORAGE_REQUESTS
from brickrules._service.workspace import Json

# Two tabs must not both find a file unchanged, and then both write it.
_saving = threading.Lock()


class FolderStorage:
    """`ruleset` is a folder or a file. Without one, a folder in `start` may be made or opened.

    With one, new folders go beside it, and only those in `made`, to which they are added, open too.
    A file's version is a hash of its bytes.
    """

    def __init__(self, start: Path, ruleset: Path | None, game: str | None, made: set[str]) -> None:
        self._fixed = self._opened = real_path(ruleset) if ruleset else None
        self._start = self._fixed.parent if self._fixed else start
        self._game, self._made = game, made
        self._games_folder = self._start

    def service_home(self, name: str) -> Path:
        """Rules that are not kept yet find their parents from where a new folder would be."""
        try:
            self._open(name)
        except RulesError:
            return self._start / "unkept rules"
        return self.home

    @property
    def home(self) -> Path:
        if self._opened is None:
            return self._games_folder
        return self._opened if self._opened.is_dir() else self._opened.parent

    def answer(self, method: str, params: Json) -> Any:
        check_params(params, STORAGE_REQUESTS.get(method, {}))
        match method:
            case "files/library":
                opened = self._fixed and self._fixed.name
                details = {name: _details(self._start / name) for name in self._rulesets()}
                names = list(details)
                return {"opened": opened, "rulesets": names, "game": self._game, "details": details}
            case "files/create":
                return self._create(params["name"], params["files"], params["pictures"])
            case "files/open_game":
                self._opened = None
                self._games_folder = self._start / f"{plain_name(params['name'])}-games"
                return None
            case "files/open":
                return self._open(params["name"])
            case "files/changes":
                return self._changes(params["versions"])
            case "files/write":
                return self._write(params["name"], params["text"], params["version"])
            case "files/add_picture":
                return self._add_picture(params["name"], base64.b64decode(params["data"]))
        return answer_about_games(self.home, method, params)

    def _rulesets(self) -> list[str]:
        if self._fixed:
            return [self._fixed.name, *sorted(self._made)]
        folders = (path for path in self._start.iterdir() if not path.is_symlink())
        return sorted(f.name for f in folders if os.path.isfile(f / "ruleset.yaml"))  # noqa: PTH113

    def _create(self, name: str, files: dict[str, str], pictures: dict[str, str]) -> str:
        """Gives the new folder's name, which has a number added if `name` is taken."""
        if not name or name != plain_name(name):
            raise _outside(name)
        names = (name if n == 1 else f"{name}-{n}" for n in range(1, 10_000))
        folder = next(self._start / n for n in names if not os.path.lexists(self._start / n))
        check_paths([*files, *pictures], name)
        if other := next((p for p in pictures if not p.lower().endswith(SUFFIXES)), None):
            raise _outside(other)
        create_files(
            {_inside(folder, file): text.encode(errors="replace") for file, text in files.items()}
            | {folder / path: base64.b64decode(data) for path, data in pictures.items()}
        )
        self._made.add(folder.name)
        return folder.name

    def _open(self, name: str) -> Json:
        if name not in self._rulesets():
            raise refusal(f"there are no house rules called {name} here", code="unknown-ruleset")
        self._opened = real_path(self._start / name)
        return {"where": str(self._opened), "canAddFiles": self._opened.is_dir()}

    def _add_picture(self, name: str, data: bytes) -> str:
        """Gives its path, which has a hash in it so that no other picture is ever replaced."""
        media_type = Picture(name, data).media_type
        if not media_type or len(data) > limits.PICTURE_BYTES:
            message = f"it must be a picture of at most {limits.PICTURE_BYTES // 10**6} MB"
            raise refusal(message, code="bad-picture")
        digest, suffix = hashlib.sha256(data).hexdigest()[:8], media_type.removeprefix("image/")
        route = f"pictures/{plain_name(name)[:60]}-{digest}.{suffix}"
        if self._opened is None or not real_path(self.home / route).is_relative_to(self.home):
            raise _outside(route)
        with writing(route):
            (self.home / "pictures").mkdir(exist_ok=True)
        write_file(self.home / route, data, route)
        return route

    def _path(self, name: str) -> Path:
        if self._opened is None or not (self._opened.is_dir() or name == self._opened.name):
            raise _outside(name)
        return _inside(self.home, name)

    def _changes(self, versions: dict[str, str]) -> dict[str, Json | None]:
        """Each file whose version is not the one given. None for one that is gone."""
        if self._opened is None:
            raise _outside("a file")
        reader, found = FileReader(), dict[str, Json | None]()
        is_folder = self._opened.is_dir()
        paths = reader.walk(self._opened, self._opened.name, None) if is_folder else [self._opened]
        for name in {*versions, *(path.relative_to(self.home).as_posix() for path in paths)}:
            data = self._read(name)
            reader.count(len(data or b""), name, None)
            if _version(data) != versions.get(name):
                found[name] = _stored(data)
        return found

    def _read(self, name: str) -> bytes | None:
        path = self._path(name)
        try:
            if not path.is_file():
                return None
            with path.open("rb") as file:
                return file.read(limits.FILE_BYTES + 1)
        except OSError as error:
            message = f"{name} cannot be read: {(error.strerror or 'it failed').lower()}"
            raise refusal(message, code="unreadable-file") from None

    def _write(self, name: str, text: str, version: str | None) -> Json:
        """Writes only over `version`. Otherwise it gives what is there now, as `theirs`."""
        path, data = self._path(name), text.encode(errors="replace")
        FileReader().count(len(data), name, None)
        with _saving:
            old = self._read(name)
            if _version(old) != version:
                return {"saved": False, "theirs": _stored(old)}
            if old and b"\r\n" in old:
                data = data.replace(b"\n", b"\r\n")
            with writing(name):
                path.parent.mkdir(parents=True, exist_ok=True)
            write_file(path, data, name)
        return {"saved": True, "version": _version(data)}


def _details(ruleset: Path) -> Json:
    """What the list of rulesets shows. It has no title if that cannot be read."""
    details: Json = {"folder": ruleset.name}
    with suppress(RulesError, OSError):
        file = ruleset / "ruleset.yaml" if ruleset.is_dir() else ruleset
        text = FileReader().read(file, file.name, None)
        if isinstance(title := value_at(text, ["title"]), str):
            details["title"] = title
    return details


def _inside(folder: Path, name: str) -> Path:
    parts = PurePosixPath(name).parts
    is_plain = not any(part.startswith((".", "/")) or set(part) & set("\\:\0") for part in parts)
    if not (is_plain and is_ruleset_file(name)):
        raise _outside(name)
    if not real_path(folder / name).is_relative_to(real_path(folder)):
        raise _outside(name)
    return folder / name


def _outside(name: str) -> RulesError:
    mend = "the workbench keeps to the .yaml files in the folder that it has open"
    return refusal(f"{name} is not part of the open ruleset", mend=mend, code="outside-ruleset")


def _version(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()


def _stored(data: bytes | None) -> Json | None:
    return None if data is None else {"text": decode(data), "version": _version(data)}
