"""The workshop's requests, and the work that each sends to a worker process.

A request goes there as bytes, since even reading two megabytes of JSON would hold up the tables.
"""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from remiza.api import new_setup
from remiza.core.briefs import Brief, Rival
from remiza.core.cards import Deck, cards_of, decks_of
from remiza.core.editions import EDITIONS, Claim, Edition
from remiza.core.game import workshop_of
from remiza.core.printing import PrintOrder
from remiza.core.protocol import Setup
from remiza.core.text import Language
from remiza.games import find_game
from remiza.scenarios import brief_of, scenarios_of, start_scenario
from remiza.server.decoding import decode
from remiza.server.room.decks import deck_from

MOST_RIVALS = 6


class Job(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of any request. Each job reads the fields that it needs."""

    pack: dict[str, Any] | None = None
    deck: str | dict[str, Any] | None = None  # an id, or a whole deck
    source: dict[str, Any] | None = None  # the pack that a deck is carried over from
    card: str = ""  # the id of one of the pack's
    whole: bool = False  # the built-in set is written too
    name: str = ""  # of the player who tries a card
    text: str = ""
    format: str = "toml"
    order: PrintOrder = msgspec.field(default_factory=PrintOrder)


class Work(Struct, frozen=True, forbid_unknown_fields=True):
    """What a workshop holds already: a pack for each edition."""

    packs: Annotated[tuple[dict[str, Any], ...], Meta(max_length=len(EDITIONS))] = ()


def review(game: str, body: bytes, language: Language) -> bytes:
    """The faces and faults of the pack, as JSON."""
    job = decode(body, Job)
    return msgspec.json.encode(workshop_of(find_game(game)).review(job.pack or {}, language))


def card_form(game: str, body: bytes, language: Language) -> bytes:
    """The editor's form for the job's card, as JSON."""
    job = decode(body, Job)
    form = workshop_of(find_game(game)).card_form(job.pack or {}, job.card, language)
    return msgspec.json.encode(form)


def start_sandbox(game: str, body: bytes) -> tuple[str, str, Brief]:
    """The player's name, and the save and brief of a match in which the job's card can be tried."""
    job, rules = decode(body, Job), find_game(game)
    plan = workshop_of(rules).sandbox(job.pack or {}, job.card)
    scenario = msgspec.convert(plan, scenarios_of(rules).scenario_type)
    match = start_scenario(rules, scenario)
    rivals = (Rival(bot="easy"),) * (scenario.players - 1)
    brief = replace(brief_of(rules, scenario, match), kind="sandbox", rivals=rivals, puzzle=None)
    return job.name, match.dumps(), brief


def read_pack(game: str, content: bytes, file: str, work: bytes, language: Language) -> bytes:
    """An uploaded file, as JSON of what it changes. `work` is JSON of the user's `packs`."""
    packs = decode(work or b"{}", Work).packs
    upload = workshop_of(find_game(game)).read_pack(content, file, packs, language)
    return msgspec.json.encode(upload)


def write_pack(game: str, body: bytes, language: Language) -> bytes:
    """The pack as a file of the job's `format`."""
    job = decode(body, Job)
    return workshop_of(find_game(game)).write_pack(job.pack or {}, job.format, language, job.whole)


def read_deck(game: str, body: bytes, language: Language) -> bytes:
    """The deck list in the job's `text`, as JSON."""
    job = decode(body, Job)
    deck = workshop_of(find_game(game)).read_deck(job.pack or {}, job.text, "", language)
    return msgspec.json.encode(deck)


def write_deck(game: str, body: bytes, language: Language) -> bytes:
    """The job's deck as a list to keep, in JSON's `text`."""
    job = decode(body, Job)
    text = workshop_of(find_game(game)).write_deck(job.pack or {}, job.deck, language)
    return msgspec.json.encode({"text": text})


def carry_deck(game: str, body: bytes, language: Language, pool: Setup | None = None) -> bytes:
    """The job's deck as it would be in a lobby's pool, or else with the job's pack, as JSON."""
    job, workshop = decode(body, Job), workshop_of(find_game(game))
    pool = pool or workshop.card_pool(job.pack)
    return msgspec.json.encode(workshop.carry_deck(pool, job.deck, job.source, language))


def read_card_pool(
    game: str, content: bytes, file: str, edition: Edition | None
) -> tuple[Setup, Claim]:
    """What a lobby plays with once its host has loaded that file."""
    return workshop_of(find_game(game)).read_pool(content, file, edition)


def _pool_and_deck(game: str, job: Job) -> tuple[Setup, Deck]:
    pool = workshop_of(find_game(game)).card_pool(job.pack)
    return pool, deck_from(game, pool, job.deck)


def prepare_trial(game: str, body: bytes) -> tuple[Setup, Deck, tuple[Deck, ...]]:
    """The card pool, with only the cards that will be played, the deck and its rivals."""
    pool, deck = _pool_and_deck(game, decode(body, Job))
    rivals = tuple(rival for rival in decks_of(pool) if rival != deck)[:MOST_RIVALS] or (deck,)
    used = {card: cards_of(pool)[card] for each in (deck, *rivals) for card in each.cards}
    return msgspec.structs.replace(pool, cards=used, decks=()), deck, rivals


def print_pdf(game: str, body: bytes, language: Language) -> bytes:
    """The job's deck, or without one, each card once."""
    from remiza.printing import make_pdf

    job, rules = decode(body, Job), find_game(game)
    if job.deck is None:
        workshop, fewest = rules.workshop, rules.min_players
        cards = workshop.card_pool(job.pack) if workshop else new_setup(game, fewest)
        return make_pdf(rules, job.order, cards)
    pool, deck = _pool_and_deck(game, job)
    return make_pdf(rules, job.order, pool, [deck])
