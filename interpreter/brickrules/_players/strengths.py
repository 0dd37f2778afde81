"""The computer's levels of difficulty in the workbench."""

from __future__ import annotations

import random
from collections.abc import Callable

from brickrules._players.thinking import advise
from brickrules._runtime.choices import Choice
from brickrules._session.game_runner import GameRunner

# Playouts for each decision: few, since the engine is several times slower in a browser.
BRIEF_EFFORT = 24
_SHARE_OF_SLIPS = 0.4


def _careless(runner: GameRunner, choice: Choice) -> int:
    dice = random.Random(f"{runner.log.seed}/{len(runner.log.answers)}/careless")
    is_slip = dice.random() < _SHARE_OF_SLIPS
    return dice.randrange(len(choice.shortlist)) if is_slip else choice.best()


STRENGTHS: dict[str, Callable[[GameRunner, Choice], int]] = {
    "easy": _careless,
    "fair": lambda _, choice: choice.best(),
    "strong": lambda runner, choice: advise(runner, choice, BRIEF_EFFORT).findings[0].place,
    "strongest": lambda runner, choice: advise(runner, choice).findings[0].place,
}
