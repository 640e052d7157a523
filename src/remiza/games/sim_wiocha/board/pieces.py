"""Cards leaving a yard, and the marks and property that pieces carry."""

from collections.abc import Iterable

from msgspec.structs import replace

from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.economy import add_anger
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.state import (
    END_OF_RAID,
    FOR_GOOD,
    MOST,
    Gear,
    Group,
    Mark,
    Member,
    Piece,
    Place,
    Player,
)


def set_gear(group: Group, member_id: int, gear: Gear | None) -> None:
    """Puts property into a member's hands, in place of any that it had."""
    group.members = tuple(
        [Member(m.id, m.card, gear) if m.id == member_id else m for m in group.members]
    )


def exhaust_gear(group: Group, gear: Gear) -> None:
    """The property has done its deed for the week."""
    for member in group.members:
        if member.gear is gear:
            set_gear(group, member.id, Gear(gear.id, gear.card, True))


def refresh(piece: Piece) -> None:
    """Makes a piece and its property ready."""
    piece.exhausted = False
    if isinstance(piece, Group):
        for member in piece.members:
            if member.gear is not None and member.gear.exhausted:
                set_gear(piece, member.id, Gear(member.gear.id, member.gear.card))


def add_mark(piece: Piece, mark: Mark) -> None:
    """Those that stay for good are summed, so that a long game does not pile them up."""
    if mark.until != FOR_GOOD:
        piece.marks += (mark,)
        return
    alike = [each for each in piece.marks if (each.kind, each.until) == (mark.kind, FOR_GOOD)]
    total = max(min(mark.amount + sum([each.amount for each in alike]), MOST), -MOST)
    others = tuple([each for each in piece.marks if each not in alike])
    piece.marks = (replace(mark, amount=total), *others) if total else others


def expire_marks(players: Iterable[Player], until: int) -> None:
    """Ends what lasted until that seat's turn, or until `END_OF_RAID`."""
    for player in players:
        for holder in player.mark_holders():
            if holder.marks:
                holder.marks = tuple([mark for mark in holder.marks if mark.until != until])


def leave_raid(board: Board, group: Group) -> None:
    """Takes a group out of its duel, which leaves its opponent free."""
    if raid := board.raid():
        raid.duels = tuple(
            replace(duel, defender=0) if duel.defender == group.id else duel
            for duel in raid.duels
            if duel.attacker != group.id
        )
        raid.orders = tuple(order for order in raid.orders if order.group != group.id)


def _leave_yard(board: Board, seat: int, piece: Piece) -> None:
    player = board.players[seat]
    board.yard_changed(seat)
    if isinstance(piece, Group):
        player.groups.remove(piece)
        leave_raid(board, piece)
        return
    player.places.remove(piece)
    for group in player.groups:
        if group.job == piece.id:
            group.job = 0
    if raid := board.raid():
        raid.orders = tuple(order for order in raid.orders if order.place != piece.id)


def _leave_play(board: Board, seat: int, number: int, card: str) -> None:
    board.players[seat].spent += (card,)
    if board.cards[card].org == "church":
        add_anger(board, seat, 1, "church", card)
    board.tell(events.LeftPlay(seat, number, card))


def remove_gear(board: Board, seat: int, group: Group, member: Member) -> None:
    """Takes a member's property out of the game, without a word."""
    assert member.gear is not None
    set_gear(group, member.id, None)
    board.yard_changed(seat)
    _leave_play(board, seat, member.gear.id, member.gear.card)


def disarm(board: Board, seat: int, group: Group) -> None:
    """The group loses all its property."""
    for member in group.members:
        if member.gear is not None:
            board.tell(events.LostGear(seat, member.gear.card, [member.gear.id, member.id]))
            remove_gear(board, seat, group, member)


def remove(board: Board, seat: int, piece: Piece) -> None:
    """Takes a piece out of the game. A group's property goes too; a place's workers stay."""
    cards = queries.numbered_cards(piece)
    _leave_yard(board, seat, piece)
    board.tell(events.Removed(seat, queries.card_ids(piece), [number for number, _ in cards]))
    for number, card in cards:
        _leave_play(board, seat, number, card)


def can_move(board: Board, owner: int, piece: Piece, taker: int) -> bool:
    """Whether another yard has room for it, by the rule of one copy."""
    cards = map(board.cards.__getitem__, queries.card_ids(piece))
    return taker != owner and all(queries.has_room_for(board, taker, card) for card in cards)


def transfer(board: Board, owner: int, piece: Piece, taker: int) -> None:
    """Moves a piece to another yard, where it arrives exhausted, with no job or workers.

    It keeps its property and its marks, but leaves the raid and what lasted for that. It is
    neither removed nor organised, so the church is not angered and no trigger is set off.
    """
    cards = queries.numbered_cards(piece)
    moves = can_move(board, owner, piece, taker)
    event = events.Transferred if moves else events.Stayed
    board.tell(event(owner, queries.card_ids(piece), [number for number, _ in cards], taker))
    if not moves:
        return
    _leave_yard(board, owner, piece)
    piece.exhausted = True
    piece.marks = tuple(mark for mark in piece.marks if mark.until != END_OF_RAID)
    old, new = board.players[owner], board.players[taker]
    if isinstance(piece, Place):
        new.places.append(piece)
    else:
        piece.job = 0
        new.groups.append(piece)
    board.yard_changed(taker)
    for _, card in cards:
        old.moved_in, old.moved_out = _offset(old.moved_in, old.moved_out, card)
        new.moved_out, new.moved_in = _offset(new.moved_out, new.moved_in, card)


def _offset(
    credit: tuple[str, ...], debit: tuple[str, ...], card: str
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Strikes the card off one list, or adds it to the other, so a hot potato grows neither."""
    if card not in credit:
        return credit, (*debit, card)
    index = credit.index(card)
    return credit[:index] + credit[index + 1 :], debit
