"""Builds the workbench into the package, with the Node.js on the PATH. It is optional."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_SOURCE = Path(__file__).parent
_SECONDS_ALLOWED = 600


class WorkbenchBuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Set BRICKRULES_WORKBENCH to `required` to make a failure fatal, or `off` to skip this."""
        mode = os.environ.get("BRICKRULES_WORKBENCH")
        try:
            if mode != "off":
                _build()
        except (OSError, subprocess.SubprocessError) as error:
            if mode == "required":
                raise
            self.app.display_warning(f"The workbench was not built: {error}")


def _build() -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise OSError("it needs Node.js 20.19 or later, with npm")
    installed, lock = _SOURCE / "node_modules/.package-lock.json", _SOURCE / "package-lock.json"
    commands = [["run", "build"]]
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        commands.insert(0, ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"])
    for command in commands:
        subprocess.run([npm, *command], cwd=_SOURCE, check=True, timeout=_SECONDS_ALLOWED)
