"""The trace of a game since some earlier point in it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Literal, TypeAlias

from brickdsl.declarations import Declarations
from brickdsl.values import Dice
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import titled
from brickrules._session.game_runner import GameRunner, TurnRecord
from brickrules._trace.brief_trace import brief
from brickrules._trace.event_wording import inner_lines, render_trace
from brickrules._trace.events import ActionEvent, Event, SayEvent, StatEvent, walk
from brickrules._trace.line_layout import Line

Detail: TypeAlias = Literal["brief", "trace", "all"]
_SAY = re.compile(r'\bsay +"')


@dataclass(frozen=True)
class TraceMark:
    """A point in a game's trace. It holds only counts, so it survives running the turn again.

    `path` has, for each event that was under way, how many children it had and which of them was
    under way. It is empty for the start of a turn.
    """

    turn: int = 0
    path: tuple[tuple[int, int | None], ...] = ()


def now(runner: GameRunner) -> TraceMark:
    events = runner.game.world.recorder.open
    path = tuple(
        (len(event.children), event.children.index(inner) if inner in event.children else None)
        for event, inner in zip(events, [*events[1:], None], strict=True)
    )
    return TraceMark(len(runner.turns) - 1, path)


def since(runner: GameRunner, mark: TraceMark, detail: Detail) -> list[Line]:
    """The rest of the turn that was under way, then each later turn under its heading."""
    lines: list[Line] = []
    for number, turn in enumerate(runner.turns[mark.turn :], mark.turn):
        if number == mark.turn and mark.path:
            lines += lines_of(runner, turn, detail, mark)
        elif (told := lines_of(runner, turn, detail)) or turn is runner.turns[-1]:
            lines.append(Line("action", turn.heading, children=told))
    return lines


def lines_of(
    runner: GameRunner,
    turn: TurnRecord,
    detail: Detail,
    after: TraceMark | None = None,
    workings: bool = False,
) -> list[Line]:
    """With `workings`, each sentence of a brief account has its part of the trace under it."""
    events = _events_after(turn.trace, after.path if after else ())
    if detail == "all":
        return render_trace(events, everything=True)
    for place, event in enumerate(events):
        if isinstance(event, ActionEvent) and event.heading == f"{turn.side}'s turn":
            # It would repeat the turn's own heading.
            events[place] = replace(event, heading="")
    lines = inner_lines(events)
    if detail == "trace":
        return lines
    if _is_untold(runner.game.world.decls, turn):
        # List the choices instead, but for an ability, which has a heading of its own.
        for place, (line, next_line) in enumerate(zip_longest(lines, lines[1:])):
            if line.sort == "choice" and not (next_line and next_line.sort == "action"):
                lines[place] = Line("say", line.text)
    names = _names(events) | {thing.name for thing in runner.game.world.state.things}
    return brief(lines, names, workings)


def _is_untold(decls: Declarations, turn: TurnRecord) -> bool:
    """Whether the author wrote no `says`, and no `say` that tells of this turn."""
    written = decls.as_written
    if any(action.says for action in written.actions.values()):
        return False
    steps = [one.do for section in (written.actions, written.rules) for one in section.values()]
    has_say = any(code and _SAY.search(code.text) for code in (written.game.turn, *steps))
    return not (has_say and any(isinstance(event, SayEvent) for event in walk([turn.trace])))


def purpose_of_roll(runner: GameRunner) -> str:
    """What a pending roll is for: the stat that gave the dice, or else the current action."""
    recorder = runner.game.world.recorder
    for event in recorder.open[-1].children[-1:]:
        if isinstance(event, StatEvent) and isinstance(event.value, Dice):
            return titled(event.stat.title, event.roles[:1])
    return recorder.context()


def _names(events: list[Event]) -> set[str]:
    """The names of the things in these events, including those destroyed since."""
    actions = (event for event in walk(events) if isinstance(event, ActionEvent))
    return {role.name for action in actions for role in action.roles if isinstance(role, Thing)}


def _events_after(event: Event, path: Sequence[tuple[int, int | None]]) -> list[Event]:
    count, under_way = path[0] if path else (0, None)
    fresh = event.children[count:]
    if under_way is not None and under_way < len(event.children):
        inner = event.children[under_way]
        rest = replace(inner, children=_events_after(inner, path[1:]))
        if isinstance(rest, ActionEvent):
            rest.heading = ""
        fresh.insert(0, rest)
    return fresh
