"""The arguments and options that several commands share, and the printing of a result."""

from __future__ import annotations

import io
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Protocol, TypeVar

import typer

from brickdsl.diagnostics import RulesError
from brickdsl.dice_faces import read_label

if TYPE_CHECKING:
    from rich.console import Console

RULESET_HELP = "A built-in name (bnb, b3, p3b4), a folder or a file."

RulesetArgument = Annotated[str, typer.Argument(metavar="RULESET", help=RULESET_HELP)]
RoleArguments = Annotated[
    list[str] | None,
    typer.Argument(metavar="[ARG]...", help='A recipe ("orc + sword") or value for each role.'),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Roles = Annotated[
    list[str] | None, typer.Option("--role", metavar="NAME=VALUE", help="Fill a role by name.")
]
Given = Annotated[
    list[str] | None,
    typer.Option("--given", metavar="STEP", help='Set the scene first: "foe.pips = 1".'),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Change a setting for this run."),
]
Seed = Annotated[int | None, typer.Option("--seed", help="The same seed rolls the same dice.")]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write a page: .html, .md or .txt."),
]


class JsonResult(Protocol):
    def to_json(self) -> Any: ...


A = TypeVar("A", bound=JsonResult)


def output_result(
    answer: A, draw: Callable[[Console, A], None], as_json: bool, output: Path | None = None
) -> None:
    from brickrules._render.terminal.console import console, styled

    if output:
        from brickrules._render.save import write_page

        try:
            write_page(answer, draw, output)
        except RulesError:
            # The answer may have been long in coming, and must not be lost with its page.
            if not as_json:
                draw(console(), answer)
            raise
        console(stderr=as_json).print(styled(f"Wrote {output}"), soft_wrap=True)
    if as_json:
        print_json(answer.to_json())
    elif not output:
        draw(console(), answer)


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def print_utf8(text: str) -> None:
    """For output that a program will read, whatever the terminal's own encoding is."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    sys.stdout.write(text)


def parse_pairs(typed: list[str] | None, option: str) -> dict[str, str]:
    found = {}
    for pair in typed or ():
        name, equals, value = pair.partition("=")
        if not equals or not name.strip():
            raise typer.BadParameter(f"write NAME=VALUE, not {pair}", param_hint=option)
        found[name.strip()] = value.strip()
    return found


def parse_dice(typed: str | None) -> list[int | str] | None:
    if typed is None:
        return None
    return [read_label(face) for face in typed.replace(",", " ").split()]
