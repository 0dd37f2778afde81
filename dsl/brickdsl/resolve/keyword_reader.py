"""Reads `given`, `lasts` and `again` on entries and tags, and `resets` on state."""

from __future__ import annotations

from dataclasses import replace

from brickdsl.code import Code
from brickdsl.declarations import GAME, TURN, Attribute, Declarations, Entry, Ref
from brickdsl.diagnostics import RulesError, as_id
from brickdsl.resolve.attributes import AttributeResolver
from brickdsl.resolve.limit_phrases import read_lasts
from brickdsl.resolve.newer_keys import AGAIN, GIVEN, LASTS
from brickdsl.resolve.recipe_parser import read_tag_values
from brickdsl.resolve.typed_values import empty_value
from brickdsl.resolve.valid_names import check_name
from brickdsl.source.yaml_nodes import Scalar

_DOSES = {"renews": "renews", "renew": "renews", "stacks": "stacks", "stack": "stacks"}
_DOSES |= {"ignored": "ignored", "is ignored": "ignored", "ignore": "ignored"}
_FILLERS = ("each", "every", "per", "at", "the", "end", "of")


def read_keywords(
    attributes: AttributeResolver, decls: Declarations, tag_calls: dict[str, list[Scalar]]
) -> None:
    """`decls.entries` must still have each parent before its children."""
    context = attributes.context
    for id, tag in decls.tags.items():
        tag.parameters = _parameters(attributes, id)
    for id, entry in decls.entries.items():
        if parent := decls.entries.get("".join(entry.lineage[1:2])):
            entry.parameters, entry.arguments = parent.parameters, parent.arguments
            entry.lasts, entry.again = parent.lasts, parent.again
        entry.parameters = entry.parameters | _parameters(
            attributes, id, bool(decls.kinds[entry.kind].victory)
        )
        _read_duration(attributes, entry)
        for call in tag_calls.get(id, ()):
            try:
                if called := decls.tags.get(as_id(call.text.partition("(")[0])):
                    values = read_tag_values(Code(call.text, call.span), called, decls)
                    entry.arguments = entry.arguments | values
            except RulesError as error:
                for diagnostic in error.diagnostics:
                    context.report.add(diagnostic)
    _read_resets(attributes, decls)


def _parameters(
    attributes: AttributeResolver, owner: str, is_objective: bool = False
) -> dict[str, Attribute]:
    context, found = attributes.context, {}
    given = context.by_id[owner].body.table(GIVEN)
    for name, body in given.records():
        if check_name(name, given.keys[name], "value", context.report):
            value = attributes.declare(name, given.keys[name], body, may_hold_things=is_objective)
            is_optional = value.type.base == "thing" and body.text("type").startswith("optional ")
            if value.default is None and not is_optional:
                value = replace(value, default=empty_value(value.type), is_required=True)
            found[f"{owner}_{name}"] = value
    return found


def _read_duration(attributes: AttributeResolver, entry: Entry) -> None:
    context = attributes.context
    body = context.by_id[entry.id].body
    if lasts := body.code(LASTS):
        entry.lasts = read_lasts(lasts, entry.id, context.report)
        periods = context.game.table("periods").values if context.game else {}
        if entry.lasts and not entry.lasts.period:
            # A bare number counts the game's first period.
            period = next(iter(periods), TURN) + "s" * (entry.lasts.most != 1)
            entry.lasts = entry.lasts._replace(period=period)
        entry.again = entry.again or "renews"
    if again := body.ref(AGAIN):
        entry.again = _DOSES.get(again.id.lower(), "")
        if not entry.again:
            message = "again says what a second one does to the same holder"
            mend = "write renews, stacks or ignored"
            context.report.error(message, again.span, mend, code="unknown-choice")


def _read_resets(attributes: AttributeResolver, decls: Declarations) -> None:
    context = attributes.context
    bodies = {id: raw.body for id, raw in context.by_id.items()}
    for id, body in (bodies | ({GAME: context.game} if context.game else {})).items():
        if "state" not in body.values:
            continue
        entry = decls.entries.get(id)
        kind = decls.kinds.get(entry.kind if entry else id)
        kinds = [kind] if kind else list(decls.kinds.values()) * (id in decls.tags)
        for name, state in body.table("state").records():
            declared = next((one.state[name] for one in kinds if name in one.state), None)
            if declared and (period := state.ref("resets")):
                words = [word for word in period.id.lower().split() if word not in _FILLERS]
                decls.resets += ((id, declared, Ref("-".join(words), period.span)),)
