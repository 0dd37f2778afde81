"""The steps that a game master types, and the names that they may use for things in play."""

from __future__ import annotations

import re
from collections import Counter

from brickdsl.code import Code
from brickdsl.declarations import GAME
from brickdsl.diagnostics import as_id
from brickrules._runtime.things import Thing
from brickrules._world.builder import WorldBuilder
from brickrules._world.world import World


def builder_for(world: World) -> WorldBuilder:
    """Names every thing that shares its name with no other: `Grok` is grok, `orc 2` is orc-2."""
    builder, things = WorldBuilder(world), [t for t in world.state.things if t.prototype.id != GAME]
    counts = Counter(name_of(thing) for thing in things)
    taken = {*world.decls.settings, *world.decls.stats, GAME}
    for thing in things:
        if counts[name := name_of(thing)] == 1 and name not in taken:
            builder.name(name, thing)
    return builder


def name_of(thing: Thing) -> str:
    return as_id(thing.name)


def typed_step(step: str) -> Code:
    """Names are lower-case in the language, but are seen with capitals on the board."""
    lowered = re.sub(r'"[^"]*"|[^"]+', lambda m: m[0] if m[0][0] == '"' else m[0].lower(), step)
    return Code.typed(lowered, "step")
