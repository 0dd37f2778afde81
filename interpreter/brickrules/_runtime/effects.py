"""The side effects of steps: rolling dice, asking for choices, and making and moving things."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from brickdsl.dice_faces import face_order
from brickdsl.dice_pools import Handful, as_handful
from brickdsl.values import Amount, Dice, Formula, Number, Point, Pool
from brickrules._runtime.board import Place
from brickrules._runtime.choices import OPTION_STEPS, Choice, Move, Offer
from brickrules._runtime.decisions import AskAgain, Comparison, DecisionSource
from brickrules._runtime.game_state import GameState, may_hold
from brickrules._runtime.library import evaluate_dice, pools, remove_one, whole
from brickrules._runtime.linker import Linker
from brickrules._runtime.menus import Menus, new_tuple
from brickrules._runtime.rolling import RolledDie, RollLog, roll_handful, total_of
from brickrules._runtime.runtime_errors import Fault
from brickrules._runtime.things import Thing, holders
from brickrules._runtime.value_text import words

_YES_OR_NO = (False, True)
_NAMESAKES_SOUGHT = 300


class Effects:
    traced = False

    def __init__(
        self, state: GameState, linker: Linker, menus: Menus, decisions: DecisionSource
    ) -> None:
        self.state, self.linker, self.menus, self.decisions = state, linker, menus, decisions
        self._charge, self._burn = state.budget.charge_decision, state.budget.burn
        # How often each action has been picked from a menu.
        self.made = Counter[str]()
        self.roll_log = RollLog()

    def roll(self, amount: Any) -> Any:
        if self.roll_log.open and self._is_asked_about(amount):
            return self._roll_face_by_face(amount)[0]
        if amount.__class__ is Pool:
            self._charge(amount.count)
            return self.decisions.total(amount)
        if not isinstance(amount, Dice):
            return amount + 0
        self._charge(effort(amount))
        return self.decisions.total(amount)

    def passes(self, amount: Amount, compare: Comparison, target: Number) -> bool:
        if not isinstance(amount, Dice):
            return compare(amount, target)
        if self.roll_log.open and self._is_asked_about(amount):
            return compare(self.roll(amount), target)
        self._charge(effort(amount))
        return self.decisions.passes(amount, compare, target)

    def roll_each(self, amount: Amount) -> tuple[int, ...]:
        is_whole = isinstance(amount, Dice) and _is_plain(amount)
        if is_whole and not (self.roll_log.open and self._is_asked_about(amount)):
            assert isinstance(amount, Dice)
            if (faces := self.decisions.face_list(amount)) is not None:
                return faces
        return faces_of(self._roll_each(amount))

    def _roll_each(self, amount: Amount) -> list[RolledDie]:
        if amount != 0 and not _is_plain(amount):
            mend = "roll each takes dice alone, such as 3d6; add to the faces afterwards"
            if isinstance(amount, Handful):
                mend = "count gives a number, so write roll without each"
            raise Fault(f"{words(amount)} has no faces of its own", mend, code="no-faces")
        return [die for part in pools(amount) for die in self._roll_part(part)]

    def draw(self, members: Sequence[Any]) -> Any:
        if len(members) < 2:
            return members[0] if members else None
        self._charge(len(members))
        return self.decisions.draw(members)

    def _is_asked_about(self, amount: Amount) -> bool:
        parts = [as_handful(part, "") for part in pools(amount)]
        return any(self.roll_log.wants(part.groups) for part in parts)

    def _roll_face_by_face(self, amount: Amount) -> tuple[Number, list[RolledDie]]:
        shown: list[RolledDie] = []

        def total(part: Pool | Handful) -> int:
            dice = self._roll_part(part)
            shown.extend(dice)
            return total_of(as_handful(part, ""), dice)

        return evaluate_dice(amount, total), shown

    def _roll_part(self, part: Pool | Handful) -> list[RolledDie]:
        dice = roll_handful(as_handful(part, ""), self._sides)
        self.roll_log.add(dice)
        return dice

    def _sides(self, pool: Pool) -> Sequence[int]:
        self._charge(pool.count)
        return self.decisions.each(pool)

    def choose(
        self,
        chooser: Thing,
        options: Sequence[Any],
        score: Callable[[Any], Number] | None,
        ask: Callable[[], str] | None,
        may_decline: bool,
    ) -> Any:
        if may_decline:
            options = (*options, None)
        if len(options) < 2:
            return options[0] if options else None
        return self.answer(Choice("option", chooser, options, score, ask or _which))

    def choose_several(
        self,
        chooser: Thing,
        options: Sequence[Any],
        score: Callable[[Any], Number] | None,
        ask: Callable[[], str] | None,
        may_stop: bool,
        count: Number,
    ) -> tuple[Any, ...]:
        """Asks for one at a time. Nobody is asked if all of them must be taken."""
        left, chosen, wanted = tuple(options), list[Any](), whole(count, "chooses")
        if wanted >= len(left) and not may_stop:
            return left
        while (
            len(chosen) < wanted
            and (one := self.choose(chooser, left, score, ask, may_stop)) is not None
        ):
            chosen.append(one)
            left = remove_one(left, one)
        return tuple(chosen)

    def whether(
        self, chooser: Thing, score: Callable[[], Number] | None, ask: Callable[[], str]
    ) -> Any:
        def score_of(yes: bool) -> Number:
            return score() if yes and score else 0

        return self.answer(Choice("whether", chooser, _YES_OR_NO, score_of, ask, _yes_or_no))

    def menu(self, chooser: Thing, menu: str, given: tuple[Any, ...], depth: int) -> bool:
        menus, offer = self.menus, new_tuple(Offer, (menu, given))
        move = None
        while move is None:
            moves = menus.moves(offer, True)
            if len(moves) < 2 and menu not in menus.with_shortlists:
                move = moves[0] if moves else None
                break
            others = partial(menus.other_moves, offer, moves)
            if not moves:
                # With nothing on its shortlist, the computer considers every move.
                moves += list(others())
            if len(moves) < 2 and (self.decisions.follows_prefer or not any(others())):
                move = moves[0] if moves else None
                break
            ask = partial(_what, offer)
            choice = Choice("menu", chooser, moves, menus.score, ask, menus.label, offer, others)
            try:
                move = self.answer(choice)
            except AskAgain:
                continue
        if move:
            self.make(move, depth)
        return move is not None

    def make(self, move: Move, depth: int = 0) -> None:
        action, roles = move
        self.made[action] += 1
        self.linker.function("action", action, self.traced)(depth, *roles)

    def answer(self, choice: Choice) -> Any:
        if choice.chooser is None:
            raise Fault(
                "none cannot choose",
                "test the chooser first with is not none",
                code="value-is-none",
            )
        steps = OPTION_STEPS * 5 if choice.sort == "menu" else OPTION_STEPS
        self._charge(len(choice.shortlist) * steps)
        return choice.option(self.decisions.choose(choice))

    def put(self, thing: Thing, holder: Thing) -> None:
        self.state.put(thing, holder)
        self._burn(1)

    def create(self, name: str, *holder: Thing) -> Thing:
        entry = self.state.decls.entries.get(name)
        if holder and holder[0] and entry and entry.second_dose in ("renews", "ignored"):
            for earlier in [item for item in holder[0].items if item.prototype.id == name]:
                if entry.second_dose == "ignored":
                    return earlier
                self.state.destroy(earlier)
        thing = self.state.create(name)
        if not (thing.prototype.kind.bearer or thing.prototype.is_side):
            self._number_if_repeated(thing, *holder)
        if holder:
            self.state.put(thing, holder[0])
        self._burn(1)
        return thing

    def create_several(self, count: Amount, make: Callable[[], Thing]) -> tuple[Thing, ...]:
        return tuple([make() for _ in range(whole(self.roll(count), "create"))])

    def create_next_to(self, name: str, neighbor: Place, *holder: Thing) -> Thing:
        """Unless it is given a holder, it joins its neighbor's. With no board, that is all."""
        around: list[Thing] = []
        if isinstance(neighbor, Thing):
            around = [*holders(neighbor), *filter(None, [neighbor.side])]
        elif neighbor is None:
            raise Fault(
                "there is nothing here to be next to",
                "test it first with is not none",
                code="value-is-none",
            )
        kind = self.state.checked.traits[name].kind
        thing = self.create(name, *(holder or [one for one in around if may_hold(one, kind)][:1]))
        if not isinstance(neighbor, Thing) or any(one.at for one in (neighbor, *around)):
            point = self.state.board.free_point_near(neighbor)
            if point is None:
                raise Fault(
                    f"the board has no free point for {thing.name}",
                    "create fewer",
                    code="board-full",
                )
            self.place(thing, point)
        return thing

    def place(self, thing: Thing, point: Point) -> None:
        self.state.move(thing, point)

    def become(self, thing: Thing, name: str) -> None:
        self.state.transform(thing, name)
        if thing.name == thing.prototype.title and not thing.prototype.kind.bearer:
            self._number_if_repeated(thing)
        self._burn(1)

    def _number_if_repeated(self, thing: Thing, holder: Thing | None = None) -> None:
        """A second slime is `slime 2`; but each side may have its own plain `yard`."""
        recent = itertools.islice(reversed(self.state.things), _NAMESAKES_SOUGHT)
        alike = [
            other for other in recent if other.prototype is thing.prototype and other is not thing
        ]
        if holder and holder.prototype.is_side and all(other.side is not holder for other in alike):
            return
        taken = {other.name for other in alike}
        names = (f"{thing.name} {number}" for number in itertools.count(2))
        if taken and (thing.name in taken or f"{thing.name} 1" in taken):
            thing.name = next(name for name in names if name not in taken)

    def destroy(self, thing: Thing) -> None:
        self.state.destroy(thing)
        self._burn(1)


def faces_of(dice: Sequence[RolledDie]) -> tuple[int, ...]:
    """What `roll each` gives: the dice that are kept, highest first."""
    return tuple(sorted([d.value for d in dice if not d.dropped], key=face_order, reverse=True))


def effort(dice: Dice) -> int:
    """About how many steps a roll takes."""
    return dice.count + 8 * dice.size


def _is_plain(amount: Amount) -> bool:
    if isinstance(amount, Formula):
        return amount.operation == "+" and _is_plain(amount.left) and _is_plain(amount.right)
    return isinstance(amount, Pool) or (isinstance(amount, Handful) and not amount.counted)


def _which() -> str:
    return "Which?"


def _what(offer: Offer) -> str:
    actor = next((value for value in offer.given if isinstance(value, Thing)), None)
    return f"What does {actor.name} do?" if actor and not actor.prototype.is_side else "What now?"


def _yes_or_no(yes: bool) -> str:
    return "yes" if yes else "no"
