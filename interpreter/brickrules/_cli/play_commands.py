"""The commands `play` and `replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from brickrules._cli import common_options
from brickrules._cli.common_options import output_result, parse_pairs

if TYPE_CHECKING:
    from brickrules._players.replay import Replay

Effort = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="Playouts for each decision of a side that thinks."),
]
Armies = Annotated[
    list[str] | None,
    typer.Option(
        "--army",
        metavar="SIDE=RECIPES",
        help='A side and its recruits, as in "red=3 orc + sword, ogre". It needs no scenario.',
    ),
]
ScenarioArgument = Annotated[
    str | None, typer.Argument(metavar="[SCENARIO]", help="Otherwise the game's default.")
]


def play_command(
    ruleset: Annotated[
        str,
        typer.Argument(
            metavar="RULESET", help=f"{common_options.RULESET_HELP} Or a saved game, to go on."
        ),
    ],
    scenario: ScenarioArgument = None,
    armies: Armies = None,
    people: Annotated[
        list[str] | None,
        typer.Option(
            "--as",
            metavar="SIDE",
            help="A side that a person plays, or all or none. Otherwise the first.",
        ),
    ] = None,
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help="Roll at the table, and type in the faces.")
    ] = False,
    think: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SIDE", help="A computer side that looks ahead, or none. Otherwise all."
        ),
    ] = None,
    effort: Effort = None,
    seed: common_options.Seed = None,
    settings: common_options.Settings = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where to save the game. Otherwise in this folder."),
    ] = None,
) -> None:
    """Play a whole game against the computer or each other. It is saved as you go.

    Example: brickrules play bnb skirmish --as red
    """
    from brickrules._render.terminal.console import console
    from brickrules._render.terminal.keyboard import Keyboard
    from brickrules._session.saved_game import is_log, new_log, open_log
    from brickrules._session.typed_armies import parse_army_options

    if is_log(ruleset):
        fixed = {"SCENARIO": scenario, "--army": armies, "--seed": seed, "--set": settings}
        for option, given in fixed.items():
            if given is not None:
                raise typer.BadParameter("a saved game has its own", param_hint=option)
        log = open_log(Path(ruleset))
    else:
        recruits = parse_army_options(armies or ())
        log = new_log(ruleset, scenario, parse_pairs(settings, "--set"), seed, recruits)
    sides = log.setup.find_sides(people) if people else log.people
    thinking = [side for side in log.setup.find_sides(think or ["all"]) if side not in sides]
    if save:
        log.path = None
    log.seat(sides, real_dice or log.real_dice)
    if not log.path:
        log.save_as(save)
    if not Keyboard(console(), log, thinking, effort).play():
        raise typer.Exit(1)


def replay_command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game that play saved.")],
    in_brief: Annotated[bool, typer.Option("--brief", help="Leave out the workings.")] = False,
    everything: Annotated[
        bool, typer.Option("--all", help="Show every rule consulted, with its file and line.")
    ] = False,
    output: common_options.Output = None,
    as_json: common_options.Json = False,
) -> None:
    """Show a saved game turn by turn, with its traces, under the rules it was played with."""
    import brickrules

    if in_brief and everything:
        raise typer.BadParameter("it cannot go with --all", param_hint="--brief")
    game = brickrules.replay(file, detail="brief" if in_brief else "all" if everything else "trace")
    output_replay(game, as_json, output)


def output_replay(game: "Replay", as_json: bool, output: Path | None) -> None:
    from brickrules._render.terminal.check_report import print_diagnostics
    from brickrules._render.terminal.console import console
    from brickrules._render.terminal.replay_report import print_replay

    output_result(game, print_replay, as_json, output)
    if game._faults:
        print_diagnostics(console(stderr=True), () if as_json else game._faults)
        raise typer.Exit(1)
