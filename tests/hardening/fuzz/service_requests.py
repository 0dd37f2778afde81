"""Sends the service sound requests and spoiled ones, while its rules are edited and broken.

Each may be refused, but none may give an internal error. To try the seeds from 0 up to 500:

    cd tests/hardening && python -m fuzz.service_requests 0 500
"""

import base64
import json
import random
import sys
from pathlib import Path

from brickrules._service.document_hosts import MemoryHost
from brickrules._service.rpc import INTERNAL_ERROR, Service

HERE = Path(__file__).parent
CLUB = (HERE / "club.yaml").read_text("utf-8").replace("game.yaml", "../game.yaml")
WORDS = """wolf witch dwarf axe hex hold wild ford ambush pack red blue Ann fight charge mishap
might duel bite horns pace size tags with rules abilities title text like picture creatures items
stats settings tables set add remove reset values witch.glare wolf.howl creature fate a1 b2 bridge
ruleset.yaml 0 1 -1 1.5 1/0 d6 nan inf 1e999 none true null self game change""".split()  # noqa: SIM905
HOSTILE = [
    *("", " ", "\n", "\0", "\ud800", "🐉 é", "²", "٣", "a: b", "# c", "- d", "*e", "&f", "'", '"'),
    *(
        "{",
        "{x}",
        "[",
        "(",
        ")",
        "a\n  b",
        "\u2028",
        "\x1b[2J",
        "9" * 5000,
        "a" * 300,
        "../..",
        "%",
    ),
    *("2 wolf", "wolf + axe", "wolf(pips=-1)", "x = ", "(" * 300, "---", "\t", "<<", "?", "|"),
]
ODD_VALUES = [None, True, 0, 1, 2, 7, -1, 300, 1.5, 10**30, [], {}, [None], {"": None}, ["wolf"]]
CURSOR = {
    "textDocument": {"uri": "workbench:///ruleset.yaml"},
    "position": {"line": 21, "character": 12},
}
TRIAL = {"name": "fight", "roles": {"figure": "witch", "foe": "wolf"}, "dice": "3", "seed": 1}
CONTEST = {"name": "duel", "roles": {"a": "wolf", "b": "dwarf"}}
RULE = {"id": "witch", "pattern": "bonus", "picks": {"amount": "2", "when": "foe"}, "title": "Sly"}
SEATS = {"people": ["red"], "realDice": False}
AXE = {"entry": "axe", "name": "", "count": 1, "values": "", "parts": []}
SHEET = base64.b64encode(b"name,pace\nOgre,2\n").decode()
# The rest of the parameters are added by `Client.sample`.
SAMPLES = {
    **dict.fromkeys(("games", "check", "lint", "scenario_choices", "actions", "changes"), ({},)),
    **dict.fromkeys(("effects", "rulebook", "scenarios", "undo_answer", "hint"), ({},)),
    **dict.fromkeys(("entry", "entry_recipes", "delete_entry"), ({"id": "witch"}, {"id": "axe"})),
    **dict.fromkeys(("scenario", "delete_scenario", "review_armies"), ({"id": "ford"},)),
    **dict.fromkeys(("build_rule", "add_rule"), (RULE, RULE | {"pattern": "ability"})),
    **dict.fromkeys(("import_game", "open_game"), ({"name": "a.jsonl"},)),
    **dict.fromkeys(("move_odds", "full_odds"), ({"place": 0},)),
    "new_fork": [{"title": "Ours", "game": "bnb", "name": "ours"}],
    "set_files": [{"files": {"more.yaml": "tags: {shy: {}}"}}],
    "source": [{"file": "../game.yaml"}],
    "reference": [{"section": "settings", "id": "horns"}, {"section": "tables", "id": "mishap"}],
    "new_entry": [{"section": "creatures", "title": "Imp", "like": "wolf"}],
    "edit_entry": [
        {"id": "witch", "how": "set", "key": "pace", "value": "5"},
        {"id": "dwarf", "how": "add", "key": "with", "value": "sack"},
        {"id": "dwarf", "how": "values", "key": "with", "value": "axe", "values": "broken=yes"},
        {"id": "wolf", "how": "remove", "key": "tags", "value": "wild"},
        {"id": "witch", "how": "remove", "key": "abilities", "value": "witch.glare"},
    ],
    "set_setting": [{"id": "horns", "value": "3"}],
    "set_title": [{"title": "Ours"}],
    "new_scenario": [{"title": "Pit", "like": "ambush"}, {"title": "Pit"}],
    "edit_scenario": [{"id": "ford"}],
    "part_options": [
        {"id": "ford", "kinds": ["creature"]},
        {"id": "ford", "recipe": AXE | {"entry": "wolf", "parts": [AXE]}, "path": [0]},
    ],
    "trace": [TRIAL | {"given": "foe.pips = 1", "everything": True}],
    "save_example": [TRIAL | {"title": "A blow"}],
    "examples": [{"inherited": True}],
    "example_trace": [{"id": "bite"}],
    "odds": [CONTEST | {"of": "a.pips"}],
    "best_play": [CONTEST],
    "duel": [{"first": "wolf", "second": "witch"}],
    "ranking": [{"newcomers": ["wolf + axe"], "withOwn": True}],
    "prices": [{"recipe": "witch", "against": "wolf", "worth": "-"}],
    "export_sheet": [{"section": "creatures", "suffix": end} for end in (".csv", ".xlsx")],
    "import_sheet": [{"section": "creatures", "name": "a.csv", "data": SHEET}],
    "share_link": [{"name": "Ours"}],
    "export_zip": [{"name": "Ours", "pictures": {"a.png": "AAAA"}}],
    "merge_link": [{"link": "#/link/1/AAAA"}],
    "open_link": [{"link": "#/link/1/AAAA", "nearby": ["ours"]}],
    "open_zip": [{"name": "a.zip", "data": "AAAA", "nearby": []}],
    "cards": [{"subjects": ["witch", "ford"], "paper": "a4"}],
    "sheet": [{"withOdds": False}],
    "new_game": [SEATS | {"scenario": "ford", "seed": 1}],
    "answer": [{"reply": 0}, {"reply": [3]}, {"reply": None}],
    "computer_step": [{"strength": "easy"}],
    "seat_players": [SEATS | {"realDice": True}],
    "game_master_step": [{"step": "Ann.pips = 1"}, {"step": "destroy Ann"}],
    "change_thing": [{"id": 3, "how": "move", "what": "b2"}],
    "why_not_offered": [{"action": "charge", "target": "Ann"}],
    "earlier_position": [{"stop": 0}],
    "turn_log": [{"turn": 0, "stop": 0, "everything": True}],
    "thing_card": [{"id": 3, "stop": 0}],
    "thing_state": [{"id": 3}],
}
SAMPLES = {f"brickrules/{name}": samples for name, samples in SAMPLES.items()} | {
    **dict.fromkeys(("initialize", "shutdown", "workspace/didChangeWatchedFiles"), ({},)),
    **{
        f"textDocument/{name}": [CURSOR]
        for name in ("completion", "hover", "definition", "didSave", "semanticTokens/full")
    },
    "textDocument/didOpen": [{"textDocument": {"uri": "workbench:///b.yaml", "text": "tags: [b]"}}],
    "textDocument/didClose": [{"textDocument": {"uri": "workbench:///b.yaml"}}],
    "textDocument/didChange": [CURSOR | {"contentChanges": [{"text": CLUB}]}],
    "textDocument/codeAction": [
        CURSOR | {"range": dict.fromkeys(("start", "end"), CURSOR["position"])}
    ],
}


