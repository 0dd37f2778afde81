"""Shows at a terminal that a command is at work, from its first second until it prints anything."""

from __future__ import annotations

import itertools
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

_SILENT_SECONDS, _FRAME_SECONDS = 1.0, 0.4
_FRAMES = ("Working.  ", "Working.. ", "Working...")


class _WatchedStream:
    def __init__(self, stream: TextIO, before_writing: Callable[[], None]) -> None:
        self._stream, self._before_writing = stream, before_writing

    def write(self, text: str) -> int:
        if text:
            self._before_writing()
        return self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def busy_sign() -> Iterator[None]:
    """Does nothing if either stream is redirected, since a pager may then be using the screen."""
    out, err = sys.stdout, sys.stderr
    if not (out.isatty() and err.isatty()):
        yield
        return
    is_over = threading.Event()

    def draw() -> None:
        if is_over.wait(_SILENT_SECONDS):
            return
        with suppress(OSError):
            for frame in itertools.cycle(_FRAMES):
                print(f"\r{frame}", end="", file=err, flush=True)
                if is_over.wait(_FRAME_SECONDS):
                    break
            print(f"\r{' ' * len(frame)}\r", end="", file=err, flush=True)

    def take_down() -> None:
        is_over.set()
        drawer.join()
        # A progress bar may have put a stream of its own in place.
        if isinstance(sys.stdout, _WatchedStream):
            sys.stdout = out
        if isinstance(sys.stderr, _WatchedStream):
            sys.stderr = err

    drawer = threading.Thread(target=draw, daemon=True)
    drawer.start()
    # `print` keeps no reference to its stream, and would crash if that were freed as it writes.
    watchers = _WatchedStream(out, take_down), _WatchedStream(err, take_down)
    sys.stdout, sys.stderr = watchers
    try:
        yield
    finally:
        take_down()
