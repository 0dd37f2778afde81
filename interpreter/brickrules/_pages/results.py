"""Which templates lay out each sort of result, and what they are given."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from rich.console import Console

from brickdsl.diagnostics import refusal
from brickrules._analysis.balance import Balance
from brickrules._analysis.odds import Odds
from brickrules._analysis.sweeps import Sweep
from brickrules._authoring.comparing import Differences
from brickrules._pages import chances
from brickrules._pages.facts import conditions_of
from brickrules._pages.house_rules import differences_page
from brickrules._pages.picture import picture_of
from brickrules._players.replaying import Replay
from brickrules._reports.explaining import Explanation
from brickrules._terminal.balance import print_balance
from brickrules._terminal.differences import print_differences
from brickrules._terminal.odds import print_odds, print_odds_sweep
from brickrules._terminal.replays import print_replay
from brickrules._terminal.tables import draw_view
from brickrules._terminal.traces import print_explanation

PAGES = (".html", ".md", ".txt")


class Layout(NamedTuple):
    """`name` is that of its templates, and `draw` makes the .txt page."""

    name: str
    draw: Callable[[Console, Any], None]
    context: Callable[[Any], dict[str, Any]]
    suffixes: tuple[str, ...] = PAGES


def layout_of(result: object) -> Layout:
    match result:
        case Explanation():
            return Layout("explanation", print_explanation, _explanation, (*PAGES, ".svg"))
        case Replay():
            return Layout("replay", print_replay, _replay)
        case Odds():
            return Layout("odds", print_odds, chances.odds_page)
        case Sweep(answers=[Odds(), *_]):
            return Layout("sweep", print_odds_sweep, chances.sweep_page)
        case Balance():
            return Layout("balance", print_balance, chances.balance_page)
        case Differences():
            return Layout("differences", print_differences, differences_page)
    mend = "pages are for what explain, replay, odds, balance and diff give"
    raise refusal("there is no page for this", mend=mend)


def _explanation(explanation: Explanation) -> dict[str, Any]:
    lines = explanation._lines
    return {
        "title": lines[0].text if lines else "Nothing happened",
        "ruleset": explanation._ruleset.title,
        "lines": lines,
        "dice": explanation.dice,
        "conditions": conditions_of(explanation._request),
        "picture_of": picture_of,
    }


def _replay(replay: Replay) -> dict[str, Any]:
    setup = replay._log.setup
    return {
        "title": setup.scenario.title,
        "ruleset": setup.ruleset.title,
        "about": replay._subtitle,
        "verdict": replay._verdict,
        "faults": replay._faults,
        "turns": replay._turns,
        "lines": [line for turn in replay._turns for line in turn.lines],
        "draw": lambda view: draw_view(view, 80).plain,
    }
