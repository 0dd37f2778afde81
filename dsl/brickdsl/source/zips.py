"""A ruleset's files in a zip, and the checks on any files that come from someone else."""

from __future__ import annotations

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from brickdsl import limits
from brickdsl.diagnostics import RulesError, refusal
from brickdsl.source import pictures
from brickdsl.source.decoding import decode
from brickdsl.source.folders import FileReader, is_clutter, is_ruleset_file

# What Windows does not allow in the name of a file or folder.
_UNPORTABLE = re.compile(
    r'[\x00-\x1f\x7f\ud800-\udfff\\:*?"<>|]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)',
    re.IGNORECASE,
)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError)
_MOST_NAME_BYTES, _MOST_DEPTH = 200, 16


@dataclass(frozen=True)
class PackedRuleset:
    """`texts` and `pictures` are by path from the ruleset's folder, which is called `name`."""

    name: str
    texts: dict[str, str]
    pictures: dict[str, bytes] = field(default_factory=dict)
    # The paths of the other files that came with it.
    left_out: tuple[str, ...] = ()


def check_paths(paths: Iterable[str], holder: str) -> None:
    """Refuses unless each path makes a file of its own inside the folder, on any system."""
    files, folders = set[str](), set[str]()
    for path in paths:
        parts = path.split("/")
        if len(parts) > _MOST_DEPTH or not all(map(_is_portable, parts)):
            message = f"{holder} has a file called {path[:80]!r}, which cannot be part of a ruleset"
            mend = "its files need ordinary names, inside its own folder"
            raise refusal(message, mend=mend, code="unsafe-path")
        key = unicodedata.normalize("NFC", path).casefold()
        above = {folder.as_posix() for folder in PurePosixPath(key).parents}
        if key in files or key in folders or above & files:
            message = f"{holder} has two files or folders called {path[:80]!r}"
            mend = "rename one; capital letters do not count as a difference"
            raise refusal(message, mend=mend, code="unsafe-path")
        files.add(key)
        folders |= above


def _is_portable(name: str) -> bool:
    if not name or is_clutter(name) or _UNPORTABLE.search(name):
        return False
    return len(name.encode()) <= _MOST_NAME_BYTES


def write_zip(packed: PackedRuleset) -> bytes:
    buffer = io.BytesIO()
    texts = {path: text.encode(errors="replace") for path, text in packed.texts.items()}
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in sorted((texts | packed.pictures).items()):
            archive.writestr(f"{packed.name}/{path}", data)
    return buffer.getvalue()


def read_zip(data: bytes, shown: str) -> PackedRuleset:
    """A folder that holds everything is the ruleset's own. Sizes are checked before unpacking."""
    if len(data) > limits.ZIP_BYTES:
        raise _too_large(f"{shown} is larger than {limits.ZIP_BYTES // 10**6} MB")
    # Counted before `zipfile` makes an object for each.
    if data.count(b"PK\x01\x02") > limits.FOLDER_FILES:
        raise _too_large(f"{shown} holds more than {limits.FOLDER_FILES:,} files")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _contents(archive, shown)
    except (*_DAMAGE, NotImplementedError):
        message = f"{shown} is not a zip, or is damaged or cut short"
        raise refusal(message, mend="download it again", code="damaged-zip") from None


def _contents(archive: zipfile.ZipFile, shown: str) -> PackedRuleset:
    members, left_out = [], []
    for info in archive.infolist():
        path = info.filename.replace("\\", "/").removeprefix("./")
        parts = path.split("/")
        if ".." in parts or path.startswith("/"):
            check_paths([path], shown)
        if not parts[-1] or any(map(is_clutter, parts)) or path.endswith(".schema.json"):
            continue
        is_link = info.external_attr >> 28 == 0o12
        if not is_link and (is_ruleset_file(path) or path.lower().endswith(pictures.SUFFIXES)):
            members.append((path, info))
        else:
            left_out.append(path)
    paths = [path for path, _ in members]
    if not any(map(is_ruleset_file, paths)):
        mend = "a ruleset's files have names that end in .yaml, .yml or .json"
        raise refusal(f"there is no ruleset in {shown}", mend=mend, code="empty-ruleset")
    top = _top_folder(paths)
    named = [(path.removeprefix(top), info) for path, info in members]
    _check_sizes({path: info.file_size for path, info in named}, shown)
    check_paths((path for path, _ in named), shown)
    found = {path: _read(archive, info, shown) for path, info in named}
    return PackedRuleset(
        PurePosixPath(top).name or PurePosixPath(shown).stem,
        {path: decode(data) for path, data in found.items() if is_ruleset_file(path)},
        {path: data for path, data in found.items() if not is_ruleset_file(path)},
        tuple(path.removeprefix(top) for path in left_out),
    )


def _top_folder(paths: list[str]) -> str:
    """The folders that every path starts with, such as `downloads/our-rules/`."""
    shared = ""
    for names in zip(*(path.split("/")[:-1] for path in paths), strict=False):
        if len(set(names)) > 1:
            break
        shared += f"{names[0]}/"
    return shared


def _check_sizes(sizes: dict[str, int], shown: str) -> None:
    reader = FileReader()
    drawn = {path: size for path, size in sizes.items() if not is_ruleset_file(path)}
    for path, size in sizes.items():
        if path not in drawn:
            reader.count(size, f"{shown}/{path}", None)
        elif size > limits.PICTURE_BYTES:
            raise _too_large(f"{shown}/{path} is larger than {limits.PICTURE_BYTES // 10**6} MB")
    if len(drawn) > limits.PICTURES or sum(drawn.values()) > limits.TOTAL_PICTURE_BYTES:
        megabytes = limits.TOTAL_PICTURE_BYTES // 10**6
        raise _too_large(f"{shown} has more than {limits.PICTURES:,} or {megabytes} MB of pictures")


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo, shown: str) -> bytes:
    # `zipfile` unpacks the other methods with no bound on their size.
    if info.flag_bits & 1 or info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        message = f"{shown} has a password, or an unusual sort of compression"
        raise refusal(message, mend="make an ordinary zip of the folder", code="damaged-zip")
    with archive.open(info) as member:
        return member.read(info.file_size + 1)


def _too_large(what: str) -> RulesError:
    mend = "zip only the ruleset's own folder, with small copies of its pictures"
    return refusal(f"{what}, which is the limit", mend=mend, code="past-limit")
