"""How the command line reads paths, numbers and missing arguments."""

import io
import json
import random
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
    brickrules.start(JOUST).save("~draft.jsonl")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["~draft.html", "~draft.jsonl"]
    assert brickrules.resume("~draft.jsonl").winner == brickrules.replay("~draft.jsonl").winner


@pytest.mark.parametrize("arguments", [["explain"], ["explain", "bnb"], ["cards", "bnb"]])
def test_a_missing_argument_is_bad_usage(cli, arguments):
    status, _, err = cli(*arguments)
    assert status == 2
    assert "Missing" in err


@pytest.fixture
def sums(tmp_path):
    (tmp_path / "sums.yaml").write_text(
        "stats: {less: {given: {a: number, b: {type: number, default: 0}}, base: a - b}}\n"
        "actions: {throw: {result: integer, do: return roll 20d6}}\n"
    )
    return tmp_path / "sums.yaml"


@pytest.mark.parametrize(
    ("arguments", "value"),
    [
        (["-1"], -1),
        (["-3", "-10"], 7),
        (["-1/2", "1.5"], -2),
        (["-0.5", "--seed", "-5", "-1.5"], 1),
        (["--role", "a=-2", "-6"], 4),
        (["--", "-1", "2"], -3),
    ],
)
def test_an_argument_may_be_negative(cli, sums, arguments, value):
    assert json.loads(cli("explain", "--json", sums, "less", *arguments).out)["value"] == value


@pytest.mark.parametrize(
    ("option", "message"), [("-x", "No such option"), ("--seed", "requires an argument")]
)
def test_a_bad_option_after_a_negative_argument_is_bad_usage(cli, sums, option, message):
    status, _, err = cli("odds", sums, "less", "-1", option)
    assert status == 2
    assert message in err


def test_a_negative_seed_rolls_other_dice(sums, cli, tmp_path):
    def results(seed):
        saved = tmp_path / f"game{seed}.jsonl"
        cli("play", JOUST, "--as", "none", "--set", "vigor=9", "--seed", seed, "--save", saved)
        return [
            brickrules.explain(sums, "throw", seed=seed).dice,
            brickrules.odds(sums, "throw", samples=20, seed=seed).distributions,
            brickrules.simulate(JOUST, games=30, seed=seed, workers=1).to_json()["rounds"],
            str(brickrules.replay(saved)),
        ]

    assert [one != other for one, other in zip(results(-5), results(5), strict=True)] == [True] * 4


def test_a_positive_seed_rolls_the_dice_of_pythons_generator(sums):
    generator = random.Random(5)
    wanted = tuple(int(generator.random() * 6) + 1 for _ in range(20))
    assert brickrules.explain(sums, "throw", seed=5).dice == wanted
