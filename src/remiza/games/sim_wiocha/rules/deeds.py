"""Step 7 of a turn: building a yard and arranging it."""

from collections.abc import Callable

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.board import economy, pieces, queries, work
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.strengths import cost_of, discounted
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.pending import Turn
from remiza.games.sim_wiocha.model.state import Gear, Group, Member, Place, Player
from remiza.games.sim_wiocha.rules.playing import ability_moves, play, play_moves, use_ability

REARRANGEMENTS = ("join", "split", "move")
MOST_REARRANGEMENTS = 50
END_TURN: Move = ("end_turn",)


def deed_moves(board: Board, turn: Turn, seat: int) -> list[Move]:
    """All that the active player may do while nothing else is pending."""
    player = board.players[seat]
    moves = _hand_moves(board, seat)
    moves += ability_moves(board, seat, in_own_step=True)
    for place in player.places:
        if not place.exhausted and work.own_income(board, place):
            moves.append(("collect", place.id))
    can_raid, vacancies = False, list[Place]()
    for group in player.groups:
        if group.job:
            moves.append(("recall", group.id))
        if not group.exhausted and not (group.marks and queries.is_sidelined(group)):
            if work.own_income(board, group):
                moves.append(("collect", group.id))
            if not group.job:
                if not can_raid:  # most lists of moves have nobody to hire
                    can_raid, vacancies = True, work.vacancies(board, player)
                for place in work.employers(board, vacancies, group) if vacancies else ():
                    moves.append(("hire", group.id, place.id))
    if turn.rearrangements < MOST_REARRANGEMENTS:
        moves += _rearrangements(board, player)
    if can_raid:
        moves += [("raid", s) for s in board.rivals(seat) if s not in turn.raided]
    moves.append(END_TURN)
    return moves


def _hand_moves(board: Board, seat: int) -> list[Move]:
    player, holdings = board.players[seat], board.holdings(seat)
    moves: list[Move] = []
    for card in map(board.cards.__getitem__, dict.fromkeys(player.hand)):
        if (
            discounted(card, holdings.discounts) if holdings.discounts else card.cost
        ) > player.jabol:
            continue
        if card.type in ("crowd", "place", "person"):
            if card.type == "crowd" or card.id not in holdings.cards or "spare" in card.timings:
                moves.append(("organise", card.id))
        elif card.orgs & ~holdings.orgs:
            continue
        elif card.type == "property":
            for group in player.groups:
                if queries.suits(board, card, group):
                    moves += [("give", card.id, m.id) for m in group.members if m.gear is None]
        elif not card.abilities[0].is_answer:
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
    for person in persons:
        moves += [("join", person, crowd) for crowd in crowds]
    return moves


def _handovers(board: Board, player: Player, holder: Group, gear: Gear) -> list[Move]:
    """Moving property to somebody who holds some swaps the two."""
    cards, number = board.cards, gear.id
    moves: list[Move] = []
    needs = cards[gear.card].orgs
    for group in player.groups:
        if not needs or needs & queries.orgs_of(board, group):
            for member in group.members:
                held = member.gear
                if held is None or (
                    held is not gear and queries.suits(board, cards[held.card], holder)
                ):
                    moves.append(("move", number, member.id))
    return moves


def _pay_for(board: Board, seat: int, card_id: str) -> int:
    player = board.players[seat]
    cost = cost_of(board, seat, board.cards[card_id])
    player.jabol -= cost
    player.hand.remove(card_id)
    board.yard_changed(seat)
    return cost


def _members(player: Player) -> list[tuple[Group, Member]]:
    return [(group, member) for group in player.groups for member in group.members]


def _improve(board: Board, seat: int, card_id: str) -> None:
    player, cost = board.players[seat], _pay_for(board, seat, card_id)
    player.spent += (card_id,)
    number, _ = queries.copy_in_play(player, card_id)
    board.tell(events.Improved(seat, card_id, cost, player.jabol, [number]))


