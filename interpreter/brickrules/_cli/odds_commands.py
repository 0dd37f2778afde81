"""The commands `odds` and `balance`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from brickrules._cli import batch_options, common_options
from brickrules._cli.common_options import output_result, parse_pairs
from brickrules._user_paths import user_path

_EstimateSeed = Annotated[
    int, typer.Option("--seed", metavar="N", help="The dice of an estimate, if it comes to one.")
]


def odds_command(
    ruleset: common_options.RulesetArgument,
    name: Annotated[
        str, typer.Argument(metavar="CONTEST", help="A contest such as duel, an action or a stat.")
    ],
    arguments: common_options.RoleArguments = None,
    of: Annotated[
        list[str] | None,
        typer.Option("--of", metavar="EXPRESSION", help='Chart this at the end: "foe.pips".'),
    ] = None,
    role: common_options.Roles = None,
    given: common_options.Given = None,
    settings: common_options.Settings = None,
    sweep: batch_options.SweepOption = None,
    samples: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Estimate from so many runs instead.")
    ] = None,
    seed: _EstimateSeed = 1,
    best: Annotated[
        bool, typer.Option("--best", help="Make every choice to win, and show what prefer loses.")
    ] = False,
    output: common_options.Output = None,
    as_json: common_options.Json = False,
) -> None:
    """Work out the exact chances of a contest or an action.

    Example: brickrules odds bnb duel "dwarf + axe + beard" "orc + sword + shield"
    """
    import brickrules
    from brickrules._analysis.sweeps import Sweep, read_sweep
    from brickrules._render.terminal.odds_report import print_odds, print_odds_sweep
    from brickrules._render.terminal.progress import progress_bar
    from brickrules._ruleset.load import declarations_of

    roles, fixed = (parse_pairs(role, "--role"), parse_pairs(settings, "--set"))
    rules = brickrules.load(ruleset)

    def ask(values: dict[str, Any]) -> brickrules.Odds:
        with progress_bar("") as progress:
            return brickrules.odds(
                rules,
                name,
                *arguments or (),
                roles=roles,
                given=given or (),
                settings=values,
                of=of or (),
                samples=samples,
                seed=seed,
                best=best,
                progress=progress,
            )

    if sweep is None:
        output_result(ask(fixed), print_odds, as_json, output)
        return
    setting, values, runs = read_sweep(declarations_of(rules), sweep, fixed)
    answers: list[brickrules.Odds] = []
    try:
        answers.extend(map(ask, runs))
    except KeyboardInterrupt:
        if not answers:
            raise
    output_result(Sweep(setting, values, answers), print_odds_sweep, as_json, output)
    if len(answers) < len(runs):
        raise KeyboardInterrupt


def balance_command(
    ruleset: common_options.RulesetArgument,
    roster: Annotated[
        list[str] | None,
        typer.Argument(metavar="[RECIPE]...", help="Compare these, not the game's own roster."),
    ] = None,
    newcomers: Annotated[
        list[str] | None,
        typer.Option("--for", metavar="RECIPE", help="Place this one among the rest."),
    ] = None,
    contest: Annotated[
        str | None, typer.Option(metavar="NAME", help="The contest, if not the game's own.")
    ] = None,
    settings: common_options.Settings = None,
    seed: _EstimateSeed = 1,
    workers: batch_options.WorkerCount = None,
    cluster: batch_options.Cluster = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, for spreadsheets.")] = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write .html, .md, .txt or .csv."),
    ] = None,
    as_json: common_options.Json = False,
) -> None:
    """Set everyone on a roster against everyone, and find the outliers.

    Example: brickrules balance bnb --for "ogre + big-axe"
    """
    import brickrules
    from brickrules._render.terminal.balance_report import print_balance
    from brickrules._render.terminal.console import console, styled

    if as_csv and (as_json or (output and output.suffix.lower() != ".csv")):
        other = "--json" if as_json else "an --output that does not end in .csv"
        raise typer.BadParameter(f"it does not go with {other}", param_hint="--csv")
    where = batch_options.workers(workers, cluster)
    if output:
        from brickrules._render.output_format import suffix_of

        # Refuse a bad file name before doing the work.
        suffix_of(user_path(output), (".html", ".md", ".txt", ".csv"))
    with batch_options.running("matchups", print_balance, as_json, stderr=as_csv) as progress:
        answer = brickrules.balance(
            ruleset,
            *roster or (),
            newcomers=newcomers or (),
            contest=contest,
            settings=parse_pairs(settings, "--set"),
            seed=seed,
            workers=where,
            progress=progress,
        )
    if answer.interrupted and (output or as_csv):
        # A partial table must not overwrite a complete one.
        output, as_csv = None, False
        console(stderr=True).print(styled("Interrupted, so no table was written.", "yellow"))
        if not as_json:
            print_balance(console(stderr=True), answer)
            raise KeyboardInterrupt
    if output and output.suffix.lower() == ".csv":
        from brickrules._atomic_write import write_file

        # The byte order mark tells Excel that the file is UTF-8.
        write_file(user_path(output), "\ufeff" + answer.to_csv())
        console(stderr=as_json).print(styled(f"Wrote {output}"), soft_wrap=True)
        if as_json:
            common_options.print_json(answer.to_json())
    elif as_csv:
        common_options.print_utf8(answer.to_csv())
    else:
        output_result(answer, print_balance, as_json, output)
    if answer.interrupted:
        raise KeyboardInterrupt
