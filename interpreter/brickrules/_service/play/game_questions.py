"""What a player may ask about the open game. None of it changes the game."""

from __future__ import annotations

from typing import Any

from brickdsl.diagnostics import RulesError, refusal
from brickrules._players.stepped_game import SteppedGame
from brickrules._players.strengths import BRIEF_EFFORT
from brickrules._players.thinking import advise
from brickrules._render.text.hints import hint_lines
from brickrules._render.text.move_odds import brief_odds, odds_in_full
from brickrules._ruleset.requests import find_id
from brickrules._runtime.choices import Choice
from brickrules._service.play.game_json import position_json
from brickrules._service.workspace import Json, ServiceCall
from brickrules._session.history import lines_of
from brickrules._session.why_not import why_not
from brickrules._trace.line_layout import Line


def move_odds(call: ServiceCall) -> list[tuple[str, str]]:
    """For the option at `place`: what may happen, and how likely it is."""
    world, move = call.workspace.open_game.runner.game.world, _option(call)
    with world.running(undo=False):
        return list(brief_odds(world, move).items())


def full_odds(call: ServiceCall) -> list[Json]:
    world, choice = call.workspace.open_game.runner.game.world, _choice(call)
    move = _option(call)
    with world.running(undo=False):
        return [odds_in_full(world, move, choice.label(move)).to_json()]


def hint(call: ServiceCall) -> Json:
    runner, choice = call.workspace.open_game.runner, _choice(call)
    with runner.game.world.running(undo=False):
        advice = advise(runner, choice, BRIEF_EFFORT)
        lines = [line.to_json() for line in hint_lines(choice, advice)]
    return {"place": advice.findings[0].place, "lines": lines}


def why_not_offered(call: ServiceCall) -> list[Json]:
    """Why an `action` cannot be done to the `target`: a name, a point, or nothing."""
    world, choice = call.workspace.open_game.runner.game.world, _choice(call)
    action = find_id(call.params["action"], world.decls.actions, "action", world.decls)
    with world.running(undo=False):
        lines = why_not(world, choice, call.params["target"], action)
    return [line.to_json() for line in lines or [Line("say", "No rule forbids it.")]]


def earlier_position(call: ServiceCall) -> Json:
    return position_json(_shown(call))


def turn_log(call: ServiceCall) -> list[Json]:
    """A `turn` in sentences, each over its trace; or with `everything`, each rule consulted."""
    runner = _shown(call).runner
    if call.params["turn"] >= len(runner.turns):
        raise _not_reached()
    turn, detail = runner.turns[call.params["turn"]], call.params.get("everything")
    lines = lines_of(runner, turn, "all" if detail else "brief", workings=True)
    return [line.to_json() for line in lines]


def thing_card(call: ServiceCall) -> str | None:
    """None if the thing with this `id` has left the game."""
    from brickrules._queries.stat_block import stat_block_of
    from brickrules._render.html.cards import card_in_play

    game = _shown(call)
    if (thing := game.thing(call.params["id"])) is None:
        return None
    return card_in_play(game.log.setup.ruleset, stat_block_of(game.runner.game.world, thing))


def _shown(call: ServiceCall) -> SteppedGame:
    """The open game, or with a `stop`, the game as it was then."""
    game, stop = call.workspace.open_game, call.params.get("stop")
    if stop is not None and stop >= len(game.stops):
        raise _not_reached()
    return game if stop is None else game.as_it_was(stop)


def _not_reached() -> RulesError:
    """A question about the game may have been on its way while a move was undone."""
    return refusal("the game has not got that far", code="no-question")


def _option(call: ServiceCall) -> Any:
    try:
        return _choice(call).option(call.params["place"])
    except IndexError:
        raise refusal("that move is no longer offered", code="no-question") from None


def _choice(call: ServiceCall) -> Choice:
    if not isinstance(choice := call.workspace.open_game.runner.question, Choice):
        raise refusal("no move is being chosen just now", code="no-question")
    return choice
