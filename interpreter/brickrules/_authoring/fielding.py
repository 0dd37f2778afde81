"""Finds a legal recipe that puts an entry to use, by trying it in the game's own roster."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from brickdsl.diagnostics import RulesError
from brickdsl.model import Book, Contest, Entry, Kind, Recipe
from brickrules._analysis.matchups import find_contest
from brickrules._reports.ruleset import Ruleset, book_of, new_world
from brickrules._runtime.door import SeededDoor
from brickrules._runtime.scene import Scene


def simplest(ruleset: Ruleset, entry: Entry) -> Recipe | None:
    """The entry alone or, if it is made to be held, with as little else as may be."""
    book, bare = book_of(ruleset), Recipe(entry.id, entry.span)
    alone = [] if book.kinds[entry.kind].bearer else [bare]
    hosted = _hosted(book, entry)
    usual = len({recipe.entry for recipe in book.game.roster})
    return first_legal(
        ruleset, [*alone, *hosted[:usual], *_like_the_roster(book, entry), *hosted[usual:], bare]
    )


def contest_of(ruleset: Ruleset) -> Contest | None:
    try:
        return find_contest(book_of(ruleset))
    except RulesError:
        return None


def contestant(ruleset: Ruleset, entry: Entry) -> Recipe | None:
    """The entry in a recipe as like the roster's as may be, which the game's contest takes."""
    book, contest = book_of(ruleset), contest_of(ruleset)
    if contest is None:
        return None
    bare = Recipe(entry.id, entry.span)
    hosted = _hosted(book, entry)
    recipes = [*_like_the_roster(book, entry), bare, *hosted]
    kinds = contest.roles[0].type.kinds
    return first_legal(ruleset, (r for r in recipes if kind_of(book, r).id in kinds))


def first_legal(ruleset: Ruleset, recipes: Iterable[Recipe]) -> Recipe | None:
    return next((recipe for recipe in recipes if is_legal(ruleset, recipe)), None)


def is_legal(ruleset: Ruleset, recipe: Recipe) -> bool:
    scene = Scene(new_world(ruleset, SeededDoor(0)))
    try:
        scene.cast(recipe)
        scene.finish()
    except RulesError:
        return False
    return True


def kind_of(book: Book, recipe: Recipe) -> Kind:
    entry = book.entries.get(recipe.entry)
    return book.kinds[entry.kind if entry else recipe.entry]


def entries_in(recipe: Recipe) -> set[str]:
    return {part.entry for part in recipe.walk()}


def _like_the_roster(book: Book, entry: Entry) -> Iterator[Recipe]:
    roster = [replace(recipe, name="", count=1) for recipe in book.game.roster]
    for ancestor in entry.lineage:
        yield from (_swapped(r, ancestor, entry.id) for r in roster if ancestor in entries_in(r))
    bare = Recipe(entry.id, entry.span)
    peers = [recipe for recipe in roster if kind_of(book, recipe).id == entry.kind]
    yield from (replace(bare, parts=peer.parts) for peer in peers)
    if peers:
        return
    for recipe in roster:
        if entry.kind in kind_of(book, recipe).holds:
            yield replace(recipe, parts=(*recipe.parts, bare))
    for recipe in roster:
        alike = (part.entry for part in recipe.parts if kind_of(book, part).id == entry.kind)
        yield from (_swapped(recipe, other, entry.id) for other in alike)


def _swapped(recipe: Recipe, old: str, new: str) -> Recipe:
    parts = tuple(_swapped(part, old, new) for part in recipe.parts)
    return replace(recipe, entry=new if recipe.entry == old else recipe.entry, parts=parts)


def _hosted(book: Book, entry: Entry) -> list[Recipe]:
    """The entry on each entry that might bear it, the roster's first."""
    bearers, bare = book.kinds[entry.kind].bearer, Recipe(entry.id, entry.span)
    known = dict.fromkeys([*(recipe.entry for recipe in book.game.roster), *book.entries])
    hosts = (id for id in known if id in book.entries and book.entries[id].kind in bearers)
    return [Recipe(id, entry.span, parts=(bare,)) for id in hosts]
