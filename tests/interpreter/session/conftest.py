import io
import json
import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An empty folder to work in, but for snowballs.yaml."""
    shutil.copy(Path(__file__).with_name("snowballs.yaml"), tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def fork(folder):
    """Writes fork.yaml, which extends the snowball game."""

    def write(text):
        (folder / "fork.yaml").write_text(f"extends: snowballs.yaml\n{text}\n", encoding="utf-8")
        return "fork.yaml"

    return write


@pytest.fixture
def play(cli, monkeypatch):
    """Plays with these lines typed, one after each `|`. A new game is saved in game.jsonl."""

    def run(typed, *options, ruleset="snowballs.yaml"):
        lines = "".join(f"{line}\n" for line in typed.split("|")) if typed is not None else ""
        monkeypatch.setattr("sys.stdin", io.StringIO(lines))
        saving = () if ruleset.endswith(".jsonl") else ("--save", "game.jsonl")
        return cli("play", ruleset, *options, *saving)

    return run


@pytest.fixture
def entries(folder):
    """The lines of a saved game that follow its header and its players."""

    def read(name="game.jsonl"):
        return [json.loads(line) for line in (folder / name).read_bytes().splitlines()[2:]]

    return read
