"""Spreading games over processes, or over a Dask cluster."""

import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from remiza.core.errors import RemizaError
from remiza.core.workers import Workers, all_cores

GAMES_PER_TASK = 12
CONNECT_SECONDS = 10

Done = TypeVar("Done")


class Dispatcher:
    """Hands tasks to an executor, with only a few in being at a time, until it is interrupted."""

    def __init__(self, executor: Executor, workers: int) -> None:
        self._executor = executor
        self._workers = workers
        self.is_interrupted = False

    def results(
        self, task: Callable[..., Done], calls: Iterable[tuple[Any, ...]]
    ) -> Iterator[Done]:
        """Of the task, called with each tuple of arguments, in the order in which they finish."""
        waiting = iter(calls)
        running: set[Future[Done]] = set()
        try:
            while not self.is_interrupted:
                for arguments in islice(waiting, 2 * self._workers - len(running)):
                    running.add(self._executor.submit(task, *arguments))
                if not running:
                    return
                finished, running = wait(running, timeout=0.2, return_when=FIRST_COMPLETED)
                yield from (each.result() for each in finished)
        except BrokenProcessPool:
            if not self.is_interrupted:
                raise RemizaError("worker-died") from None


@contextmanager
def dispatching(jobs: int | None, scheduler: str | None) -> Iterator[Dispatcher]:
    """To a Dask scheduler if there is one, or else to processes. Ctrl-C interrupts it."""
    workers = _cluster_workers(scheduler) if scheduler else _local_workers(jobs or all_cores())
    with workers as dispatcher:
        # A flag rather than an exception, which could strike in the middle of adding a result.
        previous = signal.signal(
            signal.SIGINT, lambda *_: setattr(dispatcher, "is_interrupted", True)
        )
        try:
            yield dispatcher
        finally:
            signal.signal(signal.SIGINT, previous)


@contextmanager
def _local_workers(jobs: int) -> Iterator[Dispatcher]:
    pool = Workers(jobs)
    try:
        yield Dispatcher(pool, jobs)
    finally:
        pool.stop()


@contextmanager
def _cluster_workers(address: str) -> Iterator[Dispatcher]:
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
        executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        yield Dispatcher(executor, max(threads, 1))
