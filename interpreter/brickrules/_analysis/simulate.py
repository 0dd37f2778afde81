"""The `simulate` command: the computer plays many games, and the results are totalled."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from brickdsl.diagnostics import Diagnostic, RulesError, refusal
from brickrules._analysis.lost_workers import summarize
from brickrules._analysis.sweeps import Sweep, read_sweep
from brickrules._analysis.workers import Progress, Workers, run_tasks
from brickrules._players.computer import Batch, BatchRunner
from brickrules._players.thinking import check_effort
from brickrules._ruleset.load import Target
from brickrules._ruleset.requests import several
from brickrules._runtime.decisions import SeededDecisions, new_seed
from brickrules._session.game_loop import GameLoop
from brickrules._session.game_setup import GameSetup, find_setup
from brickrules._shell_quoting import shell_quoted
from brickrules._world.world import World

_GAMES_IN_A_TASK = 10
# The normal distribution's cut for 95% confidence.
_Z = 1.959964


@dataclass
class BatchTotals:
    """Totals over any number of games. `examples` has the first game with each ending."""

    wins: Counter[str] = field(default_factory=Counter)
    outcomes: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    moves: Counter[str] = field(default_factory=Counter)
    examples: dict[tuple[str, str | None], int] = field(default_factory=dict)
    first_of_length: dict[int, int] = field(default_factory=dict)
    in_play: set[str] = field(default_factory=set)
    applied: set[str] = field(default_factory=set)
    # By winner and reason.
    reasons: Counter[tuple[str | None, str]] = field(default_factory=Counter)

    def __add__(self, later: BatchTotals) -> BatchTotals:
        return BatchTotals(
            self.wins + later.wins,
            self.outcomes + later.outcomes,
            self.lengths + later.lengths,
            self.moves + later.moves,
            later.examples | self.examples,
            later.first_of_length | self.first_of_length,
            self.in_play | later.in_play,
            self.applied | later.applied,
            self.reasons + later.reasons,
        )


@dataclass(frozen=True)
class Simulation:
    """`games` is how many were played, which is fewer than were asked for if `interrupted`."""

    games: int
    wins: Mapping[str, int]
    draws: int
    capped: int
    seed: int
    interrupted: bool
    # The ids of the rules that were in play, but never applied in any game.
    never_applied: tuple[str, ...]
    _batch: Batch = field(repr=False, compare=False)
    _totals: BatchTotals = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        setup, totals = self._batch.setup, self._totals
        rates = {side: interval(won, self.games) for side, won in self.wins.items()}
        return {
            "ruleset": setup.ruleset.name,
            "scenario": setup.scenario_id or None,
            **setup.overrides.to_json(),
            "seed": self.seed,
            "random": list(self._batch.at_random),
            "think": list(self._batch.thinking),
            "effort": self._batch.effort,
            "games": self.games,
            "wins": dict(self.wins),
            "draws": self.draws,
            "capped": self.capped,
            "interrupted": self.interrupted,
            "intervals": {side: [round(end, 4) for end in ends] for side, ends in rates.items()},
            "rounds": lengths_json(totals.lengths),
            "reasons": reasons_json(self),
            "moves": moves_made(self),
            "never_applied": list(self.never_applied),
        }


def simulate(
    ruleset: Target,
    scenario: str | None = None,
    *,
    games: int = 200,
    seed: int | None = None,
    settings: Mapping[str, object] = {},
    armies: Mapping[str, str | Sequence[str]] = {},
    random: str | Sequence[str] = (),
    think: str | Sequence[str] = (),
    effort: int | None = None,
    invariants: bool = False,
    workers: Workers = None,
    progress: Progress | None = None,
) -> Simulation:
    """Has the computer play whole games. One seed gives one result, whatever the `workers`.

    The sides named in `random` choose at random, and those in `think` look ahead, with `effort`
    playouts for each decision. `invariants` checks the game's invariants at
    every choice. Ctrl-C gives the games that were finished. `armies` has each side's recipes.
    With no scenario, they meet on an open field.
    """
    setup = find_setup(ruleset, scenario, settings, armies)
    batch = plan(setup, seed, several(random), invariants, several(think), effort)
    return run_batch(batch, games, workers, progress)


def plan(
    setup: GameSetup,
    seed: int | None,
    at_random: Sequence[str],
    strict: bool,
    think: Sequence[str] = (),
    effort: int | None = None,
) -> Batch:
    seed = new_seed() if seed is None else seed
    blind, thinking = setup.find_sides(at_random), setup.find_sides(think)
    if both := [side for side in thinking if side in blind]:
        message = f"{both[0]} cannot both think and choose at random"
        raise refusal(message, mend="name it for only one of the two", code="bad-option")
    if effort is not None and not thinking:
        mend = "name a side with --think"
        raise refusal("an effort is given, but no side thinks", mend=mend, code="bad-option")
    check_effort(effort)
    return Batch(setup, seed, blind, strict, thinking, effort)


def sweep(
    batch: Batch, typed: str, games: int, workers: Workers, progress: Progress | None = None
) -> Sweep[Simulation]:
    """Every value is played with the same seed."""
    setup = batch.setup
    setting, values, runs = read_sweep(setup.decls, typed, setup.settings)
    batches = [replace(batch, setup=replace(setup, settings=settings)) for settings in runs]
    play = partial(run_batches, batches, games, workers, progress)
    return summarize(play, lambda simulations: Sweep(setting, values, simulations))


def run_batch(batch: Batch, games: int, workers: Workers, progress: Progress | None) -> Simulation:
    play = partial(run_batches, [batch], games, workers, progress)
    return summarize(play, _only)


def _only(simulations: list[Simulation]) -> Simulation:
    return simulations[0]


def run_batches(
    batches: Sequence[Batch], games: int, workers: Workers, progress: Progress | None = None
) -> list[Simulation]:
    """After Ctrl-C, the batch that was cut short is the last."""
    if games < 1:
        raise refusal(
            f"there must be at least 1 game, not {games}", mend="give 1 or more", code="bad-count"
        )
    for batch in batches:
        # Report an illegal army up front, and not as an error in game 1.
        GameLoop(batch.setup, SeededDecisions(f"{batch.seed}/1")).deploy()
    all_totals = [BatchTotals()]

    def collect(result: BatchTotals | tuple[int, tuple[Diagnostic, ...]]) -> None:
        if all_totals[-1].outcomes.total() == games:
            all_totals.append(BatchTotals())
        if not isinstance(result, BatchTotals):
            raise _game_error(batches[len(all_totals) - 1], *result)
        all_totals[-1] += result
        if progress:
            done = (len(all_totals) - 1) * games + all_totals[-1].outcomes.total()
            progress(done, len(batches) * games)

    def results(is_whole: bool | None) -> list[Simulation]:
        return [
            _simulation(batch, totals, not is_whole and totals is all_totals[-1])
            for batch, totals in zip(batches, all_totals, strict=False)
        ]

    return summarize(
        partial(run_tasks, _play_some, _tasks(batches, games), collect, workers), results
    )


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate, which stays sound near none and all."""
    if not games:
        return 0.0, 1.0
    middle = wins + _Z**2 / 2
    half_width = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    whole = games + _Z**2
    return max(0.0, (middle - half_width) / whole), min(1.0, (middle + half_width) / whole)


