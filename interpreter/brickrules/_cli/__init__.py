"""The `brickrules` command. Each command imports what it needs when it runs, to start quickly."""

from __future__ import annotations

import codecs
import contextlib
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence

# For consoles that lack the characters that we draw with.
_ASCII_STAND_INS = dict(zip("├│└─·×█–—‘’“”━", "||`-.x#--''\"\"-", strict=True))
_ASCII_STAND_INS |= {"→": "->", "±": "+-"}


def entry_point() -> int:
    """The entry point of the installed `brickrules` command."""
    # Starting up allocates many objects and frees few, so collect garbage seldom.
    gc.set_threshold(200_000, 20, 20)
    status = main()
    gc.freeze()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    """Gives the exit status: 0 done, 1 refused, 2 bad usage, 130 interrupted."""
    codecs.register_error("brickrules", _ascii_fallback)
    # A program that is started with no console has no streams at all.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="brickrules")
    try:
        from brickrules._cli.app import run

        status = run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # On Windows, writing to a closed pipe is an invalid argument.
        is_closed = error.errno == errno.EINVAL and not error.filename
        if is_closed or isinstance(error, BrokenPipeError):
            status = 0
        else:
            what = f"cannot use {error.filename}" if error.filename else "cannot go on"
            with contextlib.suppress(OSError):
                print(f"error: {what}: {(error.strerror or str(error)).lower()}", file=sys.stderr)
            status = 1
        _discard_unwritten_output()
    return status


def _discard_unwritten_output() -> None:
    """Python flushes once more as it exits, and would complain again."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with contextlib.suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _ascii_fallback(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_ASCII_STAND_INS.get(c) or _unaccented(c) for c in lacking), error.end


def _unaccented(character: str) -> str:
    import unicodedata

    plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return plain or "?"
