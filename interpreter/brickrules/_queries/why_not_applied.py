"""Says why a rule that an example lists under `applies` did not apply."""

from __future__ import annotations

from collections.abc import Sequence

from brickdsl.checked import Hook
from brickdsl.declarations import Rule
from brickdsl.diagnostics import listing
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import words
from brickrules._trace.events import ActionEvent, Event, RuleEvent, StatEvent, walk
from brickrules._world.world import World


def why_not_applied(world: World, rule: Rule, events: Sequence[Event]) -> tuple[str, str]:
    """The reason, to follow "but", and a mend. `events` is the trace of `do` and `then`."""
    hooks = world.checked.hooks.get(rule.id, ())
    if not hooks:
        return "it has only a text", "give it a rule: line"
    things = world.state.ever_made()
    carriers = [thing for thing in things if rule.id in thing.prototype.traits.rules]
    if rule.owner and not carriers:
        return "nothing in the example has it", f"put something that is {rule.owner} in the cast"
    consulted = [e for e in walk(events) if isinstance(e, RuleEvent) and e.hook.rule is rule]
    if consulted:
        nearest = max(consulted, key=lambda event: event.near)
        needs = f"it needs {nearest.clause}" if nearest.verdict == "missed" else ""
        return nearest.reason or "its condition was false", needs
    if not hooks[0].target:
        return "nothing asked what it counts as, or its condition was false", "ask it under then:"
    for hook in hooks:
        if runs := [e for e in walk(events) if _is_run_of(e, hook.target)]:
            return _not_consulted(hook, runs, carriers)
    targets = listing((hook.target for hook in hooks), "or")
    return f"the example never uses {targets}", "use it under do: or then:"


def _is_run_of(event: Event, target: str) -> bool:
    if isinstance(event, ActionEvent):
        return event.action.id == target
    return isinstance(event, StatEvent) and event.stat.id == target


def _not_consulted(hook: Hook, runs: list[Event], carriers: list[Thing]) -> tuple[str, str]:
    """The stat or action was used, but never looked at this rule."""
    names = [variable.name for variable in hook.variables]
    owners = {*carriers, *(thing.bearer for thing in carriers)} - {None}
    filled = [
        (place, value)
        for run in runs
        if isinstance(run, ActionEvent | StatEvent)
        for place, value in enumerate(run.roles)
        if isinstance(value, Thing) and value in owners
    ]
    hooked = listing((names[place] for place in hook.roles), "or")
    if hook.roles and not any(place in hook.roles for place, _ in filled):
        works_for = f"it works for the {hooked} of {hook.target}"
        if not filled:
            who = words(carriers[0].bearer or carriers[0])
            return f"{works_for}, and {who} had no role there", f"make {who} the {hooked}"
        place, thing = filled[0]
        mend = f"if it should work for that role, write as: {names[place]} beside rule:"
        return f"{works_for}, and {thing.name} was the {names[place]}", mend
    if hook.form == "ignore":
        return "there was nothing for it to ignore, or its condition was false", ""
    return f"{hook.target} was refused or cancelled first, or its owner had been destroyed", ""
