"""Players going out, and the end of the game."""

from collections.abc import Sequence

from remiza.core.protocol import Result
from remiza.games.sim_wiocha.board.board import Board, cards_in_play
from remiza.games.sim_wiocha.board.economy import settle_debt
from remiza.games.sim_wiocha.board.pieces import expire_marks
from remiza.games.sim_wiocha.board.queries import worth
from remiza.games.sim_wiocha.model.state import (
    END_OF_RAID,
    FATAL_ANGER,
    Announcement,
    Pending,
    Raid,
    SetAside,
    Trigger,
    Turn,
    Window,
)


def oust_the_hated(board: Board) -> None:
    """Called whenever an effect is done."""
    falling = [
        seat
        for seat, player in enumerate(board.players)
        if player.anger >= FATAL_ANGER and not player.out_in_week
    ]
    if not falling or board.state.result is not None:
        return
    if falling == board.seats_in():
        finish_by_ranking(board, "fell_together")
        return
    for seat in falling:
        board.tell("out", seat)
    leave_game(board, falling)


def leave_game(board: Board, seats: Sequence[int]) -> None:
    state = board.state
    for seat in seats:
        player = board.players[seat]
        player.out_in_week = state.week
        player.spent += tuple(cards_in_play(player))
        player.aside += player.hand  # still secret
        player.hand, player.places, player.groups, player.marks = [], [], [], ()
        board.yard_changed(seat)
    left = board.seats_in()
    if len(left) == 1:
        _finish(board, Result(tuple(left), "last_standing"))
        return
    state.pending[:] = [record for record in state.pending if _survives(board, record, seats)]
    if board.raid() is None:
        expire_marks(board.players, END_OF_RAID)
    if state.active in seats:
        state.pending[0] = Turn("end")


def _survives(board: Board, record: Pending, leavers: Sequence[int]) -> bool:
    match record:
        case Window():  # it opens again, for those who are left
            return False
        case Announcement() | Trigger():
            return record.seat not in leavers
        case Raid():
            return board.state.active not in leavers and record.victim not in leavers
        case SetAside():
            return board.state.active not in leavers
        case Turn():
            return True


def finish_by_ranking(board: Board, reason: str) -> None:
    seats = board.seats_in()
    for seat in seats:
        settle_debt(board, seat)
    ranks = {s: (board.players[s].anger, -worth(board, board.players[s])) for s in seats}
    best = min(ranks.values())
    _finish(board, Result(tuple(seat for seat in seats if ranks[seat] == best), reason))


def _finish(board: Board, result: Result) -> None:
    board.state.result = result
    board.state.pending.clear()
    for seat in result.winners:
        board.tell("won", seat, reason=result.reason)
