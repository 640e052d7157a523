"""Step 7 of a turn: building a yard and arranging it."""

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.board import economy, pieces, queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.state import Gear, Group, Member, Place, Player, Turn
from remiza.games.sim_wiocha.rules.playing import ability_moves, play_moves

REARRANGEMENTS = ("join", "split", "move")
MOST_REARRANGEMENTS = 50
END_TURN: Move = ("end_turn",)


def deed_moves(board: Board, turn: Turn, seat: int) -> list[Move]:
    player = board.players[seat]
    moves = _hand_moves(board, seat)
    moves += ability_moves(board, seat, in_own_step=True)
    for place in player.places:
        if not place.exhausted and queries.own_income(board, place):
            moves.append(("collect", place.id))
    can_raid = False
    for group in player.groups:
        if group.job:
            moves.append(("recall", group.id))
        if queries.can_act(group):
            if queries.own_income(board, group):
                moves.append(("collect", group.id))
            if not group.job:
                can_raid = True
                for place in player.places:
                    if queries.has_job_for(board, player, place, group):
                        moves.append(("hire", group.id, place.id))
    if turn.rearrangements < MOST_REARRANGEMENTS:
        moves += _rearrangements(board, player)
    if can_raid:
        moves += [("raid", s) for s in board.seats_in() if s != seat and s not in turn.raided]
    moves.append(END_TURN)
    return moves


def _hand_moves(board: Board, seat: int) -> list[Move]:
    player, holdings = board.players[seat], board.holdings(seat)
    moves: list[Move] = []
    for card in map(board.cards.__getitem__, dict.fromkeys(player.hand)):
        if (queries.cost_of(board, seat, card) if holdings.bonuses else card.cost) > player.jabol:
            continue
        if card.type in ("crowd", "place", "person"):
            if card.type == "crowd" or card.id not in holdings.cards:
                moves.append(("organise", card.id))
        elif card.orgs & ~holdings.orgs:
            continue
        elif card.type == "property":
            for group in player.groups:
                if queries.suits(board, card, group):
                    moves += [("give", card.id, m.id) for m in group.members if m.gear is None]
        else:
            moves += play_moves(board, seat, card)
    return moves


def _rearrangements(board: Board, player: Player) -> list[Move]:
    cards = board.cards
    moves: list[Move] = []
    crowds: list[int] = []
    persons: list[int] = []
    for group in player.groups:
        if not group.job:
            if len(group.members) == 2:
                moves.append(("split", group.id))
            elif not (group.marks and queries.is_sidelined(group)):
                is_crowd = cards[group.members[0].card].type == "crowd"
                (crowds if is_crowd else persons).append(group.id)
        for member in group.members:
            if member.gear is not None:
                moves += _handovers(board, player, group, member.gear)
    return moves + [("join", person, crowd) for person in persons for crowd in crowds]


def _handovers(board: Board, player: Player, holder: Group, gear: Gear) -> list[Move]:
    """Moving property to somebody who holds some swaps the two."""
    card = board.cards[gear.card]
    return [
        ("move", gear.id, member.id)
        for group in player.groups
        if not card.orgs or queries.suits(board, card, group)
        for member in group.members
        if member.gear is None
        or (member.gear is not gear and queries.suits(board, board.cards[member.gear.card], holder))
    ]


def _pay_for(board: Board, seat: int, card_id: str) -> int:
    player = board.players[seat]
    cost = queries.cost_of(board, seat, board.cards[card_id])
    player.jabol -= cost
    player.hand.remove(card_id)
    board.yard_changed(seat)
    return cost


def _members(player: Player) -> list[tuple[Group, Member]]:
    return [(group, member) for group in player.groups for member in group.members]


def organise(board: Board, seat: int, card_id: str) -> None:
    player, new_id = board.players[seat], board.new_id()
    board.tell("organise", seat, card=card_id, amount=_pay_for(board, seat, card_id))
    if board.cards[card_id].type == "place":
        player.places.append(Place(new_id, card_id))
    else:
        player.groups.append(Group(new_id, (Member(new_id, card_id),)))
    pieces.trigger(board, seat, card_id, new_id, "enter")


def give(board: Board, seat: int, card_id: str, member_id: int) -> None:
    group, member = next(each for each in _members(board.players[seat]) if each[1].id == member_id)
    cost = _pay_for(board, seat, card_id)
    pieces.set_gear(group, member_id, Gear(board.new_id(), card_id))
    board.tell("give", seat, card=card_id, cards=[member.card], amount=cost)
    pieces.trigger(board, seat, card_id, group.id, "enter")


def move_property(board: Board, seat: int, gear_id: int, member_id: int) -> None:
    members = _members(board.players[seat])
    old_group, old = next(each for each in members if each[1].gear and each[1].gear.id == gear_id)
    new_group, new = next(each for each in members if each[1].id == member_id)
    assert old.gear is not None
    pieces.set_gear(old_group, old.id, new.gear)
    pieces.set_gear(new_group, new.id, old.gear)
    board.tell("move", seat, card=old.gear.card, cards=[new.card])


def join(board: Board, seat: int, person_id: int, crowd_id: int) -> None:
    player = board.players[seat]
    person, crowd = queries.find_group(player, person_id), queries.find_group(player, crowd_id)
    player.groups.remove(person)
    crowd.members += person.members
    crowd.marks += person.marks
    crowd.exhausted = crowd.exhausted or person.exhausted
    board.tell("join", seat, cards=queries.card_ids(crowd))


def split(board: Board, seat: int, group_id: int) -> None:
    player = board.players[seat]
    group = queries.find_group(player, group_id)
    board.tell("split", seat, cards=queries.card_ids(group))
    crowd, person = group.members
    group.members = (crowd,)
    marks = tuple(mark for mark in group.marks if mark.kind != "strength")
    alone = Group(person.id, (person,), group.exhausted, 0, marks)
    player.groups.insert(player.groups.index(group) + 1, alone)


def hire(board: Board, seat: int, group_id: int, place_id: int) -> None:
    player = board.players[seat]
    group = queries.find_group(player, group_id)
    group.job, group.exhausted = place_id, True
    board.tell(
        "hire", seat, cards=queries.card_ids(group), card=queries.find_place(player, place_id).card
    )


def recall(board: Board, seat: int, group_id: int) -> None:
    group = queries.find_group(board.players[seat], group_id)
    group.job = 0
    board.tell("recall", seat, cards=queries.card_ids(group))


def collect(board: Board, seat: int, piece_id: int) -> None:
    player = board.players[seat]
    earners: list[Group | Place] = [*player.places, *player.groups]
    piece = next(each for each in earners if each.id == piece_id)
    piece.exhausted = True
    amount = queries.own_income(board, piece)
    board.tell("collect", seat, cards=queries.card_ids(piece), amount=amount)
    economy.earn(board, seat, amount)
