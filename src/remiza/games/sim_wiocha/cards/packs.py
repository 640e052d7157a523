"""The built-in cards, and packs that add to them or override them."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import TypeVar

import msgspec

from remiza.core.errors import RemizaError
from remiza.core.protocol import Source
from remiza.games.sim_wiocha.cards.checks import card_faults, deck_faults
from remiza.games.sim_wiocha.cards.files import Fault, FileFaults, read_text
from remiza.games.sim_wiocha.cards.model import Card, CardSet, Deck, Record

_BUILT_IN = ("places", "crowds", "persons", "property", "events", "specials", "decks")

R = TypeVar("R", Card, Deck)


class _Pack(Record, frozen=True):
    cards: dict[str, dict[str, object]] = {}  # noqa: RUF012 (msgspec copies it)
    decks: dict[str, dict[str, object]] = {}  # noqa: RUF012


@cache
def built_in() -> CardSet:
    card_set = CardSet({}, {})
    for name in _BUILT_IN:
        file = files(__package__) / "data" / f"{name}.toml"
        card_set = apply_pack(card_set, file.read_text(encoding="utf-8"), file.name)
    return card_set


def load_cards(packs: Sequence[Source] | None) -> CardSet:
    card_set = built_in()
    for pack in packs or ():
        card_set = apply_pack(card_set, read_text(pack), str(pack))
    return card_set


def apply_pack(base: CardSet, text: str, file: str) -> CardSet:
    """An entry with a known id changes only the fields that it gives."""
    try:
        pack = msgspec.convert(tomllib.loads(text), _Pack)
    except (ValueError, msgspec.ValidationError, RecursionError) as fault:
        raise RemizaError("unreadable-file", file=file, cause=str(fault)) from None
    faults: list[Fault] = []
    cards = _merge(Card, "cards", base.cards, pack.cards, faults)
    decks = _merge(Deck, "decks", base.decks, pack.decks, faults)
    for key in pack.cards:
        if key in cards:
            faults += ((f"cards.{key}", fault) for fault in card_faults(cards[key]))
    for key in pack.decks:
        if key in decks:
            faults += ((f"decks.{key}", fault) for fault in deck_faults(decks[key], cards))
    if faults:
        raise FileFaults(file, faults)
    return CardSet(cards, decks)


def _merge(
    kind: type[R],
    section: str,
    known: dict[str, R],
    entries: dict[str, dict[str, object]],
    faults: list[Fault],
) -> dict[str, R]:
    merged = dict(known)
    for key, entry in entries.items():
        inherited = msgspec.to_builtins(known[key]) if key in known else {}
        try:
            merged[key] = msgspec.convert({**inherited, **entry, "id": key}, kind)
        except msgspec.ValidationError as fault:
            faults.append((f"{section}.{key}", RemizaError("bad-field", cause=str(fault))))
    return merged
