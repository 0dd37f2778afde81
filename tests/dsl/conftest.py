from pathlib import Path

import pytest

from brickdsl.book import read_book
from brickdsl.checker import check_book
from brickdsl.diagnostics import Report
from brickdsl.files import Shelf, bundle_of, gather

SHELF = Shelf(Path(__file__).parent / "shelf")


@pytest.fixture
def shelf():
    return SHELF


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Reads YAML, beside other files given by name, into a book and its diagnostics."""
    monkeypatch.chdir(tmp_path)

    def read(text, with_code=False, **others):
        for name, other in others.items():
            Path(f"{name}.yaml").write_text(other, encoding="utf-8")
        report = Report()
        book = read_book(bundle_of(text, SHELF, name="mine.yaml"), report)
        if with_code:
            check_book(book, report)
        return book, report.diagnostics

    return read


@pytest.fixture
def fork(read):
    """The book of a fork of the small quest, which must have no errors or warnings."""

    def fork(text, extends="quest", **others):
        others = {name: f"extends: quest\n{other}" for name, other in others.items()}
        book, diagnostics = read(f"extends: {extends}\n{text}", **others)
        assert [str(found) for found in diagnostics if found.severity != "note"] == []
        return book

    return fork


@pytest.fixture(scope="session")
def quest():
    report = Report()
    book = read_book(gather("quest", SHELF), report)
    assert report.diagnostics == []
    return book
