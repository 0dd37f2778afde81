"""Finds the gained names that another ruleset also declares, and who must follow each rename."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import replace

from brickdsl.declarations import SIDE
from brickdsl.resolve.context import OWN_NAMESPACES
from brickdsl.resolve.name_clashes.name_index import RELEASED, DeclaredName, documents, name_index
from brickdsl.resolve.name_clashes.renames import Renames, like_chain
from brickdsl.resolve.name_clashes.yaml_renamer import rename_in_yaml
from brickdsl.source.bundle import Bundle

# An unqualified key under `change` or `remove` is looked up in all of these.
_PATCHED_SPACES = ("ids", *OWN_NAMESPACES)
_TRAITS = ("entry", "tag", "kind")


def rename_clashing_names(bundle: Bundle) -> Bundle:
    """The bundle with each clashing gained name qualified. Without a clash, its files are kept."""
    *parents, _ = bundle.parts
    if not any(RELEASED in top.values for part in parents for top in documents(part)):
        return bundle
    finder = _ClashFinder(bundle)
    parts = []
    for place, part in enumerate(bundle.parts):
        renames = finder.renames_for(place)
        is_affected = renames.followed or finder.indexes[place].has_qualified_keys
        parts.append(rename_in_yaml(part, renames) if is_affected else part)
    return replace(bundle, parts=tuple(parts))


class _ClashFinder:
    """Rulesets are known here by their places in the bundle."""

    def __init__(self, bundle: Bundle) -> None:
        self.indexes = [name_index(part) for part in bundle.parts]
        # Each ruleset and all that it extends, bases first.
        self.lineages: list[list[int]] = []
        self.likes: list[dict[str, str]] = []
        self.gained: list[set[DeclaredName]] = []
        for place, part in enumerate(bundle.parts):
            lineage = sorted({place}.union(*(self.lineages[parent] for parent in part.parents)))
            self.lineages.append(lineage)
            self.likes.append({k: v for at in lineage for k, v in self.indexes[at].likes.items()})
            self.gained.append(self._gained(place))
        # For each ruleset, the names that it gives up, each with the rulesets that declare it too.
        self.rivals: list[dict[DeclaredName, set[int]]] = [{} for _ in bundle.parts]
        for other in range(len(bundle.parts)):
            self._find_clashes_with(other)

    def _gained(self, place: int) -> set[DeclaredName]:
        index = self.indexes[place]
        if index.released is None:
            return set()
        inherited = (self.indexes[at].names for at in self.lineages[place][:-1])
        gained = index.names.keys() - index.released.union(*inherited)
        # Every game has this kind, whether or not it declares it.
        gained.discard(DeclaredName("ids", SIDE))
        # A rule that overrides an older one, or that an older one overrides, must keep its name.
        older = [name for name in index.released if name.space == "rules"] if gained else []
        return gained - self._related_rules(place, older, gained)

    def _related_rules(
        self, place: int, rules: list[DeclaredName], among: set[DeclaredName]
    ) -> set[DeclaredName]:
        """Those of `among` that share a name with one of `rules`, above or below it by `like`."""
        owners: dict[str, list[str]] = {}
        for rule in rules:
            owner, _, name = rule.text.rpartition(".")
            owners.setdefault(name, []).append(owner)
        likes, related = self.likes[place], set()
        for rule in among:
            owner, _, name = rule.text.rpartition(".")
            for other in owners.get(name, ()) if rule.space == "rules" else ():
                if other in like_chain(owner, likes) or owner in like_chain(other, likes):
                    related.add(rule)
        return related

    def _find_clashes_with(self, other: int) -> None:
        for place, gained in enumerate(self.gained):
            if not gained or other in self.lineages[place]:
                continue
            claims = set(self._claims(other, place))
            rules = [name for name in claims if name.space == "rules"]
            clashes = claims & gained | self._related_rules(other, rules, gained)
            # The game's rules that override one another are renamed together.
            rules = [name for name in clashes if name.space == "rules"]
            while more := self._related_rules(place, rules, gained) - clashes:
                clashes |= more
                rules = list(more)
            for name in clashes:
                self.rivals[place].setdefault(name, set()).add(other)

    def _claims(self, other: int, game: int) -> Iterator[DeclaredName]:
        """The names that `game` must give up to `other`, if it has gained them."""
        index, theirs = self.indexes[other], self.indexes[game]
        lineage = [self.indexes[at] for at in self.lineages[other]]
        is_fork = game in self.lineages[other]
        removed = set().union(*(one.removed for one in lineage)) if is_fork else set()
        for name, owners in index.names.items():
            space, text = name
            is_new = index.released is not None and name not in index.released
            if is_new and (is_fork or other < game):
                # A shipped fork knows its parent's names. Of two siblings, the later one wins.
                continue
            if text in removed or f"{space}.{text}" in removed:
                continue
            if space == "menus" and is_fork and not self._has_own_menu(other, game, text):
                continue
            if space in ("attributes", "rules") and all(
                self._builds_on_gained(other, game, owner) for owner in owners
            ):
                continue
            yield name
            # `x is NAME` reads a trait or a boolean, and a scenario's side an army or an entry.
            sort = index.sorts.get(text) if space == "ids" else None
            if sort in _TRAITS and text in theirs.booleans:
                yield DeclaredName("attributes", text)
            if sort == "entry":
                yield DeclaredName("armies", text)
            is_flag = space == "attributes" and text in index.booleans
            if (is_flag or space == "armies") and theirs.sorts.get(text) in _TRAITS:
                yield DeclaredName("ids", text)
        for text in index.changed | index.removed if index.released is None else ():
            namesakes = [DeclaredName(space, text) for space in _PATCHED_SPACES]
            older = [n for n in namesakes if n not in self.gained[game]]
            if any(name in one.names for name in older for one in lineage):
                yield from namesakes

    def _has_own_menu(self, other: int, game: int, menu: str) -> bool:
        """Offering an action on a menu, or choosing from it, is only a use. Both declare it."""
        forks = [self.indexes[at] for at in self.lineages[other] if at not in self.lineages[game]]
        return any(menu in fork.offered_menus for fork in forks) and any(
            menu in fork.chosen_menus for fork in forks
        )

    def _builds_on_gained(self, other: int, game: int, owner: str) -> bool:
        """Whether `owner` is, or is like, something gained. Then its author knew the new names."""
        forks = [self.indexes[at] for at in self.lineages[other] if at not in self.lineages[game]]
        names = [DeclaredName("sections", fork.sections.get(owner, "")) for fork in forks]
        for id in like_chain(owner, self.likes[other]):
            if not any(id in fork.sorts for fork in forks):
                names.append(DeclaredName("ids", id))
                break
        return any(
            name in self.gained[game] and not any(name in fork.names for fork in forks)
            for name in names
        )

    def renames_for(self, place: int) -> Renames:
        lineage = self.lineages[place]
        renames = Renames([self.indexes[at] for at in lineage], self.likes[place])
        for game in lineage:
            index = self.indexes[game]
            moved = {name: self._qualified(name, game) for name in self.rivals[game]}
            if index.released is not None:
                renames.by_prefix[index.prefix] = moved
            for name, rivals in self.rivals[game].items():
                if rivals.isdisjoint(lineage):
                    renames.followed[name] = moved[name]
        return renames

    def _qualified(self, name: DeclaredName, game: int) -> str:
        """The qualifier goes at the end, so that rules and menus keep their alphabetical order."""
        owner, dot, text = (
            name.text.rpartition(".") if name.space == "rules" else ("", "", name.text)
        )
        plain = f"{text}-in-{self.indexes[game].prefix}"
        spellings = itertools.chain([plain], (f"{plain}-{n}" for n in itertools.count(2)))
        return next(
            spelling
            for spelling in spellings
            if not any((name.space, owner + dot + spelling) in one.names for one in self.indexes)
        )
