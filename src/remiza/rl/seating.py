"""Whom to ask next. A match lets several seats move at once, but an environment asks one."""

from collections.abc import Mapping

from remiza.bots import Bot, CutIns
from remiza.core.match import Match
from remiza.core.protocol import PASS, Move
from remiza.games import find_game


class Seating:
    """One match, with the bots that play in it and the chances to cut in that were let go."""

    def __init__(self, match: Match, bots: Mapping[int, Bot], cut_in: bool) -> None:
        self.match = match
        self._bots = bots
        self._cut_in = cut_in
        self._waited: set[int] = set()
        self._moments = CutIns(find_game(match.setup.game))
        self._hear()

    def advance(self) -> int | None:
        """The seat of an agent that must decide, or None after making a move that needs none."""
        if self._cut_in and (taken := self._moments.take(self.match, self._bots)):
            self.play(*taken)
            return None
        seat = self._next_seat()
        if seat in self._bots:
            self.play(seat, self._bots[seat].choose(self.match.view(seat)))
        elif self.match.moves(seat) == (PASS,):
            self.play(seat, PASS)
        else:
            return seat
        return None

    def play(self, seat: int, move: Move | None) -> None:
        """None lets a chance to cut in go by."""
        if move is None:
            self._waited.add(seat)
        else:
            self.match.play(seat, move)
            self._hear()

    def _hear(self) -> None:
        # Only what is public, since to be asked again after a private move would give it away.
        if events := self.match.events(None):
            self._waited.clear()
            self._moments.hear(event.kind for event in events)

    def _next_seat(self) -> int:
        """Agents who could cut in come first, round the table from the awaited seat."""
        awaited = self.match.waiting
        count: int = self.match.setup.players
        for offset in range(1, count if self._cut_in else 0):
            seat = (awaited[0] + offset) % count
            is_free = not (seat in awaited or seat in self._waited or seat in self._bots)
            if is_free and self.match.moves(seat):
                return seat
        return awaited[0]
