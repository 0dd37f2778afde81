"""Refuses circular definitions, and works out the state that each stat depends on."""

from __future__ import annotations

import graphlib
import itertools
from collections import defaultdict

from brickdsl import limits
from brickdsl.checked import Checked, Hook
from brickdsl.code_summary import ALL_STATE, Summary, Use
from brickdsl.declarations import Declaration
from brickdsl.diagnostics import SUGGESTION_LIMIT, Report, Span
from brickdsl.english import with_article
from brickdsl.syntax import tree as s

_WORDS = {"stat": "{}", "can": "can {}", "is": "is {}", "live": "whether {} is live"}


def needs_of(summary: Summary) -> dict[Use, s.Node]:
    """The uses that the value of some code without side effects can depend on."""
    return {use: n for use, n in summary.uses.items() if use[0] == "state" or use[0] in _WORDS}


class Dependencies:
    def __init__(self, checked: Checked) -> None:
        self._checked = checked
        self._needs: defaultdict[Use, dict[Use, s.Node | Declaration]] = defaultdict(dict)
        self._counts_as: dict[str, dict[Use, s.Node]] = {}
        # `_needs` again, split into those that always hold and those of each rule with an owner.
        self._always: defaultdict[Use, set[Use]] = defaultdict(set)
        self._carried: defaultdict[str, set[Use]] = defaultdict(set)

    def add(self, use: Use, needs: dict[Use, s.Node]) -> None:
        self._needs[use].update(needs)
        self._always[use].update(needs)

    def add_hook(self, hook: Hook) -> None:
        needs = needs_of(hook.summary)
        if hook.form in s.COUNTS_AS:
            self._counts_as[hook.rule.id] = needs
        elif hook.form not in s.TRIGGERS:
            use: Use = ("stat" if hook.target in self._checked.stats else "can", hook.target)
            names = (hook.rule.owner, *hook.names) if hook.rule.owner else hook.names
            kinds = sorted(hook.me.type.kinds) if hook.me and not hook.rule.always else ()
            implied: list[Use] = [("is", name) for name in names]
            implied += [("live", kind) for kind in kinds]
            self._needs[use].update(needs)
            for other in implied:
                self._needs[use].setdefault(other, hook.rule)
            own = self._carried[hook.rule.id] if hook.rule.owner else self._always[use]
            own.update(needs, implied)

    def check(self, report: Report) -> None:
        self._add_conditional_traits()
        for _ in range(SUGGESTION_LIMIT):
            try:
                order = list(graphlib.TopologicalSorter(self._needs).static_order())
            except graphlib.CycleError as error:
                self._report_circle(error.args[1][::-1], report)
            else:
                self._find_reads(order)
                self._check_depth(order, report)
                return

    def _find_reads(self, order: list[Use]) -> None:
        state = {name for kind in self._checked.decls.kinds.values() for name in kind.state} | {
            "at"
        }
        reads: dict[Use, frozenset[str]] = {}
        surely: dict[Use, frozenset[str]] = {}
        for use in order:
            sort, name = use
            named = {name} & state if sort == "state" else set()
            own = frozenset(state if use == ALL_STATE else named)
            needs = self._needs.get(use, ())
            always = self._always[use] if sort in ("stat", "can") else needs
            reads[use] = own.union(*(reads[other] for other in needs))
            surely[use] = own.union(*(surely.get(other, ()) for other in always))
            if sort in ("stat", "can"):
                self._checked.reads[name] = reads[use]
                self._checked.sure_reads[name] = surely[use]
        for rule, uses in self._carried.items():
            self._checked.rule_reads[rule] = frozenset().union(*(surely.get(u, ()) for u in uses))

    def _add_conditional_traits(self) -> None:
        decls = self._checked.decls
        for traits in self._checked.traits.values():
            for name, trait in traits.conditional.items():
                needs = self._needs["is", name]
                for parent in trait.implied_by:
                    if parent in traits.conditional:
                        needs["is", parent] = decls.entries.get(parent) or decls.tags[parent]
                for rule in map(decls.rules.__getitem__, trait.granted_by + trait.denied_by):
                    needs.update(self._counts_as.get(rule.id, {}))
                    if rule.owner in traits.conditional:
                        needs["is", rule.owner] = rule

    def _report_circle(self, circle: list[Use], report: Report) -> None:
        links: list[tuple[str, Span]] = [
            (f"{_described(one)} needs {_described(other)}", self._needs[one].pop(other).span)
            for one, other in itertools.pairwise(circle)
        ]
        # The link that a fork added is the likeliest mistake.
        links.sort(key=lambda link: link[1].source.name.startswith(("rulesets/", "content/")))
        message = f"this goes round in a circle: {' -> '.join(map(_described, circle))}"
        mend = "break it: read a field or state in place of one of these"
        if any(sort == "live" for sort, _ in circle):
            mend += ", or give the rule always: true"
        report.error(message, links[0][1], mend, *links[1:], code="circular-definition")

    def _check_depth(self, order: list[Use], report: Report) -> None:
        depths: dict[Use, int] = {}
        for use in order:
            needs = self._needs.get(use, {})
            depths[use] = 1 + max((depths[other] for other in needs), default=0)
            if depths[use] > limits.CALL_DEPTH:
                message = f"{_described(use)} is past the limit of {limits.CALL_DEPTH} nested stats"
                place = needs[max(needs, key=depths.__getitem__)].span
                return report.error(message, place, "work it out in fewer steps", code="past-limit")
        return None


def _described(use: Use) -> str:
    return _WORDS[use[0]].format(with_article(use[1]) if use[0] == "live" else use[1])
