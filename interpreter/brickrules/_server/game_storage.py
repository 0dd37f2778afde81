"""Keeps the workbench's saved games as files in a folder, where `brickrules play` can open them."""

from __future__ import annotations

import itertools
import os
import threading
from pathlib import Path
from typing import Any

from brickdsl.diagnostics import refusal
from brickrules._atomic_write import create_files, write_from, writing
from brickrules._service.rpc import UnknownMethod
from brickrules._service.workspace import Json
from brickrules._session.saved_game import SUFFIX, read_saved, starts_as_log, without_cut_off_line

# Two tabs must not both find a game unchanged, and then both add to it.
_saving = threading.Lock()


def answer_about_games(folder: Path, method: str, params: Json) -> Any:
    match method:
        case "games/list":
            found = [path for path in folder.glob(f"*{SUFFIX}") if _is_ours(path)]
            games = sorted(((path.stat().st_mtime, path.name) for path in found), reverse=True)
            return [{"name": name, "modified": seconds * 1000} for seconds, name in games]
        case "games/read":
            return _read(_existing(folder, params["name"])).decode(errors="replace")
        case "games/create":
            stem = _named(folder, params["name"]).stem
            names = (stem + f"-{number}" * (number > 1) + SUFFIX for number in itertools.count(1))
            name = next(name for name in names if not os.path.lexists(folder / name))
            create_files({folder / name: params["text"].encode(errors="replace")})
            return name
        case "games/append":
            return _append(_existing(folder, params["name"]), params["text"], params["length"])
        case "games/remove":
            with writing(params["name"]):
                return _existing(folder, params["name"]).unlink()
    raise UnknownMethod


def _append(path: Path, text: str, length: int) -> bool:
    """`length` is in UTF-16 units, as the app counts. A failure leaves no part of `text`."""
    with _saving:
        data = _read(path)
        if len(data.decode(errors="replace").encode("utf-16-le")) != 2 * length:
            return False
        with writing(path.name), path.open("r+b", buffering=0) as file:
            write_from(file, len(data), text.encode(errors="replace"))
    return True


def _read(path: Path) -> bytes:
    return without_cut_off_line(read_saved(path))


def _is_ours(path: Path) -> bool:
    return not path.is_symlink() and path.is_file() and starts_as_log(path)


def _named(folder: Path, name: str) -> Path:
    if set(name) & set("/\\:\0") or name.startswith(".") or not name.endswith(SUFFIX):
        raise refusal(f"{name} is no name for a saved game", code="outside-ruleset")
    return folder / name


def _existing(folder: Path, name: str) -> Path:
    if not _is_ours(path := _named(folder, name)):
        raise refusal(f"there is no saved game {name} here", code="bad-saved-game")
    return path
