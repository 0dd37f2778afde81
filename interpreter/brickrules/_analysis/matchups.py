"""Works out one contest for many pairs of recipes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import Any

from brickdsl.declarations import Contest, Declarations
from brickdsl.diagnostics import Diagnostic, RulesError, listing, refusal
from brickrules._analysis.exact_budget import Budget
from brickrules._analysis.lost_workers import summarize
from brickrules._analysis.odds import solve_or_sample
from brickrules._analysis.sampling import sample
from brickrules._analysis.tally import Tally
from brickrules._analysis.trial import NoDice, Trial, winning_outcomes
from brickrules._analysis.workers import Progress, Workers, run_tasks
from brickrules._ruleset.load import Ruleset, declarations_of, new_world
from brickrules._ruleset.requests import Request, find_id, read_settings

# There are hundreds of matchups, so each gets less work than `odds` would give it.
_STATES, _PATHS, _STEPS, _SAMPLES = 5_000, 200_000, 10_000_000, 2_500
# If more than this many are estimates, each gets fewer runs.
_MANY_ESTIMATES, _FEWER_SAMPLES = 10, 600
_MORE_THINGS = 12
_PAIRS_IN_A_TASK = 6


@dataclass(frozen=True)
class Matchup:
    """`first` goes first. `draws` includes every result that is no win, even never ending."""

    first: str
    second: str
    wins: Fraction
    losses: Fraction
    draws: Fraction
    exact: bool
    margin: float
    # Why it is an estimate, if it is one.
    _reason: str | None = field(default=None, repr=False)
    # False if it is exact, or if the solver only left out its rarest paths.
    _is_sampled: bool = field(default=False, repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            name.lstrip("_"): str(value) if isinstance(value, Fraction) else value
            for name, value in vars(self).items()
            if name != "_is_sampled"
        }


def find_contest(decls: Declarations, name: str | None = None) -> Contest:
    """The one that was named, or the game's own, or the only one. It must be between two."""
    if name is None and not decls.contests:
        mend = "add a contest between two things, with the outcomes first and second"
        raise refusal(
            f"{decls.title} has no contest to compare things by", mend=mend, code="no-contest"
        )
    if name is None and decls.game.contest is None and len(decls.contests) > 1:
        mend = f"pick {listing(decls.contests, 'or')} with --contest, or with contest: under game"
        raise refusal(f"{decls.title} has several contests", mend=mend, code="ambiguous-contest")
    name = name or decls.game.contest or next(iter(decls.contests))
    contest = decls.contests[find_id(name, decls.contests, "contest", decls)]
    sides, others = contest.roles[:2], contest.roles[2:]
    if [role.type.base for role in sides] != ["thing"] * 2 or not all(r.optional for r in others):
        mend = "its first two roles must be things, and any others must have defaults"
        raise refusal(
            f"{contest.id} is not a contest between two",
            contest.span,
            mend,
            code="unsuitable-contest",
        )
    if len(winning_outcomes(contest)) < 2:
        mend = "give it the outcomes first and second"
        raise refusal(
            f"{contest.id} needs an outcome for each side to win by",
            contest.span,
            mend,
            code="unsuitable-contest",
        )
    return contest


def solve_matchups(
    ruleset: Ruleset,
    contest: Contest,
    pairs: Sequence[tuple[str, str]],
    settings: Mapping[str, object] = {},
    seed: int = 1,
    workers: Workers = None,
    progress: Progress | None = None,
) -> list[Matchup]:
    """In the order of the pairs. There are fewer than those if Ctrl-C cut it short."""
    done: list[Matchup] = []
    samples = _FEWER_SAMPLES if len(pairs) > _MANY_ESTIMATES else _SAMPLES
    # The places of the estimates that will be made again from more runs, unless many more turn up.
    rough: list[int] = []
    runner = partial(MatchupRunner, ruleset, contest.id, dict(settings), seed)

    def report() -> None:
        if progress:
            progress(len(done) - len(rough), len(pairs))

    def collect(matchups: list[Matchup]) -> None:
        done.extend(matchups)
        if samples < _SAMPLES:
            sampled = [place for place, one in enumerate(done) if one._is_sampled]
            rough[:] = sampled if len(sampled) <= _MANY_ESTIMATES else []
        report()

    def improve(matchup: Matchup) -> None:
        done[rough.pop(0)] = matchup
        report()

    def solve() -> None:
        size = _PAIRS_IN_A_TASK
        tasks = (pairs[at : at + size] for at in range(0, len(pairs), size))
        if run_tasks(partial(_solve_task, runner, samples), tasks, collect, workers) and rough:
            again = [done[place] for place in rough]
            run_tasks(partial(_sample_task, runner), again, improve, workers)

    return summarize(solve, lambda _: done)


def _solve_task(
    new_runner: Callable[[], MatchupRunner], samples: int, pairs: Sequence[tuple[str, str]]
) -> list[Matchup]:
    runner = new_runner()
    return [runner.matchup(*pair, samples) for pair in pairs]


def _sample_task(new_runner: Callable[[], MatchupRunner], rough: Matchup) -> Matchup:
    return new_runner().sampled_in_full(rough)


class MatchupRunner:
    """Works out many matchups in one world, so that each rule is linked only once."""

    def __init__(
        self, ruleset: Ruleset, contest: str, settings: Mapping[str, object] = {}, seed: int = 1
    ) -> None:
        decls = declarations_of(ruleset)
        self._ruleset, self._contest, self._seed = ruleset, decls.contests[contest], seed
        self._world = new_world(ruleset, NoDice(), read_settings(decls, settings))
        self._empty = self._world.state.snapshot()

    def matchup(self, first: str, second: str, samples: int = _SAMPLES) -> Matchup:
        """Exact if the budget allows, and otherwise an estimate from `samples` runs."""
        budget = Budget(_STATES, _PATHS, _STEPS, _MORE_THINGS)
        solve = partial(
            solve_or_sample, budget=budget, samples=samples, seed=self._seed, rounds=False
        )
        return self._work_out(first, second, solve)

    def sampled_in_full(self, rough: Matchup) -> Matchup:
        """An estimate again, from the usual number of runs, with no second try at exact odds."""
        estimate = partial(sample, samples=_SAMPLES, seed=self._seed)
        return replace(self._work_out(rough.first, rough.second, estimate), _reason=rough._reason)

    def _work_out(self, first: str, second: str, solve: Callable[[Trial], Tally]) -> Matchup:
        world, contest = self._world, self._contest
        world.state.restore(self._empty)
        world.decisions = NoDice()
        try:
            request = Request((first, second), always_new=True)
            trial = Trial(self._ruleset, contest, request, forecasts=False, world=world)
            tally = solve(trial)
        except RulesError as error:
            where = f"this was in {contest.id} of {first} against {second}"
            raise RulesError(
                [*error.diagnostics, Diagnostic(where, severity="note", code="in-matchup")]
            ) from None
        wins, losses = map(tally.outcome, winning_outcomes(contest))
        draws = 1 - wins - losses
        accuracy = tally.is_exact, tally.margin, tally.why_estimated, bool(tally.samples)
        return Matchup(first, second, wins, losses, draws, *accuracy)
