"""The commands `check` and `test`."""

from functools import partial
from typing import Annotated

import typer

from brickrules._cli import shared


def check(ruleset: shared.RulesetArgument, as_json: shared.Json = False) -> None:
    """Find every mistake in a ruleset, each with its place and a mend."""
    import brickrules
    from brickrules._terminal.findings import print_findings

    findings = brickrules.check(ruleset)
    shared.deliver(findings, print_findings, as_json)
    if not findings.ok:
        raise typer.Exit(1)


def test(
    ruleset: shared.RulesetArgument,
    only: Annotated[
        list[str] | None,
        typer.Argument(metavar="[EXAMPLE]...", help="Run only these, and show their traces."),
    ] = None,
    coverage: Annotated[
        bool, typer.Option("--coverage", help="Also fail for each rule that no example exercises.")
    ] = False,
    as_json: shared.Json = False,
) -> None:
    """Run a ruleset's examples."""
    import brickrules
    from brickrules._terminal.findings import print_examples

    examples = brickrules.run_examples(ruleset, only or ())
    shared.deliver(examples, partial(print_examples, traces=bool(only), coverage=coverage), as_json)
    if examples.failed or (coverage and examples.unexercised):
        raise typer.Exit(1)
