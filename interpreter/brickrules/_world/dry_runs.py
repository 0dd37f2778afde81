"""Scores a move that has no `prefer`, by trying it out and comparing the game's `evaluation`.

The dry runs have fixed dice of their own, so the score depends only on the state. That keeps
seeded games repeatable and exact odds exact.
"""

from __future__ import annotations

import random
from collections.abc import Callable
from contextlib import AbstractContextManager
from fractions import Fraction

from brickdsl.declarations import LATER_GAIN
from brickdsl.values import Number, tidy
from brickrules._runtime.choices import Move
from brickrules._runtime.decisions import DecisionSource, SeededDecisions
from brickrules._runtime.effects import Effects

_RUNS = 6
# About how many steps it takes to save and restore one thing for all the runs.
_STEPS_PER_THING = 10


def _shuffled(seed: int) -> list[int]:
    numbers = random.Random(seed).random
    return sorted(range(_RUNS), key=lambda _: numbers())


# For each die in turn, the sixth of its faces that it shows in each run. So over the runs, each
# d6 shows every face once. This is Latin hypercube sampling.
_STRATA = [_shuffled(seed) for seed in range(31)]


class _StratifiedDice(SeededDecisions):
    def __init__(self) -> None:
        self.run = self.rolled = 0
        self.random = self._next

    def _next(self) -> float:
        self.rolled += 1
        return (_STRATA[self.rolled % len(_STRATA)][self.run] + 0.5) / _RUNS


class DryRunScorer:
    def __init__(
        self,
        effects: Effects,
        supposing: Callable[[DecisionSource], AbstractContextManager[None]],
    ) -> None:
        self._effects, self._supposing = effects, supposing
        self._is_running = False

    def score(self, move: Move) -> Number:
        linker = self._effects.linker
        decls = linker.checked.decls
        stat = decls.stats[decls.actions[move.action].scored_by]
        # An ability that is offered in the middle of a dry run is not tried out in its turn.
        gain = 0 if self._is_running else self._mean_gain(move)
        score: Number = linker.call(stat.id, (*move.arguments[: len(stat.roles) - 1], gain))
        return score

    def _mean_gain(self, move: Move) -> Number:
        effects = self._effects
        state, linker, side = effects.state, effects.linker, move.arguments[0].side
        if side is None or not (evaluation := state.decls.game.evaluation):
            return 0
        evaluate, dice, start = linker.compiled(evaluation), _StratifiedDice(), state.snapshot()
        before, total = evaluate(side), 0
        held = {(thing.holder, thing.prototype.entry) for thing in state.things}
        later, known = state.decls.stats.get(LATER_GAIN), state.things.copy()
        made, watch = effects.made.copy(), linker.namespace["watch_loop"]
        # The exact solver must neither watch these runs nor answer them from its caches.
        state.structure_version += 1
        linker.watch_loops(None)
        self._is_running = True
        try:
            with self._supposing(dice):
                for dice.run in range(_RUNS):
                    state.restore(start)
                    state.clear_memos()
                    dice.rolled = 0
                    linker.call(*move)
                    total += evaluate(side)
                    # A second dose is left out, or the computer would give one every turn.
                    new = tuple(
                        thing
                        for thing in state.things
                        if thing not in known and (thing.holder, thing.prototype.entry) not in held
                    )
                    if later and new:
                        roles = move.arguments[: len(later.roles) - 1]
                        total += linker.call(LATER_GAIN, (*roles, new))
                    if not dice.rolled:
                        break
        finally:
            self._is_running, effects.made = False, made
            linker.watch_loops(watch)
        state.budget.spend(_STEPS_PER_THING * len(state.things) // 8)
        return tidy(total * Fraction(1, dice.run + 1) - before)
