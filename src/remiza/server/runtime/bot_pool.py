"""Where bots that search do their thinking, so that they hold up no table."""

import asyncio
from functools import lru_cache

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

    async def choose(self, level: str, setup: Setup, seed: int, view: object) -> Move:
        """The move that a bot makes from a seat's view."""
        async with self._turn:  # first, so that a table's bots do not all encode theirs at once
            body, seen = msgspec.json.encode(setup), msgspec.json.encode(view)
            worker = self._idle.pop()
            try:
                return await worker.run(self._seconds, _choose, level, body, seed, seen)
            finally:  # one that is still on an unwanted search is the last to be asked again
                self._idle.insert(0 if worker.is_busy else len(self._idle), worker)

    async def stop(self) -> None:
        """Ends the processes at once."""
        await asyncio.gather(*(worker.stop() for worker in self._workers))
