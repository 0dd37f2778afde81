"""What release 1.0.0 promised is still there. A later release may add, and never takes away.

`1/promises.yaml` is never edited. When private code moves, mend `typer_app` and `declarations_of`.
"""

import inspect
import json
import shlex
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import typer.main
import yaml

import brickrules

ONE = Path(__file__).parent / "1"
PROMISED = yaml.safe_load((ONE / "promises.yaml").read_text(encoding="utf-8"))


def typer_app():
    from brickrules._cli.app import build

    return build()


def declarations_of(ruleset):
    return ruleset._program.checked.decls


def missing(promised, today):
    return sorted(set(promised) - set(today))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Works in a folder that has the files which the promised runs name."""
    for name in ("geese.yaml", "finished.jsonl", "unfinished.jsonl"):
        shutil.copy(ONE / name, tmp_path)
    for name, text in PROMISED["files"].items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


# The Python API


def parameters_of(function):
    """`positional` is in order. A parameter is `name`, `name=default` or `*name`."""
    found = {"positional": [], "keywords": []}
    for one in inspect.signature(function).parameters.values():
        spelt = str(one.replace(annotation=one.empty))
        if one.kind is one.POSITIONAL_ONLY:
            spelt += " (not by name)"
        by_name = one.kind in (one.KEYWORD_ONLY, one.VAR_KEYWORD)
        found["keywords" if by_name else "positional"].append(spelt)
    return found


def refusal():
    with pytest.raises(brickrules.RulesError) as caught:
        brickrules.load("twice.yaml")
    return caught.value


RESULTS = {
    "Ruleset": lambda: brickrules.load("geese.yaml"),
    "Findings": lambda: brickrules.check("twice.yaml"),
    "Examples": lambda: brickrules.run_examples("ducks.yaml"),
    "Description": lambda: brickrules.show("geese.yaml", "gander + bell"),
    "Explanation": lambda: brickrules.explain("geese.yaml", "peck", "goose", "gander", dice=[6]),
    "Odds": lambda: brickrules.odds("geese.yaml", "squabble", "goose", "goose", of="a.nerve"),
    "Balance": lambda: brickrules.balance("geese.yaml", "goose", "swan", workers=1),
    "Simulation": lambda: brickrules.simulate("geese.yaml", games=2, seed=1, workers=1),
    "Replay": lambda: brickrules.replay("finished.jsonl"),
    "Differences": lambda: brickrules.diff("geese.yaml", "ducks.yaml", workers=1),
    "RulesError": refusal,
    "Diagnostic": lambda: refusal().diagnostics[0],
}


def has(value, path):
    """In a path, `name()` is called, `name[]` is each member, and `name{}` each value of a dict."""
    step, _, rest = path.partition(".")
    name = step.rstrip("()[]{}")
    if not hasattr(value, name):
        return False
    found = getattr(value, name)
    match step.removeprefix(name):
        case "()":
            reached = [found()]
        case "[]":
            reached = list(found)
        case "{}":
            reached = list(found.values())
        case _:
            reached = [] if inspect.ismethod(found) else [found]
    return bool(reached) and (not rest or all(has(one, rest) for one in reached))


def test_public_names():
    assert missing(PROMISED["names"], brickrules.__all__) == []
    assert [name for name in PROMISED["names"] if not hasattr(brickrules, name)] == []


@pytest.mark.parametrize("name", PROMISED["functions"])
def test_parameters(name):
    promised, today = PROMISED["functions"][name], parameters_of(getattr(brickrules, name))
    old = promised["positional"]
    assert today["positional"][: len(old)] == old
    others = today["positional"][len(old) :] + today["keywords"]
    assert missing(promised["keywords"], others) == []
    added = missing(others, promised["keywords"])
    assert [one for one in added if "=" not in one and "*" not in one] == [], "must be optional"


@pytest.mark.parametrize("name", PROMISED["results"])
def test_results(name, folder):
    promised, result = PROMISED["results"][name], RESULTS[name]()
    assert isinstance(result, getattr(brickrules, name))
    assert [path for path in promised["attributes"] if not has(result, path)] == []
    if "keys" in promised:
        assert missing(promised["keys"], key_paths(result.to_json())) == []
    if "str" in promised:
        assert promised["str"] in str(result)


# The command line


def commands():
    """An argument is `NAME`, `[NAME]` if optional, and ends in `...` if there may be several."""
    top = typer.main.get_command(typer_app())
    found = {}
    for name, command in {"brickrules": top, **top.commands}.items():
        arguments, flags = [], {}
        context = command.context_class(command, **top.context_settings)
        for one in command.get_params(context):
            if one.param_type_name == "argument":
                label = (one.metavar or one.name).upper().strip("[].")
                arguments.append(
                    (label if one.required else f"[{label}]") + "..." * (one.nargs < 0)
                )
            else:
                takes = "switch" if one.is_flag else "values" if one.multiple else "value"
                spellings = " ".join(sorted([*one.opts, *one.secondary_opts]))
                flags[spellings] = takes + ", required" * one.required
        found[name] = {"arguments": arguments, "flags": flags}
    return found


@pytest.fixture(scope="module")
def todays_commands():
    return commands()


def assert_old_calls_fit(promised, today):
    """Arguments and roles keep their places. One may become optional, and a new one must be."""
    assert len(today) >= len(promised), f"{promised} became {today}"
    for place, now in enumerate(today):
        was = promised[place] if place < len(promised) else "[]"
        assert now.startswith("[") or not was.startswith("["), f"{now} must be optional: {today}"
        assert now.endswith("...") or not was.endswith("..."), f"{now} must take several: {today}"


def bare(names):
    return [name.strip("[].") for name in names]


@pytest.mark.parametrize("name", PROMISED["commands"])
def test_commands(name, todays_commands):
    promised, today = PROMISED["commands"][name], todays_commands[name]
    assert_old_calls_fit(promised["arguments"], today["arguments"])
    assert bare(today["arguments"])[: len(promised["arguments"])] == bare(promised["arguments"])
    flags = dict(today["flags"])
    for spellings, takes in promised["flags"].items():
        same = [flag for flag in flags if not missing(spellings.split(), flag.split())]
        assert same, f"{spellings} is gone"
        assert flags.pop(same[0]) in (takes, takes.removesuffix(", required")), spellings
    assert [flag for flag, takes in flags.items() if "required" in takes] == []


# JSON


def key_paths(value, path=""):
    """`[]` is a list's members, and `*` a key that the rules name. A tree is cut at two levels."""
    found = set()
    if isinstance(value, list):
        if path.endswith((".children[].children", ".items[].items")):
            path = path.rpartition("[].")[0]
        for member in value:
            found |= key_paths(member, f"{path}[]")
    elif isinstance(value, dict):
        named_by_rules = path.rpartition(".")[2] in PROMISED["wildcards"]
        for key, member in value.items():
            inner = f"{path}.{'*' if named_by_rules else key}".removeprefix(".")
            found |= {inner} | key_paths(member, inner)
    return found


