"""Finds every state that a trial reaches between phases, and the chances of going between them."""

from __future__ import annotations

import itertools
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any

from brickrules._analysis.exact.blame import blame_state
from brickrules._analysis.exact.markov_chain import ChainNode
from brickrules._analysis.exact.state_keys import StateKeys
from brickrules._analysis.exact_budget import Budget, BudgetExceeded
from brickrules._analysis.tally import MOST_ROUNDS_LISTED
from brickrules._analysis.trial import End, Names, Trial

START = -1
# After this many states, their average cost predicts whether the rest will fit the budget.
STATES_BEFORE_ESTIMATING = 200
_STATES_KEPT_FOR_BLAME = 200

Edges = dict[ChainNode, int]


class Explorer:
    """Nodes are numbers: one for each state that goes on, and one for each end.

    A subclass says how the paths through the setup and through a phase are found.
    """

    def __init__(self, trial: Trial, budget: Budget, keys: StateKeys) -> None:
        self._trial, self._world, self._budget, self._keys = trial, trial.world, budget, keys
        self.chain: dict[ChainNode, Edges] = {}
        self.ends: dict[End, int] = {}
        self.round_starts: list[int] = []
        self._numbers = itertools.count()
        self._nodes: dict[Hashable, int] = {}
        self._waiting: deque[tuple[int, int, Names, Any]] = deque()
        self._things_at_first = self._most_things = 0
        budget.states = budget.paths = 0

    def _from_start(self) -> Edges:
        raise NotImplementedError

    def _from_state(self, phase: int, names: Names, saved: Any) -> Edges:
        raise NotImplementedError

    def _save(self) -> Any:
        raise NotImplementedError

    def _load(self, saved: Any) -> None:
        raise NotImplementedError

    def explore(self, progress: Callable[[int, int], None] | None) -> None:
        chain, waiting, budget = self.chain, self._waiting, self._budget

        def report() -> None:
            assert progress
            if waiting:
                progress(len(chain), len(chain) + len(waiting))
            else:
                progress(min(100 * budget.steps // budget.most_steps, 99), 100)

        budget.report = report if progress else None
        try:
            chain[START] = self._from_start()
            while waiting:
                node, phase, names, saved = waiting.popleft()
                chain[node] = self._from_state(phase, names, saved)
                if len(chain) >= STATES_BEFORE_ESTIMATING:
                    self._predict()
        except BudgetExceeded as limit:
            if len(chain) > 1 and (len(chain) >= STATES_BEFORE_ESTIMATING or not limit.blame):
                recent = [*waiting][:1] + [*waiting][-_STATES_KEPT_FOR_BLAME:]
                states = map(self._load, [saved for *_, saved in recent])
                limit.blame = blame_state(self._trial, states) or limit.blame
            raise
        finally:
            budget.report = None

    def _predict(self) -> None:
        budget, waiting, done = self._budget, len(self._waiting), len(self.chain)
        budget.expect_paths(waiting * budget.paths // done)
        budget.expect_steps(waiting * budget.steps // done)

    def _note_start(self) -> None:
        self._things_at_first = max(self._things_at_first, len(self._world.state.things))

    def _arrive(self, phase: int, names: Names) -> int:
        """The node for the state that the world is in."""
        if end := self._trial.end(names):
            return self._end(end)
        key = phase, self._keys.key(names)
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = next(self._numbers)
            things = len(self._world.state.things)
            # The most crowded states go first, so that growth without end is soon found out.
            is_crowded = things >= max(self._most_things, self._things_at_first + 1)
            self._most_things = max(self._most_things, things)
            add = self._waiting.appendleft if is_crowded else self._waiting.append
            add((node, phase, names, self._save()))
            if not phase:
                self.round_starts.append(node)
            self._budget.add_state()
            if self._trial.only_asks_round and self._world.game.get("round") > MOST_ROUNDS_LISTED:
                raise BudgetExceeded("no last round, and a question about game.round")
            if things > self._things_at_first + max(
                self._things_at_first, self._budget.more_things
            ):
                raise BudgetExceeded("more and more things in play")
        return node

    def _end(self, end: End | None) -> int:
        assert end is not None
        if end not in self.ends:
            self.ends[end] = next(self._numbers)
        return self.ends[end]
