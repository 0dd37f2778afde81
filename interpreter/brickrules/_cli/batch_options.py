"""The options of commands that do much work: where it runs, and which setting it sweeps."""

from __future__ import annotations

from typing import Annotated

import typer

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
