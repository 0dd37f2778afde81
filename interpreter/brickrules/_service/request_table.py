"""Every request that the app or an editor may send, with its parameters (see `json_shapes`)."""

from __future__ import annotations

import re

from brickrules._service.json_shapes import BASE_64, NATURAL, Shape

_ID = {"id": str}
_POINT = re.compile(r"[a-z]{1,3}[0-9]{1,4}")
_RECIPE: dict[str, Shape] = {"entry": str, "name": str, "count": int, "values": str}
_RECIPE["parts"] = [_RECIPE]
_MARK = {"symbol": str, "side": str, "name": str, "recipe": (_RECIPE, None)}
_DRAFT = {
    "title?": str,
    "text?": str,
    "rounds?": (int, float, None),
    "settings?": {str: str},
    "sides?": [{"name": str, "army": str, "recruits": [_RECIPE]}],
    "map?": ({"width": int, "height": int, "marks": [_MARK], "cells": {_POINT: NATURAL}}, None),
    "zones?": [{"name": str, "points": [_POINT]}],
    "objectives?": [{"entry": str, "name": str, "values": {str: str}}],
}
_PATTERN = ("ability", "bonus", "trigger", "ban")
_RULE = {"id": str, "picks?": {str: str}, "title?": str, "text?": str}
_QUESTION = {"name": str, "roles?": {str: str}}
_TRIAL = {**_QUESTION, "dice?": str, "seed?": int, "given?": str, "everything?": bool}
_SEATS = {"people": [str], "realDice": bool}
_SAVED_GAME = {"name": str, "text": str}
_STOP = {"stop?": (NATURAL, None)}

# By module. The request `brickrules/NAME` is answered by the module's function NAME.
WORKBENCH_REQUESTS: dict[str, dict[str, Shape]] = {
    "outline": {
        "games": {},
        "new_fork": {"title": str, "game": str, "name?": str},
        "set_files": {"files": {str: (str, None)}},
        "check": {},
        "lint": {},
        "source": {"file": str},
        "reference": {"section": str, "id": str},
    },
    "entry_form": {"entry": _ID, "entry_recipes": _ID},
    "entry_edits": {
        "new_entry": {"section": str, "title": str, "like?": (str, None)},
        "edit_entry": {"id": str, "how": str, "key": str, "value?": str, "values?": str},
        "delete_entry": _ID,
        "set_setting": {"id": str, "value": str},
        "set_title": {"title": str, "replacing?": str},
    },
    "scenario_editor.scenario_draft": {"scenario": _ID},
    "scenario_editor.scenario_choices": {"scenario_choices": {}},
    "scenario_editor.scenario_edits": {
        "new_scenario": {"title": str, "like?": (str, None)},
        "edit_scenario": {"id": str, "changes": _DRAFT},
        "delete_scenario": _ID,
    },
    "scenario_editor.army_review": {
        "review_armies": _ID,
        "part_options": {"id": str, "kinds?": [str], "recipe?": _RECIPE, "path?": [NATURAL]},
    },
    "rule_builder": {
        "build_rule": {**_RULE, "pattern?": (*_PATTERN, "")},
        "add_rule": {**_RULE, "pattern": _PATTERN},
    },
    "tracing": {
        "actions": {},
        "trace": _TRIAL,
        "save_example": {**_TRIAL, "title": str},
        "examples": {"inherited": bool},
        "example_trace": _ID,
    },
    "chances": {
        "odds": {**_QUESTION, "of?": str},
        "best_play": _QUESTION,
        "duel": {"first": str, "second": str},
        "ranking": {"newcomers?": [str], "withOwn?": bool},
        "prices": {"recipe": str, "against": str, "worth": str, "isRough?": bool},
    },
    "fork_changes": {"changes": {}, "effects": {}},
    "sheet_transfer": {
        "export_sheet": {"section": str, "suffix": str},
        "import_sheet": {"section": str, "name": str, "data": BASE_64},
    },
    "sharing": {
        "share_link": {"name": str},
        "export_zip": {"name": str, "pictures": {str: BASE_64}},
        "open_link": {"link": str, "nearby": [str]},
        "open_zip": {"name": str, "data": BASE_64, "nearby": [str]},
    },
    "link_merging": {"merge_link": {"link": str}},
    "printouts": {
        "cards": {"subjects": [str], "paper?": str},
        "rulebook": {},
        "sheet": {"withOdds?": bool},
    },
    "play.game_moves": {
        "scenarios": {},
        "new_game": {**_SEATS, "scenario": (str, None), "seed?": (int, None)},
        "import_game": _SAVED_GAME,
        "open_game": _SAVED_GAME,
        "answer": {"reply": (int, [(int, str)], None)},
        "computer_step": {"strength": ("easy", "fair", "strong", "strongest")},
        "undo_answer": {},
        "seat_players": _SEATS,
    },
    "play.game_master": {
        "game_master_step": {"step": str},
        "change_thing": {
            "id": int,
            "how": ("move", "give", "remove", "set"),
            "what": str,
            "value?": (int, bool),
        },
        "thing_state": {"id": int},
    },
    "play.game_questions": {
        "move_odds": {"place": NATURAL},
        "full_odds": {"place": NATURAL},
        "hint": {},
        "why_not_offered": {"action": str, "target": str},
        "earlier_position": _STOP,
        "turn_log": {**_STOP, "turn": NATURAL, "everything?": bool},
        "thing_card": {**_STOP, "id": int},
    },
}

_DOCUMENT = {"textDocument": {"uri": str}}
_POSITION = {"line": NATURAL, "character": NATURAL}
_CURSOR = {**_DOCUMENT, "position": _POSITION}

# The language server's methods that read their parameters.
EDITOR_REQUESTS: dict[str, Shape] = {
    "textDocument/didOpen": {"textDocument": {"uri": str, "text": str}},
    "textDocument/didChange": {**_DOCUMENT, "contentChanges": [{"text": str}]},
    "textDocument/didClose": _DOCUMENT,
    "textDocument/completion": _CURSOR,
    "textDocument/hover": _CURSOR,
    "textDocument/definition": _CURSOR,
    "textDocument/codeAction": {**_DOCUMENT, "range": {"start": _POSITION, "end": _POSITION}},
    "textDocument/semanticTokens/full": _DOCUMENT,
}

# The loopback server's requests about files, other than those that take no parameters.
STORAGE_REQUESTS: dict[str, Shape] = {
    "files/create": {"name": str, "files": {str: str}, "pictures": {str: BASE_64}},
    "files/open_game": {"name": str},
    "files/open": {"name": str},
    "files/changes": {"versions": {str: str}},
    "files/write": {"name": str, "text": str, "version": (str, None)},
    "files/add_picture": {"name": str, "data": BASE_64},
    "games/read": {"name": str},
    "games/create": _SAVED_GAME,
    "games/append": {**_SAVED_GAME, "length": NATURAL},
    "games/remove": {"name": str},
}
