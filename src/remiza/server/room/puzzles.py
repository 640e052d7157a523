"""What a table does differently for a puzzle."""

from msgspec.structs import replace

from remiza.core.errors import RemizaError
from remiza.core.events import Event
from remiza.core.match import Match
from remiza.core.saves import resume
from remiza.games import find_game
from remiza.server import messages
from remiza.server.room import turn_clock
from remiza.server.room.table import Draft, Table, save_progress


def is_puzzle(table: Table) -> bool:
    """Built in, or from a user's file."""
    return table.scenario is not None and table.scenario.kind == "puzzle"


def prepare(table: Table, match: Match) -> None:
    """Keeps the start for retries. The player is asked in every window, as any may matter."""
    table.puzzle_start = save_progress(match)
    table.change_seat(0, asks="all")
    table.settings = replace(table.settings, bots="fast")


def restart(draft: Draft, seat: int, command: messages.Restart) -> None:
    """Starts again at the same table, so that many tries leave only one behind."""
    table = draft.table
    if not is_puzzle(table):
        raise RemizaError("not-a-puzzle")
    draft.match = resume(find_game(table.game), draft.game.setup, bytes(table.puzzle_start))
    table.status, table.attempt = "playing", table.attempt + 1
    table.undo = table.window = table.bots_due_at = table.paused_at = None
    table.skipping, table.out_of_time = False, ()
    turn_clock.restart(table)
    draft.record([Event("restart", seat)])
