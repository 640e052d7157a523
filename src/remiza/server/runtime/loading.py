"""Opening a table from its stored snapshot, with the cards that it has pinned."""

from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

import msgspec

from remiza.core.errors import RemizaError, quote
from remiza.core.match import Match, share_views
from remiza.core.migrations import migrate
from remiza.core.protocol import Setup
from remiza.core.saves import as_damage, resume
from remiza.games import find_game
from remiza.server.room.migrations import TABLE_STEPS
from remiza.server.room.table import TABLE_FORMAT, Table
from remiza.server.runtime.bot_pool import shared_setup
from remiza.server.runtime.threads import in_thread
from remiza.store.queries import Store

T = TypeVar("T")


class Loaded(NamedTuple):
    """A table as the store last had it, ready to play on."""

    table: Table
    match: Match | None
    pool: Setup | None  # a lobby's pack, laid over the built-in cards
    revision: int


def read_stored(stored: bytes, kind: type[T]) -> T:
    """Decodes JSON from the database, where damage is bad input and no crash."""
    with as_damage():
        return msgspec.json.decode(stored, type=kind)


# Reading a setup costs far more than the rest of a table. Its id is its hash, so it never changes.
_setups: WeakValueDictionary[str, Setup] = WeakValueDictionary()


async def _pinned(store: Store, setup_id: str) -> Setup:
    if (setup := _setups.get(setup_id)) is None:
        setup = _setups[setup_id] = await in_thread(shared_setup, await store.setup(setup_id))
    return setup


def build_views(match: Match) -> None:
    """A match that shares its views keeps them, so the event loop will find them ready."""
    for seat in range(match.setup.players):
        match.view(seat)


def _resume(table: Table, setup: Setup) -> Match:
    match = resume(find_game(table.game), setup, bytes(table.progress))
    share_views(match)
    if table.has_own_cards:
        build_views(match)
    return match


async def load_table(store: Store, code: str) -> Loaded:
    """An earlier release's table is migrated here, and stored anew with its next change."""
    stored = await store.load(code) if code.isascii() and code.isalnum() else None
    if stored is None:
        raise RemizaError("no-such-table", table=quote(code))
    with as_damage():
        table = msgspec.json.decode(migrate(stored.snapshot, TABLE_STEPS, TABLE_FORMAT), type=Table)
    match = pool = None
    if table.setup_id is not None:
        setup = await _pinned(store, table.setup_id)
        match = (
            await in_thread(_resume, table, setup) if table.has_own_cards else _resume(table, setup)
        )
    elif table.pack is not None:
        pool = await _pinned(store, table.pack.pool_id)
    return Loaded(table, match, pool, stored.revision)
