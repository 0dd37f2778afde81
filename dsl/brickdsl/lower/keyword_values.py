"""Lowers the values that a keyword is `given`, and roles whose type is an entry or a tag."""

from __future__ import annotations

from dataclasses import replace

from brickdsl.declarations import Entry, Tag
from brickdsl.english import with_article
from brickdsl.lower.core_builder import CoreBuilder


def lower_keywords(core: CoreBuilder) -> None:
    """Each value is state on the thing, which the keyword's rules read by its bare name."""
    written = core.written
    owners: dict[str, Entry | Tag] = {**written.entries, **written.tags}
    for id, owner in owners.items():
        for state, given in owner.parameters.items():
            if state == f"{id}_{given.id}":
                core.state(state, id, given, given.type, given.default)
    for id, entry in written.entries.items():
        if entry.arguments:
            core.start(id, entry.arguments)
    for id, rule in written.rules.items():
        if (carrier := owners.get(rule.owner or "")) and carrier.parameters:
            names = tuple((p.id, state, p.type) for state, p in carrier.parameters.items())
            core.decls.rules[id] = replace(rule, parameters=names)


def lower_role_traits(core: CoreBuilder) -> None:
    """`given: {figure: drake}` takes any creature, and forbids the action to all but drakes."""
    for action in list(core.decls.actions.values()):
        for role in action.roles:
            if role.traits:
                wanted = " or ".join(map(with_article, role.traits))
                wrong = " and ".join(f"{role.id} is not {trait}" for trait in role.traits)
                core.rule(
                    f"{action.id}.given.{role.id}",
                    action,
                    f"forbid {action.id} when {wrong}",
                    text=f"The {role.id} must be {wanted}.",
                    span=role.span,
                )
