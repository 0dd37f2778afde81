"""The commands `workbench` and `lsp`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer


def workbench_command(
    ruleset: Annotated[
        str | None,
        typer.Argument(
            metavar="[RULESET]", help="Your folder or file, or a game to start house rules for."
        ),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="The port to listen on.")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print its address.")
    ] = False,
) -> None:
    """Change the rules in your browser, and see cards, traces and odds change as you type.

    Example: brickrules workbench
    """
    import threading
    import webbrowser

    from brickrules._server.loopback import WorkbenchServer

    server = WorkbenchServer(*_files_or_game(ruleset), port)
    print(f"The workbench is at {server.url}")
    print("Leave this window open while you work. Ctrl-C stops it.", flush=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.serve_forever()
    server.shutdown()


def _files_or_game(ruleset: str | None) -> tuple[Path | None, str | None]:
    """The user's own folder or file, even if it has errors, or else a built-in game's name."""
    from brickdsl.source.loader import locate_ruleset
    from brickrules._authoring.append_declarations import refuse_zip
    from brickrules._ruleset.load import builtin_rulesets

    if ruleset is None:
        return None, None
    path = locate_ruleset(ruleset, builtin_rulesets())
    refuse_zip(path)
    game = builtin_rulesets().name_at(path)
    return None if game else path, game


def lsp_command(
    stdio: Annotated[
        bool, typer.Option("--stdio", help="Changes nothing. Some editors pass it.")
    ] = False,
) -> None:
    """Serve errors, fixes, completion and definitions to a text editor, over standard input."""
    from brickrules._server.stdio import serve_editor

    raise typer.Exit(serve_editor(sys.stdin.buffer, sys.stdout.buffer))
