"""Lets a released game gain names without breaking the forks that already declare them.

A shipped ruleset lists, under `$released`, the names that it had when it was first released. If a
fork declares any other name of the game's, the game's text is rewritten before anything is
resolved: its `water` becomes `water-in-bnb` wherever it is declared or mentioned. The later
stages see two different names, and need to know nothing of this.
"""

from brickdsl.resolve.name_clashes.clashes import rename_clashing_names

__all__ = ["rename_clashing_names"]
