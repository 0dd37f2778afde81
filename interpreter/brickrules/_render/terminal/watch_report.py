"""Draws what `check --watch` finds after each save."""

from __future__ import annotations

import time
from dataclasses import replace
from typing import TYPE_CHECKING

from rich.console import Console

from brickrules._render.terminal.check_report import print_examples, print_findings
from brickrules._render.terminal.console import styled

if TYPE_CHECKING:
    from brickrules._authoring.check import Findings
    from brickrules._queries.examples import Examples


def print_round(out: Console, findings: Findings) -> None:
    """On a clear screen, so that a mistake that has been mended is not still in view."""
    out.clear()
    out.print(styled(f"Checked at {time.strftime('%H:%M:%S')}", "dim"))
    print_findings(out, findings)


def print_examples_briefly(out: Console, examples: Examples) -> None:
    """Those that a fork changed are only counted, or they would push a failure off the screen."""
    failed = [result for result in examples._results if result.status == "failed"]
    print_examples(out, replace(examples, _results=failed), traces=False, coverage=False)


def print_waiting(out: Console, ruleset: str) -> None:
    out.print(styled(f"Watching {ruleset}. Save to check again; Ctrl-C stops.", "dim"), end="\n\n")
