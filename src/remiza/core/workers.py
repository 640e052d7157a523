"""Worker processes, for the lab, the server's bots and the workshop's jobs."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    threading.Thread(target=_die_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)


class Workers(ProcessPoolExecutor):
    """They never outlive their parent, even one that is killed."""

    def __init__(self, count: int, niceness: int = 0) -> None:
        super().__init__(count, multiprocessing.get_context("spawn"), _settle_in, (niceness,))
        self.is_stopped = False

    def stop(self) -> None:
        """At once, since a task can be too long to wait for."""
        for worker in list((self._processes or {}).values()):
            worker.terminate()
        self.is_stopped = True
        self.shutdown(cancel_futures=True)
