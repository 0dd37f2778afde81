"""The questions in other_games/, as a user of icepool or of plain Python would work them out."""

import functools
import math
from fractions import Fraction

import icepool
from icepool import d3, d6, d8, d10


def pool():
    return (12 @ (d10 >= 8)).probability(5)


def arrows():
    return (20 @ (d6 >= 5)).mean()


def ace():
    return (d6.explode(depth=1) >= 4).probability(True)


def dogfight():
    hits = 4 @ (d8.reroll([1, 2], depth=1) > 2)
    return icepool.highest(hits - 3 @ (d8 >= 4), 0).mean()


def fallen():
    through = (d6.reroll([1], depth=1) >= 3) & (d6 >= 4) & (d6 < 5)

    def shot(state, wounds):
        fallen, taken = state
        if fallen == 10:
            return state
        return (fallen + 1, 0) if taken + wounds >= 2 else (fallen, taken + wounds)

    ends = icepool.Die([(0, 0)]).map(shot, through.if_else(d3, 0), repeat=20, star=False)
    return ends.marginals[0].mean()


def survivors():
    return 10 - fallen()


def bout():
    """The players' decks are independent, so it compares the turns that each needs."""

    @functools.cache
    def turns(hand, deck, played, health):
        if len(hand) < 3:
            deck, played = (deck, played) if deck else (played, ())

            def draw(at):
                rest = deck[:at] + deck[at + 1 :]
                return turns(tuple(sorted((*hand, deck[at]))), rest, played, health)

            return icepool.Die(range(len(deck))).map(draw)
        *kept, best = hand
        if best >= health:
            return icepool.Die([1])
        return turns(tuple(kept), deck, tuple(sorted((*played, best))), health - best) + 1

    needed = turns((), (1, 1, 1, 1, 2, 2, 2, 4), (), 8)
    return (needed <= needed).probability(True)


def battle(foot=15, armor=5, defenders=18):
    def hits(count, chance):
        return [
            math.comb(count, n) * chance**n * (1 - chance) ** (count - n) for n in range(count + 1)
        ]

    @functools.cache
    def attack(left):
        tanks, found = min(left, armor), [0] * (left + 1)
        for one, chance in enumerate(hits(left - tanks, Fraction(1, 6))):
            for other, more in enumerate(hits(tanks, Fraction(1, 2))):
                found[one + other] += chance * more
        return found

    @functools.cache
    def wins(ours, theirs):
        if ours <= 0 or theirs <= 0:
            return Fraction(ours > 0)
        dealt, taken = attack(ours), hits(theirs, Fraction(1, 3))
        total = sum(
            chance * more * wins(max(ours - lost, 0), max(theirs - slain, 0))
            for slain, chance in enumerate(dealt)
            for lost, more in enumerate(taken)
            if slain or lost
        )
        return total / (1 - dealt[0] * taken[0])

    return wins(foot + armor, defenders)


def race(target=100):
    @functools.cache
    def turn(needed, at_risk=0):
        if at_risk >= needed:
            return {at_risk: Fraction(1)}
        found = {0: Fraction(1, 6)}
        for die in range(2, 7):
            for gain, chance in turn(needed, at_risk + die).items():
                found[gain] = found.get(gain, 0) + chance / 6
        return found

    def scoring(ours, theirs):
        """The chance of banking something and going on to win, and that of banking nothing."""
        gains = turn(min(20, target - ours))
        return gains[0], sum(
            chance * (1 if ours + gain >= target else 1 - wins(theirs, ours + gain))
            for gain, chance in gains.items()
            if gain
        )

    @functools.cache
    def wins(ours, theirs):
        (we_miss, we_win), (they_miss, they_win) = scoring(ours, theirs), scoring(theirs, ours)
        return (we_win + we_miss * (1 - they_miss - they_win)) / (1 - we_miss * they_miss)

    return wins(0, 0)
