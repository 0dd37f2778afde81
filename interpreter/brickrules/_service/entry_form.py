"""Describes an entry as a form, from its kind's fields and the game's own words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from brickdsl.checked import Checked
from brickdsl.declarations import (
    Attribute,
    Contest,
    Declaration,
    Declarations,
    Entry,
    Recipe,
    Rule,
    Tag,
)
from brickdsl.diagnostics import Diagnostic, RulesError
from brickdsl.source.yaml_nodes import Mapping
from brickrules._analysis.matchups import find_contest
from brickrules._authoring import recipe_search
from brickrules._authoring.declarations_to_yaml import fields_as_written, recipe_text
from brickrules._queries.plain_numbers import plain_number_of
from brickrules._ruleset.requests import find_id
from brickrules._runtime.value_text import flat, words
from brickrules._service.entry_text import entry_path, find_written, origin_of, written_at
from brickrules._service.positions import place_of, problem_json
from brickrules._service.stat_fields import stat_fields
from brickrules._service.workspace import Json, ServiceCall, Workspace
from brickrules._trace.rule_to_text import read_back


def find_entry(call: ServiceCall) -> tuple[Entry, Checked]:
    checked = call.workspace.checked_with(call.params["id"])
    entries = checked.decls.entries
    return entries[find_id(call.params["id"], entries, "entry", checked.decls)], checked


def main_contest(decls: Declarations) -> Contest | None:
    try:
        return find_contest(decls)
    except RulesError:
        return None


def entry(call: ServiceCall) -> Json:
    (found, checked), workspace = find_entry(call), call.workspace
    decls = checked.decls
    kind, path = decls.kinds[found.kind], entry_path(workspace, found, decls)
    written = written_at(workspace, path)
    written = written if isinstance(written, dict) else {}
    place, problems = find_written(workspace, path), _problems_by_key(workspace, path)
    fields = [
        field_json(field, found.fields.get(id), written.get(id), problems.pop(id, ()))
        for id, field in fields_as_written(decls, kind).items()
    ]
    stats = [
        field_json(field, number, written.get(field.id), problems.pop(field.id, ()))
        for field, number in stat_fields(found, checked)
    ]
    rules = [decls.rules[id] for id in found.rules if id in decls.as_written.rules]
    rules = [rule for rule in rules if not plain_number_of(rule, checked.decls)]
    peers = [e for e in decls.entries.values() if e.kind in kind.lineage]
    return {
        "id": found.id,
        "title": found.title,
        "text": flat(found.text),
        "hasPicture": found.picture is not None or "picture" in written,
        "noun": kind.title,
        "origin": origin_of(found, decls),
        "from": found.layer.title,
        "place": place_of(place[0] if place else found.span),
        "like": found.like,
        "likeChoices": choices_of(e for e in peers if found.id not in e.lineage),
        "fields": stats + fields,
        "tags": [
            _keyword_json(id, decls.tags[id], found.arguments)
            for id in found.tags
            if id in decls.tags
        ],
        "tagChoices": choices_of(_tags_for(found, checked)),
        "holds": [
            _keyword_json(held_text(part, decls), decls.entries[part.entry], dict(part.state))
            for part in found.holding
            if part.entry in decls.entries
        ],
        "holdChoices": [
            {"title": held.section, "choices": choices_of(members)}
            for held in decls.kinds.values()
            if held.id in kind.holds and held.section
            if (members := [e for e in decls.entries.values() if e.kind == held.id])
        ],
        "rules": [
            _rule_json(rule, found, checked)
            for rule in sorted(rules, key=lambda rule: rule.owner != found.id)
        ],
        "problems": [problem_json(one) for group in problems.values() for one in group],
    }


def entry_recipes(call: ServiceCall) -> Json:
    """A legal recipe that puts the entry in the game's contest, if there is one."""
    ruleset, (found, _) = call.workspace.ruleset, find_entry(call)
    recipe = recipe_search.contestant(ruleset, found)
    return {"contestant": recipe and recipe_text(recipe)}


def choices_of(declared: Iterable[Declaration]) -> list[Json]:
    return [{"id": one.id, "title": one.title, "text": flat(one.text)} for one in declared]


