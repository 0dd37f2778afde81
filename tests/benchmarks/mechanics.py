"""Exact odds for other games' mechanics, beside icepool or memoised Python."""

import functools
import sys
from pathlib import Path

import mechanics_peers as peers
import speed
from measuring import Result, agree, race

import brickrules

GAMES = Path(__file__).parent / "other_games"


def _asking(file, name, *arguments, **options):
    return lambda: brickrules.odds(GAMES / f"{file}.yaml", name, *arguments, **options)


def _chance_of(value):
    return lambda odds: odds.distributions["result"].chances[value]


def _mean(odds):
    [distribution] = odds.distributions.values()
    return distribution.mean


def first_wins(odds):
    return odds.outcomes["first"]


# Each has our question, the figure to take from its answer, and the peer's figure.
BESIDE_ICEPOOL = {
    "12d10 for successes": (_asking("dice", "pool", 12), _chance_of(5), peers.pool),
    "20 rolls in a list": (_asking("dice", "arrows"), _mean, peers.arrows),
    "a die exploded by a loop": (_asking("dice", "ace"), _chance_of(True), peers.ace),
    "a dogfight with rerolls": (_asking("dice", "dogfight", 4, 3), _mean, peers.dogfight),
    "20 shots in handfuls": (
        _asking("dice", "handfuls", 20, "counted", of="target.fallen"),
        _mean,
        peers.fallen,
    ),
    "20 shots at ten things": (
        _asking("dice", "one-by-one", "marksmen", "modelled", of="count(target.items)"),
        _mean,
        peers.survivors,
    ),
    "a duel with two decks": (_asking("decks", "bout", "fencer", "fencer"), first_wins, peers.bout),
}
BESIDE_PYTHON = {
    "20 units against 18": (
        _asking("armies", "battle", "host-of + 15 foot + 5 armor", "host-of + 18 foot"),
        first_wins,
        peers.battle,
    ),
    "Pig to 100": (_asking("pig", "race", "steady", "steady"), first_wins, peers.race),
}


def exact_figure(ask, pick):
    odds = ask()
    agree(odds.exact, True)
    return pick(odds)


def _afresh(ask, pick):
    """No distribution of dice is kept from the run before."""
    for name, module in [*sys.modules.items()]:
        if name.startswith(("brickrules._analysis.exact", "brickrules._runtime")):
            for value in vars(module).values():
                getattr(value, "cache_clear", int)()
    return exact_figure(ask, pick)


def other_games():
    """Ours is a whole call of `odds` on a loaded ruleset."""
    [cold] = speed.cold_explain()
    for title, (ask, pick, peer) in BESIDE_ICEPOOL.items():
        times, answers = race(functools.partial(_afresh, ask, pick), peer)
        agree(*answers)
        # The target is 50 times icepool, or one cold `explain` if that is more.
        yield Result(f"{title} / icepool", *times, round(max(50, cold.ours / times[1])), 5)
    for title, (ask, pick, peer) in BESIDE_PYTHON.items():
        times, answers = race(functools.partial(_afresh, ask, pick), peer, repeats=2)
        agree(*answers)
        yield Result(f"{title} / memoised Python", *times, 5, 1)
