"""link-1 holds a link and a zip as a published site made them. They are never edited.

browser-1 holds what that site had stored. It is opened in tests/published.
"""

from pathlib import Path

import pytest

from brickrules._ruleset.load import declarations_of, load

HERE = Path(__file__).parent


@pytest.mark.parametrize(("name", "pictures"), [("geese.txt", 0), ("geese.zip", 1)])
def test_it_opens_whole(cli, tmp_path, name, pictures):
    parent, folder = HERE / "1/geese.yaml", tmp_path / "mine"
    status, out, _ = cli("unpack", HERE / "link-1" / name, folder, "--extends", parent)
    assert (status, "different version" in out) == (0, False)
    ruleset = load(folder)
    assert ruleset.title == "Geese at the Pond (my version)"
    assert declarations_of(ruleset).entries["goose"].fields["waddle"] == 7
    assert len(list(folder.glob("pictures/*.png"))) == pictures


def test_a_link_in_a_newer_format_says_to_upgrade(cli):
    link = (HERE / "link-1/geese.txt").read_text().replace("#/link/1/", "#/link/2/")
    status, _, err = cli("unpack", link)
    assert (status, "upgrade" in err) == (1, True)
