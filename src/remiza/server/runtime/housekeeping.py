"""Regular chores: due tables are opened, idle ones closed, old ones deleted, others followed."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from remiza.core.errors import RemizaError
from remiza.server.runtime.downtime import give_back_downtime
from remiza.server.runtime.table_server import TableServer
from remiza.store.notices import Listener, Notice

log = logging.getLogger(__name__)

ROUND_SECONDS = 5.0
SHARED_ROUND_SECONDS = 2.0  # how late a lost notice, or a dead process's deadline, can be
DUE_SOON_SECONDS = 60.0
IDLE_SECONDS = 300.0
FINISHED_IDLE_SECONDS = 5.0
EXPIRY_SECONDS = 3600.0
DAY = 86_400.0


class Housekeeping:
    """Does the chores every few seconds, and listens to a shared database in between."""

    def __init__(
        self, server: TableServer, keep_days: int | None, abandoned_days: int | None
    ) -> None:
        self._server = server
        self._days = {
            "lobby": server.limits.lobby_days,
            "playing": abandoned_days,
            "over": keep_days,
        }
        self._listener: Listener | None = None
        self._cancel_round: Callable[[], object] = lambda: None
        self._expire_at = 0.0
        self._damaged: set[str] = set()
        self._is_stopped = False

    async def start(self) -> None:
        """Deadlines and bots carry on after a restart, with nobody connected."""
        store, clock = self._server.store, self._server.clock
        with suppress(RemizaError):  # the store has logged it
            if store.is_shared:
                clock.set_to(await store.time())
            await give_back_downtime(store, clock.now())
        if self._server.store.is_shared:
            loop = asyncio.get_running_loop()
            self._listener = Listener(
                self._server.store.engine,
                lambda notices: loop.call_soon_threadsafe(self._take_notice, notices),
            )
            self._listener.start()
        await self._do_chores()

    async def stop(self) -> None:
        """Starts no more rounds, and stops listening."""
        self._is_stopped = True
        self._cancel_round()
        with suppress(RemizaError):
            await self._server.store.beat(self._server.clock.now())
        if self._listener is not None:
            await asyncio.to_thread(self._listener.stop)

    def _take_notice(self, notices: list[Notice]) -> None:
        for notice in notices:
            if (runner := self._server.runners.get(notice.code)) is None or self._is_stopped:
                continue
            if notice.heard:
                runner.hear(notice.heard, here=False)
            elif notice.revision > runner.revision:
                self._server.clock.soon(partial(self._follow, notice.code, notice.revision))

    async def _follow(self, code: str, revision: int) -> None:
        if runner := self._server.runners.get(code):
            with suppress(RemizaError):  # the next round tries again
                await runner.refresh(revision)

    async def _do_chores(self) -> None:
        server = self._server
        try:
            self._close_idle_tables()
            if server.store.is_shared:
                await self._keep_up_with_the_others()
            await self._open_what_is_due()
            await server.store.beat(server.clock.now())
            await self._expire()
        except RemizaError:
            pass  # the store has logged it
        finally:
            if not self._is_stopped:
                seconds = SHARED_ROUND_SECONDS if server.store.is_shared else ROUND_SECONDS
                self._cancel_round = server.clock.call_at(
                    server.clock.now() + seconds, self._do_chores
                )

    def _close_idle_tables(self) -> None:
        server, now = self._server, self._server.clock.now()
        server.throttle.forget_idle()
        for code, runner in list(server.runners.items()):
            keep_for = FINISHED_IDLE_SECONDS if runner.table.status == "over" else IDLE_SECONDS
            if now - runner.used_at >= keep_for and runner.is_idle_until(now + DUE_SOON_SECONDS):
                server.close_table(code)
            else:
                runner.update_away()

    async def _keep_up_with_the_others(self) -> None:
        server, runners = self._server, dict(self._server.runners)
        server.clock.set_to(await server.store.time())
        stored = await server.store.revisions(runners.keys())
        for code, runner in runners.items():
            if code not in stored:
                server.forget(code)
            elif stored[code] > runner.revision:
                await self._follow(code, stored[code])
        present = [
            (code, owner) for code, each in runners.items() for owner in each.audience.report()
        ]
        await server.store.notify([Notice(code, heard=owner) for code, owner in present])

    async def _open_what_is_due(self) -> None:
        server = self._server
        for code in await server.store.codes_due_by(server.clock.now() + DUE_SOON_SECONDS):
            if code not in server.runners and code not in self._damaged:
                try:
                    await server.open(code)
                except Exception as fault:
                    if isinstance(fault, RemizaError) and fault.code == "store-unavailable":
                        raise
                    self._damaged.add(code)
                    log.error(
                        "A table cannot be opened", extra={"table": code, "cause": str(fault)}
                    )

    async def _expire(self) -> None:
        server, now = self._server, self._server.clock.now()
        if now < self._expire_at:
            return
        gone = []
        for status, days in self._days.items():
            if days is not None:
                gone += await server.store.expire(status, now - days * DAY)
        for code in gone:
            server.forget(code)
            log.info("A table expired", extra={"table": code})
        await server.store.delete_unused_setups()
        self._expire_at = now if gone else now + EXPIRY_SECONDS
