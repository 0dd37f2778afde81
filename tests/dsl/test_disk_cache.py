"""The disk cache saves work, and whatever is wrong with it, changes no answer."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import brickrules
from brickdsl import disk_cache, pipeline

GAME = "stats: {luck: 3 + 4}\nrules:\n  charm: {text: luck += 1}\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs file modes")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BRICKRULES_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    Path("game.yaml").write_text(GAME)
    return tmp_path / "cache"


@pytest.fixture
def run(monkeypatch):
    """Loads the game as a new process would. Gives its luck, and whether it had to be checked."""
    check, checks = pipeline.check_or_raise, []
    monkeypatch.setattr(pipeline, "check_or_raise", lambda b: checks.append(b) or check(b))

    def run(name="game.yaml"):
        checks.clear()
        monkeypatch.setattr(pipeline, "_stored", set())
        ruleset = brickrules.load(name)
        assert [str(warning.span) for warning in ruleset.warnings] == [f"{name}:3:11"]
        return brickrules.explain(ruleset, "luck").value, bool(checks)

    return run


def test_only_a_change_of_text_name_or_code_is_checked_again(run, monkeypatch):
    assert [run(), run()] == [(7, True), (7, False)]
    Path("game.yaml").write_text(GAME.replace("4", "5"))
    assert [run(), run()] == [(8, True), (8, False)]
    Path("copy").mkdir()
    shutil.copy("game.yaml", "copy")
    assert run("copy/game.yaml") == (8, True)
    monkeypatch.setattr(disk_cache, "code_version", lambda: b"another release")
    assert run() == (8, True)


def test_the_version_follows_an_edit_to_the_code(monkeypatch, tmp_path):
    monkeypatch.setattr(disk_cache, "__file__", str(tmp_path / "disk_cache.py"))
    versions = set()
    for text in ("x = 1", "x = 2"):
        (tmp_path / "limits.py").write_text(text)
        versions.add(disk_cache.code_version.__wrapped__())
    assert len(versions) == 2


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"luck", b"lock")],
)
def test_a_damaged_entry_is_replaced(run, folder, damage):
    run()
    for path in folder.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    assert [run(), run()] == [(7, True), (7, False)]


@pytest.mark.parametrize("place", ["off", "game.yaml", "game.yaml/cache"])
def test_it_can_be_off_or_unwritable(run, monkeypatch, place):
    monkeypatch.setenv("BRICKRULES_CACHE", place)
    assert [run(), run()] == [(7, True), (7, True)]
    assert [path.name for path in Path().iterdir()] == ["game.yaml"]


@posix
@pytest.mark.parametrize("shared", ["folder", "files"])
def test_nothing_that_others_can_write_is_read(run, folder, shared):
    run()
    for path in [folder] if shared == "folder" else folder.iterdir():
        path.chmod(0o777)
    assert run() == (7, True)


def test_the_least_recently_used_entries_are_deleted_and_nothing_else(folder, monkeypatch):
    monkeypatch.setattr(disk_cache, "MOST_BYTES", 4500)
    for age, key in enumerate("abcd"):
        disk_cache.store(key, bytes(1000))
        os.utime(disk_cache._entry_path(key), (age, age))
    (folder / "notes.txt").write_bytes(bytes(9000))
    disk_cache.fetch("a")
    disk_cache.store("e", bytes(1000))
    assert [key for key in "abcde" if disk_cache.fetch(key)] == list("acde")
    assert (folder / "notes.txt").exists()


def test_a_second_run_gives_the_same_trace_without_the_slow_imports():
    code = (
        "import sys; from brickrules._cli import main;"
        "main(['explain', 'bnb', 'fight', 'viking + axe', 'orc + sword', '--seed', '1']);"
        "print(sorted({'lark', 'yaml', 'jsonschema'} & set(sys.modules)), file=sys.stderr)"
    )
    first, second = (
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=True) for _ in "12"
    )
    assert first.stdout == second.stdout != b""
    assert second.stderr.strip() == b"[]"
