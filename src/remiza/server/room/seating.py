"""Who holds a seat: latecomers, leavers, bots that cover, new links, and the host's role."""

from remiza.core.errors import RemizaError
from remiza.core.events import Event
from remiza.core.match import is_out
from remiza.server import messages
from remiza.server.room import lobby
from remiza.server.room.names import clean_name
from remiza.server.room.table import COVERING_BOT, Draft


def join(draft: Draft, request: messages.Join, owner: str) -> int:
    """A seat in the lobby, or once the game has started, a bot's. Returns which."""
    table = draft.table
    if table.settings.locked:
        raise RemizaError("table-locked")
    if table.status == "lobby" or request.seat is None:
        return lobby.join(draft, request.name, owner)
    seat = _still_playing(draft, request.seat)
    if table.seats[seat].bot is None or table.lesson_step is not None:
        raise RemizaError("seat-taken")
    before, table.skipping = table.seats[seat].name, False
    table.change_seat(
        seat, name=clean_name(request.name, draft.limits), owner=owner, bot=None, covered=False
    )
    draft.record([Event("seat_taken", seat, {"name": before})])
    return seat


def remove(draft: Draft, seat: int, command: messages.RemoveSeat) -> None:
    """In a game the seat stays, and a bot takes it. The last person cannot go."""
    table = draft.table
    draft.require_say_over(seat, command.target)
    if table.status == "lobby":
        lobby.remove_seat(draft, command.target)
    elif table.seats[command.target].owner is not None:
        table.change_seat(command.target, owner=None, bot=COVERING_BOT, covered=False)
        table.undo = None
        draft.record([Event("seat_left", command.target)])
    if not table.devices:
        raise RemizaError("needs-a-host")
    if not table.seats_of(table.host):
        pass_the_role(draft)


def pass_the_role(draft: Draft) -> None:
    """To somebody who is present and still playing, as far as there is one."""
    table = draft.table
    heirs = [
        (draft.match is not None and is_out(draft.match, seat), each.owner in draft.away, seat)
        for seat, each in enumerate(table.seats)
        if each.owner
    ]
    table.host = str(table.seats[min(heirs)[2]].owner)


def relink(draft: Draft, seat: int, target: int, new_owner: str) -> None:
    """Everybody is told, since whoever holds the new link sees that hand."""
    table = draft.table
    draft.require_say_over(seat, target)
    if table.seats[target].owner is None:
        raise RemizaError("not-a-person")
    table.change_seat(target, owner=new_owner)
    if not table.seats_of(table.host):
        table.host = new_owner
    draft.record([Event("seat_relinked", target)])


def cover(draft: Draft, seat: int, command: messages.Cover) -> None:
    """Has a bot play a person's seat until they are back. The seat stays theirs."""
    draft.require_say_over(seat, command.target)
    covered = draft.table.seats[_still_playing(draft, command.target)]
    if covered.owner is None:
        raise RemizaError("not-a-person")
    if covered.owner != draft.table.seats[seat].owner and covered.owner not in draft.away:
        raise RemizaError("not-away")
    if not covered.covered:
        draft.table.change_seat(command.target, covered=True)
        draft.record([Event("seat_covered", command.target)])


def come_back(draft: Draft, seat: int, command: object = None) -> None:
    """Ends a bot's cover, as any move by the seat does too."""
    if draft.table.seats[seat].covered:
        draft.table.change_seat(seat, covered=False)
        draft.record([Event("seat_back", seat)])


def _still_playing(draft: Draft, seat: int) -> int:
    if draft.game.result is not None:
        raise RemizaError("game-over")
    if is_out(draft.game, draft.table.existing(seat)):
        raise RemizaError("seat-out")
    return seat
