"""Each file in programs/ is a small ruleset whose examples were worked out by hand."""

from pathlib import Path

import pytest

import brickrules
from brickrules._runtime.linker import Linker

PROGRAMS = sorted((Path(__file__).parent / "programs").glob("*.yaml"))


def problems(examples):
    return [f"{r.example.id}: {problem}" for r in examples._results for problem in r.problems]


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_examples_pass(program):
    examples = brickrules.run_examples(program)
    assert problems(examples) == []
    assert examples.passed


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_they_pass_with_tracing_off(program, monkeypatch):
    compiled = Linker.compiled
    monkeypatch.setattr(Linker, "compiled", lambda self, code, traced=False: compiled(self, code))
    # Only a trace can say which rule refused.
    assert [p for p in problems(brickrules.run_examples(program)) if "to refuse" not in p] == []
