"""Laying a pack's entries over a set of cards. An entry changes only the fields that it gives."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, TypeVar

import msgspec

from remiza.core.errors import RemizaError
from remiza.core.files import Fault
from remiza.core.shapes import close_match, misfits, retyped, shape_of
from remiza.games.sim_wiocha.abilities.checks import card_faults
from remiza.games.sim_wiocha.model.cards import Card, CardSet, Deck
from remiza.games.sim_wiocha.packs.card_names import cards_by_name, names_in, no_such_card
from remiza.games.sim_wiocha.packs.deck_checks import deck_faults
from remiza.games.sim_wiocha.packs.names import name_key, tidy
from remiza.games.sim_wiocha.packs.nesting import is_too_deep, too_deep
from remiza.games.sim_wiocha.packs.tags import respell_tags, unmatched_tags

Entry = dict[str, Any]
R = TypeVar("R", Card, Deck)

MOST_CARDS, MOST_DECKS = 2000, 100
NONE = "none"  # TOML has no null
OPTIONAL = ("yard", "org", "limit_per", "trade", "works_at")
_BORROWED = ("abilities", "bonuses", "one_use")


class Row(NamedTuple):
    """A place in a sheet. The sheet is named only in a workbook that has several."""

    number: int
    sheet: str


@dataclass
class Pack:
    """A file's entries, whatever its format, and the faults met in reading it."""

    cards: dict[str, Entry] = field(default_factory=dict)
    decks: dict[str, Entry] = field(default_factory=dict)
    rows: dict[str, Row] = field(default_factory=dict)  # where "cards.ID" is, in a sheet
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)  # what is allowed, but may be a slip
    is_built_in: bool = False  # then its tags need no respelling

    def fault(self, entry: str, error: RemizaError, path: str = "") -> None:
        """Notes an error in an entry such as "cards.ID", with its row if it came from a sheet."""
        self.faults.append(self.placed(entry, error, path))

    def placed(self, entry: str, error: RemizaError, path: str = "") -> Fault:
        """The error, with the place of that entry."""
        row = self.rows.get(entry)
        key = entry.partition(".")[2] if row else entry
        return Fault(key[:70] + path, error, *(row or Row(0, "")))


def merge(base: CardSet, pack: Pack) -> CardSet:
    """Adds what is wrong to the pack's faults, and leaves out the entries that cannot be read.

    A card or a deck that only breaks a rule, as a short deck does, is kept: it is a draft.
    """
    _drop_what_is_too_deep(pack)
    if not pack.is_built_in:
        respell_tags(pack.cards, base.cards)
    cards, decks = dict(base.cards), dict(base.decks)
    borrowers = {key: entry for key, entry in pack.cards.items() if "like" in entry}
    by_name = cache(lambda: cards_by_name(base.cards))  # only a faulty pack needs it
    for key, entry in pack.cards.items():
        if key in borrowers:
            continue
        if key not in cards and "type" not in entry and close_match(name_key(key), by_name()):
            pack.fault(f"cards.{key}", no_such_card(key, by_name()))
        else:
            _add_card(key, entry, cards, pack)
    if borrowers:
        _add_borrowers(borrowers, cards, pack)
    cards = {key: cards[key] for key in (*base.cards, *pack.cards) if key in cards}
    if not pack.is_built_in:
        for key, error in unmatched_tags([key for key in pack.cards if key in cards], cards):
            pack.warnings.append(pack.placed(f"cards.{key}", error))
    for key, entry in pack.decks.items():
        if deck := _read(Deck, f"decks.{key}", entry, decks.get(key), pack):
            decks[key] = deck
            for error in deck_faults(deck, cards):
                if error.code != "deck-unknown-card" or error.details["card"] not in pack.cards:
                    pack.fault(f"decks.{key}", error)
    return CardSet(cards, decks, base.edition)


def _drop_what_is_too_deep(pack: Pack) -> None:
    for section, entries in (("cards", pack.cards), ("decks", pack.decks)):
        for key in [key for key, entry in entries.items() if is_too_deep(entry)]:
            pack.fault(f"{section}.{key}", too_deep())
            del entries[key]


def _add_card(key: str, entry: Entry, cards: dict[str, Card], pack: Pack) -> None:
    if card := _read(Card, f"cards.{key}", entry, cards.get(key), pack):
        cards[key] = card
        for error in card_faults(card):
            pack.fault(f"cards.{key}", error)


def _read(kind: type[R], where: str, entry: Entry, known: R | None, pack: Pack) -> R | None:
    fields: Entry = msgspec.to_builtins(known) or {}
    for name, value in entry.items():
        if name in ("name", "flavour", "plan"):
            value = _in_both_languages(value, fields.get(name, {}))
        fields[name] = None if name in OPTIONAL and value == NONE else value
    fields["id"] = where.partition(".")[2]
    data: object = fields
    if found := list(misfits(data, shape_of(kind))):
        data = retyped(fields, shape_of(kind))
        found = list(misfits(data, shape_of(kind)))
    for path, error in found:
        # A mistyped id makes a change look like a new entry, which then lacks its fields.
        is_stub = error.code == "field-missing" and not path and known is None
        pack.fault(
            where, RemizaError("entry-incomplete", **error.details) if is_stub else error, path
        )
    return None if found else msgspec.convert(data, kind)


def _in_both_languages(given: object, known: Entry) -> object:
    """One language stands in for the other where that has no text."""
    texts = {"pl": given, "en": given} if type(given) in (str, int) else given
    if not isinstance(texts, dict):
        return given
    texts = known | {key: tidy(v) if isinstance(v, str) else v for key, v in texts.items()}
    either = texts.get("pl") or texts.get("en") or ""
    return texts | {language: texts.get(language) or either for language in ("pl", "en")}


def _add_borrowers(waiting: dict[str, Entry], cards: dict[str, Card], pack: Pack) -> None:
    """A lender is settled before those that borrow from it."""
    by_name = cards_by_name(cards)
    ids = {name_key(name): key for key, entry in waiting.items() for name in names_in(entry)}
    ids |= {name: card.id for name, card in by_name.items()}
    ids |= {name_key(key): key for key in pack.cards}
    settled: set[str] = set()
    for first in waiting:
        chain: dict[str, None] = {}
        link: str | None = first
        while link is not None and link in waiting and link not in settled and link not in chain:
            chain[link] = None
            link = ids.get(name_key(str(waiting[link]["like"])))
        for key in reversed(chain):
            entry, where = dict(waiting[key]), f"cards.{key}"
            like = str(entry.pop("like"))
            lender = ids.get(name_key(like))
            if link in chain:
                pack.fault(where, RemizaError("like-circle"), ".like")
            elif lender is None:
                pack.fault(where, no_such_card(like, by_name), ".like")
            elif entry.get("abilities") or entry.get("bonuses"):
                pack.fault(where, RemizaError("like-and-abilities"), ".like")
            elif lender in cards:
                names = _BORROWED if key in cards else (*_BORROWED, "type", "icon")
                lent = {name: msgspec.to_builtins(getattr(cards[lender], name)) for name in names}
                _add_card(key, lent | entry, cards, pack)
        settled.update(chain)


def entry_of(record: Card | Deck, known: Card | Deck | None) -> Entry:
    """The fields that make this record, when laid over the one that is known by its id."""
    fields: Entry = msgspec.to_builtins(record)
    for name in msgspec.to_builtins(known) or ():
        if name not in fields:
            value = msgspec.to_builtins(getattr(record, name))
            fields[name] = NONE if value is None else value
    del fields["id"]
    return fields
