"""Odds the slow way: every face of every die, from the very start, with nothing merged."""

from collections import Counter
from fractions import Fraction

from brickrules._analysis.exact.paths import PathEnumerator
from brickrules._analysis.exact.shortcuts import Shortcuts
from brickrules._analysis.exact.solver import Solver
from brickrules._analysis.exact_budget import Budget
from brickrules._analysis.trial import Trial
from brickrules._ruleset.load import declarations_of
from brickrules._ruleset.requests import Request
from brickrules._runtime.decisions import DecisionSource


class TooMany(Exception):
    pass


class _EveryFace(DecisionSource):
    """`script` has the face and sides of each die, and counts through every combination."""

    def __init__(self):
        self.script, self.at, self.ways = [], 0, 1

    def faces(self, pool):
        for _ in range(pool.count):
            if self.at == len(self.script):
                self.script.append([1, pool.sides])
            self.at, self.ways = self.at + 1, self.ways * pool.sides
        return [face for face, _ in self.script[self.at - pool.count : self.at]]

    def advance(self):
        self.at, self.ways = 0, 1
        while self.script and self.script[-1][0] == self.script[-1][1]:
            self.script.pop()
        if self.script:
            self.script[-1][0] += 1
        return bool(self.script)


def trial_of(ruleset, name, arguments, of):
    decls = declarations_of(ruleset)
    return Trial(ruleset, {**decls.actions, **decls.contests}[name], Request(arguments), of)


def plainly(trial, most_runs=5_000, most_rounds=10):
    """The chance of each end, and the mean number of rounds."""
    world, decisions, ends, rounds = trial.world, _EveryFace(), Counter(), Counter()
    world.decisions = decisions
    for _ in range(most_runs):
        with world.running(undo=False):
            names, steps = trial.begin(), 0
            while world.state.clear_memos() or not (end := trial.end(names)):
                round, phase = divmod(steps, trial.phases)
                if round == most_rounds:
                    raise TooMany
                trial.step(phase, names)
                steps += 1
        ends[end] += Fraction(1, decisions.ways)
        rounds[-(-steps // (trial.phases or 1))] += Fraction(1, decisions.ways)
        if not decisions.advance():
            return dict(ends), sum(round * chance for round, chance in rounds.items())
    raise TooMany


def solved(trial, **switches):
    tally = Solver(trial, Budget(), Shortcuts(**switches)).solve(rounds=True)
    assert tally.is_exact
    return tally.ends, tally.mean_rounds or 0


def with_merged_loops(trial):
    """The chance of each end, as a menu's forecast would find it with its loops merged."""
    paths = PathEnumerator(trial.world, Budget())
    paths.merges_loops, paths.decisions.lazy_totals = True, False

    def run():
        names, steps = trial.begin(), 0
        while not (end := trial.end(names)):
            trial.step(steps % trial.phases, names)
            steps += 1
        return end

    trial.world.decisions = paths.decisions
    with trial.world.running(undo=False):
        ways = paths.ends(run)
    return {end: Fraction(count, sum(ways.values())) for end, count in ways.items()}
