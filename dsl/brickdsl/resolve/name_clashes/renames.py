"""What each name that is written in one ruleset must be changed to."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from brickdsl.resolve.name_clashes.name_index import DeclaredName, NameIndex


def like_chain(id: str, likes: dict[str, str]) -> list[str]:
    """The id, then those that it is like, nearest first. A circle is cut short."""
    chain = {id: None}
    while (id := likes.get(id, id)) not in chain:
        chain[id] = None
    return list(chain)


@dataclass
class Renames:
    """Each lookup gives the new spelling, or the one it was given if that is to be kept."""

    # The ruleset and all that it extends, bases first.
    lineage: list[NameIndex]
    likes: dict[str, str]
    # The renamed names that it means. Those that it, or a parent of it, redeclares are not here.
    followed: dict[DeclaredName, str] = field(default_factory=dict)
    # All that each released parent has had renamed, for keys such as `bnb.flying`.
    by_prefix: dict[str, dict[DeclaredName, str]] = field(default_factory=dict)

    @cached_property
    def sorts(self) -> dict[str, str]:
        return {id: sort for index in self.lineage for id, sort in index.sorts.items()}

    def declares(self, space: str, text: str) -> bool:
        return any((space, text) in index.names for index in self.lineage)

    def roles_of(self, id: str) -> set[str]:
        return set().union(*(index.roles.get(id, ()) for index in self.lineage))

    def is_bare_value(self, id: str) -> bool:
        return any(id in index.bare_values for index in self.lineage)

    def name(self, space: str, text: str) -> str:
        return self.followed.get(DeclaredName(space, text), text)

    def id(self, text: str, *sorts: str) -> str:
        """With `sorts`, the id is renamed only if it is one of those."""
        return self.name("ids", text) if not sorts or self.sorts.get(text) in sorts else text

    def trait(self, text: str) -> str:
        """The NAME of `x is NAME`: an entry, tag or kind, or else a boolean field or state."""
        is_trait = self.sorts.get(text) in ("entry", "tag", "kind")
        return self.name("ids" if is_trait else "attributes", text)

    def rule_name(self, owner: str, name: str) -> str:
        """The name of a rule that `owner` has or inherits."""
        for id in like_chain(owner, self.likes):
            if self.declares("rules", f"{id}.{name}"):
                return self.followed.get(DeclaredName("rules", f"{id}.{name}"), name)
        return name

    def rule_id(self, text: str, beside: str = "") -> str:
        """`owner.name`, a free rule or tag, or the name of a rule that `beside` carries."""
        owner, dot, name = text.rpartition(".")
        if dot:
            return f"{self.id(owner)}.{self.rule_name(owner, name)}"
        if any(self.declares("rules", f"{id}.{name}") for id in like_chain(beside, self.likes)):
            return self.rule_name(beside, name)
        if self.sorts.get(name) in ("rule", "tag"):
            return self.id(name)
        # It may come from a tag or the kind.
        spellings = {
            self.followed.get(rule, name)
            for index in self.lineage
            for rule in index.names
            if rule.space == "rules" and rule.text.endswith(f".{name}")
        }
        return spellings.pop() if len(spellings) == 1 else name

    def member_key(self, space: str, owner: str, key: str) -> str:
        """A key under `rules`, `fields` or `state`. `bnb.flying` always means the game's."""
        prefix, _, name = key.rpartition(".")
        if prefix not in self.by_prefix:
            return self.rule_name(owner, key) if space == "rules" else self.name(space, key)
        owners = like_chain(owner, self.likes)
        texts = [f"{id}.{name}" for id in owners] if space == "rules" else [name]
        for text in texts:
            if self.declares(space, text):
                return self.by_prefix[prefix].get(DeclaredName(space, text), name)
        return key
