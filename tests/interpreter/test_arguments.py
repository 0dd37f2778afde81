"""How the command line reads paths, numbers and missing arguments."""

import io
import shutil
from pathlib import Path

import pytest

import brickrules

JOUST = Path(__file__).parent / "render" / "joust.yaml"
PAIR = "champion", "squire"


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A home folder with joust.yaml in it. Nothing may be written in the current folder."""
    home, current = tmp_path / "home", tmp_path / "current"
    home.mkdir()
    current.mkdir()
    shutil.copy(JOUST, home)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("USERPROFILE", str(home))
    monkeypatch.setattr("sys.stdin", io.StringIO())
    monkeypatch.chdir(current)
    yield home
    assert list(current.iterdir()) == []


@pytest.mark.parametrize(
    ("command", "options", "file"),
    [
        ("schema", ["-o"], "new/x.json"),
        ("fork", [], "ours"),
        ("explain", ["tilt", *PAIR, "-o"], "x.svg"),
        ("odds", ["match", *PAIR, "-o"], "x.md"),
        ("balance", [*PAIR, "-o"], "x.html"),
        ("balance", [*PAIR, "-o"], "x.csv"),
        ("diff", ["~/joust.yaml", "-o"], "x.txt"),
        ("cards", ["-o"], "x.html"),
        ("rulebook", ["-o"], "x.html"),
        ("play", ["--save"], "x.jsonl"),
        ("simulate", ["--seed", 1, "--replay", 1, "--save"], "x.jsonl"),
    ],
)
def test_a_tilde_is_the_home_folder(cli, home, command, options, file):
    assert cli(command, "~/joust.yaml", *options, f"~/{file}").status == 0
    assert (home / file).exists()


def test_a_saved_game_is_found_in_the_home_folder(cli, home):
    cli("play", "~/joust.yaml", "--save", "~/game")
    assert cli("play", "~/game").status == cli("replay", "~/game", "-o", "~/game.md").status == 0
    assert (home / "game.md").exists()


def test_new_adds_to_a_file_in_the_home_folder(cli, home):
    assert cli("new", "~/joust.yaml", "knight", "page").status == 0
    assert "page:" in (home / "joust.yaml").read_text(encoding="utf-8")


def test_python_paths_may_start_with_a_tilde(cli, home):
    cli("play", "~/joust.yaml", "--save", home / "game.jsonl")
    brickrules.save(brickrules.replay("~/game.jsonl"), "~/a.html")
    brickrules.cards(Path("~/joust.yaml"), output=Path("~/b.html"))
    brickrules.rulebook("~/joust.yaml", output="~/c.html")
    assert sorted(path.stem for path in home.glob("*.html")) == ["a", "b", "c"]


def test_a_name_that_only_starts_with_a_tilde_is_kept(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    brickrules.cards(JOUST, output="~draft.html")
    assert (tmp_path / "~draft.html").exists()


@pytest.mark.parametrize("arguments", [["explain"], ["explain", "bnb"], ["cards", "bnb"]])
def test_a_missing_argument_is_bad_usage(cli, arguments):
    status, _, err = cli(*arguments)
    assert status == 2
    assert "Missing" in err
