"""Every command, in surroundings that are less than ideal."""

import errno
import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from fuzz.targets import GAME

from brickdsl.source.zips import PackedRuleset, write_zip
from brickrules._cli import main
from brickrules._cli.app import COMMANDS
from brickrules._server.loopback import APP

# Markup, an accent, an emoji, and codes that would clear the screen and ring the bell.
AWKWARD = "[/x] [bold] é 🐉 \x1b[2J\x07"
USES = {
    "list": "list game.yaml creatures",
    "show": "show game.yaml dwarf",
    "explain": "explain game.yaml fight dwarf wolf --seed 1",
    "odds": "odds game.yaml duel wolf dwarf",
    "balance": "balance game.yaml --workers 1",
    "play": "play game.yaml --seed 1",
    "replay": "replay game.jsonl",
    "simulate": "simulate game.yaml --games 2 --seed 1 --workers 1",
    "cost": "cost game.yaml wolf --against wolf --workers 1",
    "export": "export game.yaml creatures --output creatures.csv",
    "import": "import game.yaml pack.csv --section creatures --dry-run",
    "new": "new game.yaml rule luck",
    "fork": "fork game.yaml ours",
    "unpack": "unpack game.zip",
    "check": "check game.yaml",
    "test": "test game.yaml bite",
    "diff": "diff game.yaml game.yaml --workers 1",
    "schema": "schema game.yaml",
    "cards": "cards game.yaml --output cards.html",
    "rulebook": "rulebook game.yaml --output rules.html",
    "publish": "publish game.yaml --output site",
}
needs_app = pytest.mark.skipif(not APP.is_dir(), reason="the workbench is not built")
every_command = pytest.mark.parametrize(
    "use",
    [
        pytest.param(use, id=name, marks=[needs_app] if name == "publish" else [])
        for name, use in USES.items()
    ],
)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    game, folder = yaml.safe_load(GAME), tmp_path_factory.mktemp("game")
    for section in ("creatures", "items", "stats", "actions", "contests", "scenarios"):
        for name, declared in game[section].items():
            declared.update(title=f"{name} {AWKWARD}", text=AWKWARD)
    game["title"] = game["kinds"]["creature"]["status"] = AWKWARD
    game["actions"]["fight"]["says"] = f"{{figure}} {AWKWARD}"
    game["game"].update(contest="duel", roster=["wolf", "dwarf"])
    rules, log = folder / "game.yaml", folder / "game.jsonl"
    rules.write_text(yaml.dump(game, sort_keys=False), encoding="utf-8")
    assert main(["simulate", str(rules), "--seed", "1", "--replay", "1", "--save", str(log)]) == 0
    sheet = {"pack.csv": "id,like,title\ncub,wolf,[/x] é\n".encode()}
    zipped = {"game.zip": write_zip(PackedRuleset("game", {"game.yaml": rules.read_text("utf-8")}))}
    return sheet | zipped | {path.name: path.read_bytes() for path in (rules, log)}


@pytest.fixture(autouse=True)
def in_a_folder(files, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.StringIO("1\n"))
    for name, data in files.items():
        Path(name).write_bytes(data)


class Failing(io.StringIO):
    def __init__(self, error):
        super().__init__()
        self.error = error

    def write(self, text):
        raise self.error


def test_no_command_is_left_out():
    named = {
        command.__name__.removesuffix("_command") for _, panel in COMMANDS for command in panel
    }
    # These two run until they are stopped, and are tested in tests/workbench.
    assert named - {"workbench", "lsp"} == set(USES)


@every_command
def test_a_narrow_old_console_with_no_color(use, monkeypatch):
    """The input of `play` ends here too, after one answer."""
    console = io.TextIOWrapper(io.BytesIO(), "cp437" if len(use) % 2 else "ascii")
    monkeypatch.setattr(sys, "stdout", console)
    for name, value in {"COLUMNS": "20", "FORCE_COLOR": "1", "NO_COLOR": "1"}.items():
        monkeypatch.setenv(name, value)
    assert main(use.split()) == 0
    shown = console.buffer.getvalue()
    assert shown
    assert not re.search(rb"\x07|\x1b\[2J|\x1b\[[\d;]*3\dm", shown)


def test_an_authors_text_is_shown_as_it_is_written(cli):
    assert "[/x] [bold] é 🐉 \ufffd[2J\ufffd" in cli(*USES["explain"].split()).out


@every_command
@pytest.mark.parametrize("target", ["lost.yaml", "empty"])
def test_no_ruleset_there(cli, use, target):
    Path("empty").mkdir()
    status, out, err = cli(*re.sub(r"game\.\w+", target, use).split())
    assert status == 1
    assert target in out + err


@every_command
def test_an_unknown_option(cli, use):
    assert cli(*use.split(), "--[/x]").status == 2


@pytest.mark.parametrize(
    "use",
    [
        *(f"{USES[name]} --output" for name in ("explain", "odds", "replay", "diff", "schema")),
        *(f"{USES[name]} --output" for name in ("cards", "rulebook")),
        f"{USES['play']} --save",
        "fork game.yaml",
        "unpack game.zip",
    ],
    ids=lambda use: use.split()[0],
)
def test_an_output_that_cannot_be_written(cli, files, use):
    status, _, err = cli(*use.split(), "game.yaml/page.html")
    assert status == 1
    assert "game.yaml" in err
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == files


@pytest.mark.parametrize(("kept", "status"), [(0, 1), (300, 1), (-4, 0)])
@pytest.mark.parametrize("command", ["play", "replay"])
def test_a_log_that_was_cut_off(cli, files, command, kept, status):
    """A game can go on without its last answer, but not without its rules."""
    Path("game.jsonl").write_bytes(files["game.jsonl"][:kept])
    assert cli(command, "game.jsonl").status == status


@pytest.mark.parametrize("name", ["explain", "schema", "play"])
@pytest.mark.parametrize(
    ("error", "status", "said"),
    [
        (BrokenPipeError(errno.EPIPE, "Broken pipe"), 0, ""),
        (OSError(errno.EINVAL, "Invalid argument"), 0, ""),
        (OSError(errno.ENOSPC, "No space left"), 1, "error: cannot go on: no space left"),
        (KeyboardInterrupt(), 130, ""),
    ],
    ids=["closed pipe", "closed pipe on Windows", "full disk", "Ctrl-C"],
)
def test_output_that_stops(capsys, monkeypatch, name, error, status, said):
    monkeypatch.setattr(sys, "stdout", Failing(error))
    assert main(USES[name].split()) == status
    assert capsys.readouterr().err.strip() == said


def test_a_real_pipe_that_nobody_reads():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "brickrules", "--help"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_no_source_file_leans_on_posix_or_on_the_local_encoding():
    root = Path(__file__).parents[2]
    posix = r"\b(fcntl|termios|SIGALRM|SIGPIPE|SIGKILL|os\.fork|os\.rename)\b|[\"']/(tmp|dev)\b"
    opens = r"(?<!formatter\.)(read|write)_text\(|\.open\(\)|\bopen\((.*, )?\"[rwxa]\""
    local = f"({opens})(?!.*encoding)"
    for path in (*root.glob("dsl/**/*.py"), *root.glob("interpreter/**/*.py")):
        assert not re.search(f"{posix}|{local}", path.read_text(encoding="utf-8")), path
