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
from remiza.server.room.table import Draft, PinnedPack, Seat, Table


def workshop_of(game: Game) -> Workshop:
    if game.workshop is None:
        raise RemizaError("no-cards", game=game.id)
    return game.workshop


def shelf_of(table: Table, pinned: Setup | None) -> Any:
    """None for a game without cards."""
    workshop = find_game(table.game).workshop
    return pinned or (workshop and workshop.shelf(None))


def _ready_decks(shelf: Any) -> dict[str, Any]:
    return {deck.id: deck for deck in shelf.decks} if shelf else {}


def deck_from(game: str, shelf: Any, choice: str | dict[str, Any] | None) -> Any:
    """The shelf's deck with that id, or a player's own if the rules allow it."""
    if not isinstance(choice, str):
        return workshop_of(find_game(game)).own_deck(shelf, choice)
    # Ids alone: a deck's name must never be taken for a path on the server.
    if choice not in (ready := _ready_decks(shelf)):
        raise unknown("unknown-deck", choice, ready)
    return ready[choice]


def least_used_deck(table: Table, pinned: Setup | None) -> str | None:
    taken = [seat.deck for seat in table.seats]
    return min(_ready_decks(shelf_of(table, pinned)), key=taken.count, default=None)


def choose_deck(draft: Draft, seat: int, command: messages.ChooseDeck) -> None:
    table = draft.in_lobby()
    draft.require_say_over(seat, command.target)
    deck = deck_from(table.game, shelf_of(table, draft.shelf), command.deck)
    if isinstance(command.deck, str):
        table.change_seat(command.target, deck=command.deck, own_deck=None)
    else:
        table.change_seat(command.target, deck=None, own_deck=msgspec.to_builtins(deck))


def _deck_of(draft: Draft, seat: Seat) -> Any:
    shelf = shelf_of(draft.table, draft.shelf)
    return deck_from(draft.table.game, shelf, seat.own_deck or seat.deck)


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
