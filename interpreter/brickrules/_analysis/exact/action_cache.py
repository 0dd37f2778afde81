"""Caches the effect of an action on one tree of things, so that other paths can reuse it.

A tree is a thing that nothing holds, with all its contents. Damage to one bot does not depend on
the other bot, so a fight with a thousand states needs far fewer runs of its damage action. To learn
whether an action touches only one tree, it is run with every other thing made unusable.
"""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from brickdsl.values import Dice, Pool
from brickrules._analysis.exact.state_keys import StateKeys
from brickrules._runtime.decisions import DecisionSource
from brickrules._runtime.game_state import Snapshot
from brickrules._runtime.things import Thing, contents, holders
from brickrules._world.world import World

# An action that has moved no thing after this many tries is no longer cached.
_TRIES_BEFORE_GIVING_UP = 30
_MOST_REMEMBERED = 50_000
# A thing's own caches about its contents, with the value that resets each.
_CACHES = {"hooks": None, "inside": None}


class _NotCacheable(Exception):
    """The action rolled dice, or touched a thing outside its tree."""


class _OutOfBounds:
    def __getattribute__(self, name: str) -> Any:
        raise _NotCacheable

    def __setattr__(self, name: str, value: Any) -> None:
        raise _NotCacheable


class _ChoicesOnly(DecisionSource):
    def faces(self, pool: Pool) -> Sequence[int]:
        raise _NotCacheable

    def total(self, dice: Dice) -> int:
        raise _NotCacheable

    def draw(self, members: Sequence[Any]) -> Any:
        raise _NotCacheable


class _ThingTree:
    """One arrangement of a root and its contents. `state` reads the state that steps can set."""

    def __init__(self, root: Thing, states: StateKeys) -> None:
        self.things = (root, *contents(root))
        self.readers = [
            (thing, operator.itemgetter(*slots))
            for thing in self.things
            if (slots := states[thing.prototype].changing)
        ]

    def state(self) -> list[Hashable]:
        return [read(thing.__dict__) for thing, read in self.readers]


class _CachedEffect(NamedTuple):
    result: Any
    changes: dict[Thing, dict[str, Any]]
    tree: _ThingTree


