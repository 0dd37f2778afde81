"""Draws diagnostics, and the results of examples."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.console import Console

from brickdsl.diagnostics import Diagnostic
from brickrules._render.terminal.console import echo, print_lines, styled
from brickrules._ruleset.load import declarations_of
from brickrules._runtime.library import plural

if TYPE_CHECKING:
    from brickrules._authoring.check import Findings
    from brickrules._queries.examples import Examples

_SEVERITIES = {"error": "bold red", "warning": "bold yellow", "note": "bold blue"}


def print_diagnostics(out: Console, diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        drawn, style = styled(diagnostic), _SEVERITIES[diagnostic.severity]
        label = drawn.plain.find(f"{diagnostic.severity}:")
        drawn.stylize(style, label, label + len(diagnostic.severity) + 1)
        drawn.highlight_regex(r"(?m)^ +\^+$", style)
        if diagnostic.mend:
            drawn.stylize("green", len(drawn) - len(diagnostic.mend))
        out.print(drawn, soft_wrap=True, end="\n\n")


def print_findings(out: Console, findings: Findings) -> None:
    print_diagnostics(out, findings.diagnostics)
    counts = Counter(found.severity for found in findings.diagnostics)
    tally = ", ".join(plural(counts[sort], sort) for sort in ("error", "warning") if counts[sort])
    if not findings.ok or findings._ruleset is None:
        echo(out, tally, "bold red")
        return
    decls = declarations_of(findings._ruleset).as_written
    sizes = {"entry": len(decls.entries), "rule": len(decls.rules), "example": len(decls.examples)}
    summary = ", ".join(plural(size, word) for word, size in sizes.items())
    echo(out, f"{decls.title} is sound: {summary}{tally and '; '}{tally}.", "green")


def print_examples(out: Console, examples: Examples, traces: bool, coverage: bool) -> None:
    """`traces` shows how the examples that did not fail ran, too."""
    for result in examples._results:
        if result.status == "failed" or traces:
            style = "green" if result.status == "passed" else "red"
            echo(out, f"{result.status.upper()} {result.example.id}", f"bold {style}")
            print_diagnostics(out, result.problems)
            print_lines(out, result.lines)
            out.print()
        elif result.status == "changed":
            changed = styled(f"changed by the fork: {result.example.id}", "yellow")
            out.print(changed + styled(f" ({result.problems[0].message})", "dim"))
    tally = [f"{plural(len(examples.passed), 'example')} passed"]
    tally += [f"{len(examples.failed)} failed"] * bool(examples.failed)
    tally += [f"{len(examples.changed)} changed by the fork"] * bool(examples.changed)
    echo(out, ", ".join(tally) + ".", "bold red" if examples.failed else "green")
    if coverage:
        rules = declarations_of(examples._ruleset).rules
        for name in examples.unexercised:
            out.print(styled(f"{rules[name].span}: no example exercises {name}"), soft_wrap=True)
        covered = examples._rules - len(examples.unexercised)
        line = f"Examples exercise {covered} of {plural(examples._rules, 'rule')}."
        echo(out, line, "bold red" if examples.unexercised else "green")
