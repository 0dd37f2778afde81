"""Estimates chances by running a trial many times."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from fractions import Fraction

from brickdsl import limits
from brickdsl.diagnostics import refusal
from brickrules._analysis.tally import MOST_ROUNDS_LISTED, ROUNDS_TAIL, Tally
from brickrules._analysis.trial import End, Trial
from brickrules._runtime.decisions import SeededDecisions

SAMPLES = 10_000
# A run that lasts longer is counted as never ending.
MOST_ROUNDS = 1_000
# Sampling stops early once it has run this many rounds for each sample that was asked for.
_ROUNDS_FOR_A_SAMPLE = 25
# Every so many steps count as one more round.
_STEPS_IN_A_ROUND = 1_000
_FEWEST_SAMPLES = 20
_RUNS_BETWEEN_REPORTS = 100


def sample(
    trial: Trial, samples: int, seed: int, progress: Callable[[int, int], None] | None = None
) -> Tally:
    trial.world.decisions = SeededDecisions(seed)
    ends, lengths = Counter[End](), Counter[int]()
    runs = spent = 0
    steps_left = most_steps = limits.ODDS_STEPS * max(samples, SAMPLES) // SAMPLES
    with trial.world.running(undo=False):
        while runs < samples:
            # The run that uses up the steps may finish, since dropping it would favor short runs.
            is_enough = runs >= _FEWEST_SAMPLES
            if steps_left < 0 and is_enough:
                break
            allowed = most_steps if is_enough else steps_left
            end, rounds, steps = _run_once(trial, allowed)
            if steps > allowed:
                raise refusal(
                    f"the odds of {trial.asked.id} are past the limit of {most_steps:,} steps",
                    trial.asked.span,
                    "make sure that it comes to an end, or give it less to do each time",
                    code="past-limit",
                )
            steps_left -= steps
            runs, spent = runs + 1, spent + rounds + steps // _STEPS_IN_A_ROUND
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


def _run_once(trial: Trial, most_steps: int) -> tuple[End | None, int, int]:
    """Returns the end (None if it never ended), the last round, and about how many steps ran."""
    refuel, phases = trial.world.budget.refuel, range(trial.phases)
    refuel()
    names = trial.begin()
    if end := trial.end(names):
        return end, 0, refuel()
    steps = 0
    for round in range(1, MOST_ROUNDS + 1):
        if steps > most_steps:
            break
        for phase in phases:
            steps += refuel()
            trial.step(phase, names)
            if end := trial.end(names):
                return end, round, steps + refuel()
    return None, MOST_ROUNDS, steps
