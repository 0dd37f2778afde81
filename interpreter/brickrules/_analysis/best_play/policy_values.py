"""The exact value of each node of a cycle, once every choice in it is fixed."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from brickrules._analysis.best_play.game_graph import GameGraph, Policy


class TooTangled(Exception):
    """Solving a cycle exactly would take too long."""


class PolicyEvaluator:
    """Solves one component by sparse Gaussian elimination, in whole numbers.

    `exits` has the value of each node that it leads out to, and `tie` that of never leaving it.
    All of them are numerators over one denominator.
    """

    def __init__(
        self, graph: GameGraph, nodes: Sequence[int], exits: Mapping[int, int], tie: int, work: int
    ) -> None:
        self._graph, self._nodes, self._exits, self._tie = graph, nodes, exits, tie
        self._work_left = work

    def values(self, policy: Policy) -> tuple[dict[int, int], int]:
        """Each node's value and each exit's, all multiplied by the number that comes with them."""
        rows = self._eliminated(policy)
        found: dict[int, tuple[int, int]] = {}
        for node, (own, constant, others) in reversed(rows.items()):
            scale = math.lcm(*[found[other][1] for other in others])
            top = constant * scale
            for other, ways in others.items():
                top += found[other][0] * (ways * (scale // found[other][1]))
            divisor = math.gcd(own * scale, top)
            found[node] = top // divisor, own * scale // divisor
        scale = math.lcm(*{bottom for _, bottom in found.values()})
        values = {node: top * (scale // bottom) for node, (top, bottom) in found.items()}
        return values | {node: value * scale for node, value in self._exits.items()}, scale

    def _eliminated(self, policy: Policy) -> dict[int, tuple[int, int, dict[int, int]]]:
        """Each row says: own x its value = constant + the sum of (weight x a later node's)."""
        exits, own, constants = self._exits, dict[int, int](), dict[int, int]()
        others: dict[int, dict[int, int]] = {node: {} for node in self._nodes}
        users: dict[int, set[int]] = {node: set() for node in self._nodes}
        for node in self._nodes:
            own[node] = constants[node] = 0
            for target, ways in self._graph.moves(node, policy):
                if target != node:
                    own[node] += ways
                    if target in exits:
                        constants[node] += ways * exits[target]
                    else:
                        others[node][target] = ways
                        users[target].add(node)
        rows = {}
        for node in sorted(self._nodes, key=lambda node: len(others[node]) * len(users[node])):
            # A row that has come to say nothing is that of a node which only leads back to itself.
            pivot, constant = (own[node], constants[node]) if own[node] else (1, self._tie)
            row = others[node]
            rows[node] = pivot, constant, row
            for target in row:
                users[target].discard(node)
            for user in users[node]:
                factor = others[user].pop(node)
                merged = {target: ways * pivot for target, ways in others[user].items()}
                for target, ways in row.items():
                    merged[target] = merged.get(target, 0) + ways * factor
                    if target != user:
                        users[target].add(user)
                mine = own[user] * pivot - merged.pop(user, 0)
                fixed = constants[user] * pivot + constant * factor
                if (divisor := math.gcd(mine, *merged.values(), fixed)) > 1:
                    merged = {target: ways // divisor for target, ways in merged.items()}
                    mine, fixed = mine // divisor, fixed // divisor
                others[user], own[user], constants[user] = merged, mine, fixed
                self._work_left -= (len(merged) + 2) * (1 + mine.bit_length() // 256) ** 2
            if self._work_left < 0:
                raise TooTangled
        return rows
