"""A lobby's pack, and the deck that each seat will play."""

from typing import Any

import msgspec
from msgspec.structs import replace

from remiza.api import new_setup
from remiza.core.errors import RemizaError, unknown
from remiza.core.protocol import Game, Setup
from remiza.core.workshop import Workshop
from remiza.games import find_game
from remiza.server import messages
from remiza.server.drafts.table import Draft, PinnedPack, Seat, Table


def workshop_of(game: Game) -> Workshop:
    if game.workshop is None:
        raise RemizaError("no-cards", game=game.id)
    return game.workshop


def shelf_of(table: Table, pinned: Setup | None) -> Any:
    """None for a game without cards."""
    workshop = find_game(table.game).workshop
    return pinned or (workshop and workshop.shelf(None))


def _ready_decks(table: Table, pinned: Setup | None) -> dict[str, Any]:
    shelf = shelf_of(table, pinned)
    return {deck.id: deck for deck in shelf.decks} if shelf else {}


def least_used_deck(table: Table, pinned: Setup | None) -> str | None:
    return min(
        _ready_decks(table, pinned), key=[seat.deck for seat in table.seats].count, default=None
    )


def choose_deck(draft: Draft, seat: int, command: messages.ChooseDeck) -> None:
    table = draft.in_lobby()
    draft.require_say_over(seat, command.target)
    if isinstance(command.deck, str):
        # Ids alone: a deck's name must never be taken for a path on the server.
        if command.deck not in (ready := _ready_decks(table, draft.shelf)):
            raise unknown("unknown-deck", command.deck, ready)
        table.change_seat(command.target, deck=command.deck, own_deck=None)
    else:
        own = workshop_of(find_game(table.game)).own_deck(
            shelf_of(table, draft.shelf), command.deck
        )
        table.change_seat(command.target, deck=None, own_deck=msgspec.to_builtins(own))


def _deck_of(draft: Draft, seat: Seat) -> Any:
    table = draft.table
    if seat.own_deck is not None:
        return workshop_of(find_game(table.game)).own_deck(
            shelf_of(table, draft.shelf), seat.own_deck
        )
    if seat.deck not in (ready := _ready_decks(table, draft.shelf)):
        raise unknown("unknown-deck", seat.deck, ready)
    return ready[seat.deck]


def load_pack(draft: Draft, seat: int, name: str, shelf: Setup | None) -> None:
    """None goes back to the built-in cards. A deck that the change makes illegal is replaced."""
    draft.require_host(seat)
    table, draft.shelf = draft.in_lobby(), shelf
    table.pack = None if shelf is None else PinnedPack(name, draft.pin(shelf))
    for index, each in enumerate(table.seats):
        try:
            _deck_of(draft, each)
        except RemizaError:
            table.change_seat(index, deck=least_used_deck(table, shelf), own_deck=None)


def setup_for(draft: Draft) -> Setup:
    table = draft.table
    setup = new_setup(table.game, len(table.seats), table.options)
    if (shelf := shelf_of(table, draft.shelf)) is None:
        return setup
    decks = tuple(_deck_of(draft, seat) for seat in table.seats)
    return replace(setup, cards=shelf.cards, decks=decks)
