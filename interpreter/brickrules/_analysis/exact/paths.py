"""Runs some rules along every path through the dice, and totals the chance of each result."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any

from brickrules._analysis.exact.branching import BranchingDecisions, PathTooLong
from brickrules._analysis.exact.markov_chain import ChainNode, solve
from brickrules._analysis.exact.state_keys import by_serial, exact_state
from brickrules._analysis.exact_budget import Budget, BudgetExceeded
from brickrules._runtime.linker import LoopWatch
from brickrules._runtime.runtime_errors import TooDeep
from brickrules._world.world import World

# Past either of these, the rules probably loop, and `_LoopSolver` takes over.
_BRANCHES_IN_A_PLAIN_PATH = 32
_PLAIN_PATHS = 2_000
_BRANCHES_IN_ONE_ITERATION = 200
_BRANCHES_BEFORE_A_LOOP_REPEATS = 400

PathRun = Callable[[], ChainNode]


class _ReachedLoopTop(Exception):
    """Ends a path at the top of a loop."""


class PathEnumerator:
    """A `run` must restore the world, run the rules, and return a node for the result."""

    def __init__(self, world: World, budget: Budget) -> None:
        self.world, self.budget = world, budget
        self.decisions = BranchingDecisions(budget)
        self.merges_loops = False

    def ends(self, run: PathRun) -> dict[ChainNode, int]:
        """Each result with its weight. Its chance is its weight over the sum of the weights."""
        try:
            if not self.merges_loops:
                try:
                    self.decisions.begin((), _BRANCHES_IN_A_PLAIN_PATH)
                    return self.enumerate_paths(run, _PLAIN_PATHS)
                except PathTooLong:
                    self.merges_loops, self.decisions.lazy_totals = True, False
            return _LoopSolver(self, run).ends()
        except (PathTooLong, TooDeep, RecursionError):
            raise BudgetExceeded("rolls that can lead to more rolls without end") from None
        finally:
            self.world.linker.watch_loops(None)

    def enumerate_paths(self, run: PathRun, most: int) -> dict[ChainNode, int]:
        decisions, budget, refuel = self.decisions, self.budget, self.world.budget.refuel
        found: dict[ChainNode, int] = {}
        things, total = self.world.state.things, 1
        for _ in range(most):
            # Restoring each thing and building its key count as steps too.
            budget.add_path(refuel() + len(things))
            end = run()
            ways, out_of = decisions.chance()
            if total % out_of:
                scale = math.lcm(total, out_of) // total
                found, total = {node: n * scale for node, n in found.items()}, total * scale
            found[end] = found.get(end, 0) + ways * (total // out_of)
            if not decisions.advance():
                return found
        raise PathTooLong


class _LoopSolver:
    """Turns loop iterations into a Markov chain, so "roll again" is a cycle and not endless paths.

    A node is the top of a loop. Two paths share one if they entered the loop by the same branches
    and have equal state and variables. To continue from a node, the path that found it is replayed.
    """

    def __init__(self, paths: PathEnumerator, run: PathRun) -> None:
        self._paths, self._run = paths, run
        self._nodes: dict[Hashable, ChainNode] = {}
        self._waiting: deque[tuple[ChainNode, tuple[int, ...], int]] = deque()
        self._entered = self._tops = self._resume_at = self._replayed_branches = 0

    def ends(self) -> dict[ChainNode, int]:
        paths, start = self._paths, object()
        paths.world.linker.watch_loops(self._enter)
        chain: dict[ChainNode, dict[ChainNode, int]] = {}
        self._waiting.append((start, (), 0))
        while self._waiting:
            node, script, self._resume_at = self._waiting.popleft()
            self._replayed_branches = len(script)
            if len(script) > _BRANCHES_BEFORE_A_LOOP_REPEATS:
                raise PathTooLong
            paths.decisions.begin(script, _BRANCHES_IN_ONE_ITERATION)
            before = paths.budget.paths
            chain[node] = paths.enumerate_paths(self._path, paths.budget.most_paths + 1)
            # Replaying the path to this node counts against the budget too.
            paths.budget.paths += (paths.budget.paths - before) * (len(script) // 4)
        ends = solve(chain, start).ends
        common = math.lcm(*[chance.denominator for chance in ends.values()])
        return {end: int(chance * common) for end, chance in ends.items()}

    def _path(self) -> ChainNode:
        self._entered = self._tops = 0
        try:
            return self._run()
        except _ReachedLoopTop as arrival:
            node: ChainNode = arrival.args[0]
            return node

    def _enter(self, counted: bool) -> LoopWatch:
        decisions = self._paths.decisions
        self._entered += 1
        entry, iterations = (self._entered, *decisions.script[: decisions.branches]), 0
        earlier = max(self._replayed_branches, decisions.branches)
        # A variable outside the loop may refer to any of these, even after it is destroyed.
        known = self._paths.world.state.ever_made()

        def at_top(*names: Any) -> None:
            nonlocal iterations
            iterations += counted
            self._tops += 1
            if self._tops == self._resume_at:
                decisions.count_from_here()
            elif self._tops > self._resume_at and decisions.branches > earlier:
                place = entry, iterations, by_serial(names)
                raise _ReachedLoopTop(self._node(place, (*names, *known)))

        return at_top

    def _node(self, place: Hashable, names: tuple[Any, ...]) -> ChainNode:
        paths = self._paths
        key = place, exact_state(paths.world, names), paths.world.effects.roll_log.key()
        if key not in self._nodes:
            paths.budget.add_state()
            self._nodes[key] = object()
            script = tuple(paths.decisions.script[: paths.decisions.branches])
            self._waiting.append((self._nodes[key], script, self._tops))
        return self._nodes[key]