class InternalError(Exception):
    pass


class Client:
    def __init__(self):
        self.sent, self.draft, self.game = [], {}, ""
        self.service = Service(MemoryHost(HERE / "club"), self.sent.append)
        self.write({"ruleset.yaml": CLUB})

    def ask(self, method, params):
        """The result, or None if it is refused."""
        self.sent.clear()
        self.service.handle({"id": 1, "method": method, "params": params})
        # A browser cannot read NaN.
        response = json.loads(json.dumps(self.sent[-1], allow_nan=False))
        if response.get("error", {}).get("code") == INTERNAL_ERROR:
            raise InternalError(
                f"{method} {params!r:.900}\n{response['error']['data']['traceback']}"
            )
        return response.get("result")

    def write(self, files):
        self.ask("brickrules/set_files", {"files": files})

    def begin(self):
        self.draft = self.ask("brickrules/scenario", {"id": "ford"})["draft"]
        self.game = self.ask("brickrules/new_game", SAMPLES["brickrules/new_game"][0])["text"]
        assert self.ask("brickrules/open_game", {"name": "a.jsonl", "text": self.game})

    def sample(self, method, chance):
        params = chance.choice(SAMPLES[method])
        if method == "brickrules/edit_scenario":
            key = chance.choice([*self.draft])
            return params | {"changes": {key: spoiled(self.draft[key], chance)}}
        if "position" in params:
            position = {"line": chance.randrange(60), "character": chance.randrange(50)}
            return params | {"position": position}
        return params | {"text": self.game} if "a.jsonl" in params.values() else params


