"""Notices a refusal that comes only from two of the cast standing on different sides."""

from __future__ import annotations

from typing import NamedTuple

from brickdsl.diagnostics import RulesError
from brickrules._runtime.decisions import SeededDecisions
from brickrules._runtime.things import Thing
from brickrules._trace.events import ActionEvent
from brickrules._world.world import World


class Stranger(NamedTuple):
    """`thing`, in the role `role`, is not on the side of `actor`, which has the first role."""

    actor: Thing
    role: str
    thing: Thing


def stranger_in(world: World, refused: ActionEvent) -> Stranger | None:
    """The thing whose move to the actor's side would have the action allowed, if there is one."""
    actor, *others = refused.roles or (None,)
    if not isinstance(actor, Thing) or actor.gone or actor.side is None:
        return None
    for role, thing in zip(refused.action.roles[1:], others, strict=False):
        if not isinstance(thing, Thing) or thing.gone or thing.holder is not thing.side:
            continue
        if thing.side in (None, actor.side):
            continue
        try:
            with world.supposing(SeededDecisions(0)):
                can = world.linker.function("can", refused.action.id, False)
                was_allowed = can(*refused.roles)
                world.effects.put(thing, actor.side)
                if not was_allowed and can(*refused.roles):
                    return Stranger(actor, role.id, thing)
        except RulesError:
            continue
    return None
