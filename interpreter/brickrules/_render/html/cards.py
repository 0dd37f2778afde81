"""Makes poker-size cards for entries, recipes and whole armies, nine to a page."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from brickdsl.code import Code
from brickdsl.declarations import Declarations, Recipe, Scenario
from brickdsl.diagnostics import Diagnostic, RulesError, as_id, listing, nearest, refusal
from brickdsl.resolve import read_recipe
from brickrules._atomic_write import write_file
from brickrules._queries.overrides import Overrides, read_overrides
from brickrules._queries.show import entries_by_section
from brickrules._queries.stat_block import StatBlock, stat_block_for
from brickrules._render.html import card_layout
from brickrules._render.html import printed_facts as facts
from brickrules._render.html.card_layout import CardBlock, paragraph
from brickrules._render.html.picture_styles import PictureStyles
from brickrules._render.html.templating import render
from brickrules._render.output_format import Destination, suffix_of
from brickrules._ruleset.load import Ruleset, Target, declarations_of, load
from brickrules._runtime.things import contents
from brickrules._user_paths import user_path

# Width and height, in millimeters.
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARDS_A_PAGE = 9
_ITEMS_DESCRIBED = 6
_LONGEST_EFFECT = 32
_COMFORTABLE_SIZE = 7


class CardRequest(NamedTuple):
    """`group` is the army or side that it belongs to."""

    recipe: Recipe
    group: str = ""
    settings: Mapping[str, Any] = {}


class Card(NamedTuple):
    face: card_layout.CardFace
    foot: str
    is_forked: bool


def cards(
    ruleset: Target,
    *subjects: str,
    output: Destination,
    paper: str = "a4",
    settings: Mapping[str, object] = {},
) -> int:
    """Writes an .html page of cards, for `a4` or `letter` paper, and gives their number.

    A subject is a recipe, a section, an army or a scenario. With none, every entry gets a card.
    """
    suffix_of(user_path(output), [".html"])
    page, count = cards_html(ruleset, *subjects, paper=paper, settings=settings)
    write_file(user_path(output), page)
    return count


def cards_html(
    ruleset: Target, *subjects: str, paper: str = "a4", settings: Mapping[str, object] = {}
) -> tuple[str, int]:
    """The page, and the number of its cards. The workbench shows each `.card` element alone."""
    if paper.lower() not in PAPERS:
        raise refusal(
            f"there is no paper {paper}",
            mend=f"choose {listing(PAPERS, 'or')}",
            code="unknown-paper",
        )
    rules = load(ruleset)
    requests = _card_requests(declarations_of(rules), subjects)
    pictures = PictureStyles(rules)
    deck = _deck(rules, requests, read_overrides(rules, settings), pictures)
    if not deck:
        raise refusal(
            "there is nothing to put on a card",
            mend="name a recipe, section or army",
            code="no-cards",
        )
    page = render(
        "cards.html",
        title="Cards",
        ruleset=rules.title,
        deck=deck,
        pictures=pictures,
        cards_a_page=CARDS_A_PAGE,
        paper=paper.lower(),
        paper_size=PAPERS[paper.lower()],
    )
    return page, len(deck)


def _card_requests(decls: Declarations, subjects: tuple[str, ...]) -> list[CardRequest]:
    bare = {id: CardRequest(Recipe(id, entry.span)) for id, entry in decls.entries.items()}
    sections = {k: [bare[e.id] for e in found] for k, found in entries_by_section(decls).items()}
    if not subjects:
        return [wanted for section in sections.values() for wanted in section]
    known: dict[str, list[CardRequest]] = {}
    for name, scenario in decls.scenarios.items():
        known[name] = known[f"scenarios.{name}"] = list(_scenario_requests(scenario))
    for name, army in decls.armies.items():
        known[name] = known[f"armies.{name}"] = [CardRequest(r, army.title) for r in army.recruits]
    known |= sections
    titled = {as_id(entry.title): [bare[entry.id]] for entry in decls.entries.values()}
    known = titled | known | {id: [request] for id, request in bare.items()}
    found, faults = [], list[Diagnostic]()
    for subject in subjects:
        try:
            if as_id(subject) in known:
                found += known[as_id(subject)]
            else:
                found.append(CardRequest(read_recipe(Code.typed(subject, "recipe"), decls)))
        except RulesError as error:
            faults += _unknown_subject(subject, decls, known, sections) or error.diagnostics
    if faults:
        raise RulesError(faults)
    return found


def _unknown_subject(
    subject: str, decls: Declarations, known: Mapping[str, object], sections: Mapping[str, object]
) -> list[Diagnostic]:
    """The error for an unknown single name, which may be a misspelt section, army or scenario."""
    if any(sign in subject for sign in "+=(") or subject.strip()[:1].isdigit():
        return []
    match = nearest(subject, known)
    mend = f"did you mean {match}?" if match else f"its sections are {listing(sections)}"
    message = f"{decls.title} has no entry, section, army or scenario {subject}"
    return [Diagnostic(message, None, mend, code="unknown-name")]


def _scenario_requests(scenario: Scenario) -> Iterator[CardRequest]:
    drawn = Counter("".join(scenario.map.rows)) if scenario.map else Counter[str]()
    for side, army in scenario.sides.items():
        yield from (CardRequest(recipe, side, scenario.settings) for recipe in army.recruits)
        for character, marker in scenario.map.key.items() if scenario.map else ():
            if marker.recipe and marker.side == side:
                yield from [CardRequest(marker.recipe, side, scenario.settings)] * drawn[character]


def _deck(
    ruleset: Ruleset, wanted: list[CardRequest], overrides: Overrides, pictures: PictureStyles
) -> list[Card]:
    decls = declarations_of(ruleset)
    # On each card, since the cards are cut out of their page.
    notes = [paragraph("", line.text, "nicety") for line in overrides.lines()]
    stat_blocks, faults = [], list[Diagnostic]()
    for one in wanted:
        try:
            stat_block = stat_block_for(ruleset, one.recipe, {**one.settings, **overrides.settings})
            stat_blocks += [(one.group, stat_block)] * one.recipe.count
        except RulesError as error:
            faults += error.diagnostics
    if faults:
        raise RulesError(dict.fromkeys(faults))
    namesakes = Counter((group, stat_block.thing.name) for group, stat_block in stat_blocks)
    seen, deck = Counter[tuple[str, str]](), []
    for group, stat_block in stat_blocks:
        name = stat_block.thing.name
        seen[group, name] += 1
        if group and namesakes[group, name] > 1:
            name += f" {seen[group, name]}"
        picture = pictures.class_of(stat_block.entry)
        blocks = [*[card_layout.Portrait(picture)] * bool(picture), *_blocks(stat_block)]
        fitted = card_layout.fit_on_cards(name, [*blocks, *notes])
        optional = _optional_blocks(stat_block, decls)
        fuller = card_layout.fit_on_cards(name, [*blocks, *optional, *notes])
        if len(fuller) == len(fitted) and fuller[0].size >= _COMFORTABLE_SIZE:
            fitted = fuller
        foot = f"{group} · {ruleset.title}" if group else ruleset.title
        rules = (special.rule for special in stat_block.specials)
        is_forked = any(declared and declared.fork for declared in (stat_block.entry, *rules))
        deck += [Card(face, foot, is_forked) for face in fitted]
    return deck


def _blocks(stat_block: StatBlock) -> Iterator[CardBlock]:
    thing = stat_block.thing
    prototype = thing.prototype
    sort = prototype.kind.title if thing.name == prototype.title else prototype.title
    yield paragraph("", " · ".join([sort, *stat_block.traits, *facts.remarks_on(thing)]), "sorts")
    yield from card_layout.tiles(facts.numbers_of(stat_block))
    for label, count in (*stat_block.boxes, *_counters(stat_block)):
        yield from card_layout.boxes(label, count)
    if stat_block.text:
        yield paragraph("", stat_block.text, "about")
    yield from _item_blocks(stat_block)
    for name, text in stat_block.keywords:
        yield card_layout.paragraph(f"{name[:1].upper()}{name[1:]}.", text)
    yield from _rule_blocks(stat_block)


def _optional_blocks(stat_block: StatBlock, decls: Declarations) -> Iterator[CardBlock]:
    """Printed only if there is room: how each stat adds up, and what its tags mean."""
    for computed in stat_block.stats:
        parts = [f"{line.text} {line.amount}" for line in computed.working.children if line.amount]
        if len(parts) > 1:
            yield paragraph(f"{computed.stat.title}:", ", ".join(parts), "nicety")
    for tag in decls.tags.values():
        if tag.title in stat_block.traits and tag.text and not tag.rules:
            yield paragraph(f"{tag.title}:", tag.text, "nicety")


def _counters(stat_block: StatBlock) -> Iterator[tuple[str, int]]:
    yield from facts.counters_of(stat_block.thing).items()
    for item in contents(stat_block.thing):
        yield from ((f"{item.name}: {title}", n) for title, n in facts.counters_of(item).items())


def _item_blocks(stat_block: StatBlock) -> Iterator[CardBlock]:
    items = stat_block.thing.items
    counts = Counter((item.name, ", ".join(facts.remarks_on(item, numbers=True))) for item in items)
    if len(counts) > _ITEMS_DESCRIBED or any(item.items for item in items):
        yield paragraph("Holds", facts.build_of(items))
    elif items:
        described = (
            facts.counted(name, count) + (f" ({about})" if about else "")
            for (name, about), count in counts.items()
        )
        yield paragraph("Holds", ", ".join(described))


def _rule_blocks(stat_block: StatBlock) -> Iterator[CardBlock]:
    """A conditional bonus is headed by its effect. Rules with the same title share a paragraph."""
    printed = set()
    words = {special.rule: special.words for special in stat_block.specials if special.rule.text}
    for bonus in (bonus for computed in stat_block.stats for bonus in computed.bonuses):
        rule = bonus.rule
        if rule not in printed and (len(bonus.effect) <= _LONGEST_EFFECT or not rule.text):
            printed.add(rule)
            lead = "◆ " * bool(rule.fork) + bonus.effect + ":" * bool(rule.text)
            yield paragraph(lead, words.get(rule) or rule.text or bonus.when, "bonus")
    owners = list(dict.fromkeys(special.rule.owner for special in stat_block.specials))
    texts = defaultdict(list)
    for special in sorted(
        stat_block.specials, key=lambda one: (owners.index(one.rule.owner), one.rule.span.start)
    ):
        rule = special.rule
        if rule not in printed:
            whose = f" ({special.carrier})" if special.carrier not in ("", rule.title) else ""
            lead = f"{'◆ ' * bool(rule.fork)}{rule.title[:1].upper()}{rule.title[1:]}{whose}."
            texts[lead].append(special.words + " (Not simulated.)" * (rule.rule is None))
    for lead, said in texts.items():
        yield paragraph(lead, " ".join(said))
