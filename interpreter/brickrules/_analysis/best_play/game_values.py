"""The first contestant's share at every node, found one cycle at a time from the ends backwards."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, cast

from brickdsl import limits
from brickrules._analysis.best_play.game_graph import FIRST, LOSS, WIN, GameGraph, Policy
from brickrules._analysis.best_play.interval_iteration import UNIT, bound_values
from brickrules._analysis.best_play.policy_values import TooTangled
from brickrules._analysis.best_play.strategy_iteration import best_values
from brickrules._analysis.exact.markov_chain import components
from brickrules._analysis.workers import Progress

# The most multiplications in solving one cycle exactly, each weighted by the size of its numbers.
MOST_WORK = 3_000_000
_NODES_BETWEEN_REPORTS = 2_000


class GameValues:
    """Best play for every choice that is not `fixed`. Unexplored nodes have the payoff `unknown`.

    Fractions that grow too long are rounded. That moves no earlier value by more than the
    rounding, so the errors add up along the longest chain of cycles.
    """

    def __init__(
        self, graph: GameGraph, fixed: Policy, unknown: int, progress: Progress | None, work: int
    ) -> None:
        self._graph, self._progress, self._work = graph, progress, work
        self._edges = graph.reachable(fixed)
        self.policy = dict(graph.preferred)
        leaves = {to for targets in self._edges.values() for to in targets} - self._edges.keys()
        self.has_unexplored = not leaves <= graph.payoffs.keys()
        # Each value is a numerator and a denominator, and each error is in parts of `UNIT`.
        self._values = {node: (graph.payoffs.get(node, unknown), WIN) for node in leaves}
        self._errors = dict.fromkeys(leaves, 0)
        reported = 0
        for component in components(self._edges, graph.start):
            self._solve({node: self._edges[node] for node in cast(list[int], component)})
            if len(self._values) > reported + _NODES_BETWEEN_REPORTS:
                reported = len(self._values)
                self._report()

    def share(self, node: int) -> float:
        top, bottom = self._values[node]
        return top / bottom

    def bounds(self, node: int) -> tuple[Fraction, Fraction]:
        value, error = Fraction(*self._values[node]), Fraction(self._errors[node], UNIT)
        return max(value - error, Fraction()), min(value + error, Fraction(1))

    def _report(self) -> None:
        if self._progress:
            self._progress(min(len(self._values), len(self._edges)), len(self._edges))

    def _solve(self, edges: Mapping[int, Sequence[int]]) -> None:
        outside = {to: self._values[to] for to in set().union(*edges.values()) if to not in edges}
        bottoms = {bottom for _, bottom in outside.values()}
        common = math.lcm(WIN, *bottoms)
        scales = {bottom: common // bottom for bottom in bottoms}
        exits = {node: top * scales[bottom] for node, (top, bottom) in outside.items()}
        error = max([self._errors[node] for node in exits], default=0)
        try:
            tops, scale = self._exactly(edges, exits, common // 2)
        except TooTangled:
            self._roughly(edges, {n: top * UNIT // common for n, top in exits.items()}, error)
            return
        bottom = common * scale
        if bottom.bit_length() > limits.ODDS_BITS or (error and bottom > UNIT):
            tops, bottom, error = {n: tops[n] * UNIT // bottom for n in edges}, UNIT, error + 1
        divisor = 1 if error else math.gcd(bottom, *[tops[node] for node in edges])
        bottom //= divisor
        for node in edges:
            self._values[node], self._errors[node] = (tops[node] // divisor, bottom), error

    def _exactly(
        self, edges: Mapping[int, Sequence[int]], exits: dict[int, int], tie: int
    ) -> tuple[dict[int, int], int]:
        graph, node = self._graph, next(iter(edges))
        if len(edges) > 1 or node in edges[node]:
            return best_values(graph, edges, exits, tie, self.policy, self._work)
        if graph.movers[node]:
            self._pick(node, exits)
            return {node: exits[self.policy[node]]}, 1
        total = sum([exits[target] * ways for target, ways in graph.moves(node, {})])
        return {node: total}, sum(graph.weights[node])

    def _roughly(
        self, edges: Mapping[int, Sequence[int]], exits: dict[int, int], error: int
    ) -> None:
        low, high = bound_values(self._graph, edges, exits, self._report)
        for node in edges:
            self._values[node] = (low[node] + high[node]) // 2, UNIT
            self._errors[node] = error + (high[node] - low[node] + 1) // 2
            if mover := self._graph.movers[node]:
                self._pick(node, low if mover == FIRST else high)

    def _pick(self, node: int, values: Mapping[int, int]) -> None:
        """Among options that are equally good, it keeps to `prefer`."""
        pick = max if self._graph.movers[node] == FIRST else min
        options = self._graph.preferred[node], *self._edges[node]
        self.policy[node] = pick(options, key=values.__getitem__)


class SolvedGame(NamedTuple):
    """The first contestant's share lies from `low` to `high`, which are equal if it is exact."""

    low: Fraction
    high: Fraction
    policy: Policy
    # With every unexplored node taken as a loss for the first contestant, and as a win.
    at_worst: GameValues
    at_best: GameValues


def solve_game(
    graph: GameGraph, fixed: Policy, progress: Progress | None = None, work: int = MOST_WORK
) -> SolvedGame:
    """Each side plays as if whatever is unexplored were lost."""
    at_worst = at_best = GameValues(graph, fixed, LOSS, progress, work)
    policy = at_worst.policy
    if at_worst.has_unexplored:
        at_best = GameValues(graph, fixed, WIN, progress, work)
        policy = at_best.policy | {n: to for n, to in policy.items() if graph.movers[n] == FIRST}
    low, high = at_worst.bounds(graph.start)[0], at_best.bounds(graph.start)[1]
    return SolvedGame(low, high, policy, at_worst, at_best)
