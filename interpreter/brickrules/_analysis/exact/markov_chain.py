"""Solves an absorbing Markov chain exactly. Its transitions have whole-number weights."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from brickdsl import limits
from brickrules._analysis.exact.budget import BudgetExceeded

ChainNode: TypeAlias = Hashable
# For each transient node, the weight of each transition. A node that is not a key is an end.
Chain: TypeAlias = Mapping[ChainNode, Mapping[ChainNode, int]]

# The end that stands for going on for ever.
NEVER = "never ending"
# The most multiplications in solving one cycle, each weighted by the size of its numbers.
_MOST_WORK = 3_000_000


class Solution(NamedTuple):
    ends: dict[ChainNode, Fraction]
    # Each node's expected visits, divided by its total weight. Nodes in endless cycles have none.
    shares: dict[ChainNode, Fraction]

    def visits(self, chain: Chain, nodes: Iterable[ChainNode]) -> Fraction:
        """The expected number of visits to these nodes, in all."""
        flows = [(self.shares[n], sum(chain[n].values())) for n in nodes if n in self.shares]
        return _sum_fractions(
            [(share.numerator * ways, share.denominator) for share, ways in flows]
        )


def solve(
    chain: Chain, start: ChainNode, progress: Callable[[int, int], None] | None = None
) -> Solution:
    """Propagates probability from the start, one strongly connected component at a time."""
    inflow: defaultdict[ChainNode, list[tuple[int, int]]] = defaultdict(list, {start: [(1, 1)]})
    shares: dict[ChainNode, Fraction] = {}
    for component in reversed(list(_components(chain, start))):
        if progress and len(shares) % 200 == 199:
            progress(len(shares), len(chain))
        entering = {node: _sum_fractions(inflow.pop(node, [])) for node in component}
        if all(target in entering for node in component for target in chain[node]):
            inflow[NEVER] += [chance.as_integer_ratio() for chance in entering.values()]
            continue
        for node, share in _shares(chain, entering).items():
            ways, numerator, denominator = chain[node], share.numerator, share.denominator
            shares[node] = share
            for target, count in ways.items():
                if target not in entering:
                    inflow[target].append((numerator * count, denominator))
    return Solution({node: _sum_fractions(parts) for node, parts in inflow.items()}, shares)


def after_each_step(chain: Chain, start: ChainNode) -> Iterator[tuple[Fraction, Fraction]]:
    """The chance of ending on each step in turn, and that of still going on after it."""
    totals = {node: sum(ways.values()) for node, ways in chain.items()}
    here, out_of = {start: 1}, 1
    while here:
        scale = math.lcm(*{totals[node] for node in here})
        ahead: dict[ChainNode, int] = {}
        for node, weight in here.items():
            weight *= scale // totals[node]
            for target, ways in chain[node].items():
                ahead[target] = ahead.get(target, 0) + weight * ways
        out_of *= scale
        ahead.pop(NEVER, None)
        here = {node: weight for node, weight in ahead.items() if node in chain}
        going = sum(here.values())
        yield Fraction(sum(ahead.values()) - going, out_of), Fraction(going, out_of)


def _sum_fractions(parts: list[tuple[int, int]], divisor: int = 1) -> Fraction:
    """Sums (numerator, denominator) pairs. Reducing once is much faster than adding Fractions."""
    common = math.lcm(*{denominator for _, denominator in parts})
    added = Fraction(
        sum([numerator * (common // denominator) for numerator, denominator in parts]),
        common * divisor,
    )
    if added.denominator.bit_length() > limits.ODDS_BITS:
        raise BudgetExceeded("chances whose fractions run to thousands of figures")
    return added


def _shares(chain: Chain, entering: dict[ChainNode, Fraction]) -> dict[ChainNode, Fraction]:
    """Solves one component for `Solution.shares`, by sparse Gaussian elimination.

    For each node: total weight x share = inflow + the sum of (weight in x the source's share).
    """
    rows: dict[ChainNode, dict[ChainNode, int]] = {node: {} for node in entering}
    users: dict[ChainNode, dict[ChainNode, None]] = {node: {} for node in entering}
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
            raise BudgetExceeded(f"a cycle of {len(entering):,} states, too tangled to solve")
    shares: dict[ChainNode, Fraction] = {}
    for node in reversed(order):
        flows = [(w * shares[s].numerator, shares[s].denominator) for s, w in rows[node].items()]
        shares[node] = _sum_fractions([(fixed[node], common), *flows], own[node])
    return shares


def _components(chain: Chain, start: ChainNode) -> Iterator[list[ChainNode]]:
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
                component, waiting[place:] = waiting[place:], []
                lowest.update(dict.fromkeys(component, done))
                yield component
            elif lowest[node] < lowest[path[-1][0]]:
                lowest[path[-1][0]] = lowest[node]
