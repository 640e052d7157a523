"""What becomes of each card, and what it does to the chance of winning.

Winners of long games have drawn nearly everything, so the wins of those who drew a card say little.
The shuffle is a fair experiment, though. Among seats with one deck, some have more copies of a card
near the top by luck alone, and the effect is the slope of their wins on that number.
"""

from collections.abc import Iterable
from math import sqrt

from remiza.core.cards import Deck
from remiza.core.summary import CardUse
from remiza.lab.counts import WHOLE, Rate, Tally, Z, tallied_rate


class CardRate(Rate, kw_only=True):
    """Its `games` are those in which a player drew it, and its win rate is that player's."""

    drawn: float  # of the games in which it was in the player's deck
    played: float  # of the games in which it was drawn
    draws: int
    play_rate: float  # of its draws
    set_aside_rate: float  # of its draws
    effect: float | None  # of one early copy on the chance of winning; None if nothing tells
    effect_low: float | None
    effect_high: float | None

    @property
    def sureness(self) -> float:
        """The effect, in standard errors."""
        if self.effect is None or self.effect_high is None:
            return 0.0
        return Z * self.effect / (self.effect_high - self.effect)


def count_cards(tally: Tally, deck: str, use: CardUse, won: int) -> None:
    """Adds one seat's game."""
    for card, draws in use.drawn.items():
        tally["tries", "card", card] += 1
        tally["sum", "card", card] += won
        tally["count", "played", card] += card in use.played
        tally["count", "draws", card] += draws
        tally["count", "plays", card] += use.played[card]
        tally["count", "set_aside", card] += use.set_aside[card]
    for card, copies in use.early.items():
        tally["early", deck, card] += copies
        tally["early²", deck, card] += copies * copies
        tally["early × won", deck, card] += copies * won


def card_rates(tally: Tally, decks: Iterable[Deck], games_per_deal: int) -> list[CardRate]:
    """For each card in the decks, by id. Games that repeat a deal are counted as one."""
    holders: dict[str, list[str]] = {}
    for deck in {deck.id: deck for deck in decks}.values():
        for card in deck.cards:
            holders.setdefault(card, []).append(deck.id)
    return [_card_rate(tally, card, holders[card], games_per_deal) for card in sorted(holders)]


def _card_rate(tally: Tally, card: str, decks: list[str], games_per_deal: int) -> CardRate:
    dealt = sum(tally["tries", "deck", deck] for deck in decks)
    games, draws = tally["tries", "card", card], tally["count", "draws", card]
    effect, low, high = _effect(tally, card, decks, games_per_deal) or (None, None, None)
    return CardRate(
        **tallied_rate(tally, "card", card),
        drawn=_share(games, dealt),
        played=_share(tally["count", "played", card], games),
        draws=draws,
        play_rate=_share(tally["count", "plays", card], draws),
        set_aside_rate=_share(tally["count", "set_aside", card], draws),
        effect=effect,
        effect_low=low,
        effect_high=high,
    )


def _share(part: int, whole: int) -> float:
    return round(part / max(whole, 1), 4)


def _effect(
    tally: Tally, card: str, decks: list[str], games_per_deal: int
) -> tuple[float, float, float] | None:
    spread = together = noise = 0.0
    for deck in decks:
        if seats := tally["tries", "deck", deck]:
            copies, wins = tally["early", deck, card], tally["sum", "deck", deck] / WHOLE
            spread_here = tally["early²", deck, card] - copies * copies / seats
            spread += spread_here
            together += tally["early × won", deck, card] / WHOLE - copies * wins / seats
            chance = (wins + 1) / (seats + 2)  # so that a deck that never lost is no certainty
            noise += spread_here * chance * (1 - chance)
    if not spread:
        return None
    effect, reach = together / spread, Z * sqrt(noise * games_per_deal) / spread
    return round(effect, 4), round(effect - reach, 4), round(effect + reach, 4)
