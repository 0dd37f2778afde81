"""Lists the moves that a menu offers, with the label and the `prefer` score of each."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from brickdsl.values import Number
from brickrules._runtime.choices import Move, Offer
from brickrules._runtime.linker import Linker
from brickrules._runtime.value_text import words

# A named tuple's own constructor takes twice as long.
new_tuple = tuple.__new__


class Menus:
    def __init__(self, linker: Linker) -> None:
        self._linker, self._checked = linker, linker.checked
        # Scores a move by dry runs. The world sets it.
        self.try_out: Callable[[Move], Number] = lambda move: 0
        self._actions: dict[tuple[str, int, bool], list[tuple[str, Any, Any]]] = {}
        self._scorers: dict[str, Callable[..., Number]] = {}
        # The actions of which the computer considers only some moves, and the menus that have any.
        self._with_tactics = {
            name
            for name, action in self._checked.decls.actions.items()
            if action.consider or any(role.shortlist for role in action.roles)
        }
        self.with_shortlists = {
            menu
            for menu, actions in self._checked.menus.items()
            if not self._with_tactics.isdisjoint(actions)
        }

    def _offered(
        self, menu: str, given: int, shortlisted: bool = False
    ) -> list[tuple[str, Any, Any]]:
        """Each action's id, the function that fills its roles, and the one that permits it."""
        found, link = self._actions.get((menu, given, shortlisted)), self._linker.function
        if found is None:
            found = self._actions[menu, given, shortlisted] = [
                (
                    name,
                    link("fillings", name, given, shortlisted and name in self._with_tactics),
                    link("can", name, False),
                )
                for name in self._checked.menus[menu]
            ]
        return found

    def candidates(self, offer: Offer) -> list[Move]:
        """Every move that the menu might have, permitted or not."""
        offered = self._offered(offer.menu, len(offer.given))
        return [Move(name, roles) for name, fill, _ in offered for roles in fill(*offer.given)]

    def moves(self, offer: Offer, shortlisted: bool = False) -> list[Move]:
        """Every permitted move, or only those that the computer considers."""
        menu, given = offer
        moves = []
        for action, fillings, can in self._offered(menu, len(given), shortlisted):
            for roles in fillings(*given):
                if can(*roles):
                    moves.append(new_tuple(Move, (action, roles)))
        return moves

    def other_moves(self, offer: Offer, shortlist: Sequence[Move]) -> Iterator[Move]:
        """The permitted moves that are not on the computer's shortlist."""
        for action, fillings, can in self._offered(offer.menu, len(offer.given)):
            if action in self._with_tactics:
                listed = [move.arguments for move in shortlist if move.action == action]
                for roles in fillings(*offer.given):
                    if roles not in listed and can(*roles):
                        yield new_tuple(Move, (action, roles))

    def score(self, move: Move) -> Number:
        name, roles = move
        scorer = self._scorers.get(name)
        if scorer is None:
            action = self._checked.decls.actions[name]
            if action.scored_by:
                return self.try_out(move)
            if not action.prefer:
                return 0
            scorer = self._scorers[name] = self._linker.compiled(action.prefer)
        return scorer(*roles)

    def label(self, move: Move) -> str:
        action = self._checked.decls.actions[move.action]
        if wording := action.label or action.says:
            return str(self._linker.compiled(wording)(*move.arguments))
        others = [words(value) for value in move.arguments[1:] if value is not None]
        return f"{action.title} {', '.join(others)}".strip()
