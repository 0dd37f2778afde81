"""Works out how the things to be priced can be put into armies that the game will accept."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from brickdsl.declarations import SIDE, Declarations, Recipe
from brickdsl.diagnostics import Diagnostic, RulesError, refusal
from brickrules._analysis.pricing.battles import BattleRunner, BattleTerms
from brickrules._ruleset.load import declarations_of
from brickrules._runtime.value_text import flat

_MOST_FIGURES, _MOST_EXTRAS = 10, 14

# The places in `ArmyFormat.texts` of a figure and the gear that it carries, or of one extra.
Member = tuple[int, ...]


@dataclass(frozen=True)
class ArmyFormat:
    """An army is either figures, of which the `carrier` may have gear, or a `host` with extras.

    `host` is a fixed base army, for a game that refuses an army of several such figures. Both
    sides then have it, and gear goes on its first recruit.
    """

    texts: tuple[str, ...]
    gear: frozenset[int]
    most_members: int
    carrier: int = 0
    host: tuple[str, ...] = ()

    def army(self, members: Sequence[Member]) -> str:
        """As it would be typed for `--army`."""
        recruits = list(self.host)
        for (first, *carried), count in sorted(Counter(members).items()):
            if self.host and first in self.gear:
                recruits[0] += f" + ({self.texts[first]})" * count
            else:
                gear = "".join(f" + ({self.texts[one]})" for one in carried)
                recruits.append(f"{count} {self.texts[first]}{gear}")
        return ", ".join(recruits)

    def member(self, place: int) -> Member:
        return (self.carrier, place) if place in self.gear and not self.host else (place,)


def find_format(terms: BattleTerms, recipes: Sequence[Recipe], on: Recipe | None) -> ArmyFormat:
    """The first recipe sets the scale. Refuses those that cannot be fielded, before any battle."""
    decls, texts = declarations_of(terms.ruleset), [_unnamed(recipe) for recipe in recipes]
    gear = frozenset(n for n, recipe in enumerate(recipes) if _is_gear(decls, recipe))
    usual, figures = _usual_army(decls), [t for n, t in enumerate(texts) if n not in gear]
    bare = [recipe.entry for recipe in (*decls.game.roster, *usual)]
    carrier = _unnamed(on) if on else next(iter([*figures, *bare]), texts[0])
    runner = BattleRunner(terms, f"1 {carrier}")
    for recipe in [*(one for n, one in enumerate(recipes) if n not in gear), *filter(None, [on])]:
        runner.require_legal(recipe)

    def are_legal(count: int) -> bool:
        return not runner.faults([f"{count} {carrier}"] * 2, keeps_limits=True)

    if faults := runner.faults([f"1 {carrier}"] * 2, keeps_limits=False):
        raise RulesError(dict.fromkeys(faults))
    if are_legal(2):
        most = next(count for count in range(_MOST_FIGURES, 1, -1) if are_legal(count))
        texts += [carrier] if gear and carrier not in texts else []
        found = ArmyFormat(tuple(texts), gear, most, texts.index(carrier) if gear else 0)
    else:
        host = [on] if on else usual
        _require_room_beside(decls, host, recipes)
        found = ArmyFormat(tuple(texts), gear, _MOST_EXTRAS, host=tuple(map(_unnamed, host)))
    for place in range(len(recipes)):
        armies = found.army([found.member(place)]), found.army([found.member(0)])
        # A limit on a whole army may be met by other recruits, so it is not applied here.
        if faults := runner.faults(armies, keeps_limits=False):
            where = f"{texts[place]} was tried in the army {armies[0]}"
            mend = "name something that can carry it with --on" if place in gear else ""
            note = Diagnostic(where, mend=mend, severity="note", code="in-game")
            raise RulesError([*dict.fromkeys(faults), note])
    return found


def _unnamed(recipe: Recipe) -> str:
    return flat(recipe.text.partition("=")[2] if recipe.name else recipe.text)


def _kind_of(decls: Declarations, recipe: Recipe) -> str:
    return decls.entries[recipe.entry].kind if recipe.entry in decls.entries else recipe.entry


def _usual_army(decls: Declarations) -> Sequence[Recipe]:
    """The recruits of the default scenario's first side."""
    scenario = decls.default_scenario
    return next(iter(scenario.sides.values())).recruits if scenario and scenario.sides else ()


def _is_gear(decls: Declarations, recipe: Recipe) -> bool:
    """Gear is what some thing can hold, unless the game itself fields things of that kind."""
    kind = _kind_of(decls, recipe)
    fielded = {_kind_of(decls, one) for one in (*decls.game.roster, *_usual_army(decls))}
    holders = [one for one in decls.kinds.values() if SIDE not in one.lineage]
    return kind not in fielded and any(kind in holder.holds for holder in holders)


def _require_room_beside(
    decls: Declarations, host: Sequence[Recipe], recipes: Sequence[Recipe]
) -> None:
    kinds = {_kind_of(decls, recipe) for recipe in host}
    for recipe in recipes:
        if not host or _kind_of(decls, recipe) in kinds:
            raise refusal(
                f"the game allows no army of several like {_unnamed(recipe)}, so it has no price",
                recipe.span,
                "price what it holds, or compare two of them with simulate --army",
                code="cannot-price",
            )
