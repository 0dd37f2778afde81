"""Monte Carlo tree search with a solver, for games in which no dice are left to roll.

Every position of a playout joins the tree, and one that is reached in several ways has one node.
A win or a loss that is certain is marked as proven, so a small game is soon played perfectly.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable

from brickrules._players.advice import Advice, OptionResult
from brickrules._players.playouts import Outcome, Playouts, Policy
from brickrules._runtime.choices import Choice
from brickrules._runtime.things import Thing

_EXPLORATION = 1.0


class _Position:
    """A choice, or the end of a game. `proof` has the winner of best play once that is known."""

    def __init__(self, side: Thing | None, order: list[int]) -> None:
        self.side, self.untried = side, order[::-1]
        self.children: dict[int, _Position] = {}
        self.visits = 0
        self.wins: dict[Thing | None, int] = {}
        self.proof: tuple[Thing | None] | None = None

    def mean(self, side: Thing | None) -> float:
        """From -1, if the side always lost from here, to 1."""
        if self.proof:
            return _result(self.proof[0], side)
        decided = self.visits - self.wins.get(None, 0)
        return (2 * self.wins.get(side, 0) - decided) / max(1, self.visits)

    def try_to_prove(self) -> None:
        proofs = [child.proof for child in self.children.values()]
        if (self.side,) in proofs:
            self.proof = (self.side,)
        elif proofs and not self.untried and all(proofs):
            self.proof = (None,) if (None,) in proofs else proofs[0]


def _result(winner: Thing | None, side: Thing | None) -> int:
    return 0 if winner is None else 1 if winner is side else -1


class TreeSearch:
    """`ordered` lists the options worth trying, best first. `policy` plays outside the tree."""

    def __init__(
        self, playouts: Playouts, ordered: Callable[[Choice], list[int]], policy: Policy
    ) -> None:
        self._playouts, self._ordered, self._policy = playouts, ordered, policy
        self._positions: dict[Hashable, _Position] = {}

    def search(self, may_go_on: Callable[[int], bool]) -> Advice | None:
        """None as soon as a playout rolls dice."""
        number = 0
        while not number or (may_go_on(number) and not self._path[0].proof):
            self._play(number)
            if self._playouts.has_rolled or not self._path:
                return None
            number += 1
        return self._advice(self._path[0])

    def _play(self, number: int) -> None:
        self._path: list[_Position] = []
        self._place, self._is_in_tree = 0, True
        outcome = self._playouts.play(number, self._choose)
        if self._is_in_tree and self._path and outcome.is_over:
            end = self._path[-1].children.setdefault(self._place, _Position(None, []))
            end.proof = (outcome.winner,)
            self._path.append(end)
        self._record(outcome)

    def _choose(self, choice: Choice) -> int:
        if not self._is_in_tree or self._playouts.has_rolled:
            return self._policy(choice)
        key = self._playouts.position_key()
        if key not in self._positions:
            self._positions[key] = _Position(choice.side, self._ordered(choice))
        position = self._positions[key]
        if self._path:
            self._path[-1].children[self._place] = position
        self._path.append(position)
        if position.proof and len(self._path) > 1:
            self._is_in_tree = False
            return self._policy(choice)
        self._place = position.untried.pop() if position.untried else _most_promising(position)
        return self._place

    def _record(self, outcome: Outcome) -> None:
        last = self._path[-1] if self._path else None
        winner = last.proof[0] if last and last.proof else outcome.winner
        for position in reversed(self._path):
            position.visits += 1
            position.wins[winner] = position.wins.get(winner, 0) + 1
            if not position.proof:
                position.try_to_prove()

    def _advice(self, root: _Position) -> Advice:
        side, findings = root.side, []
        for place, child in root.children.items():
            wins = child.wins.get(side, 0)
            losses = child.visits - wins - child.wins.get(None, 0)
            proven = _result(child.proof[0], side) if child.proof else None
            findings.append(OptionResult(place, child.visits, wins, losses, proven=proven))

        def merit(finding: OptionResult) -> tuple[int, float]:
            mean = root.children[finding.place].mean(side)
            doubt = 0 if finding.proven is not None else 1 / math.sqrt(finding.playouts)
            return finding.proven or 0, mean - doubt

        return Advice(
            sorted(findings, key=merit, reverse=True) or [OptionResult(self._place, 1, 0, 0)]
        )


def _most_promising(position: _Position) -> int:
    """The upper confidence bound. What is proven needs no more playouts."""
    log = math.log(position.visits + 1)

    def bound(place: int) -> float:
        child = position.children[place]
        if child.proof:
            return -2 + child.mean(position.side)
        return child.mean(position.side) + _EXPLORATION * math.sqrt(log / (child.visits or 1))

    return max(position.children, key=bound, default=0)