def spoiled(value, chance):
    """A copy with one part, at any depth, changed or left out."""
    if isinstance(value, dict | list) and value and chance.random() < 0.95:
        copy = value.copy()
        key = chance.choice([*value] if isinstance(value, dict) else range(len(value)))
        if chance.random() < 0.9:
            copy[key] = spoiled(value[key], chance)
        elif (member := copy.pop(key)) and isinstance(copy, dict) and chance.random() < 0.5:
            copy[chance.choice(WORDS + HOSTILE)] = member
        return copy
    if isinstance(value, str) and chance.random() < 0.9:
        at, text = chance.randint(0, len(value)), chance.choice(chance.choice([WORDS, HOSTILE]))
        return text if chance.random() < 0.7 else value[:at] + text + value[at:]
    return chance.choice(ODD_VALUES)


def mistyped(text, chance):
    """The rules as they might be in the middle of an edit."""
    lines = text.split("\n")
    at = chance.randrange(len(lines))
    key, colon, value = lines[at].partition(":")
    typed = chance.choice(chance.choice([WORDS, HOSTILE, ["[a]", "{a: b}", "[[a]]", "3"]]))
    end = at + 1
    while end < len(lines) and lines[end].startswith(" " * (len(key) - len(key.lstrip()) + 1)):
        end += 1
    lines[at : chance.choice([at + 1, end])] = chance.choice(
        [
            [],
            [f"{key}{colon} {typed}"],
            [lines[at][: chance.randint(0, 40)]],
            [f"{key}:{value}"] * 2,
        ]
    )
    return "\n".join(lines)


def session(seed, methods):
    """Makes each request in turn, and often keeps the edits that come back."""
    chance, client = random.Random(seed), Client()
    client.begin()
    for method in methods:
        if chance.random() < 0.15:
            client.write({"ruleset.yaml": chance.choice([CLUB, mistyped(CLUB, chance)])})
        params = client.sample(method, chance)
        for _ in range(chance.choice([0, 1, 1, 2])):
            params = spoiled(params, chance)
        result = client.ask(method, params)
        if isinstance(result, dict) and "files" in result and chance.random() < 0.5:
            client.write(result["files"])


def main(first, last):
    seen = set()
    for seed in range(first, last):
        methods = [*SAMPLES, *["brickrules/edit_scenario", "brickrules/edit_entry"] * 10]
        try:
            session(seed, random.Random(seed).choices(methods, k=60))
        except InternalError as error:
            lines = str(error).splitlines()
            if (place := next(one for one in lines[::-1] if 'File "' in one)) not in seen:
                seen.add(place)
                print(f"FINDING at seed {seed}: {lines[0]}", *lines[-10:], sep="\n", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
