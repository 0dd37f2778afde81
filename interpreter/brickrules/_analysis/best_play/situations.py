"""Describes the moment of a choice in the ruleset's own words, such as `foe.pips is 2`."""

from __future__ import annotations

import inspect
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from brickdsl.diagnostics import listing
from brickrules._analysis.best_play.contestants import Contestants
from brickrules._runtime.things import Thing, contents
from brickrules._runtime.value_text import words
from brickrules._world.world import World


def facts_now(world: World, contestants: Contestants) -> dict[str, str]:
    """Each piece of state, and each plain variable of the steps that are running, in words."""
    names = {thing: contestants.roles[mover] for mover, thing in contestants.things.items()}
    facts = dict(_variables(world))
    for thing, role in list(names.items()):
        names |= {item: f"{role}'s {item.name}" for item in contents(thing)}
    for thing in dict.fromkeys([*names, *world.state.things]):
        name = names.get(thing, thing.name)
        for state in thing.prototype.kind.state:
            facts[f"{name}.{state} is"] = words(thing.get(state))
        if thing.at is not None:
            facts[f"{name} is at"] = words(thing.at)
        if thing in contestants.things.values():
            counts = Counter(item.name for item in contents(thing)).items()
            held = [f"{count} {item}" if count > 1 else item for item, count in sorted(counts)]
            facts[f"{name} has"] = listing(held, most=len(held)) or "nothing"
    return facts


def _variables(world: World) -> Iterator[tuple[str, str]]:
    """Those of the innermost steps, which are making the choice."""
    frame = inspect.currentframe()
    while frame:
        if names := world.program.variables_before(frame.f_code.co_filename, frame.f_lineno):
            for local, value in frame.f_locals.items():
                if local in names and isinstance(value, int | Fraction | str | Thing):
                    yield f"{names[local]} is", words(value)
            return
        frame = frame.f_back


def telling(situations: list[dict[str, str]]) -> list[tuple[str, ...]]:
    """For each situation, the facts that set it apart from others of the same question.

    A flag is named only when it is not as it usually is.
    """
    values: dict[str, Counter[str]] = {}
    for facts in situations:
        for name, value in facts.items():
            values.setdefault(name, Counter())[value] += 1
    return [
        tuple(
            f"{name} {value}"
            for name, value in facts.items()
            if len(values[name]) > 1
            and (value not in ("true", "false") or value != values[name].most_common(1)[0][0])
        )
        for facts in situations
    ]