def first_line_of(arguments):
    """For a command that never ends by itself."""
    command = [sys.executable, "-m", "brickrules", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        deadline = threading.Timer(60, process.kill)
        deadline.start()
        try:
            return process.stdout.readline()
        finally:
            deadline.cancel()
            process.kill()


@pytest.mark.parametrize("command", PROMISED["json"])
def test_json_keys(command, cli, folder):
    arguments = [*shlex.split(command), "--json"]
    printed = first_line_of(arguments) if "--watch" in arguments else cli(*arguments).out
    assert missing(PROMISED["json"][command], key_paths(json.loads(printed))) == []


# The shipped rulesets


def ids_of(ruleset):
    """Gives the lists of ids under their headings, and the roles of all that has roles."""
    decls = declarations_of(ruleset)
    sections = ("settings", "kinds", "tags", "armies", "scenarios", "examples")
    ids = {section: list(getattr(decls, section)) for section in sections}
    ids["free rules"] = [name for name, rule in decls.rules.items() if not rule.owner]
    ids["owned rules"] = [name for name, rule in decls.rules.items() if rule.owner]
    ids["menus"] = sorted({menu.id for one in decls.actions.values() for menu in one.offered})
    for name, kind in decls.kinds.items():
        ids[f"{name} section"] = [kind.section] if kind.section else []
        ids[f"{name} entries"] = [id for id, entry in decls.entries.items() if entry.kind == name]
        ids[f"{name} fields"] = list(kind.fields)
        ids[f"{name} state"] = list(kind.state)
    for name, contest in decls.contests.items():
        ids[f"{name} outcomes"] = list(contest.outcomes)
    for name, scenario in decls.scenarios.items():
        ids[f"{name} sides"] = list(scenario.sides)
    roles = {
        section: {
            name: [f"[{role.id}]" if role.optional else role.id for role in one.roles]
            for name, one in getattr(decls, section).items()
        }
        for section in ("stats", "actions", "contests")
    }
    return ids, roles


@pytest.mark.parametrize("name", PROMISED["rulesets"])
def test_ruleset_ids(name, shipped):
    own = PROMISED["rulesets"][name]
    ids, roles = ids_of(shipped(name))
    for alias in own["aliases"]:
        assert shipped(alias).name == name
    for promised in (own, *(PROMISED["rulesets"][base] for base in own["extends"])):
        lost = {head: missing(old, ids.get(head, ())) for head, old in promised["ids"].items()}
        lost = {head: missing(gone, own["removes"].get(head, ())) for head, gone in lost.items()}
        assert {head: gone for head, gone in lost.items() if gone} == {}
        for section, declared in promised["roles"].items():
            assert missing(declared, roles[section]) == [], section
            for id, spelt in declared.items():
                old, today = spelt.split(), roles[section][id]
                assert bare(today)[: len(old)] == bare(old), id
                assert_old_calls_fit(old, today)
