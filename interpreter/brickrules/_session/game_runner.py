"""Runs a game from its log of answers, and pauses at the first question that has none.

Compiled rules cannot be suspended, so a pause is an exception that unwinds them. To go on, the
runner restores the snapshot from the start of the turn, and runs the turn again with one more
answer. While it is paused, the world stands exactly as it did when the question was asked.
"""

from __future__ import annotations

import copy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from brickdsl.diagnostics import RulesError
from brickdsl.values import Pool
from brickrules._runtime.choices import Choice, Move
from brickrules._runtime.decisions import AskAgain, DecisionSource, Paused, SeededDecisions
from brickrules._runtime.value_text import titled, words
from brickrules._session.answers import (
    Answer,
    ChoiceAnswer,
    GameMasterStep,
    RollAnswer,
    sides_of,
    write_option,
)
from brickrules._session.game_loop import GameLoop, Position
from brickrules._session.saved_game import GameLog, LogError
from brickrules._session.typed_steps import builder_for, typed_step
from brickrules._trace.events import Event, abridged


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


class GameRunner(DecisionSource):
    def __init__(self, log: GameLog, traced: bool = False, game: GameLoop | None = None) -> None:
        self.log, self._traced = log, traced
        self.game = game or GameLoop(log.setup, self)
        # Whether to pause at a question that the log does not answer. If not, the computer answers.
        self.pauses_at: Callable[[Choice | Pool], bool] = self.is_for_a_person
        self.after_turn: Callable[[], None] = lambda: None
        # Without one, it chooses by `prefer`, and a roll depends on the seed and the log's length.
        self.computer: DecisionSource | None = None
        # The computer sides that choose in another way, and that way.
        self.players: Mapping[str, Callable[[GameRunner, Choice], int]] = {}
        # This turn's answers so far, ready to be given again: places, faces and typed steps.
        self.turn_answers: list[int | Sequence[int] | str] = []
        # What it has paused at: a choice, or dice to roll.
        self.question: Choice | Pool | None = None
        self.turns: list[TurnRecord] = []
        self._empty = self.game.position()
        # The place in the log of the next answer to read.
        self._next = 0
        self._step_errors: dict[int, RulesError] = {}

    def is_for_a_person(self, question: Choice | Pool) -> bool:
        """Nobody is asked while the armies are being built, when there are no sides yet."""
        if isinstance(question, Pool):
            return self.log.real_dice and bool(self.game.sides)
        return self.game.sides.get(question.side) in self.log.people

    @property
    def is_catching_up(self) -> bool:
        return self._next < len(self.log.answers)

    @property
    def owns_world(self) -> bool:
        """False if a copy has used their shared world since. Then `advance` takes it back."""
        return self.game.world.decisions is self

    def copy(self) -> GameRunner:
        """The copy shares the world and the turns' snapshots, so it costs almost nothing."""
        other = copy.copy(self)
        other.log, other.game, other.turns = self.log.copy(), copy.copy(self.game), [*self.turns]
        other.pauses_at, other._step_errors, other.turn_answers = other.is_for_a_person, {}, []
        return other

    def advance(self) -> None:
        """Runs to the next question or to the end. After an undo it goes back as far as it must."""
        world, self.question = self.game.world, None
        world.decisions = self
        try:
            self._run_turns()
        except Paused as paused:
            self.question, world.recorder.open = paused.args
        except RulesError:
            if world.recorder.is_full:
                trace = self.turns[-1].trace
                trace.children = abridged(trace.children)
            raise

    def _run_turns(self) -> None:
        game = self.game
        while self.turns and self.turns[-1].first > len(self.log.answers):
            self.turns.pop()
        last = self.turns.pop() if self.turns else None
        game.go_back(last.start if last else self._empty)
        self._next = last.first if last else 0
        if not self.turns:
            if not last:
                game.deploy()
            self._begin(TurnRecord(0, None, game.position(), self._next))
            game.set_up(self._traced)
            self.after_turn()
        while True:
            start = game.position()
            if (side := game.next_side()) is None:
                break
            self._begin(TurnRecord(game.round, game.name_of(side), start, self._next))
            game.take_turn(side, self._traced)
            self.after_turn()
        if self.is_catching_up:
            raise self.log.mismatch(self._next, "the game is over")

    def answer(self, given: int | Sequence[int] | None) -> None:
        """Answers the question with an option's place or with faces. None asks the computer."""
        if isinstance(question := self.question, Pool):
            assert not isinstance(given, int)
            self._log_roll(question, given)
        else:
            assert question and not isinstance(given, Sequence)
            self._log_choice(question, given)
        self.advance()

    def last_by_person(self) -> int | None:
        """The place in the log of the last answer that a person gave."""
        places = reversed(range(len(self.log.answers)))
        return next((place for place in places if self.log.answers[place].by_person), None)

    def undo(self) -> bool:
        """Takes back the last answer that a person gave, and all that has happened since."""
        if (place := self.last_by_person()) is None:
            return False
        self.log.undo(len(self.log.answers) - place)
        self.advance()
        return True

    def check_step(self, step: str) -> None:
        builder_for(self.game.world).check(typed_step(step))

    def do_step(self, step: str) -> RulesError | None:
        """Does a game master's checked step while the question waits. Gives its error, if any."""
        place = len(self.log.answers)
        self._step_errors.clear()
        self.log.add(GameMasterStep(step))
        self.advance()
        return self._step_errors.get(place)

    def faces(self, pool: Pool) -> Sequence[int]:
        if logged := self._logged(None):
            if not (isinstance(logged, RollAnswer) and logged.pool == str(pool)):
                raise self.log.mismatch(self._next - 1, f"the rules roll {pool}")
            if (sides := sides_of(pool, logged.faces)) is None:
                wanted = f"the rules roll {pool}, which cannot show that"
                raise self.log.mismatch(self._next - 1, wanted)
            self.turn_answers.append(sides)
            return sides
        self._pause_if_wanted(pool)
        return self._log_roll(pool, None)

    def choose(self, choice: Choice) -> int:
        choice = self._safely_worded(choice)
        if logged := self._logged(choice):
            place = logged.place_in(choice) if isinstance(logged, ChoiceAnswer) else None
            if place is None:
                wanted = f"that is no answer when {choice.chooser.name} is asked: {choice.ask()}"
                raise self.log.mismatch(self._next - 1, wanted)
            self.turn_answers.append(place)
            return place
        self._pause_if_wanted(choice)
        return self._log_choice(choice, None)

    def _pause_if_wanted(self, question: Choice | Pool) -> None:
        if self.pauses_at(question):
            raise Paused(question, [*self.game.world.recorder.open])

    def _log_roll(self, pool: Pool, typed: Sequence[int] | None) -> Sequence[int]:
        dice = self.computer or SeededDecisions(f"{self.log.seed}/{self._next}")
        faces = tuple(dice.faces(pool) if typed is None else typed)
        self._add(RollAnswer(str(pool), tuple(map(pool.label, faces)), typed is not None))
        self.turn_answers.append(faces)
        return faces

    def _log_choice(self, choice: Choice, typed: int | None) -> int:
        player = self.players.get(self.game.sides.get(choice.side, ""))
        if typed is not None:
            place = typed
        elif player:
            place = player(self, choice)
        else:
            place = (self.computer or DecisionSource()).choose(choice)
        self.turn_answers.append(place)
        option = choice.option(place)
        wording = choice.chooser.name, choice.label(option)
        self._add(ChoiceAnswer(write_option(option), *wording, typed is not None))
        return place

    def _safely_worded(self, choice: Choice) -> Choice:
        """`simulate` never words a question, so a fault in the wording must not stop this game."""
        attempt = self.game.world.recorder.attempt

        def label(option: Any) -> str:
            plain = titled(*option) if isinstance(option, Move) else words(option)
            return attempt(lambda: choice.label(option), plain)

        return replace(choice, label=label, ask=lambda: attempt(choice.ask, "Which?"))

    def _begin(self, turn: TurnRecord) -> None:
        self.game.world.recorder.take()
        turn.trace = self.game.world.recorder.open[0]
        self.turns.append(turn)
        self.turn_answers = []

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
            except RulesError as error:
                # A step that fails changes nothing, and the game goes on.
                self._step_errors[self._next - 1] = error
                continue
            if choice and choice.offer:
                raise AskAgain
        return None

    def _step(self, step: str, choice: Choice | None) -> None:
        world = self.game.world
        self.turn_answers.append(step)
        world.recorder.say(f"The game master steps in: {step}")
        try:
            builder_for(world).run(typed_step(step), self._traced)
        except RulesError:
            world.recorder.say("That step fails, and changes nothing")
            raise
        if choice:
            choice._scores = None
