"""One deck against the ready-made ones, between `normal` bots: the workshop's quick test."""

from msgspec import Struct
from msgspec.structs import replace

from remiza.core.cards import Deck
from remiza.core.protocol import Setup
from remiza.lab.batches import BotGame
from remiza.lab.plan import Fixture, Plan, Variant
from remiza.lab.report import wilson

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
    variant = Variant(replace(pool, players=2), (deck, *rivals))
    plan, wins = Plan(GAMES, 0, ("normal", "normal"), (variant,)), 0.0
    for number in range(start, start + GAMES_PER_JOB):
        seed, seat = divmod(number, 2)
        rival = 1 + seed % len(rivals)
        fixture = Fixture(seed, (0, 1), (rival, 0) if seat else (0, rival))
        result = BotGame(plan, variant, fixture).play().match.result
        assert result is not None
        wins += (seat in result.winners) / len(result.winners)
    return wins
