"""Says what was unpacked from a link or a zip, and what it changes."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from rich.console import Console

from brickdsl.diagnostics import RulesError, refusal
from brickrules._authoring.diff import Differences, diff
from brickrules._authoring.shared_parents import Received
from brickrules._render.terminal.check_report import print_diagnostics
from brickrules._render.terminal.console import styled
from brickrules._render.terminal.diff_report import print_differences
from brickrules._render.terminal.next_steps import print_commands
from brickrules._ruleset.load import load, parent_of
from brickrules._runtime.library import plural


def print_unpacked(out: Console, folder: Path, received: Received, original: Path | None) -> None:
    """Raises `RulesError`, once it has said where the files are, if they do not load."""
    shown, packed = folder.as_posix(), received.packed
    count = len(packed.texts) + len(packed.pictures)
    try:
        # This takes a while, and the sign that says so goes with the first line printed.
        found = None if received.missing else _differences(folder, original)
    finally:
        out.print(styled(f"Wrote {plural(count, 'file')} in {shown}\n", "green"), soft_wrap=True)
        print_diagnostics(out, received.warnings)
    if received.missing:
        message = f"these rules build on {received.missing[0]}, which was not found here"
        mend = (
            f"write its path after extends in {shown}/ruleset.yaml;"
            f" or delete {shown}, and unpack again with --extends FOLDER"
        )
        raise refusal(message, mend=mend, code="missing-parent")
    if found:
        print_differences(out, found, is_complete=False)
        out.print()
    with_odds = [("diff", original.as_posix(), shown)] if original else []
    print_commands(out, "Then try:", [("check", shown), *with_odds, ("workbench", shown)])


def _differences(folder: Path, original: Path | None) -> Differences | None:
    rules = load(folder)
    if original:
        with suppress(RulesError):
            return diff(original, rules, odds=False)
    return diff(parent_of(rules), rules, odds=False) if len(rules._bundle.parts) > 1 else None
