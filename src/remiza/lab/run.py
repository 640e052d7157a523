"""Spreading an experiment over processes, or over a Dask cluster."""

import pickle
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice

from remiza.core.errors import RemizaError
from remiza.core.workers import Workers
from remiza.lab.batches import Batch, empty_batch, play_blocks
from remiza.lab.plan import Plan

GAMES_PER_TASK = 12
CONNECT_SECONDS = 10


@contextmanager
def local_workers(jobs: int) -> Iterator[tuple[Executor, int]]:
    """An executor of that many processes, and their number. They end with the block."""
    pool = Workers(jobs)
    try:
        yield pool, jobs
    finally:
        pool.stop()


@contextmanager
def cluster_workers(address: str) -> Iterator[tuple[Executor, int]]:
    """The executor of the Dask scheduler at that address, and its number of threads."""
    try:
        from distributed import Client
    except ImportError:
        raise RemizaError("needs-extra", extra="cluster") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as fault:
        raise RemizaError("no-scheduler", address=address, cause=str(fault)) from None
    with client:
        threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        yield client.get_executor(pure=False), max(threads, 1)  # type: ignore[no-untyped-call]


def run_plan(
    plan: Plan, executor: Executor, workers: int, on_progress: Callable[[int], None]
) -> Batch:
    """Ctrl-C ends it early, with what has finished. Only a few tasks exist at a time."""
    blocks = 1 if "hard" in plan.bots else max(GAMES_PER_TASK // plan.block_size, 1)
    size = blocks * plan.block_size
    packed, total = pickle.dumps(plan), empty_batch(plan)
    starts = iter(range(0, plan.games, size))
    running: set[Future[Batch]] = set()
    interrupts: list[object] = []
    # A flag rather than an exception, which could strike in the middle of adding a batch.
    previous = signal.signal(signal.SIGINT, lambda *how: interrupts.append(how))
    try:
        while not interrupts:
            for start in islice(starts, 2 * workers - len(running)):
                stop = min(start + size, plan.games)
                running.add(executor.submit(play_blocks, packed, start, stop))
            if not running:
                break
            finished, running = wait(running, timeout=0.2, return_when=FIRST_COMPLETED)
            for task in finished:
                total.add(task.result())
            on_progress(total.done)
    except BrokenProcessPool:
        if not interrupts:
            raise RemizaError("worker-died") from None
    finally:
        signal.signal(signal.SIGINT, previous)
    return total
