"""Writes files atomically, and turns a failure to write into a clear error."""

from __future__ import annotations

import contextlib
import os
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path

from brickdsl.diagnostics import refusal


@contextlib.contextmanager
def writing(shown: str) -> Iterator[None]:
    try:
        yield
    except PermissionError:
        mend = "close it if another program has it open, or choose another name or folder"
        raise refusal(f"cannot write {shown}: permission was refused", mend=mend) from None
    except (FileNotFoundError, NotADirectoryError):
        message = f"cannot write {shown}: there is no folder {Path(shown).parent}"
        raise refusal(message, mend="make the folder, or choose another") from None
    except OSError as error:
        message = f"cannot write {shown}: {(error.strerror or 'it failed').lower()}"
        raise refusal(message, mend="choose another name or folder") from None


def write_file(path: Path, content: str | bytes, shown: str = "") -> None:
    """Whatever was at `path` stays as it was, unless the whole new file takes its place."""
    with writing(shown or str(path)):
        target = Path(os.path.realpath(path))
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError
        temporary = target.with_name(f".{secrets.token_hex(6)}.tmp")
        try:
            temporary.write_bytes(content.encode() if isinstance(content, str) else content)
            if target.exists():
                shutil.copymode(target, temporary)
            temporary.replace(target)
        finally:
            with contextlib.suppress(OSError):
                temporary.unlink()
