"""Checks names, types, roles, side effects and circular definitions before anything runs."""

from brickdsl.check.checker import check_declarations
from brickdsl.check.scripts import CheckedExample, check_example, check_expression, check_steps

__all__ = [
    "CheckedExample",
    "check_declarations",
    "check_example",
    "check_expression",
    "check_steps",
]
