"""The commands `list`, `show` and `explain`."""

from typing import Annotated

import typer

from brickrules._cli import common_options
from brickrules._cli.common_options import output_result, parse_dice, parse_pairs


def list_command(
    ruleset: Annotated[
        str | None, typer.Argument(metavar="[RULESET]", help=common_options.RULESET_HELP)
    ] = None,
    section: Annotated[
        str | None, typer.Argument(metavar="[SECTION]", help="Such as stats, actions or rules.")
    ] = None,
    as_json: common_options.Json = False,
) -> None:
    """List the built-in rulesets, or what is in one.

    Example: brickrules list bnb actions
    """
    from brickrules._queries.show import built_in, contents_of
    from brickrules._render.terminal.show_report import print_builtins, print_contents

    if ruleset is None:
        output_result(built_in(), print_builtins, as_json)
    else:
        output_result(contents_of(ruleset, section), print_contents, as_json)


def show_command(
    ruleset: common_options.RulesetArgument,
    subject: Annotated[
        str,
        typer.Argument(metavar="RECIPE-OR-ID", help="A recipe, or a stat, action, rule or tag."),
    ],
    given: common_options.Given = None,
    settings: common_options.Settings = None,
    as_json: common_options.Json = False,
) -> None:
    """Show a recipe with every stat explained, or a stat or action with the rules on it.

    Example: brickrules show bnb "dwarf + axe + beard"
    """
    import brickrules
    from brickrules._render.terminal.show_report import print_description

    changed = parse_pairs(settings, "--set")
    description = brickrules.show(ruleset, subject, given=given or (), settings=changed)
    output_result(description, print_description, as_json)


def explain_command(
    ruleset: common_options.RulesetArgument,
    name: Annotated[str, typer.Argument(metavar="ACTION-OR-STAT", help="Such as fight or move.")],
    arguments: common_options.RoleArguments = None,
    dice: Annotated[
        str | None, typer.Option(metavar="4,3", help="The face of every die, in order.")
    ] = None,
    seed: common_options.Seed = None,
    choose: Annotated[
        list[str] | None,
        typer.Option(metavar="ANSWER", help="Answer the next choice. Otherwise prefer decides."),
    ] = None,
    role: common_options.Roles = None,
    given: common_options.Given = None,
    settings: common_options.Settings = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Show every rule consulted, with its file and line.")
    ] = False,
    save_example: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Keep this run as an example, for test to run."),
    ] = None,
    output: common_options.Output = None,
    as_json: common_options.Json = False,
) -> None:
    """Do an action or work out a stat, and print what the rules did.

    Example: brickrules explain bnb fight "Olaf = viking + axe" "Grok = orc + sword" --dice 4,3
    """
    import brickrules
    from brickrules._render.terminal.trace_report import print_explanation

    explanation = brickrules.explain(
        ruleset,
        name,
        *arguments or (),
        roles=parse_pairs(role, "--role"),
        dice=parse_dice(dice),
        seed=seed,
        choose=choose or (),
        given=given or (),
        settings=parse_pairs(settings, "--set"),
        everything=everything,
    )
    output_result(explanation, print_explanation, as_json, output)
    if save_example is not None:
        from brickrules._authoring.save_example import save_example as save
        from brickrules._render.terminal.console import console
        from brickrules._render.terminal.next_steps import print_example_saved

        saved = save(explanation, ruleset, save_example)
        print_example_saved(console(stderr=as_json), saved)
    if explanation.refused:
        raise typer.Exit(1)
