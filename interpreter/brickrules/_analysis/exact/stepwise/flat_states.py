"""The state of a world as one immutable value, which can be compared, patched and loaded."""

from __future__ import annotations

import numbers
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any, NoReturn

from brickrules._analysis.exact.state_keys import destroyed_things, things_named_by
from brickrules._analysis.exact.symmetry import Symmetry, multiset
from brickrules._runtime.things import Thing, contents
from brickrules._world.world import World


class ReadForgottenState(Exception):
    """A rule used a number on a destroyed thing after all, so the solver must start again."""


class _Forgotten:
    """Stands for a number on a destroyed thing. Any use of it raises `ReadForgottenState`."""

    def _refuse(self, *_: object) -> NoReturn:
        raise ReadForgottenState

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __bool__ = __hash__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __mod__ = __rmod__ = _refuse
    __neg__ = __pos__ = __abs__ = __floor__ = __ceil__ = __int__ = __index__ = _refuse
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __str__ = _refuse
    numerator = denominator = property(_refuse)


# So that making a Fraction from one raises too.
numbers.Rational.register(_Forgotten)


class Structure:
    """Which things there are, where they are, and everything about those that are destroyed."""

    def __init__(self, world: World, gone: dict[Thing, Hashable]) -> None:
        self.snapshot, self.gone = world.state.snapshot(), gone
        things = list(world.state.things)
        self.outline = {t: (t, t.prototype, t.name, t.at, t.items) for t in things}
        self.tree_of = {
            thing: tree
            for root in things
            if root.holder is None
            for tree in [(root, *contents(root))]
            for thing in tree
        }
        # A column for each piece of each thing's state.
        self.owners = [thing for thing in things for _ in thing.prototype.state_slots]
        self.slots = [slot for thing in things for slot in thing.prototype.state_slots]
        self.has_numbers = any(
            thing.__dict__[slot].__class__ is int
            for thing in gone
            for slot in thing.prototype.state_slots
        )


class FlatState:
    """Equal states are one object. `log` is what `rolled` can ask about."""

    __slots__ = ("log", "structure", "values")

    def __init__(self, structure: Structure, values: tuple[Any, ...], log: tuple[Any, ...]) -> None:
        self.structure, self.values, self.log = structure, values, log


class FlatStates:
    def __init__(self, world: World) -> None:
        self._world, self._state, self._log = world, world.state, world.effects.roll_log
        self._structures: dict[Hashable, Structure] = {}
        self._made: dict[Hashable, FlatState] = {}
        self._forgotten: dict[Hashable, FlatState] = {}
        self._anonymous: dict[Hashable, int] = {}
        self._shapes: dict[Hashable, int] = {}
        # A thing that is made on several paths is one object, so that the paths can merge.
        self.created: dict[Hashable, Thing] = {}
        # What the world is known to be in, and its `structure_version` then.
        self._loaded: FlatState | None = None
        self._version = -1

    def invalidate(self) -> None:
        """Call it after the world is restored, or left half changed, by anything else."""
        self._loaded = None

    def capture(self) -> FlatState:
        loaded = self._loaded
        if loaded and self._state.structure_version == self._version:
            structure = loaded.structure
        else:
            structure, self._version = self._structure(), self._state.structure_version
        values = tuple(map(getattr, structure.owners, structure.slots))
        log = self._log
        kept = tuple(zip([one[0] for one in log.open], log.key(), strict=True)) if log.open else ()
        self._loaded = self.state_of(structure, values, kept)
        return self._loaded

    def state_of(self, structure: Structure, values: tuple[Any, ...], log: Any) -> FlatState:
        key = structure, values, log
        found = self._made.get(key)
        if found is None:
            found = self._made[key] = FlatState(structure, values, log)
        return found

    def _structure(self) -> Structure:
        state = self._state
        gone = {thing: _remains(thing) for thing in state.destroyed()}
        things = tuple([(t, t.prototype, t.name, t.at, t.items) for t in state.things])
        key = state.made, things, frozenset(gone.items())
        found = self._structures.get(key)
        if found is None:
            found = self._structures[key] = Structure(self._world, gone)
        return found

    def load(self, flat: FlatState) -> None:
        loaded, state, structure = self._loaded, self._state, flat.structure
        if flat is loaded:
            return
        if loaded is None or loaded.structure is not structure:
            state.restore(structure.snapshot)
        deque(map(setattr, structure.owners, structure.slots, flat.values), maxlen=0)
        state.clear_memos()
        if flat.log or self._log.open:
            self._log.open = [(wanted, [*faces]) for wanted, faces in flat.log]
        self._loaded, self._version = flat, state.structure_version

    def with_destroyed_forgotten(self, flat: FlatState, seen: frozenset[Thing]) -> FlatState:
        """Forgets the numbers on destroyed things, but for those that `seen` or state lead to."""
        found = self._forgotten.get((flat, seen))
        if found is None:
            self.load(flat)
            kept = set(destroyed_things([*seen, *things_named_by(self._state.things)]))
            for thing in flat.structure.gone.keys() - kept:
                values = thing.__dict__
                if slots := [s for s in thing.prototype.state_slots if values[s].__class__ is int]:
                    # Each is its own object, since a list takes one object to equal itself.
                    values.update({slot: _Forgotten() for slot in slots})
                    self._state.add_tombstone(thing)
            found = self._forgotten[flat, seen] = self.capture()
        return found

    def anonymous_key(self, flat: FlatState, fixed: frozenset[Thing], symmetry: Symmetry) -> int:
        """Equal for states that differ only in which of some identical things is which."""
        found = self._anonymous.get((flat, fixed))
        if found is None:
            self.load(flat)
            roots = [thing for thing in self._state.things if thing.holder is None]
            gone = flat.structure.gone.items()
            key = (
                multiset([symmetry.shape(root, fixed) for root in roots]),
                frozenset([one for one in gone if not symmetry.is_forgettable(one[0], fixed)]),
                flat.log,
            )
            found = self._anonymous[flat, fixed] = self._shapes.setdefault(key, len(self._shapes))
        return found

    def keeping_order_of_destruction(self) -> Callable[[], None]:
        """An `after` trigger asks what its action has destroyed, which loading a state loses.

        Call this as an action's steps begin, and its result once their outcome is loaded.
        """
        state = self._state
        earlier = {thing: thing.remains[0] for thing in state.destroyed()}

        def restore() -> None:
            assert self._loaded
            if gone := self._loaded.structure.gone:
                state.destructions += 1
            for thing in gone:
                thing.remains = earlier.get(thing, state.destructions), *thing.remains[1:]

        return restore


def _remains(thing: Thing) -> Hashable:
    values = thing.__dict__
    state = [values[slot] for slot in thing.prototype.state_slots]
    known = [... if value.__class__ is _Forgotten else value for value in state]
    place = thing.holder, thing.items, thing.at, thing.side, thing.remains[1:]
    return thing.prototype, thing.name, *place, *known
