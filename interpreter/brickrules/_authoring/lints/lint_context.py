"""What the lints share: the ruleset's code, which of it is the author's own, and the report."""

from __future__ import annotations

from collections.abc import Iterator

from brickdsl.check import CheckedExample
from brickdsl.checked import Checked, Hook
from brickdsl.diagnostics import Report, Source, Span
from brickdsl.syntax import tree as s
from brickdsl.warning_suppression import or_allow


class LintContext:
    def __init__(
        self, checked: Checked, examples: list[CheckedExample], own: set[str], report: Report
    ) -> None:
        """`own` has the names of the files of the ruleset itself, and not of its parents."""
        self.checked, self.decls, self.report = checked, checked.decls, report
        self.example_code = [
            part for one in examples for part in (one.given, one.do, *one.then) if part
        ]
        self.hooks = [hook for hooks in checked.hooks.values() for hook in hooks]
        self._own = own

    def is_own(self, source: Source) -> bool:
        return source.name in self._own

    def is_own_hook(self, hook: Hook) -> bool:
        return not hook.rule.generated and any(
            code and self.is_own(code.span.source) for code in (hook.rule.rule, hook.rule.do)
        )

    def warn(self, message: str, span: Span, mend: str, *also: tuple[str, Span], code: str) -> None:
        self.report.warning(message, span, or_allow(mend, code), *also, code=code)

    def bodies(self) -> Iterator[tuple[s.Expression | None, tuple[s.Node, ...]]]:
        """All the code outside examples, each piece with the condition under which it runs."""
        checked = self.checked
        signatures = list(checked.contests.values())
        for stat in checked.stats.values():
            signatures.append(stat.signature)
            yield None, (stat.base,)
        for action in checked.actions.values():
            signatures.append(action.signature)
            yield None, action.steps
        for signature in signatures:
            yield None, (*signature.defaults.values(), *signature.options.values())
        for code in checked.other_code.values():
            yield None, code.trees
        for hook in self.hooks:
            yield None, (hook.condition,) if hook.condition else ()
            yield hook.condition, (hook.amount,) if hook.amount else hook.steps
