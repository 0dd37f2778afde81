"""Compares the declarations of two rulesets, property by property."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from brickdsl import declarations as d
from brickdsl.checked import Checked
from brickdsl.code import Code
from brickdsl.types import Type
from brickrules._authoring.declarations_to_yaml import example_lines, map_lines, recipe_text
from brickrules._queries.id_reference import row_text
from brickrules._queries.plain_numbers import plain_number_of
from brickrules._runtime.value_text import flat, spaced, words
from brickrules._trace.rule_to_text import duration_of, read_back

# A declaration's properties as text, by name. Empty text means that the property is absent.
Properties: TypeAlias = dict[str, str]

_SECTIONS = {
    "settings": "setting",
    "dice": "die",
    "kinds": "kind",
    "entries": "",
    "tags": "tag",
    "rules": "rule",
    "stats": "stat",
    "actions": "action",
    "contests": "contest",
    "tables": "table",
    "armies": "army",
    "scenarios": "scenario",
    "examples": "example",
}


@dataclass(frozen=True)
class ChangedValue:
    """One value, before and after. Either may be missing, and either may have several lines."""

    what: str
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Change:
    """`sort` is a kind, or a word such as `rule`. `reaches` has the ids that inherit the change."""

    id: str
    sort: str
    how: Literal["added", "removed", "changed"]
    title: str
    text: str
    details: tuple[ChangedValue, ...] = ()
    reaches: tuple[str, ...] = ()


def changes_between(before: Checked, after: Checked) -> list[Change]:
    found: list[Change] = []
    for section, sort in _SECTIONS.items():
        olds, news = (
            getattr(before.decls.as_written, section),
            getattr(after.decls.as_written, section),
        )
        changes = {
            id: change
            for id in sorted(olds.keys() | news.keys())
            if (change := _change(sort, olds.get(id), news.get(id), before, after))
        }
        found += changes.values()
    if details := _details(_game_properties(before.decls.game), _game_properties(after.decls.game)):
        found.append(Change(d.GAME, "section", "changed", d.GAME, "", details))
    # A rule comes straight after its owner, if that is here too.
    places: dict[str, int] = {c.id: at for at, c in reversed(list(enumerate(found)))}
    owners = [c.id.partition(".")[0] if c.sort == "rule" else "" for c in found]
    order = sorted(range(len(found)), key=lambda at: places.get(owners[at], at))
    ordered = _with_plain_numbers_folded([found[at] for at in order], after.decls)
    return _without_inherited(ordered, before.decls.as_written, after.decls.as_written)


def _with_plain_numbers_folded(changes: list[Change], decls: d.Declarations) -> list[Change]:
    """A new entry's plain numbers are details of it, as its fields are."""
    kept: list[Change] = []
    owners: dict[str | None, int] = {}
    for change in changes:
        rule = decls.rules.get(change.id) if change.sort == "rule" else None
        if rule and rule.owner in owners and (plain := plain_number_of(rule, decls)):
            owner = kept[owners[rule.owner]]
            number = ChangedValue(spaced(plain[0].id), None, plain[1])
            kept[owners[rule.owner]] = replace(owner, details=(*owner.details, number))
            continue
        entry = decls.entries.get(change.id)
        if entry and change.how == "added" and change.sort == entry.kind:
            owners[change.id] = len(kept)
        kept.append(change)
    return kept


def _change(
    sort: str, old: d.Declaration | None, new: d.Declaration | None, before: Checked, after: Checked
) -> Change | None:
    either: Any = new or old
    text = _prose(either.text)
    change = Change(either.id, sort or either.kind, "changed", either.title, text)
    if new is None:
        return replace(change, how="removed")
    if old is None:
        return replace(change, how="added", details=_details({}, _what_is_new(new, after)))
    details = _details(_properties(old, before), _properties(new, after))
    if isinstance(old, d.Rule) and isinstance(new, d.Rule) and _wording(old) == _wording(new):
        # A rule about a tag reads differently when another action gets the tag.
        details = tuple(detail for detail in details if detail.what != "means")
    return replace(change, details=details) if details else None


def _wording(rule: d.Rule) -> tuple[object, ...]:
    return rule.keys_as_written, [role.id for role in rule.roles], rule.stacks


def _details(old: Properties, new: Properties) -> tuple[ChangedValue, ...]:
    pairs = [(what, old.get(what) or None, new.get(what) or None) for what in new | old]
    return tuple(ChangedValue(*pair) for pair in pairs if pair[1] != pair[2])


