"""Who holds a seat: latecomers, leavers, bots that cover, new links, and the host's role."""

from math import ceil

from remiza.core.errors import RemizaError
from remiza.core.events import Event
from remiza.core.match import is_out
from remiza.games import find_game
from remiza.server import messages
from remiza.server.room import lobby
from remiza.server.room.table import COVERING_BOT, Draft, Loss, Seat, owner_of

BARRED_SECONDS = 600  # not for good, since a host's finger can slip
LOSSES_KEPT = 20


def join(draft: Draft, request: messages.Join, owner: str) -> int:
    """A seat in the lobby, or once the game has started, a bot's. Returns which."""
    table = draft.table
    if table.settings.locked:
        raise RemizaError("table-locked")
    loss = table.losses.get(owner_of(request.former)) if request.former else None
    if loss and loss.why == "removed" and (wait := loss.at + BARRED_SECONDS - draft.now) > 0:
        raise RemizaError("just-removed", minutes=ceil(wait / 60))
    if table.status == "lobby" or request.seat is None:
        return lobby.join(draft, request.name, owner)
    seat = _still_playing(draft, request.seat)
    if table.seats[seat].bot is None or table.lesson_step is not None:
        raise RemizaError("seat-taken")
    is_playing = any(not is_out(draft.game, held) for held in table.seats_of(owner))
    if is_playing and find_game(table.game).cards:
        raise RemizaError("already-seated")  # or it would be a way to read a rival's hand
    before, table.skipping = table.seats[seat].name, False
    table.change_seat(seat, owner=owner, bot=None, covered=False)
    lobby.name_seat(table, seat, request.name, draft.limits)
    draft.record([Event("seat_taken", seat, {"name": before})])
    return seat


def rename(draft: Draft, seat: int, command: messages.Rename) -> None:
    """The log of a game is told, so that earlier moves keep the name that made them."""
    table = draft.table
    draft.require_say_over(seat, command.target)
    before = table.seats[command.target]
    if before.owner is None:
        raise RemizaError("not-a-person")
    if table.status == "over":
        raise RemizaError("game-over")
    lobby.name_seat(table, command.target, command.name, draft.limits)
    draft.tells_everybody = True
    if table.status == "playing" and table.seats[command.target].name != before.name:
        draft.record([Event("seat_renamed", command.target, {"name": before.name})])


def _note_loss(draft: Draft, owner: str | None, loss: Loss) -> None:
    table = draft.table
    if owner is not None and not table.seats_of(owner):
        table.losses = dict([*table.losses.items(), (owner, loss)][-LOSSES_KEPT:])


def remove(draft: Draft, seat: int, command: messages.RemoveSeat) -> None:
    """In a game the seat stays, and a bot takes it. The last person cannot go."""
    table = draft.table
    draft.require_say_over(seat, command.target)
    asker, owner = table.seats[seat].owner, table.seats[command.target].owner
    if owner == table.host != asker:
        raise RemizaError("host-stays")
    if table.status == "lobby":
        lobby.remove_seat(draft, command.target)
    elif owner is not None:
        table.change_seat(command.target, owner=None, heir=None, bot=COVERING_BOT, covered=False)
        table.undo = None
        draft.record([Event("seat_left", command.target)])
    _note_loss(draft, owner, Loss("left" if owner == asker else "removed", draft.now))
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


def relink(draft: Draft, seat: int, request: messages.Relink, new_owner: str) -> Seat | None:
    """Returns the seat as it was, unless it stays where it is until the new link is used."""
    table, target = draft.table, request.target
    draft.require_say_over(seat, target)
    was = table.seats[target]
    if was.owner is None:
        raise RemizaError("not-a-person")
    if request.when_used:
        table.change_seat(target, heir=new_owner)
        return None
    is_by_stand_in = was.owner == table.host != table.seats[seat].owner
    _hand_over(draft, target, new_owner, Loss("relinked", draft.now))
    if is_by_stand_in:  # who may help a host with a dead phone, but not shut the host out
        table.change_seat(target, heir=was.owner)
    return was


def inherit(draft: Draft, heir: str) -> Seat | None:
    """Moves the seat that waits for this token, if one does, and returns it as it was."""
    for index, seat in enumerate(draft.table.seats):
        if seat.heir == heir:
            _hand_over(draft, index, heir, Loss("moved", draft.now))
            return seat
    return None


def follow_link(draft: Draft, was: Seat, new_owner: str) -> Seat | None:
    """At a rematch, moves the seat that was copied from `was`, and returns it as it was."""
    seats, held = draft.table.seats, draft.table.seats_of(was.owner)
    for index in held:
        if len(held) == 1 or seats[index].name == was.name:
            _hand_over(draft, index, new_owner, Loss("relinked", draft.now))
            return seats[index]
    return None


def _hand_over(draft: Draft, seat: int, new_owner: str, loss: Loss) -> None:
    """Everybody is told, since whoever holds the new link sees that hand."""
    table, owner = draft.table, draft.table.seats[seat].owner
    table.change_seat(seat, owner=new_owner, heir=None)
    _note_loss(draft, owner, loss)
    if not table.seats_of(table.host):
        table.host = new_owner
    draft.record([Event("seat_relinked", seat)])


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
