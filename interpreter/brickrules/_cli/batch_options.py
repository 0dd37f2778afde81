"""The options of commands that do much work: where it runs, and which setting it sweeps."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from brickrules._cli.common_options import print_json

if TYPE_CHECKING:
    from rich.console import Console

WorkerCount = Annotated[
    int | None,
    typer.Option("--workers", min=1, metavar="N", help="Processes to use. Otherwise one a core."),
]
Cluster = Annotated[
    str | None,
    typer.Option("--cluster", metavar="ADDRESS", help="Run on the Dask scheduler there."),
]


def _one_setting(typed: str | None) -> str | None:
    if typed is not None and not all(part.strip() for part in typed.partition("=")):
        raise typer.BadParameter(f"write NAME=2..6 or NAME=a,b,c, not {typed}")
    return typed


SweepOption = Annotated[
    str | None,
    typer.Option(
        "--sweep",
        metavar="NAME=2..6",
        help="One row for each value of a setting: a range, or a,b,c.",
        callback=_one_setting,
    ),
]


def workers(count: int | None, cluster: str | None) -> int | str | None:
    if count and cluster is not None:
        raise typer.BadParameter("a cluster has its own workers", param_hint="--workers")
    return count if cluster is None else cluster


@contextmanager
def running(
    unit: str, draw: Callable[[Console, Any], None], as_json: bool, stderr: bool = False
) -> Iterator[Callable[[int, int], None]]:
    """Shows progress. If the workers are lost, draws the results so far before the error."""
    from brickrules._analysis.lost_workers import WorkersLost
    from brickrules._render.terminal.console import console
    from brickrules._render.terminal.progress import progress_bar

    try:
        with progress_bar(unit) as progress:
            yield progress
    except WorkersLost as lost:
        if not as_json:
            draw(console(stderr=stderr), lost.results)
            raise
        diagnostics = [found.to_json() for found in lost.diagnostics]
        print_json({"ok": False, "diagnostics": diagnostics, **lost.results.to_json()})
        raise typer.Exit(1) from None
