import random
from fractions import Fraction

import pytest

from brickrules._analysis.exact.markov_chain import NEVER, solve


@pytest.mark.parametrize("seed", range(30))
def test_a_random_chain_obeys_its_own_equations(seed):
    dice = random.Random(seed)
    nodes = range(dice.randint(1, 14))
    targets = [*nodes, *nodes, "won", "lost"]
    chain = {
        node: {dice.choice(targets): dice.randint(1, 9) for _ in range(dice.randint(1, 4))}
        for node in nodes
    }
    wins = {node: solve(chain, node).ends.get("won", 0) for node in nodes} | {"won": 1, "lost": 0}
    for node, ways in chain.items():
        assert wins[node] * sum(ways.values()) == sum(n * wins[to] for to, n in ways.items())
        assert sum(solve(chain, node).ends.values()) == 1


def test_a_cycle_with_no_way_out_never_ends():
    chain = {0: {0: 1, 1: 1, "out": 2}, 1: {2: 1}, 2: {1: 5}}
    assert solve(chain, 0).ends == {"out": Fraction(2, 3), NEVER: Fraction(1, 3)}
    assert solve(chain, 0).visits(chain, [0]) == Fraction(4, 3)


def test_a_chain_deeper_than_pythons_stack():
    assert solve({node: {node + 1: 1} for node in range(5_000)}, 0).ends == {5_000: 1}
