"""Maps each type of result to its templates and their context."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from rich.console import Console

from brickdsl.diagnostics import refusal
from brickrules._analysis.balance import Balance
from brickrules._analysis.odds import Odds
from brickrules._analysis.pricing.cost import Costs
from brickrules._analysis.sweeps import Sweep
from brickrules._authoring.diff import Differences
from brickrules._players.replay import Replay
from brickrules._queries.explain import Explanation
from brickrules._render.html import odds_charts
from brickrules._render.html.house_rules import differences_page
from brickrules._render.html.svg_trace import lay_out_svg
from brickrules._render.html.templating import TraceSentence
from brickrules._render.terminal.balance_report import print_balance
from brickrules._render.terminal.board_drawing import draw_view
from brickrules._render.terminal.cost_report import print_costs
from brickrules._render.terminal.diff_report import print_differences
from brickrules._render.terminal.odds_report import print_odds, print_odds_sweep
from brickrules._render.terminal.replay_report import print_replay
from brickrules._render.terminal.trace_report import print_explanation
from brickrules._render.text.price_text import price_method, price_rows
from brickrules._session.views import View

PAGES = (".html", ".md", ".txt")


class PageLayout(NamedTuple):
    """`name` is that of its templates, and `draw` makes the .txt page."""

    name: str
    draw: Callable[[Console, Any], None]
    context: Callable[[Any], dict[str, Any]]
    suffixes: tuple[str, ...] = PAGES


def layout_of(result: object) -> PageLayout:
    match result:
        case Explanation():
            return PageLayout("explanation", print_explanation, _explanation, (*PAGES, ".svg"))
        case Replay():
            return PageLayout("replay", print_replay, _replay)
        case Odds():
            return PageLayout("odds", print_odds, odds_charts.odds_page)
        case Sweep(answers=[Odds(), *_]):
            return PageLayout("sweep", print_odds_sweep, odds_charts.sweep_page)
        case Balance():
            return PageLayout("balance", print_balance, odds_charts.balance_page)
        case Costs():
            return PageLayout("costs", print_costs, _costs)
        case Differences():
            return PageLayout("differences", print_differences, _differences)
    mend = "pages are for what explain, replay, odds, balance, cost and diff give"
    raise refusal("there is no page for this", mend=mend, code="no-page")


def _explanation(explanation: Explanation) -> dict[str, Any]:
    lines = explanation._lines
    return {
        "title": TraceSentence(lines[0].text) if lines else "Nothing happened",
        "ruleset": explanation._ruleset.title,
        "lines": lines,
        "dice": explanation.dice,
        "overrides": explanation._overrides,
        "lay_out_svg": lay_out_svg,
    }


def _drawn(view: View) -> str:
    return draw_view(view, 80).plain


def _differences(found: Differences) -> dict[str, Any]:
    return {**differences_page(found), "draw": _drawn}


def _costs(costs: Costs) -> dict[str, Any]:
    return {
        "title": "Prices",
        "ruleset": costs._ruleset.title,
        "overrides": costs._overrides,
        "method": price_method(costs),
        "rows": price_rows(costs),
    }


def _replay(replay: Replay) -> dict[str, Any]:
    setup = replay._log.setup
    return {
        "title": setup.scenario.title,
        "ruleset": setup.ruleset.title,
        "about": replay._subtitle,
        "overrides": setup.overrides,
        "verdict": replay._verdict,
        "faults": replay._faults,
        "turns": replay._turns,
        "lines": [line for turn in replay._turns for line in turn.lines],
        "draw": _drawn,
    }
