"""A contest as a graph of rolls, choices and ends."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

# Who picks a node's edge. The first contestant wants a high share, and the second a low one.
FIRST, SECOND, CHANCE = 1, -1, 0
# The first contestant's share at an end, in halves. Going on for ever counts as a tie.
LOSS, TIE, WIN = 0, 1, 2

# For each choice node, the node that its chosen option leads to.
Policy = dict[int, int]


class GameGraph:
    """Nodes are numbers. One with no edges is an end if it has a payoff, and else is unexplored."""

    def __init__(self) -> None:
        self.edges: list[tuple[int, ...]] = []
        # Only a chance node has weights, one for each edge.
        self.weights: list[tuple[int, ...]] = []
        self.movers: list[int] = []
        self.payoffs: dict[int, int] = {}
        self.preferred: Policy = {}
        self.start = self.add()

    def add(
        self, edges: tuple[int, ...] = (), weights: tuple[int, ...] = (), mover: int = CHANCE
    ) -> int:
        self.edges.append(edges)
        self.weights.append(weights)
        self.movers.append(mover)
        return len(self.edges) - 1

    def moves(self, node: int, policy: Policy) -> Iterator[tuple[int, int]]:
        """Where a node leads under a policy, with the weights."""
        if self.movers[node]:
            return iter([(policy[node], 1)])
        return zip(self.edges[node], self.weights[node], strict=True)

    def reachable(self, fixed: Mapping[int, int]) -> dict[int, Sequence[int]]:
        """The edges of each node that has some and can be reached, if these choices are fixed."""
        found: dict[int, Sequence[int]] = {}
        waiting = [self.start]
        while waiting:
            node = waiting.pop()
            if node not in found and self.edges[node]:
                found[node] = (fixed[node],) if node in fixed else self.edges[node]
                waiting += found[node]
        return found
