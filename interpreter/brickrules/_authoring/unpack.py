"""Turns a share link or a zip into a new folder, which extends the user's own copy of its game."""

from __future__ import annotations

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from brickdsl import limits
from brickdsl.diagnostics import RulesError, refusal
from brickdsl.source import Bundle, load_bundle
from brickdsl.source.decoding import decode
from brickdsl.source.folders import is_ruleset_file, is_zip, read_up_to, real_path
from brickdsl.source.loader import locate_ruleset
from brickdsl.source.zips import PackedRuleset, read_zip
from brickrules._atomic_write import create_files
from brickrules._authoring.append_declarations import refuse_zip
from brickrules._authoring.share_link import SharedRules, decode_link
from brickrules._authoring.shared_parents import Received, folder_name, name_of, receive
from brickrules._ruleset.load import builtin_rulesets
from brickrules._user_paths import user_path


class Unpacked(NamedTuple):
    """`original` has the rules here that those in the new `folder` are a copy of, if any."""

    folder: Path
    received: Received
    original: Path | None


def unpack(source: str, folder: Path | None, extends: str | None) -> Unpacked:
    sent = _read(source)
    name = folder_name((sent.packed if isinstance(sent, SharedRules) else sent).name)
    # A folder inside a ruleset would become a part of it.
    base = Path("..") if _is_ruleset(Path()) else Path()
    folder = user_path(folder) if folder else _unused(base, name)
    _check_destination(folder)
    home, builtins = real_path(folder), builtin_rulesets()

    def route_to(path: Path) -> str:
        try:
            return builtins.name_at(path) or Path(os.path.relpath(path, home)).as_posix()
        except ValueError:
            # On Windows, there is no relative path to another drive.
            return path.as_posix()

    def load(route: str) -> Bundle:
        return load_bundle(builtins.find(route) or Path(os.path.normpath(home / route)), builtins)

    chosen = locate_ruleset(extends, builtins) if extends else None
    if chosen:
        refuse_zip(chosen)
    nearby = dict.fromkeys(map(real_path, [*_rulesets_in(base), *_rulesets_in(home.parent)]))
    received = receive(sent, load, [*map(route_to, nearby)], route_to(chosen) if chosen else None)
    texts = {path: text.encode(errors="replace") for path, text in received.packed.texts.items()}
    create_files({folder / path: data for path, data in (texts | received.packed.pictures).items()})
    return Unpacked(folder, received, _original(home, name, list(nearby)))


def _original(home: Path, name: str, nearby: list[Path]) -> Path | None:
    """The rules here that go by the same name, unless the new ones build on them."""
    builtins = builtin_rulesets()
    try:
        sent = load_bundle(home, builtins)
    except RulesError:
        return None
    parents = [[file.text for file in part.files] for part in sent.parts[:-1]]
    for path in sorted(nearby, key=lambda path: path.stem != name):
        with suppress(RulesError):
            bundle = load_bundle(path, builtins)
            is_namesake = path.stem == name or name_of(bundle) == name_of(sent)
            is_parent = [file.text for file in bundle.parts[-1].files] in parents
            if is_namesake and not is_parent and path != home:
                with suppress(ValueError):
                    # On Windows, there is no relative path to another drive.
                    return Path(os.path.relpath(path))
                return path
    return None


def _read(source: str) -> SharedRules | PackedRuleset:
    path = Path(os.path.expanduser(source))  # noqa: PTH111 (never raises)
    if is_zip(path):
        return read_zip(read_up_to(path, limits.ZIP_BYTES, source), source)
    if os.path.isfile(path):  # noqa: PTH113 (never raises)
        return decode_link(decode(read_up_to(path, limits.FILE_BYTES, source)))
    if not any(mark in source for mark in ("#", "%23", "://")):
        mend = "give a link in quotes, a zip, or a text file that holds a link"
        raise refusal(f"there is no file called {source[:200]}", mend=mend, code="not-a-link")
    return decode_link(source)


def _unused(base: Path, name: str) -> Path:
    folders = (base / (name if n == 1 else f"{name}-{n}") for n in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))


def _check_destination(folder: Path) -> None:
    shown = folder.as_posix()
    if os.path.lexists(folder) and (not os.path.isdir(folder) or _listing(folder)):  # noqa: PTH112
        mend = "name a folder that does not exist yet"
        raise refusal(f"{shown} is already there", mend=mend, code="file-exists")
    if holder := next(filter(_is_ruleset, real_path(folder).parents), None):
        message = f"{shown} is inside the ruleset {holder.name}, and would become a part of it"
        raise refusal(message, mend="put it beside that folder, not in it", code="inside-ruleset")


def _is_ruleset(folder: Path) -> bool:
    return os.path.isfile(folder / "ruleset.yaml")  # noqa: PTH113 (never raises)


def _rulesets_in(folder: Path) -> list[Path]:
    return [path for path in _listing(folder) if _is_ruleset(path) or is_ruleset_file(path.name)]


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
