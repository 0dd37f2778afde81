"""Tells when two states of a world will go on alike."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from brickdsl.values import Point
from brickrules._analysis.exact.lazy_roll import is_open, settled
from brickrules._analysis.exact.question_effects import Reach, kinds_within
from brickrules._analysis.exact.tie_tracker import TieTracker
from brickrules._runtime.things import Prototype, Thing, contents
from brickrules._world.world import World

_BY_AGE = operator.attrgetter("serial")
_IS_GONE = operator.attrgetter("gone")


class _StateLayout(NamedTuple):
    """How the things of one mold are described."""

    whole: Callable[[dict[str, Any]], Hashable]
    # Only the state that names no thing.
    plain: Callable[[dict[str, Any]], Hashable]
    # The same, without state that nothing reads.
    read: Callable[[dict[str, Any]], Hashable]
    # The slots that may name things, and those that may hold an undecided number.
    naming: tuple[str, ...]
    numeric: tuple[str, ...]
    # The slots that a step may set.
    changing: tuple[str, ...]
    age_matters: bool
    lists_items: bool
    lists_contents: bool
    # Whether it is a bearer, or may come between one and the things that it bears.
    may_bear: bool


class StateKeys(dict[Prototype, _StateLayout]):
    """Describes things by what they are, so that identical things are interchangeable.

    A thing keeps an identity, its place by age among such things, if a role or some state names
    it, the rules can list it by age, or age has broken a tie among its like. Items keep their order
    wherever the rules can list them.
    """

    def __init__(self, world: World, reach: Reach, ties: TieTracker) -> None:
        self._world, self._reach, self._ties = world, reach, ties
        self._in_contents = kinds_within(world.decls, reach.contents_of)
        bearers = {bearer for kind in world.decls.kinds.values() for bearer in kind.bearer}
        self._in_bearers = kinds_within(world.decls, bearers)
        self._shapes: dict[Hashable, int] = {}

    def __missing__(self, prototype: Prototype) -> _StateLayout:
        reach, kind, slots = self._reach, prototype.kind, prototype.slots
        bases = {name: _base(state.type) for name, state in kind.state.items()}
        plain = [name for name, base in bases.items() if base != "thing"]
        self[prototype] = _StateLayout(
            operator.itemgetter("name", "at", "items", *prototype.state_slots),
            operator.itemgetter("prototype", "name", "at", *[slots[n] for n in plain]),
            operator.itemgetter(
                "prototype", "name", "at", *[slots[n] for n in plain if n in reach.reads]
            ),
            tuple(slots[name] for name, base in bases.items() if base == "thing"),
            tuple(slots[name] for name, base in bases.items() if base in ("number", "dice")),
            tuple(slots[name] for name in bases if name in reach.writes),
            prototype.has_aura or kind.id in reach.by_age or prototype in self._ties.by_age,
            kind.id in reach.items_of,
            kind.id in self._in_contents,
            kind.id in self._in_bearers,
        )
        return self[prototype]

    def glance(self) -> Hashable:
        """Quicker than a key, but it tells identical things apart and overlooks destroyed ones."""
        things = self._world.state.things
        return *things, *[self[thing.prototype].whole(thing.__dict__) for thing in things]

    def settle(self, things: Iterable[Thing]) -> bool:
        """Decides every number in their state that a roll left open. False if there was none."""
        world, was_open = self._world, False
        for thing in things:
            values = thing.__dict__
            for slot in self[thing.prototype].numeric:
                if values[slot].__class__ is not int and is_open(values[slot]):
                    values[slot], was_open = settled(values[slot]), True
                    world.state.clear_memos()
                    if thing.gone:
                        world.state.add_tombstone(thing)
        return was_open

    def lost(self, names: tuple[Any, ...]) -> list[Thing]:
        """The destroyed things that a name or some state still leads to."""
        named = [
            value
            for thing in self._world.state.things
            for slot in self[thing.prototype].naming
            if (value := thing.__dict__[slot])
        ]
        things = things_in((*names, *named))
        return lost_things(things) if any(map(_IS_GONE, things)) else []

    def key(self, names: tuple[Any, ...]) -> Hashable:
        """`names` are the values that the question holds on to, such as its roles."""
        named = things_in(names)
        marked, roots = set(named), []
        for thing in self._world.state.things:
            layout = self[thing.prototype]
            if layout.age_matters or thing.at is not None:
                marked.add(thing)
            if thing.holder is None:
                roots.append(thing)
            for slot in layout.naming:
                if value := thing.__dict__[slot]:
                    marked.update(things_in((value,)))
        lost = lost_things(marked) if any(map(_IS_GONE, marked)) else ()
        if lost:
            marked.update(things_named_by(lost), lost)
        labels = {thing: place for place, thing in enumerate(sorted(marked, key=_BY_AGE))}
        in_play = sorted([self._shape(thing, False, labels, named) for thing in roots])
        gone = tuple([self._shape(thing, True, labels, named) for thing in lost])
        return _labelled(names, labels), gone, *in_play

    def _shape(
        self, thing: Thing, is_deep: bool, labels: dict[Thing, int], named: list[Thing]
    ) -> int:
        values, layout = thing.__dict__, self[thing.prototype]
        if not (thing.items or layout.naming or thing in labels) and thing.holder is not None:
            return self._shapes.setdefault(layout.plain(values), len(self._shapes))
        stands_alone = thing in named or (thing.holder is None and thing.prototype.entry is None)
        if is_abridged := stands_alone and thing.prototype not in self._ties.by_state:
            self._ties.abridged.add(thing.prototype)
        found = [(layout.read if is_abridged else layout.plain)(values), labels.get(thing)]
        for slot in layout.naming:
            found.append(values[slot] and _labelled(values[slot], labels))
        if thing.items:
            is_deep = is_deep or layout.lists_contents
            inside = [self._shape(item, is_deep, labels, named) for item in thing.items]
            found += inside if is_deep or self._keeps_order(thing) else sorted(inside)
        return self._shapes.setdefault(tuple(found), len(self._shapes))

    def _keeps_order(self, holder: Thing) -> bool:
        """Triggers of one rule fire in the order that their bearer holds them."""
        layout = self[holder.prototype]
        return layout.lists_items or (
            layout.may_bear and any(thing.prototype.kind.bearer for thing in contents(holder))
        )

    def arrangement(self, thing: Thing, is_deep: bool = False) -> Hashable:
        """Which very things it holds and where they are, with the state that no step sets."""
        values, layout = thing.__dict__, self[thing.prototype]
        fixed = [
            values[slot] for slot in thing.prototype.state_slots if slot not in layout.changing
        ]
        if not thing.items:
            return thing, thing.name, thing.at, *fixed
        is_deep = is_deep or layout.lists_contents
        inside = [self.arrangement(item, is_deep) for item in thing.items]
        is_ordered = is_deep or self._keeps_order(thing)
        held = tuple(inside) if is_ordered else frozenset(inside)
        return thing, thing.name, thing.at, held, *fixed


def _base(type: Any) -> str:
    return _base(type.member) if type.base == "list" else str(type.base)


def _labelled(value: Any, labels: dict[Thing, int]) -> Hashable:
    if value.__class__ is tuple:
        return tuple([_labelled(member, labels) for member in value])
    return (Thing, labels[value]) if value.__class__ is Thing else value


def things_in(values: Iterable[Any]) -> list[Thing]:
    found = []
    for value in values:
        if value.__class__ is Thing:
            found.append(value)
        elif value.__class__ is tuple:
            found += things_in(value)
    return found


def things_named_by(things: Iterable[Thing]) -> list[Thing]:
    return things_in([t.__dict__[slot] for t in things for slot in t.prototype.state_slots])


def lost_things(named: Iterable[Thing]) -> list[Thing]:
    """Those of them that are destroyed, with what these hold and name, oldest first."""
    lost: set[Thing] = set()
    waiting = [thing for thing in named if thing.gone]
    while waiting:
        thing = waiting.pop()
        if thing not in lost and thing.gone:
            lost.add(thing)
            waiting += [*contents(thing), *things_named_by([thing]), *things_in([thing.holder])]
    return sorted(lost, key=_BY_AGE)


def by_serial(value: Any) -> Hashable:
    if isinstance(value, tuple) and not isinstance(value, Point):
        return tuple([by_serial(member) for member in value])
    return (Thing, value.serial) if isinstance(value, Thing) else value


def exact_state(world: World, names: tuple[Any, ...]) -> Hashable:
    """For the middle of an action. `names` must have every thing that it may be holding on to."""
    lost = lost_things(things_in(names) + things_named_by(world.state.things))
    return tuple(
        [
            (
                *(thing.prototype, thing.serial, thing.name, thing.at, thing.gone),
                by_serial((thing.items, *[thing.__dict__[s] for s in thing.prototype.state_slots])),
            )
            for thing in (*world.state.things, *lost)
        ]
    )
