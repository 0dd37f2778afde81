"""Does what `Effects` does, and writes it down."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from brickdsl import limits
from brickdsl.checked import Hook
from brickdsl.declarations import Action, Stat
from brickdsl.diagnostics import Diagnostic
from brickdsl.syntax.tree import Variable
from brickdsl.values import Amount, Dice, Number, Pool
from brickrules._runtime.choices import Choice
from brickrules._runtime.decisions import Comparison
from brickrules._runtime.effects import Effects, effort
from brickrules._runtime.hook_dispatch import PASS, Arguments, BoundRule, Candidate, Test
from brickrules._runtime.library import evaluate_dice
from brickrules._runtime.runtime_errors import FAILURES, diagnose
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import titled
from brickrules._trace import events as e
from brickrules._trace.reasons import explain_rule

if TYPE_CHECKING:
    from brickrules._world.world import World

T = TypeVar("T")


class Recorder(Effects):
    traced = True

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.open: list[Any] = [e.Event()]
        self._count = 0
        self.is_full = False
        # Faults in what only a trace needs, such as a `say`. None stops or changes the run.
        self.slips: dict[Diagnostic, None] = {}

    def take(self) -> list[e.Event]:
        """Hands over what has been recorded, and starts afresh."""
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

    def attempt(self, work: Callable[[], T], otherwise: T, is_a_slip: bool = False) -> T:
        """Work that a run with no trace would not do, and that therefore must not stop this one."""
        depth, siblings = len(self.open), self.open[-1].children
        told = len(siblings)
        try:
            return work()
        except FAILURES as error:
            slip = diagnose(error, self.world.program)
            if slip is None:
                raise
            del self.open[depth:], siblings[told:]
            if is_a_slip:
                self.slips[slip] = None
                self.add(e.SayEvent(f"(A line is missing, since {slip.message}: {slip.span}.)"))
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
            says = partial(self.world.compiled(action.says), *roles)
            heading = self.attempt(says, "")
            # Its prohibitions may be about to refuse the very roles that it cannot word.
            if not (heading or asked) and self.world.function("can", action.id, False)(*roles):
                self.attempt(says, "", is_a_slip=True)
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
        self.attempt(lambda: self.say(text()), None, is_a_slip=True)

    def roll(self, amount: Any) -> Any:
        if self.is_full or not isinstance(amount, Dice):
            return super().roll(amount)
        decisions, faces = self.world.charge_decision(effort(amount)), list[int]()

        def rolled(pool: Pool) -> int:
            shown = decisions.faces(pool)
            faces.extend(shown)
            return sum(shown)

        total = evaluate_dice(amount, rolled)
        self.add(e.RollEvent(amount, tuple(faces), total))
        return total

    def passes(self, amount: Amount, compare: Comparison, target: Number) -> bool:
        return compare(self.roll(amount), target)

    def roll_each(self, amount: Amount) -> tuple[int, ...]:
        faces = super().roll_each(amount)
        if isinstance(amount, Dice):
            self.add(e.RollEvent(amount, faces, None))
        return faces

    def answer(self, choice: Choice) -> Any:
        chosen = super().answer(choice)
        if not self.is_full:
            self.attempt(partial(self._tell, choice, chosen), None, is_a_slip=True)
        return chosen

    def _tell(self, choice: Choice, chosen: Any) -> None:
        scored = list(zip(map(choice.label, choice.options), choice.scores, strict=True))
        scored.sort(key=lambda option: -option[1])
        label, is_menu = choice.label(chosen), choice.sort == "menu"
        self.add(e.ChoiceEvent(choice.chooser.name, choice.ask(), scored, label, is_menu))

    def change(self, thing: Thing, what: str, before: Any, after: Any) -> None:
        state = thing.prototype.kind.state.get(what)
        quiet = state.quiet if state else what == "name"
        self.add(e.ChangeEvent("state", thing.name, what, before, after, quiet))

    def reassign(self, variable: Variable, before: Any, after: Any) -> Any:
        """A trigger that sets a role or `result` has changed something; a `let` name is its own."""
        current = self.open[-1]
        if isinstance(current, e.RuleEvent) and before != after:
            hook = current.hook
            if variable is hook.result or variable in hook.variables:
                action = self.world.decls.actions[hook.target]
                what = action.title if variable is hook.result else variable.name
                self.add(e.ChangeEvent("role", "", what, before, after))
        return after

    def put(self, thing: Thing, holder: Thing) -> None:
        before = thing.holder
        super().put(thing, holder)
        if before is not holder:
            self.add(e.ChangeEvent("put", thing.name, "holder", before, holder))

    def create(self, name: str, *holder: Thing) -> Thing:
        thing = super().create(name, *holder)
        self.add(e.ChangeEvent("create", thing.name, "holder", None, thing.holder))
        return thing

    def destroy(self, thing: Thing) -> None:
        if not thing.gone:
            self.add(e.ChangeEvent("destroy", thing.name, "holder", thing.bearer or thing.holder))
        super().destroy(thing)


class RecordedRule(BoundRule):
    def __init__(self, hook: Hook, test: Test, world: World) -> None:
        super().__init__(hook, self._recorded_test, world)
        self._plain_test, self._recorder = test, world.recorder

    def _recorded_test(self, source: Thing | None, arguments: Arguments) -> Any:
        recorder = self._recorder
        event = recorder.begin(e.RuleEvent(self.hook, source, source.bearer if source else None))
        amount = self._plain_test(source, arguments)
        recorder.close(None if amount is PASS else amount)
        if not recorder.is_full:
            event.verdict = "missed" if amount is PASS else "applied"
            recorder.attempt(
                partial(explain_rule, self.world, event, arguments, event.applied), None
            )
        self._latest: e.RuleEvent = event
        return amount

    def steps(self, source: Thing | None, arguments: Arguments, depth: int) -> Any:
        event = self._event_of(source)
        self._recorder.open.append(event)
        outcome = self.world.function("hook_steps", self.hook, True)(source, arguments, depth)
        self._recorder.open.pop()
        event.cancelled = outcome is None and self.hook.form == "before"
        return outcome

    def ignored(self, source: Thing | None, arguments: Arguments, by: Candidate) -> None:
        depth = len(self._recorder.open)
        try:
            would_apply = self._recorded_test(source, arguments) is not PASS
        except FAILURES:
            # The exception may be there to keep this very rule from being tried.
            self._latest, would_apply = self._recorder.open[depth], True
            del self._recorder.open[depth:]
        if would_apply:
            self._latest.verdict, self._latest.near = "ignored", True
            self._latest.reason = f"ignored, by {by[2].hook.rule.title}"
            self._latest.clause = by[2].hook.rule.id

    def outdone(self, source: Thing | None) -> None:
        event = self._event_of(source)
        event.verdict, event.near, event.reason = "outdone", True, "it does not stack"

    def _event_of(self, source: Thing | None) -> e.RuleEvent:
        siblings: Sequence[e.Event] = self._recorder.open[-1].children
        for event in reversed(siblings):
            if isinstance(event, e.RuleEvent) and (event.hook, event.carrier) == (
                self.hook,
                source,
            ):
                return event
        return self._latest
