"""The error for workers that stop part-way, which keeps the results that they had finished."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from brickdsl.diagnostics import Diagnostic, RulesError

Done = TypeVar("Done")
Result = TypeVar("Result")


class WorkersLost(RulesError):
    """`results` is what the call would have returned, from the work that was done."""

    results: Any = None


def workers_lost(message: str, mend: str, code: str) -> WorkersLost:
    return WorkersLost([Diagnostic(message, mend=mend, code=code)])


def summarize(work: Callable[[], Done], summary: Callable[[Done], Result]) -> Result:
    """`summary(work())`. If the workers are lost, the error gets the summary of their results."""
    try:
        done = work()
    except WorkersLost as lost:
        lost.results = summary(lost.results)
        raise
    return summary(done)
