"""The commands `list`, `show` and `explain`."""

from typing import Annotated

import typer

from brickrules._cli import shared


def list_() -> None:
    """List."""


def show() -> None:
    """Show."""


def explain(
    ruleset: shared.RulesetArgument,
    name: Annotated[str, typer.Argument(metavar="ACTION-OR-STAT", help="Such as fight or move.")],
    arguments: shared.Arguments = None,
    dice: Annotated[
        str | None, typer.Option(metavar="4,3", help="The face of every die, in order.")
    ] = None,
    seed: shared.Seed = None,
    choose: Annotated[
        list[str] | None,
        typer.Option(metavar="ANSWER", help="Answer the next choice. Otherwise prefer decides."),
    ] = None,
    role: shared.Roles = None,
    given: shared.Given = None,
    settings: shared.Settings = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Show every rule consulted, with its file and line.")
    ] = False,
    output: shared.Output = None,
    as_json: shared.Json = False,
) -> None:
    """Do an action or work out a stat, and print what the rules did.

    Example: brickrules explain bnb fight "Olaf = viking + axe" "Grok = orc + sword" --dice 4,3
    """
    import brickrules
    from brickrules._terminal.traces import print_explanation

    explanation = brickrules.explain(
        ruleset,
        name,
        *arguments or (),
        roles=shared.pairs(role, "--role"),
        dice=shared.faces(dice),
        seed=seed,
        choose=choose or (),
        given=given or (),
        settings=shared.pairs(settings, "--set"),
        everything=everything,
    )
    shared.deliver(explanation, print_explanation, as_json, output)
    if explanation.refused:
        raise typer.Exit(1)
