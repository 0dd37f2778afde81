"""Finds the best choices in one cycle exactly, by Hoffman and Karp's strategy iteration."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence

from brickrules._analysis.best_play.game_graph import FIRST, SECOND, GameGraph, Policy
from brickrules._analysis.best_play.policy_values import PolicyEvaluator

# Improving both sides at once is quicker, but might never settle, so it is done only at first.
_JOINT_ROUNDS = 6


def best_values(
    graph: GameGraph,
    edges: Mapping[int, Sequence[int]],
    exits: Mapping[int, int],
    tie: int,
    policy: Policy,
    work: int,
) -> tuple[dict[int, int], int]:
    """Improves `policy` until neither side can do better. Returns as `PolicyEvaluator.values`.

    `edges` has the component's nodes. Raises `TooTangled`.
    """
    evaluator = PolicyEvaluator(graph, list(edges), exits, tie, work)
    for round in itertools.count():
        values, scale = evaluator.values(policy)
        second = _gains(graph, edges, values, SECOND)
        if not second:
            # The second answers the first's policy as it stands, so the first cannot dodge a stall.
            fixed = {n: (policy[n],) for n in edges if graph.movers[n] == FIRST}
            second = _stalls(graph, {**edges, **fixed}, values, tie * scale, SECOND)
        first = _gains(graph, edges, values, FIRST) if not second or round < _JOINT_ROUNDS else {}
        if not first and not second:
            first = _stalls(graph, edges, values, tie * scale, FIRST)
            if not first:
                break
        policy |= first | second
    return values, scale


def _gains(
    graph: GameGraph, edges: Mapping[int, Sequence[int]], values: dict[int, int], mover: int
) -> Policy:
    """The side's choices that have a strictly better option."""
    pick, found = max if mover == FIRST else min, {}
    for node, targets in edges.items():
        if graph.movers[node] == mover:
            best = pick(targets, key=values.__getitem__)
            if values[best] != values[node]:
                found[node] = best
    return found


def _stalls(
    graph: GameGraph,
    edges: Mapping[int, Sequence[int]],
    values: dict[int, int],
    tie: int,
    mover: int,
) -> Policy:
    """Choices by which a side that is behind can keep the game going for ever, which is a tie.

    No one of them is better alone, so `_gains` misses them. The other side can leave the nodes
    that are found only by an option that is worse for it.
    """
    behind = {node for node in edges if (tie - values[node]) * mover > 0}
    usable = {
        node: [to for to in edges[node] if not graph.movers[node] or values[to] == values[node]]
        for node in behind
    }
    while lost := [
        node
        for node in behind
        if (
            behind.isdisjoint(usable[node])
            if graph.movers[node] == mover
            else not behind.issuperset(usable[node])
        )
    ]:
        behind.difference_update(lost)
    return {
        node: next(to for to in usable[node] if to in behind)
        for node in behind
        if graph.movers[node] == mover
    }
