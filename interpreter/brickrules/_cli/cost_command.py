"""The command `cost`."""

from typing import Annotated

import typer

from brickrules._cli import batch_options, common_options
from brickrules._cli.common_options import output_result, parse_pairs
from brickrules._user_paths import user_path


def cost_command(
    ruleset: common_options.RulesetArgument,
    recipes: Annotated[
        list[str] | None,
        typer.Argument(metavar="[RECIPE]...", help="Price these, not the game's own roster."),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="RECIPE", help="What sets the scale. Else the first of the roster."),
    ] = None,
    worth: Annotated[
        float | None, typer.Option(metavar="N", help="Its price. Else the game's own, or 10.")
    ] = None,
    on: Annotated[
        str | None, typer.Option(metavar="RECIPE", help="What carries any gear or parts.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="More games narrow the ranges.")
    ] = None,
    settings: common_options.Settings = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Picks the armies and the dice.")] = 1,
    workers: batch_options.WorkerCount = None,
    cluster: batch_options.Cluster = None,
    output: common_options.Output = None,
    as_json: common_options.Json = False,
) -> None:
    """Find what each recipe is worth, from whole battles.

    Example: brickrules cost bnb "ogre + club" --against "fighter + sword" --worth 10
    """
    import brickrules
    from brickrules._render.terminal.cost_report import print_costs

    where = batch_options.workers(workers, cluster)
    if output:
        from brickrules._render.output_format import suffix_of

        # Refuse a bad file name before doing the work.
        suffix_of(user_path(output), (".html", ".md", ".txt"))
    with batch_options.running("games", print_costs, as_json) as progress:
        answer = brickrules.cost(
            ruleset,
            *recipes or (),
            against=against,
            worth=worth,
            on=on,
            games=games,
            settings=parse_pairs(settings, "--set"),
            seed=seed,
            workers=where,
            progress=progress,
        )
    # A partial page must not overwrite a complete one.
    output_result(answer, print_costs, as_json, None if answer.interrupted else output)
    if answer.interrupted:
        raise KeyboardInterrupt
