"""Giving back the time for which no server was running, before any deadline can strike."""

import asyncio
from contextlib import suppress

from remiza.core.errors import RemizaError
from remiza.server.room.changes import finish_draft
from remiza.server.room.table import Draft
from remiza.server.room.turn_clock import postpone
from remiza.server.runtime.loading import load_table
from remiza.store.queries import Conflict, Store

SHARED_GRACE_SECONDS = 6.0  # after a shorter silence, another process may well be running


async def give_back_downtime(store: Store, now: float) -> None:
    """Each table gets it once, even if two processes start together or one dies midway."""
    grace = SHARED_GRACE_SECONDS if store.is_shared else 0.0

    async def give_back(code: str, revision: int, seconds: float) -> None:
        with suppress(Conflict, RemizaError):  # a damaged table is logged when it falls due
            table, match, *_ = await load_table(store, code)
            if table.turn_clock or table.window:
                postpone((draft := Draft(table, match, now)).table, seconds)
                await store.commit(finish_draft(draft, revision + 1, None, None)[0])

    await asyncio.gather(
        *(
            give_back(code, revision, now - served_at)
            for code, revision, served_at in await store.last_served()
            if now - served_at > grace
        )
    )
