from pathlib import Path

import pytest

from brickdsl.check import check_declarations
from brickdsl.diagnostics import Report
from brickdsl.resolve.resolver import resolve
from brickdsl.source import BuiltinRulesets, bundle_of, load_bundle

BUILTINS = BuiltinRulesets(Path(__file__).parent / "builtin_rulesets")


@pytest.fixture
def builtin_rulesets():
    return BUILTINS


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Reads YAML, beside other files given by name, into declarations and diagnostics."""
    monkeypatch.chdir(tmp_path)

    def read(text, with_code=False, **others):
        for name, other in others.items():
            Path(f"{name}.yaml").write_text(other, encoding="utf-8")
        report = Report()
        decls = resolve(bundle_of(text, BUILTINS, name="mine.yaml"), report)
        if with_code:
            check_declarations(decls, report)
        return decls, report.diagnostics

    return read


@pytest.fixture
def fork(read):
    """The declarations of a fork of the small quest, which must have no errors or warnings."""

    def fork(text, extends="quest", **others):
        others = {name: f"extends: quest\n{other}" for name, other in others.items()}
        decls, diagnostics = read(f"extends: {extends}\n{text}", **others)
        assert [str(found) for found in diagnostics if found.severity != "note"] == []
        return decls

    return fork


@pytest.fixture(scope="session")
def quest():
    report = Report()
    decls = resolve(load_bundle("quest", BUILTINS), report)
    assert report.diagnostics == []
    return decls
