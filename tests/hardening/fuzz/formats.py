"""Fuzz targets for dice, abilities, tables, spreadsheets, links and zips. See `targets.py`.

A workbook, a link and a zip have checksums, so their targets put the bytes inside a sound one.
"""

import base64
import functools
import io
import json
import zipfile
import zlib
from pathlib import Path

from fuzz.service_requests import Client
from fuzz.targets import GAME, refusals_allowed

import brickrules
from brickdsl.source.zips import PackedRuleset, write_zip

ODS = (Path(__file__).with_name("sheet.xml")).read_bytes()
TAB = "xl/worksheets/sheet1.xml"


@functools.cache
def client():
    return Client()


def tried(addition, action):
    """Checks the club's rules with these added, and if they load, uses the action."""
    with refusals_allowed():
        workspace = client().service.language.workspace("")
        rules = workspace.ruleset_with({"more.yaml": json.dumps(addition, ensure_ascii=False)})
        brickrules.show(rules, "imp").to_json()
        brickrules.explain(rules, action, "imp", seed=1).to_json()
        return rules


def dice(data):
    """Notation, and after a line break the faces of the die `odd`."""
    notation, _, faces = data.decode(errors="replace").partition("\n")
    addition = {
        "dice": {"odd": faces.split(",") if faces else [1, 2]},
        "creatures": {"imp": {}},
        "actions": {
            "go": {"given": {"a": "creature"}, "result": "number", "do": f"return roll {notation}"}
        },
    }
    tried(addition | {"items": {"club": {"damage": notation}}}, "go")


def abilities(data):
    """A line each for `target`, `uses` and `lasts`."""
    target, uses, lasts, *_ = [*data.decode(errors="replace").split("\n"), "1", "1 turn"]
    ability = {"target": target, "uses": uses, "do": "create pox in self"}
    addition = {
        "creatures": {"imp": {"abilities": {"zap": ability}}},
        "curses": {"pox": {"lasts": lasts}},
        "scenarios": {"pit": {"sides": {"a": ["imp"], "b": ["wolf"]}, "map": ["ab"]}},
    }
    addition["scenarios"]["pit"] |= {"key": {"a": "a", "b": "b"}, "rounds": 3}
    if rules := tried(addition, "rest"):
        with refusals_allowed():
            brickrules.simulate(rules, "pit", games=1, seed=1, workers=1).to_json()


def tables(data):
    """A line for the roll, then one for each row's range."""
    roll, *ranges = data.decode(errors="replace").split("\n")
    rows = {key: {"do": f"a.pips += {number}"} for number, key in enumerate(ranges)}
    table = {"given": {"a": "creature"}, "roll": roll, "rows": rows}
    lookup = {"given": {"n": "number"}, "rows": {key: n for n, key in enumerate(ranges)}}
    tried({"creatures": {"imp": {}}, "tables": {"go": table} if roll else {"go": lookup}}, "go")


def csv(data):
    encoded = base64.b64encode(data).decode()
    client().ask("brickrules/import_sheet", {"section": "creatures", "name": "a", "data": encoded})


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


@functools.cache
def exported(suffix):
    params = {"section": "creatures", "suffix": suffix}
    return base64.b64decode(client().ask("brickrules/export_sheet", params))


@functools.cache
def workbook():
    with zipfile.ZipFile(io.BytesIO(exported(".xlsx"))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx(data):
    csv(zipped(workbook() | {TAB: data}))


def ods(data):
    csv(zipped({"content.xml": data}))


def links(data):
    link = "#/link/1/" + base64.urlsafe_b64encode(zlib.compress(data)).decode()
    for text in (link, data.decode(errors="replace")):
        client().ask("brickrules/open_link", {"link": text, "nearby": []})


def zips(data):
    encoded = base64.b64encode(data).decode()
    client().ask("brickrules/open_zip", {"name": "a.zip", "data": encoded, "nearby": []})


def seeds(name):
    if name in ("csv", "xlsx"):
        typed = b'Name;Pace;Size;Tags;With;Like\nOgre;"2";Large;wild;2 axe, hex;wolf\nwolf;7\n'
        return [exported(".csv"), typed] if name == "csv" else [workbook()[TAB]]
    files = {"ruleset.yaml": "extends: base\ntitle: A", "base/ruleset.yaml": "name: base"}
    parents = {"base": {"title": "Base", "fingerprint": "0"}}
    link = {"name": "ours", "files": files, "parents": parents, "pictures": 0}
    texts = {
        "dice": [
            "4d6 keep highest 3 + 1",
            "2d6 reroll 1 explode on 6",
            "5d10 count 8 or more",
            "3 odd + 2 fate\n0,1 + skull,2 skull",
            "(d4 + 2) * d8",
        ],
        "abilities": [
            "enemy within 4\nonce every 3 turns\nd3 turns",
            "all other wild enemies or wolf within 2 where target.pips > 0\n2\n2d2+1 turns",
            "self\ntwice per turn\nuntil the end of its next turn",
        ],
        "tables": [
            "2d6\n2-6\n7\n8 or more",
            "\nup to 1\n2, 3\n4+",
            "d6\n1 to 3\nelse",
            "fate\nskull",
        ],
        "links": [json.dumps(link)],
    }
    packed = write_zip(PackedRuleset("ours", {"ruleset.yaml": GAME}))
    binary = {"ods": [ODS], "zips": [packed, zipped(files | {"pictures/a.png": b"\x89PNG"})]}
    return binary.get(name) or [text.encode() for text in texts[name]]
