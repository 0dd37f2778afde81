"""Single statements as functions of their own, for the exact solver to run one at a time."""

from __future__ import annotations

from dataclasses import dataclass, field

from brickdsl.syntax import tree as s
from brickrules._codegen.expression_writer import ExpressionWriter
from brickrules._codegen.statement_writer import StatementWriter, charge_steps
from brickrules._codegen.steps_site import StepsSite
from brickrules._codegen.unit import Unit


@dataclass(eq=False)
class Piece:
    """Its function takes the depth and `inputs`, and returns how it ended, a value and `outputs`.

    It ends with 0 if it goes on, 1 for `stop`, and 2 for `return` or `cancel`.
    """

    statement: s.Statement
    about: str
    inputs: tuple[s.Variable, ...] = ()
    outputs: tuple[s.Variable, ...] = ()
    # The lists that the solver builds, and the expressions that are a draw from a list.
    solved: dict[s.Node, StepsSite] = field(default_factory=dict)
    draws: dict[s.Node, s.Expression] = field(default_factory=dict)

    def exits(self) -> list[s.Leave]:
        """The statements that leave it. A `stop` in one of its own loops is not among them."""
        nodes = list(self.statement.walk())
        loops = [node for node in nodes if isinstance(node, s.For | s.While)]
        looping = {node for loop in loops for node in loop.walk()}
        leaves = [node for node in nodes if isinstance(node, s.Leave)]
        return [leave for leave in leaves if leave.keyword != "stop" or leave not in looping]


def write_piece(unit: Unit, piece: Piece) -> None:
    unit.about = piece.about
    unit.line(f"def {unit.name}({', '.join(['depth', *map(unit.variable, piece.inputs)])}):")
    unit.indent += 1
    unit.line("global fuel")
    unit.line(charge_steps(1))
    for variable in set(piece.outputs) - set(piece.inputs):
        unit.line(f"{unit.variable(variable)} = None")
    writer = _PieceWriter(unit, piece)
    writer.inline((piece.statement,))
    writer.end(0, "None")


class _PieceWriter(StatementWriter):
    # Two of the solver's intervals may not know whether they are equal.
    differs = "is not"

    def __init__(self, unit: Unit, piece: Piece) -> None:
        super().__init__(unit, False, "None")
        self.expressions, self._piece = _PieceExpressions(unit, piece), piece
        self._exits = piece.exits()

    def end(self, how: int, value: str, node: s.Node | None = None) -> None:
        outputs = "".join(f"{self.unit.variable(variable)}, " for variable in self._piece.outputs)
        self.unit.line(f"return {how}, {value}, ({outputs})", node)

    def _leave(self, node: s.Leave) -> None:
        if node not in self._exits:
            super()._leave(node)
        elif node.keyword == "stop":
            self.end(1, "None")
        else:
            # A bare `return` gives no value, so that the function gives what it always does.
            value = f"({self.expressions.of(node.value)},)" if node.value else "()"
            self.end(2, "(None,)" if node.keyword == "cancel" else value, node)


class _PieceExpressions(ExpressionWriter):
    def __init__(self, unit: Unit, piece: Piece) -> None:
        super().__init__(unit, False)
        self._piece = piece

    def of(self, node: s.Expression | None) -> str:
        if node and (site := self._piece.solved.get(node)):
            return f"{site.call(self.unit)}[1]"
        if node and (members := self._piece.draws.get(node)):
            # An empty list is an error in the author's spelling, which must still be reported.
            drawn = f"effects.draw(members) if members else {super().of(node)}"
            return f"(lambda members: {drawn})({self.of(members)})"
        return super().of(node)

    def is_plain(self, each: s.Each) -> bool:
        # The solver may build the list itself.
        return False

    def each(self, node: s.Each) -> str:
        return (
            f"member for member in {self.of(node)}"
            if node in self._piece.solved
            else super().each(node)
        )
