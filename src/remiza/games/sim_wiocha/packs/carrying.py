"""Carrying a deck over to another edition: what no longer fits goes, and the gaps are filled."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from remiza.core.text import Language, translate
from remiza.games.sim_wiocha.model.cards import Card, CardSet, Deck
from remiza.games.sim_wiocha.packs.deck_checks import LARGEST_DECK, SMALLEST_DECK, copies_allowed
from remiza.games.sim_wiocha.packs.loading import built_in
from remiza.games.sim_wiocha.packs.tags import sought_by


class Change(NamedTuple):
    """Copies of a card that left the deck or joined it, and the message that says why."""

    reason: str
    card: str
    amount: int

    def words(self, cards: Mapping[str, Card], language: Language) -> str:
        """A card that is not known has no name to give."""
        card = cards.get(self.card)
        name, limit = (getattr(card.name, language), card.limit) if card else ("", "")
        return translate(
            language, self.reason, {"card": name, "amount": self.amount, "limit": limit}
        )


def with_own_cards(deck: Deck, source: CardSet, target: CardSet) -> tuple[Deck, dict[str, Card]]:
    """The user's own cards in the deck that `target` lacks, and the deck that names them there.

    One whose id the other edition has since taken for a card of its own gets another id.
    """
    own, taken = (
        source.cards.keys() - built_in(source.edition).cards,
        built_in(target.edition).cards,
    )
    used = [key for key in deck.cards if key in own]
    for key in used:  # it grows by the cards that these name in their rules
        used += sorted((sought_by(source.cards[key]) & own) - {*used})
    ids = {key: f"{key[:55]}-own" if key in taken else key for key in used}
    cards = {new: replace(source.cards[old], id=new) for old, new in ids.items()}
    counts = {ids.get(key, key): count for key, count in deck.cards.items()}
    return replace(deck, cards=counts), {k: c for k, c in cards.items() if k not in target.cards}


def carry(
    deck: Deck, cards: Mapping[str, Card], ready: Sequence[Deck]
) -> tuple[Deck, list[Change], list[Change]]:
    """The deck among these cards, what was cut from it, and what took its place.

    It keeps its size, since most copy limits fall with that, and one cut would cause the next.
    """
    size = min(sum(deck.cards.values()), LARGEST_DECK)
    counts = Counter(
        {k: n for k, n in deck.cards.items() if k in cards and cards[k].yard in (None, deck.yard)}
    )

    def allowed(key: str) -> int:
        gaps = max(size, SMALLEST_DECK) - counts.total()
        return copies_allowed(cards[key], replace(deck, cards={**counts, "": gaps}), cards)

    while over := {
        key: count - allowed(key) for key, count in counts.items() if count > allowed(key)
    }:
        counts -= Counter(over)
    kept = counts.copy()
    for key, most in _candidates(deck, cards, ready):
        if counts.total() >= size:
            break
        if kept[key] >= deck.cards.get(key, 0) and counts[key] < min(most, allowed(key)):
            counts[key] += 1
    cuts = [
        Change(_reason(cards.get(key), deck), key, amount)
        for key, amount in (Counter(deck.cards) - kept).items()
    ]
    added = [Change("carry-added", key, amount) for key, amount in (counts - kept).items()]
    return replace(deck, cards=dict(counts)), cuts, added


def _reason(card: Card | None, deck: Deck) -> str:
    if card is None:
        return "carry-gone"
    return "carry-limit" if card.yard in (None, deck.yard) else "carry-yard"


def _candidates(
    deck: Deck, cards: Mapping[str, Card], ready: Sequence[Deck]
) -> Iterator[tuple[str, int]]:
    """Cards to add, each up to a count, starting with those of the most alike ready-made deck."""
    listed = Counter(deck.cards)
    alike = [each for each in ready if each.yard == deck.yard]
    alike.sort(key=lambda each: -(Counter(each.cards) & listed).total())
    for donor in alike:
        staples = Counter(donor.cards).most_common()
        for copy in range(1, staples[0][1] + 1):
            yield from ((key, copy) for key, count in staples if count >= copy)
    unlimited = [c.id for c in cards.values() if c.limit == "BO" and c.yard in (None, deck.yard)]
    for copy in range(1, LARGEST_DECK + 1):
        yield from ((key, copy) for key in unlimited)
