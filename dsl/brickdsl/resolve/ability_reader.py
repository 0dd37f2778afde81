"""Reads abilities, the tags of actions, and what the `game` section says about both."""

from __future__ import annotations

import re

from brickdsl.declarations import (
    ABILITY_RULES,
    Ability,
    AbilityRules,
    Declarations,
    Ref,
    TargetWord,
)
from brickdsl.resolve.context import ResolveContext
from brickdsl.resolve.kinds import find_tags
from brickdsl.resolve.list_edits import members, refs
from brickdsl.resolve.procedures import ProcedureResolver
from brickdsl.schema.records import Record
from brickdsl.types import UNKNOWN

_MOMENT = re.compile(r"(?:(before|after)\s+)?([\w-]+)")


def read_action_tags(context: ResolveContext, decls: Declarations) -> None:
    """Call it once `decls.game` is read. A tag that only abilities get may have no actions."""
    game = decls.game.abilities
    of_abilities = [tag for r in decls.rules.values() if r.ability for tag in r.ability.tags]
    for tag in (*(game.tags if game else ()), *of_abilities):
        decls.action_tags[tag] = ()
    for id, action in decls.actions.items():
        action.tags = tags_of(context, context.by_id[id].body)
        for tag in action.tags:
            decls.action_tags[tag] = (*decls.action_tags.get(tag, ()), id)


def tags_of(context: ResolveContext, body: Record) -> tuple[str, ...]:
    if "tags" not in body.values:
        return ()
    named = refs(context, body.values["tags"])
    return tuple(ref.id for ref in find_tags(context, named, context.of_sort("tag")))


def read_abilities(context: ResolveContext, decls: Declarations) -> None:
    """An ability with only a text stays a rule with only a text."""
    for id, rule in decls.rules.items():
        owner, _, name = id.partition(".")
        body = context.by_id[owner].body.table("rules").table(name) if name else None
        if body and body.noun == "ability" and (do := body.code("do")):
            rule.do = None
            rule.ability = Ability(
                do=do,
                target=body.code("target"),
                when=body.code("when"),
                says=body.code("says"),
                label=body.code("label"),
                prefer=body.code("prefer"),
                forecast=body.table("forecast").codes(),
                tags=tags_of(context, body),
            )


def read_game_words(procedures: ProcedureResolver, decls: Declarations) -> None:
    context, game = procedures.context, procedures.context.game
    if game is None:
        return
    decls.game.evaluation = game.code("evaluation")
    for period, node in game.table("periods").values.items():
        moments, moment = [], "after"
        for member in members(context, node):
            if found := _MOMENT.fullmatch(member.text.strip()):
                moment = found[1] or moment
                moments.append((moment, Ref(found[2], member.span)))
            else:
                message = "a period ends before or after an action"
                mend = f"write it like {period}: after end-{period}"
                context.report.error(message, member.span, mend, code="bad-period")
        decls.game.periods[period] = tuple(moments)
    if isinstance(body := game.values.get("abilities"), Record) and not body.faulty:
        decls.game.abilities = _ability_rules(procedures, body, decls)
    if decls.game.abilities is None and (game.faulty or "abilities" in game.values):
        context.broken.add(ABILITY_RULES)


def _ability_rules(
    procedures: ProcedureResolver, body: Record, decls: Declarations
) -> AbilityRules | None:
    context = procedures.context
    roles = procedures.roles(body.table("given"))
    offered = refs(context, body.values.get("offered"))
    if roles is None or any(role.type.innermost.base == "unknown" for role in roles):
        return None
    if roles and roles[0].type.base != "thing":
        message = "the first role must be the thing that uses the ability"
        mend = "write it like given: {figure: creature}"
        context.report.error(message, roles[0].span, mend, code="role-mismatch")
        return None
    targets = {}
    for word, target in body.table("targets").records():
        if options := target.code("from"):
            type = procedures.type(target.code("type")) or UNKNOWN
            targets[word] = TargetWord(type, options, target.table("forecast").codes())
        elif not target.faulty:
            mend = "add from: and the list of them"
            context.report.error(f"{word} has no from", target.span, mend, code="missing-key")
    counted = body.ref("counted-by")
    is_counted = counted and not context.is_removed_later(counted)
    found = context.find(counted, "stat", decls.stats) if counted and is_counted else None
    attacks = [
        context.find(ref, "action", decls.actions)
        for ref in refs(context, body.values.get("forbidden-with"))
        if not context.is_removed_later(ref)
    ]
    return AbilityRules(
        span=body.span,
        roles=roles,
        offered=offered,
        text=body.text("text"),
        when=body.code("when"),
        pay=body.code("pay"),
        targets=targets,
        distance=body.code("distance"),
        ranges=body.table("ranges").codes(),
        later_gain=body.code("later-gain"),
        forbidden_with=tuple(filter(None, attacks)),
        prefer=body.code("prefer"),
        forecast=body.table("forecast").codes(),
        tags=tags_of(context, body),
        counted_by=counted if found else None,
    )
