"""The last step of a turn: setting cards aside, at least down to the hand limit."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from remiza.core.protocol import DONE, Move
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.economy import tell_piles
from remiza.games.sim_wiocha.board.handlers import Handler, handles
from remiza.games.sim_wiocha.board.strengths import hand_limit
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.pending import Pending, SetAside
from remiza.games.sim_wiocha.model.views import Situation


def begin(board: Board) -> None:
    """Asks the active player, unless their hand is empty."""
    if board.players[board.state.active].hand:
        board.state.pending.append(SetAside())


def _over_limit(board: Board, selection: SetAside) -> int:
    seat = board.state.active
    kept = len(board.players[seat].hand) - len(selection.picks)
    return max(kept - hand_limit(board, seat), 0)


@handles(SetAside)
class _SetAsideHandler(Handler[SetAside]):
    shows_secrets = True

    def moves(self, board: Board, record: SetAside, seat: int) -> Sequence[Move]:
        if seat != board.state.active:
            return ()
        left = board.players[seat].hand[:]
        for card in record.picks:
            left.remove(card)
        moves: list[Move] = [("set_aside", card) for card in dict.fromkeys(left)]
        return moves if _over_limit(board, record) else [*moves, DONE]

    def play(self, board: Board, record: SetAside, seat: int, move: Any) -> None:
        # Picks stay in the hand until the last, so that nobody sees them being made.
        if move != DONE:
            record.picks += (move[1],)
            return
        player = board.players[seat]
        for card in record.picks:
            player.hand.remove(card)
        player.aside += record.picks
        if record.picks:
            tell_piles(board, events.PutAside, seat, len(record.picks))
        board.state.pending.pop()

    def survives(self, board: Board, record: SetAside, leavers: Sequence[int]) -> bool:
        return board.state.active not in leavers

    def show(self, board: Board, record: SetAside, viewer: int | None, seen: Situation) -> None:
        seen.prompt = "set_aside"
        if viewer == board.state.active:
            seen.picks, seen.over_limit = record.picks, _over_limit(board, record)

    def is_sound(self, board: Board, record: SetAside, beneath: Sequence[Pending]) -> bool:
        hand = board.players[board.state.active].hand
        return len(board.state.pending) == 2 and Counter(record.picks) <= Counter(hand)
