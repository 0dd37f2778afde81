"""Lets one thing stand for the others that the rules could never tell from it.

Swapping two things of a symmetric kind changes nothing if they have equal state and contents, the
same holder, and no variable refers to one and not the other.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Any

from brickdsl.checked import Checked
from brickrules._analysis.question_effects import kinds_within
from brickrules._runtime.things import Prototype, Thing, contents, holders


class Symmetry:
    def __init__(
        self,
        checked: Checked,
        kinds: frozenset[str],
        are_names_read: bool,
        by_age: Collection[Prototype],
    ) -> None:
        """`by_age` are the prototypes whose age has turned out to break ties that matter."""
        self.kinds, self.are_names_read, self._by_age = kinds, are_names_read, by_age
        # The kinds that move when two symmetric things are swapped.
        self.tracked = frozenset(kinds_within(checked.decls, kinds))

    def covers(self, prototype: Prototype) -> bool:
        return prototype.kind.id in self.kinds and self._is_ageless(prototype)

    def _is_ageless(self, prototype: Prototype) -> bool:
        return not prototype.has_aura and prototype not in self._by_age

    def shape(self, thing: Thing, fixed: Collection[Thing], is_loose: bool = False) -> Hashable:
        """Equal for two things in one holder only if they can be swapped.

        Things that are `fixed` keep their identity. `is_loose` is true inside a symmetric thing.
        """
        prototype, values = thing.prototype, thing.__dict__
        is_covered = self.covers(prototype)
        is_loose = is_covered or (is_loose and self._is_ageless(prototype))
        is_named = self.are_names_read or not is_covered
        inside: Any = [self.shape(item, fixed, is_loose) for item in thing.items]
        if any(self.covers(item.prototype) for item in thing.items):
            inside = multiset(inside)
        return (
            prototype,
            thing if not is_loose or thing in fixed or thing.at is not None else None,
            is_named and thing.name,
            thing.at,
            tuple([values[slot] for slot in prototype.state_slots]),
            inside if isinstance(inside, frozenset) else tuple(inside),
        )

    def twin_key(self, member: Any, references: Sequence[Any], fixed: set[Thing]) -> Any:
        """Equal for members of a list that can be swapped. `references` are variables' values."""
        if member.__class__ is not Thing or member.gone or not self.covers(member.prototype):
            return member
        marks = [_mentions(value, member) for value in references]
        if member.items or member.at is not None or member in fixed:
            if any(_mentions(value, item) for value in references for item in contents(member)):
                return member
            return member.holder, self.shape(member, fixed), *marks
        values, prototype = member.__dict__, member.prototype
        state = [values[slot] for slot in prototype.state_slots]
        return member.holder, prototype, self.are_names_read and member.name, *state, *marks

    def is_forgettable(self, gone: Thing, fixed: Collection[Thing]) -> bool:
        """Whether nothing can refer to this destroyed thing, or to the tree that it went with."""
        root = [gone, *holders(gone)][-1]
        tree = (root, *contents(root))
        return self.covers(root.prototype) and not any(
            thing in fixed or thing.prototype.has_aura for thing in tree
        )


def multiset(members: Iterable[Hashable]) -> frozenset[tuple[Hashable, int]]:
    counts: dict[Hashable, int] = {}
    for member in members:
        counts[member] = counts.get(member, 0) + 1
    return frozenset(counts.items())


def _mentions(value: Any, thing: Thing) -> int:
    return value.count(thing) if value.__class__ is tuple else value is thing
