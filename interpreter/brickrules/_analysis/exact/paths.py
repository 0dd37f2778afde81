"""Runs one stretch of rules along every path, and adds up the chance of each way that it ends."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any

from brickrules._analysis.exact.branching import BranchingDecisions, TooLong
from brickrules._analysis.exact.budget import Budget, PastLimit
from brickrules._analysis.exact.markov_chain import Node, solve
from brickrules._analysis.exact.state_keys import by_serial, exact_state
from brickrules._runtime.linker import LoopWatch
from brickrules._runtime.runtime_errors import TooDeep
from brickrules._world.world import World

# Past either of these, a loop is probably at work, and its turns are worth merging.
_FORKS_IN_A_PLAIN_PATH = 32
_PLAIN_PATHS = 2_000
_FORKS_IN_ONE_TURN_OF_A_LOOP = 200
_FORKS_BEFORE_A_LOOP_REPEATS = 400

Run = Callable[[], Node]


class _ReachedLoopTop(Exception):
    """Ends a path at the top of a loop."""


class PathEnumerator:
    """`run` must put the world back as it was, run the rules, and name the end that it came to."""

    def __init__(self, world: World, budget: Budget) -> None:
        self.world, self.budget = world, budget
        self.decisions = BranchingDecisions(budget)
        self.merges_loops = False

    def ends(self, run: Run) -> dict[Node, int]:
        """The ways to each end."""
        try:
            if not self.merges_loops:
                try:
                    self.decisions.begin((), _FORKS_IN_A_PLAIN_PATH)
                    return self.walk(run, _PLAIN_PATHS)
                except TooLong:
                    self.merges_loops, self.decisions.defers = True, False
            return _Loops(self, run).ends()
        except (TooLong, TooDeep, RecursionError):
            raise PastLimit("rolls that can lead to more rolls without end") from None
        finally:
            self.world.linker.watch_loops(None)

    def walk(self, run: Run, most: int) -> dict[Node, int]:
        decisions, budget, refuel = self.decisions, self.budget, self.world.budget.refuel
        found: dict[Node, int] = {}
        things, total = self.world.state.things, 1
        for _ in range(most):
            # Putting each thing back, and describing it afterwards, is work too.
            budget.add_path(refuel() + len(things))
            end = run()
            ways, out_of = decisions.chance()
            if total % out_of:
                scale = math.lcm(total, out_of) // total
                found, total = {node: n * scale for node, n in found.items()}, total * scale
            found[end] = found.get(end, 0) + ways * (total // out_of)
            if not decisions.advance():
                return found
        raise TooLong


class _Loops:
    """Makes a chain of the tops of loops, so that "roll again" is a cycle and not endless paths.

    Two paths that entered a loop as one, and reach its top with the same state and the same
    names, go on alike. Such a point is reached again by replaying the script that first found it.
    """

    def __init__(self, paths: PathEnumerator, run: Run) -> None:
        self._paths, self._run = paths, run
        self._nodes: dict[Hashable, Node] = {}
        self._waiting: deque[tuple[Node, tuple[int, ...], int]] = deque()
        self._entered = self._tops = self._resume_at = self._forks_then = 0

    def ends(self) -> dict[Node, int]:
        paths, start = self._paths, object()
        paths.world.linker.watch_loops(self._enter)
        chain: dict[Node, dict[Node, int]] = {}
        self._waiting.append((start, (), 0))
        while self._waiting:
            node, script, self._resume_at = self._waiting.popleft()
            self._forks_then = len(script)
            if len(script) > _FORKS_BEFORE_A_LOOP_REPEATS:
                raise TooLong
            paths.decisions.begin(script, _FORKS_IN_ONE_TURN_OF_A_LOOP)
            before = paths.budget.paths
            chain[node] = paths.walk(self._path, paths.budget.most_paths + 1)
            # Replaying the way here is work too.
            paths.budget.paths += (paths.budget.paths - before) * (len(script) // 4)
        ends = solve(chain, start).ends
        common = math.lcm(*[chance.denominator for chance in ends.values()])
        return {end: int(chance * common) for end, chance in ends.items()}

    def _path(self) -> Node:
        self._entered = self._tops = 0
        try:
            return self._run()
        except _ReachedLoopTop as arrival:
            node: Node = arrival.args[0]
            return node

    def _enter(self, counted: bool) -> LoopWatch:
        decisions = self._paths.decisions
        self._entered += 1
        entry, turns = (self._entered, *decisions.script[: decisions.forks]), 0
        forks_on_entry = decisions.forks
        # Any of these may have a name outside the loop, and be read even once it is destroyed.
        known = self._paths.world.state.ever_made()

        def at_top(*names: Any) -> None:
            nonlocal turns
            turns += counted
            self._tops += 1
            if self._tops == self._resume_at:
                decisions.count_from_here()
            elif self._tops > self._resume_at and decisions.forks > max(
                self._forks_then, forks_on_entry
            ):
                raise _ReachedLoopTop(
                    self._node((entry, turns, by_serial(names)), (*names, *known))
                )

        return at_top

    def _node(self, place: Hashable, names: tuple[Any, ...]) -> Node:
        paths = self._paths
        key = place, exact_state(paths.world, names)
        if key not in self._nodes:
            paths.budget.add_state()
            self._nodes[key] = object()
            script = tuple(paths.decisions.script[: paths.decisions.forks])
            self._waiting.append((self._nodes[key], script, self._tops))
        return self._nodes[key]
