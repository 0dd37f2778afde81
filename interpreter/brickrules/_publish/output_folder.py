"""Writes a publication over an earlier one, and never over anything else."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from brickdsl.diagnostics import refusal
from brickrules._atomic_write import create_files, write_file, writing

_RECORD = "published-files.txt"
_HEADING = "# Written by brickrules publish, which replaces these files and leaves any others."
# A folder that holds only these counts as empty.
_HARMLESS = {".git", ".DS_Store"}


def earlier_files(folder: Path) -> list[str]:
    """The files of the publication that is there. Refuses a folder that holds something else."""
    with writing(str(folder)):
        if not os.path.lexists(folder):
            return []
        if folder.is_dir() and {path.name for path in folder.iterdir()} <= _HARMLESS:
            return []
        if (folder / _RECORD).is_file():
            lines = (folder / _RECORD).read_text(encoding="utf-8", errors="replace").splitlines()
            if lines[:1] == [_HEADING]:
                return [name for name in lines[1:] if _is_inside(folder, name)]
    raise refusal(
        f"{folder} is already there, and is not an earlier publication",
        mend="give the name of a new folder, or an empty one",
        code="file-exists",
    )


def write_publication(folder: Path, files: dict[str, bytes]) -> None:
    """Writes them in order. If it is cut short, running it again mends the folder."""
    earlier = earlier_files(folder)
    if not earlier:
        create_files(
            {folder / _RECORD: _record(list(files))}
            | {folder / name: data for name, data in files.items()}
        )
        return
    for name in files.keys() - earlier:
        if os.path.lexists(folder / name):
            raise refusal(
                f"{folder / name} is already there, and is not part of the earlier publication",
                mend="move it away, or give the name of a new folder",
                code="file-exists",
            )
    write_file(folder / _RECORD, _record([*earlier, *files]))
    for name, data in files.items():
        with writing(str(folder / name)):
            (folder / name).parent.mkdir(exist_ok=True)
        write_file(folder / name, data)
    for name in set(earlier) - files.keys():
        with suppress(OSError):
            (folder / name).unlink()
    write_file(folder / _RECORD, _record(list(files)))


def _record(names: list[str]) -> bytes:
    return "\n".join([_HEADING, *sorted(set(names)), ""]).encode()


def _is_inside(folder: Path, name: str) -> bool:
    return "\0" not in name and Path(os.path.realpath(folder)) in (
        Path(os.path.realpath(folder / name)).parents
    )
