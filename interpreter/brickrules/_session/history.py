"""What has happened since some moment."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from brickdsl.values import Dice
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import titled
from brickrules._session.session import Sitting, TurnRecord
from brickrules._trace.events import ActionEvent, Event, SayEvent, StatEvent, walk
from brickrules._trace.lines import Line
from brickrules._trace.render import inner_lines, render_trace
from brickrules._trace.summary import brief

Detail: TypeAlias = Literal["brief", "trace", "all"]


@dataclass(frozen=True)
class TraceMark:
    """`told` has each event that was under way, with how many children it had by then."""

    turn: int = 0
    told: Mapping[Event, int] = field(default_factory=dict)


def now(sitting: Sitting) -> TraceMark:
    events = sitting.game.world.recorder.open
    return TraceMark(len(sitting.turns) - 1, {event: len(event.children) for event in events})


def since(sitting: Sitting, moment: TraceMark, detail: Detail) -> list[Line]:
    """The rest of the turn that was under way, then each later turn under its heading."""
    lines: list[Line] = []
    for turn in sitting.turns[moment.turn :]:
        told = lines_of(sitting, turn, detail, moment.told)
        if turn.trace in moment.told:
            lines += told
        elif told or turn is sitting.turns[-1]:
            lines.append(Line("action", turn.heading, children=told))
    return lines


def lines_of(
    sitting: Sitting, turn: TurnRecord, detail: Detail, told: Mapping[Event, int] = {}
) -> list[Line]:
    events = _untold(turn.trace, told)
    if detail == "all":
        return render_trace(events, everything=True)
    for place, event in enumerate(events):
        if isinstance(event, ActionEvent) and event.heading == f"{turn.side}'s turn":
            # The turn's own heading says as much.
            events[place] = replace(event, heading="")
    lines = inner_lines(events)
    if detail == "trace":
        return lines
    has_headings = any(action.says for action in sitting.game.world.decls.actions.values())
    if not (has_headings or any(isinstance(event, SayEvent) for event in walk([turn.trace]))):
        # Rules that say nothing leave it to their choices to tell the story.
        lines = [Line("say", line.text) if line.sort == "choice" else line for line in lines]
    return brief(lines, _names(events) | {thing.name for thing in sitting.game.world.state.things})


def purpose_of_roll(sitting: Sitting) -> str:
    """The stat that gave the dice says best what they are for, and whose they are."""
    recorder = sitting.game.world.recorder
    for event in recorder.open[-1].children[-1:]:
        if isinstance(event, StatEvent) and isinstance(event.value, Dice):
            return titled(event.stat.title, event.roles[:1])
    return recorder.context()


def _names(events: list[Event]) -> set[str]:
    """They include those of things that have left play since."""
    actions = (event for event in walk(events) if isinstance(event, ActionEvent))
    return {role.name for action in actions for role in action.roles if isinstance(role, Thing)}


def _untold(event: Event, told: Mapping[Event, int]) -> list[Event]:
    count = told.get(event, 0)
    fresh = event.children[count:]
    if 0 < count <= len(event.children) and (last := event.children[count - 1]) in told:
        rest = replace(last, children=_untold(last, told))
        if isinstance(rest, ActionEvent):
            rest.heading = ""
        fresh.insert(0, rest)
    return fresh
