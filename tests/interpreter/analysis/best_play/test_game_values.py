"""On small random graphs with cycles, the solver agrees with trying every pair of policies."""

import itertools
import os
import random
from fractions import Fraction

import pytest

from brickrules._analysis.best_play.game_graph import CHANCE, FIRST, SECOND, GameGraph
from brickrules._analysis.best_play.game_values import solve_game
from brickrules._analysis.exact.markov_chain import solve

GRAPHS = 150 + 10 * int(os.environ.get("TRIALS", "0"))


def random_graph(seed):
    dice, graph = random.Random(seed), GameGraph()
    inner = [graph.add() for _ in range(dice.randint(2, 7))]
    graph.payoffs = {graph.add(): payoff for payoff in (0, 2, dice.randrange(3))}
    graph.edges[graph.start], graph.weights[graph.start] = (inner[0],), (1,)
    for node in inner:
        graph.edges[node] = edges = tuple(dice.sample([*inner, *graph.payoffs], dice.randint(1, 3)))
        graph.movers[node] = mover = dice.choice([FIRST, SECOND, CHANCE])
        if mover:
            graph.preferred[node] = edges[0]
        else:
            graph.weights[node] = tuple(dice.randint(1, 4) for _ in edges)
    return graph


def share(graph, policy):
    chain = {node: dict(graph.moves(node, policy)) for node, to in enumerate(graph.edges) if to}
    ends = solve(chain, graph.start).ends
    return sum(Fraction(graph.payoffs.get(end, 1), 2) * chance for end, chance in ends.items())


def policies(graph, mover):
    nodes = [node for node, own in enumerate(graph.movers) if own == mover]
    picks = itertools.product(*[graph.edges[node] for node in nodes])
    return [dict(zip(nodes, picked, strict=True)) for picked in picks]


@pytest.mark.parametrize("part", range(3))
def test_the_value_is_the_best_of_the_worst_replies(part):
    for seed in range(part, GRAPHS, 3):
        graph = random_graph(seed)
        replies = policies(graph, SECOND)
        value = max(min(share(graph, a | b) for b in replies) for a in policies(graph, FIRST))
        solved = solve_game(graph, {})
        assert solved.low == solved.high == value == share(graph, solved.policy), seed
        bounded = solve_game(graph, {}, work=-1)
        assert bounded.low <= value <= bounded.high, seed
