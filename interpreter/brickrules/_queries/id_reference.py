"""Describes any id for `show`: what it is, which rules hook it, and the names usable there."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from brickdsl import declarations as d
from brickdsl.checked import Checked, Hook
from brickdsl.code import Code
from brickdsl.diagnostics import listing, place_json
from brickdsl.english import with_article
from brickdsl.syntax import tree as s
from brickdsl.types import Type
from brickrules._runtime.value_text import as_json, flat, words
from brickrules._trace.line_layout import Line
from brickrules._trace.rule_to_text import read_back

_RULE_FORMS_IN_ORDER = ("ignore", "forbid", *s.TRIGGERS, *s.MODIFIERS)


@dataclass
class Reference:
    """`parts` are lists with headings. `code` is separate, since it must not be word-wrapped."""

    declared: d.Declaration
    sort: str
    usage: str
    parts: list[Line]
    code: str
    details: dict[str, Any]

    def to_json(self) -> dict[str, Any]:
        return {"type": self.sort, **summary_json(self.declared), **self.details}


def summary_json(declared: d.Declaration) -> dict[str, Any]:
    found = {
        "id": declared.id,
        "title": declared.title,
        "text": declared.text,
        "source": declared.source,
        "fork": declared.fork.name if declared.fork else None,
        **place_json(declared.span),
    }
    if isinstance(declared, d.Stat | d.Action | d.Contest):
        roles = [{"id": r.id, "type": type_name(r), "optional": r.optional} for r in declared.roles]
        return {**found, "roles": roles}
    if isinstance(declared, d.Attribute):
        return {**found, "value": as_json(declared.default)}
    return found


def type_name(role: d.Role | d.Attribute) -> str:
    return str(role.type).removeprefix("a ").removeprefix("an ")


def usage_of(declared: d.Declaration) -> str:
    """`hits(figure, [foe])`: a role in brackets may be left out."""
    if not isinstance(declared, d.Stat | d.Action | d.Contest | d.Table):
        return declared.id
    roles = (f"[{role.id}]" if role.optional else role.id for role in declared.roles)
    return f"{declared.id}({', '.join(roles)})"


def declarations(decls: d.Declarations) -> dict[str, d.Declaration]:
    """Every declaration by id. Armies, scenarios and examples are also under `armies.ID` etc."""
    found: dict[str, d.Declaration] = {}
    for section in ("examples", "armies", "scenarios"):
        members = getattr(decls, section)
        found |= members | {f"{section}.{name}": member for name, member in members.items()}
    found |= {**decls.settings, **decls.kinds, **decls.tags, **decls.rules, **decls.stats}
    found |= {**decls.actions, **decls.contests, **decls.dice, **decls.entries}
    found = {id: declared for id, declared in found.items() if not declared.generated}
    abilities = {r.ability.action: r for r in decls.rules.values() if r.ability}
    return {**abilities, **found, **decls.tables}


def reference_for(checked: Checked, declared: d.Declaration) -> Reference:
    sort = "setting" if isinstance(declared, d.Attribute) else type(declared).__name__.lower()
    reference = Reference(declared, sort, usage_of(declared), [], "", {})
    match declared:
        case d.Stat() | d.Action():
            _describe_procedure(reference, declared, checked)
        case d.Contest():
            outcomes = {name: _one_line(code) for name, code in declared.outcomes.items()}
            reference.code = "\n".join(code.text.strip() for code in declared.round)
            reference.parts = [_role_list(declared.roles), _list_of("Outcomes", outcomes.items())]
            reference.details = {"outcomes": outcomes}
        case d.Table():
            _describe_table(reference, declared)
        case d.Rule():
            _describe_rule(reference, declared, checked)
        case d.Tag() | d.Kind():
            _describe_group(reference, declared, checked)
        case d.Attribute():
            reference.parts = [_list_of("Value", [(words(declared.default), type_name(declared))])]
        case d.NamedDie():
            reference.sort, reference.details = "die", {"faces": [*map(str, declared.faces)]}
            reference.parts = [_list_of("Faces", [(", ".join(map(str, declared.faces)), "")])]
        case d.Army():
            reference.details = {"recruits": [recipe.text for recipe in declared.recruits]}
            reference.parts = [_recruits("Recruits", declared)]
        case d.Scenario():
            reference.code = "\n".join(declared.map.rows) if declared.map else ""
            reference.parts = [_recruits(side, army) for side, army in declared.sides.items()]
            sides = {k: [recipe.text for recipe in v.recruits] for k, v in declared.sides.items()}
            reference.details = {"sides": sides, "rounds": declared.rounds}
        case d.Example():
            reference.code = "\n".join(c.text.strip() for c in (declared.given, declared.do) if c)
            cast = ((name, recipe.text) for name, recipe in declared.cast.items())
            reference.parts = [
                _list_of("Cast", cast),
                _list_of("Then", ((_one_line(c), "") for c in declared.then)),
            ]
    reference.parts = [part for part in reference.parts if part.children]
    return reference


def _describe_procedure(
    reference: Reference, declared: d.Stat | d.Action, checked: Checked
) -> None:
    name, decls = declared.id, checked.decls
    written = (hook for hook in checked.hooks_on.get(name, ()) if not hook.rule.generated)
    hooks = sorted(written, key=_hook_order)
    condition = "when ..." if declared.roles else ""
    gives: Type | None
    if isinstance(declared, d.Stat):
        gives = checked.stats[name].type
        signs = ("+=", "at least") if gives.base in ("number", "dice") else ("=",)
        forms = [(f"{name} {sign} ... {condition}", "") for sign in signs]
        reference.code = f"base: {_one_line(declared.base)}"
    else:
        gives, reference.code = declared.result, declared.do.text.strip() if declared.do else ""
        forms = [
            (f"forbid {name} {condition}", ""),
            (f"before {name} {condition}", "may set a role, or cancel"),
            (f"instead of {name} {condition}", "replaces its steps"),
            (f"after {name} {condition}", "may read and set result" if gives else ""),
        ]
    kinds = sorted({kind for role in declared.roles for kind in role.type.kinds})
    vocabulary = [(listing(role.id for role in declared.roles), "its roles")] * bool(declared.roles)
    vocabulary.append(("self, holder and bearer", "in a rule on an entry, tag or kind"))
    for kind in map(decls.as_written.kinds.__getitem__, kinds[:3]):
        if known := listing([*kind.fields, *kind.state], most=60):
            vocabulary.append((f"after a dot, on {with_article(kind.id)}: {known}", ""))
    reference.usage += f", which gives {gives}" if gives else ""
    reference.details = {"rules": [_hook_json(hook, decls) for hook in hooks]}
    reference.parts = [
        _role_list(declared.roles),
        Line("action", "Rules on it, in order", children=[_hook_line(h, decls) for h in hooks]),
        _list_of("To hook it", forms),
        _list_of("Words that you may use there", vocabulary),
    ]


def _describe_table(reference: Reference, table: d.Table) -> None:
    heading = f"{'Roll' if table.is_rolled else 'Look up'} {_one_line(table.key)}"
    rows = [(f"{row.label}: {row_text(row)}", "") for row in table.rows]
    reference.parts = [_role_list(table.roles), _list_of(heading, rows)]
    reference.details = {"rows": {row.label: row_text(row) for row in table.rows}}


def row_text(row: d.Row) -> str:
    """What a table prints for a row."""
    return " ".join(filter(None, (_one_line(row.value), flat(row.text)))) or _one_line(row.do)


def _describe_rule(reference: Reference, rule: d.Rule, checked: Checked) -> None:
    hooks, decls = checked.hooks[rule.id], checked.decls
    readings = [read_back(hook, decls) for hook in hooks]
    reference.code = f"{_one_line(rule.rule)}\n{rule.do.text if rule.do else ''}".strip()
    if rule.ability:
        keys = rule.keys_as_written.items()
        reference.sort = "ability"
        reference.code = "\n".join(f"{k}: " + text.replace("\n", "\n  ") for k, text in keys)
    targets = [rule.ability.action] if rule.ability else [h.target for h in hooks if h.target]
    seen = [usage_of(decls.stats.get(id) or decls.actions[id]) for id in targets]
    carriers = [name for name in decls.entries if rule.id in checked.traits[name].rules]
    said = readings or ["It is only text, and is not simulated."]
    reference.details = {
        "rule": None if rule.ability else _one_line(rule.rule) or None,
        "readings": readings,
        "carriers": carriers,
    }
    reference.parts = [
        _list_of("In plain words", ((reading, "") for reading in said)),
        _list_of("A step uses it as" if rule.ability else "It sees", ((use, "") for use in seen)),
        _list_of("Carried by", [(listing(carriers, most=40), "")] * bool(carriers)),
    ]


def _describe_group(reference: Reference, group: d.Tag | d.Kind, checked: Checked) -> None:
    decls = checked.decls.as_written
    group = decls.tags.get(group.id) or decls.kinds[group.id]
    traits = ((name, checked.traits[name]) for name in decls.entries)
    members = [name for name, its in traits if group.id in its.sure or group.id in its.conditional]
    reference.details = {"entries": members, "rules": list(group.rules)}
    if isinstance(group, d.Kind):
        for heading, declared in (("Fields", group.fields), ("State", group.state)):
            reference.details[heading.lower()] = [summary_json(one) for one in declared.values()]
            reference.parts.append(_list_of(heading, map(_attribute_row, declared.values())))
    hooks = [hook for rule in group.rules for hook in checked.hooks.get(rule, ())]
    reference.parts += [
        Line("action", "Rules", children=[_hook_line(hook, decls) for hook in hooks]),
        _list_of("Entries", [(listing(members, most=60), "")] * bool(members)),
    ]


def _hook_order(hook: Hook) -> tuple[int, int]:
    return _RULE_FORMS_IN_ORDER.index(hook.form.replace("-=", "+=")), hook.rank


def _hook_line(hook: Hook, decls: d.Declarations) -> Line:
    return Line("rule", hook.rule.id, note=read_back(hook, decls), rule=hook.rule)


def _hook_json(hook: Hook, decls: d.Declarations) -> dict[str, Any]:
    return {
        "id": hook.rule.id,
        "rule": _one_line(hook.rule.rule),
        "reading": read_back(hook, decls),
    }


def _role_list(roles: tuple[d.Role, ...]) -> Line:
    def about(role: d.Role) -> str:
        left_out = f"; if left out, {_one_line(role.default)}" if role.default else "; optional"
        return f"{role.type}{left_out if role.optional else ''}{role.text and '. '}{role.text}"

    return _list_of("Roles", ((role.id, about(role)) for role in roles))


def _attribute_row(declared: d.Attribute) -> tuple[str, str]:
    default = "" if declared.default is None else f": {words(declared.default)}"
    return declared.id + default, declared.text or str(declared.type)


def _recruits(heading: str, army: d.Army) -> Line:
    return _list_of(heading, ((recipe.text, "") for recipe in army.recruits))


def _list_of(heading: str, rows: Iterable[tuple[str, str]]) -> Line:
    return Line("action", heading, children=[Line("say", text, note=note) for text, note in rows])


def _one_line(code: Code | None) -> str:
    return flat(code.text) if code else ""
