"""The whole way from a bundle of files to a checked ruleset."""

from __future__ import annotations

from brickdsl.book import read_book
from brickdsl.checked import Checked
from brickdsl.checker import check_book
from brickdsl.diagnostics import Report
from brickdsl.files import Bundle
from brickdsl.files.memory import collector_paused


def check_bundle(bundle: Bundle, report: Report) -> Checked:
    """Reports every fault. What it gives back can be run only if there was no error."""
    with collector_paused():
        return check_book(read_book(bundle, report), report)
