"""A lobby's edition and pack, and the deck that each seat will play."""

from typing import Any

import msgspec
from msgspec.structs import replace

from remiza.api import new_setup
from remiza.core.cards import Deck, cards_of, decks_of
from remiza.core.editions import Claim, Edition, edition_of, settle
from remiza.core.errors import RemizaError, unknown
from remiza.core.game import workshop_of
from remiza.core.protocol import Setup
from remiza.games import find_game
from remiza.server import messages
from remiza.server.room.table import Brought, Draft, PinnedPack, Seat, Table


def edition_at(table: Table) -> Edition | None:
    """The host's choice, or else that of the pack and the players' own decks, or the default."""
    if "edition" not in table.options:
        return None
    claims = [Claim(table.pack.name, table.pack.edition)] if table.pack else []
    own_decks = (seat.own_deck for seat in table.seats if seat.own_deck)
    claims += [Claim(deck["name"]["pl"], deck.get("edition")) for deck in own_decks]
    return settle(table.options["edition"], claims)


def pool_without_brought(table: Table, pinned: Setup | None) -> Setup | None:
    """The one that the lobby has pinned, or the built-in one. None for a game without cards."""
    workshop = find_game(table.game).workshop
    return pinned or (workshop.card_pool({"edition": edition_at(table)}) if workshop else None)


def card_pool(table: Table, pinned: Setup | None) -> Setup | None:
    """With the cards that the seats' decks have brought, as far as the host has allowed them."""
    allowed = (seat.brought for seat in table.seats if seat.brought and seat.brought.is_allowed)
    cards = {key: card for brought in allowed for key, card in brought.cards.items()}
    return with_cards(table.game, pool_without_brought(table, pinned), cards)


def with_cards(game: str, pool: Setup | None, cards: dict[str, Any]) -> Setup | None:
    """The pool, with those of a `Brought` laid over it."""
    return workshop_of(find_game(game)).with_cards(pool, cards) if cards else pool


def _ready_decks(pool: Setup | None) -> dict[str, Deck]:
    return {deck.id: deck for deck in decks_of(pool)}


def deck_from(game: str, pool: Setup | None, choice: str | dict[str, Any] | None) -> Deck:
    """The pool's deck with that id, or a player's own if the rules allow it."""
    if not isinstance(choice, str):
        return workshop_of(find_game(game)).own_deck(pool, choice)
    # Ids alone: a deck's name must never be taken for a path on the server.
    if choice not in (ready := _ready_decks(pool)):
        raise unknown("unknown-deck", choice, ready)
    return ready[choice]


def least_used_deck(table: Table, pinned: Setup | None) -> str | None:
    """For a new seat, so that a table's decks differ unless somebody wants otherwise."""
    taken = [seat.deck for seat in table.seats]
    return min(_ready_decks(card_pool(table, pinned)), key=taken.count, default=None)


def choose_deck(
    draft: Draft, seat: int, command: messages.ChooseDeck, brought: Brought | None = None
) -> None:
    """A ready-made deck is kept by its id. A player's own is kept in full, with its edition."""
    table, before = draft.in_lobby(), card_pool(draft.table, draft.pool)
    draft.require_say_over(seat, command.target)
    table.change_seat(command.target, brought=brought, lost_deck=None)
    if isinstance(command.deck, str):
        table.change_seat(command.target, deck=command.deck, own_deck=None)
    else:
        listed = workshop_of(find_game(table.game)).deck_list(command.deck)
        table.change_seat(command.target, deck=None, own_deck=msgspec.to_builtins(listed))
    edition_at(table)  # a deck of another edition than the pack's is told that, not its faults
    _deck_of(table, card_pool(table, draft.pool), table.seats[command.target])
    replace_illegal_decks(draft, before)


def _deck_of(table: Table, pool: Setup | None, seat: Seat) -> Deck:
    if seat.own_deck and seat.brought and seat.brought.cards:
        if seat.own_deck["edition"] != edition_of(pool):
            raise RemizaError("cards-of-another-edition")
        if not seat.brought.is_allowed:
            pool = with_cards(table.game, pool, seat.brought.cards)
    return deck_from(table.game, pool, seat.own_deck or seat.deck)


def replace_deck(draft: Draft, index: int, lost: messages.LostDeck) -> None:
    """With a ready-made one. The seat says so until somebody picks for it."""
    draft.table.change_seat(index, deck=None, own_deck=None, brought=None, lost_deck=lost)
    draft.table.change_seat(index, deck=least_used_deck(draft.table, draft.pool))


def replace_illegal_decks(draft: Draft, before: Setup | None = None) -> None:
    """`before` is the pool as it was, which knows the names of decks that are gone."""
    table = draft.table
    edition_at(table)  # files that disagree on it are refused, not replaced
    pool = card_pool(table, draft.pool)
    for index, each in enumerate(table.seats):
        try:
            _deck_of(table, pool, each)
        except RemizaError:
            known = (_ready_decks(pool_without_brought(table, None)) | _ready_decks(before)).get
            deck = each.own_deck or msgspec.to_builtins(known(str(each.deck)))
            name = deck["name"] if deck else messages.Name(pl=str(each.deck), en=str(each.deck))
            replace_deck(draft, index, messages.LostDeck(name, "cards-changed"))
            if each.own_deck:  # its cards or its edition go with it, and others may need them
                replace_illegal_decks(draft, before)
                return


def load_pack(draft: Draft, seat: int, claim: Claim, pool: Setup | None) -> None:
    """None goes back to the built-in cards. A deck that the change makes illegal is replaced."""
    draft.require_host(seat)
    table, before, draft.pool = draft.in_lobby(), draft.pool, pool
    table.pack = None
    if pool is not None:
        table.pack = PinnedPack(claim.file, draft.pin(pool), edition_of(pool), claim.named)
        if edition_at(table) != table.pack.edition:
            raise RemizaError("edition-changed")
    replace_illegal_decks(draft, before)


def follow_edition(draft: Draft) -> None:
    """After a change of options. A pack is pinned over one edition, so another unloads it."""
    table, before = draft.table, draft.pool
    if (edition := edition_at(table)) is not None:
        if table.pack is not None and table.pack.edition != edition:
            table.pack = draft.pool = None
        replace_illegal_decks(draft, before)


def setup_for(draft: Draft) -> Setup:
    """What the lobby would play now: its options, its pool's cards and each seat's deck."""
    table = draft.table
    if (pool := card_pool(table, draft.pool)) is None:
        return new_setup(table.game, len(table.seats), table.options)
    for seat in table.seats:
        if seat.brought and not seat.brought.is_allowed:
            raise RemizaError("cards-await-consent", who=str(seat.name))
    setup = new_setup(table.game, len(table.seats), table.options | {"edition": edition_of(pool)})
    decks = tuple(_deck_of(table, pool, seat) for seat in table.seats)
    return replace(setup, cards=cards_of(pool), decks=decks)
