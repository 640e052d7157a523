"""Making and changing legal decks, for the lab's search. It knows no card by its id.

A deck is made from wishes: cards, each with a number, of which the earlier have the better claim.
Whatever is wished, the limits are kept, and room that is left over is filled.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from random import Random
from typing import Any, get_args

from remiza.core.text import Language
from remiza.games.sim_wiocha.model.cards import Card, CardSet, Deck
from remiza.games.sim_wiocha.model.records import Text, YardKind
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.packs.deck_checks import (
    LARGEST_DECK,
    SMALLEST_DECK,
    copies_allowed,
    deck_faults,
)
from remiza.games.sim_wiocha.packs.deck_lists import deck_text
from remiza.games.sim_wiocha.packs.partners import closeness, themes

Wish = tuple[str, int]

NAME = Text("Znaleziona talia", "Found deck")
PILE = (14, 27)  # the fewest and the most copies of the card that a deck is built around
HANDFUL = 4  # of a card that merely takes part, if its limit allows
PARTNERS = 6  # kinds of card that a pile starts with
SAMPLED = 8  # kinds of card that a deck of samples tries out
THEME_SIZE = 26  # cards, roughly; the rest keep the yard going
MOST_SWAPS = 3
RESIZING = 6  # cards; a slightly larger deck can be allowed one more copy of something
SHORTLIST = 12  # cards drawn by lot, of which the best joins a deck


class SimWiochaDeckBuilder:
    """Works with all the cards of a setup, and borrows from the ready-made decks."""

    def __init__(self, setup: SimWiochaSetup, ready: Sequence[Any], luck: Random) -> None:
        self._cards = {key: card for key, card in setup.cards.items() if card.type != "news"}
        self._edition = setup.edition
        self._ready: Sequence[Deck] = ready
        self._luck = luck
        self._partners: dict[str, dict[str, int]] = {}
        # Any number of these can be in play, or be played. A second place or person would wait.
        unlimited = [c for c in self._cards.values() if c.limit == "BO"]
        self._piling = [c for c in unlimited if c.type not in ("place", "person")]

    def starts(self) -> Iterator[Deck]:
        """Piles, cheapest first, take turns with themes and with samples of every card."""
        yield from (
            self._make([*deck.cards.items()], sum(deck.cards.values())) for deck in self._ready
        )
        piles = cycle(sorted(self._piling, key=lambda card: card.cost))
        all_themes = cycle(themes(self._cards.values()))
        samples = self._samples()
        while True:
            for card in islice(piles, 1):
                yield self._pile(card, is_pure=True)
                yield self._pile(card, is_pure=False)
            yield from map(self._themed, islice(all_themes, 1))
            yield self._make([(card, HANDFUL) for card in islice(samples, SAMPLED)])

    def _samples(self) -> Iterator[str]:
        """Round after round of all the cards. Those in no ready-made deck are the least tried."""
        dealt = {card for deck in self._ready for card in deck.cards}
        while True:
            yield from sorted(self._shuffled(list(self._cards)), key=dealt.__contains__)

    def _pile(self, card: Card, is_pure: bool) -> Deck:
        """With its closest partners, and then either more of itself or an ordinary deck's cards."""
        partners = self._partners_of(card.id)
        closest = sorted(self._shuffled(list(partners)), key=lambda other: -partners[other])
        wishes = [(card.id, self._luck.randint(*PILE) if is_pure else PILE[0])]
        wishes += [(other, HANDFUL) for other in closest[:PARTNERS]]
        return self._make([*wishes, (card.id, LARGEST_DECK)] if is_pure else wishes)

    def _themed(self, theme: list[Card]) -> Deck:
        cards = self._shuffled([card.id for card in theme])
        each = max(THEME_SIZE // len(cards), HANDFUL)
        return self._make([(card, each) for card in cards[: THEME_SIZE // 2]])

    def vary(self, deck: Any, worth: Mapping[str, float]) -> Deck:
        """Takes out cards of little worth, and gives their room to better ones, old or new."""
        luck, kept, size = self._luck, dict(deck.cards), sum(deck.cards.values())
        change = luck.choice((self._newcomers, self._newcomers, self._more, self._new_pile))
        wishes = change(kept, worth)
        size = luck.choice((size, SMALLEST_DECK, SMALLEST_DECK, size + luck.randint(1, RESIZING)))
        best_first = sorted(kept, key=lambda card: -worth[card])
        # A pile is what its deck is about, so it is only trimmed, whatever its card's worth.
        pile = max(kept, key=kept.__getitem__, default=None)
        if pile is not None and kept[pile] >= PILE[0]:
            wishes.append((pile, kept[pile] - luck.randint(0, 2 * HANDFUL)))
        wishes += [(card, kept[card]) for card in best_first]
        wishes += [(card, size) for card in best_first if self._cards[card] in self._piling]
        return self._make(wishes, min(size, LARGEST_DECK))

    def _newcomers(self, kept: dict[str, int], worth: Mapping[str, float]) -> list[Wish]:
        luck, wishes = self._luck, []
        for _ in range(luck.randint(1, MOST_SWAPS)):
            (host,) = luck.choices(list(kept), list(kept.values()))
            partners = self._partners_of(host)
            if partners and luck.getrandbits(1):
                shortlist = luck.choices(list(partners), list(partners.values()), k=SHORTLIST)
            else:
                shortlist = luck.choices(list(self._cards), k=SHORTLIST)
            card = max(shortlist, key=lambda card: (card not in kept, worth[card]))
            wishes.append((card, kept.get(card, 0) + luck.randint(2, HANDFUL)))
            if len(kept) > 1 and luck.getrandbits(1):
                del kept[min(kept, key=worth.__getitem__)]
        return wishes

    def _more(self, kept: dict[str, int], worth: Mapping[str, float]) -> list[Wish]:
        """Twice as many of its best few cards, in place of its worst few."""
        ranked = sorted(kept, key=worth.__getitem__)
        few = self._luck.randint(1, max(len(ranked) // 3, 1))
        wishes = [(card, kept[card] + min(kept[card], HANDFUL)) for card in ranked[-few:]]
        for card in ranked[:few]:
            del kept[card]
        return wishes

    def _new_pile(self, kept: dict[str, int], worth: Mapping[str, float]) -> list[Wish]:
        """Half or all of its commonest card gives way to another that can be piled up."""
        old = max(kept, key=kept.__getitem__)
        others = [card.id for card in self._piling if card.id != old]
        if not others:
            return []
        new = max(self._luck.choices(others, k=SHORTLIST), key=worth.__getitem__)
        moved = max(kept[old] // self._luck.randint(1, 2), 1)
        kept[old] -= moved
        return [(new, kept.get(new, 0) + max(moved, HANDFUL))]

    def cross(self, one: Any, other: Any, worth: Mapping[str, float]) -> Deck:
        """The best of both, with each card's number taken from one of them."""
        wishes = self._shuffled([*one.cards.items(), *other.cards.items()])
        return self._make(sorted(dict(wishes).items(), key=lambda wish: -worth[wish[0]]))

    def as_text(self, deck: Any, language: Language) -> str:
        """A list that `--decks` reads."""
        return deck_text(deck, CardSet(self._cards, {}, self._edition), language)

    def _partners_of(self, card_id: str) -> dict[str, int]:
        if card_id not in self._partners:
            card = self._cards[card_id]
            ties = {key: closeness(card, other) for key, other in self._cards.items()}
            self._partners[card_id] = {k: tie for k, tie in ties.items() if tie and k != card_id}
        return self._partners[card_id]

    def _shuffled(self, things: list[Any]) -> list[Any]:
        return self._luck.sample(things, len(things))

    def _make(self, wishes: list[Wish], size: int = SMALLEST_DECK) -> Deck:
        """The first wish that needs a kind of yard decides it. A ready-made deck fills it up."""
        yards = (self._cards[card].yard for card, _ in wishes)
        yard = next(filter(None, yards), None) or self._luck.choice(get_args(YardKind))
        donor = self._luck.choice([d for d in self._ready if d.yard == yard] or self._ready)
        filler = self._shuffled(list(Counter(donor.cards).elements()))
        cards = Counter[str]()

        def grant(card: str, wanted: int) -> None:
            room = size - cards.total()
            if room and self._cards[card].yard in (None, yard):
                # Limits go by the whole deck's size, so blanks stand in for what is yet to come.
                so_far = Deck("", NAME, yard, {**cards, "": room})
                allowed = copies_allowed(self._cards[card], so_far, self._cards)
                if (more := min(min(wanted, allowed) - cards[card], room)) > 0:
                    cards[card] += more

        for card, wanted in wishes * 2:  # a limit can depend on cards that were wished for later
            grant(card, wanted)
        for card in filler:
            grant(card, cards[card] + 1)
        for card in self._shuffled(list(self._cards)) if cards.total() < size else ():
            grant(card, size)
        deck = Deck("found", NAME, yard, dict(sorted(cards.items(), key=lambda e: (-e[1], e[0]))))
        return donor if any(deck_faults(deck, self._cards)) else deck
