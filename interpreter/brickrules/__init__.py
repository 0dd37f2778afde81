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
    from brickrules._analysis.simulating import Simulation as Simulation
    from brickrules._analysis.simulating import simulate as simulate
    from brickrules._authoring.checking import Findings as Findings
    from brickrules._authoring.checking import check as check
    from brickrules._authoring.comparing import Differences as Differences
    from brickrules._authoring.comparing import diff as diff
    from brickrules._pages.cards import cards as cards
    from brickrules._pages.rulebook import rulebook as rulebook
    from brickrules._pages.writing import save as save
    from brickrules._players.replaying import Replay as Replay
    from brickrules._players.replaying import replay as replay
    from brickrules._reports.examples import Examples as Examples
    from brickrules._reports.examples import run_examples as run_examples
    from brickrules._reports.explaining import Explanation as Explanation
    from brickrules._reports.explaining import explain as explain
    from brickrules._reports.ruleset import Ruleset as Ruleset
    from brickrules._reports.ruleset import load as load
    from brickrules._reports.showing import Description as Description
    from brickrules._reports.showing import show as show

# Each module is imported when one of its names is first used, so that commands start quickly.
_HOMES = {
    "brickdsl.diagnostics": ("Diagnostic", "RulesError"),
    "brickrules._analysis.simulating": ("Simulation", "simulate"),
    "brickrules._analysis.balance": ("Balance", "balance"),
    "brickrules._analysis.odds": ("Odds", "odds"),
    "brickrules._authoring.checking": ("Findings", "check"),
    "brickrules._authoring.comparing": ("Differences", "diff"),
    "brickrules._pages.cards": ("cards",),
    "brickrules._pages.rulebook": ("rulebook",),
    "brickrules._pages.writing": ("save",),
    "brickrules._players.replaying": ("Replay", "replay"),
    "brickrules._reports.examples": ("Examples", "run_examples"),
    "brickrules._reports.explaining": ("Explanation", "explain"),
    "brickrules._reports.ruleset": ("Ruleset", "load"),
    "brickrules._reports.showing": ("Description", "show"),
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
