"""Resolves bare names, `x.word`, and the names after `is`, `has` and `every`."""

from __future__ import annotations

import re

from brickdsl.check.scope import Scope
from brickdsl.declarations import GAME, SIDE
from brickdsl.diagnostics import listing
from brickdsl.syntax import tree as s
from brickdsl.syntax.dice_words import in_words
from brickdsl.syntax.keywords import ATTRIBUTES
from brickdsl.syntax.parser import placed
from brickdsl.types import DICE, NUMBER, POINT, TEXT, UNKNOWN, Type, either, list_of, thing_of


def check_name_use(name: s.Name, scope: Scope) -> s.Name | s.Constant:
    decls = scope.checked.decls
    if variable := scope.variables.get(name.id):
        return name.copy(type=variable.type, variable=variable)
    if name.id in ("holder", "bearer") and (me := scope.variables.get("self")):
        return name.copy(type=attribute_type(me.type, name, scope), meaning="of self", variable=me)
    if name.id == GAME:
        return name.copy(type=thing_of(frozenset({GAME})), meaning="game")
    if setting := decls.settings.get(name.id):
        scope.use("setting", name.id, name)
        return name.copy(type=setting.type, meaning="setting")
    if die := decls.dice.get(name.id):
        scope.use("setting", name.id, name)
        return placed(s.Constant(die.value), name).copy(type=DICE)
    if (stat := decls.stats.get(name.id)) and all(role.optional for role in stat.roles):
        return name.copy(type=stat_type(name.id, name, scope), meaning="stat")
    _report_unknown(name, scope)
    return name


def _report_unknown(name: s.Name, scope: Scope) -> Type:
    decls = scope.checked.decls
    if meant := in_words(name.id):
        mend = f"write {meant}"
        return scope.error("dice-shorthand", "dice are written in words", name, mend, meant)
    if mend := _misuse(name.id, scope):
        certain = re.fullmatch(
            r"say whose: (game\..+)|write (true|false)|.* leave spaces: (.+)", mend
        )
        fixed = certain and certain[certain.lastindex or 0]
        return scope.error("not-a-value", f"{name.id} is not a value here", name, mend, fixed)
    known = [
        *scope.variables,
        *decls.settings,
        *decls.dice,
        *(k for k, v in decls.stats.items() if not v.roles),
    ]
    here = f"here you can use {listing(scope.variables)}" if scope.variables else ""
    return scope.unknown("role, setting or let name", name, known, here or "declare it first")


def stat_type(name: str, node: s.Node, scope: Scope) -> Type:
    scope.use("stat", name, node)
    stat = scope.checked.stats.get(name)
    return stat.type if stat else scope.checked.decls.stats[name].type or UNKNOWN


def _misuse(name: str, scope: Scope) -> str:
    """The mend for a name that has a meaning, but not as a value. Empty for any other."""
    decls = scope.checked.decls
    if name in decls.symbols and name not in decls.stats and name not in decls.actions:
        return f"it is a symbol: write rolled {name}, DICE count {name}, or FACE is {name}"
    if procedure := decls.stats.get(name) or decls.actions.get(name):
        roles = ", ".join(role.id for role in procedure.roles if not role.optional)
        return f"say who or what it is for: {name}({roles})"
    if name in scope.checked.kinds_of:
        roles = f"; here you can use {listing(scope.variables)}" if scope.variables else ""
        return f"write x is {name}, x has {name} or every {name}{roles}"
    if name in ("self", "holder", "bearer"):
        return "only a rule on an entry, tag or kind has a self; use a role"
    if name == "result":
        return "only an after trigger, on an action with a result, has one"
    for variable in scope.variables.values():
        if scope.attributes(variable.type.kinds, name):
            return f"say whose: {variable.name}.{name}"
    if scope.attributes([GAME], name):
        return f"say whose: game.{name}"
    if name in ("yes", "no"):
        return f"write {'true' if name == 'yes' else 'false'}"
    if square := re.fullmatch(r"([a-z])([1-9][0-9]{0,2})", name):
        return f"for that point of the board, write point({ord(square[1]) - 96}, {square[2]})"
    return _hyphen_mend(name, {*scope.variables, *decls.settings, *decls.stats})


def _hyphen_mend(name: str, known: set[str]) -> str:
    for at, character in enumerate(name[:200]):
        left, right = name[:at], name[at + 1 :]
        if character == "-" and left in known and (right.isdigit() or right in known):
            return f"a hyphen joins a name; to subtract, leave spaces: {left} - {right}"
    return ""


def check_field_read(node: s.FieldAccess, owner: s.Expression, scope: Scope) -> s.FieldAccess:
    """`owner` is the node's target, already checked."""
    name = node.word.id
    if owner.type.base == "thing":
        scope.use("state", name, node.word)
    for kind in owner.type.kinds if name in ("items", "contents") else ():
        scope.use("items" if name == "items" else "contents", kind, node)
    return node.copy(target=owner, type=attribute_type(owner.type, node.word, scope))


