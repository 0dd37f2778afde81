"""A trace, as the run records it: a tree of what happened, and what did not."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from brickdsl.checked import Hook
from brickdsl.declarations import Action, Stat
from brickdsl.values import Dice, Number
from brickrules._runtime.things import Thing

# `unfilled`: it reads a role that was left out. `idle`: its carrier is not live.
Verdict = Literal["applied", "missed", "unfilled", "idle", "ignored", "outdone"]


@dataclass(eq=False)
class Event:
    children: list[Event] = field(default_factory=list, kw_only=True)


@dataclass(eq=False)
class StatEvent(Event):
    stat: Stat
    roles: tuple[Any, ...]
    base: Any = None
    unrounded: Any = None
    value: Any = None


@dataclass(eq=False)
class ActionEvent(Event):
    """`asked` marks a `can`, which only consults the prohibitions."""

    action: Action
    roles: tuple[Any, ...]
    heading: str
    asked: bool = False
    value: Any = None

    @property
    def refusals(self) -> list[RuleEvent]:
        return [
            event
            for event in self.children
            if isinstance(event, RuleEvent) and event.hook.form == "forbid" and event.applied
        ]


@dataclass(eq=False)
class RuleEvent(Event):
    """`reason` has the facts that decided it. `near` is for a miss by just one clause."""

    hook: Hook
    carrier: Thing | None
    bearer: Thing | None
    verdict: Verdict = "applied"
    value: Any = None
    reason: str = ""
    clause: str = ""
    near: bool = False
    cancelled: bool = False

    @property
    def applied(self) -> bool:
        return self.verdict == "applied"


@dataclass(eq=False)
class RollEvent(Event):
    dice: Dice
    faces: tuple[int | str, ...]
    # None for `roll each`.
    total: Number | None


@dataclass(eq=False)
class ChoiceEvent(Event):
    """`options` has each label on the computer's shortlist with its score, best first."""

    chooser: str
    question: str
    options: list[tuple[str, Number]]
    chosen: str
    is_menu: bool


@dataclass(eq=False)
class ChangeEvent(Event):
    """`what` is a piece of state, or `holder` for a thing that was put somewhere."""

    sort: Literal["state", "role", "put", "create", "destroy", "become"]
    thing: str
    what: str = ""
    before: Any = None
    after: Any = None
    quiet: bool = False


@dataclass(eq=False)
class SayEvent(Event):
    text: str


def walk(events: Iterable[Event]) -> Iterator[Event]:
    for event in events:
        yield event
        yield from walk(event.children)


def abridged(events: list[Event], most: int = 200) -> list[Event]:
    """Shortens the trace of an endless loop, so that the error after it is not buried."""
    if sum(1 for _ in walk(events)) <= most * 2:
        return events
    kept = set(itertools.islice(walk(events), most))
    for event in kept:
        event.children = [child for child in event.children if child in kept]
    return [*(event for event in events if event in kept), SayEvent("(The rest is left out.)")]
