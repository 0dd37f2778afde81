"""Where a contest goes once every choice is fixed: how it ends, and how often each node is met."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction
from typing import cast

from brickrules._analysis.best_play.game_graph import GameGraph, Policy
from brickrules._analysis.exact.markov_chain import Chain, components, solve

# A cycle is followed until no more than this part of what entered it is still inside.
_NEGLIGIBLE = 1e-15
_MOST_SWEEPS = 10_000


def exact_ends(graph: GameGraph, policy: Policy) -> dict[int, Fraction]:
    """The chance of reaching each end or unexplored node. Raises `BudgetExceeded`."""
    chain = {node: dict(graph.moves(node, policy)) for node in graph.reachable(policy)}
    ends = solve(cast(Chain, chain), graph.start).ends
    return {node: chance for node, chance in ends.items() if isinstance(node, int)}


class PolicyFlow:
    """In floating point. `unsettled` is the chance that was left inside cycles that do end."""

    def __init__(self, graph: GameGraph, policy: Policy) -> None:
        edges = graph.reachable(policy)
        self.visits = defaultdict[int, float](float)
        self.ends = inflow = defaultdict[int, float](float, {graph.start: 1.0})
        self.unsettled = 0.0
        for nodes in reversed(cast(list[list[int]], [*components(edges, graph.start)])):
            is_endless = set(nodes).issuperset(to for node in nodes for to in edges[node])
            entered = sum([inflow[node] for node in nodes])
            for _ in range(1 if is_endless else _MOST_SWEEPS):
                for node in nodes:
                    chance, inflow[node] = inflow[node], 0.0
                    self.visits[node] += chance
                    total = sum(graph.weights[node]) or 1
                    for target, ways in graph.moves(node, policy):
                        inflow[target] += chance * (ways / total)
                if sum([inflow[node] for node in nodes]) <= entered * _NEGLIGIBLE:
                    break
            inside = sum([inflow.pop(node) for node in nodes])
            self.unsettled += 0 if is_endless else inside
