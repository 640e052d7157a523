"""One deck against the ready-made ones, between `normal` bots: the workshop's quick test."""

from msgspec import Struct

from remiza.core.cards import Deck
from remiza.core.protocol import Setup
from remiza.lab.bot_game import BotGame
from remiza.lab.counts import wilson
from remiza.lab.plan import dealt

GAMES = 240
GAMES_PER_JOB = 12


class Progress(Struct, frozen=True):
    """A trial so far: the deck's win rate and its interval, after `games` out `of` all."""

    games: int
    of: int
    win_rate: float
    low: float
    high: float


def progress(wins: float, games: int) -> Progress:
    """A shared win counts as a part of one."""
    return Progress(games, GAMES, wins / max(games, 1), *wilson(wins, games))


def count_wins(pool: Setup, deck: Deck, rivals: tuple[Deck, ...], start: int) -> float:
    """In the next few games. Each seed is played from both seats."""
    wins = 0.0
    for number in range(start, start + GAMES_PER_JOB):
        seed, seat = divmod(number, 2)
        rival = rivals[seed % len(rivals)]
        setup = dealt(pool, (rival, deck) if seat else (deck, rival))
        result, _ = BotGame(setup, ("normal", "normal"), seed).play()
        wins += (seat in result.winners) / len(result.winners)
    return wins
