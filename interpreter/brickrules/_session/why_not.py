"""Says why a move is not on a menu."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Any

from brickdsl.declarations import Action
from brickdsl.diagnostics import RulesError
from brickdsl.syntax import tree as s
from brickrules._runtime.choices import Choice, Move, Offer
from brickrules._runtime.things import Thing, contents
from brickrules._runtime.value_text import words
from brickrules._session.option_list import fits, words_in
from brickrules._session.option_points import split_point
from brickrules._trace.event_wording import refusal_line
from brickrules._trace.line_layout import Line
from brickrules._world.world import World

_MOST_TRIED, _MOST_TOLD = 60, 4


def why_not(world: World, choice: Choice, typed: str, action_id: str = "") -> list[Line]:
    """Why each move that `typed` describes is missing. Empty if it describes no missing move.

    With `action_id`, only that action is meant, and `typed` names what it is done to.
    """
    offer, offered = choice.offer, set(choice.options)
    if offer is None:
        return []
    point = split_point(typed)[1]
    is_a_name = point and any(str(point) in words_in(thing.name) for thing in world.state.things)
    if point and not is_a_name and not world.state.board.on_board(point):
        return [Line("miss", f"{point} is not on the board.")]
    moves = [
        move
        for move in world.menus.candidates(offer)
        if action_id in ("", move.action)
        and fits(f"{action_id} {typed}", _description(world, move))
    ]
    if not moves:
        actions = [world.decls.actions[action_id]] if action_id else _actions(world, offer, typed)
        moves = [
            move for action in actions for move in _hypothetical_moves(world, offer, action, typed)
        ]
        if not moves:
            absent = [a for a in actions if all(move.action != a.id for move in offered)]
            return [_not_offered(a.title, _left_out_by_from(world, a)) for a in absent]
    lines: list[Line] = []
    for move in [move for move in moves if move not in offered][:_MOST_TRIED]:
        reasons = _refusals(world, move) or _left_out_by_from(
            world, world.decls.actions[move.action]
        )
        if (line := _not_offered(_label(world, move), reasons)) not in lines:
            lines.append(line)
    if len(lines) > _MOST_TOLD:
        lines[_MOST_TOLD:] = [Line("miss", "There are more: add a name to narrow it down.")]
    return lines


def _not_offered(what: str, reasons: list[Line]) -> Line:
    return Line("action", f"{what} is not offered", children=reasons)


def _label(world: World, move: Move) -> str:
    """The move's label, or plain words if the label cannot do with roles that are refused."""
    try:
        with world.running(undo=False):
            label = world.menus.label(move)
    except RulesError:
        return world.decls.actions[move.action].title
    if None in move.arguments and "none" in words_in(label):
        given = [words(value) for value in move.arguments[1:] if value is not None]
        return " ".join([world.decls.actions[move.action].title, *given])
    return label


def _description(world: World, move: Move) -> str:
    return f"{_label(world, move)} {move.action} {words(move.arguments[1:])}"


def _refusals(world: World, move: Move) -> list[Line]:
    try:
        with world.running(undo=False):
            return [refusal_line(event) for event in world.refusals(*move)]
    except RulesError:
        return []


def _left_out_by_from(world: World, action: Action) -> list[Line]:
    """For a move that no rule forbids: quotes each role's `from` list, and the stats in it."""
    lines = [Line("say", action.text, note=action.source)] * bool(action.text)
    for role, listed in world.checked.actions[action.id].signature.options.items():
        called = (node.word.id for node in listed.walk() if isinstance(node, s.Call))
        stats = [world.decls.stats[n] for n in dict.fromkeys(called) if n in world.decls.stats]
        meanings = [Line("say", f"{stat.title}: {stat.text}") for stat in stats if stat.text]
        source = f"the {role.name} must be one of: {listed.written}"
        lines.append(Line("miss", source, children=meanings))
    return lines or [Line("miss", "there is nothing to do it with")]


def _actions(world: World, offer: Offer, typed: str) -> list[Action]:
    """The actions whose title is the first typed word, or else whose title or label has it."""
    actions = [world.decls.actions[name] for name in world.checked.menus[offer.menu]]
    verb = "".join(words_in(typed)[:1])
    return [action for action in actions if action.title == verb] or [
        action
        for action in actions
        if fits(
            verb, f"{action.title} {re.sub('{.*?}', '', action.label.text if action.label else '')}"
        )
    ]


def _hypothetical_moves(world: World, offer: Offer, action: Action, typed: str) -> Iterator[Move]:
    """Moves that use the things or point in `typed`, with the actor's items in other roles."""
    wanted = set(words_in(typed))
    named = [
        t for t in world.state.things if set(words_in(t.name)) <= wanted and t not in offer.given
    ]
    at_hand = [t for given in offer.given if isinstance(given, Thing) for t in contents(given)]
    named = [t for t in named if t in at_hand] + [t for t in named if t not in at_hand]
    point = split_point(typed)[1]
    fillings: list[Sequence[Any]] = []
    for role in action.roles[len(offer.given) :]:
        if point and role.type.base == "point":
            fillings.append([point])
            continue
        asked = [thing for thing in named if thing.prototype.kind.id in role.type.kinds][:1]
        others = [thing for thing in at_hand if thing.prototype.kind.id in role.type.kinds]
        fillings.append(asked or ([None] if role.optional else others or role.type.choices or ()))
    for roles in itertools.islice(itertools.product(*fillings), _MOST_TRIED):
        if any(value in named or (point and value == point) for value in roles):
            yield Move(action.id, (*offer.given, *roles))
