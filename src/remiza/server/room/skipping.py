"""Once no person is left in a game, the bots can be told to play it out at once."""

from remiza.core.errors import RemizaError
from remiza.core.match import Match, is_out
from remiza.server import messages
from remiza.server.room import lobby
from remiza.server.room.table import Draft, Table

MOVES_IN_A_CHANGE = 12  # few, so that other tables get their turn and a replay can follow


def only_bots_are_left(table: Table, match: Match | None) -> bool:
    """A seat that a bot only covers is still a person's."""
    if match is None or match.result is not None:
        return False
    return all(is_out(match, seat) for seat, each in enumerate(table.seats) if each.owner)


def skip(draft: Draft, seat: int, command: object = None) -> None:
    """Bots stop pausing and searching, and take any say that the ousted still have."""
    if draft.game.result is not None:
        return  # the bots got there first
    if not only_bots_are_left(draft.table, draft.game):
        raise RemizaError("people-still-playing")
    draft.table.skipping, draft.table.paused_at, draft.is_public = True, None, True


def rematch(draft: Draft, seat: int, command: messages.Rematch) -> None:
    """Nobody need wait for bots: their game is played out while the new lobby fills."""
    if only_bots_are_left(draft.table, draft.match):
        skip(draft, seat)
    elif draft.table.status != "over":
        raise RemizaError("not-over")
    lobby.open_rematch(draft)
