"""Opening a table from its stored snapshot, with the cards that it has pinned."""

from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

import msgspec

from remiza.core.errors import RemizaError, quote
from remiza.core.match import Match
from remiza.core.protocol import Setup
from remiza.core.saves import resume
from remiza.games import find_game
from remiza.server.room.table import TABLE_FORMAT, Table
from remiza.server.runtime.bot_pool import shared_setup
from remiza.store.queries import Store

T = TypeVar("T")


class Loaded(NamedTuple):
    table: Table
    match: Match | None
    shelf: Setup | None  # a lobby's pack, laid over the built-in cards
    revision: int


def read_stored(stored: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(stored, type=kind)
    except (msgspec.MsgspecError, UnicodeError, TypeError) as fault:
        raise RemizaError("damaged-save", cause=str(fault)) from None


# Reading a setup costs far more than the rest of a table. Its id is its hash, so it never changes.
_setups: WeakValueDictionary[str, Setup] = WeakValueDictionary()


async def _pinned(store: Store, setup_id: str) -> Setup:
    if (setup := _setups.get(setup_id)) is None:
        setup = _setups[setup_id] = shared_setup(await store.setup(setup_id))
    return setup


async def load_table(store: Store, code: str) -> Loaded:
    stored = await store.load(code) if code.isascii() and code.isalnum() else None
    if stored is None:
        raise RemizaError("no-such-table", table=quote(code))
    table = read_stored(stored.snapshot, Table)
    if table.format != TABLE_FORMAT:
        raise RemizaError("save-format", found=str(table.format), known=TABLE_FORMAT)
    match = shelf = None
    if table.setup_id is not None:
        setup = await _pinned(store, table.setup_id)
        match = resume(find_game(table.game), setup, bytes(table.progress))
    elif table.pack is not None:
        shelf = await _pinned(store, table.pack.shelf_id)
    return Loaded(table, match, shelf, stored.revision)
