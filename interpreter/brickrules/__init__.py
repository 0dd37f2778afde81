"""Rules for tabletop games, written in YAML. Only the names in `__all__` are public."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from brickdsl.diagnostics import Diagnostic as Diagnostic
    from brickdsl.diagnostics import RulesError as RulesError
    from brickrules._analysis.balance import Balance as Balance
    from brickrules._analysis.balance import balance as balance
    from brickrules._analysis.odds import Odds as Odds
    from brickrules._analysis.odds import odds as odds
    from brickrules._analysis.pricing.cost import Costs as Costs
    from brickrules._analysis.pricing.cost import cost as cost
    from brickrules._analysis.simulate import Simulation as Simulation
    from brickrules._analysis.simulate import simulate as simulate
    from brickrules._authoring.check import Findings as Findings
    from brickrules._authoring.check import check as check
    from brickrules._authoring.diff import Differences as Differences
    from brickrules._authoring.diff import diff as diff
    from brickrules._players.replay import Replay as Replay
    from brickrules._players.replay import replay as replay
    from brickrules._players.start import resume as resume
    from brickrules._players.start import start as start
    from brickrules._queries.examples import Examples as Examples
    from brickrules._queries.examples import run_examples as run_examples
    from brickrules._queries.explain import Explanation as Explanation
    from brickrules._queries.explain import explain as explain
    from brickrules._queries.show import Description as Description
    from brickrules._queries.show import show as show
    from brickrules._render.html.cards import cards as cards
    from brickrules._render.html.rulebook import rulebook as rulebook
    from brickrules._render.save import save as save
    from brickrules._ruleset.load import Ruleset as Ruleset
    from brickrules._ruleset.load import load as load
    from brickrules._session.session import Session as Session

# Each module is imported when one of its names is first used, so that commands start quickly.
_HOMES = {
    "brickdsl.diagnostics": ("Diagnostic", "RulesError"),
    "brickrules._analysis.simulate": ("Simulation", "simulate"),
    "brickrules._analysis.balance": ("Balance", "balance"),
    "brickrules._analysis.odds": ("Odds", "odds"),
    "brickrules._analysis.pricing.cost": ("Costs", "cost"),
    "brickrules._authoring.check": ("Findings", "check"),
    "brickrules._authoring.diff": ("Differences", "diff"),
    "brickrules._render.html.cards": ("cards",),
    "brickrules._render.html.rulebook": ("rulebook",),
    "brickrules._render.save": ("save",),
    "brickrules._players.replay": ("Replay", "replay"),
    "brickrules._queries.examples": ("Examples", "run_examples"),
    "brickrules._queries.explain": ("Explanation", "explain"),
    "brickrules._ruleset.load": ("Ruleset", "load"),
    "brickrules._queries.show": ("Description", "show"),
    "brickrules._session.session": ("Session",),
    "brickrules._players.start": ("resume", "start"),
}

__all__ = sorted(name for names in _HOMES.values() for name in names)


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(home), name)
        raise AttributeError(f"module 'brickrules' has no attribute {name!r}")
