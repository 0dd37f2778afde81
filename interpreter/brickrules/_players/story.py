"""What has happened since some moment, told in full or in brief."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from brickrules._players.sitting import Played, Sitting
from brickrules._reports.lines import Line
from brickrules._reports.outline import inner_lines, outline
from brickrules._runtime.events import ActionEvent, Event


@dataclass(frozen=True)
class Moment:
    """`told` has each event that was under way, with how many children it had by then."""

    turn: int = 0
    told: Mapping[Event, int] = field(default_factory=dict)


def now(sitting: Sitting) -> Moment:
    events = sitting.game.world.recorder.open
    return Moment(len(sitting.turns) - 1, {event: len(event.children) for event in events})


def since(sitting: Sitting, moment: Moment, everything: bool = False) -> list[Line]:
    """The rest of the turn that was under way, then each later turn under its heading."""
    lines: list[Line] = []
    for turn in sitting.turns[moment.turn :]:
        told = lines_of(turn, everything, moment.told)
        if turn.trace in moment.told:
            lines += told
        elif told or turn is sitting.turns[-1]:
            lines.append(Line("action", turn.heading, children=told))
    return lines


def lines_of(turn: Played, everything: bool = False, told: Mapping[Event, int] = {}) -> list[Line]:
    events = _untold(turn.trace, told)
    if everything:
        return outline(events, everything=True)
    for place, event in enumerate(events):
        if isinstance(event, ActionEvent) and event.heading == f"{turn.side}'s turn":
            # The turn's own heading says as much.
            events[place] = replace(event, heading="")
    return inner_lines(events)


def brief(lines: list[Line]) -> list[Line]:
    """What was done and said, without the workings."""
    return list(_brief(lines))


def _brief(lines: list[Line]) -> Iterator[Line]:
    for line, after in zip(lines, [*lines[1:], None], strict=False):
        if line.sort in ("action", "say"):
            children = brief(line.children) if line.sort == "action" else []
            yield replace(line, note="", children=children)
        elif line.sort in ("change", "refusal") or (line.sort == "roll" and after is None):
            yield replace(line, note="", children=[])


def _untold(event: Event, told: Mapping[Event, int]) -> list[Event]:
    count = told.get(event, 0)
    fresh = event.children[count:]
    if count and (last := event.children[count - 1]) in told:
        rest = replace(last, children=_untold(last, told))
        if isinstance(rest, ActionEvent):
            rest.heading = ""
        fresh.insert(0, rest)
    return fresh
