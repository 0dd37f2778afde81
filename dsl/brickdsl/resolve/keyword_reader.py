"""Reads `given`, `lasts` and `second-dose` on entries and tags, and `resets` on state."""

from __future__ import annotations

from dataclasses import replace

from brickdsl.code import Code
from brickdsl.declarations import GAME, TURN, Attribute, Declarations, Entry, Ref
from brickdsl.diagnostics import RulesError, as_id, respelling, suggest
from brickdsl.resolve.attributes import AttributeResolver
from brickdsl.resolve.limit_phrases import read_lasts
from brickdsl.resolve.newer_keys import GIVEN, LASTS, SECOND_DOSE
from brickdsl.resolve.recipe_parser import read_tag_values
from brickdsl.resolve.typed_values import empty_value
from brickdsl.resolve.valid_names import check_name
from brickdsl.source.yaml_nodes import Scalar

_SECOND_DOSE_CHOICES = ("renews", "stacks", "ignored")


def read_keywords(
    attributes: AttributeResolver, decls: Declarations, tag_calls: dict[str, list[Scalar]]
) -> None:
    """`decls.entries` must still have each parent before its children."""
    context = attributes.context
    for id, tag in decls.tags.items():
        tag.parameters = _parameters(attributes, id)
    for id, entry in decls.entries.items():
        if parent := decls.entries.get(entry.like):
            entry.parameters, entry.arguments = parent.parameters, parent.arguments
            entry.lasts, entry.second_dose = parent.lasts, parent.second_dose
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
        periods = context.game.table("periods").values if context.game else {}
        entry.lasts = read_lasts(lasts, entry.id, context.report, next(iter(periods), TURN))
        entry.second_dose = entry.second_dose or "renews"
    if (dose := body.ref(SECOND_DOSE)) and dose.id in _SECOND_DOSE_CHOICES:
        entry.second_dose = dose.id
    elif dose:
        message = "second-dose says what a second one does to the same holder"
        mend = suggest(dose.id, _SECOND_DOSE_CHOICES, "write renews, stacks or ignored")
        fix = respelling(dose.id, dose.span, mend)
        context.report.error(message, dose.span, mend, code="unknown-choice", fix=fix)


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
                decls.resets += ((id, declared, Ref(as_id(period.id), period.span)),)
