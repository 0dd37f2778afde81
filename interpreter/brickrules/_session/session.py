"""A traced game that follows its log, and adds each new answer to it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from brickdsl.check import check_steps
from brickdsl.code import Code
from brickdsl.declarations import GAME
from brickdsl.diagnostics import RulesError, as_id
from brickdsl.values import Pool
from brickrules._runtime.choices import Choice, Move
from brickrules._runtime.decisions import AskAgain, DecisionSource, SeededDecisions
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import titled, words
from brickrules._session.answers import Answer, Chosen, GameMasterStep, Rolled, write_option
from brickrules._session.game_loop import GameLoop, Position
from brickrules._session.saved_game import GameLog, LogError
from brickrules._trace.events import Event, abridged
from brickrules._world.builder import WorldBuilder
from brickrules._world.world import World


class Person(Protocol):
    """Is offered each question that the log does not answer. None leaves it to the computer."""

    def faces(self, pool: Pool) -> Sequence[int] | None: ...

    def choose(self, choice: Choice) -> int | None: ...


@dataclass
class TurnRecord:
    """A turn, or with no `side` the setup. `first` is the place of its first answer in the log."""

    round: int
    side: str | None
    start: Position
    first: int
    # The root of its trace, which grows until the turn is over.
    trace: Event = field(default_factory=Event)

    @property
    def heading(self) -> str:
        return "Setup" if self.side is None else f"Round {self.round}: {self.side}"


class Sitting(DecisionSource):
    def __init__(self, log: GameLog) -> None:
        self.log = log
        self.game = GameLoop(log.setup, self)
        self.person: Person | None = None
        # Without one, a roll hangs on the seed and on how many answers came before it.
        self.computer: DecisionSource | None = None
        self.turns: list[TurnRecord] = []
        self._empty = self.game.position()
        self._next = 0

    @property
    def is_catching_up(self) -> bool:
        return self._next < len(self.log.answers)

    def run(self, after_turn: Callable[[], None] = lambda: None) -> None:
        """Plays to the end. Call it again after `undo`: it goes back as far as it must."""
        try:
            self._run(after_turn)
        except RulesError:
            if self.game.world.recorder.is_full:
                trace = self.turns[-1].trace
                trace.children = abridged(trace.children)
            raise

    def _run(self, after_turn: Callable[[], None]) -> None:
        game = self.game
        while self.turns and self.turns[-1].first > len(self.log.answers):
            self.turns.pop()
        last = self.turns.pop() if self.turns else None
        game.go_back(last.start if last else self._empty)
        self._next = last.first if last else 0
        if not self.turns:
            self._begin(TurnRecord(0, None, self._empty, 0))
            game.deploy()
            game.set_up(traced=True)
            after_turn()
        while True:
            start = game.position()
            if (side := game.next_side()) is None:
                break
            self._begin(TurnRecord(game.round, game.name_of(side), start, self._next))
            game.take_turn(side, traced=True)
            after_turn()
        if self.is_catching_up:
            raise self.log.misfit(self._next, "the game is over")

    def undo(self) -> Answer | None:
        """Takes back the last answer that a person gave, and all since. Then leave `run`."""
        answers = self.log.answers
        for count, answer in enumerate(reversed(answers), 1):
            if answer.by_person:
                self.log.undo(count)
                return answer
        return None

    def master(self, step: str, choice: Choice | None) -> None:
        """Logs and does a step while a question waits. A menu must then be asked again."""
        builder = builder_for(self.game.world)
        check_steps(builder.world.checked, _code(step), builder.types)
        self._add(GameMasterStep(step))
        self._step(step, choice)

    def faces(self, pool: Pool) -> Sequence[int]:
        if logged := self._logged(None):
            if not isinstance(logged, Rolled) or logged.pool != pool:
                raise self.log.misfit(self._next - 1, f"the rules roll {pool}")
            return logged.faces
        typed = self.person.faces(pool) if self.person and self.game.sides else None
        decisions = self.computer or SeededDecisions(f"{self.log.seed}/{self._next}")
        faces = tuple(decisions.faces(pool) if typed is None else typed)
        self._add(Rolled(pool, faces, typed is not None))
        return faces

    def choose(self, choice: Choice) -> int:
        choice = self._safely_worded(choice)
        if logged := self._logged(choice):
            place = logged.place_in(choice) if isinstance(logged, Chosen) else None
            if place is None:
                wanted = f"that is no answer when {choice.chooser.name} is asked: {choice.ask()}"
                raise self.log.misfit(self._next - 1, wanted)
            return place
        typed = self.person.choose(choice) if self.person and self.game.sides else None
        place = (self.computer or DecisionSource()).choose(choice) if typed is None else typed
        option = choice.options[place]
        wording = choice.chooser.name, choice.label(option)
        self._add(Chosen(write_option(option), *wording, typed is not None))
        return place

    def _safely_worded(self, choice: Choice) -> Choice:
        """A fault in a label or a question stops no untraced game, so it must not stop this one."""
        attempt = self.game.world.recorder.attempt

        def label(option: Any) -> str:
            plain = titled(*option) if isinstance(option, Move) else words(option)
            return attempt(lambda: choice.label(option), plain)

        return replace(choice, label=label, ask=lambda: attempt(choice.ask, "Which?"))

    def _begin(self, turn: TurnRecord) -> None:
        self.game.world.recorder.take()
        turn.trace = self.game.world.recorder.open[0]
        self.turns.append(turn)

    def _add(self, answer: Answer) -> None:
        self.log.add(answer)
        self._next += 1

    def _logged(self, choice: Choice | None) -> Answer | None:
        """The log's answer to this question, after any steps that were typed while it waited."""
        while self.is_catching_up:
            answer = self.log.answers[self._next]
            self._next += 1
            if not isinstance(answer, GameMasterStep):
                return answer
            try:
                self._step(answer.step, choice)
            except LogError:
                raise
            except RulesError:
                # It failed when it was typed, too, and changed nothing.
                continue
            if choice and choice.offer:
                raise AskAgain
        return None

    def _step(self, step: str, choice: Choice | None) -> None:
        world = self.game.world
        world.recorder.say(f"The game master steps in: {step}")
        try:
            builder_for(world).run(_code(step), traced=True)
        except RulesError:
            world.recorder.say("That step fails, and changes nothing")
            raise
        if choice:
            choice._scores = None


def builder_for(world: World) -> WorldBuilder:
    """Names every thing that shares its name with no other: `Grok` is grok, `orc 2` is orc-2."""
    builder, things = WorldBuilder(world), [t for t in world.state.things if t.prototype.id != GAME]
    counts = Counter(name_of(thing) for thing in things)
    taken = {*world.decls.settings, *world.decls.stats, GAME}
    for thing in things:
        if counts[name := name_of(thing)] == 1 and name not in taken:
            builder.name(name, thing)
    return builder


def name_of(thing: Thing) -> str:
    return as_id(thing.name)


def _code(step: str) -> Code:
    """Names are lower-case in the language, but are seen with capitals on the board."""
    lowered = re.sub(r'"[^"]*"|[^"]+', lambda m: m[0] if m[0][0] == '"' else m[0].lower(), step)
    return Code.typed(lowered, "step")
