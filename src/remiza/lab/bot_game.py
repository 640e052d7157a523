"""One game between bots, and what is kept of it if it crashes."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import Struct

from remiza.api import new_bot, start_match
from remiza.bots import CutIns
from remiza.core.chance import new_chance
from remiza.core.match import Match, event_kinds, observer_of
from remiza.core.protocol import Move, Result, Setup
from remiza.core.summary import Summary
from remiza.games import find_game

MOST_MOVES = 500_000
MOST_CRASHES_KEPT = 3


class Crash(Struct, frozen=True):
    """A game that raised, with all that is needed to make it do so again."""

    game: int
    error: str
    seat: int | None  # None if a bot failed while it thought of cutting in
    bot: str | None
    bot_seed: int
    move: Move | None  # None if the bot itself failed
    save: str  # from just before


class BotGame:
    """The setup, the levels by seat and the seed decide all that happens in it."""

    def __init__(self, setup: Setup, levels: Sequence[str], seed: int) -> None:
        self.match: Match = start_match(setup, new_chance(seed))
        self.levels = levels
        self._seed = seed
        self._bots = {seat: new_bot(level, setup, seed=seed) for seat, level in enumerate(levels)}
        self._observer = observer_of(self.match)
        self._cut_ins = CutIns(find_game(setup.game))
        self._cut_ins.hear(event_kinds(self.match))
        self._moves_made = 0
        self._seat: int | None = None
        self._move: Move | None = None

    def steps(self) -> Iterator[None]:
        """Yields after each move. A game that will not end is a crash."""
        match = self.match
        while waiting := match.waiting:
            self._seat = self._move = None
            if self._moves_made == MOST_MOVES:
                raise RuntimeError(f"the game has not ended after {MOST_MOVES} moves")
            seat, move = self._cut_ins.take(match, self._bots) or self._awaited(waiting[0])
            self._seat, self._move = seat, move
            match.play(seat, move)
            self._observer.hear(seat, move, seat not in waiting)
            self._cut_ins.hear(event_kinds(match))
            self._moves_made += 1
            yield

    def _awaited(self, seat: int) -> tuple[int, Move]:
        self._seat, moves = seat, self.match.moves(seat)
        return seat, moves[0] if len(moves) == 1 else self._bots[seat].choose(self.match.view(seat))

    def play(self) -> tuple[Result, Summary]:
        """To the end."""
        for _ in self.steps():
            pass
        assert self.match.result is not None
        return self.match.result, self._observer.summary()

    def crash(self, number: int, error: Exception) -> Crash:
        """After `play` has raised. The match may be half changed, so it is played again."""
        before = BotGame(self.match.setup, self.levels, self._seed)
        for _ in islice(before.steps(), self._moves_made):
            pass
        level = None if self._seat is None else self.levels[self._seat]
        save = before.match.dumps()
        return Crash(number, repr(error), self._seat, level, self._seed, self._move, save)
