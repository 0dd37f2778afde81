"""The chance of each total of a handful, worked out without listing the ways that it can fall."""

from __future__ import annotations

import functools
import math
from collections import Counter
from fractions import Fraction

from brickdsl import limits
from brickdsl.dice_faces import matches
from brickdsl.dice_pools import DiceGroup, Handful
from brickrules._runtime.runtime_errors import Fault

# Each result with its weight. Its chance is its weight over the sum of the weights.
Weights = dict[int, int]


def check_cost(steps: int) -> None:
    if steps > limits.STEPS:
        message = f"the chances of this roll are past the limit of {limits.STEPS:,} steps"
        raise Fault(message, "roll fewer dice, or smaller ones", code="past-limit")


def first_faces(group: DiceGroup) -> Weights:
    """The face of one die once any reroll is done."""
    faces = Counter(group.faces)
    again = sum(ways for face, ways in faces.items() if matches(group.reroll, face))
    sides = group.pool.sides if again else 1
    return {
        face: ways * again + (0 if matches(group.reroll, face) else ways * sides)
        for face, ways in faces.items()
    }


@functools.lru_cache(maxsize=256)
def handful_totals(handful: Handful, cap: int | None = None) -> Weights:
    """Lowest first. Exploding dice need a `cap`: that total then stands for all higher ones too."""
    if handful.explodes:
        _check_can_be_capped(handful)
    if handful.kept == handful.count:
        totals = {0: 1}
        for group in handful.groups:
            scores = Counter[int]()
            for (_, score), ways in _one_die(handful, group, cap).items():
                scores[score] += ways
            totals = add_up(totals, scores, group.pool.count, cap)
    else:
        totals = _kept_totals(handful, cap)
    common = math.gcd(*totals.values())
    return {total: ways // common for total, ways in sorted(totals.items())}


def _check_can_be_capped(handful: Handful) -> None:
    has_negative = any(handful.score(f) < 0 for group in handful.groups for f in group.faces)
    if has_negative or (handful.counted and handful.kept < handful.count):
        raise Fault(f"the chances of {handful} cannot be worked out exactly", code="past-limit")


def add_up(totals: Weights, one: Weights, times: int, cap: int | None = None) -> Weights:
    steps = 0
    for _ in range(times):
        steps += len(totals) * len(one)
        check_cost(steps // 4)
        more: Weights = {}
        for total, ways in totals.items():
            for score, weight in one.items():
                new = total + score if cap is None else min(total + score, cap)
                more[new] = more.get(new, 0) + ways * weight
        totals = more
    return totals


def _one_die(handful: Handful, group: DiceGroup, cap: int | None) -> dict[tuple[int, int], int]:
    """Each (rank, score) of one die, where the dice of lowest rank are dropped first."""
    if not group.explode:
        found = Counter[tuple[int, int]]()
        for face, ways in first_faces(group).items():
            found[int(face), handful.score(face)] += ways
        return found
    assert cap is not None
    later, chances = _explosion(handful, group, cap), Counter[int]()
    for face, ways in first_faces(group).items():
        for more, chance in later.items() if matches(group.explode, face) else [(0, Fraction(1))]:
            chances[min(handful.score(face) + more, cap)] += ways * chance  # type: ignore[assignment]
    common = math.lcm(*[chance.denominator for chance in chances.values()])
    return {(score, score): int(chance * common) for score, chance in chances.items()}


def _explosion(handful: Handful, group: DiceGroup, cap: int) -> dict[int, Fraction]:
    """The chance of each score of a die that is rolled because another exploded."""
    sides = Counter((handful.score(f), bool(matches(group.explode, f))) for f in group.faces)
    check_cost(cap * len(sides) * 20)
    # A face that explodes and scores nothing only repeats the roll.
    out_of = group.pool.sides - sides.pop((0, True), 0)
    exploding = [(score, ways) for (score, explodes), ways in sides.items() if explodes]
    chances: dict[int, Fraction] = {}
    for total in range(cap):
        ways = sides[total, False] + sum(n * chances.get(total - s, 0) for s, n in exploding)
        if ways:
            chances[total] = Fraction(ways, out_of)
    if rest := 1 - sum(chances.values(), Fraction(0)):
        chances[cap] = rest
    return chances


def _kept_totals(handful: Handful, cap: int | None) -> Weights:
    """Goes through the ranks from the top, and decides how many dice of each group have each."""
    dice = [_one_die(handful, group, cap) for group in handful.groups]
    count, first, last = handful.count, handful.drop_highest, handful.count - handful.drop_lowest
    # The weight of the ranks that are still to come, for each group.
    rest = [sum(die.values()) for die in dice]
    states = {(tuple(group.pool.count for group in handful.groups), 0): 1}
    totals, steps = Counter[int](), 0
    for rank in sorted({rank for die in dice for rank in die}, reverse=True):
        for n, die in enumerate(dice):
            if not (weight := die.get(rank)):
                continue
            rest[n] -= weight
            more = Counter[tuple[tuple[int, ...], int]]()
            for (left, total), ways in states.items():
                placed, steps = count - sum(left), steps + left[n] + 1
                check_cost(steps)
                for taken in range(0 if rest[n] else left[n], left[n] + 1):
                    new = total + rank[1] * max(0, min(placed + taken, last) - max(placed, first))
                    new = new if cap is None else min(new, cap)
                    after = (*left[:n], left[n] - taken, *left[n + 1 :])
                    share = ways * math.comb(left[n], taken) * weight**taken
                    if placed + taken < last:
                        more[after, new] += share
                    else:
                        totals[new] += share * math.prod(map(pow, rest, after))
            states = more
    return {total: ways for total, ways in totals.items() if ways}


def mean_total(handful: Handful) -> Fraction | None:
    """The exact mean, unless some dice are dropped."""
    if handful.kept < handful.count:
        return None
    mean = Fraction(0)
    for group in handful.groups:
        ending = sum(not matches(group.explode, face) for face in group.faces)
        later = Fraction(sum(map(handful.score, group.faces)), ending)
        faces = first_faces(group)
        one = sum(
            ways * (handful.score(face) + (later if matches(group.explode, face) else 0))
            for face, ways in faces.items()
        )
        mean += group.pool.count * Fraction(one) / sum(faces.values())
    return mean
