"""Which templates lay out each sort of result, and what they are given."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from rich.console import Console

from brickdsl.diagnostics import refusal
from brickrules._pages.picture import picture_of
from brickrules._reports.explaining import Explanation
from brickrules._terminal.traces import print_explanation

PAGES = (".html", ".md", ".txt")


class Layout(NamedTuple):
    """`name` is that of its templates, and `draw` makes the .txt page."""

    name: str
    draw: Callable[[Console, Any], None]
    context: Callable[[Any, str], dict[str, Any]]
    suffixes: tuple[str, ...] = PAGES


def layout_of(result: object) -> Layout:
    match result:
        case Explanation():
            return Layout("explanation", print_explanation, _explanation, (*PAGES, ".svg"))
    raise refusal("there is no page for this", mend="pages are for explain")


def _explanation(explanation: Explanation, suffix: str) -> dict[str, Any]:
    lines = explanation._lines
    return {
        "title": lines[0].text if lines else "Nothing happened",
        "ruleset": explanation._ruleset.title,
        "lines": lines,
        "dice": explanation.dice,
        "picture": picture_of(lines) if suffix == ".svg" else None,
    }
