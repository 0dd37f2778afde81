"""Names the state or rule that most keeps the states of a contest apart."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from brickrules._analysis.exact_budget import Blame
from brickrules._analysis.trial import Trial


def blame_state(trial: Trial, states: Iterable[None]) -> Blame | None:
    """`states` puts the world into each of some states in turn."""
    world, values = trial.world, defaultdict[tuple[int, str, str], set[Any]](set)
    counts = defaultdict[str, set[int]](set)
    for _ in states:
        for id, count in Counter(thing.prototype.id for thing in world.state.things).items():
            counts[id].add(count)
        for thing in world.state.things:
            kind = thing.prototype.kind
            for name in kind.state.keys() & trial.effects.writes:
                values[thing.serial, kind.id, name].add(thing.get(name))
    ranked = [(len(seen), kind, name) for (_, kind, name), seen in values.items()]
    most, kind_id, name = max(ranked, default=(0, "", ""))
    creators = {
        entry: (inside, node)
        for inside, summary in world.checked.summaries()
        for (sort, entry), node in summary.uses.items()
        if sort == "creates" and _may_run(trial, inside)
    }
    count, entry = max([(max(counts[id]), id) for id in counts if id in creators], default=(0, ""))
    if count > 1 and 3 * count >= most:
        inside, node = creators[entry]
        return Blame("rule", inside or trial.asked.id, f"keeps creating {entry}", node.span)
    if most < 2:
        return None
    span = world.decls.kinds[kind_id].state[name].span
    return Blame("state", f"{kind_id}.{name}", "takes the most different values", span)


def _may_run(trial: Trial, id: str) -> bool:
    checked, effects = trial.world.checked, trial.effects
    if rule := checked.decls.rules.get(id):
        return not rule.owner or any(id in checked.traits[one].rules for one in effects.entries)
    return not id or id in effects.procedures
