"""Times rivals in turn, and prints one row."""

import gc
import time
from typing import NamedTuple


def race(*rivals, repeats=5, clock=time.process_time):
    """The best time and the last answer of each. They take turns, so noise falls on all alike."""
    times, answers = [[] for _ in rivals], [None] * len(rivals)
    for _ in range(repeats):
        for place, rival in enumerate(rivals):
            gc.collect()
            start = clock()
            answers[place] = rival()
            times[place].append(clock() - start)
    return [min(taken) for taken in times], answers


def agree(ours, theirs):
    if ours != theirs:
        raise SystemExit(f"The answers differ: {ours} and {theirs}")


class Result(NamedTuple):
    """The ratio is ours over theirs, so lower is better, and `reach` and `aim` are its bounds."""

    work: str
    ours: float
    theirs: float
    reach: float | None = None
    aim: float | None = None
    unit: str = "s"

    def __str__(self):
        ratio = self.ours / self.theirs
        if self.reach is None:
            verdict = ""
        elif ratio > self.reach:
            verdict = "MISSED"
        else:
            verdict = "aim met" if self.aim and ratio <= self.aim else "reached"
        ours, theirs = (_amount(amount, self.unit) for amount in (self.ours, self.theirs))
        reach, aim = ("" if bound is None else f"{bound:g}" for bound in (self.reach, self.aim))
        return f"{self.work:44}{ours:>10}{theirs:>10}{ratio:>8.3g}{reach:>7}{aim:>6}  {verdict}"


def _amount(amount, unit):
    for scale, prefix in ((1e6, "M"), (1e3, "k"), (1, ""), (1e-3, "m"), (1e-6, "u"), (1e-9, "n")):
        if amount >= scale:
            return f"{amount / scale:.3g} {prefix}{unit}"
    return f"0 {unit}"
