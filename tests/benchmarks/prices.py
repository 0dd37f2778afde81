"""How well `cost` predicts, and how long it takes. These rows run only when named."""

import os
import random
import statistics
import time

import brickrules

RULESET = os.environ.get("RULESET", "bnb")
PAIRS, GAMES_FROM_EACH_END = 20, 20
# Two totals count as equal within this part of each other.
EQUAL = 0.02


def equal_armies(prices, dice):
    """Two armies of 3 to 6 figures, each of several recipes, with no recipe in both."""
    while True:
        armies = [dice.choices(list(prices), k=dice.randint(3, 6)) for _ in range(2)]
        first, second = (sum(map(prices.get, army)) for army in armies)
        is_mixed = all(len(set(army)) > 1 for army in armies)
        if is_mixed and set(armies[0]).isdisjoint(armies[1]) and abs(first / second - 1) < EQUAL:
            return armies


def share_of_first(rules, first, second, seed):
    """A game that nobody wins counts as half."""
    points = 0
    for side, armies in (("red", (first, second)), ("blue", (second, first))):
        sides = dict(zip(("red", "blue"), armies, strict=True))
        result = brickrules.simulate(
            rules, armies=sides, games=GAMES_FROM_EACH_END, seed=seed, workers=1
        )
        points += result.wins[side] + (result.draws + result.capped) / 2
    return points / (2 * GAMES_FROM_EACH_END)


def unseen_armies():
    """Prices the roster, then plays armies of equal price that are drawn with other dice."""
    rules, dice = brickrules.load(RULESET), random.Random(2)
    costs = brickrules.cost(rules)
    for one in costs.costs:
        yield f"  {one.name:44}{one.cost:7.1f}{one.low:7.1f} to {one.high:.1f}"
    prices = {one.recipe: one.cost for one in costs.costs}
    shares = [share_of_first(rules, *equal_armies(prices, dice), 100 + n) for n in range(PAIRS)]
    yield f"priced from {costs.games} games; shares: {' '.join(f'{s:.0%}' for s in sorted(shares))}"
    distance = statistics.median(abs(share - 0.5) for share in shares) * 100
    yield f"median share {statistics.median(shares):.1%}, median distance {distance:.1f} points"


def one_monster():
    before, started = os.times(), time.monotonic()
    costs = brickrules.cost("bnb", "ogre + club", against="dwarf + axe + beard", workers=2)
    seconds, cpu = time.monotonic() - started, sum(os.times()[:4]) - sum(before[:4])
    (ogre,) = costs.costs
    yield f"ogre: {ogre.cost:.1f}, {ogre.low:.1f} to {ogre.high:.1f}, by {costs.games} games"
    yield f"on two workers: {seconds:.0f} s by the clock, {cpu:.0f} s of CPU in all"
