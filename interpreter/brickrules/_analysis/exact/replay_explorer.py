"""Explores by running each phase again for every path through it. It suits phases with few."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial

from brickrules._analysis.exact.action_cache import ActionCache
from brickrules._analysis.exact.branching import PathTooLong
from brickrules._analysis.exact.explorer import STATES_BEFORE_ESTIMATING, Edges, Explorer
from brickrules._analysis.exact.paths import PathEnumerator, PathRun
from brickrules._analysis.exact.shortcuts import Shortcuts
from brickrules._analysis.exact.state_keys import StateKeys
from brickrules._analysis.exact_budget import Budget, RollTooWide
from brickrules._analysis.lazy_values.lazy_roll import forced
from brickrules._analysis.trial import Names, Trial
from brickrules._runtime.game_state import Snapshot
from brickrules._runtime.runtime_errors import TooDeep

_BRANCHES_IN_A_PATH = 32
# After this many paths, if lazy totals have saved few, the action cache is used instead.
_PATHS_BEFORE_SWITCHING = 150
# With so many paths for each state and no help from that cache, step by step is quicker.
_MANY_PATHS_A_STATE = 12
_MOST_SEEN = 50_000


class TooManyPaths(Exception):
    """The trial should be solved step by step instead."""


class ReplayExplorer(Explorer):
    def __init__(
        self,
        trial: Trial,
        budget: Budget,
        keys: StateKeys,
        shortcuts: Shortcuts,
        has_symmetry: Callable[[], bool],
    ) -> None:
        super().__init__(trial, budget, keys)
        self._shortcuts, self._has_symmetry = shortcuts, has_symmetry
        self._paths = PathEnumerator(self._world, budget)
        self._decisions = self._paths.decisions
        self._decisions.lazy_totals = shortcuts.lazy_totals
        self._decisions.most_results = shortcuts.most_replayed_paths
        self._action_cache: ActionCache | None = None
        self._has_tried_cache = not shortcuts.action_cache
        self._seen: dict[Hashable, int] = {}

    def explore(self, progress: Callable[[int, int], None] | None) -> None:
        self._world.decisions = self._decisions
        try:
            super().explore(progress)
        finally:
            self._drop_action_cache()

    def _edges(self, run: PathRun) -> Edges:
        self._decisions.begin((), _BRANCHES_IN_A_PATH)
        try:
            return self._paths.enumerate_paths(run, self._shortcuts.most_replayed_paths)
        except (PathTooLong, RollTooWide, TooDeep, RecursionError):
            raise TooManyPaths from None

    def _from_start(self) -> Edges:
        return self._edges(self._begin)

    def _from_state(self, phase: int, names: Names, saved: Snapshot) -> Edges:
        edges = self._edges(partial(self._step, phase, names, saved))
        decisions, paths = self._decisions, self._budget.paths
        if not self._has_tried_cache and (
            paths > max(_PATHS_BEFORE_SWITCHING, decisions.saved) or not decisions.lazy_totals
        ):
            decisions.lazy_totals, self._has_tried_cache = False, True
            self._action_cache = ActionCache(self._world, self._keys)
        if len(self.chain) == STATES_BEFORE_ESTIMATING:
            is_slow = not self._action_cache and paths > _MANY_PATHS_A_STATE * len(self.chain)
            if (is_slow and not decisions.lazy_totals) or self._has_symmetry():
                raise TooManyPaths
        return edges

    def _save(self) -> Snapshot:
        return self._world.state.snapshot()

    def _load(self, saved: Snapshot) -> None:
        self._world.state.restore(saved)

    def _drop_action_cache(self) -> None:
        if self._action_cache:
            self._action_cache.stop()
            self._action_cache = None

    def _begin(self) -> int:
        trial, keys = self._trial, self._keys
        names = trial.begin()
        if not trial.phases:
            return self._end(trial.end(names))
        names = forced(names)
        keys.force((*self._world.state.things, *keys.destroyed(names)))
        self._note_start()
        return self._arrive(0, names)

    def _step(self, phase: int, names: Names, saved: Snapshot) -> int:
        if self._action_cache and not self._action_cache.are_useful:
            self._drop_action_cache()
        cache, keys = self._action_cache, self._keys
        (cache or self._world.state).restore(saved)
        self._trial.step(phase, names)
        phase = (phase + 1) % self._trial.phases
        seen = phase, names, (cache and cache.key()) or keys.quick_key()
        node = self._seen.get(seen)
        if node is None:
            destroyed = keys.destroyed(names)
            was_lazy = keys.force((*self._world.state.things, *destroyed))
            node = self._arrive(phase, names)
            if not (destroyed or was_lazy) and len(self._seen) < _MOST_SEEN:
                self._seen[seen] = node
        return node
