"""The commands `check` and `test`."""

from functools import partial
from typing import Annotated, NoReturn

import typer

from brickrules._cli import common_options
from brickrules._cli.common_options import output_result


def check_command(
    ruleset: common_options.RulesetArgument,
    watch: Annotated[
        bool, typer.Option("--watch", help="Check and run the examples whenever a file is saved.")
    ] = False,
    as_json: common_options.Json = False,
) -> None:
    """Find every mistake in a ruleset, each with its place and a mend."""
    if watch:
        _watch_files(ruleset, as_json)
    import brickrules
    from brickrules._render.terminal.check_report import print_findings

    findings = brickrules.check(ruleset)
    output_result(findings, print_findings, as_json)
    if not findings.ok:
        raise typer.Exit(1)


def _watch_files(ruleset: str, as_json: bool) -> NoReturn:
    """Only Ctrl-C ends it. As JSON, each save gives one line."""
    import json

    import brickrules
    from brickrules._authoring.file_watcher import Watcher
    from brickrules._render.terminal.console import console
    from brickrules._render.terminal.watch_report import (
        print_examples_briefly,
        print_recheck,
        print_waiting,
    )

    out, watcher = console(), Watcher(ruleset)
    while True:
        watcher.wait()
        findings = brickrules.check(ruleset)
        sound = findings._ruleset if findings.ok else None
        if not as_json:
            print_recheck(out, findings)
        examples = brickrules.run_examples(sound) if sound else None
        if as_json:
            answer = {"check": findings.to_json(), "test": examples and examples.to_json()}
            print(json.dumps(answer), flush=True)
            continue
        if examples:
            print_examples_briefly(out, examples)
        print_waiting(out, ruleset)


def test_command(
    ruleset: common_options.RulesetArgument,
    only: Annotated[
        list[str] | None,
        typer.Argument(metavar="[EXAMPLE]...", help="Run only these, and show their traces."),
    ] = None,
    coverage: Annotated[
        bool, typer.Option("--coverage", help="Also fail for each rule that no example exercises.")
    ] = False,
    as_json: common_options.Json = False,
) -> None:
    """Run a ruleset's examples."""
    import brickrules
    from brickrules._render.terminal.check_report import print_examples

    examples = brickrules.run_examples(ruleset, only or ())
    output_result(examples, partial(print_examples, traces=bool(only), coverage=coverage), as_json)
    if examples.failed or (coverage and examples.unexercised):
        raise typer.Exit(1)
