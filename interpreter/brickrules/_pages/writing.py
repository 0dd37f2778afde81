"""Saves a page: picks the format by the file's suffix, and never leaves half a file."""

from __future__ import annotations

import contextlib
import io
import os
import secrets
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from rich.console import Console

from brickdsl.diagnostics import listing, refusal
from brickrules._pages.rendering import render
from brickrules._pages.results import layout_of

Destination: TypeAlias = str | os.PathLike[str]

_TEXT_WIDTH = 100


def save(result: object, path: Destination) -> None:
    """Writes a result as a page. The suffix picks the format: .html, .md, .txt, or .svg.

    It takes what `explain`, `odds`, `balance`, `replay` and `diff` give; .svg is for `explain`.
    """
    write_page(result, layout_of(result).draw, Path(path))


def write_page(answer: Any, draw: Callable[[Console, Any], None], path: Path) -> None:
    layout = layout_of(answer)
    suffix = suffix_of(path, layout.suffixes)
    if suffix == ".txt":
        write_file(path, _as_text(answer, draw))
    else:
        write_file(path, render(layout.name + suffix, **layout.context(answer)))


def suffix_of(path: Path, suffixes: Sequence[str]) -> str:
    suffix = ".html" if path.suffix.lower() == ".htm" else path.suffix.lower()
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        mend = f"name a file in it, such as {path / ('page' + suffixes[0])}"
        raise refusal(f"cannot write {path}: it is a folder", mend=mend)
    if suffix not in suffixes:
        mend = f"end its name with {listing(suffixes, 'or')}"
        if suffix == ".pdf":
            mend += "; for a PDF, print the .html page from a browser"
        raise refusal(f"cannot write this page as {path.name or path}", mend=mend)
    return suffix


def write_file(path: Path, text: str) -> None:
    """Whatever was at `path` stays as it was, unless the whole new page takes its place."""
    temporary = None
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError
        temporary = target.with_name(f".{secrets.token_hex(6)}.tmp")
        with temporary.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
        temporary.replace(target)
    except (FileNotFoundError, NotADirectoryError):
        message = f"cannot write {path}: there is no folder {path.parent}"
        raise refusal(message, mend="make the folder, or choose another") from None
    except PermissionError:
        mend = "close it if another program has it open, or choose another name or folder"
        raise refusal(f"cannot write {path}: permission was refused", mend=mend) from None
    except OSError as error:
        message = f"cannot write {path}: {(error.strerror or 'it failed').lower()}"
        raise refusal(message, mend="choose another name or folder") from None
    finally:
        if temporary:
            with contextlib.suppress(OSError):
                temporary.unlink()


def _as_text(answer: Any, draw: Callable[[Console, Any], None]) -> str:
    file = io.StringIO()
    plain: dict[str, Any] = dict.fromkeys(("markup", "emoji", "highlight", "force_terminal"), False)
    out = Console(file=file, width=_TEXT_WIDTH, color_system=None, legacy_windows=False, **plain)
    draw(out, answer)
    return "".join(f"{line.rstrip()}\n" for line in file.getvalue().splitlines())
