"""Where slow work is done: in processes of low priority, so that it slows no table."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager
from typing import TypeVar

from pebble import ProcessExpired, ProcessPool

from remiza.core.errors import RemizaError
from remiza.core.workers import worker_with_deadlines
from remiza.server.limits import Limits

T = TypeVar("T")

NICENESS = 10  # any lower a priority, and a busy machine would starve a job past its time


def _end(worker: ProcessPool) -> asyncio.Future[None]:
    """Waiting for its process takes a moment, which no table should feel."""
    worker.stop()  # type: ignore[no-untyped-call]
    return asyncio.get_running_loop().run_in_executor(None, worker.join)


class JobPool:
    """One shared worker that takes short jobs in turn, and one more for each deck's trial."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._shared = worker_with_deadlines(NICENESS)  # its process starts with the first job
        self._waiting = 0
        self._trials: set[ProcessPool] = set()

    async def run_in(self, worker: ProcessPool, job: Callable[..., T], *arguments: object) -> T:
        """Raises `job-too-long` if the job runs out of time, or takes its process down."""
        seconds = self._limits.job_seconds
        try:
            return await asyncio.wrap_future(worker.schedule(job, arguments, timeout=seconds))
        except (TimeoutError, ProcessExpired, BrokenProcessPool):
            raise RemizaError("job-too-long", seconds=seconds) from None

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        """Runs the job in the shared worker. Its time counts from when its turn comes."""
        if self._waiting >= self._limits.jobs:
            raise RemizaError("workshop-busy")
        if not self._shared.active:  # pebble gives up when a worker is killed between jobs
            _end(self._shared)
            self._shared = worker_with_deadlines(NICENESS)
        self._waiting += 1
        try:
            return await self.run_in(self._shared, job, *arguments)
        finally:
            self._waiting -= 1

    def check_room_for_a_trial(self) -> None:
        """Raises `workshop-busy` while as many decks are being tested as the limits allow."""
        if len(self._trials) >= self._limits.trials:
            raise RemizaError("workshop-busy")

    @asynccontextmanager
    async def own_worker(self) -> AsyncIterator[ProcessPool]:
        """For a deck's trial, which is too long for the others to wait behind."""
        self.check_room_for_a_trial()
        self._trials.add(worker := worker_with_deadlines(NICENESS))
        try:
            yield worker
        finally:
            self._trials.discard(worker)
            _end(worker)

    async def stop(self) -> None:
        """Ends every worker, without waiting for the jobs in hand."""
        await asyncio.gather(*map(_end, (self._shared, *self._trials)))
