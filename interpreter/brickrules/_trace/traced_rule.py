"""A rule that records whether it applied, and why."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from brickdsl.checked import Hook
from brickrules._runtime.hook_dispatch import PASS, Arguments, BoundRule, Candidate, Test
from brickrules._runtime.rule_index import RuleIndex
from brickrules._runtime.runtime_errors import FAILURES
from brickrules._runtime.things import Thing
from brickrules._trace import events as e
from brickrules._trace.reasons import explain_rule
from brickrules._trace.recorder import Recorder


class TracedRule(BoundRule):
    def __init__(self, hook: Hook, test: Test, recorder: Recorder, rules: RuleIndex) -> None:
        super().__init__(hook, self._recorded_test, rules.linker.function)
        self._plain_test, self._recorder, self._rules = test, recorder, rules

    def _recorded_test(self, source: Thing | None, arguments: Arguments) -> Any:
        recorder = self._recorder
        event = recorder.begin(e.RuleEvent(self.hook, source, source.bearer if source else None))
        amount = self._plain_test(source, arguments)
        recorder.close(None if amount is PASS else amount)
        if not recorder.is_full:
            event.verdict = "missed" if amount is PASS else "applied"
            recorder.attempt(
                partial(explain_rule, self._rules, event, arguments, event.applied), None
            )
        self._latest: e.RuleEvent = event
        return amount

    def steps(self, source: Thing | None, arguments: Arguments, depth: int) -> Any:
        event = self._event_of(source)
        self._recorder.open.append(event)
        outcome = self._link("hook_steps", self.hook, True)(source, arguments, depth)
        self._recorder.open.pop()
        event.cancelled = outcome is None and self.hook.form == "before"
        return outcome

    def ignored(self, source: Thing | None, arguments: Arguments, by: Candidate) -> None:
        depth = len(self._recorder.open)
        try:
            would_apply = self._recorded_test(source, arguments) is not PASS
        except FAILURES:
            # The `ignore` may be there because this rule would fail, so that is no error.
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
