"""Worker processes, for the lab, the server's bots and the workshop's jobs.

A worker never outlives its parent, even one that is killed, and leaves Ctrl-C to the parent.
"""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

from pebble import ProcessPool

_SPAWN = multiprocessing.get_context("spawn")
MOST_ON_WINDOWS = 61  # the standard executor refuses more


def all_cores() -> int:
    """How many this process may use, which can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _prepare_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)


def worker_with_deadlines(niceness: int) -> ProcessPool:
    """One worker, which is killed and replaced when its task runs out of time or is cancelled."""
    return ProcessPool(1, initializer=_prepare_worker, initargs=(niceness,), context=_SPAWN)


class Workers(ProcessPoolExecutor):
    """A standard executor, for tasks that end by themselves. Cancelling one kills no worker."""

    def __init__(self, count: int, niceness: int = 0) -> None:
        count = min(count, MOST_ON_WINDOWS) if sys.platform == "win32" else count
        super().__init__(count, _SPAWN, _prepare_worker, (niceness,))

    def stop(self) -> None:
        """Ends the workers at once, since a task can be too long to wait for."""
        for worker in list((self._processes or {}).values()):
            worker.terminate()
        self.shutdown(cancel_futures=True)
