"""Works out a trial's exact chances: explores its states, and solves their Markov chain."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from brickdsl import limits
from brickdsl.source.gc_pause import gc_paused
from brickrules._analysis.exact.explorer import START, Explorer
from brickrules._analysis.exact.markov_chain import (
    NEVER,
    TOO_MANY_FIGURES,
    Chain,
    after_each_step,
    solve,
)
from brickrules._analysis.exact.replay_explorer import ReplayExplorer, TooManyPaths
from brickrules._analysis.exact.shortcuts import ALL_SHORTCUTS, Shortcuts
from brickrules._analysis.exact.state_keys import StateKeys
from brickrules._analysis.exact.step_explorer import LEFT_OUT, StepExplorer
from brickrules._analysis.exact.stepwise import precision as p
from brickrules._analysis.exact.stepwise.flat_states import ReadForgottenState
from brickrules._analysis.exact.stepwise.question_code import QuestionCode, question_code
from brickrules._analysis.exact.stepwise.step_solver import FinerFaces, StepSolver
from brickrules._analysis.exact.symmetry import Symmetry
from brickrules._analysis.exact.tie_tracker import RestartSolver, TieTracker
from brickrules._analysis.exact_budget import Budget, BudgetExceeded
from brickrules._analysis.tally import MOST_ROUNDS_LISTED, ROUNDS_TAIL, Tally
from brickrules._analysis.trial import Trial

_WITHOUT_END = "rolls that can lead to more rolls without end"
_MOST_EDGES_FOR_ROUNDS = 3_000_000
# With dice that explode without end: a remainder above the first is worth more work, and one above
# the second is worse than an estimate.
_SMALL_REMAINDER, _LARGEST_REMAINDER = Fraction(1, 1_000_000), Fraction(1, 1_000)


class Solver:
    def __init__(self, trial: Trial, budget: Budget, shortcuts: Shortcuts = ALL_SHORTCUTS) -> None:
        self._trial, self._world, self._budget = trial, trial.world, budget
        self._shortcuts, self._ties = shortcuts, TieTracker()
        self._progress: Callable[[int, int], None] | None = None
        self._wants_rounds = False

    # Nothing that the solver makes is garbage until it is done, so collecting only wastes time.
    @gc_paused()
    def solve(self, rounds: bool, progress: Callable[[int, int], None] | None = None) -> Tally:
        """Raises `BudgetExceeded`."""
        self._wants_rounds, self._progress = rounds, progress
        with suppress(TooManyPaths):
            return self._by_replay()
        with suppress(p.TooCoarse, p.EndlessLoop):
            return self._step_by_step(p.COARSE)
        try:
            tally = self._step_by_step(p.UNCAPPED)
        except p.EndlessLoop:
            tally = self._step_by_step(p.FINE)
        if tally.remainder > _SMALL_REMAINDER:
            with suppress(BudgetExceeded):
                tally = self._step_by_step(p.FINEST)
        if tally.remainder > _LARGEST_REMAINDER:
            raise BudgetExceeded(_WITHOUT_END)
        return tally

    @cached_property
    def _code(self) -> QuestionCode:
        trial = self._trial
        asked = None if trial.phases else trial.asked.id
        return question_code(self._world, trial.code, asked, self._shortcuts)

    def _keys(self, symmetry: Symmetry | None = None) -> StateKeys:
        self._ties.abridged.clear()
        return StateKeys(self._world, self._trial.effects, self._ties, symmetry)

    def _by_replay(self) -> Tally:
        while True:
            explorer = ReplayExplorer(
                *(self._trial, self._budget, self._keys(), self._shortcuts),
                has_symmetry=lambda: bool(self._code.symmetric_kinds),
            )
            with suppress(RestartSolver):
                return self._tally(explorer, watches_ties=bool(self._trial.phases))

    def _step_by_step(self, precision: p.Precision) -> Tally:
        """Starts again whenever a shortcut turns out to have left out something that is read."""
        code, ties, steps = self._code, self._ties, None
        if not ties.symmetry and code.symmetric_kinds:
            # Ties that mattered to a replay may be between twins, which now stand for each other.
            ties.by_age.clear()
            ties.symmetry = Symmetry(
                self._world.checked, code.symmetric_kinds, code.are_names_read, ties.by_age
            )
        while True:
            steps = steps or StepSolver(
                self._world, self._budget, code, ties.symmetry, self._shortcuts, precision
            )
            ties.are_interchangeable = steps.are_interchangeable
            explorer = StepExplorer(self._trial, self._budget, self._keys(ties.symmetry), steps)
            try:
                return self._tally(explorer, bool(self._trial.phases or ties.symmetry))
            except FinerFaces:
                continue
            except ReadForgottenState:
                self._shortcuts = replace(self._shortcuts, forget_destroyed=False)
            except RestartSolver:
                pass
            steps = None

    def _tally(self, explorer: Explorer, watches_ties: bool) -> Tally:
        with self._world.running(undo=False), self._ties.watching(watches_ties):
            explorer.explore(self._progress)
        chain = explorer.chain
        solution = solve(chain, START, self._progress, may_round=True)
        ends = solution.ends
        tally = Tally({end: ends[node] for end, node in explorer.ends.items() if node in ends})
        tally.left_out = ends.get(LEFT_OUT, Fraction()) + 1 - sum(ends.values())
        if tally.remainder:
            tally.reason = TOO_MANY_FIGURES if solution.is_rounded else _WITHOUT_END
        if self._wants_rounds and self._trial.phases:
            tally.rounds = self._rounds(chain, 1 - tally.never_ending())
            if NEVER not in ends:
                tally.mean_rounds = solution.visits(chain, explorer.round_starts)
        return tally

    def _rounds(self, chain: Chain, ending: Fraction) -> dict[int, Fraction]:
        """The chance of ending in each round. The setup is round 0."""
        phases, found = self._trial.phases, dict[int, Fraction]()
        edges = sum(map(len, chain.values()))
        for step, (ended, _) in enumerate(after_each_step(chain, START)):
            round = -(-step // phases)
            if ended:
                found[round] = found.get(round, 0) + ended
                ending -= ended
            is_enough = ending < ROUNDS_TAIL or round >= MOST_ROUNDS_LISTED
            is_enough |= ending.denominator.bit_length() > limits.ODDS_BITS
            if not step % phases and (is_enough or step * edges > _MOST_EDGES_FOR_ROUNDS):
                break
        return found
