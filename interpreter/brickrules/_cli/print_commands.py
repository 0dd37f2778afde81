"""The commands `cards` and `rulebook`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from brickrules._cli import common_options
from brickrules._cli.common_options import parse_pairs

Page = Annotated[
    Path, typer.Option("--output", "-o", metavar="FILE", help="The .html page to write.")
]


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def cards_command(
    ruleset: common_options.RulesetArgument,
    output: Page,
    subjects: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SUBJECT]...",
            help="A recipe, section, army or scenario. With none, every entry gets a card.",
        ),
    ] = None,
    paper: Annotated[
        Paper, typer.Option(case_sensitive=False, metavar="SIZE", help="a4 or letter.")
    ] = Paper.A4,
    settings: common_options.Settings = None,
) -> None:
    """Make poker-size cards, nine to a page, to print and cut out.

    Example: brickrules cards bnb creatures "Olaf = viking + axe" -o cards.html
    """
    import brickrules
    from brickrules._runtime.library import plural

    chosen = parse_pairs(settings, "--set")
    count = brickrules.cards(ruleset, *subjects or (), output=output, paper=paper, settings=chosen)
    _print_written(f"Wrote {plural(count, 'card')} to {output}")


def rulebook_command(ruleset: common_options.RulesetArgument, output: Page) -> None:
    """Make the whole rulebook as one page, to search or print.

    Example: brickrules rulebook bnb --output rulebook.html
    """
    from brickrules._render.html.rulebook import write_rulebook
    from brickrules._render.terminal.console import console, echo

    advice = write_rulebook(ruleset, output)
    _print_written(f"Wrote {output}")
    for line in advice:
        echo(console(), line, "yellow")


def _print_written(news: str) -> None:
    from brickrules._render.terminal.console import console, styled

    console().print(styled(f"{news}. Open it in a browser to read or print it."), soft_wrap=True)
