"""Builds keys for game states, equal for two states only if the rules cannot tell them apart."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from brickdsl.values import Point
from brickrules._analysis.exact.symmetry import Symmetry
from brickrules._analysis.exact.tie_tracker import TieTracker
from brickrules._analysis.lazy_values.lazy_roll import forced, is_lazy
from brickrules._analysis.question_effects import QuestionEffects, kinds_within
from brickrules._runtime.things import Prototype, Thing, contents
from brickrules._world.world import World

_BY_AGE = operator.attrgetter("serial")
_IS_GONE = operator.attrgetter("gone")


class _StateLayout(NamedTuple):
    """What goes into the key of each thing of one prototype."""

    whole: Callable[[dict[str, Any]], Hashable]
    # Only the state that does not refer to things.
    plain: Callable[[dict[str, Any]], Hashable]
    # The same, without state that nothing reads.
    read: Callable[[dict[str, Any]], Hashable]
    # The slots that may refer to things, and those that may hold a lazy total.
    naming: tuple[str, ...]
    numeric: tuple[str, ...]
    # The slots that a step may set.
    changing: tuple[str, ...]
    age_matters: bool
    lists_items: bool
    lists_contents: bool
    # Whether it is a bearer, or may be held by a bearer and so hold the bearer's items.
    may_bear: bool
    is_symmetric: bool


class StateKeys(dict[Prototype, _StateLayout]):
    """Keys things by their contents and state, so that identical things are interchangeable.

    A thing is also labelled with its rank by age if a role or some state refers to it, the rules
    can list it by age, or age has broken a tie between things of its prototype. The order of items
    is part of the key wherever the rules can list them.
    """

    def __init__(
        self,
        world: World,
        effects: QuestionEffects,
        ties: TieTracker,
        symmetry: Symmetry | None = None,
    ) -> None:
        self._symmetry = symmetry
        self._world, self._effects, self._ties = world, effects, ties
        self._in_contents = kinds_within(world.decls, effects.contents_of)
        bearers = {bearer for kind in world.decls.kinds.values() for bearer in kind.bearer}
        self._in_bearers = kinds_within(world.decls, bearers)
        self._shapes: dict[Hashable, int] = {}

    def __missing__(self, prototype: Prototype) -> _StateLayout:
        effects, kind, slots = self._effects, prototype.kind, prototype.slots
        bases = {name: _base_type(state.type) for name, state in kind.state.items()}
        plain = [name for name, base in bases.items() if base != "thing"]
        symmetry = self._symmetry if self._symmetry and self._symmetry.covers(prototype) else None
        label = "prototype" if symmetry and not symmetry.are_names_read else "name"
        is_listed_by_age = kind.id in effects.by_age and not symmetry
        self[prototype] = _StateLayout(
            operator.itemgetter("prototype", "name", "at", "items", *prototype.state_slots),
            operator.itemgetter("prototype", label, "at", *[slots[n] for n in plain]),
            operator.itemgetter(
                "prototype", "name", "at", *[slots[n] for n in plain if n in effects.reads]
            ),
            tuple(slots[name] for name, base in bases.items() if base == "thing"),
            tuple(slots[name] for name, base in bases.items() if base in ("number", "dice")),
            tuple(slots[name] for name in bases if name in effects.writes),
            prototype.has_aura or is_listed_by_age or prototype in self._ties.by_age,
            kind.id in effects.items_of,
            kind.id in self._in_contents,
            kind.id in self._in_bearers,
            symmetry is not None,
        )
        return self[prototype]

    def quick_key(self) -> Hashable:
        """Faster than `key`, but never merges identical things, and ignores destroyed ones."""
        things = self._world.state.things
        return *things, *[self[thing.prototype].whole(thing.__dict__) for thing in things]

    def force(self, things: Iterable[Thing]) -> bool:
        """Decides each lazy total in these things' state. False if there was none."""
        world, was_lazy = self._world, False
        for thing in things:
            values = thing.__dict__
            for slot in self[thing.prototype].numeric:
                if values[slot].__class__ is not int and is_lazy(values[slot]):
                    values[slot], was_lazy = forced(values[slot]), True
                    world.state.clear_memos()
                    if thing.gone:
                        world.state.add_tombstone(thing)
        return was_lazy

    def destroyed(self, names: tuple[Any, ...]) -> list[Thing]:
        """The destroyed things that can still be reached from a variable or from state."""
        named = [
            value
            for thing in self._world.state.things
            for slot in self[thing.prototype].naming
            if (value := thing.__dict__[slot])
        ]
        things = things_in((*names, *named))
        return destroyed_things(things) if any(map(_IS_GONE, things)) else []

    def key(self, names: tuple[Any, ...]) -> Hashable:
        """`names` are the values of the trial's variables, such as its roles."""
        named = things_in(names)
        distinct, roots = set(named), []
        for thing in self._world.state.things:
            layout = self[thing.prototype]
            if layout.age_matters or thing.at is not None:
                distinct.add(thing)
            if thing.holder is None:
                roots.append(thing)
            for slot in layout.naming:
                if value := thing.__dict__[slot]:
                    distinct.update(things_in((value,)))
        destroyed = destroyed_things(distinct) if any(map(_IS_GONE, distinct)) else ()
        if destroyed:
            distinct.update(things_named_by(destroyed), destroyed)
        labels = {thing: place for place, thing in enumerate(sorted(distinct, key=_BY_AGE))}
        in_play = sorted([self._shape(thing, False, labels, named) for thing in roots])
        gone = tuple([self._shape(thing, True, labels, named) for thing in destroyed])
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
            is_ordered = is_deep or self._keeps_order(thing)
            if self._symmetry and any(self[item.prototype].is_symmetric for item in thing.items):
                is_ordered = False
            found += inside if is_ordered else sorted(inside)
        return self._shapes.setdefault(tuple(found), len(self._shapes))

    def _keeps_order(self, holder: Thing) -> bool:
        """Whether its items' order matters: rules list them, or their triggers fire in order."""
        layout = self[holder.prototype]
        return layout.lists_items or (
            layout.may_bear and any(thing.prototype.kind.bearer for thing in contents(holder))
        )

    def arrangement(self, thing: Thing, is_deep: bool = False) -> Hashable:
        """A key for which particular things it holds and where, and the state that no step sets."""
        values, layout = thing.__dict__, self[thing.prototype]
        fixed = [
            values[slot] for slot in thing.prototype.state_slots if slot not in layout.changing
        ]
        fixed.append(thing.prototype)
        if not thing.items:
            return thing, thing.name, thing.at, *fixed
        is_deep = is_deep or layout.lists_contents
        inside = [self.arrangement(item, is_deep) for item in thing.items]
        is_ordered = is_deep or self._keeps_order(thing)
        held = tuple(inside) if is_ordered else frozenset(inside)
        return thing, thing.name, thing.at, held, *fixed


