"""Estimates chances by running a trial many times."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable
from fractions import Fraction

from brickrules._analysis.exact.budget import STEPS_IN_A_PATH
from brickrules._analysis.tally import MOST_ROUNDS_LISTED, ROUNDS_TAIL, Tally
from brickrules._analysis.trial import End, Trial
from brickrules._runtime.door import SeededDoor

# A run that lasts longer is counted as never ending.
MOST_ROUNDS = 1_000
# Once runs have been this long on average for the number asked for, fewer must do.
_ROUNDS_FOR_A_SAMPLE = 25
_FEWEST_SAMPLES = 20
_RUNS_BETWEEN_REPORTS = 100


def sample(
    trial: Trial, samples: int, seed: int, progress: Callable[[int, int], None] | None = None
) -> Tally:
    trial.world.door = SeededDoor(seed)
    ends, lengths = Counter[End](), Counter[int]()
    runs = spent = 0
    with trial.world.running(undo=False):
        while runs < samples:
            end, rounds, steps = run_once(trial)
            runs, spent = runs + 1, spent + rounds + steps // STEPS_IN_A_PATH
            if end:
                ends[end] += 1
                lengths[rounds] += 1
            if runs >= _FEWEST_SAMPLES and spent > samples * _ROUNDS_FOR_A_SAMPLE:
                break
            if progress and not runs % _RUNS_BETWEEN_REPORTS:
                progress(max(runs, spent // _ROUNDS_FOR_A_SAMPLE), samples)
    tally = Tally({end: Fraction(count, runs) for end, count in ends.items()}, samples=runs)
    if trial.phases:
        left = ends.total()
        in_all = sum(length * count for length, count in lengths.items())
        tally.mean_rounds = Fraction(in_all, runs) if left == runs else None
        for length in sorted(lengths):
            if left >= runs * ROUNDS_TAIL and length <= MOST_ROUNDS_LISTED:
                tally.rounds[length] = Fraction(lengths[length], runs)
            left -= lengths[length]
    return tally


def run_once(trial: Trial) -> tuple[End | None, int, int]:
    """How it ended, if it did, in which round, and after about how many steps."""
    refuel, phases = trial.world.refuel, range(trial.phases)
    refuel()
    names = trial.begin()
    if end := trial.end(names):
        return end, 0, refuel()
    steps = 0
    for round in range(1, MOST_ROUNDS + 1):
        for phase in phases:
            steps += refuel()
            trial.step(phase, names)
            if end := trial.end(names):
                return end, round, steps + refuel()
    return None, MOST_ROUNDS, steps


def margin(samples: int) -> float:
    """How far out any one share may be, 19 times in 20. It is widest for a share of a half."""
    return round(0.98 / math.sqrt(samples), 4) if samples else 0.0