def attribute_type(owner: Type, word: s.Word | s.Name, scope: Scope) -> Type:
    if owner.base == "unknown":
        return UNKNOWN
    if owner.base == "point":
        known = word.id in ("x", "y")
        return (
            NUMBER
            if known
            else scope.error("unknown-field", f"a point has no {word.id}", word, "use x or y")
        )
    if owner.base != "thing":
        mend = f"write x.{word.id} for x in the list" if owner.base == "list" else "take it out"
        return scope.error("unknown-field", f"this is {owner}, which has no {word.id}", word, mend)
    if word.id in ATTRIBUTES:
        return _built_in_type(owner, word, scope)
    found = scope.attributes(owner.kinds, word.id)
    if not found:
        return _no_attribute(owner, word, scope)
    joined: Type | None = found[0].type
    for other in found[1:]:
        joined = joined and either(joined, other.type)
    return joined or scope.error(
        "ambiguous-field",
        f"{word.id} has different types on the kinds that this may be: {owner}",
        word,
        "give it one type on all of them, or rename one",
    )


def changing_a_stat(name: str) -> str:
    """The mend for a step that sets a stat."""
    return (
        f"only a rule changes {name}: declare an entry with the line rules: {{weak: {name} -= 1}},"
        " and lasts: 2 turns if it wears off; then write create ENTRY in x"
    )


def _no_attribute(owner: Type, word: s.Word | s.Name, scope: Scope) -> Type:
    decls = scope.checked.decls
    if word.id in decls.broken:
        return UNKNOWN
    names = scope.attribute_names(owner.kinds)
    if word.id in decls.stats:
        mend = f"{word.id} is a stat: write {word.id}(x)"
        if re.match(r" *([-+*]=|=[^=])", word.code.text[word.end :]):
            mend = changing_a_stat(word.id)
    elif word.id in scope.checked.kinds_of:
        mend = f"write x is {word.id}, or x has {word.id}"
    else:
        mend = _hyphen_mend(word.id, names | set(scope.variables))
        mend = mend or scope.suggest(word.id, names | ATTRIBUTES)
    return scope.error("unknown-field", f"{owner} has no field or state {word.id}", word, mend)


def _built_in_type(owner: Type, word: s.Word | s.Name, scope: Scope) -> Type:
    decls = scope.checked.decls
    match word.id:
        case "name":
            return TEXT
        case "at":
            return POINT
        case "side":
            if SIDE in decls.kinds:
                return scope.things_that_are(SIDE)
            return scope.error(
                "unknown-field", "this game has no sides", word, "add a game section"
            )
        case "holder":
            kinds = frozenset(k for k in decls.kinds if scope.held_by([k]) & owner.kinds)
            return thing_of(kinds)
        case "bearer":
            if kinds := scope.bearers_of(owner.kinds):
                return thing_of(kinds)
            mend = "write self, or give its kind a bearer"
            return scope.error("unknown-field", f"{owner} has no bearer", word, mend)
    kinds = (scope.contained_by if word.id == "contents" else scope.held_by)(owner.kinds)
    if not kinds:
        return scope.error(
            "unknown-field", f"{owner} holds nothing", word, "give its kind a holds list"
        )
    return list_of(thing_of(kinds))


def check_trait(word: s.Word, kinds: frozenset[str], scope: Scope) -> frozenset[str]:
    """Checks the NAME of `x is NAME`, for an `x` of `kinds`. Returns the kinds that may be it."""
    checked = scope.checked
    scope.use("state", word.id, word)
    flagged = frozenset(
        kind
        for kind in kinds
        if any(found.type.base == "boolean" for found in scope.attributes([kind], word.id))
    )
    if word.id in checked.kinds_of:
        scope.use("is", word.id, word)
        return checked.kinds_of[word.id] | flagged
    if flagged:
        return flagged
    if word.id in scope.variables or word.id in ("self", "holder", "bearer"):
        mend = f"to ask whether two things are the same one, write == {word.id}"
        scope.error("not-a-trait", f"{word.id} is one thing, not a sort of thing", word, mend)
    elif other := scope.attributes(kinds, word.id):
        mend = f"compare it: x.{word.id} {'> 0' if other[0].type == NUMBER else '== ...'}"
        scope.error("not-a-trait", f"{word.id} is {other[0].type}, not true or false", word, mend)
    elif word.id in checked.decls.stats:
        scope.error("not-a-trait", f"{word.id} is a stat", word, f"write {word.id}(x)")
    else:
        known = {*checked.kinds_of, *scope.attribute_names(kinds)}
        mend, abilities = "declare it under tags", checked.decls.game.abilities
        if abilities and word.id in abilities.targets and SIDE in checked.decls.kinds:
            known = set()
            mend = f"only a target: can say {word.id}; here, compare sides: x.side != self.side"
        scope.unknown("entry, tag, kind or state", word, known, mend)
    return frozenset(checked.decls.kinds)
