import pytest

from brickdsl.diagnostics import Report
from brickdsl.pipeline import check_bundle
from brickdsl.source import bundle_of

GAME = """\
settings:
  hard: false
kinds:
  hero:
    section: heroes
    fields: {might: 1}
    state: {wounds: 0}
heroes:
  knight: {}
stats:
  power:
    given: {who: hero}
    base: who.might
actions:
  rest:
    given: {who: hero}
    do: |
"""


@pytest.fixture
def check_steps(builtin_rulesets):
    """Checks a small game in which these are the steps of `rest`. Gives its text too."""

    def check_steps(steps, more=""):
        text = GAME + "".join(f"      {line}\n" for line in steps.split("\n")) + more
        report = Report()
        checked = check_bundle(bundle_of(text, builtin_rulesets, name="mine.yaml"), report)
        return checked, report.diagnostics, text

    return check_steps
