"""Players going out, a scenario's goal, and the end of the game."""

from collections.abc import Sequence

from remiza.core.protocol import Result
from remiza.games.sim_wiocha.board.board import Board, cards_in_play
from remiza.games.sim_wiocha.board.economy import settle_debt
from remiza.games.sim_wiocha.board.handlers import HANDLERS
from remiza.games.sim_wiocha.board.pieces import expire_marks
from remiza.games.sim_wiocha.board.strengths import worth
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.pending import Turn
from remiza.games.sim_wiocha.model.setup import PLAYER, Goal
from remiza.games.sim_wiocha.model.state import END_OF_RAID, FATAL_ANGER


def check_endings(board: Board) -> None:
    """The one check after each step: who is out, and whether a goal is settled."""
    for player in board.players:
        if player.anger >= FATAL_ANGER and not player.out_in_week:
            _oust_the_hated(board)
            break
    if board.setup.goal is not None and board.state.result is None:
        _check_goal(board, board.setup.goal)


def _oust_the_hated(board: Board) -> None:
    seats = board.seats_in()
    falling = [seat for seat in seats if board.players[seat].anger >= FATAL_ANGER]
    if falling == seats:
        _finish_by_ranking(board, "fell_together")
        return
    for seat in falling:
        board.tell(events.WentOut(seat))
    leave_game(board, falling)


def leave_game(board: Board, seats: Sequence[int]) -> None:
    """Their cards leave play and set nothing off, and whatever needs them is dropped."""
    state = board.state
    for seat in seats:
        player = board.players[seat]
        player.out_in_week = state.week
        player.spent += tuple(cards_in_play(player))
        player.aside += player.hand  # still secret
        player.hand, player.places, player.groups, player.marks = [], [], [], ()
        board.yard_changed(seat)
    left = board.seats_in()
    if not board.rivals(left[0]):
        _finish(board, left, "last_standing")
        return
    state.pending[:] = [r for r in state.pending if HANDLERS[type(r)].survives(board, r, seats)]
    if board.raid() is None:
        expire_marks(board.players, END_OF_RAID)
    if state.active in seats:
        state.pending[0] = Turn("done")


def _check_goal(board: Board, goal: Goal) -> None:
    is_ousted = goal.kind == "oust" and board.players[goal.seat].out_in_week
    is_razed = goal.kind == "demolish" and goal.card not in board.holdings(goal.seat).cards
    if board.players[PLAYER].out_in_week:
        _settle_goal(board, False)
    elif is_ousted or is_razed:
        _settle_goal(board, True)


def _settle_goal(board: Board, is_met: bool) -> None:
    side = board.setup.sides[PLAYER]
    winners = [seat for seat in board.seats_in() if (seat in side) == is_met]
    _finish(board, winners, "goal_met" if is_met else "goal_missed")


def end_if_goal_is_overdue(board: Board) -> bool:
    """Called as a turn ends. Says whether the game is over."""
    goal, state = board.setup.goal, board.state
    if goal and goal.kind != "survive" and state.active == PLAYER and 0 < goal.week <= state.week:
        _settle_goal(board, False)
    return state.result is not None


def end_if_last_week(board: Board) -> bool:
    """Called as a week ends. Says whether the game is over."""
    goal, options, week = board.setup.goal, board.setup.options, board.state.week
    somebody_out = any(player.out_in_week for player in board.players)
    is_last = week == options.weeks or (options.first_out_ends and somebody_out)
    if goal is not None and goal.kind == "survive" and (is_last or 0 < goal.week <= week):
        _settle_goal(board, True)
    elif is_last:
        _finish_by_ranking(board, "week_limit")
    return board.state.result is not None


def _finish_by_ranking(board: Board, reason: str) -> None:
    if board.setup.goal is not None and board.setup.goal.kind != "win":
        _settle_goal(board, False)
        return
    seats = board.seats_in()
    for seat in seats:
        settle_debt(board, seat)
    ranks = {s: (board.players[s].anger, -worth(board, board.players[s])) for s in seats}
    best = [seat for seat in seats if ranks[seat] == min(ranks.values())]
    _finish(board, [seat for seat in seats if board.setup.sides[seat].intersection(best)], reason)


def _finish(board: Board, winners: list[int], reason: str) -> None:
    board.state.result = Result(tuple(winners), reason)
    board.state.pending.clear()
    for seat in winners:
        board.tell(events.Won(seat, reason))
