"""Answers "what is this, what hooks it, and which words may I use there?" for any id."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from brickdsl.checked import Checked, Hook
from brickdsl.code import Code
from brickdsl.declarations import (
    Action,
    Army,
    Attribute,
    Contest,
    Declaration,
    Declarations,
    Example,
    Kind,
    Role,
    Rule,
    Scenario,
    Stat,
    Tag,
)
from brickdsl.diagnostics import listing, place_json
from brickdsl.syntax import tree as s
from brickdsl.types import Type
from brickrules._runtime.value_text import as_json, flat, words
from brickrules._trace.lines import Line
from brickrules._trace.rule_to_text import read_back

_MOMENTS = ("ignore", "forbid", *s.TRIGGERS, *s.MODIFIERS)


@dataclass
class Reference:
    """`parts` are headed lists. `code` is kept apart, since its lines must not be folded."""

    declared: Declaration
    sort: str
    usage: str
    parts: list[Line]
    code: str
    details: dict[str, Any]

    def to_json(self) -> dict[str, Any]:
        return {"type": self.sort, **summary_json(self.declared), **self.details}


def summary_json(declared: Declaration) -> dict[str, Any]:
    found = {
        "id": declared.id,
        "title": declared.title,
        "text": declared.text,
        "source": declared.source,
        "fork": declared.fork.name if declared.fork else None,
        **place_json(declared.span),
    }
    if isinstance(declared, Stat | Action | Contest):
        roles = [{"id": r.id, "type": type_name(r), "optional": r.optional} for r in declared.roles]
        return {**found, "roles": roles}
    if isinstance(declared, Attribute):
        return {**found, "value": as_json(declared.default)}
    return found


def type_name(role: Role | Attribute) -> str:
    return str(role.type).removeprefix("a ").removeprefix("an ")


def usage_of(declared: Declaration) -> str:
    """`hits(figure, [foe])`: a role in brackets may be left out."""
    if not isinstance(declared, Stat | Action | Contest):
        return declared.id
    roles = (f"[{role.id}]" if role.optional else role.id for role in declared.roles)
    return f"{declared.id}({', '.join(roles)})"


def declarations(decls: Declarations) -> dict[str, Declaration]:
    """Where an army, scenario or example shares an id, `armies.ID` and so on still find it."""
    found: dict[str, Declaration] = {}
    for section in ("examples", "armies", "scenarios"):
        members = getattr(decls, section)
        found |= members | {f"{section}.{name}": member for name, member in members.items()}
    for section in (
        "settings",
        "kinds",
        "tags",
        "rules",
        "stats",
        "actions",
        "contests",
        "entries",
    ):
        found |= getattr(decls, section)
    return found


def reference_for(checked: Checked, declared: Declaration) -> Reference:
    sort = "setting" if isinstance(declared, Attribute) else type(declared).__name__.lower()
    made = Reference(declared, sort, usage_of(declared), [], "", {})
    match declared:
        case Stat() | Action():
            _describe_procedure(made, declared, checked)
        case Contest():
            outcomes = {name: _flat(code) for name, code in declared.outcomes.items()}
            made.code = "\n".join(code.text.strip() for code in declared.round)
            made.parts = [_roles(declared.roles), _part("Outcomes", outcomes.items())]
            made.details = {"outcomes": outcomes}
        case Rule():
            _describe_rule(made, declared, checked)
        case Tag() | Kind():
            _describe_group(made, declared, checked)
        case Attribute():
            made.parts = [_part("Value", [(words(declared.default), type_name(declared))])]
        case Army():
            made.details = {"recruits": [recipe.text for recipe in declared.recruits]}
            made.parts = [_recruits("Recruits", declared)]
        case Scenario():
            made.code = "\n".join(declared.map.rows) if declared.map else ""
            made.parts = [_recruits(side, army) for side, army in declared.sides.items()]
            sides = {k: [recipe.text for recipe in v.recruits] for k, v in declared.sides.items()}
            made.details = {"sides": sides, "rounds": declared.rounds}
        case Example():
            made.code = "\n".join(c.text.strip() for c in (declared.given, declared.do) if c)
            cast = ((name, recipe.text) for name, recipe in declared.cast.items())
            made.parts = [
                _part("Cast", cast),
                _part("Then", ((_flat(c), "") for c in declared.then)),
            ]
    made.parts = [part for part in made.parts if part.children]
    return made


def _describe_procedure(made: Reference, declared: Stat | Action, checked: Checked) -> None:
    name, decls = declared.id, checked.decls
    hooks = sorted(checked.hooks_on.get(name, ()), key=_order)
    condition = "when ..." if declared.roles else ""
    gives: Type | None
    if isinstance(declared, Stat):
        gives = checked.stats[name].type
        signs = ("+=", "at least") if gives.base in ("number", "dice") else ("=",)
        forms = [(f"{name} {sign} ... {condition}", "") for sign in signs]
        made.code = f"base: {_flat(declared.base)}"
    else:
        gives, made.code = declared.result, declared.do.text.strip() if declared.do else ""
        forms = [
            (f"forbid {name} {condition}", ""),
            (f"before {name} {condition}", "may set a role, or cancel"),
            (f"instead of {name} {condition}", "replaces its steps"),
            (f"after {name} {condition}", "may read and set result" if gives else ""),
        ]
    kinds = sorted({kind for role in declared.roles for kind in role.type.kinds})
    vocabulary = [(listing(role.id for role in declared.roles), "its roles")] * bool(declared.roles)
    vocabulary.append(("self, holder and bearer", "in a rule on an entry, tag or kind"))
    for kind in map(decls.kinds.__getitem__, kinds[:3]):
        if known := listing([*kind.fields, *kind.state], most=60):
            vocabulary.append((f"after a dot, on a {kind.id}: {known}", ""))
    made.usage += f", which gives {gives}" if gives else ""
    made.details = {"rules": [_hook_json(hook, decls) for hook in hooks]}
    made.parts = [
        _roles(declared.roles),
        Line("action", "Rules on it, in order", children=[_hook_line(h, decls) for h in hooks]),
        _part("To hook it", forms),
        _part("Words that you may use there", vocabulary),
    ]


def _describe_rule(made: Reference, rule: Rule, checked: Checked) -> None:
    hooks, decls = checked.hooks[rule.id], checked.decls
    readings = [read_back(hook, decls) for hook in hooks]
    made.code = f"{_flat(rule.rule)}\n{rule.do.text if rule.do else ''}".strip()
    carriers = [name for name in decls.entries if rule.id in checked.traits[name].rules]
    said = readings or ["It is only text, and is not simulated."]
    made.details = {"rule": _flat(rule.rule) or None, "readings": readings, "carriers": carriers}
    made.parts = [
        _part("In plain words", ((reading, "") for reading in said)),
        _part(
            "It sees", ((usage_of(declarations(decls)[h.target]), "") for h in hooks if h.target)
        ),
        _part("Carried by", [(listing(carriers, most=40), "")] * bool(carriers)),
    ]


def _describe_group(made: Reference, group: Tag | Kind, checked: Checked) -> None:
    decls = checked.decls
    traits = ((name, checked.traits[name]) for name in decls.entries)
    members = [name for name, its in traits if group.id in its.sure or group.id in its.conditional]
    made.details = {"entries": members, "rules": list(group.rules)}
    if isinstance(group, Kind):
        for heading, declared in (("Fields", group.fields), ("State", group.state)):
            made.details[heading.lower()] = [summary_json(one) for one in declared.values()]
            made.parts.append(_part(heading, map(_attribute, declared.values())))
    hooks = [hook for rule in group.rules for hook in checked.hooks.get(rule, ())]
    made.parts += [
        Line("action", "Rules", children=[_hook_line(hook, decls) for hook in hooks]),
        _part("Entries", [(listing(members, most=60), "")] * bool(members)),
    ]


def _order(hook: Hook) -> tuple[int, int]:
    return _MOMENTS.index(hook.form.replace("-=", "+=")), hook.rank


def _hook_line(hook: Hook, decls: Declarations) -> Line:
    return Line("rule", hook.rule.id, note=read_back(hook, decls), rule=hook.rule)


def _hook_json(hook: Hook, decls: Declarations) -> dict[str, Any]:
    return {"id": hook.rule.id, "rule": _flat(hook.rule.rule), "reading": read_back(hook, decls)}


def _roles(roles: tuple[Role, ...]) -> Line:
    def about(role: Role) -> str:
        left_out = f"; if left out, {_flat(role.default)}" if role.default else "; optional"
        return f"{role.type}{left_out if role.optional else ''}{role.text and '. '}{role.text}"

    return _part("Roles", ((role.id, about(role)) for role in roles))


def _attribute(declared: Attribute) -> tuple[str, str]:
    default = "" if declared.default is None else f": {words(declared.default)}"
    return declared.id + default, declared.text or str(declared.type)


def _recruits(heading: str, army: Army) -> Line:
    return _part(heading, ((recipe.text, "") for recipe in army.recruits))


def _part(heading: str, rows: Iterable[tuple[str, str]]) -> Line:
    return Line("action", heading, children=[Line("say", text, note=note) for text, note in rows])


def _flat(code: Code | None) -> str:
    return flat(code.text) if code else ""
