"""Gathers the commands, and turns every refusal into a message and an exit status."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer

from brickdsl.diagnostics import RulesError
from brickrules._cli import (
    authoring_commands,
    check_commands,
    inspect_commands,
    odds_commands,
    play_commands,
    print_commands,
)
from brickrules._cli.common_options import print_json
from brickrules._cli.help import Command

# In the order of `--help`. A command is a function, whose docstring is its help.
COMMANDS: list[tuple[str, Sequence[Callable[..., None]]]] = [
    ("Ask the rules", (inspect_commands.list_, inspect_commands.show, inspect_commands.explain)),
    ("Is it fair?", (odds_commands.odds, odds_commands.balance)),
    ("Play", (play_commands.play, play_commands.replay, play_commands.simulate)),
    ("Write rules", (authoring_commands.new, authoring_commands.fork, authoring_commands.schema)),
    ("Try them", (check_commands.check, check_commands.test, authoring_commands.diff)),
    ("Print", (print_commands.cards, print_commands.rulebook)),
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
    """Typer takes a while over each command, so one that is named is built alone."""
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(_top)
    known = {
        command.__name__.strip("_"): (panel, command)
        for panel, commands in COMMANDS
        for command in commands
    }
    for name in [name for name in wanted if name in known] or known:
        panel, command = known[name]
        app.command(name, cls=Command, rich_help_panel=panel)(_guarded(command))
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"brickrules {version('brickrules')}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_print_version)
    ] = False,
) -> None:
    """Rules for tabletop games, in YAML: explain them, find the odds, play them, print them.

    Try: brickrules explain bnb fight "viking + axe" "orc + sword"
    """


class _ClosedPipe(Exception):
    """Carries a `BrokenPipeError` past Typer, which would count it as a failure."""


def _guarded(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def guarded(**options: Any) -> None:
        try:
            command(**options)
        except RulesError as error:
            _print_refusal(error, options.get("as_json", False))
            raise typer.Exit(1) from None
        except KeyboardInterrupt:
            raise typer.Exit(130) from None
        except BrokenPipeError:
            raise _ClosedPipe from None

    return guarded


def _print_refusal(error: RulesError, as_json: bool) -> None:
    if as_json:
        print_json({"ok": False, "diagnostics": [found.to_json() for found in error.diagnostics]})
        return
    from brickrules._render.terminal.check_report import print_diagnostics
    from brickrules._render.terminal.console import console, print_lines

    print_lines(console(), getattr(error, "lines", ()))
    print_diagnostics(console(stderr=True), error.diagnostics)
