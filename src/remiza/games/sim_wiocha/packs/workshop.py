"""Sim Wiocha's side of the workshop: packs and decks as they come from a browser."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from remiza.core.editions import Claim, Edition, settle
from remiza.core.errors import RemizaError, quote
from remiza.core.files import MOST_FAULTS_SHOWN, Fault, FileFaults
from remiza.core.shapes import misfits, shape_of
from remiza.core.text import Language
from remiza.core.workshop import PackData
from remiza.games.sim_wiocha.abilities.checks import card_faults
from remiza.games.sim_wiocha.board.strengths import HAND_LIMIT
from remiza.games.sim_wiocha.model.cards import Card, CardSet, Deck, DeckList
from remiza.games.sim_wiocha.model.records import Text
from remiza.games.sim_wiocha.model.setup import Options, SimWiochaSetup
from remiza.games.sim_wiocha.packs.carrying import carry, with_own_cards
from remiza.games.sim_wiocha.packs.deck_checks import LARGEST_DECK, SMALLEST_DECK, deck_faults
from remiza.games.sim_wiocha.packs.deck_lists import (
    deck_text,
    list_edition,
    read_deck_list,
)
from remiza.games.sim_wiocha.packs.export import export
from remiza.games.sim_wiocha.packs.form.cards import form_of
from remiza.games.sim_wiocha.packs.form.mending import mended
from remiza.games.sim_wiocha.packs.form.notices import notices
from remiza.games.sim_wiocha.packs.form.slots import FormLine, longest
from remiza.games.sim_wiocha.packs.importing import changes_to, with_unfinished_decks
from remiza.games.sim_wiocha.packs.loading import (
    apply_entries,
    built_in,
    open_document,
    open_pack,
)
from remiza.games.sim_wiocha.packs.merging import Pack, merge
from remiza.games.sim_wiocha.packs.own_faults import faults_by_name, named_in, without_id
from remiza.games.sim_wiocha.packs.sandbox import sandbox
from remiza.games.sim_wiocha.packs.tags import unmatched_tags
from remiza.games.sim_wiocha.text.faces import Face, all_faces, face_of

_UNNAMED = "pack"


class Catalogue(Struct, frozen=True):
    """The built-in cards, and the bounds of what the page edits by itself."""

    edition: Edition
    cards: dict[str, dict[str, Any]]
    faces: list[Face]
    decks: list[Deck]
    blank: dict[str, Any]  # a card to start from
    smallest_deck: int
    largest_deck: int
    hand: int
    longest_line: int
    longest_tag: int
    most_tags: int


class CardForm(Struct, frozen=True):
    """A card in the editor, after any mending that its last change called for."""

    card: dict[str, Any]
    lines: list[FormLine]
    face: Face | None
    faults: list[str]
    notices: list[str]  # of what the mending has changed


class Review(Struct, frozen=True):
    """The faces of a pack's sound cards, and the faults of the rest."""

    faces: list[Face]
    faults: dict[str, list[str]]  # by "cards.ID" or "decks.ID"
    with_stray_tags: list[str]  # the cards that look for a tag that none has


class Upload(Struct, frozen=True):
    """What a file would change in a workshop, and what in it may be a slip."""

    edition: Edition
    cards: dict[str, dict[str, Any]]
    decks: dict[str, dict[str, Any]]
    warnings: list[str]


class PastedDeck(Struct, frozen=True):
    """A deck list, and its lines that were not taken for cards."""

    deck: Deck
    skipped: list[str]


class Carried(Struct, frozen=True):
    """A deck as it would be in another edition."""

    deck: DeckList
    cards: dict[str, dict[str, Any]]  # the user's own, which must come with it
    cuts: list[str]  # what no longer fits, and why
    added: list[str]


def _in_full(record: Card | Deck) -> dict[str, Any]:
    """With its defaults too, so that it inherits nothing from a built-in one."""
    fields: dict[str, Any] = msgspec.to_builtins(msgspec.structs.asdict(record))
    del fields["id"]
    return fields


def _opened(pack: PackData | None) -> tuple[CardSet, Pack]:
    """The built-in set that it is laid over, and its entries."""
    if pack is None:
        return built_in(), Pack()
    claim, entries = open_document(pack, _UNNAMED)
    base = built_in(claim.edition)
    return base, entries(base)


