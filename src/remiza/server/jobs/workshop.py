"""The workshop's requests, and the work that each sends to the bench.

A request goes there as bytes, since even reading two megabytes of JSON would hold up the tables.
"""

from typing import Any

import msgspec
from msgspec import Struct

from remiza.core.protocol import Setup
from remiza.core.text import Language
from remiza.core.workshop import PrintOrder
from remiza.games import find_game
from remiza.server.decoding import decode
from remiza.server.room.decks import deck_from, workshop_of

MOST_RIVALS = 6


class Job(Struct, frozen=True, forbid_unknown_fields=True):
    pack: dict[str, Any] | None = None
    deck: str | dict[str, Any] | None = None  # an id, or a whole deck
    text: str = ""
    format: str = "toml"
    order: PrintOrder = msgspec.field(default_factory=PrintOrder)


def review(game: str, body: bytes, language: Language) -> bytes:
    job = decode(body, Job)
    return msgspec.json.encode(workshop_of(find_game(game)).review(job.pack or {}, language))


def read_pack(game: str, content: bytes, file: str) -> bytes:
    return msgspec.json.encode(workshop_of(find_game(game)).read_pack(content, file))


def write_pack(game: str, body: bytes, language: Language) -> bytes:
    job = decode(body, Job)
    return workshop_of(find_game(game)).write_pack(job.pack, job.format, language)


def read_deck(game: str, body: bytes, language: Language) -> bytes:
    job = decode(body, Job)
    deck = workshop_of(find_game(game)).read_deck(job.pack or {}, job.text, "deck")
    return msgspec.json.encode(deck)


def write_deck(game: str, body: bytes, language: Language) -> bytes:
    job = decode(body, Job)
    text = workshop_of(find_game(game)).write_deck(job.pack or {}, job.deck, language)
    return msgspec.json.encode({"text": text})


def shelve(game: str, content: bytes, file: str) -> Setup:
    workshop = workshop_of(find_game(game))
    return workshop.shelf(workshop.read_pack(content, file))


def _shelf_and_deck(game: str, job: Job) -> tuple[Any, Any]:
    shelf = workshop_of(find_game(game)).shelf(job.pack)
    return shelf, deck_from(game, shelf, job.deck)


def prepare_trial(game: str, body: bytes) -> tuple[Setup, Any, tuple[Any, ...]]:
    """The shelf, with only the cards that will be played, the deck and its rivals."""
    shelf, deck = _shelf_and_deck(game, decode(body, Job))
    rivals = tuple(rival for rival in shelf.decks if rival != deck)[:MOST_RIVALS] or (deck,)
    used = {card: shelf.cards[card] for each in (deck, *rivals) for card in each.cards}
    return msgspec.structs.replace(shelf, cards=used, decks=()), deck, rivals


def print_pdf(game: str, body: bytes, language: Language) -> bytes:
    from remiza.printing import make_pdf

    job, rules = decode(body, Job), find_game(game)
    if job.deck is None:
        return make_pdf(rules, job.order, rules.workshop and rules.workshop.shelf(job.pack))
    shelf, deck = _shelf_and_deck(game, job)
    return make_pdf(rules, job.order, shelf, [deck])
