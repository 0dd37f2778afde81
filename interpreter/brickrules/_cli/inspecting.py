"""The commands `list`, `show` and `explain`."""

from typing import Annotated

import typer

from brickrules._cli import shared


def list_(
    ruleset: Annotated[
        str | None, typer.Argument(metavar="[RULESET]", help=shared.RULESET_HELP)
    ] = None,
    section: Annotated[
        str | None, typer.Argument(metavar="[SECTION]", help="Such as stats, actions or rules.")
    ] = None,
    as_json: shared.Json = False,
) -> None:
    """List the built-in rulesets, or what is in one.

    Example: brickrules list bnb actions
    """
    from brickrules._reports.showing import built_in, contents_of
    from brickrules._terminal.lookup import print_contents, print_shelf

    if ruleset is None:
        shared.deliver(built_in(), print_shelf, as_json)
    else:
        shared.deliver(contents_of(ruleset, section), print_contents, as_json)


def show(
    ruleset: shared.RulesetArgument,
    subject: Annotated[
        str,
        typer.Argument(metavar="RECIPE-OR-ID", help="A recipe, or a stat, action, rule or tag."),
    ],
    given: shared.Given = None,
    settings: shared.Settings = None,
    as_json: shared.Json = False,
) -> None:
    """Show a recipe with every stat explained, or a stat or action with the rules on it.

    Example: brickrules show bnb "dwarf + axe + beard"
    """
    import brickrules
    from brickrules._terminal.lookup import print_description

    changed = shared.pairs(settings, "--set")
    description = brickrules.show(ruleset, subject, given=given or (), settings=changed)
    shared.deliver(description, print_description, as_json)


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
    save_example: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Keep this run as an example, for test to run."),
    ] = None,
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
    if save_example is not None:
        from brickrules._authoring import saving
        from brickrules._terminal.console import console
        from brickrules._terminal.next_steps import print_saved

        saved = saving.save_example(explanation, ruleset, save_example)
        print_saved(console(stderr=as_json), saved)
    if explanation.refused:
        raise typer.Exit(1)
