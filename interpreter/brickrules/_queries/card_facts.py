"""Works out the numbers on a card: a thing's stats, its kind's `card` lines, and its items'."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from brickdsl.code import Code
from brickdsl.declarations import CardLine, Rule
from brickdsl.diagnostics import RulesError
from brickrules._queries.stat_block import StatBlock
from brickrules._runtime.things import Thing, contents
from brickrules._runtime.value_text import flat, words
from brickrules._trace.event_wording import stat_line
from brickrules._trace.events import Event, RuleEvent, StatEvent
from brickrules._trace.line_layout import Line
from brickrules._world.world import World


@dataclass
class CardNumbers:
    """What a kind's `card` lines give for one thing."""

    values: dict[str, Any] = field(default_factory=dict)
    sentences: list[str] = field(default_factory=list)
    # The ids of the stats and fields that these stand in for.
    replaced: set[str] = field(default_factory=set)
    # For each value that is a stat, how it comes about.
    workings: dict[str, Line] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)


@dataclass
class CardFacts:
    """`own` has the stats too. `counted` are the modifiers that some printed number includes."""

    own: CardNumbers
    items: dict[Thing, CardNumbers]
    counted: set[Rule]


def card_facts(block: StatBlock) -> CardFacts:
    lines, own = _card_numbers(block.world, block.thing), CardNumbers()
    for computed in block.stats:
        if not computed.stat.quiet and computed.stat.id not in lines.replaced:
            own.values[computed.stat.title] = computed.value
            own.workings[computed.stat.title] = computed.working
            own.events.append(computed.event)
    own.values |= lines.values
    own.workings |= lines.workings
    own.events += lines.events
    own.sentences = lines.sentences
    own.replaced = lines.replaced | {one.stat.id for one in block.stats if not one.stat.quiet}
    items = {item: _card_numbers(block.world, item) for item in contents(block.thing)}
    events = [event for numbers in (own, *items.values()) for event in numbers.events]
    events += [computed.event for computed in block.stats if computed.stat.boxes]
    return CardFacts(own, items, set(_applied(events)))


def _applied(events: list[Event]) -> Iterator[Rule]:
    """Stats that were only read by a condition are not part of the number."""
    for event in events:
        if isinstance(event, StatEvent):
            yield from _applied(event.children)
        elif isinstance(event, RuleEvent) and event.applied and event.hook.amount:
            is_nothing = event.value == 0 and event.hook.form in ("+=", "-=")
            yield from [] if is_nothing else [event.hook.rule]


def _card_numbers(world: World, thing: Thing) -> CardNumbers:
    numbers = CardNumbers()
    for line in thing.prototype.kind.card.values():
        codes = filter(None, (line.when, line.value, line.says))
        if all(code in world.checked.card_code for code in codes):
            try:
                _add_line(numbers, line, world, thing)
            except RulesError:
                # For example, it reads the bearer of an item that nobody holds.
                continue
    return numbers


def _add_line(numbers: CardNumbers, line: CardLine, world: World, thing: Thing) -> None:
    def run(code: Code) -> tuple[Any, list[Event]]:
        with world.recorder.aside() as events, world.running(undo=False):
            value = world.linker.compiled(world.checked.card_code[code], traced=True)(thing)
        return value, events

    if line.when and not run(line.when)[0]:
        return
    if line.value:
        numbers.values[line.title], events = run(line.value)
        numbers.events += events
        if events and isinstance(last := events[-1], StatEvent):
            numbers.workings[line.title] = stat_line(last)
    if line.says:
        sentence, events = run(line.says)
        numbers.sentences.append(flat(words(sentence)))
        numbers.events += events
    numbers.replaced.update(line.hides)
