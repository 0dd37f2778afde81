"""The order in which a book is read."""

from __future__ import annotations

from brickdsl import limits
from brickdsl.book.collecting import Collector
from brickdsl.book.desk import Desk
from brickdsl.book.entries import Entries
from brickdsl.book.kinds import Kinds
from brickdsl.book.lists import refs
from brickdsl.book.procedures import Procedures
from brickdsl.book.recipes import Recipes
from brickdsl.book.rules import check_rule_count, link_rules, read_rules
from brickdsl.book.scenes import Scenes
from brickdsl.diagnostics import Report, RulesError, Source, Span, TooManyErrors
from brickdsl.files import Bundle
from brickdsl.files.memory import collector_paused
from brickdsl.model import Book, Layer


@collector_paused()
def read_book(bundle: Bundle, report: Report) -> Book:
    """Reports every fault, and gives as much of the book as is sound.

    When a whole file cannot be read, or a limit is passed, that is nothing: going on would only
    bury the one fault under complaints about all that is missing.
    """
    desk = Desk(report)
    try:
        if _parse(bundle, desk.report):
            return _read(bundle, desk)
    except RulesError as error:
        for diagnostic in error.diagnostics:
            report.add(diagnostic)
    except TooManyErrors:
        pass
    return _blank(bundle.parts[-1].name)


def _parse(bundle: Bundle, report: Report) -> bool:
    room, whole = limits.YAML_NODES, True
    for part in bundle.parts:
        for file in part.files:
            tree = file.tree(room)
            room -= tree.size
            whole &= tree.whole
            for fault in tree.faults:
                report.add(fault)
            if room < 0:
                return False
    return whole


def _blank(name: str) -> Book:
    desk, source = Desk(Report()), Source(name, "")
    desk.add_layer(Layer(name, name, 0), [source], [])
    book = Book(name=name, title=name, layers=tuple(desk.layers))
    Kinds(desk, book, {}, Span(source, 0, 0)).read()
    return book


def _read(bundle: Bundle, desk: Desk) -> Book:
    collector = Collector(desk)
    for part in bundle.parts:
        collector.collect(part)
    collector.patcher.merger.report_conflicts()
    check_rule_count(desk)
    identity, layer = collector.identities[-1], desk.layers[-1]
    credits = dict.fromkeys(other.text("credit") for other in collector.identities)
    book = Book(
        name=layer.name,
        title=layer.title,
        text=identity.text("text"),
        credit="\n".join(filter(None, credits)),
        aliases=tuple(ref.id for ref in refs(desk, identity.values.get("aliases"))),
        layers=tuple(desk.layers),
        removed=desk.removed,
    )
    kinds = Kinds(desk, book, read_rules(desk, book), collector.identities[0].span)
    kinds.read()
    for id, draft in desk.of_sort("setting").items():
        book.settings[id] = kinds.attributes.declare(id, draft.span, draft.body, first=draft.first)
    entries, recipes = Entries(kinds), Recipes(desk, book)
    entries.read()
    entries.read_holdings(recipes)
    Procedures(desk, kinds.attributes).read(book)
    _drop_orphans(desk, book)
    link_rules(desk, book)
    _sort(book)
    Scenes(recipes).read()
    book.broken = frozenset(desk.broken)
    return book


def _drop_orphans(desk: Desk, book: Book) -> None:
    """A rule cannot be checked without the entry or kind that carries it."""
    for id, rule in list(book.rules.items()):
        if rule.owner and not any(
            rule.owner in sort for sort in (book.entries, book.tags, book.kinds)
        ):
            del book.rules[id]
            desk.broken.add(id)


def _sort(book: Book) -> None:
    book.kinds = dict(sorted(book.kinds.items()))
    book.entries = dict(sorted(book.entries.items()))
    book.rules = dict(sorted(book.rules.items()))
    book.removed = dict(sorted(book.removed.items()))
    for kind in book.kinds.values():
        kind.state = dict(sorted(kind.state.items()))
