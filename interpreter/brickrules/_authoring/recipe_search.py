"""Finds a legal recipe that puts an entry to use, by trying it in the game's own roster."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from brickdsl.declarations import Contest, Declarations, Entry, Kind, Recipe
from brickdsl.diagnostics import RulesError
from brickrules._analysis.matchups import find_contest
from brickrules._ruleset.load import Ruleset, declarations_of, new_world
from brickrules._runtime.decisions import SeededDecisions
from brickrules._world.builder import WorldBuilder


def simplest(ruleset: Ruleset, entry: Entry) -> Recipe | None:
    """The smallest legal recipe with the entry: the entry alone, or on a bearer if it needs one."""
    decls, bare = declarations_of(ruleset), _bare(entry)
    alone = [] if decls.kinds[entry.kind].bearer else [bare]
    borne = _on_each_bearer(decls, entry)
    usual = len({recipe.entry for recipe in decls.game.roster})
    return first_legal(
        ruleset, [*alone, *borne[:usual], *_like_the_roster(decls, entry), *borne[usual:], bare]
    )


def contest_of(ruleset: Ruleset) -> Contest | None:
    try:
        return find_contest(declarations_of(ruleset))
    except RulesError:
        return None


def contestant(ruleset: Ruleset, entry: Entry) -> Recipe | None:
    """A legal recipe with the entry for the game's contest, modeled on the roster if possible."""
    decls, contest = declarations_of(ruleset), contest_of(ruleset)
    if contest is None:
        return None
    bare = _bare(entry)
    borne = _on_each_bearer(decls, entry)
    recipes = [*_like_the_roster(decls, entry), bare, *borne]
    kinds = contest.roles[0].type.kinds
    return first_legal(ruleset, (r for r in recipes if kind_of(decls, r).id in kinds))


def first_legal(ruleset: Ruleset, recipes: Iterable[Recipe]) -> Recipe | None:
    return next((recipe for recipe in recipes if is_legal(ruleset, recipe)), None)


def is_legal(ruleset: Ruleset, recipe: Recipe) -> bool:
    builder = WorldBuilder(new_world(ruleset, SeededDecisions(0)))
    try:
        builder.cast(recipe)
        builder.finish()
    except RulesError:
        return False
    return True


def kind_of(decls: Declarations, recipe: Recipe) -> Kind:
    entry = decls.entries.get(recipe.entry)
    return decls.kinds[entry.kind if entry else recipe.entry]


def entries_in(recipe: Recipe) -> set[str]:
    return {part.entry for part in recipe.walk()}


def _bare(entry: Entry) -> Recipe:
    """The entry with nothing added, and 1 for each number that a keyword must be given."""
    needed = (id for id, p in entry.parameters.items() if p.is_required and p.type.base == "number")
    return Recipe(entry.id, entry.span, state=tuple((id, 1) for id in needed))


def _like_the_roster(decls: Declarations, entry: Entry) -> Iterator[Recipe]:
    roster = [replace(recipe, name="", count=1) for recipe in decls.game.roster]
    for ancestor in entry.lineage:
        yield from (_swapped(r, ancestor, entry.id) for r in roster if ancestor in entries_in(r))
    bare = _bare(entry)
    peers = [recipe for recipe in roster if kind_of(decls, recipe).id == entry.kind]
    yield from (replace(bare, parts=peer.parts) for peer in peers)
    if peers:
        return
    for recipe in roster:
        if entry.kind in kind_of(decls, recipe).holds:
            yield replace(recipe, parts=(*recipe.parts, bare))
    for recipe in roster:
        alike = (part.entry for part in recipe.parts if kind_of(decls, part).id == entry.kind)
        yield from (_swapped(recipe, other, entry.id) for other in alike)


def _swapped(recipe: Recipe, old: str, new: str) -> Recipe:
    parts = tuple(_swapped(part, old, new) for part in recipe.parts)
    return replace(recipe, entry=new if recipe.entry == old else recipe.entry, parts=parts)


def _on_each_bearer(decls: Declarations, entry: Entry) -> list[Recipe]:
    """The entry on each entry that might bear it, the roster's first."""
    bearers, bare = decls.kinds[entry.kind].bearer, _bare(entry)
    known = dict.fromkeys([*(recipe.entry for recipe in decls.game.roster), *decls.entries])
    hosts = (id for id in known if id in decls.entries and decls.entries[id].kind in bearers)
    return [Recipe(id, entry.span, parts=(bare,)) for id in hosts]
