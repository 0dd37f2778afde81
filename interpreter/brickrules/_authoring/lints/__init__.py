"""Warns about what is valid, but has no effect or not the effect that it seems to have."""

from __future__ import annotations

from brickdsl.check import CheckedExample
from brickdsl.checked import Checked
from brickdsl.diagnostics import Report
from brickrules._authoring.lints import (
    dead_rules,
    mixed_kinds,
    rule_interplay,
    unpicked_actions,
    unused_declarations,
)
from brickrules._authoring.lints.lint_context import LintContext


def lint(checked: Checked, examples: list[CheckedExample], own: set[str], report: Report) -> None:
    """Looks only at the files named in `own`, since an author cannot change what is inherited."""
    context = LintContext(checked, examples, own, report)
    unused_declarations.lint_declarations(context)
    unpicked_actions.lint_offers(context)
    dead_rules.lint_conditions(context)
    dead_rules.lint_optional_roles(context)
    rule_interplay.lint_trigger_order(context)
    rule_interplay.lint_stacking(context)
    mixed_kinds.lint_kinds(context)
