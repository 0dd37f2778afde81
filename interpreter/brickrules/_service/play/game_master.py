"""The game master's requests. Each change is a step of the language, which the game saves."""

from __future__ import annotations

from brickdsl.diagnostics import refusal
from brickrules._players.stepped_game import SteppedGame
from brickrules._runtime.things import Thing
from brickrules._service.play.game_moves import game_update, waiting_game
from brickrules._service.workspace import Json, ServiceCall
from brickrules._session.option_points import split_point
from brickrules._session.typed_steps import builder_for, name_of


def game_master_step(call: ServiceCall) -> Json:
    waiting_game(call).change(call.params["step"])
    return game_update(call)


def change_thing(call: ServiceCall) -> Json:
    """`what` is the point to move it to, the entry to give it, or the state to set to `value`."""
    game, what = waiting_game(call), call.params["what"]
    if (thing := _named_thing(game, call.params["id"])) is None:
        raise refusal("that has left the game, or shares its name", code="unknown-name")
    name, point = name_of(thing), split_point(what)[1]
    steps = {
        "move": f"{name}.at = point({point.x}, {point.y})" if point else f"{name}.at = none",
        "give": f"create {what} in {name}",
        "remove": f"destroy {name}",
        "set": f"{name}.{what} = {str(call.params.get('value')).lower()}",
    }
    game.change(steps[call.params["how"]])
    return game_update(call)


def thing_state(call: ServiceCall) -> Json | None:
    """What can be changed without typing. None if no step can name the thing."""
    game = call.workspace.open_game
    if (thing := _named_thing(game, call.params["id"])) is None:
        return None
    kind, entry = thing.prototype.kind, thing.prototype.entry
    state = [
        {"id": id, "title": one.title, "value": thing.get(id), "isQuiet": one.quiet}
        for id, one in kind.state.items()
        if not one.generated and type(thing.get(id)) in (int, bool)
        if not one.on_entry or (entry and id in entry.state)
    ]
    entries = game.log.setup.decls.entries.values()
    holds = [{"id": one.id, "title": one.title} for one in entries if one.kind in kind.holds]
    return {"example": f"destroy {name_of(thing)}", "state": state, "holds": holds}


def _named_thing(game: SteppedGame, serial: int) -> Thing | None:
    thing, names = game.thing(serial), builder_for(game.runner.game.world).names
    return thing if thing and names.get(name_of(thing)) is thing else None
