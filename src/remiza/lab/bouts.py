"""The deck search's games: one deck against a ready-made one, between `normal` bots."""

import pickle
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from remiza.core.cards import Deck
from remiza.core.summary import CardUse
from remiza.lab.bot_game import BotGame, Crash
from remiza.lab.plan import Variant, dealt, game_seed

# The rival is shuffled first, so a round gives every deck the same rival with the same cards.
RIVAL, CHALLENGER = 0, 1
# A game's score is made of these parts. Wins alone could not tell good decks from one another.
WINNING, MARGIN, PACE = 0.6, 0.2, 0.2
USUAL_LENGTH = 8


class Bout(NamedTuple):
    """A game to play. Its round decides the rival and the luck."""

    number: int
    deck: Deck
    round: int


class Outcome(NamedTuple):
    """How a bout went for the challenger."""

    won: float
    score: float  # from -0.5 to 0.5
    length: int
    cards: CardUse


@lru_cache(maxsize=2)
def _unpacked(packed_field: bytes) -> Variant:
    field: Variant = pickle.loads(packed_field)
    return field


def rival_in(field: Variant, round_number: int) -> Deck:
    """The ready-made decks take turns."""
    return field.decks[round_number % len(field.decks)]


def play_bouts(packed_field: bytes, seed: int, bouts: Sequence[Bout]) -> dict[int, Outcome | Crash]:
    """What a worker runs. The results are by the bouts' numbers."""
    field = _unpacked(packed_field)
    return {bout.number: _play(field, seed, bout) for bout in bouts}


def _play(field: Variant, seed: int, bout: Bout) -> Outcome | Crash:
    setup = dealt(field.setup, (rival_in(field, bout.round), bout.deck))
    game = BotGame(setup, ("normal", "normal"), game_seed(seed, bout.round))
    try:
        result, summary = game.play()
    except Exception as error:
        return game.crash(bout.number, error)
    won = (CHALLENGER in result.winners) / len(result.winners)
    margin = summary.health[CHALLENGER] - summary.health[RIVAL]
    pace = USUAL_LENGTH / (USUAL_LENGTH + summary.length)  # to win soon is good, and to lose late
    score = (won - 0.5) * (WINNING + PACE * pace) + MARGIN * margin / 2
    return Outcome(won, score, summary.length, summary.cards[CHALLENGER])
