"""Warns about declarations that are valid but can have no effect on any game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from brickdsl.checked import Checked
from brickdsl.code_summary import Summary
from brickdsl.declarations import GAME, Attribute, Declaration, Declarations, Recipe
from brickdsl.diagnostics import Report, listing
from brickdsl.english import with_article
from brickrules._authoring.lints.lint_context import LintContext


def lint_declarations(context: LintContext) -> None:
    checked, report = context.checked, context.report
    decls, summaries = checked.decls, list(checked.summaries())
    code = context.example_code
    # An action that only calls itself is not used.
    used = {
        name
        for inside, summary in [*summaries, *(("", part.summary) for part in code if part)]
        for name in summary.names("stat", "action", "can") - {inside}
    }
    # A ruleset with no turn and no contest is still being built, and is run through `explain`.
    if decls.game.turn or decls.contests:
        _actions(decls, used | _endless_periods(context), report)
        _stats(decls, used, report)
    _settings(decls, {name for _, found in summaries for name in found.names("setting")}, report)
    _tags(checked, report)
    if len(decls.layers) == 1:
        _ending(decls, report)
    everything = [*(found for _, found in summaries), *(part.summary for part in code if part)]
    _state(decls, {name for found in everything for name in found.names("sets")}, report)
    # Until there is a stat or an action, nothing could read a field.
    if decls.stats or decls.actions:
        _fields(context, {name for found in everything for name in found.names("state", "is")})


def _endless_periods(context: LintContext) -> set[str]:
    """Warns of each period whose actions no game or contest reaches. Returns those actions."""
    checked, game = context.checked, context.decls.as_written.game
    if not game.periods:
        return set()
    rounds = [code for one in context.decls.contests.values() for code in (one.setup, *one.round)]
    starts = (game.setup, game.turn, game.round_end) if game.turn else rounds
    code = [checked.other_code[start] for start in starts if start]
    done, idle = _actions_reached(checked, [part.summary for part in code]), set()
    for period, moments in game.periods.items():
        actions = [ref.id for _, ref in moments if ref.id in checked.actions]
        if actions and done.isdisjoint(actions) and context.is_own(moments[0][1].span.source):
            idle.update(actions)
            roles = ", ".join(role.id for role in context.decls.actions[actions[0]].roles)
            context.warn(
                f"nothing in the game does {listing(actions, 'or')}, so no {period} ever ends",
                moments[0][1].span,
                f"add the step {actions[0]}({roles}) where {with_article(period)} ends",
                code="endless-period",
            )
    return idle


def _actions_reached(checked: Checked, waiting: list[Summary]) -> set[str]:
    """The actions that this code can lead to, through calls, menus and any triggers."""
    found = set[str]()
    for summary in waiting:
        offered = (id for menu in summary.menus for id in checked.menus[menu.word.id])
        for id in {*summary.names("action"), *offered} - found:
            found.add(id)
            waiting += [checked.actions[id].summary]
            waiting += [hook.summary for hook in checked.hooks_on.get(id, ())]
    return found


def _fields(context: LintContext, read: set[str]) -> None:
    decls, unread = context.decls, dict[str, Attribute]()
    noted = {
        id
        for entry in decls.entries.values()
        for id, field in decls.kinds[entry.kind].fields.items()
        if id not in read and _is_note(field, entry.fields[id])
    }
    for kind in decls.kinds.values():
        for id, field in kind.fields.items():
            if _is_new(field, decls) and id not in read and id not in noted:
                unread.setdefault(id, field)
    for id, field in unread.items():
        context.warn(
            f"nothing reads the field {id}, so it changes nothing",
            field.span,
            f"read it in a stat or a rule, such as self.{id}, or delete it",
            code="unread-field",
        )


def _is_note(field: Attribute, value: Any) -> bool:
    """Whether a card prints the value in words. A number on a card looks like one that counts."""
    return not field.quiet and field.type.base not in ("number", "dice") and value != field.default


def _ending(decls: Declarations, report: Report) -> None:
    over, winner = decls.game.over or decls.game.ends_after_round, decls.game.winner
    if winner and not over:
        message = "the game has no over, so it never ends and nobody wins"
        report.warning(
            message, winner.span, "add over: and the condition that ends it", code="game-never-ends"
        )
    elif over and not winner:
        message = "the game has no winner, so every game that ends is a draw"
        report.warning(
            message,
            over.span,
            "add winner: and the winning side, or none",
            code="game-has-no-winner",
        )


def _is_new(declared: Declaration, decls: Declarations) -> bool:
    return declared.layer == decls.layers[-1] and not declared.generated


def _actions(decls: Declarations, called: set[str], report: Report) -> None:
    builders = {ref.id for kind in decls.kinds.values() for ref in (kind.equip, kind.check) if ref}
    menus = sorted({menu.id for action in decls.actions.values() for menu in action.offered})
    mend = "call it from another action or a trigger"
    if menus:
        mend += f", or put it in a menu with offered: {listing(menus, 'or')}"
    for id, action in decls.actions.items():
        if _is_new(action, decls) and not (action.offered or id in called or id in builders):
            message = f"nothing calls or offers {id}, so it never happens"
            report.warning(message, action.span, mend, code="unused-action")


def _stats(decls: Declarations, read: set[str], report: Report) -> None:
    for id, stat in decls.stats.items():
        is_on_cards = not stat.quiet and all(role.optional for role in stat.roles[1:])
        if _is_new(stat, decls) and not (id in read or is_on_cards or stat.boxes):
            message = f"nothing reads {id}, and no card shows it"
            report.warning(
                message,
                stat.span,
                "use it in a rule or an action, or delete it",
                code="unused-stat",
            )


def _settings(decls: Declarations, read: set[str], report: Report) -> None:
    printed = " ".join(rule.text for rule in decls.rules.values() if not rule.rule)
    for id, setting in decls.settings.items():
        if _is_new(setting, decls) and id not in read and id not in printed:
            use = f"when {id}" if setting.type.base == "boolean" else id
            message = f"nothing reads the setting {id}, so it changes nothing"
            report.warning(
                message, setting.span, f"write {use} in a rule, or delete it", code="unused-setting"
            )


def _tags(checked: Checked, report: Report) -> None:
    decls = checked.decls
    had = {
        name for traits in checked.traits.values() for name in (*traits.sure, *traits.conditional)
    }
    implied = {name for tag in decls.tags.values() for name in tag.tags}
    for id, tag in decls.tags.items():
        if _is_new(tag, decls) and id not in (*had, *implied, *decls.action_tags):
            mend = f"give an entry the line tags: [{id}], or a rule counts as {id}"
            report.warning(f"nothing has the tag {id}", tag.span, mend, code="unused-tag")


def _state(decls: Declarations, assigned: set[str], report: Report) -> None:
    preset = {name for army in decls.armies.values() for name in army.state}
    preset |= {name for recipe in _recipes(decls) for name, _ in recipe.state}
    found: dict[str, Attribute] = {}
    for kind in decls.kinds.values():
        for id, state in kind.state.items():
            is_counted = (kind.id, id) == (GAME, "round")
            if _is_new(state, decls) and not (is_counted or id in assigned or id in preset):
                found.setdefault(id, state)
    for id, state in found.items():
        starts: set[Any] = {
            entry.state[id] for entry in decls.entries.values() if id in entry.state
        }
        if len(starts if state.on_entry else starts | {state.default}) < 2:
            owner = GAME if id in decls.kinds[GAME].state and not starts else "self"
            mend = f"set it in a step, such as {owner}.{id} = ...; or make it a field"
            report.warning(
                f"nothing sets the state {id}, so it never changes",
                state.span,
                mend,
                code="unchanging-state",
            )


def _recipes(decls: Declarations) -> Iterator[Recipe]:
    scenarios, examples = decls.scenarios.values(), decls.examples.values()
    armies = [*decls.armies.values(), *(a for found in scenarios for a in found.sides.values())]
    maps = [board for board in [s.map for s in scenarios] + [e.map for e in examples] if board]
    waiting = [
        *decls.game.roster,
        *(recipe for found in scenarios for recipe in found.objectives),
        *(recipe for army in armies for recipe in army.recruits),
        *(recipe for entry in decls.entries.values() for recipe in entry.holding),
        *(recipe for example in examples for recipe in example.cast.values()),
        *(marker.recipe for board in maps for marker in board.key.values() if marker.recipe),
    ]
    for recipe in waiting:
        yield recipe
        waiting += recipe.parts
