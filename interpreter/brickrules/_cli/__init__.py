"""The `brickrules` command. Each command imports what it needs when it runs, to start quickly."""

from __future__ import annotations

import codecs
import gc
import io
import os
import sys
from collections.abc import Sequence

# For consoles that lack the characters that we draw with.
_PLAIN = {"├": "|", "│": "|", "└": "`", "─": "-", "→": "->", "·": ".", "×": "x", "█": "#"}


def start() -> int:
    """The installed command."""
    # Starting up makes a great many objects and no garbage.
    gc.set_threshold(200_000, 20, 20)
    status = main()
    gc.freeze()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    """Gives the exit status: 0 done, 1 refused, 2 bad usage, 130 interrupted."""
    codecs.register_error("brickrules", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="brickrules")
    try:
        from brickrules._cli.app import run

        status = run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAIN.get(character, "?") for character in lacking), error.end
