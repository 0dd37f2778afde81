"""Says what was unpacked from a link or a zip, and what it changes."""

from __future__ import annotations

from pathlib import Path

from rich.console import Console

from brickdsl.diagnostics import refusal
from brickrules._authoring.diff import diff
from brickrules._authoring.shared_parents import Received
from brickrules._render.terminal.check_report import print_diagnostics
from brickrules._render.terminal.console import styled
from brickrules._render.terminal.diff_report import print_differences
from brickrules._render.terminal.next_steps import print_commands
from brickrules._ruleset.load import load, parent_of


def print_unpacked(out: Console, folder: Path, received: Received) -> None:
    """Raises `RulesError`, once it has said where the files are, if they do not load."""
    shown, packed = folder.as_posix(), received.packed
    count = len(packed.texts) + len(packed.pictures)
    files = f"{count} file{'s' * (count != 1)}"
    out.print(styled(f"Wrote {files} in {shown}\n", "green"), soft_wrap=True)
    print_diagnostics(out, received.warnings)
    if received.missing:
        message = f"these rules build on {received.missing[0]}, which was not found here"
        mend = f"write its path after extends in {shown}, or unpack again with --extends FOLDER"
        raise refusal(message, mend=mend, code="missing-parent")
    rules = load(folder)
    if len(rules._bundle.parts) > 1:
        print_differences(out, diff(parent_of(rules), rules, odds=False), is_complete=False)
        out.print()
    print_commands(out, "Then try:", [("check", shown), ("workbench", shown)])
