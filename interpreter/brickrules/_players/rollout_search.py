"""Compares a few options by playing on from each with the same dice, for games of chance.

After each round of playouts the worse half of the options is dropped (sequential halving). The
option that `prefer` picks stays to the end, and is replaced only by one that is clearly better.
"""

from __future__ import annotations

import math
import statistics
from collections.abc import Callable

from brickrules._players.advice import Advice, OptionResult
from brickrules._players.playouts import Outcome, Playouts, Policy

# A rival must lead by this many standard errors.
_CONFIDENCE = 1.0
# A win is worth this many standard deviations of the evaluation.
_WIN = 2.0
# Options that end alike in this many playouts are taken to be the same.
_ENOUGH_ALIKE = 3


def compare_options(
    playouts: Playouts,
    options: list[int],
    policy_for: Callable[[int], Policy],
    turns: int | None,
    spent: Callable[[int], float],
) -> Advice:
    """`options` starts with `prefer`'s pick. `spent` says what share of the effort is used."""
    tried: dict[int, list[Outcome]] = {place: [] for place in options}
    usual, rivals, now = options[0], options[1:], playouts.evaluate()
    stages, stage, count = math.ceil(math.log2(len(options))), 1, 0
    while rivals and (not count or spent(count) < 1):
        number = len(tried[usual])
        for place in (usual, *rivals):
            policy = policy_for(place)
            tried[place].append(playouts.play(number, policy, turns))
            count += 1
        if number + 1 == _ENOUGH_ALIKE and playouts.has_evaluation:
            kept = [usual]
            for rival in rivals:
                if all(tried[rival] != tried[other] for other in kept):
                    kept.append(rival)
            rivals = kept[1:]
        if len(rivals) > 1 and number and spent(count) >= stage / stages:
            leads = _leads(tried, usual)
            rivals = sorted(rivals, key=lambda place: -leads[place][0])[: (len(rivals) + 1) // 2]
            stage += 1
    leads = _leads(tried, usual)
    sure = {place: leads[place][0] - _CONFIDENCE * leads[place][1] for place in (usual, *rivals)}
    best = max(sure, key=sure.__getitem__)
    order = sorted(options, key=lambda place: (place != best, place not in sure, -leads[place][0]))
    return Advice([_finding(place, tried[place], now, playouts) for place in order], turns)


def _leads(tried: dict[int, list[Outcome]], usual: int) -> dict[int, tuple[float, float]]:
    """Each option's mean lead over the usual one on the same dice, and its standard error."""
    everything = [one.evaluation for outcomes in tried.values() for one in outcomes]
    win = _WIN * statistics.pstdev(everything) or 1.0
    leads = {}
    for place, outcomes in tried.items():
        gaps = [
            (ours.evaluation - theirs.evaluation) + win * (ours.result - theirs.result)
            for ours, theirs in zip(outcomes, tried[usual], strict=False)
        ]
        error = statistics.stdev(gaps) / math.sqrt(len(gaps)) if len(gaps) > 1 else abs(gaps[0])
        leads[place] = statistics.fmean(gaps), error
    return leads


def _finding(place: int, outcomes: list[Outcome], now: float, playouts: Playouts) -> OptionResult:
    results = [outcome.result for outcome in outcomes]
    gain = statistics.fmean(outcome.evaluation for outcome in outcomes) - now
    counts = len(outcomes), results.count(1), results.count(-1)
    return OptionResult(place, *counts, gain if playouts.has_evaluation else None)
