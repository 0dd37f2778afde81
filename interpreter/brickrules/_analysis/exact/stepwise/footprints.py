"""Remembers each step's results under the part of the state that the step can reach.

A turn that reads only one player's score is then solved once for each such score, and its results
are copied into every state that has it.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from brickdsl import limits
from brickrules._analysis.exact.markov_chain import TOO_MANY_FIGURES
from brickrules._analysis.exact.state_keys import things_in
from brickrules._analysis.exact.stepwise.code_facts import Reach
from brickrules._analysis.exact.stepwise.flat_states import FlatState, FlatStates, Structure
from brickrules._analysis.exact.stepwise.steps import Plan, Step
from brickrules._analysis.exact.stepwise.weighted_paths import Path, Values
from brickrules._analysis.exact_budget import BudgetExceeded
from brickrules._runtime.things import Thing

# Each path with its weight, and the sum of the weights.
Results = tuple[list[tuple[Path, int]], int]


class _Footprint(NamedTuple):
    """Columns of a `FlatState`: those that a step can read, and those that it only adds to."""

    read: tuple[int, ...]
    added_to: tuple[int, ...]
    # Stands for the part of the structure that it can see.
    outline: Hashable = None


class Footprints:
    def __init__(
        self, states: FlatStates, slot: Callable[[str], str], tracked: frozenset[str], is_on: bool
    ) -> None:
        """`slot` gives the attribute for each name of state, and `tracked` the kinds of twins."""
        self._slot, self._tracked = slot, tracked
        self._states, self._is_on = states, is_on
        self._known: defaultdict[Any, dict[Hashable, Any]] = defaultdict(dict)
        self._outlines: dict[Hashable, int] = {}
        self._footprints: dict[Hashable, _Footprint | None] = {}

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
        footprint = self._footprint(step, values, state.structure) if self._is_on else None
        if footprint is None:
            return _results(solve(values, state))
        key: Hashable = values, depth
        (read, added_to, outline), now = footprint, state.values
        if step.facts.reach:
            # Of a whole number that is only added to, the value makes no difference.
            if any(now[at].__class__ is not int for at in added_to):
                return _results(solve(values, state))
            key = key, outline, state.log, *[now[at] for at in read]
        known, key = self._known[step], (key,)
        if key not in known:
            results = _results(solve(values, state))
            ends = [after for (_, _, after), _ in results[0]]
            if all(end.structure is state.structure and end.log == state.log for end in ends):
                known[key] = *results, now
            return results
        paths, out_of, then = known[key]
        if not step.facts.changes_state:
            return [((signal, after, state), ways) for (signal, after, _), ways in paths], out_of
        patched, numbers, state_of = [], list(now), self._states.state_of
        for (signal, after, end), ways in paths:
            for at in read:
                numbers[at] = end.values[at]
            for at in added_to:
                numbers[at] = end.values[at] + (now[at] - then[at])
            new = state_of(end.structure, tuple(numbers), end.log)
            patched.append(((signal, after, new), ways))
        return patched, out_of

    def _footprint(self, step: Step, values: Values, structure: Structure) -> _Footprint | None:
        """None if the step may change more than state."""
        facts = step.facts
        if facts.reach == Reach.NOTHING:
            return _Footprint((), ())
        if facts.moves:
            return None
        key = step, structure, *things_in(values)
        if key not in self._footprints:
            self._footprints[key] = self._find_footprint(step, structure, key[2:])
        return self._footprints[key]

    def _find_footprint(self, step: Step, structure: Structure, given: Values) -> _Footprint | None:
        facts, things = step.facts, set(given)
        if not things <= structure.tree_of.keys():
            return None
        if facts.reach == Reach.EVERYTHING:
            things = set(structure.tree_of)
        elif facts.reach == Reach.THEIR_TREES or step.uses_symmetry:
            things = {thing for one in given for thing in structure.tree_of[one]}
        reads, writes = ({*map(self._slot, names)} for names in (facts.reads, facts.writes))
        read, added_to = [], []
        for at, (thing, slot) in enumerate(zip(structure.owners, structure.slots, strict=True)):
            # Ties are broken by any state, and only things with equal state are twins.
            is_twin = step.uses_symmetry and thing.prototype.kind.id in self._tracked
            if thing in things and (slot in reads or facts.ties or is_twin):
                read.append(at)
            elif thing in things and slot in writes:
                added_to.append(at)
        outline: Hashable = structure
        # A tie can also turn on where the things that state refers to are.
        if not (facts.changes_state or facts.reach == Reach.EVERYTHING or _names_things(things)):
            parts = frozenset([structure.outline[thing] for thing in things])
            outline = self._outlines.setdefault(parts, len(self._outlines))
        return _Footprint(tuple(read), tuple(added_to), outline)


def _names_things(things: set[Thing]) -> bool:
    kinds = {thing.prototype.kind for thing in things}
    return any(one.type.innermost.kinds for kind in kinds for one in kind.state.values())


def _results(paths: dict[Path, int]) -> Results:
    common = math.gcd(*paths.values())
    total = sum(paths.values()) // common
    if total.bit_length() > limits.ODDS_BITS:
        raise BudgetExceeded(TOO_MANY_FIGURES)
    return [(path, weight // common) for path, weight in paths.items()], total
