"""Compares two texts line by line."""

import difflib
from collections.abc import Iterator


def compared_lines(before: list[str], after: list[str]) -> Iterator[tuple[str, str]]:
    """The lines that differ, with one line on either side of them."""
    for line in list(difflib.unified_diff(before, after, n=1, lineterm=""))[3:]:
        yield (" ", "...") if line.startswith("@@") else (line[0], line[1:])
