"""All that is worth knowing about one built thing: what `show` prints and a card carries."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from brickdsl.code import Code
from brickdsl.diagnostics import RulesError, place_json
from brickdsl.model import Attribute, Entry, Origin, Recipe, Rule, Stat
from brickrules._reports.lines import Line
from brickrules._reports.outline import rule_label, stat_line
from brickrules._reports.readback import condition_of, effect_of, read_back
from brickrules._reports.ruleset import Ruleset, new_world
from brickrules._runtime.door import SeededDoor
from brickrules._runtime.events import RuleEvent, StatEvent
from brickrules._runtime.scene import Scene
from brickrules._runtime.things import Thing, contents
from brickrules._runtime.wording import as_json, flat
from brickrules._runtime.world import World


@dataclass
class Bonus:
    """A modifier that does not apply now, but will `when` the time comes."""

    effect: str
    when: str
    label: str
    rule: Rule


@dataclass
class Figure:
    """A stat's value. `working` shows how it comes about."""

    stat: Stat
    value: Any
    working: Line
    bonuses: list[Bonus]


@dataclass
class Field:
    declared: Attribute
    value: Any
    origin: Origin | None


@dataclass
class Special:
    """`carrier` is the name of the held thing that brings it, or empty for the thing's own."""

    rule: Rule
    carrier: str
    reading: str

    @property
    def words(self) -> str:
        return flat(self.rule.text) or self.reading


@dataclass
class Sheet:
    thing: Thing
    entry: Entry | None
    figures: list[Figure]
    fields: list[Field]
    # The titles of the entries and tags that it is, besides its own.
    traits: list[str]
    specials: list[Special]
    # A label and a count, for its own tick boxes and those of what it holds.
    boxes: list[tuple[str, int]]

    def to_json(self) -> dict[str, Any]:
        return {
            "type": "thing",
            "id": self.thing.mold.id,
            "name": self.thing.name,
            "kind": self.thing.mold.kind.id,
            "text": self.entry.text if self.entry else "",
            "is": self.traits,
            "stats": {figure.stat.id: as_json(figure.value) for figure in self.figures},
            "workings": {figure.stat.id: figure.working.to_json() for figure in self.figures},
            "conditional": [
                {"stat": figure.stat.id, "rule": b.rule.id, "effect": b.effect, "when": b.when}
                for figure in self.figures
                for b in figure.bonuses
            ],
            "fields": {field.declared.id: as_json(field.value) for field in self.fields},
            "origins": {
                field.declared.id: {
                    "from": at.owner,
                    "ruleset": at.layer.name,
                    **place_json(at.span),
                }
                for field in self.fields
                if (at := field.origin)
            },
            "items": [item.name for item in self.thing.items],
            "rules": [
                {"id": s.rule.id, "text": s.words, "simulated": s.rule.rule is not None}
                for s in self.specials
            ],
        }


def sheet_for(
    ruleset: Ruleset, recipe: Recipe, settings: Mapping[str, Any] = {}, given: Sequence[str] = ()
) -> Sheet:
    """A bare entry has a sheet even where it could not be built or staged by itself."""
    scene = Scene(new_world(ruleset, SeededDoor(0), settings))
    thing = scene.cast(recipe)
    try:
        scene.finish()
    except RulesError:
        if recipe.parts:
            raise
    scene.name("self", thing)
    for steps in given:
        scene.run(Code.typed(steps, "--given"))
    return sheet_of(scene.world, thing)


def sheet_of(world: World, thing: Thing) -> Sheet:
    """For a thing as it stands now, in any world. The world is left as it was."""
    book, mold, entry = world.book, thing.mold, thing.mold.entry
    figures = _figures(world, thing)
    fields = [
        Field(declared, thing.get(name), entry.origins.get(name) if entry else None)
        for name, declared in mold.kind.fields.items()
    ]
    others = sorted({*mold.traits.sure, *mold.traits.doubts} - {mold.id, *mold.kind.lineage})
    traits = [(book.entries.get(n) or book.tags[n]).title for n in others if _is(world, thing, n)]
    boxes = _boxes(figures, "")
    for item in contents(thing):
        boxes += _boxes(_figures(world, item, boxes_only=True), f"{item.name}: ")
    return Sheet(thing, entry, figures, fields, traits, _specials(world, thing), boxes)


def _is(world: World, thing: Thing, name: str) -> bool:
    """A `counts as` may ask about what a thing on its own does not have, such as its side."""
    try:
        with world.running(undo=False):
            return world.is_a(thing, name)
    except RulesError:
        return False


def _figures(world: World, thing: Thing, boxes_only: bool = False) -> list[Figure]:
    figures = []
    for stat in world.book.stats.values():
        first, *others = stat.roles or (None,)
        fits = first and thing.mold.kind.id in first.type.kinds and all(r.optional for r in others)
        if not fits or not (stat.boxes or not (boxes_only or stat.quiet)):
            continue
        try:
            with world.recorder.aside() as events, world.running(undo=False):
                value = world.call(stat.id, (thing,), traced=True)
        except RulesError:
            # Such as a stat that asks about the bearer of something that nobody holds.
            continue
        if stat.quiet and not value:
            continue
        event = events[0]
        assert isinstance(event, StatEvent)
        working = stat_line(event)
        working.children = [line for line in working.children if line.sort != "miss"]
        figures.append(Figure(stat, value, working, _bonuses(world, event)))
    return figures


def _bonuses(world: World, event: StatEvent) -> list[Bonus]:
    bonuses: list[Bonus] = []
    for missed in event.children:
        if not isinstance(missed, RuleEvent) or missed.verdict not in ("missed", "unfilled"):
            continue
        hook, carrier = missed.hook, missed.carrier
        if carrier and hook.rule.owner not in carrier.mold.kind.lineage and not hook.rule.quiet:
            when = condition_of(hook, world.book)
            bonus = Bonus(effect_of(hook, world.book), when, rule_label(missed), hook.rule)
            bonuses += [bonus] * (bonus not in bonuses)
    return bonuses


def _boxes(figures: list[Figure], prefix: str) -> list[tuple[str, int]]:
    return [
        (prefix + figure.stat.title, figure.value)
        for figure in figures
        if figure.stat.boxes and type(figure.value) is int and figure.value > 0
    ]


def _specials(world: World, thing: Thing) -> list[Special]:
    """The rules of its entries and tags. Those of a whole kind belong in the rulebook."""
    specials: dict[str, Special] = {}
    for carrier in (thing, *contents(thing)):
        rules = [world.book.rules[name] for name in carrier.mold.traits.rules]
        for rule in sorted(rules, key=lambda rule: rule.owner != carrier.mold.id):
            is_general = rule.owner in carrier.mold.kind.lineage
            if not (rule.quiet or is_general) and _is(world, carrier, rule.owner or ""):
                readings = (read_back(hook, world.book) for hook in world.checked.hooks[rule.id])
                name = "" if carrier is thing else carrier.name
                specials.setdefault(rule.id, Special(rule, name, "; ".join(readings)))
    return list(specials.values())
