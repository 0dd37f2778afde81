"""The command `unpack`."""

from pathlib import Path
from typing import Annotated

import typer


def unpack_command(
    source: Annotated[
        str, typer.Argument(metavar="LINK", help="A share link in quotes, or a zip of rules.")
    ],
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="[FOLDER]", help="A new folder. By default, the rules' own name."),
    ] = None,
    extends: Annotated[
        str | None,
        typer.Option(metavar="RULESET", help="Your copy of the rules that they build on."),
    ] = None,
) -> None:
    """Turn a share link or a zip into a new folder, and show what it changes.

    Example: brickrules unpack our-rules.zip
    """
    from brickrules._authoring.unpack import unpack
    from brickrules._render.terminal.console import console
    from brickrules._render.terminal.unpack_report import print_unpacked

    print_unpacked(console(), *unpack(source, folder, extends))
