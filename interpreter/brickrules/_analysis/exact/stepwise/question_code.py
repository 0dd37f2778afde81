"""All the code behind one question, with what is known about it before it runs."""

from __future__ import annotations

import weakref
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from brickdsl.checked import Checked, CheckedCode
from brickdsl.syntax import tree as s
from brickrules._analysis.exact.shortcuts import Shortcuts
from brickrules._analysis.exact.stepwise.code_facts import fact_finder
from brickrules._analysis.exact.stepwise.list_uses import ListUses
from brickrules._analysis.exact.stepwise.step_plan import Planner
from brickrules._analysis.exact.stepwise.steps import Plan
from brickrules._analysis.exact.stepwise.symmetric_kinds import symmetric_kinds
from brickrules._analysis.question_effects import kinds_within
from brickrules._codegen.steps_site import StepsSite, site_for
from brickrules._runtime.things import Thing
from brickrules._world.world import World


class QuestionCode:
    """`asked` is the id of the stat or action that is asked about, unless it is a contest."""

    def __init__(
        self, checked: Checked, code: Sequence[CheckedCode], asked: str | None, shortcuts: Shortcuts
    ) -> None:
        finder = fact_finder(checked)
        roots: list[s.Node] = [tree for part in code for tree in part.trees]
        kept: set[s.Variable | str] = {v for part in code for v in part.keeps or ()}
        self.facts = finder.of(*roots)
        if asked:
            self.facts.add(finder.of_procedure(asked))
            kept.add(asked)
        uses = ListUses(checked, roots, self.facts.calls, kept)
        kinds = symmetric_kinds(checked, uses, self.facts) if shortcuts.symmetry else frozenset()
        self.symmetric_kinds = kinds
        results = [part.body for part in code if not isinstance(part.body, tuple)]
        self.are_names_read = "name" in self.facts.reads or any(
            result.type.innermost.base in ("thing", "unknown") for result in results
        )
        self._tracked = frozenset(kinds_within(checked.decls, kinds))
        self._planner = Planner(
            checked, self.facts, uses if shortcuts.list_uses else None, self._tracked
        )
        self._plans: dict[StepsSite, Plan | None] = {}
        self._code_plans: dict[CheckedCode, Plan] = {}
        own = [v for part in code for v in set(part.keeps or ()) - set(part.parameters)]
        if asked:
            own += (checked.stats.get(asked) or checked.actions[asked]).signature.defaults
        self._keeps_things = any(variable.type.innermost.kinds & self._tracked for variable in own)

    def plan(self, site: StepsSite) -> Plan | None:
        if site not in self._plans:
            self._plans[site] = self._planner.plan(site)
        return self._plans[site]

    def plan_of_code(self, code: CheckedCode) -> Plan:
        if code not in self._code_plans:
            assert isinstance(code.body, tuple)
            plan = self._planner.plan(site_for(code.body, (), ""), always=True)
            assert plan
            self._code_plans[code] = plan
        return self._code_plans[code]

    def held_at_first(self, things: Iterable[Thing]) -> Any:
        """While a question is set up, the things that its own `let` names may refer to."""
        return frozenset(things) if self._keeps_things else frozenset()


# `balance` asks the same question of many contestants in one world.
_LAST: weakref.WeakKeyDictionary[World, tuple[Hashable, QuestionCode]] = weakref.WeakKeyDictionary()


def question_code(
    world: World, code: Sequence[CheckedCode], asked: str | None, shortcuts: Shortcuts
) -> QuestionCode:
    key = *code, asked, shortcuts
    if world not in _LAST or _LAST[world][0] != key:
        _LAST[world] = key, QuestionCode(world.checked, code, asked, shortcuts)
    return _LAST[world][1]
