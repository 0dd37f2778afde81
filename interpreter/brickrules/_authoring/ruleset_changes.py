"""What differs between two books, in the words that their authors wrote."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from brickdsl.checked import Checked
from brickdsl.code import Code
from brickdsl.declarations import (
    GAME,
    Action,
    Army,
    Attribute,
    Contest,
    Declaration,
    Declarations,
    Entry,
    Example,
    GameRules,
    Kind,
    Role,
    Rule,
    Scenario,
    Stat,
    Tag,
)
from brickdsl.types import Type
from brickrules._authoring.declarations_to_yaml import example_lines, map_lines, recipe_text
from brickrules._runtime.value_text import flat, spaced, words
from brickrules._trace.rule_to_text import read_back

# Each thing that can be said of a declaration, under a word for it. Empty text says nothing.
Facts: TypeAlias = dict[str, str]

_SECTIONS = {
    "settings": "setting",
    "kinds": "kind",
    "entries": "",
    "tags": "tag",
    "rules": "rule",
    "stats": "stat",
    "actions": "action",
    "contests": "contest",
    "armies": "army",
    "scenarios": "scenario",
    "examples": "example",
}


@dataclass(frozen=True)
class Detail:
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
    details: tuple[Detail, ...] = ()
    reaches: tuple[str, ...] = ()


def changes_between(before: Checked, after: Checked) -> list[Change]:
    found: list[Change] = []
    for section, sort in _SECTIONS.items():
        olds, news = getattr(before.decls, section), getattr(after.decls, section)
        changes = {
            id: change
            for id in sorted(olds.keys() | news.keys())
            if (change := _change(sort, olds.get(id), news.get(id), before, after))
        }
        found += changes.values()
    if details := _details(_game(before.decls.game), _game(after.decls.game)):
        found.append(Change(GAME, "section", "changed", GAME, "", details))
    # A rule comes straight after its owner, if that is here too.
    places: dict[str, int] = {c.id: at for at, c in reversed(list(enumerate(found)))}
    owners = [c.id.partition(".")[0] if c.sort == "rule" else "" for c in found]
    order = sorted(range(len(found)), key=lambda at: places.get(owners[at], at))
    return _said_once([found[at] for at in order], before.decls, after.decls)


def _change(
    sort: str, old: Declaration | None, new: Declaration | None, before: Checked, after: Checked
) -> Change | None:
    either: Any = new or old
    text = _prose(either.text)
    change = Change(either.id, sort or either.kind, "changed", either.title, text)
    if new is None:
        return replace(change, how="removed")
    if old is None:
        return replace(change, how="added", details=_details({}, _what_is_new(new, after)))
    details = _details(_facts(old, before), _facts(new, after))
    return replace(change, details=details) if details else None


def _details(old: Facts, new: Facts) -> tuple[Detail, ...]:
    pairs = [(what, old.get(what) or None, new.get(what) or None) for what in new | old]
    return tuple(Detail(*pair) for pair in pairs if pair[1] != pair[2])


def _what_is_new(new: Declaration, checked: Checked) -> Facts:
    """Enough to know it by. The rest is in its file."""
    facts = _facts(new, checked)
    match new:
        case Entry():
            parent = checked.decls.entries.get("".join(new.lineage[1:2]))
            fields = checked.decls.kinds[new.kind].fields
            usual = _entry(parent, checked) if parent else _values("", fields, lambda f: f.default)
            kept = [what for what in _entry(new, checked) if facts[what] != usual.get(what)]
        case Rule():
            kept = ["means", "do"]
        case Attribute():
            kept = ["value"]
        case Stat() | Action() | Contest():
            kept = ["roles", "base", "offered"]
        case Tag() | Kind():
            kept = ["tags", "like"]
        case _:
            kept = []
    return {what: facts[what] for what in kept if what in facts and what != "kind"}


def _said_once(changes: list[Change], before: Declarations, after: Declarations) -> list[Change]:
    """Leaves out what only follows from another change, and names the heirs on that one."""
    by_id = {c.id: c for c in changes if c.id in after.entries or c.id in after.kinds}
    by_id = {id: c for id, c in by_id.items() if c.sort not in ("example", "army", "scenario")}
    reaches: dict[str, list[str]] = {}
    kept = []
    for change in changes:
        owner = change.id.partition(".")[0]
        if change.sort == "rule" and owner != change.id and _went(owner, before, after):
            continue
        if change.how == "changed" and by_id.get(change.id) is change:
            own = []
            for detail in change.details:
                if source := _source(change.id, detail, by_id, after):
                    reaches.setdefault(source, []).append(change.id)
                else:
                    own.append(detail)
            change = replace(change, details=tuple(own))
        if change.details or change.how != "changed":
            kept.append(change)
    return [replace(c, reaches=_heirs(c, reaches, before, after)) for c in kept]


def _went(owner: str, before: Declarations, after: Declarations) -> bool:
    def has(decls: Declarations) -> bool:
        return any(owner in getattr(decls, section) for section in list(_SECTIONS)[:7])

    return has(before) and not has(after)


def _source(
    id: str, detail: Detail, changes: Mapping[str, Change], decls: Declarations
) -> str | None:
    """The farthest entry or kind that it is like and that changed in the same way."""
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


def _heirs(
    change: Change, reaches: Mapping[str, list[str]], before: Declarations, after: Declarations
) -> tuple[str, ...]:
    if change.sort != "rule":
        is_shared = change.sort not in ("example", "army", "scenario")
        return tuple(sorted(set(reaches.get(change.id, ())))) if is_shared else ()
    decls = before if change.how == "removed" else after
    owner = decls.rules[change.id].owner
    heirs = [id for id, e in decls.entries.items() if change.id in e.rules or owner in e.tags]
    return tuple(id for id in heirs if id != owner and id in after.entries)


def _facts(declared: Declaration, checked: Checked) -> Facts:
    describe: Callable[[Any, Checked], Facts] = _DESCRIBERS[type(declared)]
    heading = {"title": declared.title, "text": _prose(declared.text)}
    is_cited = not isinstance(declared, Example)
    return heading | describe(declared, checked) | {"source": declared.source * is_cited}


def _prose(text: str | Code | None) -> str:
    return flat(text.text if isinstance(text, Code) else text or "")


def _steps(code: Code | None) -> str:
    return code.text.strip() if code else ""


def _listed(ids: Iterable[str]) -> str:
    return ", ".join(ids)


def _values(prefix: str, held: Mapping[str, Any], get: Callable[[Any], Any] = lambda v: v) -> Facts:
    return {prefix + spaced(name): words(get(value)) for name, value in held.items()}


def _limits(attribute: Attribute) -> str:
    limits = [
        f"{key} {words(tuple(v) if isinstance(v, list) else v)}"
        for key, v in attribute.schema.items()
    ]
    return _listed(sorted(limit for limit in limits if not limit.startswith(("default", "items"))))


def _setting(setting: Attribute, _: Checked) -> Facts:
    return {"value": words(setting.default), "allows": _limits(setting)}


def _widest(kinds: frozenset[str], decls: Declarations) -> frozenset[str]:
    """Without those that are `like` another of them, so a new kind changes only itself."""
    return frozenset(kind for kind in kinds if kinds.isdisjoint(decls.kinds[kind].lineage[1:]))


def _type(type: Type | None, decls: Declarations) -> Type | None:
    return type and replace(type, kinds=_widest(type.kinds, decls), item=_type(type.item, decls))


def _kind(kind: Kind, checked: Checked) -> Facts:
    state = {name: held for name, held in kind.state.items() if not held.on_entry}
    return {
        "like": _listed(kind.lineage[1:2]),
        "section": kind.section or "",
        **_values("", kind.fields, lambda f: "required" if f.default is None else f.default),
        **{f"{spaced(name)} allows": _limits(field) for name, field in kind.fields.items()},
        **_values("starting ", state, lambda held: held.default),
        "holds": _listed(sorted(_widest(kind.holds, checked.decls))),
        "bearer": _listed(sorted(_widest(kind.bearer, checked.decls))),
        "live": _prose(kind.live),
        "equip": kind.equip.id if kind.equip else "",
        "check": kind.check.id if kind.check else "",
        "status": _prose(kind.status),
    }


def _entry(entry: Entry, _: Checked) -> Facts:
    return {
        "kind": entry.kind,
        "like": _listed(entry.lineage[1:2]),
        **_values("", entry.fields),
        **_values("starting ", entry.state),
        "tags": _listed(entry.tags),
        "with": "\n".join(map(recipe_text, entry.holding)),
        "without": _listed(sorted(entry.without)),
        "symbol": entry.symbol,
    }


def _tag(tag: Tag, _: Checked) -> Facts:
    return {"tags": _listed(tag.tags)}


def _rule(rule: Rule, checked: Checked) -> Facts:
    readings = [read_back(hook, checked.decls) for hook in checked.hooks[rule.id]]
    return {
        "means": "; ".join(readings) or "nothing to the computer: it has only a text",
        "do": _steps(rule.do),
        "follows": _listed(other.id for other in rule.follows),
        "always": words(rule.always),
        "quiet": words(rule.quiet),
    }


def _roles(roles: Iterable[Role], decls: Declarations) -> str:
    def described(role: Role) -> str:
        notes = [str(_type(role.type, decls)), *["optional"] * (role.optional and not role.default)]
        notes += [f"default {_prose(role.default)}"] * bool(role.default)
        notes += [f"from {_prose(role.options)}"] * bool(role.options)
        return f"{role.id} ({_listed(notes)})"

    return "\n".join(map(described, roles))


def _stat(stat: Stat, checked: Checked) -> Facts:
    return {
        "roles": _roles(stat.roles, checked.decls),
        "base": _prose(stat.base),
        "type": str(_type(stat.type, checked.decls) or ""),
        "round": stat.rounding or "",
        "quiet": words(stat.quiet),
        "boxes": words(stat.boxes),
    }


def _action(action: Action, checked: Checked) -> Facts:
    return {
        "roles": _roles(action.roles, checked.decls),
        "do": _steps(action.do),
        "result": str(_type(action.result, checked.decls) or ""),
        "offered": _listed(menu.id for menu in action.offered),
        **{key: _prose(getattr(action, key)) for key in ("says", "label", "prefer")},
        **{f"forecast {label}": _prose(code) for label, code in action.forecast.items()},
    }


def _contest(contest: Contest, checked: Checked) -> Facts:
    return {
        "roles": _roles(contest.roles, checked.decls),
        "setup": _steps(contest.setup),
        "round": "\n".join(map(_steps, contest.round)),
        **{f"outcome {name}": _prose(code) for name, code in contest.outcomes.items()},
    }


def _army(army: Army, _: Checked) -> Facts:
    return {
        "recruits": "\n".join(map(recipe_text, army.recruits)),
        **_values("starting ", army.state),
    }


def _scenario(scenario: Scenario, checked: Checked) -> Facts:
    def recruits(army: Army) -> str:
        is_named = checked.decls.armies.get(army.id) is army
        return army.id if is_named else _army(army, checked)["recruits"]

    return {
        **{f"side {name}": recruits(army) for name, army in scenario.sides.items()},
        "rounds": str(scenario.rounds),
        **_values("setting ", scenario.settings),
        "map": "\n".join(line.strip() for line in map_lines(scenario.map)[1:]),
    }


def _example(example: Example, _: Checked) -> Facts:
    return {"test": "\n".join(line[2:] for line in example_lines(replace(example, text=""))[1:])}


def _game(game: GameRules) -> Facts:
    return {
        **{key: _steps(getattr(game, key)) for key in ("stage", "setup", "turn")},
        **{key: _prose(getattr(game, key)) for key in ("order", "over", "winner")},
        **{f"invariant {name}": _prose(code) for name, code in game.invariants.items()},
        "scenario": game.scenario or "",
        "contest": game.contest or "",
        "roster": "\n".join(map(recipe_text, game.roster)),
    }


_DESCRIBERS: dict[type, Callable[[Any, Checked], Facts]] = {
    Attribute: _setting,
    Kind: _kind,
    Entry: _entry,
    Tag: _tag,
    Rule: _rule,
    Stat: _stat,
    Action: _action,
    Contest: _contest,
    Army: _army,
    Scenario: _scenario,
    Example: _example,
}
