"""Sim Wiocha's side of the workshop: packs and decks as they come from a browser."""

from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec
from msgspec import Struct

from remiza.core.editions import Claim, Edition, settle
from remiza.core.errors import RemizaError
from remiza.core.files import Fault, FileFaults
from remiza.core.shapes import misfits, shape_of
from remiza.core.text import Language
from remiza.core.workshop import PackData
from remiza.games.sim_wiocha.abilities.checks import ROLES_FOR, TYPES_WITH
from remiza.games.sim_wiocha.abilities.effects import EFFECTS, PLAYER_VERBS
from remiza.games.sim_wiocha.model import abilities
from remiza.games.sim_wiocha.model.cards import Card, CardSet, Deck, DeckList
from remiza.games.sim_wiocha.model.setup import Options, SimWiochaSetup
from remiza.games.sim_wiocha.packs.carrying import carry, with_own_cards
from remiza.games.sim_wiocha.packs.deck_checks import deck_faults
from remiza.games.sim_wiocha.packs.deck_lists import checked, deck_text, list_edition, parse_deck
from remiza.games.sim_wiocha.packs.export import export
from remiza.games.sim_wiocha.packs.loading import (
    apply_entries,
    built_in,
    changes_in,
    open_document,
    open_pack,
)
from remiza.games.sim_wiocha.packs.merging import Pack, merge
from remiza.games.sim_wiocha.text.faces import Face, all_faces, face_of

_UNNAMED = "pack"


class Catalogue(Struct, frozen=True):
    """The built-in cards, and the words from which the editor builds its lists."""

    edition: Edition
    cards: dict[str, dict[str, Any]]
    faces: list[Face]
    decks: list[Deck]
    types_with: dict[str, list[str]]  # the fields that only some types of card have
    verbs_for: dict[str, list[str]]  # by the kind of target
    roles_for: dict[str, list[str]]
    counted_verbs: list[str]
    lasting_verbs: list[str]
    verbs_with_who: list[str]
    verbs_with_org: list[str]
    timings: list[str]  # of the cards that stay in play
    stats: list[str]
    scopes: list[str]
    whos: list[str]  # those that make sense outside a block
    counts: list[str]  # what an amount can be multiplied by
    measures: list[str]  # what a target can have the most or the least of
    blocks: list[str]  # the effects that hold other effects


class Review(Struct, frozen=True):
    """The faces of a pack's sound cards, and the faults of the rest."""

    faces: list[Face]
    faults: dict[str, list[str]]  # by "cards.ID" or "decks.ID"


class Carried(Struct, frozen=True):
    """A deck as it would be in another edition."""

    deck: DeckList
    cards: dict[str, dict[str, Any]]  # the user's own, which must come with it
    cuts: list[str]  # what no longer fits, and why
    added: list[str]


def _words(record: type[Struct], field: str) -> list[str]:
    return list(get_args(get_type_hints(record)[field]))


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


def _card_set(pack: PackData | None) -> CardSet:
    return apply_entries(*_opened(pack), _UNNAMED)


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
        """Read off the model and its checks, so that a new word reaches the editor."""
        base, order = (
            built_in(edition),
            [*get_args(abilities.CardVerb), *get_args(abilities.PlayerVerb)],
        )
        verbs = {
            kind: [name for name in order if name in PLAYER_VERBS or kind in EFFECTS[name].on]
            for kind in ROLES_FOR
        }
        return Catalogue(
            edition=edition,
            cards={key: _in_full(card) for key, card in base.cards.items()},
            faces=self.pool_faces(_built_in_pool(base.edition)),
            decks=list(base.decks.values()),
            types_with={name: list(types) for name, types in TYPES_WITH.items()},
            verbs_for=verbs,
            roles_for={kind: sorted(roles) for kind, roles in ROLES_FOR.items() if roles},
            counted_verbs=[name for name in order if EFFECTS[name].amount != "none"],
            lasting_verbs=[name for name in order if EFFECTS[name].lasts],
            verbs_with_who=[n for n in order if n in PLAYER_VERBS or EFFECTS[n].has_receiver],
            verbs_with_org=[name for name in order if EFFECTS[name].takes_org],
            timings=[*abilities.ACTIVATED, *abilities.TRIGGERED],
            stats=list(get_args(abilities.Stat)),
            scopes=_words(abilities.Bonus, "scope"),
            whos=[who for who in get_args(abilities.Who) if who != "them"],
            counts=_words(abilities.Per, "count"),
            measures=list(get_args(abilities.Measure)),
            blocks=list(get_args(abilities.BlockVerb)),
        )

    def review(self, pack: PackData, language: Language) -> Review:
        """A faulty card does not keep the others from being shown."""
        base, entries = _opened(pack)
        cards = merge(base, entries).cards
        faults: dict[str, list[str]] = {}
        for fault in entries.faults:
            section, key, path = [*fault.key.split(".", 2), "", ""][:3]
            faults.setdefault(f"{section}.{key}", []).append(
                fault._replace(key=path).message(language)
            )
        sound = [key for key in entries.cards if key in cards and f"cards.{key}" not in faults]
        return Review([face_of(cards[key], cards) for key in sound], faults)

    def read_pack(self, content: bytes, file: str) -> PackData:
        """Only what differs from the built-in set, so that a whole exported sheet stays small."""
        claim, entries = open_pack(content, file)
        base = built_in(claim.edition)
        changed = changes_in(apply_entries(base, entries(base), file))
        return {
            "edition": changed.edition,
            "cards": {k: _in_full(c) for k, c in changed.cards.items()},
            "decks": {k: _in_full(d) for k, d in changed.decks.items()},
        }

    def read_pool(
        self, content: bytes, file: str, edition: Edition | None
    ) -> tuple[SimWiochaSetup, Claim]:
        """The file laid over that edition, or else over its own; and the one that it names."""
        claim, entries = open_pack(content, file)
        base = built_in(settle(edition, [claim]))
        return pool_of(apply_entries(base, entries(base), file)), claim

    def write_pack(self, pack: PackData | Edition, file_format: str, language: Language) -> bytes:
        """Given only an edition, its built-in set."""
        if isinstance(pack, str):
            return export(built_in(pack), file_format, language)
        base, entries = _opened(pack)
        merged = apply_entries(base, entries, _UNNAMED)
        cards = {key: merged.cards[key] for key in entries.cards}
        decks = {key: merged.decks[key] for key in entries.decks}
        return export(CardSet(cards, decks, base.edition), file_format, language)

    def read_deck(self, pack: PackData, text: str, file: str) -> Deck:
        """From a pasted list, which may name the pack's cards. The pack's edition wins."""
        list_edition(text, file)  # refuses one that is mistyped
        return parse_deck(text.replace("\r\n", "\n"), file, _card_set(pack).cards)

    def write_deck(self, pack: PackData, deck: object, language: Language) -> str:
        """As a list that `read_deck` takes, even if the deck is not legal yet."""
        return deck_text(_deck(deck), _card_set(pack), language)

    def card_pool(self, pack: PackData | None) -> SimWiochaSetup:
        """Tables whose packs change nothing share one for each edition."""
        base, entries = _opened(pack)
        if entries == Pack():
            return _built_in_pool(base.edition)
        return pool_of(apply_entries(base, entries, _UNNAMED))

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

    def own_deck(self, pool: SimWiochaSetup, deck: object) -> Deck:
        """Raises all that is wrong with it at once."""
        own = _deck(deck)
        return checked(own, pool.cards, own.name.pl)
