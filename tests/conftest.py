import functools
import os
import tempfile
import textwrap
from typing import NamedTuple

import pytest

import brickrules
from brickdsl.source import bundle_of
from brickrules._cli import main
from brickrules._ruleset.load import builtin_rulesets


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def pytest_configure(config):
    """Tests, and the commands that they start, never touch the user's own cache folder."""
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    os.environ["BRICKRULES_CACHE"] = folder.name


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command in this process, at 80 columns."""
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def rules():
    """Loads a ruleset from YAML text."""
    return lambda text: brickrules.Ruleset(
        bundle_of(textwrap.dedent(text), builtin_rulesets(), "game.yaml")
    )


@pytest.fixture(scope="session")
def shipped():
    """Loads a built-in ruleset, once for the whole run."""
    return functools.cache(brickrules.load)
