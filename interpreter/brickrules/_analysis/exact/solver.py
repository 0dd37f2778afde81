"""Explores every state that a trial reaches between phases, and solves their Markov chain."""

from __future__ import annotations

import itertools
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import nullcontext
from fractions import Fraction
from functools import partial

from brickdsl import limits
from brickrules._analysis.exact.action_cache import ActionCache
from brickrules._analysis.exact.budget import Budget, BudgetExceeded
from brickrules._analysis.exact.lazy_roll import forced
from brickrules._analysis.exact.markov_chain import NEVER, ChainNode, after_each_step, solve
from brickrules._analysis.exact.paths import PathEnumerator
from brickrules._analysis.exact.state_keys import StateKeys
from brickrules._analysis.exact.tie_tracker import RestartSolver, TieTracker
from brickrules._analysis.tally import MOST_ROUNDS_LISTED, ROUNDS_TAIL, Tally
from brickrules._analysis.trial import End, Names, Trial
from brickrules._runtime.game_state import Snapshot

_START = -1
# After this many paths, if lazy totals have saved few, the action cache is used instead.
_PATHS_BEFORE_SWITCHING = 150
# After this many states, their average cost predicts whether the rest will fit the budget.
_STATES_BEFORE_ESTIMATING = 200
# Give up once this many things are added, since each state then costs more than the last.
_MORE_THINGS = 60
_MOST_SEEN = 50_000
_MOST_EDGES_FOR_ROUNDS = 3_000_000


class Solver:
    """Nodes are numbers: one for each state that goes on, and one for each end."""

    def __init__(self, trial: Trial, budget: Budget) -> None:
        self._trial, self._world, self._budget = trial, trial.world, budget
        self._ties = TieTracker()
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._ties.abridged.clear()
        self._budget.states = self._budget.paths = 0
        self._paths = PathEnumerator(self._world, self._budget)
        self._states = StateKeys(self._world, self._trial.effects, self._ties)
        self._numbers = itertools.count()
        self._nodes: dict[Hashable, int] = {}
        self._ends: dict[End, int] = {}
        self._waiting: deque[tuple[int, int, Names, Snapshot]] = deque()
        self._round_starts: list[int] = []
        self._chain: dict[ChainNode, dict[ChainNode, int]] = {}
        self._action_cache: ActionCache | None = None
        self._most_things = 0
        self._seen: dict[Hashable, int] = {}

    def solve(self, rounds: bool, progress: Callable[[int, int], None] | None = None) -> Tally:
        """Raises `PastLimit`."""
        while not self._has_explored(progress):
            self._start_afresh()
        solution = solve(self._chain, _START)
        ends = solution.ends
        tally = Tally({end: ends[node] for end, node in self._ends.items() if node in ends})
        if rounds and self._trial.phases:
            tally.rounds = self._rounds(1 - tally.never_ending())
            if NEVER not in ends:
                tally.mean_rounds = solution.visits(self._chain, self._round_starts)
        return tally

    def _has_explored(self, progress: Callable[[int, int], None] | None) -> bool:
        """False if a tie-break depended on something that the state keys had left out."""
        self._world.decisions = self._paths.decisions
        watching = self._ties.watching() if self._trial.phases else nullcontext()
        with self._world.running(undo=False), watching:
            try:
                self._explore(progress)
            except RestartSolver:
                return False
            finally:
                self._drop_action_cache()
        return True

    def _explore(self, progress: Callable[[int, int], None] | None) -> None:
        chain, waiting, budget = self._chain, self._waiting, self._budget
        chain[_START] = self._paths.ends(self._begin)
        while waiting:
            node, phase, names, saved = waiting.popleft()
            chain[node] = self._paths.ends(partial(self._step, phase, names, saved))
            decisions = self._paths.decisions
            is_wasteful = budget.paths > max(_PATHS_BEFORE_SWITCHING, decisions.saved)
            if decisions.lazy_totals and is_wasteful:
                decisions.lazy_totals = False
                self._action_cache = ActionCache(self._world, self._states)
            if len(chain) >= _STATES_BEFORE_ESTIMATING:
                budget.expect_paths(len(waiting) * budget.paths // len(chain))
                budget.expect_steps(len(waiting) * budget.steps // len(chain))
                if progress and not len(chain) % _STATES_BEFORE_ESTIMATING:
                    progress(len(chain), len(chain) + len(waiting))

    def _drop_action_cache(self) -> None:
        if self._action_cache:
            self._action_cache.stop()
            self._action_cache = None

    def _step(self, phase: int, names: Names, saved: Snapshot) -> int:
        # `_LoopSolver` finds a loop again by counting iterations, which the cache would skip.
        if self._action_cache and (self._paths.merges_loops or not self._action_cache.are_useful):
            self._drop_action_cache()
        (self._action_cache or self._world.state).restore(saved)
        self._trial.step(phase, names)
        phase = (phase + 1) % self._trial.phases
        cache = self._action_cache
        seen = phase, names, (cache and cache.key()) or self._states.quick_key()
        node = self._seen.get(seen)
        if node is None:
            destroyed = self._states.destroyed(names)
            was_lazy = self._states.force((*self._world.state.things, *destroyed))
            node = self._arrive(phase, names)
            if not (destroyed or was_lazy) and len(self._seen) < _MOST_SEEN:
                self._seen[seen] = node
        return node

    def _begin(self) -> int:
        trial, states = self._trial, self._states
        names = trial.begin()
        if not trial.phases:
            return self._end(trial.end(names))
        names = forced(names)
        states.force((*self._world.state.things, *states.destroyed(names)))
        self._most_things = max(self._most_things, 2 * len(self._world.state.things) + _MORE_THINGS)
        return self._arrive(0, names)

    def _arrive(self, phase: int, names: Names) -> int:
        if end := self._trial.end(names):
            return self._end(end)
        key = phase, self._states.key(names)
        node = self._nodes.get(key)
        if node is None:
            self._budget.add_state()
            if self._trial.only_asks_round and self._world.game.get("round") > MOST_ROUNDS_LISTED:
                raise BudgetExceeded("no last round, and a question about game.round")
            if len(self._world.state.things) > self._most_things:
                raise BudgetExceeded("more and more things in play")
            node = self._nodes[key] = next(self._numbers)
            self._waiting.append((node, phase, names, self._world.state.snapshot()))
            if not phase:
                self._round_starts.append(node)
        return node

    def _end(self, end: End | None) -> int:
        assert end is not None
        if end not in self._ends:
            self._ends[end] = next(self._numbers)
        return self._ends[end]

    def _rounds(self, ending: Fraction) -> dict[int, Fraction]:
        """The chance of ending in each round. The setup is round 0."""
        phases, found = self._trial.phases, dict[int, Fraction]()
        edges = sum(map(len, self._chain.values()))
        for step, (ended, _) in enumerate(after_each_step(self._chain, _START)):
            round = -(-step // phases)
            if ended:
                found[round] = found.get(round, 0) + ended
                ending -= ended
            is_enough = ending < ROUNDS_TAIL or round >= MOST_ROUNDS_LISTED
            is_enough |= ending.denominator.bit_length() > limits.ODDS_BITS
            if not step % phases and (is_enough or step * edges > _MOST_EDGES_FOR_ROUNDS):
                break
        return found
