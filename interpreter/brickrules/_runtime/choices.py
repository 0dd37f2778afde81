"""A choice put to a side, and the answer that `prefer` gives."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Literal, NamedTuple

from brickdsl.values import Dice, Number, Point
from brickrules._runtime.things import Thing, holders
from brickrules._runtime.value_text import words

_KEY, _MEMBER = operator.itemgetter(0), operator.itemgetter(1)
_ROW_THEN_COLUMN = operator.itemgetter(1, 0)
_NAME_THEN_AGE = operator.attrgetter("name", "serial")
# About how many steps it takes to score an option and to break its ties.
OPTION_STEPS = 20
# The exact solver's callback for tied options. Its flag is True if age broke the tie, not state.
TIE_WATCH: ContextVar[Callable[[list[Any], bool], None] | None] = ContextVar("ties", default=None)


class Move(NamedTuple):
    """One line of a menu: an action with every role filled."""

    action: str
    arguments: tuple[Any, ...]


class Offer(NamedTuple):
    """A menu, and the values that fill its actions' first roles."""

    menu: str
    given: tuple[Any, ...]


@dataclass
class Choice:
    """It has two options or more. An option of `None` declines.

    `options` has every legal option. It starts with `shortlist`, those that the computer considers,
    so an option has the same place in both. The other options, the scores and the wording are
    worked out only when wanted, and hold only until the state changes.
    """

    sort: Literal["option", "whether", "menu"]
    chooser: Thing
    shortlist: Sequence[Any]
    score: Callable[[Any], Number] | None
    ask: Callable[[], str]
    label: Callable[[Any], str] = words
    offer: Offer | None = None
    list_others: Callable[[], Iterable[Any]] | None = None
    _options: Sequence[Any] | None = None
    _scores: list[Number] | None = None

    @property
    def side(self) -> Thing:
        return self.chooser.side or self.chooser

    @property
    def options(self) -> Sequence[Any]:
        if self._options is None:
            others = self.list_others
            self._options = [*self.shortlist, *others()] if others else self.shortlist
        return self._options

    def option(self, place: int) -> Any:
        """`options[place]`, without listing them all if it is on the shortlist."""
        return (self.shortlist if place < len(self.shortlist) else self.options)[place]

    @property
    def scores(self) -> list[Number]:
        """The score of each option on the shortlist."""
        if self._scores is None:
            score, options = self.score, self.shortlist
            scores = []
            for option in options:
                own = 0 if option is None or not score else score(option)
                scores.append(int(own) if own.__class__ is bool else own)
            self._scores = scores
        return self._scores

    def best(self) -> int:
        scores = self.scores
        top = max(scores)
        if scores.count(top) == 1:
            return scores.index(top)
        tied = [one for one, score in zip(self.shortlist, scores, strict=True) if score == top]
        return self.shortlist.index(_break_ties(tied)[0])


def ranked(members: Sequence[Any], score: Callable[[Any], Number]) -> list[Any]:
    """Best first, with ties broken as they are in a choice."""
    if len(members) > 1 and {*map(type, members)} == {Point}:
        # Ties among points go by place alone, so two stable sorts give the whole order.
        scores = {point: score(point) for point in members}
        by_place = sorted(members, key=_ROW_THEN_COLUMN)
        return sorted(by_place, key=scores.__getitem__, reverse=True)
    return _sorted_with_ties(members, [-score(member) for member in members], 0)


def best_of(members: Sequence[Any], score: Callable[[Any], Number]) -> Any:
    """The first of `ranked`, or None if there are no members."""
    scores = [score(member) for member in members]
    if len(scores) < 2:
        return members[0] if scores else None
    top = max(scores)
    tied = [member for member, own in zip(members, scores, strict=True) if own == top]
    return _break_ties(tied)[0]


def _sorted_with_ties(members: Sequence[Any], keys: list[Any], stage: int) -> list[Any]:
    """Sorts by key, and breaks ties from `stage` on. It never hashes a key, which may be lazy."""
    ordered: list[Any] = []
    for _, group in itertools.groupby(sorted(zip(keys, members, strict=True), key=_KEY), _KEY):
        tied = [*map(_MEMBER, group)]
        ordered += _break_ties(tied, stage) if len(tied) > 1 else tied
    return ordered


def _break_ties(members: list[Any], stage: int = 0) -> list[Any]:
    """Orders tied members by `_TIE_BREAKS`. Each test sees only those that are still tied."""
    if len(members) < 2 or stage == len(_TIE_BREAKS):
        return members
    if not stage and (quickly := _break_ties_quickly(members)):
        return quickly
    describe = _TIE_BREAKS[stage]
    if describe in (_shape, _NAME_THEN_AGE) and (watch := TIE_WATCH.get()):
        watch(members, describe is _NAME_THEN_AGE)
    if describe is _surroundings and _share_a_holder(members):
        return _break_ties(members, stage + 1)
    if describe is _surroundings:
        # Members often have holders in common, whose shapes need be found only once.
        describe = partial(_surroundings, shape=cache(_shape))
    keys = [likeness(member, describe) for member in members]
    return _sorted_with_ties(members, keys, stage + 1)


def _break_ties_quickly(members: list[Any]) -> list[Any] | None:
    """A quick path for ties among points, or among identical things in one holder. Else None."""
    first = members[0]
    if first.__class__ is Point:
        return None if None in members else sorted(members, key=_ROW_THEN_COLUMN)
    if first.__class__ is not Thing or first.items or None in members:
        return None
    describe = operator.attrgetter(
        "prototype", "holder", "at", "items", *first.prototype.state_slots
    )
    alike = describe(first)
    for member in members:
        if member.prototype is not first.prototype or describe(member) != alike:
            return None
    if watch := TIE_WATCH.get():
        watch(members, False)
        watch(members, True)
    return sorted(members, key=_NAME_THEN_AGE)


def _share_a_holder(members: list[Any]) -> bool:
    return all(m.__class__ is Thing and m.holder is members[0].holder for m in members)


def likeness(value: Any, describe: Callable[[Thing], Any]) -> tuple[Any, ...]:
    """A key that orders any two values by what they are. Declining comes first."""
    if value.__class__ is Thing:
        return 5, describe(value)
    if value.__class__ is bool or value.__class__ is int:
        return 1, value
    if value is None:
        return (0,)
    if value.__class__ is Point:
        return 3, value.y, value.x
    if isinstance(value, tuple):
        return 4, *[likeness(member, describe) for member in value]
    return (2, str(value)) if isinstance(value, str | Dice) else (1, value)


def _entry(thing: Thing) -> str:
    return thing.prototype.id


def _entry_and_place(thing: Thing) -> tuple[Any, ...]:
    return thing.prototype.id, likeness(thing.at, _entry)


def _shape(thing: Thing) -> tuple[Any, ...]:
    values, prototype, state = thing.__dict__, thing.prototype, []
    for slot in prototype.state_slots:
        state.append(likeness(values[slot], _entry_and_place))
    held = tuple(sorted(map(_shape, thing.items))) if thing.items else ()
    return prototype.id, tuple(state), held


def _surroundings(thing: Thing, shape: Callable[[Thing], Any] = _shape) -> tuple[Any, ...]:
    return tuple([shape(holder) for holder in holders(thing) if not holder.prototype.is_side])


_TIE_BREAKS: tuple[Callable[[Thing], Any], ...] = (
    _entry_and_place,
    _shape,
    _surroundings,
    _NAME_THEN_AGE,
)
