"""Reading and writing tables without blocking the event loop."""

import asyncio
import logging
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, Row, exists, extract, func, select, union
from sqlalchemy.exc import SQLAlchemyError

from remiza.core.errors import RemizaError
from remiza.store.database import is_postgres
from remiza.store.notices import Notice, notify
from remiza.store.schema import changes, pulse, setups, tables
from remiza.store.writes import Change, write

T = TypeVar("T")
log = logging.getLogger(__name__)

LARGEST_BATCH = 64  # so that a busy server has one batch to announce while the next is written
EXPIRED_AT_A_TIME = 50  # so that no move waits long behind the deleting


class StoredTable(NamedTuple):
    """A table's latest snapshot, and the revision that a change must build on."""

    revision: int
    snapshot: bytes


class Conflict(Exception):
    """The table is not at the revision that the change builds on."""


class Store:
    """Runs every query on one thread. A failure of the database raises `store-unavailable`."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = is_postgres(engine)
        self._thread = ThreadPoolExecutor(1, "store")
        self._queue: list[tuple[Change, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def close(self) -> None:
        """Finishes the commits that are waiting, and then closes the connections."""
        if self._flushing is not None:
            await self._flushing
        self._thread.shutdown()
        self.engine.dispose()

    async def commit(self, change: Change) -> None:
        """Returns once the change is on disk. Changes that wait together share one transaction."""
        stored = asyncio.get_running_loop().create_future()
        self._queue.append((change, stored))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await stored

    async def _flush(self) -> None:
        while self._queue:
            batch, self._queue = self._queue[:LARGEST_BATCH], self._queue[LARGEST_BATCH:]
            faults: Sequence[Exception | None]
            try:
                landed = await self._run(write, [change for change, _ in batch])
                faults = [None if each else Conflict() for each in landed]
            except Exception as fault:
                faults = [fault] * len(batch)
            for (_, stored), outcome in zip(batch, faults, strict=True):
                if not stored.cancelled():
                    stored.set_exception(outcome) if outcome else stored.set_result(None)
        self._flushing = None

    async def load(self, code: str) -> StoredTable | None:
        """None if no table has that code."""
        query = select(tables.c.revision, tables.c.snapshot).where(tables.c.code == code)
        return next(
            (StoredTable(row.revision, row.snapshot) for row in await self._rows(query)), None
        )

    async def revisions(self, codes: Collection[str]) -> dict[str, int]:
        """The stored revision of each table. One that has been deleted is left out."""
        query = select(tables.c.code, tables.c.revision).where(tables.c.code.in_(codes))
        return {row.code: row.revision for row in await self._rows(query)}

    async def receipts(self, code: str, most: int) -> list[tuple[int, bytes]]:
        """The newest ones with their steps, oldest first."""
        rows = await self._newest(code, changes.c.receipt, most)
        return [(row.step, row.receipt) for row in rows]

    async def receipt_between(self, code: str, low: bytes, high: bytes) -> bytes | None:
        """Any one of the table's receipts in that range of bytes, however old."""
        query = select(changes.c.receipt).where(
            changes.c.code == code, changes.c.receipt.between(low, high)
        )
        return next((row.receipt for row in await self._rows(query)), None)

    async def changes_between(self, code: str, after: int, last: int) -> Sequence[Row[Any]]:
        """Those after one revision and up to another, oldest first."""
        query = (
            select(changes.c.step, changes.c.receipt, changes.c.events, changes.c.chat)
            .where(changes.c.code == code, changes.c.revision.between(after + 1, last))
            .order_by(changes.c.revision)
        )
        return await self._rows(query)

    async def setup(self, setup_id: str) -> bytes:
        """The JSON of pinned options and cards, or nothing if the id is unknown."""
        query = select(setups.c.body).where(setups.c.id == setup_id)
        return next((row.body for row in await self._rows(query)), b"")

    async def events(self, code: str, after: int, last: int, most: int) -> list[tuple[int, bytes]]:
        """Those after that step, up to that revision."""
        within = (changes.c.step > after, changes.c.revision <= last)
        return [
            (row.step, row.events)
            for row in await self._newest(code, changes.c.events, most, *within)
        ]

    async def chat(self, code: str, most: int) -> list[bytes]:
        """The newest lines as JSON, oldest first."""
        return [row.chat for row in await self._newest(code, changes.c.chat, most)]

    async def positions(self, code: str) -> list[tuple[int, bytes | None, bytes]]:
        """The step, events and compressed position of each frame of a replay, in order."""
        query = (
            select(changes.c.step, changes.c.events, changes.c.position)
            .where(changes.c.code == code, changes.c.position.is_not(None))
            .order_by(changes.c.revision)
        )
        return [(row.step, row.events, row.position) for row in await self._rows(query)]

    async def history(self, code: str) -> Sequence[Row[Any]]:
        """The events, position, receipt and mover of every change, in order."""
        columns = (changes.c.events, changes.c.position, changes.c.receipt, changes.c.mover)
        query = select(*columns).where(changes.c.code == code).order_by(changes.c.revision)
        return await self._rows(query)

    async def code_of_replay(self, replay: str) -> str | None:
        """The table that a replay's link belongs to, if it is still kept."""
        query = select(tables.c.code).where(tables.c.replay == replay)
        return next((row.code for row in await self._rows(query)), None)

    async def codes_due_by(self, time: float) -> list[str]:
        """The tables in which a deadline or a bot's move falls due by then."""
        query = select(tables.c.code).where(tables.c.wake_at <= time)
        return [row.code for row in await self._rows(query)]

    async def let_rest(self, code: str, revision: int) -> None:
        """Nothing falls due at that table until somebody opens it and it changes again."""
        unchanged = tables.update().where(tables.c.code == code, tables.c.revision == revision)
        await self._execute(unchanged.values(wake_at=None))

    async def beat(self, now: float) -> None:
        """Notes that a server is running. While no clock runs, the disk is left alone."""
        matters = pulse.c.at.is_(None) | exists().where(tables.c.wake_at.is_not(None))
        await self._execute(pulse.update().where(matters).values(at=now))

    async def last_served(self) -> list[tuple[str, int, float]]:
        """Each table with something due, its revision, and when a server last ran for it."""
        query = select(tables.c.code, tables.c.revision, tables.c.changed_at, pulse.c.at)
        query = query.join_from(tables, pulse, pulse.c.at.is_not(None))
        rows = await self._rows(query.where(tables.c.wake_at.is_not(None)))
        return [(row.code, row.revision, max(row.changed_at, row.at)) for row in rows]

    async def time(self) -> float:
        """By the clock of a shared database."""
        return float((await self._rows(select(extract("epoch", func.clock_timestamp()))))[0][0])

    async def notify(self, notices: Sequence[Notice]) -> None:
        """Tells every process that shares the database, this one included."""
        await self._run(notify, notices)

    async def expire(self, status: str, before: float) -> list[str]:
        """Deletes a few tables that were last changed before then, and returns their codes."""
        return await self._run(_expire, status, before)

    async def delete_unused_setups(self) -> None:
        """Those of deleted tables, and packs that a lobby has replaced."""
        pinned = (
            select(column).where(column.is_not(None))
            for column in (tables.c.setup_id, tables.c.shelf_id)
        )
        await self._execute(setups.delete().where(setups.c.id.not_in(union(*pinned))))

    async def _newest(self, code: str, column: Any, most: int, *conditions: Any) -> list[Row[Any]]:
        """The newest changes that have something in that column, oldest first."""
        query = (
            select(changes.c.step, column)
            .where(changes.c.code == code, column.is_not(None), *conditions)
            .order_by(changes.c.revision.desc())
            .limit(most)
        )
        return list(reversed(await self._rows(query)))

    async def _execute(self, statement: Any) -> None:
        await self._run(lambda link: link.execute(statement).close())

    async def _rows(self, query: Any) -> Sequence[Row[Any]]:
        rows: Sequence[Row[Any]] = await self._run(lambda link: link.execute(query).all())
        return rows

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        def transaction() -> T:
            with self.engine.begin() as connection:
                return work(connection, *arguments)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, transaction)
        except SQLAlchemyError as fault:
            cause = str(getattr(fault, "orig", None) or type(fault).__name__).partition("\n")[0]
            log.error("The database failed", extra={"cause": cause})
            # PostgreSQL's messages name hosts and users, which are not for players.
            cause = "PostgreSQL" if self.is_shared else cause
            raise RemizaError("store-unavailable", cause=cause) from None


def _expire(connection: Connection, status: str, before: float) -> list[str]:
    is_old = (tables.c.status == status, tables.c.changed_at < before)
    some = select(tables.c.code).where(*is_old).limit(EXPIRED_AT_A_TIME)
    # Not DELETE … RETURNING, which SQLite has only from 3.35.
    gone = list(connection.scalars(some.with_for_update(skip_locked=True)))
    if gone:
        connection.execute(tables.delete().where(tables.c.code.in_(gone)))
    return gone
