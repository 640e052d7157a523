"""Where bots that search do their thinking, so that they hold up no table."""

import asyncio
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache

import msgspec

from remiza.api import new_bot
from remiza.bots import Bot
from remiza.core.protocol import Move, Setup
from remiza.core.saves import load_setup
from remiza.core.workers import Workers, all_cores
from remiza.games import find_game

NICENESS = 10  # people's moves come first
MOST_WORKERS = 8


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
    """Processes that all tables share. They start when the first bot needs them."""

    def __init__(self) -> None:
        self._workers: Workers | None = None

    async def choose(self, level: str, setup: Setup, seed: int, view: bytes) -> Move:
        """The move that a bot makes from a seat's view, given as JSON."""
        if self._workers is None:
            self._workers = Workers(min(max(all_cores() - 1, 1), MOST_WORKERS), NICENESS)
        workers, body = self._workers, msgspec.json.encode(setup)
        try:
            return await asyncio.wrap_future(workers.submit(_choose, level, body, seed, view))
        except BrokenProcessPool:
            if self._workers is workers:
                self.stop()  # the next question gets new ones
            raise

    def stop(self) -> None:
        """Ends the processes at once. A later question starts new ones."""
        if self._workers is not None:
            self._workers.stop()
            self._workers = None