def _base_type(type: Any) -> str:
    return _base_type(type.member) if type.base == "list" else str(type.base)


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


def destroyed_things(named: Iterable[Thing]) -> list[Thing]:
    """The destroyed ones among them, and all destroyed things reachable from those, by age."""
    destroyed: set[Thing] = set()
    waiting = [thing for thing in named if thing.gone]
    while waiting:
        thing = waiting.pop()
        if thing not in destroyed and thing.gone:
            destroyed.add(thing)
            waiting += [*contents(thing), *things_named_by([thing]), *things_in([thing.holder])]
    return sorted(destroyed, key=_BY_AGE)


def by_serial(value: Any) -> Hashable:
    if isinstance(value, tuple) and not isinstance(value, Point):
        return tuple([by_serial(member) for member in value])
    return (Thing, value.serial) if isinstance(value, Thing) else value


def exact_state(world: World, names: tuple[Any, ...]) -> Hashable:
    """A key that merges nothing, for use inside an action. `names` has every thing in scope."""
    destroyed = destroyed_things(things_in(names) + things_named_by(world.state.things))
    return tuple(
        [
            (
                *(thing.prototype, thing.serial, thing.name, thing.at, thing.gone),
                thing.gone and by_serial(thing.remains[1:]),
                by_serial((thing.items, *[thing.__dict__[s] for s in thing.prototype.state_slots])),
            )
            for thing in (*world.state.things, *destroyed)
        ]
    )
