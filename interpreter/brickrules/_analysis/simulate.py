"""Many games played by the computer: who wins, how soon, and which rules never came up."""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from brickdsl.diagnostics import Diagnostic, RulesError, refusal
from brickrules._analysis.sweeps import Sweep, read_sweep
from brickrules._analysis.workers import Progress, Workers, run_tasks
from brickrules._players.computer import Batch, BatchRunner
from brickrules._ruleset.load import Target
from brickrules._ruleset.requests import read_settings, several
from brickrules._runtime.decisions import SeededDecisions
from brickrules._runtime.value_text import as_json
from brickrules._session.game_loop import GameLoop, GameSetup, find_setup
from brickrules._shell_quoting import shell_quoted
from brickrules._world.world import World

_GAMES_IN_A_TASK = 10
# The normal distribution's cut for 95% confidence.
_Z = 1.959964


@dataclass
class BatchTotals:
    """Its size does not grow with the number of games. `examples` has one game of each sort."""

    wins: Counter[str] = field(default_factory=Counter)
    outcomes: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    moves: Counter[str] = field(default_factory=Counter)
    examples: dict[tuple[str, str | None], int] = field(default_factory=dict)
    first_of_length: dict[int, int] = field(default_factory=dict)
    in_play: set[str] = field(default_factory=set)
    applied: set[str] = field(default_factory=set)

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
    _tally: BatchTotals = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        setup, tally = self._batch.setup, self._tally
        settings = read_settings(setup.decls, setup.settings)
        rates = {side: interval(won, self.games) for side, won in self.wins.items()}
        return {
            "ruleset": setup.ruleset.name,
            "scenario": setup.scenario_id,
            "settings": {name: as_json(value) for name, value in settings.items()},
            "seed": self.seed,
            "random": list(self._batch.at_random),
            "games": self.games,
            "wins": dict(self.wins),
            "draws": self.draws,
            "capped": self.capped,
            "interrupted": self.interrupted,
            "intervals": {side: [round(end, 4) for end in ends] for side, ends in rates.items()},
            "rounds": lengths_json(tally.lengths),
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
    random: str | Sequence[str] = (),
    invariants: bool = False,
    workers: Workers = None,
    progress: Progress | None = None,
) -> Simulation:
    """Has the computer play whole games. One seed gives one result, whatever the `workers`.

    The sides named in `random` choose at random. `invariants` checks the game's invariants at
    every choice. Ctrl-C gives the games that were finished.
    """
    batch = plan(find_setup(ruleset, scenario, settings), seed, several(random), invariants)
    return run_batches([batch], games, workers, progress)[0]


def plan(setup: GameSetup, seed: int | None, at_random: Sequence[str], strict: bool) -> Batch:
    seed = random.randrange(1_000_000) if seed is None else seed
    return Batch(setup, seed, setup.find_sides(at_random), strict)


def sweep(
    batch: Batch, typed: str, games: int, workers: Workers, progress: Progress | None = None
) -> Sweep[Simulation]:
    """Every value is played with the same seed."""
    setup = batch.setup
    setting, values, runs = read_sweep(setup.decls, typed, setup.settings)
    batches = [replace(batch, setup=replace(setup, settings=settings)) for settings in runs]
    return Sweep(setting, values, run_batches(batches, games, workers, progress))


