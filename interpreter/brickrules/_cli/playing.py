"""The commands `play`, `replay` and `simulate`."""

from typing import Annotated

import typer

from brickrules._cli import batches, shared

ScenarioArgument = Annotated[
    str | None, typer.Argument(metavar="[SCENARIO]", help="Otherwise the game's default.")
]


def simulate(
    ruleset: shared.RulesetArgument,
    scenario: ScenarioArgument = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many to play.")] = 200,
    seed: shared.Seed = None,
    at_random: Annotated[
        list[str] | None,
        typer.Option("--random", metavar="SIDE", help="This side, or all, chooses at random."),
    ] = None,
    invariants: Annotated[
        bool, typer.Option("--invariants", help="Check the game's invariants at every choice.")
    ] = False,
    settings: shared.Settings = None,
    sweep: batches.Sweep = None,
    workers: batches.WorkerCount = None,
    cluster: batches.Cluster = None,
    as_json: shared.Json = False,
) -> None:
    """Have the computer play many games, and report who wins and how soon.

    Example: brickrules simulate bnb skirmish --games 200 --seed 1
    """
    from brickrules._analysis import simulating
    from brickrules._players.game import find_setup
    from brickrules._terminal.progress import progress_bar
    from brickrules._terminal.simulations import print_simulation, print_sweep

    where = batches.workers(workers, cluster)
    setup = find_setup(ruleset, scenario, shared.pairs(settings, "--set"))
    batch = simulating.plan(setup, seed, at_random or (), invariants)
    if sweep:
        with progress_bar("games") as progress:
            swept = simulating.sweep(batch, sweep, games, where, progress)
        shared.deliver(swept, print_sweep, as_json)
        last = swept.answers[-1]
    else:
        with progress_bar("games") as progress:
            [last] = simulating.run_batches([batch], games, where, progress)
        shared.deliver(last, print_simulation, as_json)
    if last.interrupted:
        raise typer.Exit(130)
