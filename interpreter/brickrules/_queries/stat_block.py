"""Collects one thing's stats, fields and special rules, for `show` and for cards."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from brickdsl.code import Code
from brickdsl.declarations import (
    Attribute,
    Declaration,
    Declarations,
    Entry,
    Origin,
    Recipe,
    Rule,
    Stat,
)
from brickdsl.diagnostics import RulesError, place_json
from brickdsl.resolve.quoted_numbers import fill
from brickrules._queries.plain_numbers import inputs_of, plain_number_of
from brickrules._ruleset.load import Ruleset, new_world
from brickrules._runtime.decisions import SeededDecisions
from brickrules._runtime.limits_left import filled_text, keyword_name, remainders
from brickrules._runtime.things import Thing, contents
from brickrules._runtime.value_text import as_json, flat
from brickrules._trace.event_wording import rule_label, stat_line
from brickrules._trace.events import RuleEvent, StatEvent
from brickrules._trace.line_layout import Line
from brickrules._trace.rule_to_text import (
    condition_of,
    duration_of,
    effect_of,
    read_back,
    with_terms,
)
from brickrules._world.builder import WorldBuilder
from brickrules._world.world import World


@dataclass
class Bonus:
    """A modifier that does not apply now. `when` is its condition, in words."""

    effect: str
    when: str
    label: str
    rule: Rule


@dataclass
class StatValue:
    """A stat's value. `working` shows how it comes about."""

    stat: Stat
    value: Any
    working: Line
    bonuses: list[Bonus]
    event: StatEvent


@dataclass
class FieldValue:
    declared: Attribute
    value: Any
    origin: Origin | None


@dataclass
class SpecialRule:
    """`carrier` is the name of the held thing that brings it, or empty for the thing's own."""

    rule: Rule
    carrier: str
    # Its text, or else the rule read back, with its target and uses and a keyword's values.
    words: str
    # The thing itself, or the held thing that brings it.
    thing: Thing


