"""Where bots that search do their thinking, so that they hold up no table."""

import asyncio
from functools import lru_cache, partial

import msgspec

from remiza.api import new_bot
from remiza.bots import Bot
from remiza.core.protocol import Move, Setup
from remiza.core.saves import load_setup
from remiza.core.workers import all_cores
from remiza.games import find_game
from remiza.server.jobs.worker import Worker

WORKERS = min(max(all_cores() - 1, 1), 8)


@lru_cache(maxsize=32)
def shared_setup(body: bytes) -> Setup:
    """Tables with the same cards share them, and all that has been worked out about them."""
    return load_setup(body, find_game)


@lru_cache(maxsize=32)
def _bot(level: str, setup: bytes, seed: int) -> Bot:
    return new_bot(level, shared_setup(setup), seed=seed)


def _choose(level: str, setup: bytes, seed: int, view: bytes) -> Move:
    return _bot(level, setup, seed).choose(msgspec.json.decode(view))


class BotPool:
    """Processes that all tables share, in order of asking. Each starts when it is first needed."""

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._workers = [Worker() for _ in range(WORKERS)]
        self._idle = list(self._workers)
        self._turn = asyncio.Semaphore(WORKERS)
        self._searches: set[asyncio.Task[Move]] = set()

    async def choose(self, level: str, setup: Setup, seed: int, view: bytes) -> Move:
        """The move that a bot makes from a seat's view, given as JSON."""
        body = msgspec.json.encode(setup)
        await self._turn.acquire()
        worker = self._idle.pop()
        search = asyncio.create_task(worker.run(self._seconds, _choose, level, body, seed, view))
        self._searches.add(search)
        search.add_done_callback(partial(self._free, worker))
        # A search that is no longer wanted ends sooner than a killed process would start again.
        return await asyncio.shield(search)

    def _free(self, worker: Worker, search: asyncio.Task[Move]) -> None:
        self._searches.discard(search)
        self._idle.append(worker)
        self._turn.release()

    async def stop(self) -> None:
        """Ends the processes at once."""
        for search in self._searches:
            search.cancel()
        await asyncio.gather(*(worker.stop() for worker in self._workers))
