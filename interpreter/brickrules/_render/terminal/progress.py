"""A progress bar on standard error, for work that takes a while."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TaskID,
    TextColumn,
    TimeRemainingColumn,
)

from brickrules._render.terminal.console import console, echo


class _BarDisplay:
    def __init__(self, bar: Progress, task: TaskID) -> None:
        self._bar, self._task = bar, task

    def __call__(self, done: int, total: int) -> None:
        self._bar.update(self._task, completed=done, total=total)
        self._bar.start()

    def announce(self, text: str) -> None:
        """Says why the work has changed course, before its result is ready."""
        if self._bar.console.is_terminal:
            echo(self._bar.console, text, "dim")
            self._bar.reset(self._task)


@contextmanager
def progress_bar(unit: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function of (done, total). It draws only on a terminal, and leaves nothing behind."""
    out = console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TextColumn(unit), TimeRemainingColumn()
    bar = Progress(
        *columns, console=out, transient=True, disable=not out.is_terminal, redirect_stdout=False
    )
    task = bar.add_task("", total=None)

    try:
        yield _BarDisplay(bar, task)
    finally:
        if bar.live.is_started:
            bar.stop()
