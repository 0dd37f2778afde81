"""Works out one contest for many pairs of recipes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any

from brickdsl.declarations import Contest, Declarations
from brickdsl.diagnostics import Diagnostic, RulesError, listing, refusal
from brickrules._analysis.exact_budget import Budget
from brickrules._analysis.lost_workers import summarize
from brickrules._analysis.odds import solve_or_sample
from brickrules._analysis.trial import NoDice, Trial, winning_outcomes
from brickrules._analysis.workers import Progress, Workers, run_tasks
from brickrules._ruleset.load import Ruleset, declarations_of, new_world
from brickrules._ruleset.requests import Request, find_id, read_settings

# There are hundreds of matchups, so each gets less work than `odds` would give it.
_STATES, _PATHS, _STEPS, _SAMPLES = 5_000, 200_000, 10_000_000, 2_500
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

    def to_json(self) -> dict[str, Any]:
        return {
            name.lstrip("_"): str(value) if isinstance(value, Fraction) else value
            for name, value in vars(self).items()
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

    def collect(matchups: list[Matchup]) -> None:
        done.extend(matchups)
        if progress:
            progress(len(done), len(pairs))

    tasks = (pairs[at : at + _PAIRS_IN_A_TASK] for at in range(0, len(pairs), _PAIRS_IN_A_TASK))
    work = partial(_solve_task, ruleset, contest.id, dict(settings), seed)
    return summarize(partial(run_tasks, work, tasks, collect, workers), lambda _: done)


def _solve_task(
    ruleset: Ruleset,
    contest: str,
    settings: dict[str, object],
    seed: int,
    pairs: Sequence[tuple[str, str]],
) -> list[Matchup]:
    runner = MatchupRunner(ruleset, contest, settings, seed)
    return [runner.matchup(*pair) for pair in pairs]


class MatchupRunner:
    """Works out many matchups in one world, so that each rule is linked only once."""

    def __init__(
        self, ruleset: Ruleset, contest: str, settings: Mapping[str, object] = {}, seed: int = 1
    ) -> None:
        decls = declarations_of(ruleset)
        self._ruleset, self._contest, self._seed = ruleset, decls.contests[contest], seed
        self._world = new_world(ruleset, NoDice(), read_settings(decls, settings))
        self._empty = self._world.state.snapshot()

    def matchup(self, first: str, second: str) -> Matchup:
        world, contest = self._world, self._contest
        world.state.restore(self._empty)
        world.decisions = NoDice()
        try:
            request = Request((first, second), always_new=True)
            trial = Trial(self._ruleset, contest, request, forecasts=False, world=world)
            budget = Budget(_STATES, _PATHS, _STEPS, _MORE_THINGS)
            tally = solve_or_sample(trial, budget, _SAMPLES, self._seed, rounds=False)
        except RulesError as error:
            where = f"this was in {contest.id} of {first} against {second}"
            raise RulesError(
                [*error.diagnostics, Diagnostic(where, severity="note", code="in-matchup")]
            ) from None
        wins, losses = map(tally.outcome, winning_outcomes(contest))
        draws = 1 - wins - losses
        accuracy = tally.is_exact, tally.margin, tally.why_estimated
        return Matchup(first, second, wins, losses, draws, *accuracy)
