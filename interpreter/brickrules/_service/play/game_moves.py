"""Requests that start a game or move it on. Each gives the game as it then stands."""

from __future__ import annotations

from pathlib import Path

from brickdsl.diagnostics import refusal
from brickrules._players.stepped_game import SteppedGame
from brickrules._runtime.value_text import flat
from brickrules._service.play.game_json import game_json
from brickrules._service.workspace import Json, ServiceCall
from brickrules._session.questions import describe_question, read_reply
from brickrules._session.saved_game import GameLog, file_names, new_log, read_log


def scenarios(call: ServiceCall) -> list[Json]:
    """The newest house rules' own come first, then the game's default."""
    decls = call.workspace.decls
    found = sorted(
        decls.scenarios.values(),
        key=lambda one: (-decls.layers.index(one.layer), one.id != decls.game.scenario),
    )
    return [
        {"id": one.id, "title": one.title, "text": flat(one.text), "sides": list(one.sides)}
        for one in found
    ]


def new_game(call: ServiceCall) -> Json:
    """The name and text of a saved game that has not begun."""
    params = call.params
    log = new_log(call.workspace.ruleset, params["scenario"], {}, params.get("seed"))
    log.seat(log.setup.find_sides(params["people"]), bool(params["realDice"]))
    return _file(log)


def import_game(call: ServiceCall) -> Json:
    """A file's `text`, checked, and without what was undone or a line that was cut off."""
    log = _read(call)
    SteppedGame(log)
    return _file(log)


def open_game(call: ServiceCall) -> Json:
    """`text` is the saved game of this `name`. The other requests then work on it."""
    log = _read(call)
    log.new_lines = [] if call.params["text"].endswith("\n") else [b"\n"]
    call.workspace.game = SteppedGame(log)
    return game_update(call)


def answer(call: ServiceCall) -> Json:
    """`reply` is an option's place, or a list of faces. With null, the computer answers."""
    game = waiting_game(call)
    assert game.runner.question
    reply = call.params["reply"]
    game.answer(read_reply(reply, game.runner.question, lambda: describe_question(game.runner)))
    return game_update(call)


def computer_step(call: ServiceCall) -> Json:
    waiting_game(call).step(call.params["strength"])
    return game_update(call)


def undo_answer(call: ServiceCall) -> Json:
    call.workspace.open_game.undo()
    return game_update(call)


def seat_players(call: ServiceCall) -> Json:
    game = call.workspace.open_game
    game.seat(game.log.setup.find_sides(call.params["people"]), bool(call.params["realDice"]))
    return game_update(call)


def _read(call: ServiceCall) -> GameLog:
    data = call.params["text"].encode(errors="replace")
    log = read_log(Path(call.params["name"]), data, call.workspace.analysis.ruleset)
    log.is_read_only = True
    return log


def _file(log: GameLog) -> Json:
    return {"name": next(file_names(log.setup)).name, "text": log.to_bytes().decode()}


def waiting_game(call: ServiceCall) -> SteppedGame:
    if call.workspace.open_game.runner.question is None:
        raise refusal("the game is over", mend="undo goes back", code="no-question")
    return call.workspace.open_game


def game_update(call: ServiceCall) -> Json:
    """The game as it stands, with the text to put at the end of the saved game as `added`."""
    game = call.workspace.open_game
    shown = game_json(game)
    added, game.log.new_lines = b"".join(game.log.new_lines or ()).decode(), []
    return shown | {"added": added}
