"""The commands `new`, `fork`, `diff` and `schema`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from brickrules._cli import batch_options, common_options
from brickrules._cli.common_options import output_result


def new_command(
    ruleset: common_options.RulesetArgument,
    sort: Annotated[
        str,
        typer.Argument(metavar="KIND", help="One of the game's kinds, or rule, army or scenario."),
    ],
    name: Annotated[str, typer.Argument(metavar="NAME", help="What to call it.")],
    like: Annotated[
        str | None, typer.Option(metavar="ID", help="Inherit from this, and be one.")
    ] = None,
    copy: Annotated[
        str | None, typer.Option(metavar="ID", help="Start from this, written out.")
    ] = None,
) -> None:
    """Write a commented starter, with an example that already passes.

    For a built-in game it makes NAME.yaml. For your own file or folder, it adds to that.

    Example: brickrules new bnb creature basilisk --like wolf
    """
    if like and copy:
        raise typer.BadParameter("give either --like or --copy, not both")
    from brickrules._authoring.starters.write_starter import write_starter
    from brickrules._render.terminal.console import console
    from brickrules._render.terminal.next_steps import print_starter_written

    print_starter_written(console(), write_starter(ruleset, sort, name, like or "", copy or ""))


def fork_command(
    ruleset: common_options.RulesetArgument,
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new folder for it.")],
) -> None:
    """Start a folder of house rules, with the game's settings listed.

    Example: brickrules fork bnb our-rules
    """
    import brickrules
    from brickrules._authoring import fork
    from brickrules._render.terminal.console import console
    from brickrules._render.terminal.next_steps import print_forked

    parent = brickrules.load(ruleset)
    print_forked(console(), parent, ruleset, fork.write_fork(parent, folder))


def diff_command(
    before: Annotated[str, typer.Argument(metavar="BEFORE", help=common_options.RULESET_HELP)],
    after: Annotated[str, typer.Argument(metavar="AFTER", help="Usually a fork of it.")],
    everything: Annotated[
        bool, typer.Option("--all", help="List every detail, matchup and example.")
    ] = False,
    no_odds: Annotated[
        bool, typer.Option("--no-odds", help="Leave out the odds, to have the answer at once.")
    ] = False,
    workers: batch_options.WorkerCount = None,
    cluster: batch_options.Cluster = None,
    output: common_options.Output = None,
    as_json: common_options.Json = False,
) -> None:
    """Show what a fork changes, which odds it moves, and which examples it upsets.

    Example: brickrules diff bnb our-rules
    """
    import brickrules
    from brickrules._render.terminal.diff_report import print_differences

    where = batch_options.workers(workers, cluster)
    draw = partial(print_differences, everything=everything)
    with batch_options.running("matchups", partial(draw, is_complete=False), as_json) as progress:
        found = brickrules.diff(before, after, workers=where, progress=progress, odds=not no_odds)
    output_result(found, draw, as_json, output)


def schema_command(
    ruleset: Annotated[
        str | None,
        typer.Argument(metavar="[RULESET]", help="Leave it out for the bare file format."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Such as ruleset.schema.json."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = False,
) -> None:
    """Print the JSON Schema from which an editor completes and checks your files.

    Example: brickrules schema our-rules --output our-rules/ruleset.schema.json
    """
    import brickrules
    from brickrules._authoring import fork
    from brickrules._render.terminal.console import console
    from brickrules._render.terminal.next_steps import print_schema_written

    rules = None if ruleset is None else brickrules.load(ruleset)
    if output is None:
        print(fork.schema_text(rules), end="")
    else:
        fork.write_schema(rules, output)
        print_schema_written(console(), output)
