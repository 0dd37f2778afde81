"""A game at the keyboard: each question is put to a person, or left to the computer."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial

from rich.console import Console

from brickdsl.diagnostics import RulesError, listing, nearest
from brickdsl.values import Point, Pool
from brickrules._players.thinking import advise, thinking_players
from brickrules._render.terminal import in_game_commands
from brickrules._render.terminal.board_drawing import MARK
from brickrules._render.terminal.check_report import print_diagnostics
from brickrules._render.terminal.console import styled
from brickrules._render.terminal.screen import Screen
from brickrules._render.text.hints import hint_lines
from brickrules._render.text.move_odds import has_odds, odds_in_brief
from brickrules._runtime.choices import Choice
from brickrules._runtime.library import plural
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import flat
from brickrules._session.answers import sides_of
from brickrules._session.game_runner import GameRunner
from brickrules._session.history import purpose_of_roll
from brickrules._session.option_list import Menu, MenuLine, menu_of
from brickrules._session.option_points import split_point
from brickrules._session.questions import choice_prompt, roll_prompt
from brickrules._session.saved_game import GameLog, LogError
from brickrules._session.session import Session
from brickrules._session.why_not import why_not
from brickrules._shell_quoting import shell_quoted
from brickrules._trace.line_layout import Line

_ALIASES = {"?": "help", "u": "undo", "q": "quit", "exit": "quit", "map": "board"}
_ALONE = ("help", "hint", "more", "board", "undo", "skip", "dice", "quit")
_WITH_WORDS = ("why", "odds", "show", "auto", "gm")
_MOST_FORECASTS = 12


class _Redirect(Exception):
    """Leaves the prompt without answering it, to do `action` to the game: an undo or a step."""

    def __init__(self, action: Callable[[], object]) -> None:
        self.action = action


class Keyboard:
    def __init__(
        self, out: Console, log: GameLog, thinking: Sequence[str] = (), effort: int | None = None
    ) -> None:
        self._log, self._runner = log, GameRunner(log, traced=True)
        self._runner.pauses_at, self._runner.after_turn = self._wants, self._after_turn
        self._thinkers, self._effort = thinking_players(thinking, effort), effort
        self._runner.players = self._thinkers
        self._session = Session(self._runner)
        self._screen = Screen(out, self._runner)
        # The sides that typed `auto`, each with the turn that it holds for. None is the dice.
        self._automatic: dict[str | None, int] = {}
        self._is_skipping = self._is_watching = False
        self._last_turn_asked = -1
        self._is_sound = True
        # After a step that failed, the question need not be printed again.
        self._is_on_screen = False

    def play(self) -> bool:
        """False if the rules failed. The end of input is as good as quit."""
        self._greet()
        try:
            action: Callable[[], object] = self._runner.advance
            while True:
                try:
                    self._run(action)
                    break
                except _Redirect as redirect:
                    action = redirect.action
        except EOFError:
            self._screen.say()
        except KeyboardInterrupt:
            self._screen.say()
            self._say_goodbye()
            raise
        self._say_goodbye()
        return self._is_sound

    def _wants(self, question: Choice | Pool) -> bool:
        """Whether a person answers it. Otherwise the computer does, and the game runs on."""
        self._screen.catch_up()
        if not self._runner.is_for_a_person(question):
            return False
        if isinstance(question, Pool):
            return not self._is_automatic(None)
        is_minor = not question.offer and self._last_turn_asked == self._turn
        side = self._runner.game.sides[question.side]
        return not (self._is_automatic(side) or (self._is_skipping and is_minor))

    def _read_choice(self, choice: Choice) -> int | None:
        with self._runner.game.world.running(undo=False):
            side, menu = (
                self._runner.game.sides[choice.side],
                menu_of(choice, self._screen.viewer, self._log.setup.decls),
            )
            if len(menu.options) == 1:
                # The options cannot be told apart, as with a hand of identical cards.
                return None
            self._is_skipping = False
            if not self._is_on_screen:
                self._ask(choice, menu)
            self._is_on_screen = False
            place = self._answer(choice, menu, side).place
        self._screen.note_an_answer()
        return place

    def _read_roll(self, pool: Pool) -> Sequence[int | str] | None:
        screen = self._screen
        while self._wants(pool):
            screen.tell()
            purpose = purpose_of_roll(self._runner)
            typed = screen.read(f"{roll_prompt(pool)}{purpose and f': {purpose}'}> ")
            if not typed or typed.lower() == "skip":
                break
            if sides := _read_faces(typed, pool):
                return [pool.label(side) for side in sides]
            if not self._run_command(typed, None, None):
                wanted = pool.all_labels()
                if pool.count > 1:
                    noun = "numbers" if type(pool) is Pool else "faces"
                    wanted = f"{pool.count} {noun}, each {wanted.removeprefix('a number ')}"
                screen.say(f"Type {wanted}, or Enter to have it rolled.")
        return None

    def _undo(self) -> None:
        self._screen.reset()
        self._automatic, self._is_skipping, self._is_watching = {}, False, False
        self._runner.players = self._thinkers
        self._last_turn_asked = -1
        self._session.undo()

    def _do_step(self, step: str) -> None:
        self._screen.note_an_answer()
        if error := self._runner.do_step(step):
            print_diagnostics(self._screen.out, error.diagnostics)
            self._screen.scroll_away()
            self._is_on_screen = isinstance(self._runner.question, Choice)
        else:
            self._screen.mention_in_full()

    @property
    def _turn(self) -> int:
        return len(self._runner.turns)

    def _is_automatic(self, side: str | None) -> bool:
        return self._is_watching or self._automatic.get(side) == self._turn

    def _greet(self) -> None:
        log, screen, scenario = self._log, self._screen, self._log.setup.scenario
        screen.say(f"{log.setup.decls.title}: {scenario.title}", "bold")
        if scenario.text:
            screen.say(flat(scenario.text))
        screen.lines(log.setup.overrides.lines())
        others = [side for side in scenario.sides if side not in log.people]
        seats = [f"You play {listing(log.people)}."] * bool(log.people)
        seats += [f"The computer plays {listing(others)}."] * bool(others)
        screen.mention(" ".join([*seats, f"Saving in {log.path}"]))
        if log.was_cut_off:
            screen.mention("Its last line was unfinished, so that answer is left out.")

    def _say_goodbye(self) -> None:
        is_over = self._runner.game.ending is not None
        how = "To see it again: brickrules replay" if is_over else "To go on: brickrules play"
        self._screen.out.print(
            styled(f"Saved. {how} {shell_quoted(self._log.path)}"), soft_wrap=True
        )

    def _run(self, action: Callable[[], object]) -> None:
        screen, runner = self._screen, self._runner
        self._is_sound = True
        try:
            action()
            while asked := runner.question:
                self._session.answer(
                    self._read_roll(asked) if isinstance(asked, Pool) else self._read_choice(asked)
                )
        except LogError:
            raise
        except RulesError as error:
            self._is_sound = False
            screen.tell()
            print_diagnostics(screen.out, error.diagnostics)
            screen.say("The rules have failed, and the game cannot go on from here.", "bold red")
        else:
            screen.show_position(2)
            screen.say(str(runner.game.ending), "bold")
        while any(answer.by_person for answer in self._log.answers):
            typed = screen.read("Enter to leave, or why, show, undo> ")
            if not typed:
                break
            plays_on = typed.lower().startswith(("gm", "auto", "skip"))
            if plays_on or not self._run_command(typed, None, None):
                screen.say("The game is over.")

    def _after_turn(self) -> None:
        if not self._runner.is_catching_up and (self._is_watching or not self._log.people):
            self._screen.tell()

    def _ask(self, choice: Choice, menu: Menu) -> None:
        screen, runner = self._screen, self._runner
        shown = menu.options[: menu.short]
        notes = self._notes(choice, menu, shown)
        rows = [] if choice.sort == "whether" else screen.menu_rows(menu, shown, notes)
        is_own_turn = runner.game.name_of(choice.side) == runner.turns[-1].side
        has_a_place = any(isinstance(getattr(o, "at", o), Point) for o in choice.options)
        is_first = is_own_turn and self._last_turn_asked != self._turn
        if (choice.offer and is_own_turn) or has_a_place or is_first or menu.areas_matching(""):
            screen.show_position(len(rows) + 2, _marked(choice, menu))
        screen.tell()
        self._last_turn_asked = self._turn
        question = choice_prompt(choice)
        screen.say(styled("") + screen.side_name(choice.side) + styled(f"  {question}", "bold"))
        for row in rows:
            screen.say(row)

    def _answer(self, choice: Choice, menu: Menu, side: str | None) -> MenuLine:
        while not (self._is_skipping or self._is_automatic(side)):
            typed = self._screen.read(self._prompt(choice, menu))
            if not typed:
                break
            # A line that is typed in full wins over a command that it happens to start with.
            if menu.named(typed) or not self._run_command(typed, choice, menu):
                if len(found := menu.matching(typed)) != 1:
                    self._narrow(typed, found, choice, menu)
                elif (
                    line := self._pick_a_point(found[0], choice, menu)
                    if found[0].points
                    else found[0]
                ):
                    return line
        return menu.options[0]

    def _pick_a_point(self, area: MenuLine, choice: Choice, menu: Menu) -> MenuLine | None:
        """Asks where, for a line such as `move to …`. None goes back to the menu."""
        screen = self._screen
        screen.show_position(2, frozenset(point for point, _ in area.points))
        prompt = (
            f"{area.label} (a point marked {MARK}, such as {_example(area)}; Enter goes back)> "
        )
        while typed := screen.read(prompt):
            point = split_point(typed)[1]
            if point and (line := area.at(point)):
                return line
            if self._run_command(typed, choice, menu):
                if self._is_skipping or self._is_automatic(self._runner.game.sides[choice.side]):
                    return None
            elif point:
                self._say_why_not_at(point, area.label, choice)
            else:
                screen.say("Type a column's letter and a row's number.")
        self._ask(choice, menu)
        return None

    def _say_why_not_at(self, point: Point, words: str, choice: Choice) -> None:
        reasons = why_not(self._runner.game.world, choice, f"{words} {point}")
        self._screen.lines(reasons or [Line("miss", f"{point} is not one of the points on offer.")])

    def _notes(self, choice: Choice, menu: Menu, shown: Sequence[MenuLine]) -> dict[MenuLine, str]:
        """A move's odds, or the status of a thing that no board shows."""
        world, notes = self._runner.game.world, dict[MenuLine, str]()
        marked = next(iter(menu.areas_matching("")), None)
        for option in shown:
            value = choice.options[option.place]
            if option.points:
                is_marked = option is marked
                where = f"marked {MARK}" if is_marked else "to choose from"
                notes[option] = f"{len(option.points)} points {where}"
                verb = option.label.split()[0] + " " if choice.offer else ""
                notes[option] += f"; type {verb}{_example(option)}" * is_marked
            elif has_odds(world, value) and len(notes) < _MOST_FORECASTS:
                notes[option] = odds_in_brief(world, value)
            elif isinstance(value, Thing) and value.prototype.kind.status and not value.at:
                notes[option] = self._screen.viewer.figure(value).status
        return notes

    def _prompt(self, choice: Choice, menu: Menu) -> str:
        first, hidden = menu.options[0], len(menu.options) - menu.short
        if choice.sort == "whether":
            return f"yes or no (Enter: {first.label})> "
        default = first.label if menu.are_numbers else "1"
        more = f", more: {plural(hidden, 'other')}" if hidden else ""
        return f"Enter: {default}{more}, ?: help> "

    def _narrow(self, typed: str, found: list[MenuLine], choice: Choice, menu: Menu) -> None:
        screen = self._screen
        rest, point = split_point(typed)
        if found:
            screen.say("Which of these?")
            self._list(found, choice, menu)
        elif point and (areas := menu.areas_matching(rest)):
            self._say_why_not_at(point, areas[0].label, choice)
        elif point and rest and (reasons := why_not(self._runner.game.world, choice, typed)):
            screen.lines(reasons)
        elif point and len(rest.split()) <= 2:
            screen.say(
                f"That is not an option: this question has no point such as {point} to pick."
            )
        elif command := nearest(typed.split()[0], (*_ALONE, *_WITH_WORDS)):
            usage = next((use for use in in_game_commands.HELP if use.startswith(command)), command)
            screen.say(f"That is not an option. Did you mean {usage}?")
        elif menu.are_numbers:
            screen.say("Type one of the numbers above.")
        elif typed.isdecimal():
            screen.say(f"Pick a line from 1 to {len(menu.options)}.")
        else:
            screen.say(f"That is not an option. To find out why, type: why {typed}")

    def _list(self, options: list[MenuLine], choice: Choice, menu: Menu) -> None:
        for row in self._screen.menu_rows(menu, options, self._notes(choice, menu, options)):
            self._screen.say(row)

    def _run_command(self, typed: str, choice: Choice | None, menu: Menu | None) -> bool:
        """False if it is no command. A command that is refused says why, and the game goes on."""
        first, rest = [*typed.split(maxsplit=1), ""][:2]
        command = _ALIASES.get(first.lower(), first.lower().rstrip("?"))
        if command not in _WITH_WORDS and (rest or command not in _ALONE):
            return False
        try:
            self._do(command, rest, choice, menu)
        except LogError:
            raise
        except RulesError as error:
            print_diagnostics(self._screen.out, error.diagnostics)
            self._screen.scroll_away()
        return True

    def _do(self, command: str, rest: str, choice: Choice | None, menu: Menu | None) -> None:
        screen, runner, log = self._screen, self._runner, self._log
        match command:
            case "help":
                in_game_commands.print_help(screen)
            case "why":
                in_game_commands.why(screen, runner, rest, choice, menu)
            case "show":
                in_game_commands.show_one(screen, runner, rest)
            case "board":
                screen.table(True, _marked(choice, menu) if choice and menu else frozenset())
            case "more" if choice and menu:
                self._list(menu.options, choice, menu)
            case "odds" if choice and menu:
                in_game_commands.odds(screen, runner, rest, choice, menu)
            case "hint" if choice:
                screen.lines(hint_lines(choice, advise(runner, choice, self._effort)))
            case "more" | "odds" | "hint":
                screen.say("No move is being chosen just now.")
            case "skip":
                self._is_skipping = True
            case "auto" if rest.lower() == "game":
                runner.players = {}
                self._is_watching = True
            case "auto" if rest.lower() in ("", "turn"):
                self._automatic[runner.game.name_of(choice.side) if choice else None] = self._turn
            case "auto":
                screen.say("Type auto for the rest of this turn, or auto game.")
            case "dice":
                log.seat(log.people, not log.real_dice)
                screen.say(
                    "You roll the dice." if log.real_dice else "The computer rolls the dice."
                )
            case "undo" if (place := runner.last_by_person()) is not None:
                screen.mention(f"Taken back: {log.answers[place]}")
                raise _Redirect(self._undo)
            case "undo":
                screen.say("There is nothing to take back.")
            case "gm" if rest:
                runner.check_step(rest)
                raise _Redirect(partial(self._do_step, rest))
            case "gm":
                screen.say(
                    "Type a step after gm, such as: gm NAME.at = point(3, 4), or gm destroy NAME"
                )
            case "quit":
                raise EOFError


def _marked(choice: Choice, menu: Menu) -> frozenset[Point]:
    """The points of the first line that has several, or else the options that are points."""
    if areas := menu.areas_matching(""):
        return frozenset(point for point, _ in areas[0].points)
    return frozenset(option for option in choice.options if isinstance(option, Point))


def _example(area: MenuLine) -> Point:
    return area.points[len(area.points) // 2][0]


def _read_faces(typed: str, pool: Pool) -> list[int] | None:
    """`3 4`, `3,4`, or for small dice `34`."""
    if type(pool) is not Pool:
        return sides_of(pool, [typed]) or sides_of(pool, typed.replace(",", " ").split())
    if not re.fullmatch(r"[0-9]{1,1000}([ ,+]+[0-9]{1,4})*", typed):
        return None
    numbers = re.findall("[0-9]" if pool.sides < 10 and pool.count > 1 else "[0-9]+", typed)
    return sides_of(pool, [int(number) for number in numbers])
