from pathlib import Path

import pytest

from brickdsl.source import BuiltinRulesets


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes files, by their names from a fresh current folder."""
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")

    def write(files):
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())

    return write


@pytest.fixture
def builtin_rulesets(write, tmp_path):
    write(
        {
            "../builtins/rulesets/tug-of-war/ruleset.yaml": (
                "name: tug-of-war\ntitle: Rope and Mud\naliases:\n- tow\n- rope\n"
                "text: >-\n  Two teams\n\n  pull.\nkinds:\n  team: {section: teams}\n"
            ),
            "../builtins/content/tug-of-war/teams.yaml": "teams: {giants: {}}",
            "../builtins/rulesets/icy/ruleset.yaml": "extends: tow",
        }
    )
    return BuiltinRulesets(tmp_path / "builtins")
