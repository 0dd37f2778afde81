"""Supplies the periods and the ability rules that a game leaves unsaid, from its `turn`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from brickdsl.code import Code
from brickdsl.declarations import (
    GAME,
    ROUND,
    SIDE,
    TURN,
    AbilityRules,
    Declarations,
    Ref,
    Role,
    Rule,
    TargetWord,
)
from brickdsl.diagnostics import Report, RulesError, Span, listing, refusal
from brickdsl.lower.core_builder import CoreBuilder, generated
from brickdsl.syntax import tree as s
from brickdsl.syntax.parse_cache import parsed_block
from brickdsl.types import UNKNOWN, thing_of

_SIDE_TESTS = {
    "enemy": "one_.side is not none and one_.side != {user}.side",
    "friend": "one_.side is not none and one_.side == {user}.side and one_ != {user}",
}


def default_periods(decls: Declarations) -> list[str]:
    """The periods that end with the game's own turn and round. An author's `end-turn` wins."""
    if not decls.game.turn:
        return []
    taken = {*decls.actions, *decls.stats, *decls.tables, *decls.contests, *decls.settings}
    taken |= {*decls.entries, *decls.tags, *decls.kinds, *decls.broken}
    return [p for p in (TURN, ROUND) if p not in decls.game.periods and f"end-{p}" not in taken]


def declare_named_periods(core: CoreBuilder) -> None:
    """Declares those whose action the author names, even if nothing counts them."""
    decls = core.written
    codes = [decls.game.turn, decls.game.round_end, *(rule.rule for rule in decls.rules.values())]
    codes += [example.do for example in decls.examples.values()]
    codes += [code for contest in decls.contests.values() for code in contest.round]
    for period in default_periods(decls):
        if any(_names_end_of(period, code) for code in codes):
            declare_period(core, period)


def _names_end_of(period: str, code: Code | None) -> bool:
    pattern = rf"(?<![\w-])end-{period}\(|^(after|before) end-{period}(?![\w-])"
    return bool(code and re.search(pattern, re.sub("#.*", "", code.text)))


def declare_period(core: CoreBuilder, period: str) -> None:
    """Adds `end-turn(who)` or `end-round()`, and has the game do it if its steps do not."""
    game, id = core.decls.game, f"end-{period}"
    assert game.turn
    span, like = game.turn.span, core.written.kinds[GAME]
    # In an example or a contest, it is handy to end the turn of one thing, and not of its side.
    who = Role(id="who", span=span, type=thing_of(frozenset(core.written.kinds) - {GAME}))
    roles = (who,) if period == TURN else ()
    core.action(id, like, title=f"end {period}", span=span, roles=roles, quiet=True)
    game.periods = game.periods | {period: (("after", Ref(id, span)),)}
    if any(_names_end_of(period, code) for code in (game.turn, game.round_end)):
        return
    if period == TURN:
        game.after_turn = generated(f"{id}({SIDE})", span)
    else:
        game.after_round = generated(f"{id}()", span)


def ability_rules(core: CoreBuilder, abilities: Sequence[Rule]) -> AbilityRules:
    """The game's `abilities`, with whatever it leaves out filled in. Raises `RulesError`."""
    decls = core.written
    game = decls.game.abilities or AbilityRules(span=abilities[0].span)
    if not (game.roles and game.offered):
        menu, user = _only_menu(core, game, abilities)
        offered = game.offered or (Ref(menu, game.span),)
        game = replace(game, roles=game.roles or (user,), offered=offered)
    user = game.roles[0]
    targets = {
        word: target._replace(type=user.type) if target.type == UNKNOWN else target
        for word, target in game.targets.items()
    }
    everyone = " + ".join(f"(every {kind})" for kind in _root_kinds(decls, user.type.kinds))
    for word, test in _SIDE_TESTS.items():
        if not any(word in names for names in (targets, decls.entries, decls.tags, decls.kinds)):
            options = f"one_ for one_ in {everyone} where {test.format(user=user.id)}"
            targets[word] = TargetWord(user.type, generated(options, game.span), {})
    return replace(game, targets=targets)