def _what_is_new(new: d.Declaration, checked: Checked) -> Properties:
    """The few properties that summarize a new declaration."""
    properties = _properties(new, checked)
    match new:
        case d.Entry():
            parent = checked.decls.as_written.entries.get(new.like)
            fields = checked.decls.kinds[new.kind].fields
            defaults = _values("", fields, lambda field: field.default)
            usual = _entry_properties(parent, checked) if parent else defaults
            kept = [k for k in _entry_properties(new, checked) if properties[k] != usual.get(k)]
        case d.Rule():
            kept = ["means", "only when", "do"]
        case d.Table():
            kept = [what for what in properties if what.startswith(("roll", "look-up", "row"))]
        case d.NamedDie():
            kept = ["faces"]
        case d.Attribute():
            kept = ["value"]
        case d.Stat() | d.Action() | d.Contest():
            kept = ["roles", "base", "offered"]
        case d.Tag() | d.Kind():
            kept = ["tags", "like"]
        case _:
            kept = []
    return {what: properties[what] for what in kept if what in properties and what != "kind"}


def _without_inherited(
    changes: list[Change], before: d.Declarations, after: d.Declarations
) -> list[Change]:
    """Drops changes that are only inherited, and lists their ids in the ancestor's `reaches`."""
    by_id = {c.id: c for c in changes if c.id in after.entries or c.id in after.kinds}
    by_id = {id: c for id, c in by_id.items() if c.sort not in ("example", "army", "scenario")}
    reaches: dict[str, list[str]] = {}
    kept = []
    for change in changes:
        owner = change.id.partition(".")[0]
        if change.sort == "rule" and owner != change.id and _was_removed(owner, before, after):
            continue
        if change.how == "changed" and by_id.get(change.id) is change:
            own = []
            for detail in change.details:
                if source := _inherited_from(change.id, detail, by_id, after):
                    reaches.setdefault(source, []).append(change.id)
                else:
                    own.append(detail)
            change = replace(change, details=tuple(own))
        if change.details or change.how != "changed":
            kept.append(change)
    return [replace(c, reaches=_inheritors(c, reaches, before, after)) for c in kept]


def _was_removed(owner: str, before: d.Declarations, after: d.Declarations) -> bool:
    def has(decls: d.Declarations) -> bool:
        return any(owner in getattr(decls, section) for section in list(_SECTIONS)[:8])

    return has(before) and not has(after)


def _inherited_from(
    id: str, detail: ChangedValue, changes: Mapping[str, Change], decls: d.Declarations
) -> str | None:
    """The most distant ancestor, entry or kind, that has the same change."""
    entry = decls.entries.get(id)
    ancestors = [*entry.lineage[1:]] if entry else [*decls.kinds[id].lineage[1:]]
    if entry and (origin := entry.origins.get(detail.what.replace(" ", "-"))):
        if origin.owner == id:
            return None
        ancestors += decls.kinds[entry.kind].lineage
    if entry and detail.after is None and detail.what.replace(" ", "-") not in entry.fields:
        ancestors += decls.kinds[entry.kind].lineage
    for ancestor in reversed(ancestors):
        theirs = changes[ancestor].details if ancestor in changes else ()
        if detail in theirs and detail.what not in ("title", "text"):
            return ancestor
    return None


def _inheritors(
    change: Change, reaches: Mapping[str, list[str]], before: d.Declarations, after: d.Declarations
) -> tuple[str, ...]:
    if change.sort != "rule":
        is_shared = change.sort not in ("example", "army", "scenario")
        return tuple(sorted(set(reaches.get(change.id, ())))) if is_shared else ()
    decls = before if change.how == "removed" else after
    owner = decls.rules[change.id].owner
    inheritors = [id for id, e in decls.entries.items() if change.id in e.rules or owner in e.tags]
    return tuple(id for id in inheritors if id != owner and id in after.entries)


def _properties(declared: d.Declaration, checked: Checked) -> Properties:
    describe: Callable[[Any, Checked], Properties] = _DESCRIBERS[type(declared)]
    heading = {"title": declared.title, "text": _prose(declared.text)}
    is_cited = not isinstance(declared, d.Example)
    return heading | describe(declared, checked) | {"source": declared.source * is_cited}


