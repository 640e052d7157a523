"""A yard as everybody sees it, with its numbers worked out."""

from msgspec import Struct

from remiza.games.sim_wiocha.board import queries, strengths, work
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.economy import anger_from
from remiza.games.sim_wiocha.model.state import Group, Place
from remiza.games.sim_wiocha.model.views import GroupView, PlaceView, YardView


class _Pieces(Struct, frozen=True):
    """The costly part of a yard's view, and all that it was built from."""

    basis: tuple[object, ...]
    groups: tuple[GroupView, ...]
    places: tuple[PlaceView, ...]
    income: int
    upkeep: int
    cost: int


def yard_view(board: Board, seat: int) -> YardView:
    """A move changes few pieces, and every viewer sees them alike, so their views are kept."""
    player, raid = board.players[seat], board.raid()
    fighting: object = None
    if raid is not None and seat == raid.victim:
        fighting = (raid.held_back, raid.brought_in)
    elif raid is not None and seat == board.state.active:
        fighting = (raid.held_back, raid.brought_in, [duel.attacker for duel in raid.duels])
    context = (fighting, board.holdings(seat).bonuses, player.marks)
    kept: _Pieces | None = board.yard_views.get(seat)
    if kept is None or kept.basis != (player.groups, player.places, *context):
        kept = board.yard_views[seat] = _build(board, seat, context)
    return YardView(
        board.setup.decks[seat].yard,
        player.jabol,
        player.anger,
        player.debt,
        anger_from(player.debt),
        kept.income,
        kept.upkeep,
        player.jabol + kept.cost,
        len(player.hand),
        strengths.hand_limit(board, seat),
        len(player.deck),
        len(player.aside),
        bool(player.out_in_week),
        player.out_in_week,
        kept.places,
        kept.groups,
        player.marks,
        player.spent,
        player.moved_in,
        player.moved_out,
        player.raided_by,
    )


def _build(board: Board, seat: int, context: tuple[object, ...]) -> _Pieces:
    player = board.players[seat]
    groups = tuple([_group_view(board, seat, group) for group in player.groups])
    places = tuple([_place_view(board, seat, place) for place in player.places])
    income = sum([each.income for each in places] + [g.income for g in groups if not g.job])
    copies = [g.__copy__() for g in player.groups], [p.__copy__() for p in player.places]
    cost = strengths.worth(board, player) - player.jabol
    return _Pieces((*copies, *context), groups, places, income, work.upkeep(board, seat), cost)


def _place_view(board: Board, seat: int, place: Place) -> PlaceView:
    needed = strengths.effect_to_demolish(board, seat, place)
    income = work.piece_income(board, seat, place)
    protection = queries.protection_level(queries.protection(board, seat, place))
    return PlaceView(place.id, place.card, place.exhausted, place.marks, needed, income, protection)


def _group_view(board: Board, seat: int, group: Group) -> GroupView:
    each = strengths.in_each_stance(board, seat, group)
    now = each[strengths.STANCES.index(strengths.stance_of(board, seat, group))]
    income = work.piece_income(board, seat, group)
    facts = (group.id, group.members, group.exhausted, group.job, group.marks)
    protection = queries.protection_level(queries.protection(board, seat, group))
    reach = queries.reach(queries.orgs_of(board, group))
    return GroupView(*facts, now, each[1], each[2], income, protection, reach)