def moves_made(simulation: Simulation) -> dict[str, int]:
    """How often each action that a menu can offer was done from one, the commonest first."""
    made, actions = simulation._totals.moves, simulation._batch.setup.decls.actions.values()
    offered = sorted((a.id for a in actions if a.offered), key=lambda name: -made[name])
    return {name: made[name] for name in offered}


def reasons_json(simulation: Simulation) -> list[dict[str, Any]]:
    """Why the games ended, the commonest first."""
    counts = sorted(simulation._totals.reasons.items(), key=lambda pair: (-pair[1], str(pair[0])))
    return [{"winner": winner, "reason": why, "games": games} for (winner, why), games in counts]


def lengths_json(lengths: Counter[int]) -> dict[str, Any]:
    games, ordered = lengths.total(), sorted(lengths)
    if not games:
        return {"mean": None, "median": None, "min": None, "max": None, "games": {}}
    passed, median = 0, 0
    for median in ordered:
        if (passed := passed + lengths[median]) * 2 >= games:
            break
    return {
        "mean": round(sum(length * n for length, n in lengths.items()) / games, 2),
        "median": median,
        "min": ordered[0],
        "max": ordered[-1],
        "games": {str(length): lengths[length] for length in ordered},
    }


def _tasks(batches: Sequence[Batch], games: int) -> Iterator[tuple[Batch, range]]:
    for batch in batches:
        size = 1 if batch.thinking else _GAMES_IN_A_TASK
        for first in range(1, games + 1, size):
            yield batch, range(first, min(first + size, games + 1))