def _prose(text: str | Code | None) -> str:
    return flat(text.text if isinstance(text, Code) else text or "")


def _steps_text(code: Code | None) -> str:
    return code.text.strip() if code else ""


def _id_list(ids: Iterable[str]) -> str:
    return ", ".join(ids)


def _values(
    prefix: str, held: Mapping[str, Any], get: Callable[[Any], Any] = lambda v: v
) -> Properties:
    return {prefix + spaced(name): words(get(value)) for name, value in held.items()}


def _limits(attribute: d.Attribute) -> str:
    limits = [
        f"{key} {words(tuple(v) if isinstance(v, list) else v)}"
        for key, v in attribute.schema.items()
    ]
    return _id_list(sorted(limit for limit in limits if not limit.startswith(("default", "items"))))


def _setting_properties(setting: d.Attribute, _: Checked) -> Properties:
    return {"value": words(setting.default), "allows": _limits(setting)}


def _most_general(kinds: frozenset[str], decls: d.Declarations) -> frozenset[str]:
    """Drops each kind that is `like` another in the set, so adding a subkind changes no type."""
    return frozenset(kind for kind in kinds if kinds.isdisjoint(decls.kinds[kind].lineage[1:]))


def _general_type(type: Type | None, decls: d.Declarations) -> Type | None:
    return type and type._replace(
        kinds=_most_general(type.kinds, decls), item=_general_type(type.item, decls)
    )


def _kind_properties(kind: d.Kind, checked: Checked) -> Properties:
    state = {name: held for name, held in kind.state.items() if not held.on_entry}
    return {
        "like": _id_list(kind.lineage[1:2]),
        "section": kind.section or "",
        **_values("", kind.fields, lambda f: "required" if f.default is None else f.default),
        **{f"{spaced(name)} allows": _limits(field) for name, field in kind.fields.items()},
        **_values("starting ", state, lambda held: held.default),
        "holds": _id_list(sorted(_most_general(kind.holds, checked.decls))),
        "bearer": _id_list(sorted(_most_general(kind.bearer, checked.decls))),
        "live": _prose(kind.live),
        "equip": kind.equip.id if kind.equip else "",
        "check": kind.check.id if kind.check else "",
        "status": _prose(kind.status),
        **{f"victory {name}": _prose(way.when) for name, way in kind.victory.items()},
    }


def _entry_properties(entry: d.Entry, _: Checked) -> Properties:
    return {
        "kind": entry.kind,
        "like": _id_list(entry.lineage[1:2]),
        **_values("", entry.fields),
        **_values("starting ", entry.state),
        "tags": _id_list(entry.tags),
        "with": "\n".join(map(recipe_text, entry.holding)),
        "without": _id_list(sorted(entry.without)),
        "symbol": entry.symbol,
        "given": _id_list(given.id for given in entry.parameters.values()),
        "lasts": duration_of(entry),
        **{spaced(state.replace("_", " ")): words(v) for state, v in entry.arguments.items()},
    }


def _tag_properties(tag: d.Tag, _: Checked) -> Properties:
    return {"tags": _id_list(tag.tags)}


def _rule_properties(rule: d.Rule, checked: Checked) -> Properties:
    readings = [read_back(hook, checked.decls) for hook in checked.hooks[rule.id]]
    return {
        "means": "; ".join(readings) or "nothing to the computer: it has only a text",
        "only when": rule.keys_as_written.get("when", ""),
        "prefer": rule.keys_as_written.get("prefer", ""),
        "do": rule.keys_as_written.get("do", ""),
        "follows": _id_list(other.id for other in rule.follows),
        "always": words(rule.always),
        "quiet": words(rule.quiet),
    }


def _roles_text(roles: Iterable[d.Role], decls: d.Declarations) -> str:
    def described(role: d.Role) -> str:
        notes = [str(_general_type(role.type, decls))]
        notes += ["optional"] * (role.optional and not role.default)
        notes += [f"default {_prose(role.default)}"] * bool(role.default)
        notes += [f"from {_prose(role.options)}"] * bool(role.options)
        notes += [f"shortlist {_prose(role.shortlist)}"] * bool(role.shortlist)
        return f"{role.id} ({_id_list(notes)})"

    return "\n".join(map(described, roles))