@dataclass
class StatBlock:
    world: World
    thing: Thing
    entry: Entry | None
    stats: list[StatValue]
    fields: list[FieldValue]
    # The id and title of each other entry and tag that it counts as.
    trait_titles: list[tuple[str, str]]
    specials: list[SpecialRule]
    # A label and a count, for its own tick boxes and those of what it holds.
    boxes: list[tuple[str, int]]
    # Its entry's text, with its values filled in and its duration.
    text: str = ""
    # The name and text of each keyword with values, or effect with a duration, that it has.
    keywords: tuple[tuple[str, str], ...] = ()

    @property
    def traits(self) -> list[str]:
        return [title for _, title in self.trait_titles]

    def to_json(self) -> dict[str, Any]:
        return {
            "type": "thing",
            "id": self.thing.prototype.id,
            "name": self.thing.name,
            "kind": self.thing.prototype.kind.id,
            "text": self.text,
            "is": self.traits,
            "stats": {computed.stat.id: as_json(computed.value) for computed in self.stats},
            "workings": {computed.stat.id: computed.working.to_json() for computed in self.stats},
            "conditional": [
                {"stat": computed.stat.id, "rule": b.rule.id, "effect": b.effect, "when": b.when}
                for computed in self.stats
                for b in computed.bonuses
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


def stat_block_for(
    ruleset: Ruleset, recipe: Recipe, settings: Mapping[str, Any] = {}, given: Sequence[str] = ()
) -> StatBlock:
    """An entry with no parts gets a stat block even if it would be an illegal build by itself."""
    builder, thing, _ = _built(ruleset, recipe, settings)
    builder.name("self", thing)
    for steps in given:
        builder.run(Code.typed(steps, "--given"))
    return stat_block_of(builder.world, thing)


def stat_blocks_for(
    ruleset: Ruleset, recipe: Recipe, settings: Mapping[str, Any] = {}
) -> list[StatBlock]:
    """The thing's own, then one for each part that the game takes out of it, such as a horse."""
    builder, thing, parts = _built(ruleset, recipe, settings)
    apart = [part for part in parts if not part.gone and part.holder not in (thing, *parts)]
    return [stat_block_of(builder.world, one) for one in (thing, *apart)]


def _built(
    ruleset: Ruleset, recipe: Recipe, settings: Mapping[str, Any]
) -> tuple[WorldBuilder, Thing, tuple[Thing, ...]]:
    """Also gives what the thing held before the game's `stage` ran."""
    builder = WorldBuilder(new_world(ruleset, SeededDecisions(0), settings))
    thing = builder.cast(recipe)
    parts = contents(thing)
    try:
        builder.finish()
    except RulesError:
        if recipe.parts:
            raise
    return builder, thing, parts


def stat_block_of(world: World, thing: Thing) -> StatBlock:
    """For a thing as it stands now, in any world. The world is left as it was."""
    decls, prototype, entry = world.decls, thing.prototype, thing.prototype.entry
    stats = _stat_values(world, thing)
    fields = [
        FieldValue(declared, thing.get(name), entry.origins.get(name) if entry else None)
        for name, declared in prototype.kind.fields.items()
    ]
    others = sorted(
        {*prototype.traits.sure, *prototype.traits.conditional}
        - {prototype.id, *prototype.kind.lineage}
    )
    others = [name for name in others if _counts_as(world, thing, name)]
    traits = [
        keyword_name(thing, n, decls) if n in decls.tags else decls.entries[n].title for n in others
    ]
    titles = list(zip(others, traits, strict=True))
    keywords = [
        (keyword_name(thing, name, decls), filled_text(flat(tag.text), thing, name, decls))
        for name in others
        if (tag := decls.tags.get(name)) and tag.parameters
    ]
    boxes = _boxes(stats, "") + _limit_boxes(world, thing, "")
    for item in contents(thing):
        boxes += _boxes(_stat_values(world, item, boxes_only=True), f"{item.name}: ")
        boxes += _limit_boxes(world, item, f"{item.name}: ")
        if (held := item.prototype.entry) and (held.parameters or held.lasts):
            keywords.append((item.name, _entry_text(world, item)))
    specials = [one for one in _special_rules(world, thing) if not _is_among(stats, one, decls)]
    text = _entry_text(world, thing)
    told = tuple(dict.fromkeys(keyword for keyword in keywords if keyword[1]))
    return StatBlock(world, thing, entry, stats, fields, titles, specials, boxes, text, told)


def _is_among(stats: list[StatValue], special: SpecialRule, decls: Declarations) -> bool:
    """Whether it is only one of the thing's own plain numbers, which these stats include."""
    plain = None if special.carrier else plain_number_of(special.rule, decls)
    return plain is not None and any(
        plain[0] in (one.stat, *inputs_of(one.stat, decls)) for one in stats
    )


def text_for(declared: Declaration, thing: Thing, world: World) -> str:
    """Its text, quoting this thing's fields and this world's settings."""
    if not declared.template:
        return declared.text
    fields = {name: thing.get(name) for name in thing.prototype.kind.fields}
    return fill(declared.template, {**world.settings, **fields})


def _entry_text(world: World, thing: Thing) -> str:
    if not (entry := thing.prototype.entry):
        return ""
    text = f"{text_for(entry, thing, world)} {duration_of(entry)}".strip()
    return filled_text(text, thing, entry.id, world.decls)


def _limit_boxes(world: World, thing: Thing, prefix: str) -> list[tuple[str, int]]:
    found = remainders(thing, world.decls)
    return [(prefix + (counter.title or f"{counter.unit}s"), n) for counter, n, _ in found if n]


def _counts_as(world: World, thing: Thing, name: str) -> bool:
    """False if a `counts as` rule fails because a lone thing lacks something, such as a side."""
    try:
        with world.running(undo=False):
            return world.rules.is_a(thing, name)
    except RulesError:
        return False


def _stat_values(world: World, thing: Thing, boxes_only: bool = False) -> list[StatValue]:
    stats = []
    for stat in world.decls.stats.values():
        first, *others = stat.roles or (None,)
        fits = first and thing.prototype.kind.id in first.type.kinds
        fits = fits and all(role.optional for role in others)
        if not fits or stat.generated or not (stat.boxes or not (boxes_only or stat.quiet)):
            continue
        try:
            with world.recorder.aside() as events, world.running(undo=False):
                value = world.linker.call(stat.id, (thing,), traced=True)
        except RulesError:
            # For example, the stat reads the bearer of an item that nobody holds.
            continue
        if stat.quiet and not value:
            continue
        event = events[0]
        assert isinstance(event, StatEvent)
        working = stat_line(event)
        working.children = [line for line in working.children if line.sort != "miss"]
        stats.append(StatValue(stat, value, working, _bonuses(world, event), event))
    return stats


def _bonuses(world: World, event: StatEvent) -> list[Bonus]:
    bonuses: list[Bonus] = []
    for missed in event.children:
        if not isinstance(missed, RuleEvent) or missed.verdict not in ("missed", "unfilled"):
            continue
        hook, carrier = missed.hook, missed.carrier
        is_special = carrier and hook.rule.owner not in carrier.prototype.kind.lineage
        if carrier and is_special and not hook.rule.quiet:
            when = condition_of(hook, world.decls)
            effect = effect_of(hook, world.decls)
            effect, when = (
                filled_text(t, carrier, hook.rule.owner or "", world.decls) for t in (effect, when)
            )
            bonus = Bonus(effect, when, rule_label(missed), hook.rule)
            bonuses += [bonus] * (bonus not in bonuses)
    return bonuses


def _boxes(stats: list[StatValue], prefix: str) -> list[tuple[str, int]]:
    return [
        (prefix + computed.stat.title, computed.value)
        for computed in stats
        if computed.stat.boxes and type(computed.value) is int and computed.value > 0
    ]


def _special_rules(world: World, thing: Thing) -> list[SpecialRule]:
    """The rules of its entries and tags. Those of a whole kind belong in the rulebook."""
    specials: dict[str, SpecialRule] = {}
    for carrier in (thing, *contents(thing)):
        rules = [world.decls.rules[name] for name in carrier.prototype.traits.rules]
        for rule in sorted(rules, key=lambda rule: rule.owner != carrier.prototype.id):
            is_general = rule.owner in carrier.prototype.kind.lineage
            owner = world.decls.entries.get(rule.owner or "") or world.decls.tags.get(
                rule.owner or ""
            )
            # A keyword's own text speaks for those of its rules that have none.
            is_general |= bool(owner and owner.parameters and owner.text and not rule.text)
            if not (rule.quiet or is_general) and _counts_as(world, carrier, rule.owner or ""):
                readings = (read_back(hook, world.decls) for hook in world.checked.hooks[rule.id])
                name = "" if carrier is thing else carrier.name
                text = flat(text_for(rule, carrier, world))
                said = with_terms(text, rule) if text else "; ".join(readings)
                said = filled_text(said, carrier, rule.owner or "", world.decls)
                specials.setdefault(rule.id, SpecialRule(rule, name, said, carrier))
    return list(specials.values())
