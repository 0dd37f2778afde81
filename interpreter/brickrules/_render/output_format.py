"""Picks a page's format from the name of its file."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from brickdsl.diagnostics import listing, refusal

Destination: TypeAlias = str | os.PathLike[str]


def suffix_of(path: Path, suffixes: Sequence[str]) -> str:
    suffix = ".html" if path.suffix.lower() == ".htm" else path.suffix.lower()
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        mend = f"name a file in it, such as {path / ('page' + suffixes[0])}"
        raise refusal(f"cannot write {path}: it is a folder", mend=mend, code="cannot-write")
    if suffix not in suffixes:
        mend = f"end its name with {listing(suffixes, 'or')}"
        if suffix == ".pdf":
            mend += "; for a PDF, print the .html page from a browser"
        raise refusal(
            f"cannot write this page as {path.name or path}",
            mend=mend,
            code="unknown-output-format",
        )
    return suffix
