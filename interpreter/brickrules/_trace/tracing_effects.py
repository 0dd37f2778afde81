"""Rolls, asks and moves things as `Effects` does, and records each as an event."""

from __future__ import annotations

from functools import partial
from typing import Any

from brickdsl.values import Amount, Dice, Number, Point, Pool
from brickrules._runtime.choices import Choice
from brickrules._runtime.decisions import Comparison
from brickrules._runtime.effects import Effects, effort
from brickrules._runtime.library import evaluate_dice
from brickrules._runtime.things import Thing
from brickrules._trace import events as e
from brickrules._trace.recorder import Recorder


class TracingEffects(Effects):
    traced = True

    def __init__(self, plain: Effects, recorder: Recorder) -> None:
        super().__init__(plain.state, plain.linker, plain.menus, plain.decisions)
        self._recorder = recorder

    def roll(self, amount: Any) -> Any:
        if self._recorder.is_full or not isinstance(amount, Dice):
            return super().roll(amount)
        self._charge(effort(amount))
        faces: list[int] = []

        def rolled(pool: Pool) -> int:
            shown = self.decisions.faces(pool)
            faces.extend(shown)
            return sum(shown)

        total = evaluate_dice(amount, rolled)
        self._recorder.add(e.RollEvent(amount, tuple(faces), total))
        return total

    def passes(self, amount: Amount, compare: Comparison, target: Number) -> bool:
        return compare(self.roll(amount), target)

    def roll_each(self, amount: Amount) -> tuple[int, ...]:
        faces = super().roll_each(amount)
        if isinstance(amount, Dice):
            self._recorder.add(e.RollEvent(amount, faces, None))
        return faces

    def answer(self, choice: Choice) -> Any:
        chosen = super().answer(choice)
        if not self._recorder.is_full:
            self._recorder.attempt(
                partial(self._record_choice, choice, chosen), None, reported=True
            )
        return chosen

    def _record_choice(self, choice: Choice, chosen: Any) -> None:
        scored = list(zip(map(choice.label, choice.options), choice.scores, strict=True))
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
