"""Draws up mixed armies that the prices so far say are close, since those battles tell most."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence

from brickdsl.diagnostics import Diagnostic, RulesError
from brickrules._analysis.pricing.army_format import ArmyFormat, Member
from brickrules._analysis.pricing.battles import BattleRunner, BattleTerms
from brickrules._analysis.pricing.price_model import PriceModel

# Battles are aimed at log-odds within this of even, which is from 25% to 75%. If all were even,
# they could not show how fast the odds change with a lead.
_SPREAD = 1.1
_CLOSE_ENOUGH = 0.4
_DRAWS, _LEGAL_TRIES = 16, 12
_USUAL_SIZES = range(2, 6)

Army = list[Member]


def counts_of(army: Army) -> Counter[int]:
    return Counter(place for member in army for place in member)


class Matchmaker:
    def __init__(self, terms: BattleTerms, format: ArmyFormat, model: PriceModel) -> None:
        self._terms, self._format, self._model = terms, format, model
        self._runner = BattleRunner(terms, format.army([format.member(0)]))
        # `random()` alone gives the same numbers for a seed in every version of Python.
        self._random = random.Random(f"{terms.seed}/armies").random
        places = range(len(format.texts))
        self._recruits = [p for p in places if format.host or p not in format.gear]

    def pair(self, focus: int) -> tuple[Army, Army]:
        """Two legal armies, of which only the first has the recipe in focus."""
        aim, format = (2 * self._random() - 1) * _SPREAD, self._format
        faults: Sequence[Diagnostic] = ()
        for _ in range(_LEGAL_TRIES):
            drawn = []
            for attempt in range(_DRAWS):
                # A very strong recipe may have to fight alone.
                first = self._with(focus, _USUAL_SIZES if attempt < _DRAWS // 2 else (1, 2))
                second = self._against(first, focus, aim)
                drawn.append((abs(self._log_odds(first, second) - aim), first, second))
                if drawn[-1][0] < _CLOSE_ENOUGH:
                    break
            for _, first, second in sorted(drawn):
                armies = format.army(first), format.army(second)
                if not (faults := self._runner.faults(armies, self._terms.keeps_limits)):
                    return first, second
        message = f"no legal army was found with {format.texts[focus]}"
        note = Diagnostic(
            message, mend="loosen the limit with --set", severity="note", code="in-game"
        )
        raise RulesError([*dict.fromkeys(faults), note])

    def _pick(self, options: Sequence[int]) -> int:
        return options[int(self._random() * len(options))]

    def _log_odds(self, first: Army, second: Army) -> float:
        return self._model.log_odds(counts_of(first), counts_of(second))

    def _with(self, focus: int, sizes: Sequence[int]) -> Army:
        format = self._format
        # One piece of gear changes a battle little, so more of the army has it.
        repeats = 0.7 if len(format.member(focus)) > 1 else 0.25
        army = [format.member(focus)]
        for _ in range(min(self._pick(sizes), format.most_members) - 1):
            is_again = self._random() < repeats
            army.append(army[0] if is_again else self._recruit(self._recruits, focus))
        return army

    def _against(self, first: Army, focus: int, aim: float) -> Army:
        """Adds recruits until the battle is as near to the aim as it will get."""
        pool = [place for place in self._recruits if place != focus]
        # If gear sets the scale, the only figure must face itself, with and without that gear.
        pool = pool or self._recruits
        # Every price is a ratio to the first recipe's strength, so that is measured most often.
        if 0 in pool and self._random() < (0.4 if self._format.host else 0.15):
            pool = [0]
        army = [self._recruit(pool, focus)]
        while len(army) < self._format.most_members:
            if (lead := self._log_odds(first, army) - aim) <= 0:
                break
            larger = [*army, self._recruit(pool, focus)]
            if self._log_odds(first, larger) - aim < -lead:
                break
            army = larger
        return army

    def _recruit(self, pool: Sequence[int], focus: int) -> Member:
        place, format = self._pick(pool), self._format
        gear = sorted(format.gear - {focus})
        if gear and not format.host and place == format.carrier and self._random() < 0.5:
            return place, self._pick(gear)
        return (place,)
