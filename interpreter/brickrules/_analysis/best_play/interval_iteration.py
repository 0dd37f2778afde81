"""Bounds the values in a cycle that is too tangled to solve, from below and from above."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from brickrules._analysis.best_play.game_graph import FIRST, GameGraph

# Values here are whole numbers of this unit, and each bound is rounded outwards.
UNIT = 2**60
_CLOSE_ENOUGH = UNIT // 10**13
_MOST_SWEEPS = 5_000


def bound_values(
    graph: GameGraph,
    edges: Mapping[int, Sequence[int]],
    exits: Mapping[int, int],
    after_sweep: Callable[[], None],
) -> tuple[dict[int, int], dict[int, int]]:
    """`exits` are rounded down. The bounds stay apart where a side can stall for ever."""
    low = {**exits, **dict.fromkeys(edges, 0)}
    high = {node: value + 1 for node, value in exits.items()} | dict.fromkeys(edges, UNIT)
    gap = None
    for _ in range(_MOST_SWEEPS):
        for node, targets in reversed(list(edges.items())):
            if mover := graph.movers[node]:
                pick = max if mover == FIRST else min
                low[node] = pick([low[target] for target in targets])
                high[node] = pick([high[target] for target in targets])
            else:
                moves, total = [*graph.moves(node, {})], sum(graph.weights[node])
                low[node] = sum([low[target] * ways for target, ways in moves]) // total
                high[node] = -(-sum([high[target] * ways for target, ways in moves]) // total)
        after_sweep()
        gaps = [high[node] - low[node] for node in edges]
        if max(gaps) < _CLOSE_ENOUGH or sum(gaps) == gap:
            break
        gap = sum(gaps)
    return low, high
