"""Builds a contest's graph, by running each phase again for every roll and every legal option."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from brickdsl import limits
from brickrules._analysis.best_play.contestants import Contestants
from brickrules._analysis.best_play.free_decisions import BranchPoint, FreeDecisions
from brickrules._analysis.best_play.game_graph import CHANCE, TIE, GameGraph
from brickrules._analysis.exact.branching import PathTooLong
from brickrules._analysis.exact.state_keys import StateKeys, by_serial, exact_state
from brickrules._analysis.exact.tie_tracker import TieTracker
from brickrules._analysis.exact_budget import Budget
from brickrules._analysis.trial import End, Names, Trial
from brickrules._analysis.workers import Progress
from brickrules._runtime.choices import Choice
from brickrules._runtime.game_state import Snapshot
from brickrules._runtime.linker import LoopWatch
from brickrules._runtime.runtime_errors import TooDeep

# A line of play is left unexplored past so many rounds, or rolls and choices in one phase.
_MOST_ROUNDS, _MOST_BRANCHES = 1_000, 400
# Nor is it explored once this many things are added, or there are too many states to keep.
_MORE_THINGS = 60
# The paths that may always be spent on lines where `prefer` passes up a certain win.
_PATHS_FOR_PREFER = 20_000
_PATHS_BETWEEN_REPORTS = 1_000
# A path counts once more for each so many steps that it takes.
_STEPS_IN_A_PATH = 200


@dataclass(frozen=True)
class BestPlayShortcuts:
    """Each can be switched off, and none may change an answer."""

    # Between phases, states that the rules cannot tell apart are one node.
    merge_alike: bool = True
    # So are paths that reach the top of a loop with the same state and variables.
    merge_loops: bool = True
    # An option that wins for certain needs no rival explored.
    sure_wins: bool = True


class _Phase(NamedTuple):
    """The start of a phase. The setup has no snapshot."""

    node: int
    number: int
    names: Names
    snapshot: Snapshot | None


class _Place(NamedTuple):
    """How to get to a node: the branches to take from a phase, and the loop tops to pass."""

    phase: _Phase
    script: tuple[int, ...] = ()
    tops: int = 0


class ChoicePoint(NamedTuple):
    """`options` has the node that each explored option leads to, by its place in the choice."""

    question: str
    preferred: int
    options: dict[int, int]
    place: _Place


class _Stop(Exception):
    """Ends a path early, at the node that it holds."""


class GameExplorer:
    """Raises `RestartSolver` if a tie-break reads what `ties` has let the state keys leave out."""

    def __init__(
        self,
        trial: Trial,
        contestants: Contestants,
        ties: TieTracker,
        shortcuts: BestPlayShortcuts,
        most_paths: int = limits.BEST_PLAY_PATHS,
    ) -> None:
        self._trial, self._world, self._contestants = trial, trial.world, contestants
        self._shortcuts, self._most_paths = shortcuts, most_paths
        self._keys = StateKeys(self._world, trial.effects, ties)
        self._decisions = FreeDecisions(Budget(), contestants.mover_of)
        self.graph = GameGraph()
        self.ends: dict[End, int] = {}
        self.choices: dict[int, ChoicePoint] = {}
        self.paths = 0
        self._nodes: dict[Hashable, int] = {}
        self._loop_nodes: dict[Hashable, int] = {}
        self._place = _Place(_Phase(self.graph.start, -1, (), None))
        self._unexplored = {self.graph.start: self._place}
        # The nodes from which one contestant is known to win for certain, and who that is.
        self._winners: dict[int, int] = {}
        self._loops = self._tops = self._most_things = self._states = 0

    def explore(self, progress: Progress | None) -> None:
        """Nearest first, until nothing is left or the limit on paths is reached."""
        self._world.decisions = self._decisions
        self._world.linker.watch_loops(self._enter_loop if self._shortcuts.merge_loops else None)
        try:
            seen: set[int] = set()
            passed_up = self._explore_from([self.graph.start], seen, self._most_paths, progress)
            most = min(2 * self.paths + _PATHS_FOR_PREFER, self._most_paths)
            while passed_up and self.paths < most:
                passed_up = self._explore_from(passed_up, seen, most, progress)
        finally:
            self._world.linker.watch_loops(None)
            self._nodes, self._loop_nodes = {}, {}

    def _explore_from(
        self, roots: list[int], seen: set[int], most_paths: int, progress: Progress | None
    ) -> list[int]:
        """Returns the nodes that `prefer` goes to in place of a certain win."""
        graph, waiting, passed_up, reported = self.graph, deque(roots), [], self.paths
        while waiting and self.paths < most_paths:
            if (node := waiting.popleft()) in seen:
                continue
            seen.add(node)
            if node in self._unexplored:
                graph.edges[node], graph.weights[node] = self._expand(self._unexplored.pop(node))
            edges = graph.edges[node]
            if graph.movers[node] and self._winners.get(node) == graph.movers[node]:
                passed_up += [one for one in edges if self._winners.get(one) != graph.movers[node]]
                edges = tuple(one for one in edges if self._winners.get(one) == graph.movers[node])
            waiting += [one for one in edges if one not in seen]
            if progress and self.paths > reported + _PATHS_BETWEEN_REPORTS:
                reported = self.paths
                progress(len(seen), len(seen) + len(waiting))
        return passed_up

    def _expand(self, place: _Place) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Runs each path from a node, and builds their tree from the leaves up."""
        script, points = [*place.script], self._decisions.open
        self._place, self._decisions.script = place, script
        while True:
            node = self._run_path()
            while points:
                point = points[-1]
                point.targets[script[-1]] = node
                following = script[-1] + 1
                if point.mover and any(map(self._wins_for(point.mover), point.targets.values())):
                    following = point.preferred if following <= point.preferred else point.width
                if following < point.width:
                    script[-1] = following
                    break
                points.pop()
                script.pop()
                if not points and not point.mover:
                    return _merged(point)
                node = self._add_choice(point) if point.mover else self._add_roll(point)
            else:
                return (node,), (1,)

    def _wins_for(self, mover: int) -> Callable[[int], bool]:
        return lambda node: self._winners.get(node) == mover

    def _add_roll(self, point: BranchPoint) -> int:
        edges, weights = key = _merged(point)
        if len(edges) == 1:
            return edges[0]
        if key not in self._nodes:
            self._nodes[key] = self.graph.add(edges, weights)
            self._note_winner(self._nodes[key])
        return self._nodes[key]

    def _add_choice(self, point: BranchPoint) -> int:
        options = point.targets
        if won := [*filter(self._wins_for(point.mover), options.values())]:
            options = {k: to for k, to in options.items() if to == won[0] or k == point.preferred}
        key = point.mover, point.question, point.preferred, *options.items()
        if key not in self._nodes:
            graph, place = self.graph, _Place(self._place.phase, tuple(self._decisions.script))
            node = graph.add(tuple(dict.fromkeys(options.values())), (), point.mover)
            self._nodes[key], graph.preferred[node] = node, options[point.preferred]
            self.choices[node] = ChoicePoint(point.question, point.preferred, options, place)
            self._note_winner(node)
        return self._nodes[key]

    def _note_winner(self, node: int) -> None:
        winners, mover = (
            set(map(self._winners.get, self.graph.edges[node])),
            self.graph.movers[node],
        )
        if winner := mover if mover in winners else len(winners) == 1 and winners.pop():
            self._winners[node] = winner

    def _run_path(self) -> int:
        self.paths += 1
        try:
            return self._arrive(self._run_phase(self._place.phase))
        except _Stop as stop:
            node: int = stop.args[0]
            return node
        except PathTooLong:
            return self._add_unexplored(self._here())
        except (TooDeep, RecursionError):
            return self.graph.add()

    def _run_phase(self, phase: _Phase) -> Names:
        self._decisions.branches = self._loops = self._tops = 0
        self.paths += self._world.budget.refuel() // _STEPS_IN_A_PATH
        if phase.snapshot is None:
            names = self._trial.begin()
            self._most_things = max(self._most_things, 2 * len(self._world.state.things))
            return names
        self._world.state.restore(phase.snapshot)
        self._trial.step(phase.number % self._trial.phases, phase.names)
        return phase.names

    def _arrive(self, names: Names) -> int:
        """The node for the state at the end of a phase."""
        world, number = self._world, self._place.phase.number + 1
        if end := self._trial.end(names):
            return self.ends[end] if end in self.ends else self._add_end(end)
        if self._shortcuts.merge_alike:
            state = self._keys.key(names)
        else:
            state = by_serial(names), exact_state(world, names)
        key = "phase", number % self._trial.phases, state
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = self.graph.add()
            self._states += 1
            is_crowded = len(world.state.things) > self._most_things + _MORE_THINGS
            is_crowded |= self._states > limits.ODDS_STATES
            if number < _MOST_ROUNDS * self._trial.phases and not is_crowded:
                self._unexplored[node] = _Place(_Phase(node, number, names, world.state.snapshot()))
        return node

    def _add_end(self, end: End) -> int:
        node = self.ends[end] = self.graph.add()
        payoff = self.graph.payoffs[node] = self._contestants.payoff(end.outcome)
        if self._shortcuts.sure_wins and payoff != TIE:
            self._winners[node] = payoff - TIE
        return node

    def _here(self) -> _Place:
        return _Place(self._place.phase, tuple(self._decisions.script), self._tops)

    def _add_unexplored(self, place: _Place) -> int:
        node = self.graph.add()
        if len(place.script) <= _MOST_BRANCHES:
            self._unexplored[node] = place
        return node

    def _enter_loop(self, is_counted: bool) -> LoopWatch:
        """Paths share a loop top only if they entered the loop by the same branches."""
        decisions, place, world = self._decisions, self._place, self._world
        self._loops += 1
        entered, passes = decisions.branches, 0
        entry = place.phase.node, self._loops, *decisions.script[:entered]
        # A `for` loop always ends, so a pass of it with no branch needs no node.
        settled = max(entered, len(place.script)) if is_counted else entered
        # A variable outside the loop may refer to any of these, even after it is destroyed.
        known = world.state.ever_made()

        def at_top(*names: Any) -> None:
            nonlocal passes
            passes += is_counted
            self._tops += 1
            if self._tops > place.tops and decisions.branches > settled:
                state = exact_state(world, (*names, *known)), world.effects.roll_log.key()
                key = entry, passes, by_serial(names), state
                if key not in self._loop_nodes:
                    self._loop_nodes[key] = self._add_unexplored(self._here())
                raise _Stop(self._loop_nodes[key])

        return at_top

    def revisit(self, node: int, look: Callable[[Choice], None]) -> None:
        """Runs the rules up to a choice node, and calls `look` there."""

        def inspect(choice: Choice) -> None:
            look(choice)
            raise _Stop(node)

        place, decisions = self.choices[node].place, self._decisions
        decisions.script, decisions.inspect = [*place.script], inspect
        self._world.decisions = decisions
        with self._world.running(undo=False), suppress(_Stop):
            self._run_phase(place.phase)
        decisions.inspect = None


def _merged(roll: BranchPoint) -> tuple[tuple[int, ...], tuple[int, ...]]:
    assert roll.mover == CHANCE
    weights: dict[int, int] = {}
    for node, ways in zip(roll.targets.values(), roll.weights, strict=True):
        weights[node] = weights.get(node, 0) + ways
    return tuple(weights), tuple(weights.values())
