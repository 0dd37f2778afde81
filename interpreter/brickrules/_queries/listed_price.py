"""The game's own price for a thing."""

from __future__ import annotations

from fractions import Fraction

from brickrules._runtime.things import Thing, contents
from brickrules._world.world import World


def listed_price(world: World, thing: Thing) -> int | Fraction | None:
    """The sum of each kind's `price`, over the thing and all that it holds. None if unpriced."""
    with world.running(undo=False):
        priced = [(one, one.prototype.kind.price) for one in (thing, *contents(thing))]
        prices: list[int | Fraction] = [
            world.linker.compiled(code)(one) for one, code in priced if code
        ]
    return sum(prices) if prices else None
