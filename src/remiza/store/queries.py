"""Reading and writing tables without blocking the event loop."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, bindparam, select
from sqlalchemy.exc import SQLAlchemyError

from remiza.core.errors import RemizaError
from remiza.store.schema import changes, setups, tables

T = TypeVar("T")
log = logging.getLogger(__name__)


class Change(NamedTuple):
    """All of it is stored, or none. Revision 0 makes the table."""

    code: str
    revision: int
    step: int
    status: str
    changed_at: float
    wake_at: float | None
    snapshot: bytes
    events: bytes | None = None
    receipt: bytes | None = None
    setup: tuple[str, bytes] | None = None
    position: bytes | None = None
    chat: bytes | None = None
    replay: str | None = None


class StoredTable(NamedTuple):
    revision: int
    snapshot: bytes


class Conflict(Exception):
    """The table is not at the revision that the change builds on."""


_UPDATE = tables.update().where(
    tables.c.code == bindparam("at_code"), tables.c.revision == bindparam("at_revision")
)


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "store")
        self._queue: list[tuple[Change, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        self._thread.shutdown()
        self._engine.dispose()

    async def commit(self, change: Change) -> None:
        """Returns once the change is on disk. Changes that wait together share one transaction."""
        stored = asyncio.get_running_loop().create_future()
        self._queue.append((change, stored))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await stored

    async def _flush(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            faults: Sequence[Exception | None]
            try:
                landed = await self._run(_write, [change for change, _ in batch])
                faults = [None if each else Conflict() for each in landed]
            except Exception as fault:
                faults = [fault] * len(batch)
            for (_, stored), outcome in zip(batch, faults, strict=True):
                if not stored.cancelled():
                    stored.set_exception(outcome) if outcome else stored.set_result(None)
        self._flushing = None

    async def load(self, code: str) -> StoredTable | None:
        query = select(tables.c.revision, tables.c.snapshot).where(tables.c.code == code)
        row = await self._run(lambda connection: connection.execute(query).first())
        return None if row is None else StoredTable(*row)

    async def receipts(self, code: str) -> list[bytes]:
        query = select(changes.c.receipt).where(
            changes.c.code == code, changes.c.receipt.is_not(None)
        )
        return await self._run(lambda connection: list(connection.scalars(query)))

    async def setup(self, setup_id: str) -> bytes:
        query = select(setups.c.body).where(setups.c.id == setup_id)
        return await self._run(lambda connection: connection.scalar(query) or b"")

    async def events(self, code: str, after: int, most: int) -> list[tuple[int, bytes]]:
        """The newest changes with events after that step, oldest first."""
        query = (
            select(changes.c.step, changes.c.events)
            .where(changes.c.code == code, changes.c.step > after, changes.c.events.is_not(None))
            .order_by(changes.c.revision.desc())
            .limit(most)
        )
        rows = await self._run(lambda connection: connection.execute(query).all())
        return [(row.step, row.events) for row in reversed(rows)]

    async def chat(self, code: str, most: int) -> list[bytes]:
        """The newest lines, oldest first."""
        query = (
            select(changes.c.chat)
            .where(changes.c.code == code, changes.c.chat.is_not(None))
            .order_by(changes.c.revision.desc())
            .limit(most)
        )
        return (await self._run(lambda connection: list(connection.scalars(query))))[::-1]

    async def positions(self, code: str) -> list[tuple[int, bytes | None, bytes]]:
        query = (
            select(changes.c.step, changes.c.events, changes.c.position)
            .where(changes.c.code == code, changes.c.position.is_not(None))
            .order_by(changes.c.revision)
        )
        return await self._run(lambda connection: list(map(tuple, connection.execute(query))))

    async def code_of_replay(self, replay: str) -> str | None:
        query = select(tables.c.code).where(tables.c.replay == replay)
        code: str | None = await self._run(lambda connection: connection.scalar(query))
        return code

    async def codes_with_deadlines(self) -> list[str]:
        query = select(tables.c.code).where(tables.c.wake_at.is_not(None))
        return await self._run(lambda connection: list(connection.scalars(query)))

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        def transaction() -> T:
            with self._engine.begin() as connection:
                return work(connection, *arguments)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, transaction)
        except SQLAlchemyError as fault:
            cause = str(getattr(fault, "orig", None) or type(fault).__name__)
            log.error("The database failed: %s", cause)
            raise RemizaError("store-unavailable", cause=cause) from None


def _write(connection: Connection, batch: Sequence[Change]) -> list[bool]:
    landed = [_write_snapshot(connection, change) for change in batch]
    rows = [
        {column.name: getattr(change, column.name) for column in changes.columns}
        for change, stored in zip(batch, landed, strict=True)
        if stored
    ]
    if rows:
        connection.execute(changes.insert(), rows)
    return landed


def _write_snapshot(connection: Connection, change: Change) -> bool:
    values = {column.name: getattr(change, column.name) for column in tables.columns}
    if change.revision == 0:
        if connection.scalar(select(tables.c.code).where(tables.c.code == change.code)):
            return False
        connection.execute(tables.insert(), values)
    else:
        del values["code"]
        at = {"at_code": change.code, "at_revision": change.revision - 1}
        if not connection.execute(_UPDATE, values | at).rowcount:
            return False
    if change.setup is not None:
        setup_id, body = change.setup
        if not connection.scalar(select(setups.c.id).where(setups.c.id == setup_id)):
            connection.execute(setups.insert(), {"id": setup_id, "body": body})
    return True
