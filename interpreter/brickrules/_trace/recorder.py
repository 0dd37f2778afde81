"""Builds the tree of events while traced rules run."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from brickdsl import limits
from brickdsl.declarations import Action, Stat
from brickdsl.diagnostics import Diagnostic
from brickdsl.syntax.tree import Variable
from brickrules._runtime.hook_dispatch import (
    Arguments,
    Candidates,
    forbidden,
)
from brickrules._runtime.linker import Linker
from brickrules._runtime.runtime_errors import FAILURES, diagnose
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import titled
from brickrules._trace import events as e

T = TypeVar("T")


class Recorder:
    def __init__(self, linker: Linker) -> None:
        self._linker = linker
        # The events that are under way, outermost first. A new event goes under the last.
        self.open: list[Any] = [e.Event()]
        self._count = 0
        self.is_full = False
        # Faults in what only a trace needs, such as a `say`. None stops or changes the run.
        self.errors: dict[Diagnostic, None] = {}

    def take(self) -> list[e.Event]:
        """Returns what has been recorded, and starts a new trace."""
        taken: list[e.Event] = self.open[0].children
        self.open, self._count, self.is_full = [e.Event()], 0, False
        return taken

    @contextmanager
    def aside(self) -> Iterator[list[e.Event]]:
        """Records into a list of its own, and leaves the trace as it was."""
        kept, root = (self.open, self._count, self.is_full), e.Event()
        self.open, self._count, self.is_full = [root], 0, False
        try:
            yield root.children
        finally:
            self.open, self._count, self.is_full = kept

    def attempt(self, work: Callable[[], T], otherwise: T, reported: bool = False) -> T:
        """Does work that only a trace needs, where a fault must not stop the run."""
        depth, siblings = len(self.open), self.open[-1].children
        told = len(siblings)
        try:
            return work()
        except FAILURES as error:
            fault = diagnose(error, self._linker.program)
            if fault is None:
                raise
            del self.open[depth:], siblings[told:]
            if reported:
                self.errors[fault] = None
                self.add(e.SayEvent(f"(A line is missing, since {fault.message}: {fault.span}.)"))
            return otherwise

    def add(self, event: e.Event) -> None:
        if not self.is_full:
            self._count += 1
            self.open[-1].children.append(event)
            if self._count > limits.TRACE_EVENTS:
                self.is_full = True
                cut = f"(The trace stops here, at its limit of {limits.TRACE_EVENTS:,} entries.)"
                self.open[0].children.append(e.SayEvent(cut))

    def begin(self, event: Any) -> Any:
        self.add(event)
        self.open.append(event)
        return event

    def close(self, value: Any) -> Any:
        self.open.pop().value = value
        return value

    def open_stat(self, stat: Stat, roles: Arguments) -> Any:
        return self.begin(e.StatEvent(stat, roles))

    def open_action(self, action: Action, roles: Arguments, asked: bool = False) -> None:
        heading = ""
        if action.says and not self.is_full:
            says = partial(self._linker.compiled(action.says), *roles)
            heading = self.attempt(says, "")
            # A heading that fails is no error if these roles are about to be refused anyway.
            if not (heading or asked) and self._linker.function("can", action.id, False)(*roles):
                self.attempt(says, "", reported=True)
        self.begin(e.ActionEvent(action, roles, heading, asked))

    def context(self) -> str:
        """What is being done just now, to say what a roll is for: `fight roll (Grok)`."""
        for event in reversed(self.open):
            if isinstance(event, e.RuleEvent):
                bearer = event.bearer or event.carrier
                return event.hook.rule.title + (f" ({bearer.name})" if bearer else "")
            if isinstance(event, e.ActionEvent):
                return event.heading or titled(event.action.title, event.roles[:1])
        return ""

    def say(self, text: str) -> None:
        self.add(e.SayEvent(text))

    def try_saying(self, text: Callable[[], str]) -> None:
        self.attempt(lambda: self.say(text()), None, reported=True)

    def change(self, thing: Thing, what: str, before: Any, after: Any) -> None:
        state = thing.prototype.kind.state.get(what)
        quiet = state.quiet if state else what == "name"
        what = state.title if state and state.generated else what
        self.add(e.ChangeEvent("state", thing.name, what, before, after, quiet))

    def reassign(self, variable: Variable, before: Any, after: Any) -> Any:
        """Records a trigger's setting of a role or `result`, but not of a `let` name."""
        current = self.open[-1]
        if isinstance(current, e.RuleEvent) and before != after:
            hook = current.hook
            if variable is hook.result or variable in hook.variables:
                action = self._linker.checked.decls.actions[hook.target]
                what = action.title if variable is hook.result else variable.name
                self.add(e.ChangeEvent("role", "", what, before, after))
        return after

    def forbidden_by_all(self, candidates: Candidates, arguments: Arguments) -> bool:
        """Goes on past the first prohibition, so that the trace has every one."""
        for place, candidate in enumerate(candidates):
            if forbidden((candidate,), arguments):
                for other in candidates[place + 1 :]:
                    self.attempt(partial(forbidden, (other,), arguments), False)
                return True
        return False