class ActionCache:
    """Replaces each action with a cached version.

    The cache is bypassed for the rest of a path once uncached code moves, creates or destroys a
    thing. State values are part of its keys, so lazy totals must be switched off.
    """

    def __init__(self, world: World, states: StateKeys) -> None:
        self._world, self._states = world, states
        self._trees: dict[Hashable, _ThingTree] = {}
        self._populations: dict[Hashable, int] = {}
        self._effects: dict[Hashable, _CachedEffect] = {}
        self._actions = set(world.linker.compiled_actions())
        self._tries, self._moving = Counter[str](), set[str]()
        self._start: Snapshot | None = None
        self._touched: set[Thing] = set()
        self._valid_at = -1
        for action in self._actions:
            world.linker.intercept(
                action, self._with_cache(action, world.linker.function("action", action, False))
            )

    @property
    def are_useful(self) -> bool:
        return bool(self._actions)

    def stop(self, *actions: str) -> None:
        for action in actions or list(self._actions):
            self._actions.discard(action)
            self._world.linker.intercept(action, None)

    def restore(self, start: Snapshot) -> None:
        """Starts a path. If the last one never bypassed the cache, resets only what it changed."""
        world = self._world
        if start is self._start and world.state.structure_version == self._valid_at:
            for thing in self._touched:
                thing.__dict__ = self._values[thing].copy()
            for thing, read, at_start in self._stateful:
                if read(thing.__dict__) != at_start:
                    thing.__dict__ = self._values[thing].copy()
            world.state.memos[:] = start.memos
            world.state.board.clear_cache()
        else:
            world.state.restore(start)
            if start is not self._start:
                self._index_start(start)
        self._now, self._touched = self._at_start.copy(), set()
        self._valid_at = world.state.structure_version

    def _index_start(self, start: Snapshot) -> None:
        self._start, self._values = start, dict(zip(start.things, start.values, strict=True))
        self._at_start = {thing: self._tree(thing) for thing in start.things if not thing.holder}
        self._root_of = {t: root for root, tree in self._at_start.items() for t in tree.things}
        readers = [reader for tree in self._at_start.values() for reader in tree.readers]
        self._stateful = [(thing, read, read(thing.__dict__)) for thing, read in readers]
        population = (*start.things, start.tombstone and _ByIdentity(start.tombstone))
        self._population = self._populations.setdefault(population, len(self._populations))

    def _tree(self, root: Thing) -> _ThingTree:
        key = self._states.arrangement(root)
        return self._trees.get(key) or self._trees.setdefault(key, _ThingTree(root, self._states))

    def key(self) -> Hashable | None:
        """A key for the state that is faster than `StateKeys.key`, but merges fewer states."""
        if self._world.state.structure_version != self._valid_at:
            return None
        key: list[Hashable] = [self._population]
        for tree in self._now.values():
            key.append(tree)
            key += tree.state()
        return tuple(key)

    def _with_cache(self, action: str, do: Callable[..., Any]) -> Callable[..., Any]:
        world, effects = self._world, self._effects

        def cached(depth: int, *roles: Any) -> Any:
            if world.state.structure_version != self._valid_at:
                return do(depth, *roles)
            root = self._root_of.get(roles[0]) if roles else None
            if root is None:
                self.stop(action)
                return do(depth, *roles)
            tree = self._now[root]
            key = (action, depth, roles, self._population, tree, *tree.state())
            effect = effects.get(key)
            if effect is None:
                effect = self._record_effect(action, do, root, depth, roles)
                if effect is None:
                    return do(depth, *roles)
                effects[key] = effect
            for thing, values in effect.changes.items():
                thing.__dict__.update(values)
            if effect.changes:
                self._touched.update(effect.changes)
                world.state.clear_memos()
                world.state.board.clear_cache()
            self._now[root] = effect.tree
            return effect.result

        return cached

    def _record_effect(
        self, action: str, do: Callable[..., Any], root: Thing, depth: int, roles: tuple[Any, ...]
    ) -> _CachedEffect | None:
        """Stops caching an action that fails or never moves things: the others are fast anyway."""
        self._tries[action] += 1
        effect = self._run_isolated(do, root, depth, roles)
        if effect and effect.tree is not self._now[root]:
            self._moving.add(action)
        is_idle = self._tries[action] > _TRIES_BEFORE_GIVING_UP and action not in self._moving
        if effect is None or is_idle or len(self._effects) > _MOST_REMEMBERED:
            self.stop(action)
        return effect

    def _run_isolated(
        self, do: Callable[..., Any], root: Thing, depth: int, roles: tuple[Any, ...]
    ) -> _CachedEffect | None:
        """Runs the action on one tree, and undoes it. None if its effect cannot be cached."""
        world, tree = self._world, self._now[root]
        before, decisions = world.state.snapshot(), world.decisions
        others = [thing for thing in world.state.things if self._root_of[thing] is not root]
        world.state.clear_memos()
        world.state.board.clear_cache()
        world.decisions, self._valid_at = _ChoicesOnly(), -1
        try:
            try:
                _set_class(others, _OutOfBounds)
                result = do(depth, *roles)
            finally:
                _set_class(others, Thing)
            after = world.state.snapshot()
            if after.made != before.made or after.tombstone is not before.tombstone:
                return None
            was = dict(zip(before.things, before.values, strict=True))
            return _CachedEffect(result, _changes(tree, was), self._tree(root))
        except _NotCacheable:
            return None
        finally:
            world.state.restore(before)
            world.decisions, self._valid_at = decisions, world.state.structure_version


def _changes(tree: _ThingTree, was: dict[Thing, dict[str, Any]]) -> dict[Thing, dict[str, Any]]:
    changes: dict[Thing, dict[str, Any]] = {}
    for thing in tree.things:
        for key, value in thing.__dict__.items():
            if key not in _CACHES and value != was[thing][key]:
                changes.setdefault(thing, {})[key] = value
    for thing in [thing for thing, values in changes.items() if "items" in values]:
        for holder in (thing, *holders(thing)):
            changes.setdefault(holder, {}).update(_CACHES)
    return changes


class _ByIdentity:
    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.value is self.value


def _set_class(things: list[Thing], sort: type) -> None:
    for thing in things:
        object.__setattr__(thing, "__class__", sort)
