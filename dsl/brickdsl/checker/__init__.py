"""The static pass: names, types, roles, purity and circles. Nothing runs until it succeeds."""

from brickdsl.checker.declarations import check_book
from brickdsl.checker.scripts import CheckedExample, check_example, check_expression, check_steps

__all__ = ["CheckedExample", "check_book", "check_example", "check_expression", "check_steps"]
