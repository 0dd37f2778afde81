"""Runs the service in a process of its own, which can be ended in the middle of a long job."""

from __future__ import annotations

import gc
import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

_JOB_NICENESS = 3


def relay(
    home: Path, messages: Iterable[str | bytes], send: Callable[[str], None], is_for_jobs: bool
) -> None:
    """Passes each message to a new process, and its answers to `send`. Ends it when they end.

    A process for slow jobs gets a lower priority, so that typing is answered first.
    """
    # With -P, a Python file in the user's folder cannot stand in for one of our modules.
    command = [sys.executable, "-P", "-m", __name__, str(home)]
    pipe = subprocess.PIPE
    # In a process group of its own, it leaves Ctrl-C to the server. A session of its own would do
    # that too, but Linux may share time equally between sessions, whatever their priorities.
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        flags |= subprocess.BELOW_NORMAL_PRIORITY_CLASS * is_for_jobs
        child = subprocess.Popen(command, stdin=pipe, stdout=pipe, creationflags=flags)
    else:
        child = subprocess.Popen(command, stdin=pipe, stdout=pipe, process_group=0)
        if is_for_jobs:
            with suppress(OSError):
                usual = os.getpriority(os.PRIO_PROCESS, 0)
                os.setpriority(os.PRIO_PROCESS, child.pid, usual + _JOB_NICENESS)
    assert child.stdin and child.stdout

    def forward(input: Iterable[str | bytes]) -> None:
        assert child.stdin
        # The messages end with an error if the connection is lost.
        with suppress(Exception):
            for message in input:
                data = message.encode() if isinstance(message, str) else message
                child.stdin.write(data.replace(b"\n", b" ") + b"\n")
                child.stdin.flush()
        child.kill()

    threading.Thread(target=forward, args=(messages,), daemon=True).start()
    try:
        for line in child.stdout:
            send(line.decode())
    finally:
        child.kill()
        child.wait()
        child.stdout.close()
        with suppress(OSError):
            child.stdin.close()


def _serve(home: Path) -> None:
    """One message on each line. It stops at once if the server goes, even in a job."""
    import queue

    from brickrules._service.document_hosts import MemoryHost
    from brickrules._service.rpc import PARSE_ERROR, Service, error_response

    def send(message: object) -> None:
        try:
            print(json.dumps(message), flush=True)
        except OSError:
            os._exit(0)

    def read() -> None:
        for line in sys.stdin.buffer:
            inbox.put(line)
        os._exit(0)

    gc.set_threshold(200_000, 20, 20)
    service, inbox = Service(MemoryHost(home), send), queue.Queue[bytes]()
    threading.Thread(target=read, daemon=True).start()
    while True:
        try:
            message = json.loads(inbox.get())
        except (ValueError, RecursionError):
            send(error_response(None, PARSE_ERROR, "this message is not JSON"))
        else:
            service.handle(message)


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
