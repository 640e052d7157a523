"""Step 7 of a turn: building a yard and arranging it."""

from remiza.core.protocol import Move
from remiza.games.sim_wiocha import economy, pieces, yard
from remiza.games.sim_wiocha.abilities import ability_moves, play_moves
from remiza.games.sim_wiocha.state import Gear, Group, Member, Place, Player, Turn
from remiza.games.sim_wiocha.table import Table

REARRANGEMENTS = ("join", "split", "move")
MOST_REARRANGEMENTS = 50
END_TURN: Move = ("end_turn",)


def deed_moves(table: Table, turn: Turn, seat: int) -> list[Move]:
    player = table.players[seat]
    moves = _hand_moves(table, seat)
    moves += ability_moves(table, seat, in_own_step=True)
    for place in player.places:
        if not place.exhausted and yard.own_income(table, place):
            moves.append(("collect", place.id))
    can_raid = False
    for group in player.groups:
        if group.job:
            moves.append(("recall", group.id))
        if yard.can_act(group):
            if yard.own_income(table, group):
                moves.append(("collect", group.id))
            if not group.job:
                can_raid = True
                for place in player.places:
                    if yard.has_job_for(table, player, place, group):
                        moves.append(("hire", group.id, place.id))
    if turn.rearrangements < MOST_REARRANGEMENTS:
        moves += _rearrangements(table, player)
    if can_raid:
        moves += [("raid", s) for s in table.seats_in() if s != seat and s not in turn.raided]
    moves.append(END_TURN)
    return moves


def _hand_moves(table: Table, seat: int) -> list[Move]:
    player, holdings = table.players[seat], table.holdings(seat)
    moves: list[Move] = []
    for card in map(table.cards.__getitem__, dict.fromkeys(player.hand)):
        if (yard.cost_of(table, seat, card) if holdings.bonuses else card.cost) > player.jabol:
            continue
        if card.type in ("crowd", "place", "person"):
            if card.type == "crowd" or card.id not in holdings.cards:
                moves.append(("organise", card.id))
        elif card.orgs & ~holdings.orgs:
            continue
        elif card.type == "property":
            for group in player.groups:
                if yard.suits(table, card, group):
                    moves += [("give", card.id, m.id) for m in group.members if m.gear is None]
        else:
            moves += play_moves(table, seat, card)
    return moves


def _rearrangements(table: Table, player: Player) -> list[Move]:
    cards = table.cards
    moves: list[Move] = []
    crowds: list[int] = []
    persons: list[int] = []
    for group in player.groups:
        if not group.job:
            if len(group.members) == 2:
                moves.append(("split", group.id))
            elif not (group.marks and yard.is_sidelined(group)):
                is_crowd = cards[group.members[0].card].type == "crowd"
                (crowds if is_crowd else persons).append(group.id)
        for member in group.members:
            if member.gear is not None:
                moves += _handovers(table, player, group, member.gear)
    return moves + [("join", person, crowd) for person in persons for crowd in crowds]


def _handovers(table: Table, player: Player, holder: Group, gear: Gear) -> list[Move]:
    """Moving property to somebody who holds some swaps the two."""
    card = table.cards[gear.card]
    return [
        ("move", gear.id, member.id)
        for group in player.groups
        if not card.orgs or yard.suits(table, card, group)
        for member in group.members
        if member.gear is None
        or (member.gear is not gear and yard.suits(table, table.cards[member.gear.card], holder))
    ]


def _pay_for(table: Table, seat: int, card_id: str) -> int:
    player = table.players[seat]
    cost = yard.cost_of(table, seat, table.cards[card_id])
    player.jabol -= cost
    player.hand.remove(card_id)
    table.yard_changed(seat)
    return cost


def _members(player: Player) -> list[tuple[Group, Member]]:
    return [(group, member) for group in player.groups for member in group.members]


def organise(table: Table, seat: int, card_id: str) -> None:
    player, new_id = table.players[seat], table.new_id()
    table.tell("organise", seat, card=card_id, amount=_pay_for(table, seat, card_id))
    if table.cards[card_id].type == "place":
        player.places.append(Place(new_id, card_id))
    else:
        player.groups.append(Group(new_id, (Member(new_id, card_id),)))
    pieces.trigger(table, seat, card_id, new_id, "enter")


def give(table: Table, seat: int, card_id: str, member_id: int) -> None:
    group, member = next(each for each in _members(table.players[seat]) if each[1].id == member_id)
    cost = _pay_for(table, seat, card_id)
    pieces.set_gear(group, member_id, Gear(table.new_id(), card_id))
    table.tell("give", seat, card=card_id, cards=[member.card], amount=cost)
    pieces.trigger(table, seat, card_id, group.id, "enter")


def move_property(table: Table, seat: int, gear_id: int, member_id: int) -> None:
    members = _members(table.players[seat])
    old_group, old = next(each for each in members if each[1].gear and each[1].gear.id == gear_id)
    new_group, new = next(each for each in members if each[1].id == member_id)
    assert old.gear is not None
    pieces.set_gear(old_group, old.id, new.gear)
    pieces.set_gear(new_group, new.id, old.gear)
    table.tell("move", seat, card=old.gear.card, cards=[new.card])


def join(table: Table, seat: int, person_id: int, crowd_id: int) -> None:
    player = table.players[seat]
    person, crowd = yard.find_group(player, person_id), yard.find_group(player, crowd_id)
    player.groups.remove(person)
    crowd.members += person.members
    crowd.marks += person.marks
    crowd.exhausted = crowd.exhausted or person.exhausted
    table.tell("join", seat, cards=yard.card_ids(crowd))


def split(table: Table, seat: int, group_id: int) -> None:
    player = table.players[seat]
    group = yard.find_group(player, group_id)
    table.tell("split", seat, cards=yard.card_ids(group))
    crowd, person = group.members
    group.members = (crowd,)
    marks = tuple(mark for mark in group.marks if mark.kind != "strength")
    alone = Group(person.id, (person,), group.exhausted, 0, marks)
    player.groups.insert(player.groups.index(group) + 1, alone)


def hire(table: Table, seat: int, group_id: int, place_id: int) -> None:
    player = table.players[seat]
    group = yard.find_group(player, group_id)
    group.job, group.exhausted = place_id, True
    table.tell(
        "hire", seat, cards=yard.card_ids(group), card=yard.find_place(player, place_id).card
    )


def recall(table: Table, seat: int, group_id: int) -> None:
    group = yard.find_group(table.players[seat], group_id)
    group.job = 0
    table.tell("recall", seat, cards=yard.card_ids(group))


def collect(table: Table, seat: int, piece_id: int) -> None:
    player = table.players[seat]
    earners: list[Group | Place] = [*player.places, *player.groups]
    piece = next(each for each in earners if each.id == piece_id)
    piece.exhausted = True
    amount = yard.own_income(table, piece)
    table.tell("collect", seat, cards=yard.card_ids(piece), amount=amount)
    economy.earn(table, seat, amount)
