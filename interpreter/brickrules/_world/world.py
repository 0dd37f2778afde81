"""Joins the parts of the runtime into one running copy of a ruleset."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from brickdsl.checked import Hook
from brickdsl.declarations import GAME
from brickdsl.diagnostics import RulesError
from brickrules._codegen.program import Program
from brickrules._runtime.decisions import DecisionSource, Paused
from brickrules._runtime.effects import Effects
from brickrules._runtime.game_state import GameState
from brickrules._runtime.hook_dispatch import BoundRule, Test
from brickrules._runtime.linker import Linker
from brickrules._runtime.menus import Menus
from brickrules._runtime.rule_index import RuleIndex
from brickrules._runtime.runtime_errors import FAILURES, blame_creation, diagnose
from brickrules._runtime.step_budget import StepBudget
from brickrules._trace.events import RuleEvent
from brickrules._trace.recorder import Recorder
from brickrules._trace.traced_rule import TracedRule
from brickrules._trace.tracing_effects import TracingEffects
from brickrules._world.dry_runs import DryRunScorer


class World:
    """One world serves one thread."""

    def __init__(
        self, program: Program, decisions: DecisionSource, settings: Mapping[str, Any] = {}
    ) -> None:
        self.program, self.checked, self.decls = program, program.checked, program.checked.decls
        self.settings = {name: s.default for name, s in self.decls.settings.items()} | {**settings}
        self.linker = Linker(program)
        self.budget = budget = StepBudget(self.linker.namespace)
        self.recorder = Recorder(self.linker)
        self.rules = RuleIndex(self.linker, budget, self._traced_rule)
        self.state = state = GameState(program, budget, self.rules)
        self.menus = Menus(self.linker)
        self.effects = Effects(state, self.linker, self.menus, decisions)
        self.menus.try_out = DryRunScorer(self.effects, self.supposing).score
        self._tracing_effects = TracingEffects(self.effects, self.recorder)
        self.game = state.create(GAME)
        self.linker.namespace |= {
            **{f"setting{program.number(name)}": value for name, value in self.settings.items()},
            "game": self.game,
            "state": state,
            "fire_after": state.fire_after,
            "board": state.board,
            "memos": state.memos,
            "read_in_play": state.read_in_play,
            "rules": self.rules,
            "has_surely": self.rules.has_surely,
            "effects": self.effects,
            "roll_log": self.effects.roll_log,
            "tracing_effects": self._tracing_effects,
            "recorder": self.recorder,
            "burn": budget.burn,
            "counted": budget.counted,
            "scanned": budget.scanned,
            "weighed": budget.weighed,
            "ranked": budget.ranked,
            "best_of": budget.best_of,
        }

    def _traced_rule(self, hook: Hook, test: Test) -> BoundRule:
        return TracedRule(hook, test, self.recorder, self.rules)

    @property
    def decisions(self) -> DecisionSource:
        """What answers every roll and choice."""
        return self.effects.decisions

    @decisions.setter
    def decisions(self, decisions: DecisionSource) -> None:
        self.effects.decisions = self._tracing_effects.decisions = decisions

    @contextmanager
    def running(self, undo: bool = True) -> Iterator[None]:
        """Rules run inside this. A fault becomes a `RulesError`, and `undo` restores the state."""
        before = self.state.snapshot() if undo else None
        depth = len(self.recorder.open)
        self.budget.refuel()
        try:
            yield
        except BaseException as error:
            del self.recorder.open[depth:]
            diagnostic = diagnose(error, self.program) if isinstance(error, FAILURES) else None
            diagnostic = diagnostic and blame_creation(diagnostic, self.state.things)
            if before and not isinstance(error, Paused):
                self.state.restore(before)
            if diagnostic is None:
                raise
            self.budget.refuel()
            raise RulesError([diagnostic]) from None

    @contextmanager
    def supposing(self, decisions: DecisionSource) -> Iterator[None]:
        """Runs rules with other decisions, then undoes all that they did. Safe in mid-action."""
        before, kept = self.state.snapshot(), self.decisions
        self.decisions = decisions
        log = self.effects.roll_log
        open_actions, log.open = log.open, []
        self.state.clear_memos()
        try:
            with self.budget.uncounted(), self.rules.unmarked(), self.running(undo=False):
                yield
        finally:
            self.state.restore(before)
            self.decisions, log.open = kept, open_actions

    def refusals(self, action: str, roles: Sequence[Any]) -> list[RuleEvent]:
        """Every rule that forbids the action."""
        filled = (*roles, *[None] * (len(self.decls.actions[action].roles) - len(roles)))
        if self.linker.function("can", action, False)(*filled):
            return []
        with self.recorder.aside() as aside:
            self.linker.function("can", action, True)(*filled)
        return aside[0].refusals  # type: ignore[attr-defined, no-any-return]

    def applied(self) -> set[str]:
        """The ids of the rules that have applied at any time in this world."""
        made = self.state.prototypes.values()
        ids = self.rules.applied() | {rule for one in made for rule in one.traits.settled}
        # An ability's own rule only offers it. It has applied once its cost has been paid.
        paid = {id.removesuffix(".cost") for id in ids if self.decls.rules[id].generated}
        rules = map(self.decls.rules.__getitem__, ids)
        return {r.id for r in rules if not r.generated and (not r.ability or r.id in paid)}
