"""The built-in functions and operators that need no board."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Any

from brickdsl import limits
from brickdsl.dice_pools import Handful, apply_dice_word, explodes
from brickdsl.values import (
    OPERATIONS,
    Amount,
    Dice,
    Formula,
    Number,
    Point,
    Pool,
    number_too_big,
    tidy,
)
from brickrules._runtime.dice_pool_totals import check_cost, handful_totals, mean_total
from brickrules._runtime.runtime_errors import Fault
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import words

_TOO_BIG = 1 << limits.NUMBER_BITS
# Arithmetic on fractions is about this many times slower than on whole numbers.
FRACTION_STEPS = 20


def sized(amount: Any) -> Any:
    if amount.__class__ is Fraction:
        if abs(amount.numerator) < _TOO_BIG > amount.denominator:
            return tidy(amount)
    elif amount.__class__ is not int or -_TOO_BIG < amount < _TOO_BIG:
        return amount
    raise number_too_big()


def combine(operation: str, left: Amount, right: Amount) -> Amount:
    """Arithmetic. If either side is dice, the result is a formula that is rolled later."""
    if left.__class__ is int and right.__class__ is int:
        if operation == "*" and -_TOO_BIG < (product := left * right) < _TOO_BIG:
            return product
        if operation == "/":
            return _quotient(left, right)
    elif isinstance(left, Dice) or isinstance(right, Dice):
        return Formula(operation, left, right)
    result: Number = sized(OPERATIONS[operation](left, right))
    return result


@functools.lru_cache(maxsize=1024)
def _quotient(left: int, right: int) -> Number:
    """A `Fraction` is slow to make, and rules divide the same few numbers again and again."""
    result: Number = sized(OPERATIONS["/"](left, right))
    return result


def whole(number: Number, what: str) -> int:
    if number % 1:
        mend = "round it with floor() or ceil()"
        raise Fault(
            f"{what} needs a whole number, not {words(number)}", mend, code="not-a-whole-number"
        )
    return int(number)


def total(amounts: Iterable[Amount]) -> Amount:
    result: Amount = 0
    for amount in amounts:
        result += amount
        if result.__class__ is Fraction:
            result = sized(result)
    return result


def extreme(pick: Callable[[Sequence[Number]], Number], numbers: Sequence[Number]) -> Number:
    if not numbers:
        name = pick.__name__
        raise Fault(
            f"an empty list has no {name}",
            f"give it one more value: {name}(0, list)",
            code="empty-list",
        )
    return pick(numbers)


def last(members: Sequence[Any]) -> Any:
    return members[-1] if members else None


def some(members: Iterable[Any]) -> bool:
    for _ in members:
        return True
    return False


def nth(members: Sequence[Any], place: Number) -> Any:
    number = whole(place, "nth")
    return members[number - 1] if 1 <= number <= len(members) else None


def remove_one(members: tuple[Any, ...], unwanted: Any) -> tuple[Any, ...]:
    place = next((n for n, member in enumerate(members) if member == unwanted), len(members))
    return members[:place] + members[place + 1 :]


def remainder(number: Number, divisor: Number) -> Number:
    result: Number = sized(number % divisor)
    return result


def take(members: tuple[Any, ...], count: Number) -> tuple[Any, ...]:
    return members[: max(0, whole(count, "take"))]


def counting(first: Number, last: Number | None = None) -> range:
    if last is None:
        if first.__class__ is int and first <= limits.STEPS:
            return range(1, first + 1)
        first, last = 1, first
    start = whole(first, "range")
    # A longer range is cut to one past the step limit, so looping over it still fails.
    return range(start, min(whole(last, "range"), start + limits.STEPS) + 1)


def without(
    members: tuple[Any, ...], others: tuple[Any, ...], burn: Callable[[int], None]
) -> tuple[Any, ...]:
    # A number may be one of the solver's lazy totals, which can be compared but not hashed.
    is_hashable = (members or others or (None,))[0].__class__ in (Thing, Point, str)
    if not is_hashable:
        burn(len(members) * len(others) // 8)
    dropped = set(others) if is_hashable else others
    return tuple([member for member in members if member not in dropped])


def dice(count: Number, sides: Amount) -> Amount:
    if isinstance(sides, Dice):
        return apply_dice_word("times", sides, whole(count, "dice"))
    pool = Pool(whole(count, "dice"), whole(sides, "dice"))
    if pool.count > limits.DICE:
        raise Fault(
            f"{pool} is past the limit of {limits.DICE:,} dice", "roll fewer", code="past-limit"
        )
    if not 1 <= pool.sides <= limits.SIDES:
        raise Fault(
            f"the limit is 1 to {limits.SIDES:,} sides on a die, not {pool.sides}",
            code="past-limit",
        )
    return pool if pool.count > 0 else 0


def pools(amount: Amount) -> list[Pool | Handful]:
    """The dice of one roll, in the order that they are rolled."""
    if isinstance(amount, Formula):
        return pools(amount.left) + pools(amount.right)
    return [amount] if isinstance(amount, Pool | Handful) else []


def evaluate_dice(amount: Amount, roll: Callable[[Pool | Handful], int]) -> Number:
    if isinstance(amount, Formula):
        left, right = evaluate_dice(amount.left, roll), evaluate_dice(amount.right, roll)
        result: Number = sized(OPERATIONS[amount.operation](left, right))
        return result
    return roll(amount) if isinstance(amount, Pool | Handful) else amount  # type: ignore[return-value]


@functools.lru_cache(maxsize=1024)
def totals(amount: Amount, cap: int | None = None) -> dict[Number, int]:
    """Each total that the dice can roll, lowest first, with the number of ways to roll it.

    Exploding dice have no highest total, so each such handful is cut off at `cap`.
    """
    if isinstance(amount, Handful):
        if amount.explodes and cap is None:
            raise Fault(f"{amount} has no highest total", code="past-limit")
        return {**handful_totals(amount, cap if amount.explodes else None)}  # type: ignore[dict-item]
    if isinstance(amount, Formula):
        left, right = totals(amount.left, cap), totals(amount.right, cap)
        found: dict[Number, int] = {}
        is_whole = amount.operation != "/" and all(n.__class__ is int for n in (*left, *right))
        check_cost(len(left) * len(right) * (1 if is_whole else FRACTION_STEPS))
        for (one, ways), (other, more) in itertools.product(left.items(), right.items()):
            result = sized(OPERATIONS[amount.operation](one, other))
            found[result] = found.get(result, 0) + ways * more
        return dict(sorted(found.items()))
    if not isinstance(amount, Pool):
        return {amount: 1}  # type: ignore[dict-item]
    check_cost(amount.count**2 * amount.sides // 2)
    counts, edge = [1], [0] * amount.sides
    for _ in range(amount.count):
        running = list(itertools.accumulate(edge + counts + edge[1:]))
        counts = [high - low for low, high in zip(running, running[amount.sides :], strict=False)]
    return dict(enumerate(counts, amount.count))


def average(amount: Amount, burn: Callable[[int], object] = int) -> Number:
    """The mean. `burn` is called with the steps that finding it took.

    It is exact, but for exploding dice that are dropped, divided or clamped: those are rounded.
    """
    if isinstance(amount, Pool):
        return tidy(Fraction(amount.count * (amount.sides + 1), 2))
    if not isinstance(amount, Dice):
        return amount + 0
    if isinstance(amount, Handful) and (mean := mean_total(amount)) is not None:
        burn(FRACTION_STEPS * sum(group.pool.sides for group in amount.groups))
        return tidy(mean)
    if isinstance(amount, Formula) and amount.operation in ("+", "-", "*"):
        return OPERATIONS[amount.operation](average(amount.left, burn), average(amount.right, burn))
    chances = totals(amount, _cap_for_average(amount))
    burn(len(chances) * FRACTION_STEPS + amount.count**2)
    mean = Fraction(sum(n * ways for n, ways in chances.items()), sum(chances.values()))
    return tidy(round(mean, 3) if explodes(amount) else mean)


def _cap_for_average(amount: Amount) -> int | None:
    """A total so high that those above it do not move the mean's first three decimals."""
    exploding = [one for one in pools(amount) if isinstance(one, Handful) and one.explodes]
    means = [mean_total(Handful(one.groups, counted=one.counted)) or 0 for one in exploding]
    return 20 + 12 * int(max(means)) if means else None


def plural(count: Amount, one: str, many: str = "") -> str:
    if not many:
        ends_in_y = one.endswith("y") and one[-2:-1] not in "aeiou"
        hisses = one.endswith(("s", "x", "z", "ch", "sh"))
        many = f"{one[:-1]}ies" if ends_in_y else f"{one}es" if hisses else f"{one}s"
    return join_text(count, " ", one if count == 1 else many)


def join_text(*parts: Any) -> str:
    joined = "".join(map(words, parts))
    if len(joined) > limits.TEXT_LENGTH:
        raise Fault(
            f"this text is past the limit of {limits.TEXT_LENGTH:,} characters", code="past-limit"
        )
    return joined


def among(shortlist: Sequence[Any], legal: Callable[[], Sequence[Any]]) -> Sequence[Any]:
    """The legal values that are on a shortlist. If that is empty, they are not even listed."""
    return [value for value in legal() if value in shortlist] if shortlist else ()
