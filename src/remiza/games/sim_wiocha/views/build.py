"""One seat's whole view."""

from collections.abc import Sequence

from msgspec.structs import replace

from remiza.core.protocol import Move, Result
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.duels import RIOT_EFFECT
from remiza.games.sim_wiocha.board.handlers import HANDLERS
from remiza.games.sim_wiocha.board.strengths import cost_of
from remiza.games.sim_wiocha.model.views import HandCard, SimWiochaView, Situation, YardView
from remiza.games.sim_wiocha.rules.refusals import HAND_VERBS, circumstances, why_unplayable
from remiza.games.sim_wiocha.views.yards import yard_view


def build_view(board: Board, seat: int | None, moves: tuple[Move, ...]) -> SimWiochaView:
    """`None` is a spectator."""
    state, seen = board.state, Situation()
    for record in state.pending:
        HANDLERS[type(record)].show(board, record, seat, seen)
    yards = tuple([yard_view(board, each) for each in range(len(state.players))])
    return SimWiochaView(
        seat=seat,
        week=state.week,
        weeks=board.setup.options.weeks,
        first=state.first,
        active=state.active,
        prompt=seen.prompt,
        decider=seen.decider,
        players=yards,
        hand=() if seat is None else _hand_view(board, seat, moves),
        aside=() if seat is None else tuple(sorted(state.players[seat].aside)),
        picks=seen.picks,
        over_limit=seen.over_limit,
        raided=seen.raided,
        rearrangements=seen.rearrangements,
        raid=seen.raid,
        announced=seen.announced,
        last_id=state.last_id,
        moves=moves,
        result=state.result,
        choice=seen.choice,
        resolving=seen.resolving,
        news=state.news,
        editing=seen.editing,
        ranks=ranks_of(yards, state.result),
        riot_lead=RIOT_EFFECT,
    )


def seat_view(
    board: Board, public: SimWiochaView, seat: int, moves: tuple[Move, ...]
) -> SimWiochaView:
    """Adds the seat's secrets to a spectator's view of the same position."""
    seen = Situation()
    for record in board.state.pending:
        if (handler := HANDLERS[type(record)]).shows_secrets:
            handler.show(board, record, seat, seen)
    return replace(
        public,
        seat=seat,
        hand=_hand_view(board, seat, moves),
        aside=tuple(sorted(board.players[seat].aside)),
        picks=seen.picks,
        over_limit=seen.over_limit,
        moves=moves,
    )


def ranks_of(yards: Sequence[YardView], result: Result | None) -> tuple[int, ...]:
    """Winners, then those who are in by anger and worth, then the rest by how long they lasted."""
    winners = result.winners if result else ()
    keys = [
        (0,) if seat in winners else (1 + yard.out, -yard.out_in_week, yard.anger, -yard.worth)
        for seat, yard in enumerate(yards)
    ]
    order = sorted(keys)
    return tuple([order.index(key) + 1 for key in keys])


def _hand_view(board: Board, seat: int, moves: tuple[Move, ...]) -> tuple[HandCard, ...]:
    """Most moves leave the other seats' hands as they were, so the last view of each is kept."""
    state, player, holdings = board.state, board.players[seat], board.holdings(seat)
    if state.result is not None:
        costs = ((card, cost_of(board, seat, board.cards[card])) for card in player.hand)
        return tuple([HandCard(card, cost, "game-over") for card, cost in costs])
    playable = {move[1] for move in moves if move[0] in HAND_VERBS}
    basis = (player.hand[:], playable, holdings, circumstances(board, seat))
    kept: tuple[object, tuple[HandCard, ...]] | None = board.hand_views.get(seat)
    if kept is None or kept[0] != basis:
        cards = [
            HandCard(
                card,
                cost_of(board, seat, board.cards[card]),
                None if card in playable else why_unplayable(board, seat, card),
            )
            for card in player.hand
        ]
        kept = board.hand_views[seat] = (basis, tuple(cards))
    return kept[1]
