"""Keeps slow results between runs, in the user's cache folder.

An entry is found by a hash of its key and of our own code, so a stale one is never read. Entries
are unpickled, so one is used only if nobody but this user could have written it. Whatever goes
wrong here counts as a miss: the caller works the result out again.
"""

from __future__ import annotations

import functools
import hashlib
import importlib.util
import os
import pickle
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

# Names another folder, or is `off`.
VARIABLE = "BRICKRULES_CACHE"
MOST_BYTES = 64_000_000
MOST_ENTRIES = 200

# Nothing else in the folder is ever deleted.
_OUR_FILE = re.compile(r"[0-9a-f]{64}\.cache(\.[0-9a-f]+)?")
_LIBRARIES = ("lark", "yaml")


def fetch(key: str) -> Any:
    """What was stored under the key, or None."""
    # Unpickling can raise anything.
    with suppress(Exception):
        if path := _entry_path(key):
            with path.open("rb") as file:
                if not _is_private(os.fstat(file.fileno())):
                    return None
                checksum, data = file.read(32), file.read(MOST_BYTES)
            if checksum == _checksum(path, data):
                with suppress(OSError):
                    os.utime(path)
                return pickle.loads(data)
    return None


def store(key: str, value: object) -> None:
    with suppress(OSError, RecursionError, pickle.PicklingError):
        path = _entry_path(key)
        if path is None or len(data := pickle.dumps(value, -1)) > MOST_BYTES // 4:
            return
        partial = path.with_name(f"{path.name}.{os.urandom(6).hex()}")
        try:
            with open(
                partial, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)
            ) as file:
                file.write(_checksum(path, data) + data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
        _evict(path.parent)


@contextmanager
def cached_file(key: str) -> Iterator[str | None]:
    """A path for a library that reads and writes its own cache file. None if there is no cache."""
    import tempfile

    with ExitStack() as cleanup:
        path, kept = None, fetch(key)
        with suppress(OSError):
            if _entry_path(key):
                folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
                fresh = Path(cleanup.enter_context(folder), "cache")
                fresh.write_bytes(kept or b"")
                path = fresh
        yield str(path) if path else None
        with suppress(OSError):
            if path and (written := path.read_bytes()) != kept:
                store(key, written)


def _entry_path(key: str) -> Path | None:
    """None if the cache is off, or others can write to its folder."""
    chosen = os.environ.get(VARIABLE)
    if chosen == "off":
        return None
    try:
        folder = Path(chosen).expanduser() if chosen else _default_folder()
        # Windows does not say who may write, so only the user's own profile is trusted there.
        if sys.platform == "win32" and not folder.resolve().is_relative_to(Path.home().resolve()):
            return None
    except RuntimeError:
        # The user has no home folder.
        return None
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if not _is_private(folder.stat()):
        return None
    name = hashlib.sha256(code_version() + key.encode("utf-8", "surrogatepass")).hexdigest()
    return folder / f"{name}.cache"


def _default_folder() -> Path:
    import platformdirs

    return platformdirs.user_cache_path("brickrules", appauthor=False)


def _is_private(status: os.stat_result) -> bool:
    if sys.platform == "win32":
        return True
    return status.st_uid == os.geteuid() and not status.st_mode & 0o022


def _checksum(path: Path, data: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + data).digest()


@functools.cache
def code_version() -> bytes:
    """Changes with Python, with any edit to this package, and with the libraries that it uses."""
    digest = hashlib.sha256(sys.version.encode())
    for folder, _, names in sorted(os.walk(Path(__file__).parent)):
        for name in sorted(name for name in names if name.endswith((".py", ".lark"))):
            digest.update(name.encode() + Path(folder, name).read_bytes())
    for library in _LIBRARIES:
        # Asking for its version would mean importing it, which the cache is there to avoid.
        if (spec := importlib.util.find_spec(library)) and spec.origin:
            digest.update(ascii((spec.origin, Path(spec.origin).stat().st_mtime_ns)).encode())
    return digest.digest()


def _evict(folder: Path) -> None:
    """Deletes the entries that were used longest ago, until the rest are within the limits."""
    entries = [(path.stat(), path) for path in folder.iterdir() if _OUR_FILE.fullmatch(path.name)]
    entries.sort(key=lambda entry: -entry[0].st_mtime_ns)
    size = 0
    for count, (status, path) in enumerate(entries, 1):
        size += status.st_size
        if size > MOST_BYTES or count > MOST_ENTRIES:
            path.unlink(missing_ok=True)
