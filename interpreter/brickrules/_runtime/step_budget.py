"""Counts the work that rules do, and stops a rule that would run for ever.

Work is counted in steps. "Fuel" is the steps that are left before the next roll or choice.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from brickdsl import limits
from brickdsl.values import Number
from brickrules._runtime.choices import OPTION_STEPS, best_of, ranked
from brickrules._runtime.library import sized
from brickrules._runtime.runtime_errors import Fault, out_of_steps

Members = TypeVar("Members", bound=Sequence[Any])

# Searching a list of up to this length costs nothing beyond the step that does it.
SHORT_LIST = 32


class StepBudget:
    """The fuel is kept in `namespace`, the globals of compiled code, which counts it down too."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        self._decisions = self._steps = 0
        namespace["fuel"] = limits.STEPS
        self.action_steps = limits.ACTION_STEPS

    def refuel(self) -> int:
        """Resets the counts for a new action or turn. Returns the steps that the last one took."""
        taken: int = self._steps + limits.STEPS - self._namespace["fuel"]
        self._decisions, self._steps, self._namespace["fuel"] = 0, 0, limits.STEPS
        return taken

    @contextmanager
    def uncounted(self) -> Iterator[None]:
        """Puts the counts back afterwards."""
        kept = self._decisions, self._steps, self._namespace["fuel"]
        try:
            yield
        finally:
            self._decisions, self._steps, self._namespace["fuel"] = kept

    def charge_decision(self, steps: int) -> None:
        """Counts one roll or choice that takes about `steps` to answer, and refills the fuel."""
        self._decisions += 1
        if self._decisions > limits.ANSWERS:
            message = (
                f"this is past the limit of {limits.ANSWERS:,} rolls and choices in one action"
            )
            raise Fault(message, "make sure that every loop ends", code="past-limit")
        namespace = self._namespace
        self._steps += limits.STEPS - namespace["fuel"] + steps
        if self._steps > self.action_steps:
            message = f"this is past the limit of {self.action_steps:,} steps in one action"
            raise Fault(
                message,
                "make sure that every loop ends, and that no list is so long",
                code="past-limit",
            )
        namespace["fuel"] = limits.STEPS

    def spend(self, steps: int) -> None:
        """Counts steps but never raises, so a change to the state is never left half made."""
        self._namespace["fuel"] -= steps

    def burn(self, steps: int) -> None:
        """Counts steps, and raises if the fuel has run out."""
        namespace = self._namespace
        fuel = namespace["fuel"] = namespace["fuel"] - steps
        if fuel < 0:
            raise out_of_steps()

    def counted(self, members: Members) -> Members:
        """Counts one step for each member."""
        namespace = self._namespace
        fuel = namespace["fuel"] = namespace["fuel"] - len(members)
        if fuel < 0:
            raise out_of_steps()
        return members

    def scanned(self, members: Members) -> Members:
        """Counts a text or a list that Python searches by itself, at several members to a step."""
        if len(members) > SHORT_LIST:
            self.burn(len(members) // 8)
        return members

    def weighed(self, value: Any) -> Any:
        """Counts every member of nested lists, and checks that no number in them is too large."""
        if value.__class__ is not tuple:
            return sized(value)
        for member in self.counted(value):
            self.weighed(member)
        return value

    def ranked(self, members: Sequence[Any], score: Callable[[Any], Number]) -> list[Any]:
        self.burn(len(members) * OPTION_STEPS)
        return ranked(members, score)

    def best_of(self, members: Sequence[Any], score: Callable[[Any], Number]) -> Any:
        self.burn(len(members) * OPTION_STEPS)
        return best_of(members, score)
