"""Finds the kinds of thing that the rules could never tell apart."""

from __future__ import annotations

from brickdsl.checked import Checked
from brickdsl.declarations import GAME, SIDE
from brickdsl.syntax import tree as s
from brickrules._analysis.exact.stepwise.code_facts import CodeFacts
from brickrules._analysis.exact.stepwise.list_uses import ListUses
from brickrules._analysis.question_effects import kinds_within


def symmetric_kinds(checked: Checked, uses: ListUses, facts: CodeFacts) -> frozenset[str]:
    """The kinds that the rules list, but never in an order that matters."""
    decls = checked.decls
    listed, in_order, by_age = set[str](), set[str](), set[str]()
    for node, use in uses.uses.items():
        if isinstance(node, s.Typed):
            kinds = (
                node.type.innermost.kinds if node.type.innermost.base != "unknown" else decls.kinds
            )
            listed.update(kinds)
            is_ranked = isinstance(node, s.Each) and node.selection.prefer
            if (use.sees_order and not is_ranked) or node.type.depth > 1:
                in_order.update(kinds)
                by_age.update(kinds if isinstance(node, s.Every | s.Call) else ())
    named = {
        kind
        for owner in decls.kinds.values()
        for name, state in owner.state.items()
        if name in facts.reads
        for kind in state.type.innermost.kinds
    }
    # The triggers of what a bearer holds fire in the order that it holds them.
    bearers = {bearer for kind in decls.kinds.values() for bearer in kind.bearer}
    held = {kind for bearer in bearers for kind in decls.kinds[bearer].holds}
    if facts.has_dry_runs or any(
        {SIDE, GAME} & set(decls.kinds[bearer].lineage) for bearer in bearers
    ):
        return frozenset()
    return frozenset(
        kind
        for kind in listed - in_order - kinds_within(decls, held)
        if {SIDE, GAME}.isdisjoint(decls.kinds[kind].lineage)
        and kinds_within(decls, [kind]).isdisjoint(named | by_age)
    )
