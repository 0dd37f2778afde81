"""Finds the variables that are live after each step, and how to pass them from step to step.

A path's variables are one tuple, with `None` for those that nothing reads again. Paths that differ
only in such variables are then equal.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any

from brickdsl.syntax import tree as s
from brickrules._analysis.exact.stepwise.list_uses import ListUses, shortener
from brickrules._analysis.exact.stepwise.steps import (
    HELD,
    RETURN,
    RETURNED,
    STOP,
    Atom,
    Branching,
    ForLoop,
    Getter,
    Step,
    Variables,
    WhileLoop,
    blocks_of,
    by_name,
)
from brickrules._codegen.steps_site import StepsSite


class Liveness:
    """Fills in the steps of one block. `tracked` are the kinds that twins, or their parts, have."""

    def __init__(
        self, site: StepsSite, steps: list[Step], uses: ListUses | None, tracked: frozenset[str]
    ) -> None:
        self._uses, self._tracked = uses, tracked
        variables = [RETURNED, HELD, *site.inputs, *site.outputs, *_variables_in(steps)]
        # Where each variable is in a path's tuple.
        self.places = {variable: at for at, variable in enumerate(dict.fromkeys(variables))}
        kept = frozenset(site.outputs)
        self._link_all(steps, kept, frozenset(), kept | {RETURNED})

    def _link_all(
        self, steps: list[Step], live: Variables, at_stop: Variables, at_return: Variables
    ) -> Variables:
        """The arguments are the variables that are live after the steps, by the way they end."""
        for step in reversed(steps):
            live = self._link(step, live, at_stop, at_return)
        return live

    def _link(
        self, step: Step, live: Variables, at_stop: Variables, at_return: Variables
    ) -> Variables:
        """Returns the variables that are live before the step."""
        exits = _exits(step)
        after = [
            live,
            at_stop if STOP in exits else frozenset(),
            at_return if RETURN in exits else frozenset(),
        ]
        before = frozenset().union(*after) - step.defines - {RETURNED} | step.reads
        sets = step.sets | {RETURNED}
        step.inputs = step.reads | (before & step.sets)
        if step.uses_symmetry:
            step.inputs |= {HELD, *[v for v in before if self._may_refer(v)]}
        step.outputs = frozenset().union(*after) & sets
        places = self.places
        width = len(places)
        step.only_inputs = _getter([at if v in step.inputs else width for v, at in places.items()])
        step.merge = [
            _getter(
                [
                    2 * width if v not in kept else at + width * (v in sets)
                    for v, at in places.items()
                ]
            )
            for kept in (*after, frozenset(), frozenset())
        ]
        # Inside it, the things that are referred to from outside stay in their variables.
        held = {HELD, *filter(self._may_refer, frozenset().union(*after))} & step.inputs
        inner = [kept & sets | (held if step.uses_symmetry else set()) for kept in after]
        self._link_inside(step, *inner)
        return before | step.inputs

    def _link_inside(
        self, step: Step, live: Variables, at_stop: Variables, at_return: Variables
    ) -> None:
        match step:
            case Atom(piece=piece):
                piece.inputs = by_name(step.inputs - {HELD})
                piece.outputs = by_name(step.outputs - {RETURNED})
                step.takes = _getter([self.places[variable] for variable in piece.inputs])
                step.gives = [(self.places[v], self._shortener(v)) for v in piece.outputs]
            case Branching():
                needed = self._link_all(step.then, live, at_stop, at_return)
                needed |= self._link_all(step.otherwise, live, at_stop, at_return)
                self._link(step.test, needed | {step.verdict}, at_stop, at_return)
            case ForLoop():
                top = live | step.inputs
                step.is_member_read = step.member in self._link_all(step.body, top, live, at_return)
                self._link(step.source, top | {step.members}, at_stop, at_return)
            case WhileLoop():
                self._link_all(step.body, live | step.inputs, live, at_return)

    def _may_refer(self, variable: s.Variable) -> bool:
        type = variable.type.innermost
        return (
            bool(type.kinds & self._tracked)
            or type.base in ("unknown", "none")
            or (variable.widens and type.base == "thing")
        )

    def _shortener(self, variable: s.Variable) -> Callable[[Any], Any] | None:
        if self._uses is None or variable.type.base != "list" or variable not in self._uses.uses:
            return None
        return shortener(self._uses.uses[variable])


def _variables_in(steps: list[Step]) -> list[s.Variable]:
    found: list[s.Variable] = []
    for step in steps:
        found += by_name(step.reads | step.sets)
        found += [step.member] if isinstance(step, ForLoop) else []
        found += [variable for block in blocks_of(step) for variable in _variables_in(block)]
    return found


def _exits(step: Step) -> set[int]:
    if isinstance(step, Atom):
        return {STOP if leave.keyword == "stop" else RETURN for leave in step.piece.exits()}
    found = {way for block in blocks_of(step) for inner in block for way in _exits(inner)}
    return found if isinstance(step, Branching) else found - {STOP}


def _getter(places: Sequence[int]) -> Getter:
    if len(places) > 1:
        return operator.itemgetter(*places)
    return lambda values: tuple([values[at] for at in places])
