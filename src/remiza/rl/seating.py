"""Whom to ask next. A match lets several seats move at once, but an environment asks one."""

from collections.abc import Mapping

from remiza.bots import Bot
from remiza.core.match import Match
from remiza.core.protocol import PASS, Move


class Seating:
    """One match, with the bots that play in it and the chances to cut in that were let go."""

    def __init__(self, match: Match, bots: Mapping[int, Bot], cut_in: bool) -> None:
        self.match = match
        self._bots = bots
        self._cut_in = cut_in
        self._waited: set[int] = set()

    def next_seat(self) -> int:
        """Those who could cut in come first, round the table from the awaited seat."""
        awaited, count = self.match.waiting, self.match.setup.players
        for offset in range(1, count if self._cut_in else 0):
            seat = (awaited[0] + offset) % count
            is_free = not (seat in awaited or seat in self._waited or seat in self._bots)
            if is_free and self.match.moves(seat):
                return seat
        return awaited[0]

    def play(self, seat: int, move: Move | None) -> None:
        """None lets a chance to cut in go by."""
        if move is None:
            self._waited.add(seat)
            return
        self.match.play(seat, move)
        # To be asked again after a private move would give that move away.
        if self._waited and self.match.events(None):
            self._waited.clear()

    def play_unasked(self, seat: int) -> bool:
        """Makes the seat's move if it is a bot's, or can only be a pass. Says whether it did."""
        if seat in self._bots:
            self.play(seat, self._bots[seat].choose(self.match.view(seat)))
        elif self.match.moves(seat) == (PASS,):
            self.play(seat, PASS)
        else:
            return False
        return True
