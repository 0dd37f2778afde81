"""What each release promised is still there. A later release may add, and never takes away.

Each `promises.yaml` has what its release added, and is never edited. When private code moves, mend
`typer_app`, `declarations_of` and `language_words`.
"""

import inspect
import json
import operator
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

HERE = Path(__file__).parent
RELEASES = {
    name: yaml.safe_load((HERE / name / "promises.yaml").read_text(encoding="utf-8"))
    for name in ("1", "1.1")
}
WILDCARDS = {key for release in RELEASES.values() for key in release["wildcards"]}


def each_of(section):
    """Runs a test for each `name` in that section of each release, with what was `promised`."""
    cases = [
        pytest.param(name, promised, id=f"{number}-{name}")
        for number, release in RELEASES.items()
        for name, promised in release.get(section, {}).items()
    ]
    return pytest.mark.parametrize(("name", "promised"), cases)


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
    for number, release in RELEASES.items():
        shutil.copytree(HERE / number, tmp_path, dirs_exist_ok=True)
        for name, text in release.get("files", {}).items():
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
    "Odds, with best play": lambda: brickrules.odds(
        "otters.yaml", "dive-off", "elder(fish=0)", "pup", best=True
    ),
    "Costs": lambda: brickrules.cost(
        "geese.yaml", "swan", against="goose", worth=1, games=60, seed=1, workers=1
    ),
    "Session": lambda: brickrules.start("otters.yaml", seed=1),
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


@pytest.mark.parametrize("number", RELEASES)
def test_public_names(number):
    names = RELEASES[number]["names"]
    assert missing(names, brickrules.__all__) == []
    assert [name for name in names if not hasattr(brickrules, name)] == []


@each_of("functions")
def test_parameters(name, promised):
    today = parameters_of(operator.attrgetter(name)(brickrules))
    old = promised["positional"]
    assert today["positional"][: len(old)] == old
    others = today["positional"][len(old) :] + today["keywords"]
    assert missing(promised["keywords"], others) == []
    added = missing(others, promised["keywords"])
    assert [one for one in added if "=" not in one and "*" not in one] == [], "must be optional"


@each_of("results")
def test_results(name, promised, folder):
    result = RESULTS[name]()
    assert isinstance(result, getattr(brickrules, name.partition(",")[0]))
    assert [path for path in promised["attributes"] if not has(result, path)] == []
    if "keys" in promised:
        data = result.view("north") if name == "Session" else result.to_json()
        assert missing(promised["keys"], key_paths(data)) == []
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


@each_of("commands")
def test_commands(name, promised, todays_commands):
    today = todays_commands[name]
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
        named_by_rules = path.rpartition(".")[2] in WILDCARDS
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


@each_of("json")
def test_json_keys(name, promised, cli, folder):
    arguments = [*shlex.split(name), "--json"]
    printed = first_line_of(arguments) if "--watch" in arguments else cli(*arguments).out
    assert missing(promised, key_paths(json.loads(printed))) == []


# The language


def language_words():
    """The built-in functions, and the keys of each part of a file."""
    from brickdsl.builtin_functions import FUNCTIONS
    from brickdsl.schema import editor_schema

    def keys_in(schema):
        inner = [*schema.get("anyOf", ()), *schema.get("allOf", ())]
        inner += [schema[key] for key in ("then", "else") if key in schema]
        return {*schema.get("properties", ())}.union(*map(keys_in, inner))

    schema = editor_schema()
    parts = {"file": schema, **schema["definitions"]}
    return {"functions": set(FUNCTIONS)} | {name: keys_in(part) for name, part in parts.items()}


def test_functions_and_keys():
    today = language_words()
    for release in RELEASES.values():
        for part, promised in release.get("language", {}).items():
            assert missing(promised, today[part]) == [], part


# The shipped rulesets


def ids_of(ruleset):
    """Gives the lists of ids under their headings, and the roles of all that has roles."""
    decls = declarations_of(ruleset)
    sections = ("settings", "kinds", "tags", "armies", "scenarios", "examples", "dice", "tables")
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


@each_of("rulesets")
def test_ruleset_ids(name, promised, shipped):
    release = next(r for r in RELEASES.values() if r["rulesets"].get(name) is promised)
    own = promised
    ids, roles = ids_of(shipped(name))
    for alias in own["aliases"]:
        assert shipped(alias).name == name
    for layer in (own, *(release["rulesets"][base] for base in own["extends"])):
        lost = {head: missing(old, ids.get(head, ())) for head, old in layer["ids"].items()}
        lost = {head: missing(gone, own["removes"].get(head, ())) for head, gone in lost.items()}
        assert {head: gone for head, gone in lost.items() if gone} == {}
        for section, declared in layer["roles"].items():
            assert missing(declared, roles[section]) == [], section
            for id, spelt in declared.items():
                old, today = spelt.split(), roles[section][id]
                assert bare(today)[: len(old)] == bare(old), id
                assert_old_calls_fit(old, today)
