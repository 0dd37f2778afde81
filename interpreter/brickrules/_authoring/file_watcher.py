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
    """It looks at the files every so often, which works on any system and any network drive."""

    def __init__(self, target: str) -> None:
        self._target = target
        self._paths: tuple[Path, ...] = ()
        self._stamps: list[object] = []
        # The files' digest, or else why they could not be gathered.
        self._seen = ""

    def wait(self) -> None:
        """Until the ruleset or one that it extends has changed. The first time, not at all."""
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