def _play_some(task: tuple[Batch, range]) -> BatchTotals | tuple[int, tuple[Diagnostic, ...]]:
    """Returns the games' totals, or else the number and errors of the first game that failed."""
    batch, numbers = task
    runner, totals = BatchRunner(batch), BatchTotals()
    for number in numbers:
        try:
            outcome, winner, rounds, reason = runner.play(number)
        except RulesError as error:
            return number, error.diagnostics
        totals.wins.update([] if winner is None else [winner])
        totals.outcomes[outcome] += 1
        totals.reasons.update([(winner, reason)] if reason else [])
        totals.lengths[rounds] += 1
        totals.examples.setdefault((outcome, winner), number)
        totals.first_of_length.setdefault(rounds, number)
    world = runner.game.world
    totals.moves, totals.applied = world.effects.made, world.applied()
    totals.in_play = _in_play(world)
    return totals


def _in_play(world: World) -> set[str]:
    """The rules that could apply: those with no owner or on a thing in play, but no army limits."""
    decls = world.decls
    rules = {rule.id for rule in decls.rules.values() if rule.owner is None}
    rules.update(
        rule for prototype in world.state.prototypes.values() for rule in prototype.traits.rules
    )
    army_checks = {kind.check.id for kind in decls.kinds.values() if kind.check}
    return {
        rule
        for rule in rules
        if not decls.rules[rule].generated
        for hook in world.checked.hooks.get(rule, ())
        if hook.form != "forbid" or hook.target not in army_checks
    }


def _simulation(batch: Batch, totals: BatchTotals, interrupted: bool) -> Simulation:
    wins = dict.fromkeys(batch.setup.scenario.sides, 0) | dict(sorted(totals.wins.items()))
    outcomes, unused = totals.outcomes, tuple(sorted(totals.in_play - totals.applied))
    counts = outcomes.total(), wins, outcomes["draw"], outcomes["capped"]
    return Simulation(*counts, batch.seed, interrupted, unused, batch, totals)


def _game_error(batch: Batch, number: int, diagnostics: Sequence[Diagnostic]) -> RulesError:
    note = Diagnostic(
        f"this happened in game {number}",
        mend=f"to watch it: {command_to_replay(batch, number)}",
        severity="note",
        code="in-game",
    )
    return RulesError([*diagnostics, note])


def command_to_replay(batch: Batch, number: int | str) -> str:
    options = ["brickrules simulate", shell_quoted(batch.setup.target), batch.setup.scenario_id]
    options += [
        f"--set {shell_quoted(f'{name}={value}')}" for name, value in batch.setup.settings.items()
    ]
    options += [
        f"--army {shell_quoted(f'{side}={army}')}" for side, army in batch.setup.armies.items()
    ]
    options += [f"--random {shell_quoted(side)}" for side in batch.at_random]
    options += [f"--think {shell_quoted(side)}" for side in batch.thinking]
    options += [f"--effort {batch.effort}"] * bool(batch.effort)
    options += ["--invariants"] * batch.strict
    return " ".join([*filter(None, options), f"--seed {batch.seed} --replay {number}"])
