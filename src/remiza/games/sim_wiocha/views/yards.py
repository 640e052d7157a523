"""A yard as everybody sees it, with its numbers worked out."""

from remiza.games.sim_wiocha.board import strengths, work
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.economy import anger_from
from remiza.games.sim_wiocha.model.state import Group, Place
from remiza.games.sim_wiocha.model.views import GroupView, PlaceView, YardView


def yard_view(board: Board, seat: int) -> YardView:
    """A move changes one or two yards, and every viewer sees them alike, so the last is kept."""
    player, raid = board.players[seat], board.raid()
    is_active, bonuses = seat == board.state.active, board.holdings(seat).bonuses
    if raid is not None and not is_active and seat != raid.victim:
        raid = None
    kept = board.yard_views.get(seat)
    if kept is None or kept[0] != (player, raid, is_active, bonuses):
        basis = (player.copy(), raid and raid.__copy__(), is_active, bonuses)
        kept = board.yard_views[seat] = (basis, _build(board, seat))
    view: YardView = kept[1]
    return view


def _build(board: Board, seat: int) -> YardView:
    player = board.players[seat]

    def place_view(place: Place) -> PlaceView:
        needed = strengths.effect_to_demolish(board, seat, place)
        return PlaceView(place.id, place.card, place.exhausted, place.marks, needed)

    def group_view(group: Group) -> GroupView:
        now = strengths.stance_of(board, seat, group)
        stances: tuple[strengths.Stance, ...] = (now, "attack", "defence")
        numbers = [strengths.strength(board, seat, group, stance) for stance in stances]
        return GroupView(group.id, group.members, group.exhausted, group.job, group.marks, *numbers)

    return YardView(
        kind=board.setup.decks[seat].yard,
        jabol=player.jabol,
        anger=player.anger,
        debt=player.debt,
        anger_due=anger_from(player.debt),
        income=work.weekly_income(board, seat),
        upkeep=work.upkeep(board, seat),
        worth=strengths.worth(board, player),
        hand_size=len(player.hand),
        hand_limit=strengths.hand_limit(board, seat),
        deck_size=len(player.deck),
        aside_size=len(player.aside),
        out=bool(player.out_in_week),
        out_in_week=player.out_in_week,
        places=tuple(map(place_view, player.places)),
        groups=tuple(map(group_view, player.groups)),
        marks=player.marks,
        spent=player.spent,
        moved_in=player.moved_in,
        moved_out=player.moved_out,
    )
