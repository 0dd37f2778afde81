"""The odds of an action's `forecast` expressions, from the current state of a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from brickrules._analysis.exact.paths import PathEnumerator
from brickrules._analysis.exact_budget import Budget, BudgetExceeded
from brickrules._analysis.tally import sum_by_value
from brickrules._analysis.trial import plain_value
from brickrules._runtime.choices import Move
from brickrules._runtime.decisions import SeededDecisions
from brickrules._world.world import World

_STEPS_IN_A_PATH = 1_000


def forecast(
    world: World, action: str, arguments: Sequence[Any], paths: int = 2_000
) -> dict[str, dict[Any, Fraction]] | None:
    """The exact chances of each of the action's `forecast` expressions after it is done.

    None if that takes more than so many paths. Either way the world is left as it was.
    """
    questions = world.decls.actions[action].forecast
    if not questions:
        return {}
    budget = Budget(most_paths=paths, most_steps=paths * _STEPS_IN_A_PATH)
    enumerator = PathEnumerator(world, budget)
    with world.supposing(enumerator.decisions):
        signature = world.checked.actions[action].signature
        filled = (*arguments, *[None] * (len(signature.variables) - len(arguments)))
        roles, start = world.linker.function("defaults", signature)(*filled), world.state.snapshot()

        def run() -> tuple[Any, ...]:
            world.state.restore(start)
            world.linker.call(action, roles)
            return tuple(
                [plain_value(world.linker.compiled(code)(*roles)) for code in questions.values()]
            )

        try:
            ways = enumerator.ends(run)
        except BudgetExceeded:
            return None
    total = sum(ways.values())
    ends = [(end, Fraction(count, total)) for end, count in ways.items() if isinstance(end, tuple)]
    return {
        label: sum_by_value((values[place], chance) for values, chance in ends)
        for place, label in enumerate(questions)
    }


def sampled_forecast(world: World, move: Move, samples: int) -> dict[str, dict[Any, Fraction]]:
    """An estimate of the same, with fixed dice."""
    questions = world.decls.actions[move.action].forecast
    seen = {label: Counter[Any]() for label in questions}
    with world.supposing(SeededDecisions(0)):
        start = world.state.snapshot()
        for _ in range(samples):
            world.state.restore(start)
            world.budget.refuel()
            world.linker.call(*move)
            for label, code in questions.items():
                seen[label][plain_value(world.linker.compiled(code)(*move.arguments))] += 1
    return {
        label: sum_by_value((value, Fraction(count, samples)) for value, count in counts.items())
        for label, counts in seen.items()
    }
