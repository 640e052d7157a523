"""Where slow work is done: in processes of low priority, so that it slows no table."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager
from typing import TypeVar

from remiza.core.errors import RemizaError
from remiza.core.workers import Workers
from remiza.server.limits import Limits

T = TypeVar("T")

NICENESS = 10  # any lower a priority, and a busy machine would starve a job past its time


class JobPool:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._workers: Workers | None = None
        self._turn = asyncio.Lock()
        self._waiting = 0
        self._trials: set[Workers] = set()

    async def run_in(self, workers: Workers, job: Callable[..., T], *arguments: object) -> T:
        """A job that runs too long, or takes its process down, ends those workers."""
        try:
            async with asyncio.timeout(self._limits.job_seconds):
                return await asyncio.wrap_future(workers.submit(job, *arguments))
        except (TimeoutError, BrokenProcessPool):
            workers.stop()
            raise RemizaError("job-too-long", seconds=self._limits.job_seconds) from None

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        if self._waiting >= self._limits.jobs:
            raise RemizaError("workshop-busy")
        self._waiting += 1
        try:
            async with self._turn:
                if self._workers is None or self._workers.is_stopped:
                    self._workers = Workers(1, NICENESS)
                return await self.run_in(self._workers, job, *arguments)
        finally:
            self._waiting -= 1

    def check_room_for_a_trial(self) -> None:
        if len(self._trials) >= self._limits.trials:
            raise RemizaError("workshop-busy")

    @asynccontextmanager
    async def own_worker(self) -> AsyncIterator[Workers]:
        """For a deck's trial, which is too long for the others to wait behind."""
        self.check_room_for_a_trial()
        self._trials.add(workers := Workers(1, NICENESS))
        try:
            yield workers
        finally:
            self._trials.discard(workers)
            workers.stop()

    def stop(self) -> None:
        for workers in (self._workers, *self._trials):
            if workers is not None:
                workers.stop()
