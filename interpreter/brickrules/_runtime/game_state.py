"""All the state of a game: the things in play, what holds what, and where they stand."""

from __future__ import annotations

from typing import Any, NamedTuple

from brickdsl import limits
from brickdsl.declarations import GAME, SIDE
from brickdsl.values import Point
from brickrules._codegen.program import Program
from brickrules._runtime.board import Board
from brickrules._runtime.hook_dispatch import Arguments, Candidates, HookTable, fire
from brickrules._runtime.limits_left import keyword_name
from brickrules._runtime.rule_index import RuleIndex
from brickrules._runtime.runtime_errors import Fault
from brickrules._runtime.step_budget import StepBudget
from brickrules._runtime.things import Prototype, Thing, contents, holders

DEFAULT_BOARD = 64
# About how many steps it takes to make, move or destroy a thing.
_THING_STEPS = 12


class Tombstone(NamedTuple):
    """A destroyed thing as it last was. State and `let` names may still refer to it."""

    thing: Thing
    values: dict[str, Any]
    earlier: Tombstone | None


class Snapshot(NamedTuple):
    things: dict[Thing, None]
    values: list[dict[str, Any]]
    made: int
    by_trait: dict[Any, tuple[Thing, ...]]
    auras: HookTable
    memos: list[dict[Any, Any]]
    tombstone: Tombstone | None


