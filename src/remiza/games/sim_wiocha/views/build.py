"""One seat's whole view."""

from collections.abc import Sequence

from msgspec.structs import replace

from remiza.core.protocol import Move, Result
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.duels import RIOT_EFFECT
from remiza.games.sim_wiocha.board.handlers import HANDLERS
from remiza.games.sim_wiocha.board.strengths import cost_of
from remiza.games.sim_wiocha.model.views import HandCard, SimWiochaView, Situation, YardView
from remiza.games.sim_wiocha.rules.refusals import HAND_VERBS, why_unplayable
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
    playable = {move[1] for move in moves if move[0] in HAND_VERBS}

    def refusal(card: str) -> str | None:
        if board.state.result is not None:
            return "game-over"
        return None if card in playable else why_unplayable(board, seat, card)

    return tuple(
        HandCard(card, cost_of(board, seat, board.cards[card]), refusal(card))
        for card in board.players[seat].hand
    )
