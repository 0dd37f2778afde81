"""Writes files atomically, and turns a failure to write into a clear error."""

from __future__ import annotations

import contextlib
import errno
import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from io import FileIO
from pathlib import Path

from brickdsl.diagnostics import refusal


@contextlib.contextmanager
def writing(shown: str) -> Iterator[None]:
    try:
        yield
    except PermissionError:
        mend = "close it if another program has it open, or choose another name or folder"
        raise refusal(
            f"cannot write {shown}: permission was refused", mend=mend, code="cannot-write"
        ) from None
    except (FileNotFoundError, NotADirectoryError):
        message = f"cannot write {shown}: there is no folder {Path(shown).parent}"
        raise refusal(
            message, mend="make the folder, or choose another", code="cannot-write"
        ) from None
    except OSError as error:
        message = f"cannot write {shown}: {(error.strerror or 'it failed').lower()}"
        mend = (
            "free some space, and try again" if is_full(error) else "choose another name or folder"
        )
        raise refusal(message, mend=mend, code="cannot-write") from None


def is_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT)


def write_from(file: FileIO, start: int, data: bytes) -> None:
    """Puts `data` in place of all that follows `start`. A failure leaves no part of it."""
    file.truncate(file.seek(start))
    try:
        while data:
            data = data[file.write(data) :]
    except OSError:
        file.truncate(start)
        raise


def write_file(path: Path, content: str | bytes, shown: str = "") -> None:
    """Whatever was at `path` stays as it was, unless the whole new file takes its place."""
    with writing(shown or str(path)):
        target = Path(os.path.realpath(path))
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError
        temporary = target.with_name(f".{secrets.token_hex(6)}.tmp")
        try:
            with temporary.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                # Otherwise a power cut could keep the new name and lose the content.
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, temporary)
            temporary.replace(target)
        finally:
            with contextlib.suppress(OSError):
                temporary.unlink()


def create_files(files: Mapping[Path, bytes]) -> None:
    """Creates new files and any missing folders. On any failure, removes all that it made."""
    with contextlib.ExitStack() as undo:
        for path, content in files.items():
            with writing(path.as_posix()):
                for folder in reversed(path.parents):
                    if not folder.is_dir():
                        folder.mkdir()
                        undo.callback(_remove, folder)
                with path.open("xb") as file:
                    undo.callback(_remove, path)
                    file.write(content)
        undo.pop_all()


def _remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        if path.is_dir():
            path.rmdir()
        else:
            path.unlink()
