"""Remembers each step's results under the part of the state that the step can reach.

A turn that reads only one player's score is then solved once for each such score, and its results
are copied into every state that has it.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any

from brickdsl import limits
from brickrules._analysis.exact.budget import BudgetExceeded
from brickrules._analysis.exact.state_keys import things_in
from brickrules._analysis.exact.stepwise.code_facts import Reach
from brickrules._analysis.exact.stepwise.flat_states import FlatState, FlatStates, Structure
from brickrules._analysis.exact.stepwise.step_plan import Plan, Step

Values = tuple[Any, ...]
Path = tuple[int, Values, FlatState]
# Each path with its weight, and the sum of the weights.
Results = tuple[list[tuple[Path, int]], int]


class Footprints:
    def __init__(
        self, states: FlatStates, slots: dict[str, str], tracked: frozenset[str], is_on: bool
    ) -> None:
        """`slots` has the attribute for each name of state, and `tracked` the kinds of twins."""
        self._slots, self._tracked = slots, tracked
        self._states, self._is_on = states, is_on
        self._known: defaultdict[Any, dict[Hashable, Any]] = defaultdict(dict)
        self._columns: dict[Hashable, tuple[int, ...] | None] = {}

    def forget(self, is_stale: Callable[[Any], bool]) -> None:
        for step in [step for step in self._known if is_stale(step)]:
            del self._known[step]

    def of_block(
        self, plan: Plan, first: Path, depth: int, solve: Callable[[], dict[Path, int]]
    ) -> Results:
        known = self._known[plan]
        if (found := known.get((first, depth))) is None:
            found = known[first, depth] = _results(solve())
        return found

    def of_step(
        self,
        step: Step,
        values: Values,
        state: FlatState,
        depth: int,
        solve: Callable[[Values, FlatState], dict[Path, int]],
    ) -> Results:
        known, key = self._known[step], (values, depth, state)
        found: Results | None = known.get(key)
        if found is None:
            found = known[key] = self._solved(step, values, state, depth, solve)
        return found

    def _solved(
        self,
        step: Step,
        values: Values,
        state: FlatState,
        depth: int,
        solve: Callable[[Values, FlatState], dict[Path, int]],
    ) -> Results:
        columns = self._footprint(step, values, state.structure) if self._is_on else None
        if columns is None:
            return _results(solve(values, state))
        key: Hashable = values, depth
        if step.facts.reach:
            key = key, state.structure, state.log, tuple([state.values[at] for at in columns])
        known = self._known[step]
        earlier: Results | None = known.get(key)
        if earlier is None:
            results = _results(solve(values, state))
            ends = [after for (_, _, after), _ in results[0]]
            if all(end.structure is state.structure and end.log == state.log for end in ends):
                known[key] = results
            return results
        if not step.facts.changes_state:
            return [((s, after, state), ways) for (s, after, _), ways in earlier[0]], earlier[1]
        patched, numbers, state_of = [], list(state.values), self._states.state_of
        for (signal, after, end), ways in earlier[0]:
            for at in columns:
                numbers[at] = end.values[at]
            patched.append(
                ((signal, after, state_of(end.structure, tuple(numbers), end.log)), ways)
            )
        return patched, earlier[1]

    def _footprint(
        self, step: Step, values: Values, structure: Structure
    ) -> tuple[int, ...] | None:
        """The columns of the state that the step can read or set. None if it is not known."""
        facts = step.facts
        if facts.reach == Reach.NOTHING:
            return ()
        if facts.moves:
            return None
        key = step, structure, *things_in(values)
        if key not in self._columns:
            self._columns[key] = self._find_columns(step, structure, key[2:])
        return self._columns[key]

    def _find_columns(
        self, step: Step, structure: Structure, given: Values
    ) -> tuple[int, ...] | None:
        facts, things = step.facts, set(given)
        if not things <= structure.tree_of.keys():
            return None
        if facts.reach == Reach.EVERYTHING:
            things = set(structure.tree_of)
        elif facts.reach == Reach.THEIR_TREES or step.uses_symmetry:
            things = {thing for one in given for thing in structure.tree_of[one]}
        names = facts.reads | facts.writes
        slots = {self._slots.get(name) for name in names}
        # Ties are broken by any state, and only things with equal state are twins.
        return tuple(
            at
            for at, (thing, slot) in enumerate(zip(structure.owners, structure.slots, strict=True))
            if thing in things
            if slot in slots
            or facts.ties
            or (step.uses_symmetry and thing.prototype.kind.id in self._tracked)
        )


def _results(paths: dict[Path, int]) -> Results:
    common = math.gcd(*paths.values())
    total = sum(paths.values()) // common
    if total.bit_length() > limits.ODDS_BITS:
        raise BudgetExceeded("chances whose fractions run to thousands of figures")
    return [(path, weight // common) for path, weight in paths.items()], total
