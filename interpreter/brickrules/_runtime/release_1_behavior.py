"""How release 1.0 ran rules, where today's engine differs. Only its saved games use this.

A saved game holds its answers and not its results, so it must be run as it first was.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from brickdsl.declarations import Attribute
from brickrules._runtime.hook_dispatch import Arguments, Candidates, fire
from brickrules._runtime.state_constraints import constrained


def _fire(candidates: Candidates, arguments: Arguments, depth: int) -> Arguments | None:
    """The triggers of a destroyed thing's gear did not run."""
    return fire(candidates, arguments, depth, gear_of_destroyed=False)


def _fire_after(candidates: Candidates, arguments: Arguments, depth: int, _: int) -> Any:
    """A destroyed thing had no point and no side in its `after` triggers."""
    return _fire(candidates, arguments, depth)


def _constrained(value: Any, state: Attribute) -> Any:
    """Steps were held to `minimum` and `maximum` alone."""
    bounds = {key: n for key, n in state.schema.items() if key in ("minimum", "maximum")}
    return constrained(value, replace(state, schema=bounds))


# These replace the functions of the same names in a world's namespace.
OVERRIDES = {"fire": _fire, "fire_after": _fire_after, "constrained": _constrained}