def _applied(base: CardSet, entries: Pack) -> CardSet:
    with faults_by_name(entries):
        return apply_entries(base, entries, _UNNAMED)


def _card_set(pack: PackData | None) -> CardSet:
    return _applied(*_opened(pack))


def _worded(faults: Sequence[Fault], language: Language) -> list[str]:
    return [fault.message(language) for fault in faults[:MOST_FAULTS_SHOWN]]


def _one_card(pack: PackData, key: str) -> tuple[Card, CardSet]:
    """With the set that it is in. It may have faults, as long as it can be read."""
    base, entries = _opened(pack)
    card_set = merge(base, entries)
    if key not in card_set.cards:
        unknown = Fault("", RemizaError("deck-unknown-card", card=quote(key)))
        with faults_by_name(entries):
            raise FileFaults(_UNNAMED, entries.faults or [unknown])
    return card_set.cards[key], card_set


def _deck_list(data: object) -> DeckList:
    if faults := [Fault(path[1:], error) for path, error in misfits(data, shape_of(DeckList))]:
        raise FileFaults("deck", faults)
    return msgspec.convert(data, DeckList)


def _deck(data: object) -> Deck:
    listed = _deck_list(data)
    return Deck(**{name: getattr(listed, name) for name in Deck.__struct_fields__})


def pool_of(card_set: CardSet) -> SimWiochaSetup:
    """A pack can make a ready-made deck illegal, and then that deck is left out."""
    decks = tuple(d for d in card_set.decks.values() if not any(deck_faults(d, card_set.cards)))
    if not decks:
        raise RemizaError("no-legal-deck")
    return SimWiochaSetup("sim-wiocha", 2, Options(edition=card_set.edition), card_set.cards, decks)


@cache
def _built_in_pool(edition: Edition) -> SimWiochaSetup:
    return pool_of(built_in(edition))


