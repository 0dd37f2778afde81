"""The manual names the whole interface, and nothing that is not there."""

import dataclasses
import inspect
import re
from pathlib import Path

import pytest
import typer

import brickrules
from brickrules._cli.app import build

DOCS = Path(__file__).parents[2] / "docs"
COMMANDS = typer.main.get_command(build()).commands


def row(page, start):
    lines = (DOCS / page).read_text(encoding="utf-8").splitlines()
    return next(line for line in lines if re.match(rf"\| `{start}\b", line))


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_its_options_listed(name):
    options = {max(one.opts, key=len) for one in COMMANDS[name].params if one.opts[0][0] == "-"}
    assert set(re.findall(r"`(--[a-z-]+)`", row("commands.md", name))) == options - {"--json"}


@pytest.mark.parametrize("name", COMMANDS)
def test_help_shows_no_python(cli, name):
    status, out, _ = cli(name, "--help")
    assert status == 0
    assert out.startswith(f"Usage: brickrules {name} ")
    assert not re.search(r"<\w+>|\b(str|int|bool|None|TEXT|INTEGER)\b", out)


@pytest.mark.parametrize("name", sorted(set(brickrules.__all__) - {"Diagnostic", "RulesError"}))
def test_each_public_name_is_documented(name):
    public = getattr(brickrules, name)
    if inspect.isfunction(public):
        parts = list(inspect.signature(public).parameters)
    else:
        fields = dataclasses.fields(public) if dataclasses.is_dataclass(public) else ()
        parts = [field.name for field in fields if not field.name.startswith("_")]
    documented = re.findall(r"\w+", row("python-api.md", name))
    assert [part for part in parts if part not in documented] == []
