"""Things in play, and the prototypes that they are made from."""

from __future__ import annotations

from typing import Any

from brickdsl.declarations import SIDE
from brickdsl.syntax.tree import Node
from brickdsl.values import Point
from brickrules._codegen.program import Program


class Thing:
    """One instance of an entry. Its fields and state are attributes that `Program.slot` names.

    Every value is immutable, so a copy of `__dict__` is a whole snapshot.
    """

    prototype: Prototype
    serial: int
    name: str
    at: Point | None
    items: tuple[Thing, ...]
    holder: Thing | None
    bearer: Thing | None
    side: Thing | None
    gone: bool
    # The `create` that made it with no point, to blame if the rules then need one.
    made_by: Node | None = None
    # Once it is destroyed: `GameState.destructions` then, and its last point and side.
    remains: tuple[int, Point | None, Thing | None]
    # The entries, tags and kinds that it always is, and those that a condition decides, by number.
    isa: frozenset[int]
    may: frozenset[int]
    # Caches of its rules and its contents, which are dropped when what it holds changes.
    hooks: dict[int, Any] | None
    inside: tuple[Thing, ...] | None

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def get(self, name: str) -> Any:
        """A field or a piece of state."""
        return self.__dict__[self.prototype.slots[name]]


def made_at(thing: Thing, step: Node) -> Thing:
    thing.made_by = step
    return thing


def contents(thing: Thing) -> tuple[Thing, ...]:
    if thing.inside is None:
        found: list[Thing] = []
        for item in thing.items:
            found.append(item)
            if item.items:
                found += contents(item)
        thing.inside = tuple(found)
    return thing.inside


def holders(thing: Thing) -> list[Thing]:
    """What holds it, and what holds that, outwards."""
    found = []
    while thing.holder is not None:
        thing = thing.holder
        found.append(thing)
    return found


class Prototype:
    """What all things of one entry, or all blank things of one kind, have in common."""

    def __init__(self, name: str, program: Program) -> None:
        decls = program.checked.decls
        self.id = name
        self.traits = program.checked.traits[name]
        self.entry = decls.entries.get(name)
        self.kind = decls.kinds[self.traits.kind]
        self.title = (self.entry or self.kind).title
        self.is_side = SIDE in self.kind.lineage
        values = {key: held.default for key, held in (self.kind.fields | self.kind.state).items()}
        if self.entry:
            values |= self.entry.fields | self.entry.state
        self.slots = {key: program.slot(key) for key in values}
        self.state_slots = tuple(self.slots[key] for key in sorted(self.kind.state))
        self.has_aura = not program.auras.isdisjoint(self.traits.rules)
        # The answers to `is` that depend on the entry alone, as far as they have been asked for.
        self.fixed_traits: dict[str, bool] = {}
        true_fields = (key for key in self.kind.fields if values[key] is True)
        self.template = {
            "prototype": self,
            "serial": 0,
            "name": self.title,
            "items": (),
            "gone": False,
            "isa": frozenset(map(program.number, (*self.traits.sure, *true_fields))),
            "may": frozenset(map(program.number, self.traits.conditional)),
            **dict.fromkeys(("at", "holder", "bearer", "side", "hooks", "inside")),
            **{self.slots[key]: value for key, value in values.items()},
        }
