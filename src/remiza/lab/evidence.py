"""What the deck search learns about single cards, from the games of all its decks.

It fits a game's score as a sum over the cards at the top of the shuffled deck. So a game tells
both about its deck, and about the cards that luck brought early. Old games count for less, since
a card's worth depends on the decks that have come to the fore.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import sqrt
from random import Random

SCORE_NOISE = 0.35  # the standard deviation of one game's score
USUAL_WORTH = 0.04  # and of one early copy's part in it, before anything is known
MEMORY = 0.7  # how much of the evidence outlasts a generation
SWEEPS = 25

_PRIOR = (SCORE_NOISE / USUAL_WORTH) ** 2


class Evidence:
    """A ridge regression, kept as its normal equations."""

    def __init__(self, cards: Iterable[str]) -> None:
        self._worth = dict.fromkeys(cards, 0.0)
        self._together: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self._scores: dict[str, float] = defaultdict(float)

    def add(self, early: Counter[str], score: float) -> None:
        """One game, whose score is 0 if it was even."""
        for card, copies in early.items():
            self._scores[card] += copies * score
            row = self._together[card]
            for other, others in early.items():
                row[other] += copies * others

    def fit(self) -> None:
        """Takes in the games that have been added, and then lets them fade."""
        worth = self._worth
        for _ in range(SWEEPS):
            for card, row in self._together.items():
                explained = sum(n * worth[other] for other, n in row.items() if other != card)
                worth[card] = (self._scores[card] - explained) / (row[card] + _PRIOR)
        for card, row in self._together.items():
            self._scores[card] *= MEMORY
            for other in row:
                row[other] *= MEMORY

    def guess(self, idle: Mapping[str, float], luck: Random) -> dict[str, float]:
        """A worth for every card, which strays further from the fit the less is known of it.

        `idle` is the share of each card's draws that one deck never played. That shows a dead
        card in far fewer games than wins do.
        """
        return {
            card: luck.gauss(worth, self._doubt(card)) - USUAL_WORTH * idle.get(card, 0)
            for card, worth in self._worth.items()
        }

    def _doubt(self, card: str) -> float:
        seen = self._together[card][card] if card in self._together else 0
        return SCORE_NOISE / sqrt(seen + _PRIOR)
