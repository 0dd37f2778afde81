import json

import pytest

from brickrules._authoring import file_watcher
from brickrules._authoring.file_watcher import Watcher


def settled(watcher):
    """Whether it saw a change. It must not see the same one twice."""
    seen = watcher.has_changed()
    assert [watcher.has_changed(), watcher.has_changed()] == [False, False]
    return seen


def test_the_watcher_sees_every_save_of_a_fork_and_its_parent(cli, folder):
    cli("fork", "brawl.yaml", "ours")
    watcher = Watcher("ours")
    assert settled(watcher)
    (folder / "ours/notes.txt").write_text("not a ruleset file")
    (folder / "ours/.more.yaml.swp").write_text("nor is this")
    assert not settled(watcher)
    (folder / "ours/deep").mkdir()
    assert not settled(watcher)
    for text in ("tags: [big]", "tags: [broken", "tags: [mended]"):
        (folder / "ours/deep/more.yaml").write_text(text)
        assert settled(watcher)
    (folder / "ours/deep/more.yaml").unlink()
    assert settled(watcher)
    (folder / "brawl.yaml").rename(folder / "away.yaml")
    assert settled(watcher)
    (folder / "away.yaml").rename(folder / "brawl.yaml")
    assert settled(watcher)


@pytest.fixture
def saves(folder, monkeypatch):
    """Each time that the watcher pauses, the next text is saved. Then comes Ctrl-C."""

    def plan(*texts):
        waiting = list(texts)

        def pause(_):
            if not waiting:
                raise KeyboardInterrupt
            (folder / "fork.yaml").write_text(f"extends: brawl.yaml\n{waiting.pop(0)}")

        monkeypatch.setattr(file_watcher.time, "sleep", pause)

    return plan


def test_the_command_goes_on_past_faults_until_ctrl_c(cli, saves):
    example = "examples: {mine: {cast: {a: ann}, then: [power(a) == %d]}}"
    saves("rules: {luck: powr += 1}", example % 10, example % 0)
    status, out, err = cli("check", "fork.yaml", "--watch")
    assert (status, err) == (130, "")
    rounds = out.split("Checked at")[1:]
    wanted = ["there is no ruleset", "did you mean power?", "FAILED mine", "2 examples passed."]
    assert [said in shown for said, shown in zip(wanted, rounds, strict=True)] == [True] * 4


def test_as_json_each_save_is_a_line(cli, saves):
    saves("")
    missing, sound = map(
        json.loads, cli("check", "fork.yaml", "--watch", "--json").out.splitlines()
    )
    assert (missing["check"]["ok"], missing["test"]) == (False, None)
    assert (sound["check"]["ok"], sound["test"]["passed"]) == (True, 1)
