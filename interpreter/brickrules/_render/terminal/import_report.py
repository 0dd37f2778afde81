"""Prints what importing a sheet changes."""

from __future__ import annotations

import textwrap

from rich.console import Console

from brickdsl.diagnostics import listing
from brickrules._render.terminal.check_report import print_diagnostics
from brickrules._render.terminal.console import print_lines, styled
from brickrules._runtime.library import plural
from brickrules._runtime.value_text import spaced
from brickrules._spreadsheets.import_sheet import SheetImport
from brickrules._trace.line_layout import Line


def print_import(out: Console, plan: SheetImport, is_written: bool) -> None:
    entries = {id: Line("action", f"+ {id}") for id in plan.added}
    for id, key, before, after in plan.changes:
        was = "" if before is None else f"{textwrap.shorten(before, 60) or 'nothing'} → "
        line = Line("change", f"{spaced(key)}: {was}{textwrap.shorten(after, 60)}")
        entries.setdefault(id, Line("action", f"~ {id}")).children.append(line)
    print_lines(out, list(entries.values()))
    print_diagnostics(out, plan.warnings)
    counts = f"{len(plan.added)} new, {len(entries) - len(plan.added)} changed"
    summary = f"{plural(plan.rows, 'row')}: {counts}, {plan.rows - len(entries)} the same."
    files = (
        f"{'Wrote' if is_written else 'Without --dry-run, this would write'} {listing(plan.texts)}."
    )
    out.print(styled(f"{summary} {files if plan.texts else 'Nothing to write.'}"), soft_wrap=True)
