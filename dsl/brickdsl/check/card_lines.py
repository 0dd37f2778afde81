"""Checks the lines that a kind adds to its cards."""

from __future__ import annotations

from brickdsl.check import code_blocks
from brickdsl.check.scope import Scope
from brickdsl.checked import Checked, CheckedCode
from brickdsl.code import Code
from brickdsl.declarations import CardLine
from brickdsl.diagnostics import Report
from brickdsl.syntax.tree import Variable
from brickdsl.types import BOOLEAN, thing_of


def check_card_lines(checked: Checked, report: Report) -> None:
    """An inherited line that a fork has broken, by removing what it reads, is just not printed."""
    decls = checked.decls
    for line in dict.fromkeys(line for kind in decls.kinds.values() for line in kind.card.values()):
        kinds = frozenset(id for id, kind in decls.kinds.items() if line in kind.card.values())
        faults = Report()
        pieces = _checked(line, Scope(checked, faults), Variable("self", thing_of(kinds)))
        if not faults.errors:
            checked.card_code |= pieces
        if decls.layers[-1] in (line.layer, *line.changed_by):
            for diagnostic in faults.diagnostics:
                report.add(diagnostic)


def _checked(line: CardLine, scope: Scope, me: Variable) -> dict[Code, CheckedCode]:
    pieces = {}
    if line.when:
        inner = scope.apart([me], pure="a card")
        pieces[line.when] = code_blocks.expression(line.when, inner, BOOLEAN, "when")
    if line.value:
        pieces[line.value] = code_blocks.expression(line.value, scope.apart([me], pure="a card"))
    if line.says:
        pieces[line.says] = code_blocks.template(line.says, scope.apart([me], pure="a card"))
    return pieces
