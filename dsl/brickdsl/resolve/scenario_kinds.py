"""Gives each scenario with rules, state or a victory of its own a kind that carries them.

Only that scenario ever makes a thing of the kind, so nothing of it reaches any other.
"""

from __future__ import annotations

import itertools

from brickdsl.declarations import Victory
from brickdsl.diagnostics import Span
from brickdsl.resolve.context import RawDeclaration, ResolveContext
from brickdsl.resolve.removed_dependents import Pruner
from brickdsl.schema.records import Literal, Record
from brickdsl.source.yaml_nodes import Scalar, Sequence

_OWN_KEYS = ("rules", "state", "victory")


def declare_scenario_kinds(context: ResolveContext) -> None:
    """Call it after the patches are applied, and before rules and kinds are read."""
    pruner = Pruner(context)
    for id, raw in context.of_sort("scenario").items():
        if raw.body.values.keys().isdisjoint(_OWN_KEYS) or pruner.drops(raw):
            continue
        stem = f"{id}-scenario"
        names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        name = next(name for name in names if name not in context.by_id)
        context.by_id[name] = RawDeclaration("kind", name, raw.span, _kind_body(context, raw))
        context.scenario_kinds[id] = name


def _kind_body(context: ResolveContext, raw: RawDeclaration) -> Record:
    scenario = raw.body.copy()
    body = Record(raw.span, noun="kind", changed_by=scenario.changed_by)
    body.put(
        "title", raw.span, Scalar(raw.span, scenario.text("title") or raw.id.replace("-", " "))
    )
    for key in _OWN_KEYS:
        body.put(key, scenario.keys.get(key, raw.span), scenario.table(key))
    for _, rule in body.table("rules").records():
        if "as" not in rule.values:
            rule.put("as", rule.span, Sequence(rule.span, [Scalar(rule.span, "anyone")]))
    state = body.table("state")
    for zone, span in scenario.table("zones").keys.items():
        if zone in state.values:
            message = f"{zone} names both a zone and some state"
            context.report.error(message, span, "rename one of them", code="duplicate-name")
        state.put(zone, span, _zone_state(span))
    return body


def _zone_state(span: Span) -> Record:
    state = Record(span, noun="state")
    state.put("type", span, Scalar(span, "list of point"))
    state.put("quiet", span, Literal(span, "true", value=True))
    return state


def read_victory(context: ResolveContext, table: Record) -> dict[str, Victory]:
    found = {}
    for name, body in table.records():
        if when := body.code("when"):
            found[name] = Victory(when, body.code("says"))
        elif not body.faulty:
            mend = "add when: and a condition on side"
            context.report.error(f"{name} has no when", table.keys[name], mend, code="missing-key")
    return found
