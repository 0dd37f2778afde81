"""Solves an absorbing Markov chain exactly. Its transitions have whole-number weights."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from brickdsl import limits
from brickrules._analysis.exact_budget import BudgetExceeded

ChainNode: TypeAlias = Hashable
# For each transient node, the weight of each transition. A node that is not a key is an end.
Chain: TypeAlias = Mapping[ChainNode, Mapping[ChainNode, int]]

# The end that stands for going on for ever.
NEVER = "never ending"
TOO_MANY_FIGURES = "chances whose fractions run to thousands of figures"
_ROUNDED_TO = 10**30
# The most multiplications in solving one cycle, each weighted by the size of its numbers.
_MOST_WORK = 3_000_000


class Solution(NamedTuple):
    ends: dict[ChainNode, Fraction]
    # Each node's expected visits over its total weight, as a numerator and a denominator. Nodes in
    # endless cycles have none.
    shares: dict[ChainNode, tuple[int, int]]
    # Whether the ends are rounded down, because their exact fractions are too long.
    is_rounded: bool = False

    def visits(self, chain: Chain, nodes: Iterable[ChainNode]) -> Fraction:
        """The expected number of visits to these nodes, in all."""
        counted = set(nodes)
        total, out_of = 0, 1
        # In this order each denominator divides the next.
        for node, (numerator, denominator) in self.shares.items():
            if node in counted:
                if denominator is not out_of:
                    total, out_of = total * (denominator // out_of), denominator
                total += numerator * sum(chain[node].values())
        return _rounded(total, out_of) if self.is_rounded else Fraction(total, out_of)


class _Inflow:
    """The chance of entering each node, as whole numbers over one denominator that only grows.

    This needs no greatest common divisors of long numbers, which are most of the cost of fractions.
    """

    def __init__(self, start: ChainNode) -> None:
        self.denominator = 1
        self._factors: list[int] = []
        # Each numerator, with how many of the factors it has been multiplied by.
        self._amounts = {start: (1, 0)}

    def grow(self, factor: int) -> None:
        self.denominator *= factor
        self._factors.append(factor)

    def take(self, node: ChainNode) -> int:
        amount, age = self._amounts.pop(node, (0, 0))
        return amount * math.prod(self._factors[age:]) if amount else 0

    def add(self, node: ChainNode, amount: int) -> None:
        self._amounts[node] = self.take(node) + amount, len(self._factors)

    def remaining(self) -> dict[ChainNode, int]:
        return {node: self.take(node) for node in [*self._amounts]}


def solve(
    chain: Chain,
    start: ChainNode,
    progress: Callable[[int, int], None] | None = None,
    may_round: bool = False,
) -> Solution:
    """Propagates probability from the start, one strongly connected component at a time."""
    inflow, is_rounded = _Inflow(start), False
    shares: dict[ChainNode, tuple[int, int]] = {}
    for done, component in enumerate(reversed(list(components(chain, start))), 1):
        if progress and not done % 200:
            progress(len(shares), len(chain))
        entering = {node: inflow.take(node) for node in component}
        if all(target in entering for node in component for target in chain[node]):
            inflow.add(NEVER, sum(entering.values()))
            continue
        found = _shares(chain, entering)
        factor = math.lcm(*[share.denominator for share in found.values()])
        if inflow.denominator.bit_length() + factor.bit_length() > limits.ODDS_BITS:
            if not may_round or inflow.denominator.bit_length() < limits.ODDS_BITS // 2:
                raise BudgetExceeded(TOO_MANY_FIGURES)
            is_rounded, factor = True, 1
        elif factor > 1:
            inflow.grow(factor)
        for node, share in found.items():
            amount = share.numerator * factor // share.denominator
            shares[node] = amount, inflow.denominator
            for target, ways in chain[node].items():
                if target not in entering:
                    inflow.add(target, amount * ways)
    as_fraction = _rounded if is_rounded else Fraction
    ends = {node: as_fraction(n, inflow.denominator) for node, n in inflow.remaining().items()}
    return Solution(ends, shares, is_rounded)


def _rounded(numerator: int, denominator: int) -> Fraction:
    return Fraction(numerator * _ROUNDED_TO // denominator, _ROUNDED_TO)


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
        raise BudgetExceeded(TOO_MANY_FIGURES)
    return added


def _shares(chain: Chain, entering: dict[ChainNode, int]) -> dict[ChainNode, Fraction]:
    """Solves one component, by sparse Gaussian elimination.

    For each node: total weight x share = inflow + the sum of (weight in x the source's share).
    """
    rows: dict[ChainNode, dict[ChainNode, int]] = {node: {} for node in entering}
    users: dict[ChainNode, dict[ChainNode, None]] = {node: {} for node in entering}
    own = {node: sum(chain[node].values()) - chain[node].get(node, 0) for node in entering}
    if len(entering) == 1:
        return {node: Fraction(amount, own[node]) for node, amount in entering.items()}
    for node in entering:
        for target, ways in chain[node].items():
            if target in rows and target != node:
                rows[target][node] = ways
                users[node][target] = None
    fixed = dict(entering)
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
        shares[node] = _sum_fractions([(fixed[node], 1), *flows], own[node])
    return shares


def components(chain: Mapping[Any, Iterable[Any]], start: ChainNode) -> Iterator[list[ChainNode]]:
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