def run_batches(
    batches: Sequence[Batch], games: int, workers: Workers, progress: Progress | None = None
) -> list[Simulation]:
    """After Ctrl-C, the batch that was cut short is the last."""
    if games < 1:
        raise refusal(f"there must be at least 1 game, not {games}", mend="give 1 or more")
    for batch in batches:
        # An illegal army is no fault of any one game.
        GameLoop(batch.setup, SeededDecisions(f"{batch.seed}/1")).deploy()
    tallies = [BatchTotals()]

    def collect(result: BatchTotals | tuple[int, tuple[Diagnostic, ...]]) -> None:
        if tallies[-1].outcomes.total() == games:
            tallies.append(BatchTotals())
        if not isinstance(result, BatchTotals):
            raise _faulty(batches[len(tallies) - 1], *result)
        tallies[-1] += result
        if progress:
            done = (len(tallies) - 1) * games + tallies[-1].outcomes.total()
            progress(done, len(batches) * games)

    is_whole = run_tasks(_play_some, _tasks(batches, games), collect, workers)
    return [
        _simulation(batch, tally, not is_whole and tally is tallies[-1])
        for batch, tally in zip(batches, tallies, strict=False)
    ]


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate, which stays sound near none and all."""
    if not games:
        return 0.0, 1.0
    middle = wins + _Z**2 / 2
    reach = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    whole = games + _Z**2
    return max(0.0, (middle - reach) / whole), min(1.0, (middle + reach) / whole)


def moves_made(simulation: Simulation) -> dict[str, int]:
    """How often each action that a menu can offer was done from one, the commonest first."""
    made, actions = simulation._tally.moves, simulation._batch.setup.decls.actions.values()
    offered = sorted((a.id for a in actions if a.offered), key=lambda name: -made[name])
    return {name: made[name] for name in offered}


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
        for first in range(1, games + 1, _GAMES_IN_A_TASK):
            yield batch, range(first, min(first + _GAMES_IN_A_TASK, games + 1))


def _play_some(task: tuple[Batch, range]) -> BatchTotals | tuple[int, tuple[Diagnostic, ...]]:
    """Gives the games' tally, or else the number and the fault of the first that failed."""
    batch, numbers = task
    arena, tally = BatchRunner(batch), BatchTotals()
    for number in numbers:
        try:
            outcome, winner, rounds = arena.play(number)
        except RulesError as error:
            return number, error.diagnostics
        tally.wins.update([] if winner is None else [winner])
        tally.outcomes[outcome] += 1
        tally.lengths[rounds] += 1
        tally.examples.setdefault((outcome, winner), number)
        tally.first_of_length.setdefault(rounds, number)
    world = arena.game.world
    tally.moves, tally.in_play, tally.applied = world.effects.made, _in_play(world), world.applied()
    return tally


def _in_play(world: World) -> set[str]:
    """Free rules, and those of every thing that was made. A legal army's limits never apply."""
    decls = world.decls
    rules = {rule.id for rule in decls.rules.values() if rule.owner is None}
    rules.update(
        rule for prototype in world.state.prototypes.values() for rule in prototype.traits.rules
    )
    judges = {kind.check.id for kind in decls.kinds.values() if kind.check}
    return {
        rule
        for rule in rules
        for hook in world.checked.hooks.get(rule, ())
        if hook.form != "forbid" or hook.target not in judges
    }


def _simulation(batch: Batch, tally: BatchTotals, interrupted: bool) -> Simulation:
    wins = dict.fromkeys(batch.setup.scenario.sides, 0) | dict(sorted(tally.wins.items()))
    outcomes, unused = tally.outcomes, tuple(sorted(tally.in_play - tally.applied))
    counts = outcomes.total(), wins, outcomes["draw"], outcomes["capped"]
    return Simulation(*counts, batch.seed, interrupted, unused, batch, tally)


def _faulty(batch: Batch, number: int, diagnostics: Sequence[Diagnostic]) -> RulesError:
    note = Diagnostic(
        f"this happened in game {number}",
        mend=f"to watch it: {replay_command(batch, number)}",
        severity="note",
    )
    return RulesError([*diagnostics, note])


def replay_command(batch: Batch, number: int | str) -> str:
    options = ["brickrules simulate", shell_quoted(batch.setup.target), batch.setup.scenario_id]
    options += [
        f"--set {shell_quoted(f'{name}={value}')}" for name, value in batch.setup.settings.items()
    ]
    options += [f"--random {shell_quoted(side)}" for side in batch.at_random]
    options += ["--invariants"] * batch.strict
    return " ".join([*options, f"--seed {batch.seed} --replay {number}"])
