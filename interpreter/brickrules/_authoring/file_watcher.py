"""Waits for a ruleset's files to be saved."""

from __future__ import annotations

import os
import time
from pathlib import Path

from brickdsl.diagnostics import RulesError
from brickdsl.source.folders import is_ruleset_file
from brickrules._ruleset.load import bundle_at

_PAUSE = 0.25


class Watcher:
    """Polls the files, which works on every system and on network drives."""

    def __init__(self, target: str) -> None:
        self._target = target
        self._paths: tuple[Path, ...] = ()
        self._stamps: list[object] = []
        # The files' digest, or else the error from reading them.
        self._seen = ""

    def wait(self) -> None:
        """Blocks until the ruleset or a parent changes. The first call returns at once."""
        while not self.has_changed():
            time.sleep(_PAUSE)

    def has_changed(self) -> bool:
        # Stamps are taken before the files are read, so that no save can fall between the two.
        stamps = list(map(_stamp, self._paths))
        if self._paths and stamps == self._stamps:
            return False
        try:
            bundle = bundle_at(self._target)
            found, self._paths = bundle.digest, bundle.paths
        except RulesError as error:
            found, self._paths = str(error), ()
        seen, self._seen, self._stamps = self._seen, found, stamps
        return found != seen


def _stamp(path: Path) -> object:
    try:
        if path.is_dir():
            with os.scandir(path) as entries:
                return {e.name for e in entries if e.is_dir() or is_ruleset_file(e.name)}
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
