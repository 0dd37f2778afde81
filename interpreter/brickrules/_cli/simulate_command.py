"""The command `simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from brickrules._cli import batch_options, common_options
from brickrules._cli.common_options import output_result, parse_pairs
from brickrules._cli.play_commands import Armies, Effort, ScenarioArgument, output_replay


def simulate_command(
    ruleset: common_options.RulesetArgument,
    scenario: ScenarioArgument = None,
    armies: Armies = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many to play.")] = 200,
    seed: common_options.Seed = None,
    at_random: Annotated[
        list[str] | None,
        typer.Option("--random", metavar="SIDE", help="This side, or all, chooses at random."),
    ] = None,
    think: Annotated[
        list[str] | None, typer.Option(metavar="SIDE", help="This side, or all, looks ahead.")
    ] = None,
    effort: Effort = None,
    invariants: Annotated[
        bool, typer.Option("--invariants", help="Check the game's invariants at every choice.")
    ] = False,
    number: Annotated[
        int | None,
        typer.Option("--replay", min=1, metavar="N", help="Show only game N of the seed's batch."),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="With --replay: save the game instead.")
    ] = None,
    settings: common_options.Settings = None,
    sweep: batch_options.SweepOption = None,
    workers: batch_options.WorkerCount = None,
    cluster: batch_options.Cluster = None,
    as_json: common_options.Json = False,
) -> None:
    """Have the computer play many games, and report who wins and how soon.

    Example: brickrules simulate bnb skirmish --games 200 --seed 1
    """
    from brickrules._analysis import simulate
    from brickrules._players.replay import replay_from_batch
    from brickrules._render.terminal.console import console, styled
    from brickrules._render.terminal.simulation_report import (
        print_simulation,
        print_simulation_sweep,
    )
    from brickrules._session.game_setup import find_setup
    from brickrules._session.typed_armies import parse_army_options
    from brickrules._shell_quoting import shell_quoted

    if save and not number:
        raise typer.BadParameter("say which game to save, with --replay N", param_hint="--save")
    if number and (seed is None or sweep):
        mend = "give the value with --set, not --sweep" if sweep else "give the batch's --seed too"
        raise typer.BadParameter(mend, param_hint="--replay")
    where = batch_options.workers(workers, cluster)
    recruits = parse_army_options(armies or ())
    setup = find_setup(ruleset, scenario, parse_pairs(settings, "--set"), recruits)
    batch = simulate.plan(setup, seed, at_random or (), invariants, think or (), effort)
    if number:
        game = replay_from_batch(batch, number)
        if save:
            game._log.save_as(save)
            told = f"{game._verdict} To see it: brickrules replay {shell_quoted(str(save))}"
            console(stderr=as_json).print(styled(told), soft_wrap=True)
        if as_json or not save:
            output_replay(game, as_json, None)
        return
    if sweep:
        with batch_options.running("games", print_simulation_sweep, as_json) as progress:
            swept = simulate.sweep(batch, sweep, games, where, progress)
        output_result(swept, print_simulation_sweep, as_json)
        last = swept.answers[-1]
    else:
        with batch_options.running("games", print_simulation, as_json) as progress:
            last = simulate.run_batch(batch, games, where, progress)
        output_result(last, print_simulation, as_json)
    if last.interrupted:
        raise typer.Exit(130)
