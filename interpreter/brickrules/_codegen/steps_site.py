"""A block of statements that the exact solver may take over from a compiled function."""

from __future__ import annotations

from dataclasses import dataclass

from brickdsl.syntax import tree as s
from brickrules._codegen.unit import Unit


@dataclass(eq=False, frozen=True)
class StepsSite:
    """`solve_steps` gives None to have the block run as usual, or else `(returned, *outputs)`.

    `returned` is empty unless the block ended with a value, which it then holds.
    """

    block: s.Block
    inputs: tuple[s.Variable, ...]
    outputs: tuple[s.Variable, ...]
    # The id of the action or rule that it is in, if any.
    about: str

    def call(self, unit: Unit) -> str:
        values = "".join(f"{unit.variable(variable)}, " for variable in self.inputs)
        return f"solve_steps({unit.constant(self)}, depth, ({values}))"


def site_for(block: s.Block, kept: tuple[s.Variable, ...], about: str) -> StepsSite:
    """`kept` are the variables that the function reads after the block."""
    nodes = [node for statement in block for node in statement.walk()]
    defined = {getattr(node, "chosen", None) for node in nodes}
    defined |= {node.variable for node in nodes if isinstance(node, s.Let | s.Selection)}
    named = [node.variable for node in nodes if isinstance(node, s.Name) and node.variable]
    inputs = [variable for variable in dict.fromkeys([*named, *kept]) if variable not in defined]
    return StepsSite(block, tuple(inputs), kept, about)