def _only_menu(
    core: CoreBuilder, game: AbilityRules, abilities: Sequence[Rule]
) -> tuple[str, Role]:
    """The one menu that is filled with just a thing that can use every ability, and its role."""
    decls, span = core.written, game.span
    owners = [rule.owner or "" for rule in abilities if rule.owner not in decls.tags]
    usual = game.roles[0] if game.roles else _role_for(core, owners, span)
    chosen = {call.word.id: len(call.arguments) for call in _menu_calls(decls)}
    roles = {menu: _first_role(decls, menu, span) or usual for menu in sorted(chosen)}
    fitting = [
        menu
        for menu, role in roles.items()
        if chosen[menu] == 1 and role.type.base == "thing"
        if all(core.fills(owner, role) for owner in owners)
    ]
    if named := [menu.id for menu in game.offered if menu.id in fitting]:
        return named[0], roles[named[0]]
    if len(fitting) == 1 and not game.offered:
        return fitting[0], roles[fitting[0]]
    raise _no_menu(decls, fitting, roles[fitting[0]] if fitting else usual, chosen, span)


def _no_menu(
    decls: Declarations, fitting: list[str], user: Role, chosen: dict[str, int], span: Span
) -> RulesError:
    kind = " or ".join(_root_kinds(decls, user.type.kinds))
    if fitting:
        message = f"this game does not say which menu offers abilities: {listing(fitting, 'or')}"
        block = ["abilities:", f"  given: {{{user.id}: {kind}}}", f"  offered: {fitting[0]}"]
        lead = "add these lines under game:, with the menu that you mean"
    else:
        message = f"this game has no menu from which a {kind} could choose an ability"
        menu = "ability-menu" if chosen else "moves"
        holders = f"{user.id} in side.items where {user.id} is {kind.split()[0]}"
        block = [f"for {holders}:", f"  {user.id} chooses from {menu}({user.id})"]
        lead = "add these steps to the game's turn"
        if not decls.game.turn:
            block = ["game:", "  turn: |", *(f"    {line}" for line in block)]
            lead = "give the game a turn"
    mend = "\n    ".join([f"{lead}:", *block])
    return refusal(message, span, mend, code="no-abilities")


def _menu_calls(decls: Declarations) -> Iterator[s.Call]:
    """The checker reports any syntax error later."""
    steps = [one.do for section in (decls.actions, decls.rules) for one in section.values()]
    for code in (decls.game.turn, *steps):
        for statement in parsed_block(code, Report()) if code and "chooses" in code.text else ():
            yield from (node.call for node in statement.walk() if isinstance(node, s.MenuChoice))


def _first_role(decls: Declarations, menu: str, span: Span) -> Role | None:
    """The first role of the menu's actions. If their names for it differ, it takes its kind's."""
    offered = (a for a in decls.actions.values() if any(ref.id == menu for ref in a.offered))
    roles = [action.roles[0] for action in offered if action.roles]
    if not roles:
        return None
    type = min((role.type for role in roles), key=lambda type: len(type.kinds))
    names = {role.id for role in roles}
    name = names.pop() if len(names) == 1 else min(_root_kinds(decls, type.kinds), default="user")
    return Role(id=name, span=span, type=type)


def _role_for(core: CoreBuilder, owners: Sequence[str], span: Span) -> Role:
    """A role for the things that have the abilities, or bear what has them."""
    kinds = core.written.kinds
    having = {id for owner in owners for id in core.kinds_of(owner)} or set(kinds) - {GAME, SIDE}
    users = frozenset(user for id in having for user in kinds[id].bearer or {id})
    return Role(
        id=min(_root_kinds(core.written, users), default=SIDE), span=span, type=thing_of(users)
    )


def _root_kinds(decls: Declarations, kinds: frozenset[str]) -> list[str]:
    """Those that are not `like` another of them."""
    return sorted(id for id in kinds if kinds.isdisjoint(decls.kinds[id].lineage[1:]))
