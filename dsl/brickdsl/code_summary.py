"""What some code reads, writes and calls, as the checker records it for every later analysis."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from brickdsl.syntax.tree import Call, Node

UseSort = Literal[
    # It works out this stat, does this action, or asks whether the action is allowed.
    "stat", "action", "can",
    # It reads this setting, or a field or state of this name.
    "setting", "state",
    # It asks whether a thing is this entry, tag or kind, or whether a thing of this kind is live.
    "is", "live",
    # It sets state of this name, or creates a thing of this entry.
    "sets", "creates",
    # It lists the `items` or `contents` of a thing of this kind, or lists such things oldest first.
    "items", "contents", "by age",
]  # fmt: skip
Use = tuple[UseSort, str]
ALL_STATE: Use = ("state", "*")


@dataclass(eq=False, slots=True)
class Summary:
    """Covers the code itself, and not the stats and actions that it calls."""

    # Each use, with the first node that makes it.
    uses: dict[Use, Node] = field(default_factory=dict)
    # The uses in `say` statements, which cannot affect the game.
    printed: dict[Use, Node] = field(default_factory=dict)
    # The `menu(...)` of each `chooses from menu(...)`.
    menus: list[Call] = field(default_factory=list)

    def names(self, *sorts: UseSort, printed: bool = True) -> set[str]:
        uses = (*self.uses, *self.printed) if printed else self.uses
        return {name for sort, name in uses if sort in sorts}

    def __add__(self, other: Summary) -> Summary:
        return Summary(
            other.uses | self.uses, other.printed | self.printed, self.menus + other.menus
        )
