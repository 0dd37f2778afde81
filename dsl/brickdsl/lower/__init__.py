"""Rewrites abilities, limits, keywords and tables as plain stats, actions, rules and state.

The checker, the compiler and the solver see only the result. `Declarations.as_written` keeps the
author's version for whatever is printed. Generated declarations and code are marked `generated`.
Their names hold an underscore, which no author's name can. An author's code is never joined to
generated text: it becomes the whole of a stat or an action, so its errors keep their places.
"""

from __future__ import annotations

from brickdsl.declarations import Declarations
from brickdsl.diagnostics import Report
from brickdsl.lower.abilities import lower_abilities
from brickdsl.lower.core_builder import CoreBuilder
from brickdsl.lower.counters import lower_counters
from brickdsl.lower.game_defaults import declare_named_periods
from brickdsl.lower.keyword_values import lower_keywords, lower_role_traits
from brickdsl.lower.table_rows import lower_table

__all__ = ["lower"]


def lower(decls: Declarations, report: Report) -> Declarations:
    """Leaves `decls` unchanged, and returns it if it uses only the core."""
    core = CoreBuilder(decls, report)
    lower_keywords(core)
    declare_named_periods(core)
    lower_counters(core)
    for table in decls.tables.values():
        lower_table(core, table)
    lower_abilities(core)
    lower_role_traits(core)
    return core.finish()
