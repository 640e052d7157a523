"""Opening a table from its stored snapshot, with the cards that it has pinned."""

from typing import NamedTuple

import msgspec

from remiza.core.errors import RemizaError, quote
from remiza.core.match import Match
from remiza.core.protocol import Setup
from remiza.core.saves import resume
from remiza.games import find_game
from remiza.server.bot_pool import shared_setup
from remiza.server.table import TABLE_FORMAT, Table
from remiza.store.queries import Store


class Loaded(NamedTuple):
    table: Table
    match: Match | None
    shelf: Setup | None  # a lobby's pack, laid over the built-in cards
    revision: int


async def load_table(store: Store, code: str) -> Loaded:
    stored = await store.load(code) if code.isascii() and code.isalnum() else None
    if stored is None:
        raise RemizaError("no-such-table", table=quote(code))
    try:
        table = msgspec.json.decode(stored.snapshot, type=Table)
    except (msgspec.MsgspecError, UnicodeError) as fault:
        raise RemizaError("damaged-save", cause=str(fault)) from None
    if table.format != TABLE_FORMAT:
        raise RemizaError("save-format", found=str(table.format), known=TABLE_FORMAT)
    match = shelf = None
    if table.setup_id is not None:
        setup = shared_setup(await store.setup(table.setup_id))
        match = resume(find_game(table.game), setup, bytes(table.progress))
    elif table.pack is not None:
        shelf = shared_setup(await store.setup(table.pack.shelf_id))
    return Loaded(table, match, shelf, stored.revision)
