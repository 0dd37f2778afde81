"""The results of rolls, grouped as coarsely as the rules allow."""

from __future__ import annotations

import functools
import itertools
import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from brickdsl.dice_faces import face_order
from brickdsl.dice_pools import DiceGroup, Handful, as_handful
from brickdsl.values import Amount, Dice, Formula, Pool
from brickrules._analysis.exact_budget import RollTooWide
from brickrules._analysis.lazy_values.intervals import (
    FaceClass,
    Interval,
    combine,
    face_class,
    interval,
)
from brickrules._analysis.lazy_values.roll_outcomes import totals_of
from brickrules._runtime.dice_pool_totals import first_faces, handful_totals, mean_total
from brickrules._runtime.library import pools
from brickrules._runtime.runtime_errors import Fault

Results = tuple[list[tuple[Any, int]], int]
_MOST_RESULTS = 100_000


@functools.lru_cache(maxsize=256)
def open_totals(dice: Amount, explosions: int) -> Results:
    """Each total with its weight. Past so many explosions, totals are one open interval."""
    found = Counter[Any]()
    if isinstance(dice, Formula):
        left, right = open_totals(dice.left, explosions)[0], open_totals(dice.right, explosions)[0]
        if len(left) * len(right) > _MOST_RESULTS:
            raise RollTooWide(dice)
        for one, ways in left:
            for other, more in right:
                found[combine(dice.operation, one, other)] += ways * more
    elif isinstance(dice, Handful) and dice.explodes:
        found.update(_exploding_totals(dice, explosions))
    else:
        return totals_of(dice) if isinstance(dice, Dice) else ([(dice, 1)], 1)
    return list(found.items()), found.total()


def _exploding_totals(handful: Handful, explosions: int) -> dict[Any, int]:
    top = max(handful.score(face) for group in handful.groups for face in group.faces)
    cap = top * (handful.kept + explosions) + 1
    try:
        totals: dict[Any, int] = dict(handful_totals(handful, cap))
    except Fault:
        raise RollTooWide(handful) from None
    if beyond := totals.pop(cap, 0):
        mean = mean_total(handful)
        if mean is not None:
            listed = sum(total * ways for total, ways in totals.items())
            mean = Fraction(mean * (sum(totals.values()) + beyond) - listed, beyond)
        totals[interval(cap, math.inf, mean=mean)] = beyond
    return totals


@functools.lru_cache(maxsize=512)
def face_lists(
    dice: Dice, place: Hashable, cuts: frozenset[int] | None, explosions: int, most: int | None
) -> Results:
    """What `roll each` can give, as far as its first `most` members.

    `cuts` are the faces that start a class. With None, each face is a class of its own.
    """
    handfuls = [as_handful(part, "") for part in pools(dice)]
    groups = [group for handful in handfuls for group in handful.groups]
    if any(type(group.pool) is not Pool for group in groups):
        cuts = None
    dice_of = {group: _one_die(group, explosions) for group in groups}
    faces = sorted({face for die in dice_of.values() for face in die}, key=_order)
    classes = _classes(faces, place, cuts)
    found: dict[tuple[Any, ...], int] = {(): 1}
    for handful in handfuls:
        last = handful.count - handful.drop_lowest
        if most is not None:
            last = min(last, handful.drop_highest + most)
        lists: dict[tuple[Any, ...], int] = {(): 1}
        for group in handful.groups:
            weights = Counter[Any]()
            for face, ways in dice_of[group].items():
                weights[classes[face]] += ways
            ranked = sorted(weights.items(), key=lambda one: _order(one[0]), reverse=True)
            length = min(last, group.pool.count)
            if math.comb(length + len(ranked) - 1, length) > _MOST_RESULTS:
                raise RollTooWide(dice)
            lists = _joined(lists, dict(_highest(ranked, group.pool.count, length)), last, dice)
        kept = Counter[tuple[Any, ...]]()
        for listed, ways in lists.items():
            kept[listed[handful.drop_highest :]] += ways
        found = _joined(found, kept, most, dice)
    return list(found.items()), sum(found.values())


@functools.lru_cache(maxsize=64)
def padded_face_lists(dice: Dice, place: Hashable, cuts: frozenset[int], most: int) -> Results:
    """The first `most` faces, then intervals that ask for one more face if they are read."""
    handfuls = [as_handful(part, "") for part in pools(dice)]
    if any(type(group.pool) is not Pool for one in handfuls for group in one.groups):
        return face_lists(dice, place, cuts, 0, None)
    lists, out_of = face_lists(dice, place, cuts, 0, most)
    one_more = frozenset([FaceClass((place, "length"), most, most + 1)])
    rest = (interval(0, max(g.pool.sides for one in handfuls for g in one.groups), one_more),)
    padding = rest * (sum(one.kept for one in handfuls) - most)
    return [(faces + padding, ways) for faces, ways in lists], out_of


def _one_die(group: DiceGroup, explosions: int) -> dict[Any, int]:
    if not group.explode:
        return {face: ways for face, ways in first_faces(group).items() if ways}
    if type(group.pool) is not Pool:
        raise RollTooWide(group)
    return _exploding_totals(Handful((group._replace(pool=group.pool.times(1)),)), explosions)


def _order(face: Any) -> tuple[Any, ...]:
    return face_order(face.low if isinstance(face, Interval) else face)


def _classes(faces: list[Any], place: Hashable, cuts: frozenset[int] | None) -> dict[Any, Any]:
    """What stands for each face. All that reach the lowest open interval become that interval."""
    open_from = min([face.low for face in faces if isinstance(face, Interval)], default=math.inf)
    plain = [face for face in faces if not isinstance(face, Interval) and face < open_from]
    found: dict[Any, Any] = dict.fromkeys(
        faces, interval(open_from, math.inf) if len(plain) < len(faces) else 0
    )
    if cuts is None:
        return found | {face: face for face in plain}
    starts = [plain[0], *sorted(cut for cut in cuts if plain[0] < cut <= plain[-1]), plain[-1] + 1]
    for low, end in itertools.pairwise(starts):
        members = [face for face in plain if low <= face < end]
        found |= dict.fromkeys(members, face_class(place, low, end - 1))
    return found


def _highest(
    ranked: Sequence[tuple[Any, int]], count: int, length: int
) -> Iterator[tuple[tuple[Any, ...], int]]:
    """Each list of the highest `length` of `count` dice, with its weight."""
    waiting: list[tuple[int, tuple[Any, ...], int]] = [(0, (), 1)]
    below = [sum(ways for _, ways in ranked[at + 1 :]) for at in range(len(ranked))]
    while waiting:
        at, listed, ways = waiting.pop()
        (face, weight), left, wanted = ranked[at], count - len(listed), length - len(listed)
        for taken in range(wanted) if below[at] else ():
            more = math.comb(left, taken) * weight**taken
            waiting.append((at + 1, listed + (face,) * taken, ways * more))
        enough = range(wanted, left + 1)
        more = sum(math.comb(left, n) * weight**n * below[at] ** (left - n) for n in enough)
        yield listed + (face,) * wanted, ways * more


def _joined(
    lists: dict[tuple[Any, ...], int],
    others: dict[tuple[Any, ...], int],
    most: int | None,
    dice: Dice,
) -> dict[tuple[Any, ...], int]:
    if lists.keys() == {()}:
        return others
    if len(lists) * len(others) > _MOST_RESULTS:
        raise RollTooWide(dice)
    found = Counter[tuple[Any, ...]]()
    for one, ways in lists.items():
        for other, more in others.items():
            found[tuple(sorted(one + other, key=_order, reverse=True)[:most])] += ways * more
    return found
