"""Where slow work is done: in processes of low priority, so that it slows no table."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from remiza.core.errors import RemizaError, quote
from remiza.server.jobs.worker import Worker
from remiza.server.limits import Limits

T = TypeVar("T")


class JobPool:
    """One shared worker that takes short jobs in turn, and one more for each deck's trial."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._shared = Worker()
        self._turn = asyncio.Lock()
        # Only the first of each address's jobs waits for the turn, so addresses alternate.
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting: list[str] = []
        self._trials: set[Worker] = set()
        self._tables: dict[asyncio.Timeout, str | None] = {}  # what each job is for

    async def run_in(self, worker: Worker, job: Callable[..., T], *arguments: object) -> T:
        """Raises `job-too-long` if the job runs out of time, or keeps taking its process down."""
        return await worker.run(self._limits.job_seconds, job, *arguments)

    async def run(
        self, job: Callable[..., T], *arguments: object, address: str = "", table: str | None = None
    ) -> T:
        """Runs the job in the shared worker. Its time counts from when its turn comes.

        It stops if this is cancelled, or if the `table` that it is for is deleted.
        """
        # An address that has filled the queue does not shut out another's first job.
        taken = len(self._waiting if address in self._waiting else set(self._waiting))
        if taken >= self._limits.jobs:
            raise RemizaError("workshop-busy")
        line = self._lines.setdefault(address, asyncio.Lock())
        self._waiting.append(address)
        life = asyncio.timeout(None)
        self._tables[life] = table
        try:
            async with life, line, self._turn:
                return await self.run_in(self._shared, job, *arguments)
        except TimeoutError:
            raise RemizaError("no-such-table", table=quote(table)) from None
        finally:
            self._waiting.remove(address)
            del self._tables[life]

    def stop_jobs_for(self, table: str) -> None:
        """Those that wait or run for a table that has been deleted raise `no-such-table`."""
        for life, code in self._tables.items():
            if code == table and not life.expired():
                life.reschedule(0)

    def check_room_for_a_trial(self) -> None:
        """Raises `workshop-busy` while as many decks are being tested as the limits allow."""
        if len(self._trials) >= self._limits.trials:
            raise RemizaError("workshop-busy")

    @asynccontextmanager
    async def own_worker(self) -> AsyncIterator[Worker]:
        """For a deck's trial, which is too long for the others to wait behind."""
        self.check_room_for_a_trial()
        self._trials.add(worker := Worker())
        try:
            yield worker
        finally:
            self._trials.discard(worker)
            worker.stop()

    async def stop(self) -> None:
        """Ends every worker, without waiting for the jobs in hand."""
        await asyncio.gather(*(worker.stop() for worker in (self._shared, *self._trials)))
