"""The fixed places that a view's seats and cards take, in actions and observations alike."""

from collections.abc import Iterator, Mapping

from remiza.core.encoding import check_size
from remiza.games.sim_wiocha.model.cards import Deck
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.model.views import SimWiochaView, YardView

_HAND = 32
_LARGEST_YARD = 120  # by default, however long a deck is
_ROOM_FOR_TRANSFERS = 16
_ANNOUNCED, _ANNOUNCED_FOR_A_SEAT = 16, 4


def default_sizes(setup: SimWiochaSetup) -> dict[str, int]:
    """A yard has room for every card of its deck that stays in play."""

    def lasting(deck: Deck) -> int:
        gone = ("event", "special")
        return sum(n for card, n in deck.cards.items() if setup.cards[card].type not in gone)

    verbs = {e.do for card in setup.cards_used for a in card.abilities for e in a.tree.values()}
    yard = max(1, *map(lasting, setup.decks)) + _ROOM_FOR_TRANSFERS * ("transfer" in verbs)
    return {
        "hand": _HAND,
        "yard": min(yard, _LARGEST_YARD),
        "announced": _ANNOUNCED + _ANNOUNCED_FOR_A_SEAT * setup.players,
    }


def numbered_cards(yard: YardView) -> Iterator[tuple[int, str]]:
    """The number and the id of each place, crowd, person and property."""
    for place in yard.places:
        yield place.id, place.card
    for group in yard.groups:
        for member in group.members:
            yield member.id, member.card
            if member.gear:
                yield member.gear.id, member.gear.card


class Slots:
    """Seats go round from the observer, a hand by id, and other cards from the oldest."""

    def __init__(self, view: SimWiochaView, sizes: Mapping[str, int]) -> None:
        assert view.seat is not None
        order = [*range(view.seat, len(view.players)), *range(view.seat)]
        self.yard_size = sizes["yard"]
        self.seats = {seat: offset for offset, seat in enumerate(order)}
        self.hand = {card: slot for slot, card in enumerate(sorted({c.card for c in view.hand}))}
        self.announced = {use.id: slot for slot, use in enumerate(view.announced)}
        # By a card's number: its yard, counted from the observer, and its slot there.
        self.in_play: dict[int, tuple[int, int]] = {}
        for seat, offset in self.seats.items():
            cards = sorted(numbered_cards(view.players[seat]))
            check_size(sizes, "yard", len(cards))
            self.in_play |= {number: (offset, slot) for slot, (number, _) in enumerate(cards)}
        check_size(sizes, "hand", len(self.hand))
        check_size(sizes, "announced", len(self.announced))

    def row(self, number: int) -> int:
        """Of a card in play, in the table of all yards."""
        offset, slot = self.in_play[number]
        return offset * self.yard_size + slot

    def link(self, number: int | None) -> int:
        """How one row points at a card in play: its row plus 1, or 0 if there is no such card."""
        return self.row(number) + 1 if number is not None and number in self.in_play else 0
