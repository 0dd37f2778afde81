"""Each test starts its own Dask cluster on 127.0.0.1."""

import json
import os
import socket
import sys
from contextlib import ExitStack, contextmanager
from importlib import metadata
from pathlib import Path

import pytest

import brickrules
from brickrules._analysis import cluster, simulate
from brickrules._analysis.workers import run_tasks

JOUST = Path(__file__).parents[1] / "render" / "joust.yaml"


@contextmanager
def local_cluster(processes=False):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        processes=processes,
        protocol="tcp://",
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs={
            "dashboard_address": "127.0.0.1:0",
            "dashboard": False,
            "allowed_failures": 1,
        },
        worker_dashboard_address="127.0.0.1:0",
    ) as started:
        yield started
        # Closing tries to reach the scheduler, which the test may have stopped.
        with pytest.importorskip("dask").config.set({"distributed.comm.timeouts.connect": "0.5s"}):
            started.close()


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 2)
    monkeypatch.setattr(cluster, "_SECONDS_BETWEEN_CHECKS", 0.1)


def test_a_cluster_needs_dask(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(brickrules.RulesError, match="needs Dask"):
        run_tasks(abs, [1], print, "tcp://127.0.0.1:1")


def test_an_address_where_no_scheduler_answers(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(brickrules.RulesError, match="no Dask scheduler answers"):
            run_tasks(abs, [1], print, address)


def test_a_cluster_gives_the_same_results_and_gives_up_on_a_task_that_kills_workers():
    def results(where):
        return (
            brickrules.balance(JOUST, workers=where).to_json(),
            brickrules.simulate(JOUST, games=24, seed=3, workers=where).to_json(),
        )

    with local_cluster(processes=True) as started:
        assert results(started.scheduler_address) == results(1)
        with pytest.raises(brickrules.RulesError, match="stopped again and again"):
            run_tasks(os._exit, [1], print, started.scheduler_address)


def test_a_worker_with_another_release_is_refused_with_both_versions(cli, tmp_path, monkeypatch):
    """The worker finds an empty package of version 0.9.1 before ours."""
    (tmp_path / "brickrules").mkdir()
    (tmp_path / "brickrules" / "__init__.py").touch()
    (tmp_path / "brickrules-0.9.1.dist-info").mkdir()
    (tmp_path / "brickrules-0.9.1.dist-info" / "METADATA").write_text(
        "Name: brickrules\nVersion: 0.9.1\n"
    )
    with monkeypatch.context() as patch, ExitStack() as stack:
        patch.syspath_prepend(tmp_path)
        started = stack.enter_context(local_cluster(processes=True))
        patch.undo()
        status, out, err = cli("simulate", JOUST, "--cluster", started.scheduler_address)
    assert (status, out) == (1, "")
    assert "has Brickrules 0.9.1" in err
    assert f"this computer has {metadata.version('brickrules')}" in err


@pytest.mark.parametrize(("lost", "as_json"), [("scheduler", False), ("worker", True)])
def test_losing_it_gives_a_message_and_the_results_so_far(cli, monkeypatch, lost, as_json):
    monkeypatch.setattr(cluster, "_SECONDS_WITHOUT_WORKERS", 0.2)
    every_task = simulate._tasks
    with local_cluster() as started:

        def tasks(*arguments):
            for number, task in enumerate(every_task(*arguments)):
                if number == 10:
                    started.sync(
                        (started.workers[0] if lost == "worker" else started.scheduler).close
                    )
                yield task

        monkeypatch.setattr(simulate, "_tasks", tasks)
        options = "--games", 500, "--cluster", started.scheduler_address, *["--json"] * as_json
        status, out, err = cli("simulate", JOUST, *options)
    message = {"worker": "lost its last worker", "scheduler": "stopped answering"}[lost]
    assert status == 1
    if as_json:
        found = json.loads(out)
        assert message in found["diagnostics"][0]["message"]
        assert found["interrupted"] and 30 <= found["games"] <= 100
    else:
        assert message in err
        assert "Interrupted after" in out
