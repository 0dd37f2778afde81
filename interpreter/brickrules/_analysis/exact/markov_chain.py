"""A Markov chain in whole numbers, and where it ends up."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from brickdsl import limits
from brickrules._analysis.exact.budget import PastLimit

Node: TypeAlias = Hashable
# For each node that goes on: the ways to each next node. Any other node is an end.
Chain: TypeAlias = Mapping[Node, Mapping[Node, int]]

# The end that stands for going on for ever.
NEVER = "never ending"
# Multiplications in solving one cycle, each weighed by the length of its numbers.
_MOST_WORK = 3_000_000


class Solution(NamedTuple):
    ends: dict[Node, Fraction]
    # The chance that flows along each single way out of a node. Endless cycles are left out.
    shares: dict[Node, Fraction]

    def visits(self, chain: Chain, nodes: Iterable[Node]) -> Fraction:
        """How often those nodes are passed in all, on average."""
        flows = [(self.shares[n], sum(chain[n].values())) for n in nodes if n in self.shares]
        return _added([(share.numerator * ways, share.denominator) for share, ways in flows])


def solve(chain: Chain, start: Node) -> Solution:
    """Chance flows down from the start, through one group of mutually reachable nodes at a time."""
    inflow: defaultdict[Node, list[tuple[int, int]]] = defaultdict(list, {start: [(1, 1)]})
    shares: dict[Node, Fraction] = {}
    for group in reversed(list(_groups(chain, start))):
        entering = {node: _added(inflow.pop(node, [])) for node in group}
        if all(target in entering for node in group for target in chain[node]):
            inflow[NEVER] += [chance.as_integer_ratio() for chance in entering.values()]
            continue
        for node, share in _shares(chain, entering).items():
            ways, top, bottom = chain[node], share.numerator, share.denominator
            shares[node] = share
            for target, count in ways.items():
                if target not in entering:
                    inflow[target].append((top * count, bottom))
    return Solution({node: _added(parts) for node, parts in inflow.items()}, shares)


def after_each_step(chain: Chain, start: Node) -> Iterator[tuple[Fraction, Fraction]]:
    """The chance of ending on each step in turn, and that of still going on after it."""
    totals = {node: sum(ways.values()) for node, ways in chain.items()}
    here, out_of = {start: 1}, 1
    while here:
        scale = math.lcm(*{totals[node] for node in here})
        ahead: dict[Node, int] = {}
        for node, weight in here.items():
            weight *= scale // totals[node]
            for target, ways in chain[node].items():
                ahead[target] = ahead.get(target, 0) + weight * ways
        out_of *= scale
        ahead.pop(NEVER, None)
        here = {node: weight for node, weight in ahead.items() if node in chain}
        going = sum(here.values())
        yield Fraction(sum(ahead.values()) - going, out_of), Fraction(going, out_of)


def _added(parts: list[tuple[int, int]], divisor: int = 1) -> Fraction:
    """Reduces once, which is many times quicker than adding fractions one by one."""
    common = math.lcm(*{bottom for _, bottom in parts})
    added = Fraction(sum([top * (common // bottom) for top, bottom in parts]), common * divisor)
    if added.denominator.bit_length() > limits.ODDS_BITS:
        raise PastLimit("chances whose fractions run to thousands of figures")
    return added


def _shares(chain: Chain, entering: dict[Node, Fraction]) -> dict[Node, Fraction]:
    """The chance that flows along each single way out of each node, by Gaussian elimination.

    A node's equation is: its ways in all x its share = what enters + the ways into it x theirs.
    """
    rows: dict[Node, dict[Node, int]] = {node: {} for node in entering}
    users: dict[Node, dict[Node, None]] = {node: {} for node in entering}
    own = {node: sum(chain[node].values()) - chain[node].get(node, 0) for node in entering}
    if len(entering) == 1:
        return {node: chance / own[node] for node, chance in entering.items()}
    for node in entering:
        for target, ways in chain[node].items():
            if target in rows and target != node:
                rows[target][node] = ways
                users[node][target] = None
    common = math.lcm(*[chance.denominator for chance in entering.values()])
    fixed = {node: c.numerator * (common // c.denominator) for node, c in entering.items()}
    order, work = sorted(entering, key=lambda node: len(rows[node]) * len(users[node])), 0
    for node in order:
        row, pivot = rows[node], own[node]
        for source in row:
            del users[source][node]
        for user in users[node]:
            factor = rows[user].pop(node)
            merged = {source: ways * pivot for source, ways in rows[user].items()}
            for source, ways in row.items():
                merged[source] = merged.get(source, 0) + ways * factor
                users[source][user] = None
            users[user].pop(user, None)
            mine = own[user] * pivot - merged.pop(user, 0)
            constant = fixed[user] * pivot + fixed[node] * factor
            divisor = math.gcd(mine, constant, *merged.values())
            rows[user] = {source: ways // divisor for source, ways in merged.items()}
            own[user], fixed[user] = mine // divisor, constant // divisor
            work += (len(merged) + 2) * (1 + mine.bit_length() // 256) ** 2
        if work > _MOST_WORK:
            raise PastLimit(f"a cycle of {len(entering):,} states, too tangled to solve")
    shares: dict[Node, Fraction] = {}
    for node in reversed(order):
        flows = [(w * shares[s].numerator, shares[s].denominator) for s, w in rows[node].items()]
        shares[node] = _added([(fixed[node], common), *flows], own[node])
    return shares


def _groups(chain: Chain, start: Node) -> Iterator[list[Node]]:
    """Tarjan's strongly connected components, last first, without recursion."""
    done = len(chain)
    lowest, waiting = {start: 0}, [start]
    path = [(start, 0, iter(chain[start]))]
    while path:
        node, place, targets = path[-1]
        for target in targets:
            if target not in chain:
                continue
            if target not in lowest:
                lowest[target] = len(waiting)
                path.append((target, len(waiting), iter(chain[target])))
                waiting.append(target)
                break
            if lowest[target] < lowest[node]:
                lowest[node] = lowest[target]
        else:
            path.pop()
            if lowest[node] == place:
                group, waiting[place:] = waiting[place:], []
                lowest.update(dict.fromkeys(group, done))
                yield group
            elif lowest[node] < lowest[path[-1][0]]:
                lowest[path[-1][0]] = lowest[node]
