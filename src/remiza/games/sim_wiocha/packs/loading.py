"""The built-in cards, and packs that add to them or override them."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import PurePath

import msgspec

from remiza.core.errors import RemizaError, quote
from remiza.core.files import Fault, FileFaults, parse_toml, plain_text, read_bytes, too_large
from remiza.core.protocol import Source
from remiza.core.workshop import LARGEST_PACK
from remiza.games.sim_wiocha.model.cards import CardSet
from remiza.games.sim_wiocha.packs.merging import MOST_CARDS, MOST_DECKS, Pack, merge
from remiza.games.sim_wiocha.packs.nesting import too_deep
from remiza.games.sim_wiocha.packs.sheet_files import read_csv, read_xlsx
from remiza.games.sim_wiocha.packs.sheets import read_sheets

PACK_FORMAT = 2  # what exports say. Every format up to it is read alike
_BUILT_IN = ("places", "crowds", "persons", "property", "events", "specials", "decks")


@cache
def built_in() -> CardSet:
    """The cards and decks that come with the game. They are read once, and shared."""
    card_set = CardSet({}, {})
    for name in _BUILT_IN:
        file = files(__package__) / "data" / f"{name}.toml"
        card_set = apply_pack(card_set, file.read_bytes(), file.name)
    return card_set


def changes_in(card_set: CardSet) -> CardSet:
    """Its cards and decks that are new, or differ from the built-in ones."""
    base = built_in()
    return CardSet(
        {key: card for key, card in card_set.cards.items() if card != base.cards.get(key)},
        {key: deck for key, deck in card_set.decks.items() if deck != base.decks.get(key)},
    )


def load_cards(packs: Sequence[Source] | None) -> CardSet:
    """The built-in cards with these files laid over them, in order."""
    card_set = built_in()
    for pack in packs or ():
        card_set = apply_pack(card_set, read_bytes(pack), str(pack))
    return card_set


def apply_pack(base: CardSet, content: str | bytes, file: str) -> CardSet:
    """A new set: `base` with a file's content laid over it. Raises all its faults at once."""
    return apply_entries(base, read_pack(base, content, file), file)


def apply_entries(base: CardSet, pack: Pack, file: str) -> CardSet:
    """The same as `apply_pack`, for a file that has already been read."""
    card_set = merge(base, pack)
    if pack.faults:
        raise FileFaults(file, pack.faults)
    return card_set


def read_pack(base: CardSet, content: str | bytes, file: str) -> Pack:
    """A file's entries, not yet checked. A workbook is known by content, the rest by suffix."""
    raw = content.encode() if isinstance(content, str) else content
    if len(raw) > LARGEST_PACK:
        raise too_large(file)
    if raw.startswith(b"PK\x03\x04"):
        return _within_limits(read_sheets(read_xlsx(raw, file), base, file), file)
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise RemizaError("old-excel", file=file)
    text, suffix = plain_text(raw), PurePath(file).suffix.lower()
    if suffix in (".csv", ".tsv", ".txt", ".xlsx", ".xls"):
        return _within_limits(read_sheets([read_csv(text, file)], base, file), file)
    try:
        document = msgspec.json.decode(text) if suffix == ".json" else parse_toml(text)
    except RecursionError:
        raise FileFaults(file, [Fault("", too_deep())]) from None
    except (ValueError, msgspec.DecodeError) as fault:
        raise RemizaError("unreadable-file", file=file, cause=str(fault)) from None
    return pack_from(document, file)


def pack_from(document: object, file: str) -> Pack:
    """From the data of a TOML file, or the same as JSON."""
    pack = Pack()
    if not isinstance(document, dict):
        raise RemizaError("field-table", given=quote(document))
    found = document.get("format", PACK_FORMAT)
    if not any(found in (known, str(known)) for known in range(1, PACK_FORMAT + 1)):
        raise RemizaError("save-format", found=quote(found), known=PACK_FORMAT)
    for section, entries in document.items():
        if section in ("cards", "decks") and isinstance(entries, dict):
            for key, entry in entries.items():
                if isinstance(entry, dict):
                    getattr(pack, section)[key] = entry
                else:
                    pack.fault(f"{section}.{key}", RemizaError("field-table", given=quote(entry)))
        elif section != "format":
            pack.fault(section, RemizaError("pack-section"))
    return _within_limits(pack, file)


def _within_limits(pack: Pack, file: str) -> Pack:
    if len(pack.cards) > MOST_CARDS or len(pack.decks) > MOST_DECKS:
        raise RemizaError("pack-too-big", file=file, cards=MOST_CARDS, decks=MOST_DECKS)
    return pack