def _stat_properties(stat: d.Stat, checked: Checked) -> Properties:
    return {
        "roles": _roles_text(stat.roles, checked.decls),
        "base": _prose(stat.base),
        "type": str(_general_type(stat.type, checked.decls) or ""),
        "round": stat.rounding or "",
        "quiet": words(stat.quiet),
        "boxes": words(stat.boxes),
    }


def _action_properties(action: d.Action, checked: Checked) -> Properties:
    return {
        "roles": _roles_text(action.roles, checked.decls),
        "do": _steps_text(action.do),
        "result": str(_general_type(action.result, checked.decls) or ""),
        "offered": _id_list(menu.id for menu in action.offered),
        "tags": _id_list(action.tags),
        **{key: _prose(getattr(action, key)) for key in ("says", "label", "prefer", "consider")},
        **{f"forecast {label}": _prose(code) for label, code in action.forecast.items()},
    }


def _table_properties(table: d.Table, checked: Checked) -> Properties:
    return {
        "roles": _roles_text(table.roles, checked.decls),
        "roll" if table.is_rolled else "look-up": _prose(table.key),
        **{f"row {row.label}": row_text(row) for row in table.rows},
        **{f"do on {row.label}": _steps_text(row.do) for row in table.rows},
    }


def _contest_properties(contest: d.Contest, checked: Checked) -> Properties:
    return {
        "roles": _roles_text(contest.roles, checked.decls),
        "setup": _steps_text(contest.setup),
        "round": "\n".join(map(_steps_text, contest.round)),
        **{f"outcome {name}": _prose(code) for name, code in contest.outcomes.items()},
    }


def _army_properties(army: d.Army, _: Checked) -> Properties:
    return {
        "recruits": "\n".join(map(recipe_text, army.recruits)),
        **_values("starting ", army.state),
    }


def _scenario_properties(scenario: d.Scenario, checked: Checked) -> Properties:
    def recruits(army: d.Army) -> str:
        is_named = checked.decls.armies.get(army.id) is army
        return army.id if is_named else _army_properties(army, checked)["recruits"]

    return {
        **{f"side {name}": recruits(army) for name, army in scenario.sides.items()},
        "rounds": str(scenario.rounds),
        **_values("setting ", scenario.settings),
        "map": "\n".join(line.strip() for line in map_lines(scenario.map)[1:]),
        **{f"zone {name}": ", ".join(zone.areas) for name, zone in scenario.zones.items()},
        "objectives": "\n".join(recipe.text for recipe in scenario.objectives if recipe.text),
    }


def _example_properties(example: d.Example, _: Checked) -> Properties:
    return {"test": "\n".join(line[2:] for line in example_lines(replace(example, text=""))[1:])}


def _ability_rule_properties(rules: d.AbilityRules | None) -> Properties:
    if rules is None:
        return {}
    keys = ("when", "pay", "distance", "prefer")
    return {
        **{f"abilities: {key}": _steps_text(getattr(rules, key)) for key in keys},
        **{f"target {word}": _prose(target.options) for word, target in rules.targets.items()},
    }


def _game_properties(game: d.GameRules) -> Properties:
    return {
        **{key: _steps_text(getattr(game, key)) for key in ("stage", "setup", "turn")},
        **{
            key: _prose(getattr(game, key))
            for key in ("order", "over", "winner", "reason", "ready")
        },
        "round-end": _steps_text(game.round_end),
        "ends-after-round": _prose(game.ends_after_round),
        "evaluation": _prose(game.evaluation),
        **{
            f"a {period} ends": _id_list(f"{when} {action.id}" for when, action in moments)
            for period, moments in game.periods.items()
        },
        **_ability_rule_properties(game.abilities),
        **{f"invariant {name}": _prose(code) for name, code in game.invariants.items()},
        "scenario": game.scenario or "",
        "contest": game.contest or "",
        "roster": "\n".join(map(recipe_text, game.roster)),
    }


_DESCRIBERS: dict[type, Callable[[Any, Checked], Properties]] = {
    d.Attribute: _setting_properties,
    d.Kind: _kind_properties,
    d.Entry: _entry_properties,
    d.NamedDie: lambda die, _: {"faces": _id_list(map(str, die.faces))},
    d.Tag: _tag_properties,
    d.Rule: _rule_properties,
    d.Stat: _stat_properties,
    d.Action: _action_properties,
    d.Table: _table_properties,
    d.Contest: _contest_properties,
    d.Army: _army_properties,
    d.Scenario: _scenario_properties,
    d.Example: _example_properties,
}
