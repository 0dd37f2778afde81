"""Explores by solving each phase one statement at a time."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable

from brickrules._analysis.exact.branching import PathTooLong
from brickrules._analysis.exact.explorer import Edges, Explorer
from brickrules._analysis.exact.markov_chain import NEVER, ChainNode
from brickrules._analysis.exact.state_keys import StateKeys, things_in
from brickrules._analysis.exact.stepwise.flat_states import FlatState
from brickrules._analysis.exact.stepwise.step_solver import StepSolver
from brickrules._analysis.exact.stepwise.steps import NEVER_ENDS, UNFOLLOWED
from brickrules._analysis.exact_budget import Budget, BudgetExceeded
from brickrules._analysis.lazy_values.intervals import Interval, Undecided, intervals_in
from brickrules._analysis.trial import End, Names, Trial

# The end that stands for all the paths that were too rare and unbounded to follow.
LEFT_OUT = "left out"
_EARLY_ENDS: dict[int, ChainNode] = {NEVER_ENDS: NEVER, UNFOLLOWED: LEFT_OUT}


class StepExplorer(Explorer):
    def __init__(self, trial: Trial, budget: Budget, keys: StateKeys, steps: StepSolver) -> None:
        super().__init__(trial, budget, keys)
        self._steps, self._states = steps, steps.states
        self._seen: dict[Hashable, ChainNode] = {}
        self._named = things_in((*trial.roles, *trial.builder.names.values()))

    def explore(self, progress: Callable[[int, int], None] | None) -> None:
        with self._steps.attached():
            try:
                super().explore(progress)
            except (PathTooLong, RecursionError):
                raise BudgetExceeded("rolls that can lead to more rolls without end") from None

    def _from_start(self) -> Edges:
        self._steps.add_named(self._named)
        edges = self._steps.ends_of(self._begin, _EARLY_ENDS.__getitem__)
        self._steps.add_named(self._named)
        return edges

    def _begin(self) -> int:
        names = self._trial.begin()
        if not self._trial.phases:
            return self._end(self._trial.end(names))
        self._note_start()
        self._named += things_in(names)
        return self._arrive(0, names)

    def _from_state(self, phase: int, names: Names, saved: FlatState) -> Edges:
        trial, states, edges = self._trial, self._states, Edges()
        if trial.counts_rounds and not phase:
            states.load(saved)
            trial.start_round()
            saved = states.capture()
        after = (phase + 1) % trial.phases
        for (signal, _, state), ways in self._steps.run_code(trial.rounds[phase], names, saved):
            node = _EARLY_ENDS.get(signal) or self._seen.get((after, names, state))
            if node is None:
                node = self._seen[after, names, state] = self._arrive_at(state, after, names)
            edges[node] = edges.get(node, 0) + ways
        return edges

    def _arrive_at(self, state: FlatState, phase: int, names: Names) -> ChainNode:
        self._states.load(state)
        self._budget.add_path(self._world.budget.refuel() + 10 * len(self._world.state.things))
        try:
            return self._arrive(phase, names)
        except Undecided as undecided:
            return _EARLY_ENDS[self._steps.signal_for(undecided)]

    def _end(self, end: End | None) -> int:
        """A result may be "so much or more", but no other interval."""
        assert end is not None
        for value in end.values:
            for unknown in intervals_in(value):
                if unknown.classes or self._steps.is_strict or not _is_tail(value):
                    unknown.undecided()
        return super()._end(end)

    def _save(self) -> FlatState:
        return self._states.capture()

    def _load(self, saved: FlatState) -> None:
        self._states.invalidate()
        self._states.load(saved)


def _is_tail(value: object) -> bool:
    return isinstance(value, Interval) and value.low != -math.inf and value.high == math.inf
