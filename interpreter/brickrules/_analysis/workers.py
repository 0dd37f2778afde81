"""Runs tasks here, on this computer's cores, on a Dask cluster, or on any other executor."""

from __future__ import annotations

import itertools
import multiprocessing
import os
import signal
import sys
import threading
import time
import types
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Any, TypeAlias, TypeVar

from brickdsl.diagnostics import refusal
from brickrules._analysis.cluster import connect
from brickrules._analysis.lost_workers import workers_lost
from brickrules._analysis.worker_version import release, run_on_release

Task = TypeVar("Task")
Result = TypeVar("Result")

# A number of processes (None for one a core), a Dask scheduler's address, or an executor.
Workers: TypeAlias = int | str | Executor | None
# Called with the amount done and the total.
Progress: TypeAlias = Callable[[int, int], None]

# Starting processes takes about this long, so shorter work stays in this process.
_SECONDS_IN_PLACE = 0.5
_IN_FLIGHT_FOR_A_WORKER = 8
# Windows cannot wait on more processes than this.
_MOST_PROCESSES = 61


def run_tasks(
    work: Callable[[Task], Result],
    tasks: Iterable[Task],
    collect: Callable[[Result], None],
    workers: Workers = None,
) -> bool:
    """Hands each result to `collect`, in the order of the tasks. False if Ctrl-C cut it short.

    `work`, the tasks and the results must pickle. Tasks are drawn only as they are needed.
    Raises `WorkersLost` if the workers can do no more.
    """
    if isinstance(workers, int) and workers < 1:
        raise refusal(
            f"there must be at least 1 worker, not {workers}",
            mend="give 1 or more",
            code="bad-count",
        )
    try:
        with closing(_results(work, iter(tasks), workers)) as results:
            for result in results:
                collect(result)
    except KeyboardInterrupt:
        return False
    except BrokenExecutor:
        mend = "it may have run out of memory; try fewer, such as --workers 1"
        raise workers_lost(
            "a worker stopped before its work was done", mend, "worker-lost"
        ) from None
    return True


@contextmanager
def kept_workers(workers: Workers) -> Iterator[Workers]:
    """Workers for several calls of `run_tasks`, so that processes are started only once."""
    count = cores() if workers is None else workers
    if not isinstance(count, int) or count <= 1:
        yield count
        return
    with _Processes(min(count, _MOST_PROCESSES)) as processes:
        yield processes


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _results(
    work: Callable[[Task], Result], tasks: Iterator[Task], workers: Workers
) -> Generator[Result, None, None]:
    if isinstance(workers, Executor):
        submit = partial(workers.submit, partial(run_on_release, release(), work))
        yield from _in_order(submit, _wait_for, tasks, max(cores(), 16), cancel=True)
        return
    if isinstance(workers, str):
        with connect(workers) as cluster:
            send = partial(cluster.submit, partial(run_on_release, release(), work))
            yield from _in_order(send, cluster.result, tasks, max(1, cluster.threads()))
        return
    count = min(workers or cores(), _MOST_PROCESSES)
    started = time.monotonic()
    while count == 1 or (workers is None and time.monotonic() - started < _SECONDS_IN_PLACE):
        try:
            task = next(tasks)
        except StopIteration:
            return
        yield work(task)
    ahead = list(itertools.islice(tasks, count))
    if len(ahead) < 2:
        yield from map(work, ahead)
        return
    with _Processes(len(ahead)) as processes:
        tasks = itertools.chain(ahead, tasks)
        yield from _in_order(partial(processes.submit, work), _wait_for, tasks, len(ahead))


def _in_order(
    submit: Callable[[Task], Any],
    wait: Callable[[Any], Result],
    tasks: Iterator[Task],
    workers: int,
    cancel: bool = False,
) -> Iterator[Result]:
    """`cancel` is for the caller's own executor. Ours drop their unfinished tasks as they close."""
    pending: deque[Any] = deque()
    try:
        while True:
            room = workers * _IN_FLIGHT_FOR_A_WORKER - len(pending)
            pending.extend(map(submit, itertools.islice(tasks, room)))
            if not pending:
                return
            yield wait(pending[0])
            pending.popleft()
    finally:
        for future in pending if cancel else ():
            future.cancel()


def _wait_for(future: Future[Result]) -> Result:
    # On Windows, Ctrl-C cannot break into a wait that has no end.
    while not future.done():
        with suppress(TimeoutError):
            future.exception(timeout=0.25)
    return future.result()


class _Processes(ProcessPoolExecutor):
    """A process pool whose workers ignore Ctrl-C, and exit when their pipe to the parent closes."""

    def __init__(self, count: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._worker_end, self._parent_end = context.Pipe(duplex=False)
        super().__init__(count, context, _start_worker, (self._worker_end,))

    def submit(self, work: Callable[..., Result], /, *values: Any, **named: Any) -> Future[Result]:
        with _safe_to_spawn():
            return super().submit(work, *values, **named)

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error:
            self._parent_end.close()
        self.shutdown()
        self._parent_end.close()
        self._worker_end.close()


@contextmanager
def _safe_to_spawn() -> Iterator[None]:
    """Stops a new process from rerunning the caller's script, or getting Ctrl-C as it starts."""
    script = sys.modules["__main__"]
    sys.modules["__main__"] = types.ModuleType("__main__")
    if sys.platform != "win32":
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        sys.modules["__main__"] = script
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


def _start_worker(pipe: Any) -> None:
    def leave_with_parent() -> None:
        with suppress(EOFError, OSError):
            pipe.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
