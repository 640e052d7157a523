"""What makes a deck legal: its size, its kind of yard, and each card's copy limit."""

from collections.abc import Iterator, Mapping

from remiza.core.errors import RemizaError
from remiza.games.sim_wiocha.model.cards import Card, Deck

SMALLEST_DECK, LARGEST_DECK = 40, 120


def copies_allowed(card: Card, deck: Deck, cards: Mapping[str, Card]) -> int:
    """The most that this deck, at its present size, may hold of a card."""
    size = sum(deck.cards.values())
    if card.limit == "BO":
        return size
    if card.limit == "1":
        return 1
    if card.limit == "1/x":
        return sum(
            count
            for other, count in deck.cards.items()
            if other != card.id and other in cards and card.limit_per in cards[other].labels
        )
    return size // (int(card.limit[2:]) + 1)  # one for so many *other* cards


def deck_faults(deck: Deck, cards: Mapping[str, Card]) -> Iterator[RemizaError]:
    """All that keeps a deck from being played."""
    size = sum(deck.cards.values())
    if not SMALLEST_DECK <= size <= LARGEST_DECK:
        yield RemizaError("deck-size", size=size, least=SMALLEST_DECK, most=LARGEST_DECK)
    for card_id, count in deck.cards.items():
        card = cards.get(card_id)
        if card is None:
            yield RemizaError("deck-unknown-card", card=card_id)
        elif card.type == "news":
            yield RemizaError("deck-news", card=card.name.pl)
        elif card.yard not in (None, deck.yard):
            yield RemizaError("deck-yard", card=card.name.pl, yard=deck.yard)
        elif count > (allowed := copies_allowed(card, deck, cards)):
            yield RemizaError(
                "deck-copies", card=card.name.pl, count=count, allowed=allowed, limit=card.limit
            )
