"""The command `publish`."""

from pathlib import Path
from typing import Annotated

import typer


def publish_command(
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FOLDER", help="A new folder, or an earlier publication."
        ),
    ],
    ruleset: Annotated[
        str | None,
        typer.Argument(
            metavar="[RULESET]", help="A game, folder or file. With none, all the built-in games."
        ),
    ] = None,
) -> None:
    """Make a website on which anyone can play, read and change the rules, with nothing to install.

    Example: brickrules publish bnb --output site
    """
    from brickrules._publish.site import publish
    from brickrules._render.terminal.console import console, styled
    from brickrules._shell_quoting import shell_quoted
    from brickrules._user_paths import user_path

    size = publish(ruleset, user_path(output))
    for line in (
        f"Wrote {output} ({size / 1e6:.1f} MB). Put its files on any static web host.",
        "To try it first, run this and open http://localhost:8000",
        f"  python3 -m http.server --bind 127.0.0.1 --directory {shell_quoted(output)}",
    ):
        console().print(styled(line), soft_wrap=True)
