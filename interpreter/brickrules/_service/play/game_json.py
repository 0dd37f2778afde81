"""A game as the app draws it: the position, the news, and the question that is waiting."""

from __future__ import annotations

from brickdsl.values import Pool
from brickrules._players.stepped_game import SteppedGame
from brickrules._render.text.move_odds import has_odds
from brickrules._runtime.choices import Choice, Move
from brickrules._runtime.value_text import flat
from brickrules._service.positions import problem_json
from brickrules._service.workspace import Json
from brickrules._session.history import purpose_of_roll
from brickrules._session.option_list import Menu
from brickrules._session.option_points import chosen_point, chosen_things
from brickrules._session.questions import choice_prompt, roll_prompt
from brickrules._session.views import ThingView


def game_json(game: SteppedGame) -> Json:
    runner, log = game.runner, game.log
    asked, ending = runner.question, runner.game.ending
    question = None
    if isinstance(asked, Pool):
        question = _roll(asked, purpose_of_roll(runner))
    elif asked and game.menu:
        with runner.game.world.running(undo=False):
            question = _choice(game, asked, game.menu)
    return {
        "title": log.setup.scenario.title,
        "text": flat(log.setup.scenario.text),
        "sides": list(log.setup.scenario.sides),
        "people": log.people,
        "realDice": log.real_dice,
        "answers": len(log.answers),
        "stops": len(game.stops),
        "canUndo": runner.last_by_person() is not None,
        # The side that must answer, be it a person or the computer.
        "asked": runner.game.name_of(asked.side) if isinstance(asked, Choice) else None,
        "question": question,
        "ending": ending and {"winner": ending.winner, "text": str(ending)},
        "faults": [problem_json(fault) for fault in game.faults],
        **position_json(game),
    }


def position_json(game: SteppedGame) -> Json:
    view, asked = game.viewer.view(), game.runner.question
    return {
        "turns": [turn.heading for turn in game.runner.turns],
        "news": [line.to_json() for line in game.news],
        "chooser": asked.chooser.serial if isinstance(asked, Choice) else None,
        "width": view.width,
        "height": view.height,
        "placed": [_thing(one) for one in view.placed],
        "holdings": [_thing(side) for side in view.sides],
        "others": [_thing(other) for other in view.others],
        "zones": [zone.to_json() for zone in view.zones],
        "status": view.status,
        "objectives": [_thing(one) for one in view.objectives],
    }


def _thing(view: ThingView) -> Json:
    return {
        "ids": view.serials,
        "name": view.name,
        "count": view.count,
        "symbol": view.symbol,
        "side": view.side,
        "at": view.at and str(view.at),
        "status": view.status,
        "isDown": view.down,
        "items": [_thing(item) for item in view.items],
    }


def _roll(pool: Pool, purpose: str) -> Json:
    faces = dict.fromkeys(map(pool.label, range(1, pool.sides + 1)))
    words = {"text": roll_prompt(pool), "purpose": purpose}
    return {"type": "roll", **words, "count": pool.count, "faces": list(faces)}


def _choice(game: SteppedGame, choice: Choice, menu: Menu) -> Json:
    """`options` has every option, by its place. `lines` are the menu's, best first."""
    world = game.runner.game.world
    options = [
        {
            "label": choice.label(option),
            "action": option.action if isinstance(option, Move) else None,
            "things": [thing.serial for thing in chosen_things(choice, option)],
            "point": (point := chosen_point(choice, option)) and str(point),
            "hasOdds": has_odds(world, option),
        }
        for option in choice.options
    ]
    lines = [
        {
            "place": line.place,
            "label": line.label,
            "hint": line.hint,
            "points": {str(point): place for point, place in line.points},
        }
        for line in menu.options
    ]
    on_the_menu = world.checked.menus[choice.offer.menu] if choice.offer else ()
    actions = [{"id": id, "title": world.decls.actions[id].title} for id in on_the_menu]
    listed = {"options": options, "lines": lines, "short": menu.short, "actions": actions}
    return {"type": choice.sort, "text": choice_prompt(choice), **listed}
