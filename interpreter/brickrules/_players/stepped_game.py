"""A game that also stops at the computer's decisions, so that a person can follow them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from brickdsl.diagnostics import Diagnostic, RulesError
from brickdsl.values import Pool
from brickrules._players.strengths import STRENGTHS
from brickrules._runtime.choices import Choice
from brickrules._runtime.things import Thing
from brickrules._session import history
from brickrules._session.answers import ChoiceAnswer
from brickrules._session.game_runner import GameRunner
from brickrules._session.option_list import Menu, menu_of
from brickrules._session.saved_game import GameLog, LogError
from brickrules._session.views import ViewBuilder
from brickrules._trace.line_layout import Line


class SteppedGame:
    """If the rules fail, `faults` says how, and `undo` still works."""

    def __init__(self, log: GameLog) -> None:
        self.log, self.runner = log, GameRunner(log, traced=True)
        self.viewer = ViewBuilder(self.runner.game)
        self.faults: tuple[Diagnostic, ...] = ()
        # The options as a person sees them, if a person is to choose.
        self.menu: Menu | None = None
        self.runner.pauses_at = self._pauses_at
        self._review: SteppedGame | None = None
        # Where the news starts.
        self._mark = history.TraceMark()
        self._catch_up(self.runner.advance)

    def _pauses_at(self, question: Choice | Pool) -> bool:
        is_deployed = bool(self.runner.game.sides)
        return is_deployed and (isinstance(question, Choice) or self.log.real_dice)

    @property
    def is_for_a_person(self) -> bool:
        return bool(self.runner.question and self.runner.is_for_a_person(self.runner.question))

    @property
    def news(self) -> list[Line]:
        """The trace, in brief, since the last answer from a person that added to it."""
        return history.since(self.runner, self._mark, "brief")

    def thing(self, serial: int) -> Thing | None:
        return next((t for t in self.runner.game.world.state.things if t.serial == serial), None)

    def answer(self, given: int | Sequence[int] | None) -> None:
        """Takes an option's place, or faces. None has the computer answer."""
        mark = history.now(self.runner)
        self._run(lambda: self.runner.answer(given))
        if self._has_news_since(mark):
            self._mark = mark

    def step(self, strength: str) -> None:
        """Has the computer answer, and go on until there is something to see or to ask."""
        runner, mark = self.runner, history.now(self.runner)
        computers = [side for side in runner.game.sides.values() if side not in self.log.people]
        runner.players = dict.fromkeys(computers, STRENGTHS[strength])
        self._run(lambda: runner.answer(None))
        while runner.question and not (self.is_for_a_person or self._has_news_since(mark)):
            self._run(lambda: runner.answer(None))

    def undo(self) -> None:
        self._catch_up(self.runner.undo)

    def seat(self, people: tuple[str, ...], real_dice: bool) -> None:
        self.log.seat(people, real_dice)
        self._run(self.runner.advance)

    def change(self, step: str) -> None:
        """Does a game master's step. Raises `RulesError`, and changes nothing, if it fails."""
        self.runner.check_step(step)
        mark, errors = history.now(self.runner), list[RulesError | None]()
        self._run(lambda: errors.append(self.runner.do_step(step)))
        if errors and errors[0]:
            self._run(self.runner.undo)
            raise errors[0]
        self._mark = mark

    @property
    def stops(self) -> list[int]:
        """The points to step through, as numbers of answers: before each choice, and the end."""
        answers = self.log.answers
        places = range(self.runner.turns[0].first, len(answers))
        return [*(n for n in places if isinstance(answers[n], ChoiceAnswer)), len(answers)]

    def as_it_was(self, stop: int) -> SteppedGame:
        """A second game, to be looked at only, that stands at one of the `stops`."""
        stops = self.stops
        if self._review is None:
            log = self.log.copy()
            # With real dice, it stops at a roll too, and so never runs past its answers.
            log.answers, log.people, log.real_dice = log.answers[: stops[0]], (), True
            self._review = SteppedGame(log)
        review = self._review
        for place in (max(0, stop - 1), stop):
            review._mark = history.now(review.runner) if stop else history.TraceMark()
            review.log.answers = self.log.answers[: stops[place]]
            review._run(review.runner.advance)
        return review

    def _has_news_since(self, mark: history.TraceMark) -> bool:
        return bool(history.since(self.runner, mark, "brief"))

    def _catch_up(self, action: Callable[[], object]) -> None:
        self._run(action)
        self._mark = history.TraceMark(max(0, len(self.runner.turns) - 2))

    def _run(self, action: Callable[[], object]) -> None:
        runner, self.faults, self.menu, self._review = self.runner, (), None, None
        try:
            action()
            while self.is_for_a_person and isinstance(choice := runner.question, Choice):
                with runner.game.world.running(undo=False):
                    menu = menu_of(choice, self.viewer, self.log.setup.decls)
                if len(menu.options) > 1:
                    self.menu = menu
                    break
                # The options cannot be told apart, as with a hand of identical cards.
                runner.answer(None)
        except RulesError as error:
            if isinstance(error, LogError) or not runner.game.sides:
                raise
            self.faults, runner.question, runner.game.ending = error.diagnostics, None, None
