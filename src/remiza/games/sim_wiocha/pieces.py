"""Cards entering and leaving play, and the marks that they carry."""

from collections.abc import Iterable

from msgspec.structs import replace

from remiza.games.sim_wiocha.cards.model import Timing
from remiza.games.sim_wiocha.economy import add_anger
from remiza.games.sim_wiocha.state import Gear, Group, Member, Place, Player, Trigger
from remiza.games.sim_wiocha.table import Table
from remiza.games.sim_wiocha.yard import card_ids


def trigger(table: Table, seat: int, card: str, source: int, timing: Timing) -> None:
    for index, ability in enumerate(table.cards[card].abilities):
        if ability.timing == timing:
            table.state.pending.append(Trigger(seat, card, index, source))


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


def _leave_play(table: Table, seat: int, cards: Iterable[str]) -> None:
    table.yard_changed(seat)
    for card in cards:
        table.players[seat].spent += (card,)
        if table.cards[card].org == "church":
            add_anger(table, seat, 1, "church")
        trigger(table, seat, card, 0, "removed")


def remove_gear(table: Table, seat: int, group: Group, member: Member) -> None:
    assert member.gear is not None
    set_gear(group, member.id, None)
    _leave_play(table, seat, [member.gear.card])


def disarm(table: Table, seat: int, group: Group) -> None:
    for member in group.members:
        if member.gear is not None:
            table.tell("gear_lost", seat, card=member.gear.card)
            remove_gear(table, seat, group, member)


def remove_group(table: Table, seat: int, group: Group) -> None:
    table.players[seat].groups.remove(group)
    table.tell("removed", seat, cards=card_ids(group))
    leave_raid(table, group)
    _leave_play(table, seat, group_cards(group))


def remove_place(table: Table, seat: int, place: Place) -> None:
    player = table.players[seat]
    player.places.remove(place)
    for group in player.groups:
        if group.job == place.id:
            group.job = 0
    if raid := table.raid():
        raid.orders = tuple(order for order in raid.orders if order.place != place.id)
    table.tell("removed", seat, cards=[place.card])
    _leave_play(table, seat, [place.card])


def leave_raid(table: Table, group: Group) -> None:
    if raid := table.raid():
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
