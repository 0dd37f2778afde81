import operator
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import brickrules
from brickrules._analysis import workers
from brickrules._analysis.workers import run_tasks


@pytest.mark.parametrize("where", [None, 1, 2])
def test_results_come_in_the_order_of_the_tasks(where):
    done = []
    assert run_tasks(operator.neg, range(50), done.append, where)
    assert done == [-number for number in range(50)]


def test_little_work_stays_in_this_process():
    done = []
    run_tasks(operator.call, [os.getpid] * 5, done.append)
    assert set(done) == {os.getpid()}


def test_tasks_are_drawn_only_as_they_are_needed():
    drawn, ahead = [], []
    tasks = (drawn.append(number) or number for number in range(2_000))
    with ThreadPoolExecutor(2) as threads:
        run_tasks(abs, tasks, lambda number: ahead.append(len(drawn) - number), threads)
    assert len(ahead) == 2_000
    assert max(ahead) <= 8 * max(16, workers.cores())


def test_a_failure_in_a_worker_reaches_the_caller():
    with pytest.raises(brickrules.RulesError, match="nowhere"):
        run_tasks(brickrules.load, ["nowhere.yaml"] * 3, print, 2)


def test_a_worker_that_dies_is_a_refusal():
    with pytest.raises(brickrules.RulesError, match="a worker stopped"):
        run_tasks(os._exit, [1, 1, 1], print, 2)


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")
def test_ctrl_c_keeps_what_is_done_and_prints_no_traceback(tmp_path):
    """The script has no `__main__` guard, as a newcomer's would not."""
    script = tmp_path / "sleep.py"
    script.write_text(
        "import time\n"
        "from brickrules._analysis.workers import run_tasks\n"
        "print(run_tasks(time.sleep, [0] + [60] * 9, lambda _: print('one', flush=True), 2))\n"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        [sys.executable, script], start_new_session=True, preexec_fn=hear, **pipes
    ) as child:
        assert child.stdout.readline() == "one\n"
        os.killpg(child.pid, signal.SIGINT)
        assert child.communicate(timeout=30) == ("False\n", "")


def test_a_cluster_needs_dask(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(brickrules.RulesError, match="needs Dask"):
        run_tasks(abs, [1], print, "tcp://127.0.0.1:1")


def test_an_address_where_no_scheduler_answers(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(brickrules.RulesError, match="no Dask scheduler answers"):
            run_tasks(abs, [1], print, address)


def test_a_local_cluster_gives_the_same_results(shipped):
    distributed = pytest.importorskip("distributed")
    game, roster = shipped("b3"), ["soldier + sword", "soldier + gun + shield", "hero + big-gun"]

    def results(where):
        return (
            brickrules.balance(game, *roster, workers=where).to_json(),
            brickrules.simulate(game, games=4, seed=3, workers=where).to_json(),
        )

    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
        worker_dashboard_address="127.0.0.1:0",
    ) as cluster:
        assert results(cluster.scheduler_address) == results(1)
