"""Runs every stage from a bundle of files to a checked ruleset."""

from __future__ import annotations

from brickdsl.check import check_declarations
from brickdsl.checked import Checked
from brickdsl.diagnostics import Report
from brickdsl.resolve import resolve
from brickdsl.source import Bundle
from brickdsl.source.gc_pause import gc_paused


def check_bundle(bundle: Bundle, report: Report) -> Checked:
    """Reports every error. The result can be run only if there was none."""
    with gc_paused():
        return check_declarations(resolve(bundle, report), report)