class GameState:
    """Caches are replaced, never cleared, so those in a snapshot stay true of that snapshot."""

    def __init__(self, program: Program, budget: StepBudget, rules: RuleIndex) -> None:
        self.budget, self._rules, self._spend = budget, rules, budget.spend
        self.program = program
        self.checked = program.checked
        self.decls = program.checked.decls
        # A dict used as an ordered set, oldest first.
        self.things: dict[Thing, None] = {}
        self.prototypes: dict[str, Prototype] = {}
        # The state that these prototypes' rules read. Rules of unused entries clear no memo.
        self.read_in_play: set[str] = set()
        self.memos: list[dict[Any, Any]] = [{}] * len(program.memos)
        self.board = Board(DEFAULT_BOARD, DEFAULT_BOARD, self.things, budget.burn)
        self._made = 0
        # The exact solver's: the object to use for each thing that is made, on whichever path.
        self.reused_things: dict[Any, Thing] | None = None
        # Goes up whenever a thing is made, destroyed, moved or renamed.
        self.structure_version = 0
        self._tombstone: Tombstone | None = None
        # Counts calls of `destroy`. It only ever goes up, and no snapshot holds it.
        self.destructions = 0
        self._by_trait: dict[Any, tuple[Thing, ...]] = {}
        self._find_auras()

    def _find_auras(self) -> None:
        """The rules that are always consulted: free rules, and those with `as: anyone`."""
        self._spend(len(self.things) // 4)
        self.auras = self._rules.table_for(
            (None, *[t for t in self.things if t.prototype.has_aura])
        )

    def snapshot(self) -> Snapshot:
        values = [thing.__dict__.copy() for thing in self.things]
        things, memos = self.things.copy(), self.memos.copy()
        return Snapshot(
            things, values, self._made, self._by_trait, self.auras, memos, self._tombstone
        )

    def restore(self, snapshot: Snapshot) -> None:
        for thing, values in zip(snapshot.things, snapshot.values, strict=True):
            thing.__dict__ = values.copy()
        if self._by_trait is not snapshot.by_trait:
            self.things.clear()
            self.things.update(snapshot.things)
        self._made, self._by_trait, self.auras = snapshot.made, snapshot.by_trait, snapshot.auras
        self.memos[:] = snapshot.memos
        self.board.clear_cache()
        if self._tombstone is not snapshot.tombstone:
            tombstone = self._tombstone = snapshot.tombstone
            restored = set()
            while tombstone:
                if tombstone.thing not in restored:
                    restored.add(tombstone.thing)
                    tombstone.thing.__dict__ = tombstone.values.copy()
                tombstone = tombstone.earlier

    def add_tombstone(self, thing: Thing) -> None:
        """Lets snapshots know of a destroyed thing. Call it again whenever its state is set."""
        self._spend(_THING_STEPS)
        self.structure_version += 1
        self._tombstone = Tombstone(thing, thing.__dict__.copy(), self._tombstone)

    @property
    def made(self) -> int:
        return self._made

    def destroyed(self) -> list[Thing]:
        return self.ever_made()[len(self.things) :]

    def ever_made(self) -> list[Thing]:
        """All that is in play, and all that has been destroyed."""
        found, tombstone = [*self.things], self._tombstone
        while tombstone:
            found.append(tombstone.thing)
            tombstone = tombstone.earlier
        return found

    def clear_memos(self) -> None:
        """Drops every memoized stat. Call it after setting a thing's state from Python."""
        self.memos[:] = [{}] * len(self.memos)

    def those_that_may_be(self, name: str) -> tuple[Thing, ...]:
        found = self._by_trait.get(name)
        if found is None:
            self._spend(len(self.things) // 2)
            number = self.program.number(name)
            is_flag = name in self.program.flags
            found = self._by_trait[name] = tuple(
                [
                    thing
                    for thing in self.things
                    if number in thing.isa
                    or number in thing.may
                    or (is_flag and name in thing.prototype.kind.state)
                ]
            )
        return found

    def every(self, name: str) -> tuple[Thing, ...]:
        candidates, is_a = self.budget.counted(self.those_that_may_be(name)), self._rules.is_a
        return tuple([thing for thing in candidates if is_a(thing, name)])

    def of_kinds(self, kinds: frozenset[str]) -> tuple[Thing, ...]:
        if kinds not in self._by_trait:
            self._spend(len(self.things) // 2)
            self._by_trait[kinds] = tuple(t for t in self.things if t.prototype.kind.id in kinds)
        return self._by_trait[kinds]

    def create(self, name: str, depth: int = 0) -> Thing:
        """A new thing, holding what its entry comes `with`."""
        if len(self.things) > limits.THINGS:
            message = f"this is past the limit of {limits.THINGS:,} things in play"
            raise Fault(
                message, "create fewer, or destroy those that are done with", code="past-limit"
            )
        if depth > limits.HOLDING_DEPTH:
            raise _too_deep()
        prototype = self.prototypes.get(name) or self._new_prototype(name)
        self._spend(_THING_STEPS)
        thing = Thing()
        if self.reused_things is not None:
            thing = self.reused_things.setdefault((self._made, prototype), thing)
        thing.__dict__ = prototype.template.copy()
        thing.serial = self._made = self._made + 1
        if prototype.is_side:
            thing.side = thing
        self.things[thing] = None
        self._population_changed(prototype.has_aura)
        self._add_starting_items(thing, depth)
        return thing

    def _add_starting_items(self, thing: Thing, depth: int) -> None:
        prototype = thing.prototype
        waiting = (
            [(recipe, thing, depth + 1) for recipe in prototype.entry.holding]
            if prototype.entry
            else []
        )
        for recipe, holder, level in waiting:
            for _ in range(recipe.count):
                item = self.create(recipe.entry, level)
                self.set_up(item, recipe.name, dict(recipe.state))
                self.put(item, holder)
                waiting += [(part, item, level + 1) for part in recipe.parts]

    def transform(self, thing: Thing, name: str) -> None:
        """Makes it another entry of its kind. It stays the same thing, with all that it holds.

        State that it has changed since it was made is kept. The rest starts as the new entry's.
        """
        old, new = thing.prototype, self.prototypes.get(name) or self._new_prototype(name)
        if thing.gone:
            raise Fault(
                f"{thing.name} has been destroyed", "create a new one", code="thing-destroyed"
            )
        if new.kind is not old.kind:
            message = f"{thing.name} is of the kind {old.kind.id}, and cannot become {new.title}"
            raise Fault(message, "test what it is first, with is", code="cannot-become")
        values = thing.__dict__
        changed = [slot for slot in old.state_slots if values[slot] != old.template[slot]]
        kept = ("serial", "at", "items", "holder", "bearer", "side", *changed)
        has_own_name = thing.name.rstrip("0123456789 ") != old.title
        thing.__dict__ = new.template | {
            key: values[key] for key in (*kept, *["name"] * has_own_name)
        }
        # It counts as made, which tells the solver's action cache that more than state changed.
        self._made += 1
        self._rules.entries_change = True
        self._contents_changed(thing)
        self._population_changed(old.has_aura or new.has_aura)
        if new is not old:
            self._add_starting_items(thing, 0)

    def _new_prototype(self, name: str) -> Prototype:
        prototype = self.prototypes[name] = Prototype(name, self.program)
        for rule in prototype.traits.rules:
            self.read_in_play.update(self.checked.rule_reads.get(rule, ()))
        return prototype

    def set_up(self, thing: Thing, name: str, state: dict[str, Any]) -> None:
        thing.name = name or thing.name
        for key, value in state.items():
            setattr(thing, self.program.slot(key), value)
        entry = thing.prototype.entry
        if entry and entry.parameters and state and not name:
            thing.name = keyword_name(thing, entry.id, self.decls)
        self.board.clear_cache()
        self.clear_memos()

    def put(self, thing: Thing, holder: Thing) -> None:
        if thing.gone or holder.gone:
            lost = thing if thing.gone else holder
            raise Fault(
                f"{lost.name} has been destroyed", "create a new one", code="thing-destroyed"
            )
        outer = holders(holder)
        if thing is holder or thing in outer:
            raise Fault(
                f"{thing.name} cannot be put inside itself",
                "move its holder out first",
                code="put-inside-itself",
            )
        if not can_hold(holder, thing):
            kinds = holder.prototype.kind.id, thing.prototype.kind.id
            mend = "add {1} to the holds list of the kind {0}".format(*kinds)
            raise Fault(f"{holder.name} cannot hold {thing.name}", mend, code="cannot-hold")
        if thing.holder is holder:
            return
        self._take_out(thing)
        thing.holder = holder
        holder.items += (thing,)
        self.structure_version += 1
        self._contents_changed(holder)
        self._update_holders(thing, len(outer) + 1)
        self.clear_memos()

    def destroy(self, thing: Thing) -> None:
        if thing.gone:
            return
        if thing.prototype.id == GAME:
            raise Fault(
                "the game itself cannot be destroyed", "end it through over:", code="game-destroyed"
            )
        self.destructions += 1
        destroyed = (thing, *contents(thing)) if thing.items else (thing,)
        for lost in destroyed:
            lost.remains = self.destructions, lost.at, lost.side
        self._take_out(thing)
        self._update_holders(thing, 0)
        has_aura = False
        for lost in destroyed:
            has_aura = has_aura or lost.prototype.has_aura
            if lost.at is not None:
                self.board.clear_cache()
            lost.gone, lost.at = True, None
            del self.things[lost]
            self.add_tombstone(lost)
        self._population_changed(has_aura)

    def fire_after(
        self, candidates: Candidates, roles: Arguments, depth: int, destructions: int
    ) -> Arguments | None:
        """Runs `after` triggers. Roles that the action destroyed keep their point and side there.

        `destructions` is the count from when the action began.
        """
        just_gone = [
            t for t in roles if t.__class__ is Thing and t.gone and t.remains[0] > destructions
        ]
        if not just_gone:
            return fire(candidates, roles, depth)
        now = [(t, t.at, t.side) for one in just_gone for t in (one, *contents(one))]
        self._place_destroyed([(thing, *thing.remains[1:]) for thing, _, _ in now])
        result = fire(candidates, roles, depth)
        self._place_destroyed(now)
        return result

    def _place_destroyed(self, places: list[tuple[Thing, Point | None, Thing | None]]) -> None:
        for thing, at, side in places:
            thing.at, thing.side = at, side
            self.add_tombstone(thing)
            self.clear_memos()

    def move(self, thing: Thing, point: Point | None) -> None:
        thing.at = point
        self.structure_version += 1
        self.board.clear_cache()
        fresh: dict[Any, Any] = {}
        for number in self.program.stale_memos("at"):
            self.memos[number] = fresh

    def rename(self, thing: Thing, name: str) -> None:
        thing.name = name or thing.prototype.title
        self.structure_version += 1
        self.clear_memos()

    def _population_changed(self, has_aura: bool) -> None:
        self._by_trait = {}
        self.structure_version += 1
        self.clear_memos()
        if has_aura:
            self._find_auras()

    def _take_out(self, thing: Thing) -> None:
        holder = thing.holder
        if holder is not None:
            at = holder.items.index(thing)
            holder.items = holder.items[:at] + holder.items[at + 1 :]
            thing.holder = None
            self._contents_changed(holder)

    def _contents_changed(self, holder: Thing | None) -> None:
        steps = _THING_STEPS
        while holder is not None:
            steps += 1 + len(holder.items) // 64 + len(holder.inside or ()) // 2
            holder.hooks = holder.inside = None
            holder = holder.holder
        self._spend(steps)

    def _update_holders(self, thing: Thing, depth: int) -> None:
        """Brings `side` and `bearer` up to date, for a thing that has moved and all it holds."""
        if depth > limits.HOLDING_DEPTH:
            raise _too_deep()
        holder, bearers = thing.holder, thing.prototype.kind.bearer
        if not thing.prototype.is_side:
            thing.side = holder.side if holder else None
        while holder is not None and holder.prototype.kind.id not in bearers:
            holder = holder.holder
        thing.bearer = holder
        for item in thing.items:
            self._spend(2 + depth // 8)
            self._update_holders(item, depth + 1)


def can_hold(holder: Thing, thing: Thing) -> bool:
    return may_hold(holder, thing.prototype.kind.id)


def may_hold(holder: Thing, kind: str) -> bool:
    own = holder.prototype.kind
    return kind in own.holds or (kind != GAME and not {SIDE, GAME}.isdisjoint(own.lineage))


def _too_deep() -> Fault:
    message = f"this is past the limit of {limits.HOLDING_DEPTH} things inside one another"
    return Fault(message, "hold them side by side", code="past-limit")
