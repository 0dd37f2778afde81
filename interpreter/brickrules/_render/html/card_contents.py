"""Decides what one thing's card says, and which of that may be left off to save a second card."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum

from brickdsl.declarations import Rule
from brickrules._queries.card_facts import CardFacts, CardNumbers
from brickrules._queries.dormant_rules import is_dormant, is_settled
from brickrules._queries.stat_block import SpecialRule, StatBlock
from brickrules._render.html import card_layout
from brickrules._render.html import printed_facts as facts
from brickrules._render.html.card_layout import CardBlock, paragraph
from brickrules._runtime.things import Thing, contents
from brickrules._trace.line_layout import Line

_ITEMS_DESCRIBED = 8
_LONGEST_EFFECT = 32


class Need(IntEnum):
    """How much a player needs a block. The last are the first to be left off."""

    # As `ALWAYS`, but an owner's rules share a paragraph and lose their own titles.
    CRAMPED = 0
    ALWAYS = 1
    USEFUL = 2
    EXTRA = 3


def card_blocks(block: StatBlock, found: CardFacts, need: Need) -> list[CardBlock]:
    return list(_CardWriter(block, found, need).blocks())


class _CardWriter:
    def __init__(self, block: StatBlock, found: CardFacts, need: Need) -> None:
        self.block, self.found, self.need = block, found, need
        self.thing, self.checked = block.thing, block.world.checked
        self.specials = [special for special in block.specials if self._is_printed(special)]

    def blocks(self) -> Iterator[CardBlock]:
        block, thing, own = self.block, self.thing, self.found.own
        prototype = thing.prototype
        sort = prototype.kind.title if thing.name == prototype.title else prototype.title
        traits = [title for id, title in block.trait_titles if facts.is_keyword(id, self.checked)]
        yield paragraph(
            "", " · ".join([sort, *traits, *facts.remarks_on(thing, own.replaced)]), "sorts"
        )
        yield from card_layout.tiles(numbers_of(thing, own))
        yield from (paragraph(_sentence(sentence)) for sentence in own.sentences)
        for label, count in (*block.boxes, *_counters(thing)):
            yield from card_layout.boxes(label, count)
        # A card for an entry by itself is there to describe it.
        if block.text and (self.need >= Need.USEFUL or not thing.items):
            yield paragraph("", block.text, "about")
        yield from self._items()
        for name, text in block.keywords:
            yield paragraph(_sentence(name), text)
        counted = [*self._workings(), *self._rules(counted=True)]
        others = list(self._rules(counted=False))
        if counted:
            yield from (paragraph("Already in these numbers", style="heading"), *counted)
        if others and (counted or any(one.style == "bonus" for one in others)):
            yield paragraph("Not in these numbers", style="heading")
        yield from others
        yield from self._tag_meanings() if self.need >= Need.EXTRA else ()

    def _is_printed(self, special: SpecialRule) -> bool:
        rule, hooks = special.rule, self.checked.hooks[special.rule.id]
        if is_dormant(rule, self.checked, self.block.world.settings, special.thing):
            return False
        if not self.thing.items:
            return True
        if rule.rule is None and not rule.ability:
            return self.need >= Need.USEFUL
        # What may be built is settled once a thing has been built.
        kinds = self.checked.decls.kinds.values()
        building = {ref.id for kind in kinds for ref in (kind.equip, kind.check) if ref}
        return not (hooks and all(hook.target in building for hook in hooks))

    def _items(self) -> Iterator[CardBlock]:
        held = contents(self.thing)
        counts = Counter((self._item_name(item), self._about(item)) for item in held)
        if len(counts) > _ITEMS_DESCRIBED:
            yield paragraph("Holds", facts.build_of(self.thing.items))
            return
        if counts and self.need <= Need.ALWAYS:
            listed = (
                facts.counted(name, count) + (f" ({about})" if about else "")
                for (name, about), count in counts.items()
            )
            yield paragraph("Holds", ", ".join(listed) + ".", "item")
            return
        plain = [facts.counted(name, n) for (name, about), n in counts.items() if not about]
        for (name, about), count in counts.items():
            if about:
                yield paragraph(f"{_capital(facts.counted(name, count))}:", f"{about}.", "item")
        if plain:
            yield paragraph(
                "Also holds" if len(plain) < len(counts) else "Holds",
                ", ".join(plain) + ".",
                "item",
            )

    def _item_name(self, item: Thing) -> str:
        holder = item.holder
        return (
            f"{item.name} (in the {holder.name})"
            if holder and holder is not self.thing
            else item.name
        )

    def _about(self, item: Thing) -> str:
        lines = self.found.items[item]
        numbers = [f"{label} {value}" for label, value in numbers_of(item, lines).items()]
        remarks = [*numbers, *facts.remarks_on(item, lines.replaced), *facts.state_of(item)]
        return "; ".join(filter(None, [*lines.sentences, ", ".join(remarks)]))

    def _workings(self) -> Iterator[card_layout.Paragraph]:
        """Needed where they stand in for the text of a special rule."""
        unsaid = {one.rule for one in self.specials if not self._needs_its_text(one)}
        for label, working in self.found.own.workings.items():
            parts = [line for line in working.children if line.amount and line.sort != "miss"]
            is_needed = any(line.rule in unsaid for line in parts)
            unsaid.difference_update(line.rule for line in parts)
            if is_needed or (len(parts) > 1 and self.need >= Need.USEFUL):
                lead = f"{_capital(label)} {facts.shown(self.found.own.values[label])}:"
                yield paragraph(lead, ", ".join(map(_working_part, parts)) + ".", "working")

    def _rules(self, counted: bool) -> Iterator[card_layout.Paragraph]:
        """Rules with the same title share a paragraph."""
        owners = list(dict.fromkeys(special.rule.owner for special in self.specials))
        grouped: dict[str, list[SpecialRule]] = {}
        for one in sorted(
            self.specials, key=lambda s: (owners.index(s.rule.owner), s.rule.span.start)
        ):
            if (one.rule in self.found.counted) == counted and self._needs_its_text(one):
                grouped.setdefault(self._lead(one), []).append(one)
        for lead, group in grouped.items():
            effects = [effect for one in group if not counted and (effect := self._effect(one))]
            said = (one.words + " (Not simulated.)" * _is_only_text(one.rule) for one in group)
            if len(group) == 1 and effects:
                yield paragraph(f"{lead}, {effects[0]}.", " ".join(said), "bonus")
            else:
                yield paragraph(f"{lead}.", " ".join(said))

    def _lead(self, special: SpecialRule) -> str:
        rule, title = special.rule, special.rule.title
        is_plain = rule.text and not (rule.ability or rule.uses or self._effect(special))
        if is_plain and self.need == Need.CRAMPED:
            title = special.carrier or special.thing.prototype.title
        whose = f" ({special.carrier})" if special.carrier not in ("", title) else ""
        return f"{'◆ ' * bool(rule.fork)}{_capital(title)}{whose}"

    def _needs_its_text(self, special: SpecialRule) -> bool:
        """A counted modifier that nothing in play can switch off needs no more words."""
        rule = special.rule
        if rule not in self.found.counted or self.need >= Need.EXTRA or not self.thing.items:
            return True
        return any(
            hook.summary.names("state", "stat", "can", "items", "contents")
            and not is_settled(hook, self.block.world.settings, special.thing)
            for hook in self.checked.hooks[rule.id]
        )

    def _effect(self, special: SpecialRule) -> str:
        """`+1 to combat rating`, if that needs no code to say."""
        bonuses = (bonus for computed in self.block.stats for bonus in computed.bonuses)
        effect = next((bonus.effect for bonus in bonuses if bonus.rule is special.rule), "")
        is_plain = effect.startswith(("+", "-")) and len(effect) <= _LONGEST_EFFECT
        return effect if is_plain and special.rule.text else ""

    def _tag_meanings(self) -> Iterator[CardBlock]:
        for id, title in self.block.trait_titles:
            tag = self.checked.decls.tags.get(id)
            if tag and tag.text and not (tag.rules or tag.quiet or tag.parameters):
                yield paragraph(f"{_capital(title)}.", tag.text, "nicety")


def numbers_of(thing: Thing, lines: CardNumbers) -> dict[str, str]:
    """Worked-out numbers, then numeric fields. A field left at a default of 0 is omitted."""
    numbers = {label: facts.shown(value) for label, value in lines.values.items()}
    for field, value in facts.fields_of(thing):
        is_news = field.id not in lines.replaced and (value != 0 or field.default != 0)
        if facts.is_number(field) and is_news:
            numbers.setdefault(field.title, facts.shown(value))
    return numbers


def _counters(thing: Thing) -> Iterator[tuple[str, int]]:
    yield from facts.counters_of(thing).items()
    for item in contents(thing):
        yield from ((f"{item.name}: {title}", n) for title, n in facts.counters_of(item).items())


def _working_part(line: Line) -> str:
    return f"{'◆ ' * bool(line.fork)}{line.text} {line.amount}"


def _is_only_text(rule: Rule) -> bool:
    return rule.rule is None and not rule.ability


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _sentence(text: str) -> str:
    return _capital(text) + "." * (not text.endswith((".", "!", "?")))
