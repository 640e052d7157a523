"""A seat that gets a new token gets it at the table's rematches too."""

from collections.abc import Awaitable, Callable
from functools import partial

from remiza.core.errors import RemizaError
from remiza.server.room import seating
from remiza.server.room.table import Draft, Seat
from remiza.server.runtime.runner import Runner


async def change_hands(
    open_table: Callable[[str], Awaitable[Runner]],
    runner: Runner,
    edit: Callable[[Draft], Seat | None],
    new_owner: str,
) -> None:
    """`edit` gives a seat to `new_owner`, and returns the seat as it was."""
    was = await runner.change(edit)
    while was is not None and runner.table.rematch is not None:
        try:
            runner = await open_table(runner.table.rematch)
        except RemizaError as error:
            if error.code == "no-such-table":  # it has expired
                return
            raise
        was = await runner.change(partial(seating.follow_link, was=was, new_owner=new_owner))
