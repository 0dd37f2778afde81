"""Records what tie-breaks depend on. A choice breaks a tie by state, and failing that by age."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from brickdsl.values import Point
from brickrules._analysis.exact.symmetry import Symmetry
from brickrules._runtime.choices import TIE_WATCH
from brickrules._runtime.things import Prototype, Thing, contents, holders


class RestartSolver(Exception):
    """A tie-break used something that state keys left out, so the solver must start again."""


class TieTracker:
    def __init__(self) -> None:
        # The prototypes whose things a tie-break has compared by age, and by state.
        self.by_age: set[Prototype] = set()
        self.by_state: set[Prototype] = set()
        # The prototypes whose keys have left out state that no rule reads.
        self.abridged: set[Prototype] = set()
        # Keys ignore the age of symmetric things, which is safe while only twins tie.
        self.symmetry: Symmetry | None = None
        self.are_interchangeable: Callable[[Sequence[Any]], bool] = lambda _: False

    @contextmanager
    def watching(self, is_on: bool = True) -> Iterator[None]:
        token = TIE_WATCH.set(self._note if is_on else None)
        try:
            yield
        finally:
            TIE_WATCH.reset(token)

    def _note(self, tied: Sequence[Any], is_by_age: bool) -> None:
        """`tied` are things of one entry, or lists or moves of the same shape."""
        first = tied[0]
        if first.__class__ is not Thing:
            if isinstance(first, tuple) and first.__class__ is not Point:
                for column in zip(*tied, strict=True):
                    self._note(column, is_by_age)
        elif not is_by_age:
            self._note_state(set(tied))
        elif self.symmetry and self.symmetry.covers(first.prototype):
            if len(set(tied)) > 1 and not self.are_interchangeable(tied):
                self.by_age.add(first.prototype)
                raise RestartSolver
        elif first.prototype not in self.by_age and len({t.name for t in tied}) < len(set(tied)):
            self.by_age.add(first.prototype)
            raise RestartSolver

    def _note_state(self, things: set[Thing]) -> None:
        compared = things if len(things) > 1 else set()
        if len({thing.holder for thing in things}) > 1:
            # A shared holder cannot break the tie, unless it is compared with one of its prototype.
            outer = [{h for h in holders(thing) if not h.prototype.is_side} for thing in things]
            apart = set.union(*outer) - set.intersection(*outer)
            prototypes = {holder.prototype for holder in apart}
            compared = things | {h for h in set.union(*outer) if h.prototype in prototypes}
        seen = {t.prototype for thing in compared for t in (thing, *contents(thing))}
        if not seen <= self.by_state:
            self.by_state |= seen
            if not seen.isdisjoint(self.abridged):
                raise RestartSolver
