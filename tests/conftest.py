import functools
import gc
import os
import shutil
import tempfile
import textwrap
from pathlib import Path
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
    # As the command does. With many rulesets in memory, the usual collections take much longer.
    gc.set_threshold(200_000, 20, 20)
    # Tests never touch the user's own cache folder. Parallel workers share this one.
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        config.add_cleanup(folder.cleanup)
        os.environ["BRICKRULES_CACHE"] = folder.name


def pytest_itemcollected(item):
    if {"browser", "driver"} & set(item.fixturenames):
        item.add_marker("browser")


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


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    names = ("chromium", "chromium-browser", "google-chrome")
    with playwright.sync_playwright() as driver:
        path = next(filter(None, map(shutil.which, names)), driver.chromium.executable_path)
        if not Path(path).exists():
            pytest.skip("no browser: put chromium on PATH, or run `playwright install chromium`")
        launched = driver.chromium.launch(executable_path=path)
        yield launched
        launched.close()
