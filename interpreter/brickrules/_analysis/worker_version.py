"""Makes sure that a worker runs the same code as its caller, so that a seed gives one result."""

from __future__ import annotations

import functools
import hashlib
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import TypeVar

import brickdsl
from brickrules._analysis.lost_workers import workers_lost

Task = TypeVar("Task")
Result = TypeVar("Result")

MEND = "install the same release of Brickrules on every worker, and restart them"


@functools.cache
def release() -> str:
    """The version and a digest of the source, since checkouts of one version can differ."""
    digest = hashlib.sha256()
    for package in (Path(brickdsl.__file__).parent, Path(__file__).parent.parent):
        for file in sorted(package.rglob("*.py"), key=Path.as_posix):
            digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    try:
        version = metadata.version("brickrules")
    except metadata.PackageNotFoundError:
        version = "of no version"
    return f"{version} (build {digest.hexdigest()[:8]})"


def mismatch(worker: str, theirs: str, ours: str) -> str:
    return f"{worker} has Brickrules {theirs}, but this computer has {ours}"


def run_on_release(wanted: str, work: Callable[[Task], Result], task: Task) -> Result:
    """Runs on the worker with every task, since a worker may join at any time."""
    if release() != wanted:
        raise workers_lost(mismatch("a worker", release(), wanted), MEND, "worker-version")
    return work(task)
