"""When bots are offered the chance to cut in on a rival's turn."""

from collections.abc import Iterable, Mapping

from remiza.bots.bot import Bot
from remiza.core.game import AnyGame
from remiza.core.match import Match, open_window
from remiza.core.protocol import Move


class CutIns:
    """Follows a match's events, and offers its bots a moment after those that the game names.

    Call `hear` with the kinds of each move's events, and `take` before the next move. A moment
    comes by public facts alone, so it says nothing of any hand. It lasts until nobody wants it.
    """

    def __init__(self, game: AnyGame, is_due: bool = False) -> None:
        self._kinds = game.bots.cut_in_after
        self.is_due = is_due

    def hear(self, kinds: Iterable[str]) -> None:
        """Notes whether any of these events opens a moment."""
        self.is_due = self.is_due or not self._kinds.isdisjoint(kinds)

    def take(self, match: Match, bots: Mapping[int, Bot]) -> tuple[int, Move] | None:
        """The first of the bots, round the table, that cuts in now, with its move."""
        if not self.is_due or match.result is not None or open_window(match) is not None:
            return None
        waiting, players = match.waiting, match.setup.players
        for step in range(1, players):
            seat = (waiting[0] + step) % players
            may_move = seat in bots and seat not in waiting and match.moves(seat)
            if may_move and (move := bots[seat].cut_in(match.view(seat))):
                return seat, move
        self.is_due = False
        return None
