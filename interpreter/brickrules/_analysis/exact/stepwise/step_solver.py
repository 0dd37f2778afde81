"""Runs planned steps on all paths at once, and remembers each step's results."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from brickdsl.checked import CheckedCode
from brickrules._analysis.exact.markov_chain import NEVER, solve
from brickrules._analysis.exact.shortcuts import Shortcuts
from brickrules._analysis.exact.state_keys import things_in
from brickrules._analysis.exact.stepwise import steps as p
from brickrules._analysis.exact.stepwise.flat_states import FlatState, FlatStates
from brickrules._analysis.exact.stepwise.footprints import Footprints
from brickrules._analysis.exact.stepwise.list_uses import EVERYTHING
from brickrules._analysis.exact.stepwise.precision import Precision, TooCoarse
from brickrules._analysis.exact.stepwise.question_code import QuestionCode
from brickrules._analysis.exact.stepwise.step_decisions import RollPrecision, StepDecisions
from brickrules._analysis.exact.stepwise.weighted_paths import (
    Path,
    Paths,
    Values,
    each_followed,
    first_path,
    reduced,
    replaced,
    stopped,
)
from brickrules._analysis.exact.symmetry import Symmetry
from brickrules._analysis.exact.tie_tracker import RestartSolver
from brickrules._analysis.exact_budget import Blame, Budget, BudgetExceeded
from brickrules._analysis.lazy_values import intervals
from brickrules._analysis.lazy_values.intervals import Undecided
from brickrules._codegen.steps_site import StepsSite
from brickrules._runtime.things import Thing
from brickrules._world.world import World

# In place of a set of things: callers may refer to any of them.
_ANY_THING = "any thing"
_NONE = (None,)
_MOST_BRANCHES = 200
# About how many steps it takes to set up one run of compiled code.
_STEPS_IN_A_RUN = 80
_DEEPEST_CALL = 40
_PASSES_BEFORE_WIDENING = 8


class PathEnds(Exception):
    """Unwinds compiled code on a path that never ends or is not followed. It has that signal."""


class _Running(NamedTuple):
    """The atom whose compiled code is running."""

    decisions: StepDecisions
    atom: p.Atom | None
    values: Values


class StepSolver:
    def __init__(
        self,
        world: World,
        budget: Budget,
        code: QuestionCode,
        symmetry: Symmetry | None,
        shortcuts: Shortcuts,
        precision: Precision,
    ) -> None:
        self._world, self._budget, self._code, self._symmetry = world, budget, code, symmetry
        self._shortcuts, self._precision = shortcuts, precision
        may_approximate = not code.facts.compares_inside
        self._rolls = RollPrecision(
            precision.explosions,
            shortcuts.open_intervals and may_approximate,
            shortcuts.face_classes and may_approximate,
        )
        self.states = FlatStates(world)
        self._footprints = Footprints(
            self.states,
            world.program.slot,
            symmetry.tracked if symmetry else frozenset(),
            shortcuts.footprints,
        )
        self.is_strict = precision.is_strict
        # The things that the question itself refers to.
        self.named: frozenset[Thing] = frozenset()
        self._running: _Running | None = None
        self._spare_decisions: list[StepDecisions] = []
        self._has_after = any(
            h.form == "after" for hooks in world.checked.hooks_on.values() for h in hooks
        )

    @contextmanager
    def attached(self) -> Iterator[None]:
        """Makes the world's compiled code hand its blocks of steps to this solver."""
        world, names = self._world, self._world.linker.namespace
        ours = {
            "solve_steps": self._solve_steps,
            "builtins_max": intervals.greatest,
            "builtins_min": intervals.least,
            "combine": intervals.combine,
        }
        before, log = {name: names[name] for name in ours}, world.effects.roll_log
        open_actions = [*log.open]
        names.update(ours)
        world.state.reused_things = self.states.created
        try:
            yield
        finally:
            names.update(before)
            world.state.reused_things, log.open = None, open_actions

    def add_named(self, things: Iterable[Thing]) -> None:
        """Results that were found without knowing of these may have treated them as twins."""
        if not self.named.issuperset(things):
            self.named = self.named.union(things)
            self._footprints.forget(lambda _: True)

    def ends_of(
        self, run: Callable[[], Hashable], ended: Callable[[int], Hashable]
    ) -> dict[Hashable, int]:
        """Each result of some code that starts by restoring the world, with its weight."""

        def from_the_start() -> Hashable:
            self.states.invalidate()
            self._world.effects.roll_log.open = []
            return run()

        return self._enumerate(from_the_start, None, (), ended)

    def run_code(
        self, code: CheckedCode, given: Values, state: FlatState
    ) -> Iterable[tuple[Path, int]]:
        """The paths through a block of steps, such as a phase, with these as its parameters."""
        plan, named = self._code.plan_of_code(code), dict(zip(code.parameters, given, strict=False))
        first = first_path(plan, [named[v] for v in plan.site.inputs], frozenset(), state)
        return reduced(self._run(plan, plan.steps, {first: 1}, 0)).items()

    def signal_for(self, undecided: Undecided) -> int:
        """Starts again with finer classes of faces or higher bounds, or else gives up the path."""
        cuts = self._rolls.cuts
        if new := [(place, cut) for place, cut in undecided.cuts if cut not in cuts.get(place, ())]:
            for place, cut in new:
                cuts[place] = cuts.get(place, frozenset()) | {cut}
            self._footprints.forget(lambda step: step.facts.rolls_each)
            raise FinerFaces
        if self._precision.is_strict:
            raise TooCoarse
        return p.UNFOLLOWED

    def are_interchangeable(self, tied: Sequence[Any]) -> bool:
        """Whether it makes no difference which of these things wins a tie."""
        running = self._running
        key = running and running.atom and running.atom.has_one_tie and self._twin_key(running)
        return bool(key) and len({key(thing) for thing in tied}) == 1  # type: ignore[operator, misc]

    def _twin_key(self, running: _Running) -> Callable[[Any], Hashable] | None:
        symmetry, atom, values = self._symmetry, running.atom, running.values
        if not (symmetry and atom and atom.uses_symmetry and atom.is_transparent):
            return None
        if values[1] is _ANY_THING:
            return None
        fixed = {*self.named, *(values[1] or ())}
        references = [value for value in values[2:] if value.__class__ in (Thing, tuple)]
        return lambda member: symmetry.twin_key(member, references, fixed)

    def _solve_steps(self, site: StepsSite, depth: int, inputs: Values) -> Values | None:
        """Called by compiled code. The path that is running branches on the block's results."""
        plan, running = self._code.plan(site), self._running
        # A dry run, which scores a move, has dice of its own.
        if plan is None or running is None or self._world.decisions is not running.decisions:
            return None
        if depth > _DEEPEST_CALL:
            raise Undecided
        restore_order = self._has_after and self.states.keeping_order_of_destruction()
        held = self._held_by(running) if plan.uses_symmetry else None
        first = first_path(plan, inputs, held, self.states.capture())
        results, out_of = self._footprints.of_block(
            plan, first, depth, lambda: self._run(plan, plan.steps, {first: 1}, depth)
        )
        signal, values, state = running.decisions.one_of(results, out_of)
        if signal > p.RETURN:
            raise PathEnds(signal)
        self.states.load(state)
        if restore_order:
            restore_order()
        return values[0], *[values[plan.places[variable]] for variable in site.outputs]

    def _held_by(self, running: _Running) -> Any:
        """The things that the caller, and its callers, may still refer to."""
        atom, values, symmetry = running.atom, running.values, self._symmetry
        assert symmetry
        if atom is None:
            return self._code.held_at_first(self._world.state.things)
        if not atom.is_transparent or values[1] is _ANY_THING:
            return _ANY_THING
        things = [t for t in things_in(values[2:]) if t.prototype.kind.id in symmetry.tracked]
        return (values[1] or frozenset()).union(things)

    def _run(self, plan: p.Plan, steps: list[p.Step], paths: Paths, depth: int) -> Paths:
        for step in steps:
            paths = self._apply(plan, step, paths, depth)
        return paths

    def _apply(self, plan: p.Plan, step: p.Step, paths: Paths, depth: int) -> Paths:
        """One step, on every path that goes on."""
        rows, merge, results_of = [], step.merge, self._footprints.of_step
        work, scale = 0, 1

        def solve_step(values: Values, state: FlatState) -> Paths:
            return self._solve(plan, step, values, state, depth)

        for path, weight in paths.items():
            signal, values, state = path
            if signal:
                rows.append((path, weight, None, 1))
                continue
            results, out_of = results_of(
                step, step.only_inputs((*values, None)), state, depth, solve_step
            )
            rows.append((values, weight, results, out_of))  # type: ignore[arg-type]
            work += len(results)
            if scale % out_of:
                scale = math.lcm(scale, out_of)
        self._budget.add_merges(work)
        found: Paths = {}
        for before, weight, results, out_of in rows:  # type: ignore[assignment]
            weight *= scale // out_of
            if results is None:
                found[before] = found.get(before, 0) + weight
                continue
            for (signal, after, state), ways in results:
                path = signal, merge[signal](before + after + _NONE), state
                found[path] = found.get(path, 0) + weight * ways
        return found

    def _solve(
        self, plan: p.Plan, step: p.Step, values: Values, state: FlatState, depth: int
    ) -> Paths:
        first = {(p.GO_ON, values, state): 1}
        try:
            match step:
                case p.Atom():
                    return self._solve_atom(step, values, state, depth)
                case p.Branching():
                    return self._solve_branching(plan, step, first, depth)
                case p.ForLoop():
                    return self._solve_for(plan, step, first, depth)
            assert isinstance(step, p.WhileLoop)
            return self._solve_while(plan, step, values, state, depth)
        except BudgetExceeded as limit:
            if limit.blame is None and step.facts.rolls:
                limit.blame = Blame("rule", plan.site.about, "has the most paths", step.node.span)
            raise

    def _solve_atom(self, atom: p.Atom, values: Values, state: FlatState, depth: int) -> Paths:
        function = self._world.linker.function("piece", atom.piece)
        states, inputs, is_changing = self.states, atom.takes(values), atom.facts.changes_state

        def run() -> Path:
            states.load(state)
            signal, returned, outputs = function(depth, *inputs)
            after: list[Any] = [None] * len(values)
            after[0] = returned
            for (place, shorten), value in zip(atom.gives, outputs, strict=True):
                after[place] = shorten(value) if shorten else value
            return signal, tuple(after), states.capture() if is_changing else state

        blank = (None,) * len(values)
        found: Any = self._enumerate(run, atom, values, lambda signal: (signal, blank, state))
        return found  # type: ignore[no-any-return]

    def _enumerate(
        self,
        run: Callable[[], Hashable],
        atom: p.Atom | None,
        values: Values,
        ended: Callable[[int], Hashable],
    ) -> dict[Hashable, int]:
        """Runs compiled code once for each path through its own rolls."""
        world, outer, spare = self._world, self._running, self._spare_decisions
        decisions = spare.pop() if spare else StepDecisions(self._budget, self._rolls)
        self._running = running = _Running(decisions, atom, values)
        decisions.place, decisions.faces_use = atom, atom.faces_use if atom else EVERYTHING
        decisions.twin_key = self._twin_key(running) if atom and atom.facts.draws else None
        decisions.begin((), _MOST_BRANCHES)
        before, world.decisions = world.decisions, decisions
        found: dict[Hashable, int] = {}
        total = 1
        try:
            while True:
                self._budget.add_path(
                    world.budget.refuel() + _STEPS_IN_A_RUN + 4 * len(world.state.things)
                )
                try:
                    end = run()
                except (Undecided, PathEnds) as early:
                    self.states.invalidate()
                    is_known = isinstance(early, PathEnds)
                    end = ended(early.args[0] if is_known else self.signal_for(early))  # type: ignore[arg-type]
                ways, out_of = decisions.chance()
                if total % out_of:
                    scale = math.lcm(total, out_of) // total
                    found, total = {one: n * scale for one, n in found.items()}, total * scale
                found[end] = found.get(end, 0) + ways * (total // out_of)
                if not decisions.advance():
                    return found
        finally:
            self._running, world.decisions = outer, before
            spare.append(decisions)

    def _solve_branching(self, plan: p.Plan, step: p.Branching, first: Paths, depth: int) -> Paths:
        place = plan.places[step.verdict]

        def follow(path: Path) -> Paths:
            return self._run(
                plan, step.then if path[1][place] else step.otherwise, {path: 1}, depth
            )

        return each_followed(self._apply(plan, step.test, first, depth), follow)

    def _solve_for(self, plan: p.Plan, loop: p.ForLoop, first: Paths, depth: int) -> Paths:
        listed, place = plan.places[loop.members], plan.places[loop.member]

        def follow(start: Path) -> Paths:
            _, values, state = start
            members, paths = values[listed], {(p.GO_ON, replaced(values, listed, None), state): 1}
            holds_members = (
                loop.uses_symmetry and values[1] is not _ANY_THING and things_in(members)
            )
            for at, member in enumerate(members):
                if loop.is_member_read:
                    paths = {
                        (s, v if s else replaced(v, place, member), state): weight
                        for (s, v, state), weight in paths.items()
                    }
                if holds_members:
                    # The members that are still to come are referred to, as if by a caller.
                    held = values[1].union(things_in(members[at + 1 :]))
                    paths = {
                        (s, v if s else replaced(v, 1, held), state): n
                        for (s, v, state), n in paths.items()
                    }
                paths = self._run(plan, loop.body, paths, depth)
                if loop.facts.changes_state and len(paths) > 1:
                    paths = self._merged(loop, paths, members[at + 1 :])
                if at % 8 == 7:
                    paths = reduced(paths)
            return paths

        return stopped(each_followed(self._apply(plan, loop.source, first, depth), follow))

    def _merged(self, loop: p.Step, paths: Paths, waiting: Values) -> Paths:
        found: Paths = {}
        alike: dict[Hashable, Path] = {}
        for path, weight in paths.items():
            path = self._representative(loop, path, waiting, alike)
            found[path] = found.get(path, 0) + weight
        return found

    def _representative(
        self, loop: p.Step, path: Path, waiting: Values, alike: dict[Hashable, Path]
    ) -> Path:
        """The first path like this one, but for destroyed things and which twin is which."""
        signal, values, state = path
        forgets = self._shortcuts.forget_destroyed and state.structure.has_numbers
        symmetry = self._symmetry if loop.uses_symmetry and values[1] is not _ANY_THING else None
        if not (forgets or symmetry) or signal > p.RETURN:
            return path
        seen = self.named.union(
            things_in((values, waiting)), values[1] if symmetry and values[1] else ()
        )
        if forgets:
            state = self.states.with_destroyed_forgotten(state, seen)
        if not symmetry:
            return signal, values, state
        key = signal, values, self.states.anonymous_key(state, seen, symmetry)
        return alike.setdefault(key, (signal, values, state))

    def _solve_while(
        self, plan: p.Plan, loop: p.WhileLoop, values: Values, state: FlatState, depth: int
    ) -> Paths:
        """The tops of the loop are the nodes of a Markov chain, so "roll again" is a cycle."""
        start: Path = p.GO_ON, values, state
        chain: dict[Hashable, Any] = {start: None}
        alike: dict[Hashable, Path] = {}
        waiting, precision = deque([(start, 0)]), self._precision
        while waiting:
            top, passes = waiting.popleft()
            precision.check_loop(passes, len(chain))
            edges = chain[top] = {}
            for path, weight in self._run(plan, loop.body, {top: 1}, depth).items():
                if loop.facts.changes_state:
                    path = self._representative(loop, path, (), alike)
                if not path[0] and passes >= _PASSES_BEFORE_WIDENING and self._rolls.open_intervals:
                    path = self._widened(path, start)
                edges[path] = edges.get(path, 0) + weight
                if not path[0] and path not in chain:
                    chain[path] = None
                    waiting.append((path, passes + 1))
        ends: Any = solve(chain, start).ends
        if NEVER in ends:
            ends[p.NEVER_ENDS, (None,) * len(values), state] = ends.pop(NEVER)
        common = math.lcm(*[chance.denominator for chance in ends.values()])
        return stopped({end: c.numerator * (common // c.denominator) for end, c in ends.items()})

    def _widened(self, path: Path, start: Path) -> Path:
        """Numbers that the loop has taken past the cap become open intervals."""
        (signal, values, state), widen = path, self._precision.widened
        if state.structure is start[2].structure and state is not start[2]:
            state = self.states.state_of(
                state.structure, widen(state.values, start[2].values), state.log
            )
        return signal, widen(values, start[1]), state


class FinerFaces(RestartSolver):
    """A class of faces has been split. All that was remembered is still true."""
