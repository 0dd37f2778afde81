"""The commands `export` and `import`."""

from pathlib import Path
from typing import Annotated

import typer

from brickrules._cli import common_options


def export_command(
    ruleset: common_options.RulesetArgument,
    section: Annotated[str, typer.Argument(metavar="SECTION", help="A section of entries.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="Ending in .csv or .xlsx.")
    ],
) -> None:
    """Write a section as a spreadsheet, with worked-out stats beside the fields.

    Example: brickrules export bnb creatures --output bestiary.xlsx
    """
    import brickrules
    from brickrules._atomic_write import write_file
    from brickrules._render.terminal.console import console, styled
    from brickrules._runtime.library import plural
    from brickrules._spreadsheets.export_sheet import export_sheet

    content, count = export_sheet(brickrules.load(ruleset), section, output.suffix)
    write_file(output, content)
    console().print(styled(f"Wrote {plural(count, 'row')} to {output}."), soft_wrap=True)


def import_command(
    fork: Annotated[
        str, typer.Argument(metavar="FORK", help="Your own ruleset: a folder or a file.")
    ],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .csv, .xlsx or .ods sheet.")],
    section: Annotated[
        str | None,
        typer.Option(
            "--section",
            metavar="SECTION",
            help="By default, the one that its headings fit.",
        ),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the changes, and write nothing.")
    ] = False,
    as_json: common_options.Json = False,
) -> None:
    """Read a spreadsheet into your YAML: each row adds or updates an entry.

    Example: brickrules import our-rules bestiary.xlsx --section creatures
    """
    from functools import partial

    from brickrules._render.terminal.import_report import print_import
    from brickrules._spreadsheets.import_files import import_file

    plan = import_file(fork, file, section, write=not dry_run)
    common_options.output_result(plan, partial(print_import, is_written=not dry_run), as_json)