class CardWorkshop:
    """Implements `core.workshop.Workshop`."""

    def catalogue(self, edition: Edition) -> Catalogue:
        """The bounds are read off the model."""
        base = built_in(edition)
        return Catalogue(
            edition=edition,
            cards={key: _in_full(card) for key, card in base.cards.items()},
            faces=self.pool_faces(_built_in_pool(base.edition)),
            decks=list(base.decks.values()),
            blank=_in_full(Card("blank", "crowd", Text("", ""), cost=3, strength=2)),
            smallest_deck=SMALLEST_DECK,
            largest_deck=LARGEST_DECK,
            hand=HAND_LIMIT,
            longest_line=longest(Text, "pl"),
            longest_tag=longest(Card, "trade"),
            most_tags=longest(Card, "tags"),
        )

    def card_form(self, pack: PackData, card: str, language: Language) -> CardForm:
        """Mending leaves only the faults that no picker can cause."""
        given, card_set = _one_card(pack, card)
        sound = mended(given)
        faults = [error.message(language) for error in card_faults(sound)]
        face = None if faults else face_of(sound, card_set.cards | {card: sound})
        told = notices(given, sound, language)
        return CardForm(_in_full(sound), form_of(sound, language), face, faults, told)

    def sandbox(self, pack: PackData, card: str) -> dict[str, Any]:
        """The pack's cards become the scenario's own."""
        tried, card_set = _one_card(pack, card)
        return sandbox(tried, card_set, _opened(pack)[1].cards)

    def review(self, pack: PackData, language: Language) -> Review:
        """A faulty card does not keep the others from being shown."""
        base, entries = _opened(pack)
        cards = merge(base, entries).cards
        by_name = {card.name.pl: card for card in cards.values()}
        faults: dict[str, list[str]] = {}
        for fault in entries.faults:
            section, key, path = [*fault.key.split(".", 2), "", ""][:3]
            faults.setdefault(f"{section}.{key}", []).append(
                Fault(path, named_in(language, fault.error, by_name)).message(language)
            )
        sound = [key for key in entries.cards if key in cards and f"cards.{key}" not in faults]
        strays = [key for key, _ in unmatched_tags(sound, cards)]
        return Review([face_of(cards[key], cards) for key in sound], faults, strays)

    def read_pack(
        self, content: bytes, file: str, work: Sequence[PackData], language: Language
    ) -> Upload:
        """Only what it changes in the workshop, so that a whole exported sheet stays small."""
        claim, entries = open_pack(content, file)
        mine = base = built_in(claim.edition)
        for under, own in map(_opened, work):
            if under.edition == base.edition:
                mine = merge(mine, own)
        changed, warnings = changes_to(mine, base, entries, file)
        return Upload(
            changed.edition,
            {key: _in_full(card) for key, card in changed.cards.items()},
            {key: _in_full(deck) for key, deck in changed.decks.items()},
            _worded(warnings, language),
        )

    def read_pool(
        self, content: bytes, file: str, edition: Edition | None
    ) -> tuple[SimWiochaSetup, Claim]:
        """The file laid over that edition, or else over its own; and the one that it names."""
        claim, entries = open_pack(content, file)
        base = built_in(settle(edition, [claim]))
        return pool_of(apply_entries(base, entries(base), file)), claim

    def write_pack(
        self, pack: PackData, file_format: str, language: Language, whole: bool = False
    ) -> bytes:
        """A deck is written even if it is not legal yet."""
        base, entries = _opened(pack)
        with faults_by_name(entries):
            merged = with_unfinished_decks(base, entries, _UNNAMED)
        cards = {key: merged.cards[key] for key in entries.cards}
        decks = {key: merged.decks[key] for key in entries.decks}
        own = CardSet(cards, decks, base.edition)
        return export(merged if whole else own, file_format, language)

    def read_deck(self, pack: PackData, text: str, file: str, language: Language) -> PastedDeck:
        """From a pasted list, which may name the pack's cards. The pack's edition wins."""
        list_edition(text, file)  # refuses one that is mistyped
        listed = read_deck_list(text.replace("\r\n", "\n"), file, _card_set(pack).cards)
        if listed.faults:
            raise FileFaults(file, listed.faults)
        return PastedDeck(listed.deck, _worded(listed.skipped, language))

    def write_deck(self, pack: PackData, deck: object, language: Language) -> str:
        """As a list that `read_deck` takes, even if the deck is not legal yet."""
        return deck_text(_deck(deck), _card_set(pack), language)

    def card_pool(self, pack: PackData | None) -> SimWiochaSetup:
        """Tables whose packs change nothing share one for each edition."""
        base, entries = _opened(pack)
        if entries == Pack():
            return _built_in_pool(base.edition)
        return pool_of(_applied(base, entries))

    def pool_faces(self, pool: SimWiochaSetup) -> list[Face]:
        """Of all its cards, whether a deck has them or not."""
        return all_faces(pool.cards)

    def deck_list(self, deck: object) -> DeckList:
        """Only its shape is checked."""
        return _deck_list(deck)

    def carry_deck(
        self, pool: SimWiochaSetup, deck: object, source: PackData | None, language: Language
    ) -> Carried:
        """Nothing is kept, so the user can look at the result first."""
        old, own = _deck(deck), dict[str, Card]()
        made_with = _card_set(source or {"edition": _deck_list(deck).edition or "first"})
        if source is not None:
            old, own = with_own_cards(old, made_with, CardSet(pool.cards, {}, pool.edition))
        new, cuts, added = carry(old, pool.cards | own, pool.decks)
        known = made_with.cards | pool.cards | own
        return Carried(
            DeckList(**msgspec.structs.asdict(new), edition=pool.edition),
            {key: _in_full(card) for key, card in own.items()},
            [change.words(known, language) for change in cuts],
            [change.words(known, language) for change in added],
        )

    def own_cards(self, pack: PackData) -> dict[str, Any]:
        """Laid over the built-in cards, as they are in their maker's workshop."""
        base, entries = _opened(pack)
        merged = _applied(base, entries)
        return {key: msgspec.to_builtins(merged.cards[key]) for key in entries.cards}

    def with_cards(self, pool: SimWiochaSetup, cards: Mapping[str, Any]) -> SimWiochaSetup:
        """A ready-made deck that they make illegal is left out."""
        merged = pool.cards | msgspec.convert(cards, dict[str, Card])
        return pool_of(CardSet(merged, {deck.id: deck for deck in pool.decks}, pool.edition))

    def own_deck(self, pool: SimWiochaSetup, deck: object) -> Deck:
        """Raises all that is wrong with it at once."""
        own = _deck(deck)
        if faults := [Fault("", without_id(error)) for error in deck_faults(own, pool.cards)]:
            raise FileFaults(own.name.pl, faults)
        return own
