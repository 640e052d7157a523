"""A deck from somebody's workshop brings its cards, which a guest needs the host's consent for."""

from hashlib import sha256
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from remiza.core.errors import RemizaError
from remiza.server import messages
from remiza.server.room import decks
from remiza.server.room.table import Brought, Draft, Table

LONGEST_STAMP = 128


class Offer(messages.Request, frozen=True):
    """A deck for the `target` seat, and the new or changed cards that it uses."""

    target: int
    deck: dict[str, Any]
    cards: Annotated[dict[str, Any], Meta(max_length=120)]
    stamp: Annotated[str, Meta(max_length=LONGEST_STAMP)]


def bring(draft: Draft, owner: str, offer: Offer) -> None:
    """The offer's cards have been checked. Those that were allowed before stay allowed."""
    table = draft.in_lobby()
    digest = sha256(msgspec.json.encode(offer.cards, order="sorted")).hexdigest()[:16]
    is_known = any(
        s.brought.is_allowed and s.brought.digest == digest for s in table.seats if s.brought
    )
    is_allowed = not offer.cards or is_known or owner == table.host_among(draft.away)
    brought = Brought(owner, offer.stamp, offer.cards, is_allowed, digest)
    command = messages.ChooseDeck(target=offer.target, deck=offer.deck)
    decks.choose_deck(draft, table.acting_seat(owner, None), command, brought)
    _refuse_clashes(table, brought)


def _refuse_clashes(table: Table, brought: Brought) -> None:
    """A table has one version of each card. One device's decks all follow its latest."""
    for seat in table.seats:
        if seat.brought and seat.brought.by != brought.by:
            for key, card in seat.brought.cards.items():
                if brought.cards.get(key, card) != card:
                    raise RemizaError("cards-clash", card=card["name"]["pl"], who=str(seat.name))


def withdraw(draft: Draft, owner: str, target: int, stamp: str) -> None:
    """Its maker has edited a seat's deck, and it cannot be played in the form with that stamp.

    The seat remembers whose it was, so that the deck comes back once it has been mended.
    """
    table = draft.in_lobby()
    seat = table.seats[table.existing(target)]
    if seat.brought is None or seat.brought.by != owner:
        raise RemizaError("not-your-seat")
    if seat.own_deck is not None:
        decks.replace_deck(draft, target, messages.LostDeck(seat.own_deck["name"], "edited"))
    table.change_seat(target, brought=Brought(owner, stamp, {}, is_allowed=True, digest=""))
    decks.replace_illegal_decks(draft)


def consent(draft: Draft, seat: int, command: messages.Consent) -> None:
    """Refused if the cards are no longer those that the host was shown."""
    draft.require_host(seat)
    table = draft.in_lobby()
    guest = table.seats[table.existing(command.target)]
    if guest.own_deck is None or guest.brought is None or guest.brought.digest != command.digest:
        raise RemizaError("offer-changed")
    if command.allow:
        table.change_seat(command.target, brought=replace(guest.brought, is_allowed=True))
    else:
        lost = messages.LostDeck(guest.own_deck["name"], "declined")
        decks.replace_deck(draft, command.target, lost)
    decks.replace_illegal_decks(draft)
