"""Makes poker-size cards for entries, recipes and whole armies, nine to a page."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from brickdsl.code import Code
from brickdsl.declarations import Declarations, Recipe, Scenario
from brickdsl.diagnostics import Diagnostic, RulesError, as_id, listing, nearest, refusal
from brickdsl.resolve import read_recipe
from brickrules._atomic_write import write_file
from brickrules._queries.card_facts import card_facts
from brickrules._queries.overrides import Overrides, read_overrides
from brickrules._queries.show import entries_by_section
from brickrules._queries.stat_block import StatBlock, stat_blocks_for
from brickrules._render.html.card_contents import Need, card_blocks
from brickrules._render.html.card_layout import (
    CardFace,
    Paragraph,
    Portrait,
    fit_on_cards,
    paragraph,
)
from brickrules._render.html.picture_styles import PictureStyles
from brickrules._render.html.templating import render
from brickrules._render.output_format import Destination, suffix_of
from brickrules._ruleset.load import Ruleset, Target, declarations_of, load
from brickrules._user_paths import user_path

# Width and height, in millimeters.
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARDS_A_PAGE = 9
_COMFORTABLE_SIZE = 7


class CardRequest(NamedTuple):
    """`group` is the army or side that it belongs to."""

    recipe: Recipe
    group: str = ""
    settings: Mapping[str, Any] = {}


class Card(NamedTuple):
    face: CardFace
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
    return _page(rules, deck, pictures, paper.lower()), len(deck)


def card_in_play(ruleset: Ruleset, block: StatBlock) -> str:
    """A page with the card of one thing, as it stands in a game."""
    pictures = PictureStyles(ruleset)
    faces = _faces(block.thing.name, block, pictures.class_of(block.entry), [])
    return _page(
        ruleset, [Card(face, ruleset.title, _is_forked(block)) for face in faces], pictures
    )


def _page(ruleset: Ruleset, deck: list[Card], pictures: PictureStyles, paper: str = "a4") -> str:
    return render(
        "cards.html",
        title="Cards",
        ruleset=ruleset.title,
        deck=deck,
        pictures=pictures,
        cards_a_page=CARDS_A_PAGE,
        paper=paper,
        paper_size=PAPERS[paper],
    )


def _is_forked(block: StatBlock) -> bool:
    rules = (special.rule for special in block.specials)
    return any(declared and declared.fork for declared in (block.entry, *rules))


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
    # On each card, since the cards are cut out of their page.
    notes = [paragraph("", line.text, "nicety") for line in overrides.lines()]
    recruits, faults = [], list[Diagnostic]()
    for one in wanted:
        try:
            blocks = stat_blocks_for(ruleset, one.recipe, {**one.settings, **overrides.settings})
            recruits += [(one.group, blocks)] * one.recipe.count
        except RulesError as error:
            faults += error.diagnostics
    if faults:
        raise RulesError(dict.fromkeys(faults))
    # Namesakes are numbered through all the sides, as they are in a game.
    namesakes = Counter(blocks[0].thing.name for group, blocks in recruits if group)
    seen, deck = Counter[str](), []
    for group, blocks in recruits:
        owner = blocks[0].thing.name
        if group and namesakes[owner] > 1:
            seen[owner] += 1
            owner += f" {seen[owner]}"
        foot = f"{group} · {ruleset.title}" if group else ruleset.title
        for block in blocks:
            name = owner if block is blocks[0] else block.thing.name
            if block is not blocks[0] and name == block.thing.prototype.title:
                name = f"{owner}'s {name}"
            faces = _faces(name, block, pictures.class_of(block.entry), notes)
            deck += [Card(face, foot, _is_forked(block)) for face in faces]
    return deck


def _faces(name: str, block: StatBlock, picture: str, notes: list[Paragraph]) -> list[CardFace]:
    """Says as much as it can without taking another card, or small type."""
    top = [Portrait(picture)] if picture else []
    found = card_facts(block)
    cramped, best, *fuller = (
        fit_on_cards(name, [*top, *card_blocks(block, found, need), *notes]) for need in Need
    )
    if len(cramped) < len(best):
        return cramped
    for faces in fuller:
        if len(faces) == len(best) and faces[0].size >= min(_COMFORTABLE_SIZE, best[0].size):
            best = faces
    return best
