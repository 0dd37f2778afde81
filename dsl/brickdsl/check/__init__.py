"""The static pass: names, types, roles, purity and circles. Nothing runs until it succeeds."""

from brickdsl.check.checker import check_declarations
from brickdsl.check.scripts import CheckedExample, check_example, check_expression, check_steps

__all__ = [
    "CheckedExample",
    "check_declarations",
    "check_example",
    "check_expression",
    "check_steps",
]
