import base64

import pytest

import brickrules
from brickdsl import limits
from brickdsl.source import bundle_of_files
from brickrules._render.html.cards import cards_html
from brickrules._render.html.rulebook import rulebook_html
from brickrules._ruleset.load import builtin_rulesets, bundle_at

DOT = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
GIF = base64.b64decode(DOT)
GAME = "kinds: {unit: {section: units}}\nunits: {olaf: {picture: '%s'}, sven: {like: olaf}}\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "game/photos").mkdir(parents=True)
    (tmp_path / "game/photos/olaf.gif").write_bytes(GIF)
    (tmp_path / "game/ruleset.yaml").write_text(GAME % "photos/olaf.gif")
    return tmp_path / "game"


def test_a_picture_is_embedded_once_and_shown_on_each_of_its_cards(folder):
    page, _ = cards_html(folder, "3 olaf", "sven")
    assert (page.count(f"data:image/gif;base64,{DOT}"), page.count('role="img"')) == (1, 3)
    book = rulebook_html(brickrules.load(folder))
    assert DOT in book
    assert "A picture of olaf" in book


def test_a_fork_gives_an_inherited_entry_a_picture_from_its_own_folder(folder, tmp_path):
    (tmp_path / "sven.gif").write_bytes(GIF + b"\0\0\0")
    (tmp_path / "fork.yaml").write_text("extends: game\nchange: {sven: {picture: sven.gif}}")
    page, _ = cards_html(tmp_path / "fork.yaml")
    assert f"{DOT})" in page
    assert f"{DOT}AAAA)" in page


def test_pictures_load_from_memory(tmp_path):
    texts = {"ruleset.yaml": GAME % "./a.gif"}
    bundle = bundle_of_files(texts, builtin_rulesets(), tmp_path, {"a.gif": GIF})
    assert DOT in cards_html(brickrules.Ruleset(bundle))[0]


def test_a_replaced_picture_is_seen_though_the_text_is_the_same(folder):
    before = bundle_at(folder).digest
    assert not brickrules.load(folder).warnings
    (folder / "photos/olaf.gif").write_bytes(b"<svg/>")
    assert bundle_at(folder).digest != before
    assert brickrules.load(folder).warnings


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("../outside.gif", "outside the ruleset's folder"),
        ("/outside.gif", "outside the ruleset's folder"),
        ("link.gif", "outside the ruleset's folder"),
        ("lost.png", "is not there"),
        ("ruleset.yaml", "not a PNG"),
        ("words.png", "not a PNG"),
        ("large.gif", "larger than 5 MB"),
    ],
)
def test_an_unfit_picture_is_left_out_with_a_warning(folder, name, reason):
    (folder.parent / "outside.gif").write_bytes(GIF)
    (folder / "link.gif").symlink_to(folder.parent / "outside.gif")
    (folder / "words.png").write_text("<script>")
    (folder / "large.gif").write_bytes(GIF.ljust(limits.PICTURE_BYTES + 1))
    (folder / "ruleset.yaml").write_text(GAME % name)
    (warning,) = brickrules.load(folder).warnings
    assert (warning.code, reason in warning.message) == ("bad-picture", True)
    assert "base64" not in cards_html(folder)[0]


def test_a_saved_copy_of_the_rules_has_no_pictures_and_no_warning(folder):
    bundle = bundle_at(folder)
    saved = brickrules.Ruleset(bundle.from_json(bundle.to_json()))
    assert not saved.warnings
    assert "base64" not in cards_html(saved)[0]


def test_an_older_field_called_picture_keeps_its_meaning(rules):
    game = rules("""
        kinds: {unit: {section: units, fields: {picture: text}}}
        units: {olaf: {picture: lost.png}}
    """)
    assert not game.warnings
    assert "picture: lost.png" in cards_html(game)[0]
