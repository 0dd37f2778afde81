"""The one interface through which rolls and choices are answered."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from typing import Any

from brickdsl.diagnostics import as_id, listing, suggest
from brickdsl.dice_faces import ListDraw
from brickdsl.dice_pools import Handful
from brickdsl.english import with_article
from brickdsl.values import Dice, Number, Pool
from brickrules._runtime.choices import Choice, Move
from brickrules._runtime.library import evaluate_dice
from brickrules._runtime.rolling import list_draw, roll_handful, total_of
from brickrules._runtime.runtime_errors import Fault
from brickrules._runtime.value_text import words

Comparison = Callable[[Any, Any], bool]


class AskAgain(Exception):
    """Raised by a source that changed the state at a menu, so that its moves are listed again."""


class Paused(Exception):
    """Raised by a source that has no answer yet. It unwinds the rules and leaves the state."""


class DecisionSource:
    """A subclass must define `faces`. The exact solver overrides the rest, to branch less."""

    # True if it always takes the best option, so a shortlist of one need not be put to it.
    follows_prefer = False

    def faces(self, pool: Pool) -> Sequence[int]:
        """The side that each die lands on, from 1 up."""
        raise NotImplementedError

    def draw(self, members: Sequence[Any]) -> Any:
        """One of two or more members, each as likely as the others."""
        return members[self.faces(list_draw(members))[0] - 1]

    def each(self, pool: Pool) -> Sequence[int]:
        """The faces, where their order does not matter."""
        return self.faces(pool)

    def face_list(self, dice: Dice) -> tuple[int, ...] | None:
        """The whole result of `roll each`, or None to have it rolled face by face."""
        return None

    def total(self, dice: Dice) -> Number:
        if isinstance(dice, Pool):
            return sum(self.faces(dice))
        return evaluate_dice(dice, self._total_of_part)

    def _total_of_part(self, dice: Pool | Handful) -> int:
        if isinstance(dice, Pool):
            return sum(self.faces(dice))
        return total_of(dice, roll_handful(dice, self.faces))

    def passes(self, dice: Dice, compare: Comparison, target: Number) -> bool:
        return compare(self.total(dice), target)

    def choose(self, choice: Choice) -> int:
        """The place of the chosen option."""
        return choice.best()


class SeededDecisions(DecisionSource):
    """Uses `random()` alone, whose sequence for a seed is the same in every version of Python."""

    def __init__(self, seed: int | str) -> None:
        # `Random` would drop the sign of a number.
        is_negative = isinstance(seed, int) and seed < 0
        self.random = random.Random(str(seed) if is_negative else seed).random

    def faces(self, pool: Pool) -> Sequence[int]:
        if pool.count == 1:
            return (int(self.random() * pool.sides) + 1,)
        return [int(self.random() * pool.sides) + 1 for _ in range(pool.count)]

    def draw(self, members: Sequence[Any]) -> Any:
        return members[int(self.random() * len(members))]


class ScriptedDecisions(DecisionSource):
    """Answers from lists. Past the end of `dice` it asks `spare`, if there is one."""

    def __init__(
        self,
        dice: Sequence[int | str] = (),
        answers: Sequence[str] = (),
        spare: DecisionSource | None = None,
    ) -> None:
        self._dice, self._answers, self._spare = dice, answers, spare
        self.rolled: list[int | str] = []
        self.answered = 0
        # Says what the current roll is for, for messages.
        self.context: Callable[[], str] = str

    def _wanted(self, number: int, pool: Pool) -> str:
        purpose = f" for {self.context()}" if self.context() else ""
        die = (
            f"a draw from {pool}"
            if isinstance(pool, ListDraw)
            else with_article(str(pool.times(1)))
        )
        return f"die {number + 1} is {die}{purpose}"

    def faces(self, pool: Pool) -> Sequence[int]:
        start = len(self.rolled)
        if self._spare and start >= len(self._dice):
            spare = self._spare.faces(pool)
            self.rolled += map(pool.label, spare)
            return spare
        sides = []
        for number in range(start, start + pool.count):
            if number < len(self._dice):
                side = pool.side_showing(self._dice[number])
            elif self._spare:
                side = self._spare.faces(pool.times(1))[0]
            else:
                short = start + pool.count - len(self._dice)
                message = f"the dice ran out: {self._wanted(number, pool)}"
                mend = f"add {short} more, {pool.all_labels().removeprefix('a number ')}"
                raise Fault(message, mend, code="too-few-dice")
            if side is None:
                message = f"{self._wanted(number, pool)}, and cannot show {self._dice[number]}"
                raise Fault(message, f"give {pool.all_labels()}", code="bad-die")
            sides.append(side)
            self.rolled.append(pool.label(side))
        return sides

    def choose(self, choice: Choice) -> int:
        if self.answered == len(self._answers):
            return choice.best()
        self.answered += 1
        return find_answer(choice, self._answers[self.answered - 1])

    def finish(self) -> None:
        """Refuses a script with anything left over."""
        if extra := self._dice[len(self.rolled) :]:
            used = f"after {listing(map(str, self.rolled))}" if self.rolled else "at all"
            message = f"there are too many dice: nothing was rolled {used}"
            raise Fault(
                message,
                f"leave out the {listing(map(str, extra))} at the end",
                code="too-many-dice",
            )
        if unused := self._answers[self.answered :]:
            mend = "take it out; nobody is asked when there is only one option"
            raise Fault(
                f"no choice was left for the answer {unused[0]}", mend, code="unused-answer"
            )


def find_answer(choice: Choice, answer: str) -> int:
    """The place of the option with that label, entry or action. `prefer` picks among several."""
    wanted = as_id(answer)
    if wanted == "prefer":
        return choice.best()
    labels = [choice.label(option) for option in choice.options]
    fitting = [index for index, label in enumerate(labels) if as_id(label) == wanted] or [
        index for index, option in enumerate(choice.options) if wanted in _other_names(option)
    ]
    if not fitting:
        names = list(dict.fromkeys(labels))
        raise Fault(
            f"{answer} is not an option when {choice.chooser.name} is asked: {choice.ask()}",
            suggest(answer, names, f"choose {listing(names, 'or')}, or prefer"),
            code="not-an-option",
        )
    fitting = [index for index in fitting if index < len(choice.shortlist)] or fitting
    options = [choice.options[index] for index in fitting]
    return fitting[Choice(choice.sort, choice.chooser, options, choice.score, choice.ask).best()]


def _other_names(option: Any) -> set[str]:
    if isinstance(option, Move):
        return {option.action} | {as_id(f"{option.action} {words(v)}") for v in option.arguments}
    if isinstance(option, bool):
        return {words(option)}
    if option is None:
        return {"no", "false", "nothing"}
    return {option.prototype.id} if hasattr(option, "prototype") else set()


def new_seed() -> int:
    """Short enough to type again."""
    return random.randrange(1_000_000)
