"""What the rules behind one odds question can read and write.

The solver treats two game states as one if they differ only in what those rules cannot observe.
"""

from __future__ import annotations

import weakref
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from brickdsl.checked import Checked, CheckedCode, Hook
from brickdsl.code import Code
from brickdsl.code_summary import Summary
from brickdsl.declarations import GAME, LATER_GAIN, SIDE, Declarations


@dataclass
class QuestionEffects:
    # Names of state. `reads` also has names of fields and traits, which the solver ignores.
    reads: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=lambda: {"round"})
    # The kinds whose `items` are listed, and those whose `contents` are.
    items_of: set[str] = field(default_factory=set)
    contents_of: set[str] = field(default_factory=set)
    # The kinds whose things are listed oldest first: by `every`, a menu or the board.
    by_age: set[str] = field(default_factory=set)
    # The stats and actions that can run, and the entries whose things can be in play.
    procedures: set[str] = field(default_factory=set)
    entries: set[str] = field(default_factory=set)

    def add(self, other: QuestionEffects) -> None:
        for name, found in vars(other).items():
            if found:
                vars(self)[name] |= found


_Known = dict[Hashable, QuestionEffects]
_KNOWN: weakref.WeakKeyDictionary[Checked, _Known] = weakref.WeakKeyDictionary()


def effects_of(checked: Checked, code: Iterable[CheckedCode], entries: set[str]) -> QuestionEffects:
    """Follows every call, but only the rules of things that are in play or may be created."""
    effects = _direct(checked, *(part.summary for part in code))
    effects.entries |= entries
    known = _KNOWN.setdefault(checked, {})
    start = frozenset(effects.procedures), frozenset(effects.entries)
    if start not in known:
        seed = QuestionEffects(procedures={*start[0]}, entries={*start[1]})
        known[start] = _closure(checked, seed, known)
    effects.add(known[start])
    return effects


def kinds_within(decls: Declarations, outermost: Iterable[str]) -> set[str]:
    """Those kinds, and all that may ever be inside a thing of one of them."""
    found, waiting = set[str](), set(outermost)
    while waiting:
        kind = decls.kinds[waiting.pop()]
        found.add(kind.id)
        holds_any = not {SIDE, GAME}.isdisjoint(kind.lineage)
        waiting |= (set(decls.kinds) - {GAME} if holds_any else set(kind.holds)) - found
    return found


def _closure(checked: Checked, effects: QuestionEffects, known: _Known) -> QuestionEffects:
    """Adds the effects of each procedure, entry and hook that is reached, until none is new."""
    decls, seen = checked.decls, set[Hashable]()
    free = [rule.id for rule in decls.rules.values() if rule.owner is None]
    while True:
        traits = [checked.traits[name] for name in effects.entries]
        rules = {*free, *(rule for one in traits for rule in one.rules)}
        hooks = [hook for rule in rules for hook in checked.hooks.get(rule, ())]
        live = [hook for hook in hooks if not hook.target or hook.target in effects.procedures]
        parts: set[str | Hook] = {*effects.procedures, *effects.entries, *live}
        if parts <= seen:
            return effects
        for part in parts - seen:
            if part not in known:
                known[part] = _of_part(checked, part)
            effects.add(known[part])
        seen |= parts


def _of_part(checked: Checked, part: str | Hook) -> QuestionEffects:
    decls = checked.decls
    if isinstance(part, Hook):
        found = _direct(checked, part.summary)
        found.reads.update(part.names)
        return found
    if stat := checked.stats.get(part):
        return _direct(checked, stat.summary)
    if action := checked.actions.get(part):
        scored_by = action.declared.scored_by
        score = decls.game.evaluation if scored_by else action.declared.prefer
        tactics = [_summary_of(checked, code) for code in (score, action.declared.consider)]
        found = _direct(checked, action.summary, *tactics)
        found.procedures.update({scored_by, LATER_GAIN} & decls.stats.keys() if scored_by else [])
        return found
    found = _direct(checked, _summary_of(checked, decls.kinds[checked.traits[part].kind].live))
    if part in decls.entries and decls.entries[part].second_dose in ("renews", "ignored"):
        # Creating one looks through its holder's items for another.
        found.items_of |= decls.kinds[decls.entries[part].kind].bearer
    holding = decls.entries[part].holding if part in decls.entries else ()
    found.entries.update(inner.entry for recipe in holding for inner in recipe.walk())
    return found


def _summary_of(checked: Checked, code: Code | None) -> Summary:
    return checked.other_code[code].summary if code else Summary()


def _direct(checked: Checked, *summaries: Summary) -> QuestionEffects:
    """The effects of the code itself, without those of what it calls."""
    found = QuestionEffects()
    sets = {
        **dict.fromkeys(("stat", "action", "can"), found.procedures),
        "state": found.reads,
        "sets": found.writes,
        "creates": found.entries,
        "items": found.items_of,
        "contents": found.contents_of,
        "by age": found.by_age,
    }
    for summary in summaries:
        for sort, name in summary.uses:
            if sort in sets:
                sets[sort].add(name)
        for menu in summary.menus:
            for name in checked.menus[menu.word.id]:
                found.procedures.add(name)
                signature = checked.actions[name].signature
                for role in signature.variables[len(menu.arguments) :]:
                    if role not in signature.options and not role.optional:
                        found.by_age |= role.type.kinds
    return found
