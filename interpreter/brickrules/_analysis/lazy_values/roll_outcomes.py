"""The possible results of a roll, each with the number of ways that it comes up."""

from __future__ import annotations

import functools
import itertools
import math
from collections import Counter

from brickdsl.values import Dice, Number, Pool
from brickrules._analysis.exact_budget import RollTooWide
from brickrules._runtime.decisions import Comparison
from brickrules._runtime.library import pools, totals
from brickrules._runtime.runtime_errors import Fault


@functools.lru_cache(maxsize=256)
def totals_of(dice: Dice) -> tuple[list[tuple[Number, int]], int]:
    pools(dice)
    try:
        chances = totals(dice)
    except Fault:
        raise RollTooWide(dice) from None
    return list(chances.items()), sum(chances.values())


@functools.lru_cache(maxsize=1024)
def comparison_outcomes(
    dice: Dice, compare: Comparison, target: int
) -> tuple[list[tuple[bool, int]], int]:
    answers, out_of = totals_of(dice)
    ways = sum(ways for total, ways in answers if compare(total, target))
    return [answer for answer in ((True, ways), (False, out_of - ways)) if answer[1]], out_of


@functools.lru_cache(maxsize=16)
def face_multisets(pool: Pool) -> list[tuple[tuple[int, ...], int]]:
    """Each multiset of faces, and the number of orders in which it can be rolled."""
    orders = math.factorial(pool.count)
    return [
        (faces, orders // math.prod(map(math.factorial, Counter(faces).values())))
        for faces in itertools.combinations_with_replacement(range(1, pool.sides + 1), pool.count)
    ]
