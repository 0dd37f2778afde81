"""What a player sees: the story so far, the table, a menu, and a prompt."""

from __future__ import annotations

import contextlib
import io
import itertools
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from rich.console import Console
from rich.text import Text

from brickdsl.diagnostics import listing
from brickdsl.values import Point
from brickrules._render.terminal.board_drawing import draw_view, side_styles
from brickrules._render.terminal.console import styled, tree
from brickrules._runtime.things import Thing
from brickrules._session import history
from brickrules._session.game_runner import GameRunner
from brickrules._session.history import Detail, TraceMark
from brickrules._session.option_list import Menu, MenuLine
from brickrules._session.views import View, ViewBuilder
from brickrules._trace.line_layout import Line

_WIDEST = 100
_RECAP = 4
# A tall window has room for a menu in one column.
_TALL, _LINES_IN_A_COLUMN = 36, 9


class Screen:
    """It only ever scrolls, so that all that was said can be read again."""

    def __init__(self, out: Console, runner: GameRunner) -> None:
        self.out, self._runner = out, runner
        self.viewer = ViewBuilder(runner.game)
        self._drawn: View | None = None
        self._rows_since_drawn = 0
        # How much has been told, and where a person last answered. Neither outlives an undo.
        self._told: TraceMark | None = None
        self._answered: list[TraceMark] = []
        self._recap: list[Line] = []
        self._mentions: list[Line] = []
        self._is_typed = bool(sys.stdin and sys.stdin.isatty())
        if self._is_typed:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401 (it gives `input` a history and arrow keys)
        if isinstance(sys.stdin, io.TextIOWrapper):
            with contextlib.suppress(io.UnsupportedOperation):
                sys.stdin.reconfigure(errors="replace")

    def say(self, words: Text | str = "", style: str = "") -> None:
        shown = words if isinstance(words, Text) else styled(words, style)
        rows = shown.wrap(self.out, self.out.width)
        for row in rows:
            row.rstrip()
            self.out.print(row, soft_wrap=True)
        self._rows_since_drawn += len(rows)

    def lines(self, lines: Iterable[Line]) -> None:
        if drawn := tree(lines, min(self.out.width, _WIDEST)):
            self.say(drawn)

    def read(self, prompt: str) -> str:
        """Raises `EOFError` at the end of input."""
        self._rows_since_drawn += 1
        if sys.stdin is None:
            raise EOFError
        typed = input(styled(prompt).plain)
        if not self._is_typed:
            self.out.print(styled(typed), soft_wrap=True)
        return typed.strip().lstrip("\ufeff")

    def reset(self) -> None:
        self._told, self._answered, self._drawn = None, [], None

    def catch_up(self) -> None:
        """After loading or an undo, marks where the game is, and readies a short recap."""
        if self._told is None:
            runner = self._runner
            recent = TraceMark(max(0, len(runner.turns) - 2))
            self._answered, self._told = [recent], history.now(runner)
            self._recap = history.since(runner, recent, "brief")[-1:]
            if len(lines := self._recap[0].children) > _RECAP:
                lines[:-_RECAP] = [Line("miss", "...")]
            if not runner.log.answers:
                self._told, self._recap = TraceMark(), []

    def mention(self, words: str) -> None:
        """Prints a remark with the next news, where the board cannot push it out of sight."""
        self._mentions.append(Line("miss", words))

    def mention_in_full(self) -> None:
        """Keeps what has just happened, with its workings, for the next news."""
        self._mentions = self.news("trace")

    def news(self, detail: Detail = "brief") -> list[Line]:
        """All that has happened since it was last asked for."""
        self.catch_up()
        assert self._told
        lines = self._mentions + self._recap + history.since(self._runner, self._told, detail)
        self._told, self._recap, self._mentions = history.now(self._runner), [], []
        return lines

    def tell(self) -> None:
        self.lines(self.news())

    def show_position(self, rows_to_come: int, marked: frozenset[Point] = frozenset()) -> None:
        """The table, if it has changed or would scroll away, then the news, which must not."""
        news, view, height = (
            self.news(),
            replace(self.viewer.view(), marked=marked),
            self.out.height,
        )
        drawn = len(draw_view(view, self.out.width).split())
        rows_to_come += len(tree(news, min(self.out.width, _WIDEST)).split()) if news else 0
        is_lost = self.out.is_terminal and drawn + self._rows_since_drawn + rows_to_come > height
        if view != self._drawn or (is_lost and self._rows_since_drawn):
            self.say()
            self.table(marked=marked)
        self.lines(news)

    def note_an_answer(self) -> None:
        self._answered.append(history.now(self._runner))

    def latest(self, detail: Detail) -> list[Line]:
        """What has happened since the last answer that led to anything."""
        for moment in reversed(self._answered):
            lines = history.since(self._runner, moment, "trace")
            if any(line.children or line.sort not in ("choice", "action") for line in lines):
                return history.since(self._runner, moment, detail)
        return []

    def table(self, in_full: bool = False, marked: frozenset[Point] = frozenset()) -> None:
        self._drawn = replace(self.viewer.view(), marked=marked)
        self.say(draw_view(self._drawn, self.out.width, in_full))
        self._rows_since_drawn = 0

    def scroll_away(self) -> None:
        """For what was printed with no count of its rows."""
        self._rows_since_drawn += self.out.height

    def side_name(self, side: Thing) -> Text:
        view = self._drawn or self.viewer.view()
        styles = dict(zip((one.name for one in view.sides), side_styles(view), strict=True))
        return styled(side.name, f"bold {styles.get(side.name, '')}")

    def menu_rows(
        self, menu: Menu, shown: Sequence[MenuLine], notes: Mapping[MenuLine, str]
    ) -> list[Text]:
        """In as many columns as fit, filled downwards."""
        if menu.are_numbers:
            return [styled(f"  {_number_list([option.label for option in menu.options])}", "cyan")]
        numbers = {option: number for number, option in enumerate(menu.options, 1)}
        # A line for one point of several has the number of the line for them all.
        numbers |= {
            line: numbers[area]
            for line in shown
            for area in menu.options
            if line not in numbers and any(place == line.place for _, place in area.points)
        }
        in_full = len(shown) > menu.short or any(numbers[one] > menu.short for one in shown)
        cells = [
            Text.assemble(
                (f"{numbers[option]:>2} ", "bold cyan"),
                styled(option if in_full else option.label),
                styled(f"  {notes[option]}" if notes.get(option) else "", "dim"),
            )
            for option in shown
        ]
        least = min(len(cells), _LINES_IN_A_COLUMN if self.out.height >= _TALL else 2)
        for height in range(least, len(cells) + 1):
            columns = [cells[first : first + height] for first in range(0, len(cells), height)]
            widths = [max(cell.cell_len for cell in column) + 2 for column in columns]
            if sum(widths) - 2 <= self.out.width:
                break
        rows = [Text() for _ in columns[0]]
        for column, width in zip(columns, widths, strict=True):
            for row, cell in zip(rows, column, strict=False):
                row.append(cell).append(" " * (width - cell.cell_len))
        for row in rows:
            row.rstrip()
        return rows


def _number_list(labels: list[str]) -> str:
    numbers = sorted((label for label in labels if label != "none"), key=Fraction)
    steps = {Fraction(b) - Fraction(a) for a, b in itertools.pairwise(numbers)}
    if len(numbers) > 2 and steps == {1}:
        numbers = [f"{numbers[0]} to {numbers[-1]}"]
    return listing(numbers + ["none"] * ("none" in labels), "or", most=len(labels))
