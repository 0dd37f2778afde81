"""Makes a scenario from armies that were typed, as in `--army "red=3 orc + sword, ogre"`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from brickdsl.code import Code
from brickdsl.declarations import Army, Declarations, Scenario
from brickdsl.diagnostics import Report, as_id, listing, refusal, suggest
from brickdsl.resolve import read_recipe
from brickdsl.resolve.valid_names import check_name
from brickrules._ruleset.requests import split_outside_brackets, typed
from brickrules._session.open_field import open_field

_EXAMPLE = 'write each as --army "red=3 RECIPE, RECIPE"'


def army_texts(armies: Mapping[str, object]) -> dict[str, str]:
    """Each side's id, with its recipes as one text."""
    if not isinstance(armies, Mapping):
        mend = 'write armies={"red": "3 RECIPE", "blue": ["RECIPE", "RECIPE"]}'
        raise refusal("armies must map each side to its recipes", mend=mend, code="bad-option")
    return _joined((str(side), typed(recipes, "--army").text) for side, recipes in armies.items())


def parse_army_options(options: Iterable[str]) -> dict[str, str]:
    """A side that is given twice has the recruits of both."""
    pairs = []
    for option in options:
        side, equals, recipes = option.partition("=")
        if not equals or not side.strip() or set(side) & set("+(,"):
            raise refusal(f"{option} names no side", mend=_EXAMPLE, code="bad-option")
        pairs.append((side, recipes))
    return _joined(pairs)


def _joined(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    texts: dict[str, str] = {}
    for side, recipes in pairs:
        texts[as_id(side)] = ", ".join(filter(None, [texts.get(as_id(side)), recipes.strip()]))
    return texts


def on_open_field(decls: Declarations, armies: Mapping[str, str]) -> Scenario:
    """The game's default scenario gives the scale of the field, and the cap on rounds."""
    model = decls.default_scenario
    if len(armies) < min(2, len(model.sides) if model else 2):
        mend = "give another --army, or name a scenario whose other sides stay as they are"
        raise refusal(f"{listing(armies)} has nobody to fight", mend=mend, code="bad-option")
    sides = {side: _army(decls, side, text) for side, text in armies.items()}
    sizes = {side: sum(recipe.count for recipe in army.recruits) for side, army in sides.items()}
    return Scenario(
        id="",
        span=next(iter(sides.values())).span,
        layer=decls.layers[-1],
        title=" against ".join(sides),
        sides=sides,
        map=open_field(model.map, sizes) if model and model.map else None,
        rounds=model.rounds if model else Scenario.rounds,
    )


def with_armies(decls: Declarations, scenario: Scenario, armies: Mapping[str, str]) -> Scenario:
    """The same scenario, with other recruits for some of its sides."""
    for side in armies:
        if side not in scenario.sides:
            mend = suggest(side, scenario.sides, f"choose {listing(scenario.sides, 'or')}")
            raise refusal(f"{scenario.id} has no side {side}", mend=mend, code="unknown-name")
    sides = {side: _army(decls, side, text) for side, text in armies.items()}
    return replace(scenario, sides=scenario.sides | sides)


def _army(decls: Declarations, side: str, text: str) -> Army:
    """As in a scenario, the first of the list may be an army's id."""
    report = Report()
    check_name(side, Code.typed(side, "--army").span, "side", report)
    report.raise_errors()
    listed = [part.strip() for part in split_outside_brackets(text) if part.strip()]
    if not listed:
        raise refusal(f"{side} has no recruits", mend=_EXAMPLE, code="bad-option")
    army = Army(id=side, span=Code.typed(text, "--army").span, layer=decls.layers[-1], title=side)
    first = as_id(listed[0])
    if first in decls.armies and (len(listed) == 1 or first not in decls.entries):
        army, listed = decls.armies[first], listed[1:]
    recruits = tuple(read_recipe(Code.typed(recipe, "--army"), decls) for recipe in listed)
    return replace(army, recruits=army.recruits + recruits)
