"""Cards entering and leaving play, and the marks that they carry."""

from collections.abc import Iterable

from msgspec.structs import replace

from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.economy import add_anger
from remiza.games.sim_wiocha.board.queries import card_ids
from remiza.games.sim_wiocha.model.abilities import Timing
from remiza.games.sim_wiocha.model.state import Gear, Group, Member, Place, Player, Trigger


def trigger(board: Board, seat: int, card: str, source: int, timing: Timing) -> None:
    for index, ability in enumerate(board.cards[card].abilities):
        if ability.timing == timing:
            board.state.pending.append(Trigger(seat, card, index, source))


def group_cards(group: Group) -> list[str]:
    return card_ids(group) + [member.gear.card for member in group.members if member.gear]


def set_gear(group: Group, member_id: int, gear: Gear | None) -> None:
    group.members = tuple(
        [Member(m.id, m.card, gear) if m.id == member_id else m for m in group.members]
    )


def exhaust_gear(group: Group, gear: Gear) -> None:
    for member in group.members:
        if member.gear is gear:
            set_gear(group, member.id, Gear(gear.id, gear.card, True))


def _leave_play(board: Board, seat: int, cards: Iterable[str]) -> None:
    board.yard_changed(seat)
    for card in cards:
        board.players[seat].spent += (card,)
        if board.cards[card].org == "church":
            add_anger(board, seat, 1, "church")
        trigger(board, seat, card, 0, "removed")


def remove_gear(board: Board, seat: int, group: Group, member: Member) -> None:
    assert member.gear is not None
    set_gear(group, member.id, None)
    _leave_play(board, seat, [member.gear.card])


def disarm(board: Board, seat: int, group: Group) -> None:
    for member in group.members:
        if member.gear is not None:
            board.tell("gear_lost", seat, card=member.gear.card)
            remove_gear(board, seat, group, member)


def remove_group(board: Board, seat: int, group: Group) -> None:
    board.players[seat].groups.remove(group)
    board.tell("removed", seat, cards=card_ids(group))
    leave_raid(board, group)
    _leave_play(board, seat, group_cards(group))


def remove_place(board: Board, seat: int, place: Place) -> None:
    player = board.players[seat]
    player.places.remove(place)
    for group in player.groups:
        if group.job == place.id:
            group.job = 0
    if raid := board.raid():
        raid.orders = tuple(order for order in raid.orders if order.place != place.id)
    board.tell("removed", seat, cards=[place.card])
    _leave_play(board, seat, [place.card])


def leave_raid(board: Board, group: Group) -> None:
    if raid := board.raid():
        raid.duels = tuple(
            replace(duel, defender=0) if duel.defender == group.id else duel
            for duel in raid.duels
            if duel.attacker != group.id
        )
        raid.orders = tuple(order for order in raid.orders if order.group != group.id)


def expire_marks(players: Iterable[Player], until: int) -> None:
    for player in players:
        for holder in player.mark_holders():
            if holder.marks:
                holder.marks = tuple([mark for mark in holder.marks if mark.until != until])


def refresh(piece: Group | Place) -> None:
    piece.exhausted = False
    if isinstance(piece, Group):
        for member in piece.members:
            if member.gear is not None and member.gear.exhausted:
                set_gear(piece, member.id, Gear(member.gear.id, member.gear.card))