def field_json(
    field: Attribute, value: Any, written: Any, faults: Iterable[Diagnostic] = ()
) -> Json:
    """While a written value is wrong, the form shows it as it is written."""
    problems, schema = [problem_json(fault) for fault in faults], field.schema
    choices = [] if field.type.base == "list" else schema.get("enum") or field.type.choices
    shown = written if problems and written is not None else value
    members = shown if field.type.base == "list" and isinstance(shown, list | tuple) else [shown]
    return {
        "id": field.id,
        "title": field.title,
        "help": flat(field.text),
        "type": "choice" if choices else field.type.base,
        "choices": [words(choice) for choice in choices],
        "minimum": float(schema["minimum"]) if "minimum" in schema else None,
        "maximum": float(schema["maximum"]) if "maximum" in schema else None,
        "value": "" if shown is None else ", ".join(map(words, members)),
        "isWritten": written is not None,
        "problems": problems,
    }


def keyword_values(keyword: Entry | Tag, given: dict[str, Any]) -> str:
    """What goes in a keyword's brackets. A number that is needed and not given starts as 1."""
    usual = {
        state: 1 if one.is_required and one.type.base in ("number", "dice") else one.default
        for state, one in keyword.parameters.items()
    }
    return ", ".join(words(given.get(state, value)) for state, value in usual.items())


def held_text(part: Recipe, decls: Declarations) -> str:
    """The recipe as a designer would write it: `tough(3)`, not `tough(n=3)`."""
    held, given = decls.entries.get(part.entry), dict(part.state)
    if held and given and given.keys() <= held.parameters.keys() and not part.parts:
        return f"{part.entry}({keyword_values(held, given)})"
    return recipe_text(part)


def _keyword_json(written: str, keyword: Entry | Tag, given: dict[str, Any]) -> Json:
    is_simple = written.partition("(")[0] == keyword.id and "+" not in written
    return {
        "id": written,
        "title": keyword.title if is_simple else written,
        "text": flat(keyword.text),
        "values": keyword_values(keyword, given) if is_simple and keyword.parameters else None,
    }


def _tags_for(found: Entry, checked: Checked) -> list[Declaration]:
    """The tags that things of its sort have, and those that nothing has yet."""
    decls = checked.decls
    lineage = set(decls.kinds[found.kind].lineage)
    users: dict[str, set[str]] = {}
    for traits in checked.traits.values():
        for name in traits.sure:
            users.setdefault(name, set()).update(decls.kinds[traits.kind].lineage)
    # A tag that only rules grant, such as one for the fallen, is not for writing on an entry.
    granted = {name for traits in checked.traits.values() for name in traits.conditional}
    granted |= decls.action_tags.keys()
    return [
        tag
        for id, tag in decls.as_written.tags.items()
        if id not in found.tags and (users[id] & lineage if id in users else id not in granted)
    ]


def _rule_json(rule: Rule, found: Entry, checked: Checked) -> Json:
    hooks, owner = checked.hooks.get(rule.id), checked.decls.entries.get(rule.owner or "")
    keys = rule.keys_as_written if rule.ability else {}
    return {
        "id": rule.id,
        "title": rule.title,
        "text": flat(rule.text) or (read_back(hooks[0], checked.decls) if hooks else ""),
        "limits": ", ".join(flat(keys[key]) for key in ("target", "uses") if key in keys),
        "from": owner.title if owner and owner is not found else "",
        "action": rule.ability.action if rule.ability else "",
        "place": place_of(rule.span),
    }


def _problems_by_key(workspace: Workspace, path: list[str]) -> dict[str, list[Diagnostic]]:
    """The diagnostics inside the entry's text, by the key that each is under."""
    place, problems = find_written(workspace, path), dict[str, list[Diagnostic]]()
    if place is None:
        return problems
    name, node = place
    keys = node.keys if isinstance(node, Mapping) else {}
    for found in workspace.analysis.diagnostics:
        span = found.span
        if span and span.source is name.source and name.start <= span.start < node.span.end:
            above = [(at.start, key) for key, at in keys.items() if at.start <= span.start]
            problems.setdefault(max(above, default=(0, ""))[1], []).append(found)
    return problems
