"""Runs tasks on a Dask cluster, and notices when its scheduler or its workers are gone."""

from __future__ import annotations

import logging
import pickle
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from importlib import metadata
from typing import Any

from brickdsl.diagnostics import refusal
from brickrules._analysis.lost_workers import WorkersLost, workers_lost
from brickrules._analysis.worker_version import MEND, mismatch, release

_SECONDS_TO_CONNECT = 5
# A scheduler that is silent for this long is taken to be gone.
_SECONDS_TO_ANSWER = 30
# Time for the last worker to be restarted.
_SECONDS_WITHOUT_WORKERS = 10
_SECONDS_BETWEEN_CHECKS = 1


class _PickledCall:
    """Unpickling it makes the call. So a task is plain bytes to a scheduler without Brickrules."""

    def __init__(self, work: Callable[[Any], Any], task: object) -> None:
        self._call = work, (task,)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._call


class DaskCluster:
    """`client` is a `distributed.Client`."""

    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address

    def submit(self, work: Callable[[Any], Any], task: object) -> Any:
        call = pickle.dumps(_PickledCall(work, task))
        with self._talking_to_scheduler():
            return self._client.submit(pickle.loads, call, pure=False)

    def result(self, future: Any) -> Any:
        """Waits for a task, for as long as there is a worker that could finish it."""
        from distributed import KilledWorker

        last_seen = time.monotonic()
        while True:
            try:
                with suppress(TimeoutError):
                    return future.result(timeout=_SECONDS_BETWEEN_CHECKS)
            except KilledWorker:
                message = f"workers of {self._address} stopped again and again on the same work"
                mend = "they may have run out of memory; their logs will say"
                raise workers_lost(message, mend, "worker-lost") from None
            except (CancelledError, OSError):
                raise self._scheduler_lost() from None
            except (ImportError, AttributeError, TypeError):
                # A worker that joined late with another release cannot even unpickle its task.
                if message := self.version_mismatch():
                    raise workers_lost(message, MEND, "worker-version") from None
                raise
            if self.threads():
                last_seen = time.monotonic()
            elif time.monotonic() - last_seen > _SECONDS_WITHOUT_WORKERS:
                message = f"the cluster at {self._address} has lost its last worker"
                mend = f"start some with: dask worker {self._address}"
                raise workers_lost(message, mend, "worker-lost")

    def threads(self) -> int:
        with self._talking_to_scheduler():
            return int(sum(self._client.nthreads(callback_timeout=_SECONDS_TO_ANSWER).values()))

    def version_mismatch(self) -> str:
        """Describes a worker that does not have our release, if there is one."""
        with self._talking_to_scheduler():
            releases = self._client.run(release, on_error="return")
            # Release 1.0.0 cannot run `release`, but any Python can look up a version.
            versions = self._client.run(metadata.version, "brickrules", on_error="return")
        for address, theirs in releases.items():
            worker, version = f"the worker at {address}", versions.get(address)
            # An `OSError` is from a worker that has just left.
            if theirs == release() or isinstance(theirs, OSError):
                continue
            if isinstance(theirs, str):
                return mismatch(worker, theirs, release())
            if isinstance(version, str):
                return mismatch(worker, f"{version} (another build)", release())
            return f"{worker} does not have Brickrules, and this computer has {release()}"
        return ""

    @contextmanager
    def _talking_to_scheduler(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            # A client that has lost its scheduler raises errors of many types, even `Exception`.
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise self._scheduler_lost() from None
            raise

    def _scheduler_lost(self) -> WorkersLost:
        message = f"the Dask scheduler at {self._address} has stopped answering"
        return workers_lost(message, "start it again, or leave out --cluster", "scheduler-lost")


@contextmanager
def connect(address: str) -> Iterator[DaskCluster]:
    """Refuses a cluster that has no workers, or any worker with another release."""
    with ExitStack() as cleanup:
        client = _client(address, cleanup)
        cluster = DaskCluster(client, address)
        if not cluster.threads():
            mend = f"start some with: dask worker {address}"
            raise refusal(f"the cluster at {address} has no workers", mend=mend, code="no-workers")
        if message := cluster.version_mismatch():
            raise refusal(message, mend=MEND, code="worker-version")
        yield cluster


def _client(address: str, cleanup: ExitStack) -> Any:
    try:
        import distributed
    except ImportError:
        mend = 'install it with: pip install "dask[distributed]"'
        raise refusal(
            "a cluster needs Dask, which is not installed", mend=mend, code="dask-not-installed"
        ) from None
    # Dask logs a traceback for each lost connection, and we give a message instead.
    for logger in map(logging.getLogger, ("distributed", "distributed.client")):
        cleanup.callback(logger.setLevel, logger.level)
        logger.setLevel(logging.CRITICAL + 1)
    new_client: Any = distributed.Client
    try:
        client = new_client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError):
        mend = "give the address that `dask scheduler` printed, such as tcp://127.0.0.1:8786"
        raise refusal(
            f"no Dask scheduler answers at {address}", mend=mend, code="no-scheduler"
        ) from None
    cleanup.callback(_close, client)
    return client


def _close(client: Any) -> None:
    with suppress(OSError, CancelledError):
        client.close(timeout=_SECONDS_TO_CONNECT)
