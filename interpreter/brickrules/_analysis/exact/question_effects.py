"""What a question can see: the state that its rules read, and the lists whose order they meet."""

from __future__ import annotations

import weakref
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field

from brickdsl.checked import Checked, CheckedCode, Hook, Signature
from brickdsl.declarations import GAME, SIDE, Declarations, Recipe
from brickdsl.syntax import tree as s


@dataclass
class Reach:
    # Names of state, among others that do no harm.
    reads: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=lambda: {"round"})
    # The kinds whose `items` are listed, and those whose `contents` are.
    items_of: set[str] = field(default_factory=set)
    contents_of: set[str] = field(default_factory=set)
    # The kinds whose things are listed oldest first: by `every`, a menu or the board.
    by_age: set[str] = field(default_factory=set)
    procedures: set[str] = field(default_factory=set)
    entries: set[str] = field(default_factory=set)

    def add(self, other: Reach) -> None:
        for name, found in vars(other).items():
            if found:
                vars(self)[name] |= found


_KNOWN: weakref.WeakKeyDictionary[Checked, dict[Hashable, Reach]] = weakref.WeakKeyDictionary()
_OF_PIECES: weakref.WeakKeyDictionary[CheckedCode, Reach] = weakref.WeakKeyDictionary()


def reach_of(checked: Checked, code: Iterable[CheckedCode], entries: set[str]) -> Reach:
    """Follows every call, but only the rules of things that are in play or may be created."""
    reach = Reach(entries=set(entries))
    for piece in code:
        if piece not in _OF_PIECES:
            _OF_PIECES[piece] = _direct(checked, _nodes(piece))
        reach.add(_OF_PIECES[piece])
    known = _KNOWN.setdefault(checked, {})
    start = frozenset(reach.procedures), frozenset(reach.entries)
    if start not in known:
        known[start] = _closure(checked, Reach(procedures={*start[0]}, entries={*start[1]}), known)
    reach.add(known[start])
    return reach


def kinds_within(decls: Declarations, outermost: Iterable[str]) -> set[str]:
    """Those kinds, and all that may ever be inside a thing of one of them."""
    found, waiting = set[str](), set(outermost)
    while waiting:
        kind = decls.kinds[waiting.pop()]
        found.add(kind.id)
        is_table = not {SIDE, GAME}.isdisjoint(kind.lineage)
        waiting |= (set(decls.kinds) - {GAME} if is_table else set(kind.holds)) - found
    return found


def _closure(checked: Checked, reach: Reach, known: dict[Hashable, Reach]) -> Reach:
    decls, seen = checked.decls, set[Hashable]()
    free = [rule.id for rule in decls.rules.values() if rule.owner is None]
    while True:
        traits = [checked.traits[name] for name in reach.entries]
        rules = {*free, *(rule for one in traits for rule in one.rules)}
        hooks = [hook for rule in rules for hook in checked.hooks.get(rule, ())]
        live = [hook for hook in hooks if not hook.target or hook.target in reach.procedures]
        parts: set[str | Hook] = {*reach.procedures, *reach.entries, *live}
        if parts <= seen:
            return reach
        for part in parts - seen:
            if part not in known:
                known[part] = _of_part(checked, part)
            reach.add(known[part])
        seen |= parts


def _of_part(checked: Checked, part: str | Hook) -> Reach:
    decls = checked.decls
    if isinstance(part, Hook):
        found = _direct(checked, [n for n in (part.condition, part.amount, *part.steps) if n])
        found.reads.update(part.names)
        return found
    if stat := checked.stats.get(part):
        return _direct(checked, [stat.base, *_nodes(stat.signature)])
    if action := checked.actions.get(part):
        prefer = _nodes(checked.pieces[action.declared.prefer]) if action.declared.prefer else []
        return _direct(checked, [*action.steps, *_nodes(action.signature), *prefer])
    live = decls.kinds[checked.traits[part].kind].live
    found = _direct(checked, _nodes(checked.pieces[live]) if live else [])
    found.entries.update(_entries_in(decls.entries[part].holding) if part in decls.entries else ())
    return found


def _entries_in(recipes: Iterable[Recipe]) -> Iterator[str]:
    return (part.entry for recipe in recipes for part in recipe.walk())


def _nodes(code: CheckedCode | Signature) -> list[s.Node]:
    if isinstance(code, Signature):
        return [*code.defaults.values(), *code.options.values()]
    return [code.body] if isinstance(code.body, s.Expression) else [*code.body]


def _direct(checked: Checked, waiting: list[s.Node]) -> Reach:
    found = Reach()
    while waiting:
        match node := waiting.pop():
            case s.Say():
                continue
            case s.Assign(s.FieldAccess(target, word)):
                found.writes.add(word.id)
                if word.id == "at":
                    found.by_age |= target.type.kinds
                # A tally that is only ever added to is not read, unless it may pass a bound.
                if _nears_a_bound(checked, node, word.id, target.type.kinds):
                    found.reads.add(word.id)
                waiting += [target, node.value]
                continue
            case s.FieldAccess(target, s.Word("items")):
                found.items_of |= target.type.kinds
            case s.FieldAccess(target, s.Word("contents")):
                found.contents_of |= target.type.kinds
            case s.FieldAccess() | s.Is() | s.Has():
                found.reads.add(node.word.id)
            case s.Every():
                found.reads.add(node.word.id)
                found.by_age |= node.type.member.kinds
            case s.Create():
                found.entries.add(node.word.id)
            case s.Name(meaning="stat"):
                found.procedures.add(node.id)
            case s.MenuChoice():
                _add_menu(checked, node, found)
                waiting += [node.chooser, *node.call.arguments]
                continue
            case s.Call() if node.word.id in checked.stats or node.word.id in checked.actions:
                found.procedures.add(node.word.id)
        waiting += node.children()
    return found


def _nears_a_bound(checked: Checked, step: s.Assign, name: str, kinds: Iterable[str]) -> bool:
    bound = {"+=": "maximum", "*=": "maximum", "-=": "minimum"}.get(step.operator)
    declared = [checked.decls.kinds[kind].state.get(name) for kind in kinds]
    return any(state and bound in state.schema for state in declared)


def _add_menu(checked: Checked, menu: s.MenuChoice, found: Reach) -> None:
    for name in checked.menus[menu.call.word.id]:
        found.procedures.add(name)
        signature = checked.actions[name].signature
        for role in signature.variables[len(menu.call.arguments) :]:
            if role not in signature.options and not role.optional:
                found.by_age |= role.type.kinds
