"""Reviews in the making, and those lately made.

Each request takes a review one short job further. So none holds up the worker for long, one that
nobody reads stops by itself, and a page that is reloaded goes on from where it was.
"""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from remiza.core.errors import RemizaError
from remiza.core.match import Match
from remiza.core.protocol import Setup
from remiza.core.review import Instalment
from remiza.core.saves import resume
from remiza.games import find_game
from remiza.server.jobs import reviews as jobs
from remiza.server.jobs.pool import JobPool
from remiza.server.runtime.receipts import is_for_a_pass
from remiza.server.runtime.runner import Runner
from remiza.server.runtime.threads import in_thread
from remiza.store.queries import Store

MOST_KEPT = 500
MOST_BYTES = 32 * 1024 * 1024


@dataclass
class _Review:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    latest: Instalment | None = None

    @property
    def size(self) -> int:
        return len(self.latest.report) + len(self.latest.rest or b"") if self.latest else 0


class Reviews:
    """Those of one server. One that it has forgotten comes out the same when it is made again."""

    def __init__(self, store: Store, pool: JobPool) -> None:
        self._store, self._pool = store, pool
        self._kept: dict[tuple[str | None, int], _Review] = {}  # the last to be read is last

    async def advance(self, runner: Runner, seat: int, address: str) -> bytes:
        """The seat's report, after one more instalment unless it is finished."""
        setup, key = _finished(runner), (runner.table.replay, seat)
        review = self._kept[key] = self._kept.pop(key, _Review())
        run = partial(self._pool.run, address=address, table=runner.table.code)
        async with review.turn:
            if review.latest is None:
                job = (setup, seat, await self._records(runner, seat))
                review.latest = await run(jobs.begin, *job)
            elif (rest := review.latest.rest) is not None:
                review.latest = await run(jobs.go_on, setup, rest)
        self._forget_the_oldest()
        return review.latest.report

    def so_far(self, runner: Runner, seat: int) -> bytes | None:
        """The seat's report as it stands, if it has been begun."""
        _finished(runner)
        review = self._kept.get((runner.table.replay, seat))
        return review.latest.report if review and review.latest else None

    async def deal_again(self, runner: Runner, seat: int, at: str, address: str) -> Match:
        """A new match, from a moment that the seat's report names."""
        setup = _finished(runner)
        job = (setup, seat, await self._records(runner, seat), at)
        progress = await self._pool.run(
            jobs.deal_again, *job, address=address, table=runner.table.code
        )
        return await in_thread(resume, find_game(setup.game), setup, progress)

    async def _records(self, runner: Runner, seat: int) -> list[jobs.Record]:
        """An earlier release did not store who passed, which is plain only with one person."""
        rows, is_alone = await self._store.history(runner.table.code), runner.table.people == 1

        def read() -> list[jobs.Record]:
            records = []
            for row in rows:
                is_by_hand = row.receipt is not None and row.mover in (None, seat)
                is_own = is_by_hand and (row.mover == seat or is_alone)
                is_own_pass = is_own and is_for_a_pass(row.receipt)
                records.append(jobs.Record(row.events, row.position, is_by_hand, is_own_pass))
            return records

        return await in_thread(read)

    def _forget_the_oldest(self) -> None:
        size = sum(review.size for review in self._kept.values())
        while len(self._kept) > 1 and (len(self._kept) > MOST_KEPT or size > MOST_BYTES):
            size -= self._kept.pop(next(iter(self._kept))).size


def _finished(runner: Runner) -> Setup:
    jobs.reviewer_of(runner.table.game)
    if runner.match is None or runner.table.status != "over":
        raise RemizaError("not-over")
    setup: Setup = runner.match.setup
    return setup
