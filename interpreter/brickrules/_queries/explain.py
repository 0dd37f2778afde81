"""The `explain` query: runs one action or stat, and returns its trace."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from brickdsl.declarations import Action, Stat, is_hidden_name
from brickdsl.diagnostics import RulesError, as_id, refusal
from brickrules._queries.overrides import Overrides, read_overrides
from brickrules._queries.side_advice import stranger_in
from brickrules._ruleset.load import Ruleset, Target, declarations_of, load
from brickrules._ruleset.requests import Request, find_id, set_up_request, several
from brickrules._runtime.decisions import ScriptedDecisions, SeededDecisions, new_seed
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import as_json, words
from brickrules._trace.event_wording import render_trace, stat_line
from brickrules._trace.events import ActionEvent, Event, StatEvent, abridged
from brickrules._trace.line_layout import Line, plain_text
from brickrules._world.builder import WorldBuilder
from brickrules._world.world import World


@dataclass(frozen=True)
class Explanation:
    """`str()` gives the trace as plain text."""

    # The stat's value or the action's result, as it is in JSON.
    value: Any
    # The ids of the rules that forbade the action. Empty if it was done.
    refused: tuple[str, ...]
    # Every die that was rolled, and the seed if any was random.
    dice: tuple[int | str, ...]
    seed: int | None
    _lines: list[Line] = field(repr=False)
    _events: list[Event] = field(repr=False)
    _ruleset: Ruleset = field(repr=False)
    _builder: WorldBuilder = field(repr=False)
    # What was asked, and the answers that were used: enough to run it again as an example.
    _asked: Stat | Action = field(repr=False)
    _request: Request = field(repr=False)
    _answers: tuple[str, ...] = field(repr=False)

    @property
    def _overrides(self) -> Overrides:
        return read_overrides(self._ruleset, self._request.settings, self._request.given)

    def __str__(self) -> str:
        return plain_text([*self._lines, *self._overrides.lines()])

    def to_json(self) -> dict[str, Any]:
        return {
            "ruleset": self._ruleset.name,
            **self._overrides.to_json(),
            "value": self.value,
            "refused": list(self.refused),
            "dice": list(self.dice),
            "seed": self.seed,
            "trace": [line.to_json() for line in self._lines],
            "things": [thing_json(thing) for thing in self._builder.loose],
        }


class PartialRunError(RulesError):
    """A run that failed part-way. `lines` has the trace up to the fault."""

    lines: Sequence[Line] = ()


def explain(
    ruleset: Target,
    name: str,
    *arguments: object,
    roles: Mapping[str, object] = {},
    dice: Sequence[int | str] | None = None,
    seed: int | None = None,
    choose: str | Sequence[str] = (),
    given: str | Sequence[str] = (),
    settings: Mapping[str, object] = {},
    everything: bool = False,
) -> Explanation:
    """Does an action, or works out a stat, for recipes or values in the order of its roles.

    `dice` must be exactly the dice that are rolled, unless a `seed` is there to roll the rest.
    """
    rules = load(ruleset)
    asked = find_action_or_stat(rules, name)
    if dice is None and seed is None:
        seed = new_seed()
    decisions = ScriptedDecisions(
        dice or (), several(choose), None if seed is None else SeededDecisions(seed)
    )
    request = Request(arguments, roles, tuple(several(given)), dict(settings))
    builder, values = set_up_request(rules, asked, request, decisions)
    world, value, stopped = builder.world, None, None
    decisions.context = world.recorder.context
    try:
        with world.running(undo=False):
            value = world.linker.call(asked.id, values, traced=True)
            if not _refusing_rules(world.recorder.open[0].children):
                decisions.finish()
    except RulesError as error:
        stopped = PartialRunError(error.diagnostics)
    events = abridged(world.recorder.take()) if stopped else world.recorder.take()
    lines = _trace_lines(events, everything, rules.title, finished=stopped is None)
    if stopped:
        stopped.lines = [*lines, *read_overrides(rules, settings, request.given).lines()]
        raise stopped
    if _refusing_rules(events) and lines:
        lines[0].children += _side_advice(world, events[0])
    was_random = len(decisions.rolled) > len(dice or ())
    public = as_json(value), _refusing_rules(events), tuple(decisions.rolled)
    answers, seed = tuple(several(choose)[: decisions.answered]), seed if was_random else None
    return Explanation(*public, seed, lines, events, rules, builder, asked, request, answers)


def find_action_or_stat(ruleset: Ruleset, name: str) -> Stat | Action:
    decls = declarations_of(ruleset)
    if as_id(name) in decls.contests:
        mend = f"ask for its chances: brickrules odds RULESET {as_id(name)} ..."
        raise refusal(
            f"{name} is a contest, not an action or a stat", mend=mend, code="wrong-sort-of-name"
        )
    known: dict[str, Stat | Action] = {**decls.stats, **decls.actions}
    known = {id: one for id, one in known.items() if not is_hidden_name(id)}
    return known[find_id(name, known, "action or stat", decls)]


def thing_json(thing: Thing) -> dict[str, Any]:
    return {
        "name": thing.name,
        "entry": thing.prototype.id,
        "side": as_json(thing.side),
        "at": as_json(thing.at),
        "state": {name: as_json(thing.get(name)) for name in thing.prototype.kind.state},
        "items": [thing_json(item) for item in thing.items],
    }


def _side_advice(world: World, refused: Event) -> list[Line]:
    if not isinstance(refused, ActionEvent) or not (stranger := stranger_in(world, refused)):
        return []
    step = f"put {stranger.role} in {refused.action.roles[0].id}.side"
    return [Line("miss", f'on different sides; try --given "{step}"')]


def _refusing_rules(events: list[Event]) -> tuple[str, ...]:
    top = events[0] if events else None
    refusals = top.refusals if isinstance(top, ActionEvent) else []
    return tuple(dict.fromkeys(event.hook.rule.id for event in refusals))


def _trace_lines(events: list[Event], everything: bool, title: str, finished: bool) -> list[Line]:
    top = events[0] if events else None
    if isinstance(top, StatEvent) and not everything:
        lines = [stat_line(top, whose=True)] if finished else []
    else:
        lines = render_trace(events, everything)
    if lines:
        lines[0].note = title
    if isinstance(top, ActionEvent) and finished and not everything and not top.refusals:
        if top.action.result:
            lines[0].children.append(Line("say", f"The result is {words(top.value)}"))
        elif not lines[0].children:
            lines[0].children.append(Line("miss", "nothing to tell; --all shows every step"))
    return lines
