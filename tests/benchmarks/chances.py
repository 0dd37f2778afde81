"""Exact odds beside icepool, and sampled duels beside a model written by hand."""

import math

import peers
from measuring import Result, agree, race

import brickrules
from brickrules._analysis.matchups import MatchupRunner
from brickrules._analysis.sampling import sample
from brickrules._analysis.trial import Trial
from brickrules._ruleset.load import declarations_of
from brickrules._ruleset.requests import Request

DUEL = "dwarf + axe + beard", "orc + sword + shield"
BOT_FIGHT = (
    "bot + 3 laser + 4 wheel + 2 tile + 6 brick",
    "bot + 2 laser + 5 wheel + 4 tile + 4 brick",
)


def exact_duel():
    model = (0, 0), peers.duel_round, peers.duel_outcome
    return _exact("duel", "bnb", "duel", DUEL, model, repeats=25, slow_repeats=25)


def exact_bot_fight():
    model = peers.BOTS, peers.bot_round, peers.bot_outcome
    return _exact("bot fight", "p3b4", "bot-fight", BOT_FIGHT, model, repeats=4, slow_repeats=1)


def _exact(title, game, contest, recipes, model, repeats, slow_repeats):
    """Ours is one matchup of `balance`: from the recipes' text, with the rules already bound."""
    ring = MatchupRunner(brickrules.load(game), contest)

    def ours():
        found = ring.matchup(*recipes)
        agree(found.exact, True)
        return [found.wins, found.losses, found.draws]

    times, answers = race(ours, lambda: peers.by_memoised_recursion(*model), repeats=repeats)
    agree(*answers)
    yield Result(f"exact {title} / icepool, memoised by hand", *times, 2.5, 1)
    times, answers = race(ours, lambda: peers.by_repeated_map(*model), repeats=slow_repeats)
    agree(*answers)
    yield Result(f"exact {title} / icepool's repeated map", *times, 1, 0.1)


def sample_duels(rules, duels):
    """Every duel is run by the interpreter. Gives the first figure's wins."""
    trial = Trial(rules, declarations_of(rules).contests["duel"], Request(DUEL), forecasts=False)
    return int(sample(trial, duels, seed=1).outcome("first") * duels)


def sampled_duels(duels=2_000):
    rules = brickrules.load("bnb")
    times, wins = race(
        lambda: sample_duels(rules, duels), lambda: peers.sampled_wins(duels, 1), repeats=9
    )
    chance = MatchupRunner(rules, "duel").matchup(*DUEL).wins
    for won in wins:
        agree(abs(won - duels * chance) < 4 * math.sqrt(duels * chance * (1 - chance)), True)
    yield Result("a sampled duel / objects written by hand", *[t / duels for t in times], 8, 3)
