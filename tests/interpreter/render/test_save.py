import errno
from pathlib import Path

import pytest

import brickrules

ROOT = Path(__file__).parents[3]


@pytest.fixture
def tilt(joust):
    return brickrules.explain(joust, "tilt", "champion + lance", "squire", dice=[1])


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.html", "<!DOCTYPE html>"),
        ("a.HTM", "<!DOCTYPE html>"),
        ("a.md", "# champion tilts at squire"),
        ("a.txt", "champion tilts at squire"),
        ("a.svg", "<svg"),
    ],
)
def test_the_suffix_picks_the_format(tilt, tmp_path, name, start):
    brickrules.save(tilt, tmp_path / name)
    assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_text_page_has_no_color_even_when_color_is_forced(tilt, tmp_path, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    brickrules.save(tilt, tmp_path / "a.txt")
    assert "\x1b" not in (tmp_path / "a.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a.doc", "end its name with .html, .md, .txt or .svg"),
        ("a.pdf", "print the .html page from a browser"),
        ("nowhere/a.html", "there is no folder"),
        ("", "it is a folder"),
        ("x" * 300 + ".html", "choose another"),
    ],
    ids=["suffix", "pdf", "no folder", "a folder", "too long"],
)
def test_a_bad_output_is_refused_and_the_answer_still_shown(
    cli, joust_file, tmp_path, name, message
):
    status, out, err = cli("explain", joust_file, "aim", "squire", "--output", tmp_path / name)
    assert status == 1
    assert out.startswith("aim (squire): 0")
    assert message in " ".join(err.split())
    assert not list(tmp_path.iterdir())


def test_only_a_trace_can_be_a_picture(joust, tmp_path):
    with pytest.raises(brickrules.RulesError, match=r"end its name with \.html, \.md or \.txt"):
        brickrules.save(brickrules.odds(joust, "aim", "squire"), tmp_path / "a.svg")


def test_a_result_that_has_no_page_is_refused(joust, page):
    with pytest.raises(brickrules.RulesError, match="there is no page for this"):
        brickrules.save(brickrules.run_examples(joust), page)


@pytest.mark.parametrize(
    ("fault", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), brickrules.RulesError),
        (PermissionError(), brickrules.RulesError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_a_failed_write_leaves_the_old_page_and_nothing_else(
    tilt, page, monkeypatch, fault, raised
):
    def fail(*_):
        raise fault

    page.write_text("the old page")
    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(raised):
        brickrules.save(tilt, page)
    assert page.read_text() == "the old page"
    assert list(page.parent.iterdir()) == [page]


def test_the_picture_in_the_readme_is_up_to_date(shipped, tmp_path):
    olaf, grok = "Olaf = viking + axe + horned-helmet", "Grok = orc + sword + shield"
    fight = brickrules.explain(shipped("bnb"), "fight", olaf, grok, dice=[4, 3])
    brickrules.save(fight, tmp_path / "trace.svg")
    made, kept = (folder / "trace.svg" for folder in (tmp_path, ROOT / "docs"))
    command = f'brickrules explain bnb fight "{olaf}" "{grok}" --dice 4,3 --output docs/trace.svg'
    assert made.read_text("utf-8") == kept.read_text("utf-8"), f"remake it: {command}"
