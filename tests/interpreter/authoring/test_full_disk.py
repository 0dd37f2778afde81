"""A command that cannot write all its files leaves none of them, and no new folder."""

import contextlib
from pathlib import Path

import pytest

resource = pytest.importorskip("resource")


@contextlib.contextmanager
def room_for(size):
    """The system refuses to write any file past this many bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize(
    ("size", "command"),
    [
        # The fork's first file fits in 4,000 bytes, and its schema does not.
        (4000, "fork brawl.yaml games/ours"),
        (4000, "fork brawl.yaml empty"),
        (10, "fork brawl.yaml games/ours"),
        (10, "schema brawl.yaml -o games/ours/ruleset.schema.json"),
        (10, "new brawl.yaml brawler ann2"),
        (10, "explain brawl.yaml clash bob bob --save-example bout"),
    ],
)
def test_nothing_is_left_and_the_next_try_works(cli, folder, size, command):
    Path("empty").mkdir()
    before = everything()
    with room_for(size):
        status, _, err = cli(*command.split())
    assert (status, everything()) == (1, before)
    assert "cannot write" in err
    assert cli(*command.split()).status == 0
