"""Builds the Typer app, and turns each `RulesError` into a message and an exit status."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer

from brickdsl.diagnostics import RulesError
from brickrules._cli.authoring_commands import (
    diff_command,
    fork_command,
    new_command,
    schema_command,
)
from brickrules._cli.busy_sign import busy_sign
from brickrules._cli.check_commands import check_command, test_command
from brickrules._cli.command_class import BrickrulesCommand
from brickrules._cli.common_options import print_json
from brickrules._cli.cost_command import cost_command
from brickrules._cli.inspect_commands import explain_command, list_command, show_command
from brickrules._cli.odds_commands import balance_command, odds_command
from brickrules._cli.play_commands import play_command, replay_command
from brickrules._cli.print_commands import cards_command, rulebook_command
from brickrules._cli.publish_command import publish_command
from brickrules._cli.sheet_commands import export_command, import_command
from brickrules._cli.simulate_command import simulate_command
from brickrules._cli.unpack_command import unpack_command
from brickrules._cli.workbench_commands import lsp_command, workbench_command

# In the order of `--help`. A command is a function, whose docstring is its help.
COMMANDS: list[tuple[str, Sequence[Callable[..., None]]]] = [
    ("Start here", (workbench_command,)),
    ("Ask the rules", (list_command, show_command, explain_command)),
    ("Is it fair?", (odds_command, balance_command, cost_command)),
    ("Play", (play_command, replay_command, simulate_command)),
    ("Write rules", (new_command, fork_command, unpack_command, schema_command, lsp_command)),
    ("Try them", (check_command, test_command, diff_command)),
    ("Spreadsheets", (export_command, import_command)),
    ("Print and publish", (cards_command, rulebook_command, publish_command)),
]


def run(arguments: list[str]) -> int:
    try:
        build(arguments[:1])(arguments, prog_name="brickrules")
    except SystemExit as leaving:
        # Typer counts a pipe that closes during `--help` as a failure.
        if isinstance(leaving.__context__, BrokenPipeError):
            raise BrokenPipeError from None
        return int(leaving.code or 0)
    except _ClosedPipe:
        raise BrokenPipeError from None
    return 0


def build(wanted: Sequence[str] = ()) -> typer.Typer:
    """Typer is slow to build each command, so only those in `wanted` are built, if it names any."""
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(_main_options)
    known = {
        command.__name__.removesuffix("_command"): (panel, command)
        for panel, commands in COMMANDS
        for command in commands
    }
    for name in [name for name in wanted if name in known] or known:
        panel, command = known[name]
        app.command(name, cls=BrickrulesCommand, rich_help_panel=panel)(_handling_errors(command))
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"brickrules {version('brickrules')}")
        raise typer.Exit


def _main_options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_print_version)
    ] = False,
) -> None:
    """Rules for tabletop games, in YAML: explain them, find the odds, play them, print them.

    Try: brickrules explain bnb fight "viking + axe" "orc + sword"
    """


class _ClosedPipe(Exception):
    """Carries a `BrokenPipeError` past Typer, which would count it as a failure."""


def _handling_errors(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def guarded(**options: Any) -> None:
        try:
            with busy_sign():
                command(**options)
        except RulesError as error:
            _print_error(error, options.get("as_json", False))
            raise typer.Exit(1) from None
        except KeyboardInterrupt:
            raise typer.Exit(130) from None
        except BrokenPipeError:
            raise _ClosedPipe from None

    return guarded


def _print_error(error: RulesError, as_json: bool) -> None:
    if as_json:
        print_json({"ok": False, "diagnostics": [found.to_json() for found in error.diagnostics]})
        return
    from brickrules._render.terminal.check_report import print_diagnostics
    from brickrules._render.terminal.console import console, print_lines

    print_lines(console(), getattr(error, "lines", ()))
    print_diagnostics(console(stderr=True), error.diagnostics)
