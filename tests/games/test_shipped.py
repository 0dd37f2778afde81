"""What holds of every built-in ruleset."""

import re
from pathlib import Path

import pytest

import brickrules
from brickrules._ruleset.load import builtin_rulesets, declarations_of

ROOT = Path(__file__).parents[2]
each_ruleset = pytest.mark.parametrize("name", builtin_rulesets().names())


@each_ruleset
def test_check_has_nothing_to_say(shipped, name):
    assert [str(found) for found in brickrules.check(shipped(name)).diagnostics] == []


@each_ruleset
def test_the_examples_pass_and_exercise_every_rule(shipped, name):
    examples = brickrules.run_examples(shipped(name))
    assert examples.passed
    assert (examples.failed, examples.unexercised) == ((), ())


@each_ruleset
def test_every_rule_has_words_for_players(shipped, name):
    assert [
        rule.id
        for rule in declarations_of(shipped(name)).rules.values()
        if not (rule.text or rule.generated)
    ] == []


def test_python_knows_no_game(shipped):
    """No entry's id is in the source, outside docstrings and help."""
    entries = {
        entry
        for name in builtin_rulesets().names()
        for entry in declarations_of(shipped(name)).entries
    }
    everyday = {"bracket", "cone", "hook", "sleep"}
    words = re.compile(rf"\b({'|'.join(sorted(entries - everyday | {'armor', 'berserk'}))})\b")
    prose = re.compile(r'""".*?"""|help=(\'.*?\'|".*?")|#[^\n]*', re.DOTALL)
    found = {
        f"{path.name}: {match[0]}"
        for root in ("dsl", "interpreter")
        for path in (ROOT / root).rglob("*.py")
        for match in words.finditer(prose.sub("", path.read_text(encoding="utf-8")))
    }
    assert not found, sorted(found)
