"""One process of low priority, which is replaced when it dies or runs out of time."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from pebble import ProcessExpired

from remiza.core.errors import RemizaError
from remiza.core.workers import worker_with_deadlines

T = TypeVar("T")

NICENESS = 10  # any lower a priority, and a busy machine would starve a job past its time
ATTEMPTS = 2  # a second death is taken for the job's own doing
GRACE_SECONDS = 1.0  # for an unwanted job to end by itself, which costs less than a new process


class Worker:
    """Takes one job at a time. Its process starts with the first."""

    def __init__(self) -> None:
        self._pool = worker_with_deadlines(NICENESS)
        self._is_stopped = False
        self._job: asyncio.Future[Any] | None = None

    @property
    def is_busy(self) -> bool:
        """Whether a job is running, even one that nobody waits for."""
        return self._job is not None and not self._job.done()

    async def run(self, seconds: int, job: Callable[..., T], *arguments: object) -> T:
        """Raises `job-too-long` if the job runs out of time, or keeps taking its process down.

        Cancelling this ends the job within `GRACE_SECONDS`.
        """
        if self._job is not None and self.is_busy:
            await asyncio.wait([self._job])
        with suppress(TimeoutError):
            for _ in range(ATTEMPTS):
                if self._is_stopped:
                    break
                if not self._pool.active:  # pebble gives up when a process is killed between jobs
                    self._end()
                    self._pool = worker_with_deadlines(NICENESS)
                with suppress(ProcessExpired, BrokenProcessPool):
                    return await self._see_out(self._pool.schedule(job, arguments, timeout=seconds))
        raise RemizaError("job-too-long", seconds=seconds)

    async def _see_out(self, scheduled: Future[T]) -> T:
        self._job = job = asyncio.wrap_future(scheduled)
        try:
            return await asyncio.shield(job)
        except asyncio.CancelledError:
            job.get_loop().call_later(GRACE_SECONDS, self._kill, job)
            raise
        finally:
            if job.done():
                self._job = None  # since its result can be large

    def _kill(self, job: asyncio.Future[T]) -> None:
        """With its whole pool, or the next job might reach the process just before it dies."""
        if job.cancel() and not self._is_stopped:
            self._end()

    def _end(self) -> asyncio.Future[None]:
        """Waiting for the process takes a moment, which no table should feel."""
        self._pool.stop()  # type: ignore[no-untyped-call]
        return asyncio.get_running_loop().run_in_executor(None, self._pool.join)

    def stop(self) -> asyncio.Future[None]:
        """Ends the process for good, without waiting for the job in hand."""
        self._is_stopped = True
        return self._end()