def _organise(board: Board, seat: int, card_id: str) -> None:
    if not queries.has_room_for(board, seat, board.cards[card_id]):
        _improve(board, seat, card_id)
        return
    player, number = board.players[seat], board.new_id()
    cost = _pay_for(board, seat, card_id)
    if board.cards[card_id].type == "place":
        player.places.append(Place(number, card_id))
    else:
        player.groups.append(Group(number, (Member(number, card_id),)))
    board.tell(events.Organised(seat, card_id, cost, player.jabol, [number]))


def _give(board: Board, seat: int, card_id: str, member_id: int) -> None:
    player, number = board.players[seat], board.new_id()
    group, member = next(each for each in _members(player) if each[1].id == member_id)
    cost = _pay_for(board, seat, card_id)
    pieces.set_gear(group, member_id, Gear(number, card_id))
    board.tell(events.Gave(seat, card_id, cost, player.jabol, [number, member_id], [member.card]))


def _move_property(board: Board, seat: int, gear_id: int, member_id: int) -> None:
    members = _members(board.players[seat])
    old_group, old = next(each for each in members if each[1].gear and each[1].gear.id == gear_id)
    new_group, new = next(each for each in members if each[1].id == member_id)
    assert old.gear is not None
    pieces.set_gear(old_group, old.id, new.gear)
    pieces.set_gear(new_group, new.id, old.gear)
    board.tell(events.HandedOver(seat, [new.card], [gear_id, member_id], old.gear.card))


def _join(board: Board, seat: int, person_id: int, crowd_id: int) -> None:
    player = board.players[seat]
    person, crowd = queries.find_group(player, person_id), queries.find_group(player, crowd_id)
    player.groups.remove(person)
    crowd.members += person.members
    for mark in person.marks:
        pieces.add_mark(crowd, mark)
    crowd.exhausted = crowd.exhausted or person.exhausted
    board.tell(events.Joined(seat, queries.card_ids(crowd), queries.numbers(crowd)))


def _split(board: Board, seat: int, group_id: int) -> None:
    player = board.players[seat]
    group = queries.find_group(player, group_id)
    board.tell(events.Split(seat, queries.card_ids(group), queries.numbers(group)))
    crowd, person = group.members
    group.members = (crowd,)
    marks = tuple(mark for mark in group.marks if mark.kind != "strength")
    alone = Group(person.id, (person,), group.exhausted, 0, marks)
    player.groups.insert(player.groups.index(group) + 1, alone)


def _hire(board: Board, seat: int, group_id: int, place_id: int) -> None:
    player = board.players[seat]
    group, place = queries.find_group(player, group_id), queries.find_place(player, place_id)
    group.job, group.exhausted = place_id, True
    numbers = [*queries.numbers(group), place_id]
    board.tell(events.Hired(seat, queries.card_ids(group), numbers, place.card))


def _recall(board: Board, seat: int, group_id: int) -> None:
    group = queries.find_group(board.players[seat], group_id)
    group.job = 0
    board.tell(events.Recalled(seat, queries.card_ids(group), queries.numbers(group)))


def collect(board: Board, seat: int, piece_id: int) -> None:
    """A piece takes its own income as its deed."""
    player = board.players[seat]
    piece = queries.find_piece(player, piece_id)
    assert piece is not None
    piece.exhausted = True
    amount = work.own_income(board, piece)
    economy.shift(player, amount)
    totals = (seat, amount, player.jabol, player.debt)
    board.tell(events.Collected(*totals, queries.numbers(piece), queries.card_ids(piece)))
    economy.take_cuts(board, seat, amount)


# Each takes the board, the seat, and the rest of its move.
DEEDS: dict[str, Callable[..., None]] = {
    "organise": _organise,
    "give": _give,
    "move": _move_property,
    "join": _join,
    "split": _split,
    "hire": _hire,
    "recall": _recall,
    "collect": collect,
    "play": play,
    "use": use_ability,
}
