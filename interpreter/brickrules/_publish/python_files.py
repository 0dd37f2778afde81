"""Gathers the Python that runs in the browser, and its licenses, from what is installed here."""

from __future__ import annotations

import importlib.util
import os
import re
from importlib import metadata
from pathlib import Path

# Each library's package, and the distribution that installs it. All work without C extensions.
_LIBRARIES = {
    "et_xmlfile": "et_xmlfile",
    "jinja2": "Jinja2",
    "lark": "lark",
    "markupsafe": "MarkupSafe",
    "openpyxl": "openpyxl",
    "rich": "rich",
    "yaml": "PyYAML",
}
_UNUSED_FOLDERS = {"__pycache__", "__pyinstaller", "_cli", "_publish", "bundled", "workbench_app"}
_SOURCE_SUFFIXES = {".py", ".lark", ".html", ".css", ".js", ".md", ".svg", ".txt"}
_LICENSE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|AUTHORS", re.IGNORECASE)


def python_files() -> dict[str, bytes]:
    """By each file's path in site-packages."""
    files = {}
    for package in ("brickdsl", "brickrules", *_LIBRARIES):
        spec = importlib.util.find_spec(package)
        assert spec and spec.origin, f"{package} is a dependency"
        home = Path(spec.origin).parent
        for folder, inner, names in os.walk(home):
            inner[:] = set(inner) - _UNUSED_FOLDERS
            for path in (Path(folder, name) for name in names):
                if path.suffix in _SOURCE_SUFFIXES:
                    files[f"{package}/{path.relative_to(home).as_posix()}"] = path.read_bytes()
    return files


def python_licenses() -> str:
    """As Markdown."""
    sections = []
    for distribution in map(metadata.distribution, _LIBRARIES.values()):
        texts = [
            path.read_text(encoding="utf-8").strip()
            for path in distribution.files or ()
            if _LICENSE.match(path.name) and path.parts[0].endswith("-info")
        ]
        about = distribution.metadata
        # Some systems' packages keep the license's text elsewhere.
        named = about.get_all("License-Expression") or about.get_all("License") or []
        sections += [f"## {distribution.name} - {distribution.version}", *(texts or named)]
    return "\n\n".join(sections) + "\n"
