"""Reads a path that a user gave, as a shell would."""

import os
from pathlib import Path


def user_path(path: str | os.PathLike[str]) -> Path:
    """Expands a leading `~`, which reaches us from quotes, `--option=~/x`, Windows and Python."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises on `~draft.html`)
