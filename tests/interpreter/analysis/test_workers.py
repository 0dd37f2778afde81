import operator
import os
import signal
import subprocess
import sys
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

import brickrules
from brickrules._analysis import workers
from brickrules._analysis.worker_version import run_on_release
from brickrules._analysis.workers import run_tasks

JOUST = Path(__file__).parents[1] / "render" / "joust.yaml"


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


class FailingExecutor(ThreadPoolExecutor):
    """Breaks after so many tasks, as a pool of processes does when one is killed."""

    def __init__(self, tasks):
        super().__init__(1)
        self.left = tasks

    def submit(self, work, task):
        self.left -= 1
        return super().submit(work if self.left >= 0 else self.fail, task)

    def fail(self, _):
        raise BrokenExecutor


def results_so_far(function, *arguments, tasks, **keywords):
    with FailingExecutor(tasks) as executor, pytest.raises(brickrules.RulesError) as lost:
        function(*arguments, workers=executor, **keywords)
    return lost.value.results


def test_lost_workers_leave_the_games_that_were_played():
    so_far = results_so_far(brickrules.simulate, JOUST, games=50, seed=1, tasks=2)
    assert so_far.interrupted
    assert so_far.wins == brickrules.simulate(JOUST, games=20, seed=1, workers=1).wins


def test_lost_workers_leave_the_matchups_that_were_solved():
    roster = "champion", "squire", "stranger", "squire + lance"
    so_far = results_so_far(brickrules.balance, JOUST, *roster, tasks=1)
    assert so_far.interrupted
    assert so_far.matchups == brickrules.balance(JOUST, *roster, workers=1).matchups[:6]


def test_lost_workers_leave_a_diff_its_changes_and_no_half_compared_pair():
    fork = JOUST.with_name("gentle.yaml")
    so_far = results_so_far(brickrules.diff, JOUST, fork, tasks=1)
    assert so_far.changes == brickrules.diff(JOUST, fork, workers=1).changes
    assert [one for one in so_far.matchups if one.before is not None] == []


def test_a_task_refuses_a_worker_with_another_release():
    with pytest.raises(brickrules.RulesError, match=r"a worker has Brickrules .*has 0\.9"):
        run_on_release("0.9", abs, 1)
