"""Work with one table's cards, for a worker process."""

from typing import Any

import msgspec
from msgspec.structs import replace

from remiza.core.cards import Deck
from remiza.core.game import workshop_of
from remiza.core.printing import PrintOrder
from remiza.core.protocol import Setup
from remiza.games import find_game
from remiza.server.decoding import decode
from remiza.server.messages import Request
from remiza.server.room.bringing import Offer
from remiza.server.room.decks import deck_from, with_cards


class PrintJob(Request, frozen=True):
    """With no deck, one of each card is printed."""

    order: PrintOrder
    deck: dict[str, Any] | None = None


def read_offer(game: str, body: bytes) -> Offer:
    """With its cards checked and written in full."""
    offer: Offer = decode(body, Offer)
    workshop = workshop_of(find_game(game))
    cards = workshop.own_cards({"edition": offer.deck.get("edition"), "cards": offer.cards})
    # As they will be when the table is read back from the store, so that they compare alike.
    return replace(offer, cards=msgspec.json.decode(msgspec.json.encode(cards)))


def brought_faces(game: str, pool: Setup, cards: dict[str, Any]) -> bytes:
    """As JSON."""
    faces = workshop_of(find_game(game)).pool_faces(with_cards(game, pool, cards))
    return msgspec.json.encode([face for face in faces if face.id in cards])


def print_pdf(game: str, pool: Setup, body: bytes) -> bytes:
    """With the table's own cards."""
    from remiza.printing import make_pdf

    job = decode(body, PrintJob)
    decks: list[Deck] = [] if job.deck is None else [deck_from(game, pool, job.deck)]
    return make_pdf(find_game(game), job.order, pool, decks)
