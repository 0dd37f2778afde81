"""Draws what `check --watch` finds after each save."""

from __future__ import annotations

import time
from dataclasses import replace
from typing import TYPE_CHECKING

from rich.console import Console

from brickrules._render.terminal.check_report import print_examples, print_findings
from brickrules._render.terminal.console import echo, styled

if TYPE_CHECKING:
    from brickrules._authoring.check import Findings
    from brickrules._queries.examples import Examples


def print_recheck(out: Console, findings: Findings) -> None:
    """Clears the screen first, so that errors which have been fixed are no longer in view."""
    out.clear()
    echo(out, f"Checked at {time.strftime('%H:%M:%S')}", "dim")
    print_findings(out, findings)


def print_examples_briefly(out: Console, examples: Examples) -> None:
    """Shows only failures. Examples that a fork changed are counted, to save room."""
    failed = [result for result in examples._results if result.status == "failed"]
    print_examples(out, replace(examples, _results=failed), traces=False, coverage=False)


def print_waiting(out: Console, ruleset: str) -> None:
    out.print(styled(f"Watching {ruleset}. Save to check again; Ctrl-C stops.", "dim"), end="\n\n")
