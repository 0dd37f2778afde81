"""Rolls, asks and moves things as `Effects` does, and records each as an event."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from brickdsl.dice_faces import ListDraw
from brickdsl.dice_pools import Handful
from brickdsl.values import Amount, Dice, Number, Point
from brickrules._runtime.choices import Choice
from brickrules._runtime.decisions import Comparison
from brickrules._runtime.effects import Effects, faces_of
from brickrules._runtime.library import pools
from brickrules._runtime.rolling import RolledDie
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import words
from brickrules._trace import events as e
from brickrules._trace.recorder import Recorder


class TracingEffects(Effects):
    traced = True

    def __init__(self, plain: Effects, recorder: Recorder) -> None:
        super().__init__(plain.state, plain.linker, plain.menus, plain.decisions)
        self._recorder, self.roll_log = recorder, plain.roll_log

    def roll(self, amount: Any) -> Any:
        if self._recorder.is_full or not isinstance(amount, Dice):
            return super().roll(amount)
        self._burn(8 * amount.size)
        total, dice = self._roll_face_by_face(amount)
        self._recorder.add(e.RollEvent(amount, _shown(dice), total))
        return total

    def draw(self, members: Sequence[Any]) -> Any:
        drawn = super().draw(members)
        if members:
            self._recorder.add(e.RollEvent(ListDraw(1, len(members), ()), (words(drawn),), None))
        return drawn

    def passes(self, amount: Amount, compare: Comparison, target: Number) -> bool:
        return compare(self.roll(amount), target)

    def roll_each(self, amount: Amount) -> tuple[int, ...]:
        dice = self._roll_each(amount)
        faces = faces_of(dice)
        if isinstance(amount, Dice):
            is_plain = not any(isinstance(part, Handful) for part in pools(amount))
            self._recorder.add(e.RollEvent(amount, faces if is_plain else _shown(dice), None))
        return faces

    def answer(self, choice: Choice) -> Any:
        chosen = super().answer(choice)
        if not self._recorder.is_full:
            self._recorder.attempt(
                partial(self._record_choice, choice, chosen), None, reported=True
            )
        return chosen

    def _record_choice(self, choice: Choice, chosen: Any) -> None:
        scored = list(zip(map(choice.label, choice.shortlist), choice.scores, strict=True))
        scored.sort(key=lambda option: -option[1])
        label, is_menu = choice.label(chosen), choice.sort == "menu"
        self._recorder.add(e.ChoiceEvent(choice.chooser.name, choice.ask(), scored, label, is_menu))

    def put(self, thing: Thing, holder: Thing) -> None:
        before = thing.holder
        super().put(thing, holder)
        if before is not holder:
            self._recorder.add(e.ChangeEvent("put", thing.name, "holder", before, holder))

    def create(self, name: str, *holder: Thing) -> Thing:
        thing = super().create(name, *holder)
        self._recorder.add(e.ChangeEvent("create", thing.name, "holder", None, thing.holder))
        return thing

    def place(self, thing: Thing, point: Point) -> None:
        self._recorder.change(thing, "at", thing.at, point)
        super().place(thing, point)

    def become(self, thing: Thing, name: str) -> None:
        was = thing.name
        super().become(thing, name)
        self._recorder.add(e.ChangeEvent("become", was, after=thing.prototype.title))

    def destroy(self, thing: Thing) -> None:
        if not thing.gone:
            self._recorder.add(
                e.ChangeEvent("destroy", thing.name, "holder", thing.bearer or thing.holder)
            )
        super().destroy(thing)


def _shown(dice: Sequence[RolledDie]) -> tuple[int | str, ...]:
    """Each die as its number, or in words if it has symbols or more happened to it."""
    return tuple([int(die.value) if str(die) == str(int(die.value)) else str(die) for die in dice])
