"""Which files of a folder belong to its ruleset, and reading them within the limits."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from brickdsl import limits
from brickdsl.diagnostics import Diagnostic, RulesError, Source, Span, refusal
from brickdsl.source.decoding import clean, decode, encoding_warning

# Notepad adds .txt to the name when it saves a file.
SUFFIXES = (".yaml", ".yml", ".json", ".yaml.txt", ".yml.txt")
_USUAL_BYTES = 65_536


def is_ruleset_file(name: str) -> bool:
    lowered = name.lower()
    return lowered.endswith(SUFFIXES) and not lowered.endswith(".schema.json")


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113 (never raises)


def stem(name: str) -> str:
    return next((name[: -len(end)] for end in SUFFIXES if name.lower().endswith(end)), name)


def is_clutter(name: str) -> bool:
    return name.startswith((".", "~", "#")) or name in ("__MACOSX", "__pycache__")


class UnreadableFile(RulesError):
    """The system cannot give one file's text. The rest of its folder can still be checked."""

    def __init__(self, message: str, span: Span | None, mend: str = "") -> None:
        super().__init__([Diagnostic(message, span, mend, code="unreadable-file")])


class FileReader:
    """Reads the files of one load, enforces the size limits, and records the paths it read."""

    def __init__(self) -> None:
        self.paths: dict[Path, None] = {}
        self.drafts: dict[Path, str] = {}
        self.warnings: list[Diagnostic] = []
        self._files = 0
        self._bytes = 0
        self._names = 0

    def walk(self, folder: Path, shown: str, asked: Span | None) -> list[Path]:
        """Its ruleset files at any depth, in an order that is the same on every system."""
        found = []
        waiting = [folder]
        while waiting:
            for entry in self._entries(waiting.pop(), shown, asked):
                path = Path(entry.path)
                is_folder = os.path.isdir(path)  # noqa: PTH112 (never raises)
                if not is_folder and not is_ruleset_file(entry.name):
                    continue
                if not is_folder and not os.path.islink(path):  # noqa: PTH114 (never raises)
                    found.append(path)
                    continue
                if not (real := real_path(path)).is_relative_to(folder):
                    name = f"{shown}/{path.relative_to(folder).as_posix()}"
                    mend = "copy what it links to into the folder, or name that under extends"
                    raise refusal(
                        f"{name} is a link that leads out of its folder",
                        asked,
                        mend,
                        code="link-outside-folder",
                    )
                if not is_folder:
                    found.append(path)
                elif real == path:
                    waiting.append(path)
        # A draft may be of a file that has not been made yet.
        found += [path for path in self.drafts if path.parent == folder and not path.exists()]
        # A link to a file that is read anyway adds nothing.
        listed = set(found)
        kept = [path for path in found if not (path.is_symlink() and real_path(path) in listed)]
        return sorted(kept, key=lambda path: path.parts)

    def _entries(self, folder: Path, shown: str, asked: Span | None) -> Iterator[os.DirEntry[str]]:
        self.paths[folder] = None
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    self._names += 1
                    if self._names > limits.FOLDER_FILES:
                        message = (
                            f"{shown} holds more than {limits.FOLDER_FILES:,} files of all sorts"
                        )
                        raise refusal(
                            message,
                            asked,
                            "give the ruleset a folder of its own",
                            code="past-limit",
                        )
                    if not is_clutter(entry.name):
                        yield entry
        except OSError as error:
            raise refusal(
                f"{shown} cannot be read: {_reason(error)}", asked, code="unreadable-folder"
            ) from None

    def read(self, path: Path, shown: str, asked: Span | None) -> str:
        self.paths[path] = None
        if path in self.drafts:
            self.count(len(self.drafts[path]), shown, asked)
            return clean(self.drafts[path])
        try:
            if not path.is_file():
                raise UnreadableFile(
                    f"{shown} is not an ordinary file", asked, "move it out of the way"
                )
            with path.open("rb") as file:
                # Asking for the limit at once would allocate that much for every small file.
                data = file.read(_USUAL_BYTES)
                if len(data) == _USUAL_BYTES:
                    data += file.read(limits.FILE_BYTES + 1 - _USUAL_BYTES)
        except OSError as error:
            raise UnreadableFile(f"{shown} cannot be read: {_reason(error)}", asked) from None
        self.count(len(data), shown, asked)
        text = decode(data)
        if warning := encoding_warning(data, Source(shown, text)):
            self.warnings.append(warning)
        return text

    def count(self, size: int, shown: str, asked: Span | None) -> None:
        self._files += 1
        self._bytes += size
        if size > limits.FILE_BYTES:
            message = (
                f"{shown} is larger than {limits.FILE_BYTES // 10**6} MB, the limit for a file"
            )
            raise refusal(
                message, asked, "split it into several files in one folder", code="past-limit"
            )
        if self._files > limits.FILES:
            message = f"at {shown}, the ruleset passes the limit of {limits.FILES:,} files"
            raise refusal(message, asked, "put several entries in each file", code="past-limit")
        if self._bytes > limits.TOTAL_BYTES:
            message = (
                f"at {shown}, the ruleset passes the limit of {limits.TOTAL_BYTES // 10**6} MB"
            )
            raise refusal(
                message,
                asked,
                "move what is not part of the game out of its folder",
                code="past-limit",
            )


def read_up_to(path: Path, limit: int, shown: str) -> bytes:
    """Reads one byte more than `limit`, if there is one, so that the caller can tell."""
    try:
        with path.open("rb") as file:
            return file.read(min(limit, path.stat().st_size) + 1)
    except OSError as error:
        raise UnreadableFile(f"{shown} cannot be read: {_reason(error)}", None) from None


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, this does not raise on a circle of links."""
    return Path(os.path.realpath(path))


def _reason(error: OSError) -> str:
    return (error.strerror or "the system refused").lower()
