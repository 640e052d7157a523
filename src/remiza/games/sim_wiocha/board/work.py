"""Jobs, income and upkeep: what a yard brings in and costs each week."""

from remiza.games.sim_wiocha.board.board import Board, cards_in_play
from remiza.games.sim_wiocha.board.queries import find_place, has_mark, is_sidelined, mark_total
from remiza.games.sim_wiocha.board.strengths import bonus_for
from remiza.games.sim_wiocha.model.state import Group, Piece, Place, Player

GUEST_WAGE = 1
TRADE_BONUS = 1


def vacancies(board: Board, player: Player) -> list[Place]:
    """The places that could take another worker. One with no jobs still has room for a guest."""
    taken, cards, found = [group.job for group in player.groups], board.cards, []
    for place in player.places:
        if place.id not in taken or taken.count(place.id) < cards[place.card].jobs:
            found.append(place)
    return found


def employers(board: Board, places: list[Place], group: Group) -> list[Place]:
    """Those of the places where that group may work."""
    cards = board.cards
    first, last = cards[group.members[0].card].works_at, cards[group.members[-1].card].works_at
    if first is None and last is None:
        return [place for place in places if cards[place.card].jobs]
    return [
        place
        for place in places
        if cards[place.card].jobs
        or "anywhere" in (first, last)
        or not cards[place.card].labels.isdisjoint((first, last))
    ]


def wage(board: Board, seat: int, place: Place, group: Group) -> int:
    """What that group earns there in a week."""
    card = board.cards[place.card]
    if not card.jobs:
        return GUEST_WAGE
    skilled = any(board.cards[member.card].trade in card.labels for member in group.members)
    return max(card.income + skilled * TRADE_BONUS + bonus_for(board, seat, group, "wage"), 0)


def own_income(board: Board, piece: Piece) -> int:
    """What a card gives by its own deed, workers aside."""
    if piece.marks and has_mark(piece.marks, "halted"):
        return 0
    if isinstance(piece, Place):
        card = board.cards[piece.card]
        return 0 if card.jobs else max(card.income + mark_total(piece.marks, "income"), 0)
    income = 0
    for member in piece.members:
        income += board.cards[member.card].income
    return income


def earners(player: Player, place: Place) -> list[Group]:
    """The place's workers whom nothing stops from earning."""
    if place.marks and has_mark(place.marks, "halted"):
        return []
    return [
        group
        for group in player.groups
        if group.job == place.id and not is_sidelined(group) and not has_mark(group.marks, "halted")
    ]


def piece_income(board: Board, seat: int, piece: Piece) -> int:
    """What a piece brings in each week: a place with its workers, or a group at its job."""
    player = board.players[seat]
    if isinstance(piece, Place):
        income = own_income(board, piece)
        for group in earners(player, piece):
            income += wage(board, seat, piece, group)
        return income
    if not piece.job:
        return own_income(board, piece)
    place = find_place(player, piece.job)
    return wage(board, seat, place, piece) if piece in earners(player, place) else 0


def upkeep(board: Board, seat: int) -> int:
    """What the yard's cards cost each week."""
    return sum([board.cards[card].upkeep for card in cards_in_play(board.players[seat])])
